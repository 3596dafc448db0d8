export const id = 401;
export const ids = [401];
export const modules = {

/***/ 2188:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MC: () => (/* binding */ stepsHeading),
/* harmony export */   XW: () => (/* binding */ describeTerms),
/* harmony export */   av: () => (/* binding */ describeSources)
/* harmony export */ });
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6502);


// src/report/terms.ts
var MAX_QUOTED = 100;
var ROLES = {
  change: "change",
  "leave-alone": "leave alone",
  "may-mean": "only warn"
};
function describeTerms(terms, most = Infinity) {
  const { title, kind, contract, steps, leaveAlone } = terms;
  const commands = contract.commands.map(
    ({ argv, cwd }) => argv.map(_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWord */ .r7).join(" ") + (cwd === "." ? "" : ` (in ${cwd})`)
  );
  const rights = kind === "explicit" ? [
    ["write", contract.write],
    ["create", contract.create],
    ["delete", contract.delete]
  ] : [
    ["change", contract.write],
    ["leave alone", leaveAlone]
  ];
  const rows = [...rights, ["protected", contract.protected], ["commands", commands]].filter(([, items]) => items.length > 0).map(([label, items]) => `  ${label.padEnd(12)}${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_0__/* .someOf */ .yU)(items, most)}`);
  return [
    `${title} (${kind === "explicit" ? "explicit contract" : "contract inferred from the plan"})`,
    ...rows.length > 0 ? rows : ["  It names no files and no commands."],
    ...steps.length > 0 ? [stepsHeading(terms)] : [],
    ...steps.slice(0, most).map(({ id, title: title2, files }) => `  ${id}. ${title2}${files.length > 0 ? ` [${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_0__/* .someOf */ .yU)(files, most)}]` : ""}`),
    ...steps.length > most ? [`  and ${steps.length - most} more`] : []
  ];
}
function stepsHeading({ stepsBy }) {
  return stepsBy === "model" ? "Steps (model-made)" : "Steps";
}
function describeSources({ sources, plan }) {
  if (sources.length === 0) return [];
  const lines = plan.split("\n");
  const ordered = sources.toSorted((one, other) => one.line - other.line);
  const rows = ordered.flatMap(({ line, selector, role, confidence }, index) => {
    const text = (lines[line - 1] ?? "").trim();
    const quoted = `  line ${line}: ${text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}\u2026` : text}`;
    const row = `    ${ROLES[role].padEnd(13)}${confidence.padEnd(10)}${selector}`;
    return ordered[index - 1]?.line === line ? [row] : [quoted, row];
  });
  return ["Read from", ...rows, "To correct this reading, add --block or --steps, and edit what it prints."];
}




/***/ }),

/***/ 5980:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
// src/cli/locate.ts


function locate(file, { root }) {
  return !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, file)) ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, file) : file;
}




/***/ }),

/***/ 4401:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   validateCommand: () => (/* binding */ validateCommand)
/* harmony export */ });
/* harmony import */ var _chunk_YM5VX43C_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5980);
/* harmony import */ var _chunk_H3JBG2IJ_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5812);
/* harmony import */ var _chunk_CACKUFD2_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2188);
/* harmony import */ var _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7154);
/* harmony import */ var _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1871);
/* harmony import */ var _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2627);
/* harmony import */ var _chunk_4BVDRHIJ_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7142);
/* harmony import */ var _chunk_JQ7TSPA2_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5281);
/* harmony import */ var _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1946);
/* harmony import */ var _chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6131);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8691);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(4101);
/* harmony import */ var _chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(417);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(6502);

















// src/contract/explicit.ts
var MAX_SPELLED_OUT = 50;
function explicitContract({ contract, leaveAlone }, paths) {
  const granted = (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_4__/* .grantedBy */ .VE)(contract);
  const named = granted.filter((selector) => !selector.includes("*"));
  const wildcards = granted.filter((selector) => selector.includes("*"));
  const [isNamed, isCovered, isLeftAlone] = [(0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_4__/* .matcher */ .jN)(named), (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_4__/* .matcher */ .jN)(wildcards), (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_4__/* .matcher */ .jN)(leaveAlone)];
  const exposed = paths.filter((path) => isLeftAlone(path) && isCovered(path) && !isNamed(path));
  const holes = leaveAlone.flatMap((selector) => {
    const inside = exposed.filter((0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_4__/* .matcher */ .jN)([selector]));
    if (inside.length === 0 && !isCovered(selector)) return [];
    if (!named.some((0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_4__/* .looseMatcher */ .pu)([selector]))) return selector;
    return inside.length <= MAX_SPELLED_OUT ? inside.filter((path) => !(0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_4__/* .selectorProblem */ .fY)(path)) : [];
  });
  return { ...contract, protected: [.../* @__PURE__ */ new Set([...contract.protected, ...holes])] };
}
function differences(terms, contract, paths, config) {
  const before = (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_4__/* .createJudge */ .qU)([terms], config);
  const after = (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_4__/* .createJudge */ .qU)([{ ...terms, kind: "explicit", contract, leaveAlone: [] }], config);
  return paths.map((path) => ({ path, from: before(path, "write").scope, to: after(path, "write").scope })).filter(({ from, to }) => from !== to);
}

// src/report/blocks.ts
var SCOPES = {
  allowed: "allowed",
  minor: "minor extra",
  outside: "out of scope",
  protected: "protected"
};
function block(info, json) {
  return ["", `\`\`\`${info}`, ...json.split("\n"), "```"];
}
function contractBlock(contract) {
  const json = JSON.stringify(contract, null, 2).replace(/^ {4}\{\n[^]*?\n {4}\}/gm, (rule) => {
    return `    ${rule.replace(/(?<=\[)\n *|\n *(?=\])/g, "").replace(/\n */g, " ").trim()}`;
  });
  return block(_chunk_H3JBG2IJ_js__WEBPACK_IMPORTED_MODULE_1__/* .INFOS */ .oS.contract, json);
}
function stepsBlock({ title, steps }) {
  const row = ({ title: title2, files }) => `  { "title": ${JSON.stringify(title2)}, "files": [${files.map((file) => JSON.stringify(file)).join(", ")}] }`;
  return block(_chunk_H3JBG2IJ_js__WEBPACK_IMPORTED_MODULE_1__/* .INFOS */ .oS.steps, `[
${(steps.length > 0 ? steps : [{ title, files: [] }]).map(row).join(",\n")}
]`);
}
function describeDifferences(terms, differences2, config) {
  if (terms.kind === "explicit") return [];
  const [before, after] = [(0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_4__/* .modeOf */ .VV)(config, terms), (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_4__/* .modeOf */ .VV)(config, { kind: "explicit" })];
  const kinds = [...new Set(differences2.map(({ from, to }) => `${SCOPES[from]} to ${SCOPES[to]}`))];
  return [
    "A change outside it fails the audit, with no allowance for doubt.",
    ...before === after ? [] : [`The mode goes from ${before} to ${after}, so such a change is also blocked.`],
    "Its commands are enforced: add any others that the work needs.",
    ...config.ignoreMinorExtras ? ["It has no minor extras: add the tests, docs and lockfiles that may change."] : [],
    ...kinds.map((kind) => {
      const paths = differences2.flatMap(
        ({ path, from, to }) => kind === `${SCOPES[from]} to ${SCOPES[to]}` ? path : []
      );
      return `From ${kind}, ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_13__/* .count */ .U9)(paths.length, "file")}: ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_13__/* .someOf */ .yU)(paths)}.`;
    })
  ];
}

// src/cli/contract.ts
function validateCommand(plan, options) {
  const project = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_10__/* .findProject */ .t1)(options.root);
  const config = project ? (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_3__/* .loadConfig */ .Z9)(project) : _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_4__/* .DEFAULT_CONFIG */ .PV;
  const proposal = plan === void 0 ? inForce((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_10__/* .openProject */ .U8)(options.root)) : (0,_chunk_H3JBG2IJ_js__WEBPACK_IMPORTED_MODULE_1__/* .withModelSteps */ .fd)(project, (0,_chunk_H3JBG2IJ_js__WEBPACK_IMPORTED_MODULE_1__/* .proposeFile */ .jy)(project, (0,_chunk_YM5VX43C_js__WEBPACK_IMPORTED_MODULE_0__/* .locate */ .x)(plan, options), config), config);
  const { terms, sources, warnings } = proposal;
  const { planFile: _, ...shown } = terms;
  const reading = { ...shown, sources, warnings };
  if (options.block || options.steps) {
    const { lines, notes } = options.block ? asBlocks(project, terms, config) : { lines: stepsBlock(terms), notes: [] };
    (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_12__/* .answer */ .ZF)(options, { ...reading, block: `${lines.join("\n")}
`, differences: notes }, lines);
    if (!options.json && notes.length > 0) {
      const lead = "This block is an explicit contract, which is stricter than the inferred one:";
      (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_12__/* .print */ .yy)([lead, ...notes.map((note) => `- ${note}`)], process.stderr);
    }
  } else {
    (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_12__/* .answer */ .ZF)(options, reading, [...(0,_chunk_CACKUFD2_js__WEBPACK_IMPORTED_MODULE_2__/* .describeTerms */ .XW)(terms), ...(0,_chunk_CACKUFD2_js__WEBPACK_IMPORTED_MODULE_2__/* .describeSources */ .av)(proposal)]);
  }
  if (!options.json) (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_12__/* .warn */ .R8)(warnings);
}
function inForce(project) {
  const task = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_3__/* .requireTask */ .Hd)(project);
  const terms = { ...(0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_5__/* .latestTerms */ .v$)(task), steps: (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_4__/* .stepsOf */ .B_)((0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_5__/* .termsOf */ .fd)(task)), ...(0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_4__/* .markOfSteps */ .Av)((0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_5__/* .termsOf */ .fd)(task)) };
  return { terms, sources: [], warnings: [], plan: "" };
}
function asBlocks(project, terms, config) {
  const paths = project && terms.kind === "inferred" ? (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_10__/* .projectFiles */ .x6)(project.root) : [];
  const contract = explicitContract(terms, paths);
  return {
    lines: [...contractBlock(contract), ...terms.steps.length > 0 ? stepsBlock(terms) : []],
    notes: describeDifferences(terms, differences(terms, contract, paths, config), config)
  };
}



/***/ })

};
