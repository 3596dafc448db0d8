export const id = 61;
export const ids = [61];
export const modules = {

/***/ 1226:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ trustWarning),
/* harmony export */   g: () => (/* binding */ forecast)
/* harmony export */ });
/* harmony import */ var _chunk_ASBWX3T6_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1667);
/* harmony import */ var _chunk_3REL2L6N_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8073);
/* harmony import */ var _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7154);
/* harmony import */ var _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2627);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8691);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4101);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6502);








// src/fence/forecast.ts
function likelyBase({ root }, task) {
  return (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_2__/* .baseAt */ .vd)(root, task.fork, task.branch) ?? task.startCommit ?? void 0;
}
function forecast(project, task) {
  const { root } = project;
  if ((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__/* .ignoredAmong */ .rO)(root, (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_2__/* .evidenceFiles */ .RL)(task)).size > 0) {
    return [
      `Git ignores the evidence, so it would not be committed. Remove the rule that \`git check-ignore -v ${_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_5__/* .TASKS_FOLDER */ .uf}\` shows.`
    ];
  }
  const base = likelyBase(project, task);
  const { head, dirty } = task.snapshot;
  if (base === void 0 || head === null) return [];
  try {
    const evidence = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__/* .projectFiles */ .x6)(root, [_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_5__/* .TASKS_FOLDER */ .uf]);
    const files = dirty.map(({ path, now }) => ({ path, version: now }));
    const trial = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__/* .trialCommit */ .s6)(root, head, files, [...evidence, ...files.map(({ path }) => path).filter(_chunk_3REL2L6N_js__WEBPACK_IMPORTED_MODULE_1__/* .isPolicyFile */ .VE)]);
    return (0,_chunk_ASBWX3T6_js__WEBPACK_IMPORTED_MODULE_0__/* .audit */ .s)({ root, base, head: trial, branch: task.branch?.replace("refs/heads/", "") }).findings.filter(({ severity }) => severity === "error").map(({ code, path, message, remedy }) => {
      const subject = path === void 0 || message.startsWith(path) ? "" : `${path}: `;
      return `CI will fail with ${code}, if the base is ${base.replace(/^refs\/\w+\//, "")}. ${subject}${message} ${remedy ?? ""}`;
    });
  } catch (error) {
    return [`Could not try the audit: ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_6__/* .asTaskfenceError */ .HR)(error).message}`];
  }
}
function trustWarning(project, task) {
  const base = likelyBase(project, task);
  try {
    const signers = base === void 0 ? void 0 : (0,_chunk_ASBWX3T6_js__WEBPACK_IMPORTED_MODULE_0__/* .readPolicy */ .T)(project.root, base, "On the base branch").signers;
    if (!signers) return void 0;
    const signatures = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_2__/* .verifyLedger */ .xy)(project, task, (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_3__/* .readLogs */ .o_)(project, task)).revisions.at(-1)?.signatures ?? [];
    const trust = (0,_chunk_3REL2L6N_js__WEBPACK_IMPORTED_MODULE_1__/* .createTrust */ .Zg)(signers);
    if (signatures.length === 0 || signatures.some((signed) => trust(signed) !== void 0)) return void 0;
    return `CI will not trust this approval. Add the line that \`taskfence key\` prints to ${_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_5__/* .SIGNERS_FILE */ .V7}, in a pull request of its own.`;
  } catch (error) {
    const { message, remedy } = (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_6__/* .asTaskfenceError */ .HR)(error);
    return `${message} ${remedy}`;
  }
}




/***/ }),

/***/ 2998:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _S: () => (/* binding */ sign),
/* harmony export */   hP: () => (/* binding */ unsignedBy),
/* harmony export */   ve: () => (/* binding */ signLatest)
/* harmony export */ });
/* harmony import */ var _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7154);
/* harmony import */ var _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1871);
/* harmony import */ var _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2627);
/* harmony import */ var _chunk_4BVDRHIJ_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7142);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4101);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6502);







// src/fence/sign.ts
function unsignedBy(project, task, key) {
  const mine = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .publicKeyOf */ .kc)(key).split(" ")[1];
  return (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .verifyLedger */ .xy)(project, task, (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .readLogs */ .o_)(project, task)).revisions.filter(({ signatures }) => signatures.every((signed) => signed.key !== mine)).map((revision) => ({ seq: revision.seq, text: revision.text, approval: revision }));
}
function signLatest(project, task, timeout) {
  try {
    return { task: sign(project, task, (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .userKey */ .Xh)(project), latestApproval(project, task), timeout) };
  } catch (error) {
    if (!(error instanceof _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_5__/* .TaskfenceError */ .z7)) throw error;
    return { task, problem: `The approval is not signed yet. ${error.message} ${error.remedy}` };
  }
}
function latestApproval(project, task) {
  for (const line of (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_1__/* .readChain */ .UM)("receipts.jsonl", (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .readLogs */ .o_)(project, task).receipts)) {
    const approval = line.seq === task.revisions.at(-1)?.seq ? line.as(_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_1__/* .receiptSchema */ .KS) : void 0;
    if (approval?.type === "approval") return [{ seq: line.seq, text: line.text, approval }];
  }
  return [];
}
function sign(project, task, key, approvals, timeout) {
  const signatures = approvals.map(({ seq, text }) => ({ seq, signature: (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .signAsUser */ .Du)(key, text, timeout) }));
  return (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .updateTask */ .lC)(project, task.id, (draft) => {
    for (const { seq, signature } of signatures) {
      const signer = (0,_chunk_4BVDRHIJ_js__WEBPACK_IMPORTED_MODULE_3__/* .signingKeyOf */ .i$)(signature) ?? "";
      const revision = draft.revisions.find((each) => each.seq === seq);
      if (!revision || revision.signedBy.includes(signer)) continue;
      revision.signedBy.push(signer);
      (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .appendLine */ .Xq)(draft, "seals", (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .linked */ .q)(draft.logs.seals, { type: "signature", approval: seq, signature }));
      draft.unexported = true;
    }
  }).task;
}




/***/ }),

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

/***/ 6807:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ signaturesDue),
/* harmony export */   p: () => (/* binding */ signCommand)
/* harmony export */ });
/* harmony import */ var _chunk_CACKUFD2_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2188);
/* harmony import */ var _chunk_7OSVSM5E_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2998);
/* harmony import */ var _chunk_SUBZC3JX_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2335);
/* harmony import */ var _chunk_3UZBQ62H_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1226);
/* harmony import */ var _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7154);
/* harmony import */ var _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2627);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8691);
/* harmony import */ var _chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(417);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6502);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6760);










// src/fence/unsigned.ts


function signaturesDue(project, current, key) {
  return [...otherTasks(project, current), { project, task: current }].map((each) => ({ ...each, unsigned: (0,_chunk_7OSVSM5E_js__WEBPACK_IMPORTED_MODULE_1__/* .unsignedBy */ .hP)(each.project, each.task, key) })).filter(({ unsigned }) => unsigned.length > 0);
}
function otherTasks(main, current) {
  const stores = (0,node_path__WEBPACK_IMPORTED_MODULE_10__.dirname)(main.store);
  return (main.isEnclosed ? (0,node_fs__WEBPACK_IMPORTED_MODULE_9__.readdirSync)(stores) : [(0,node_path__WEBPACK_IMPORTED_MODULE_10__.basename)(main.store)]).map((name) => ({ ...main, store: (0,node_path__WEBPACK_IMPORTED_MODULE_10__.join)(stores, name) })).flatMap((project) => (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_5__/* .taskIds */ .Ae)(project).map((id) => ({ project, task: (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_5__/* .readTask */ .gv)(project, id) }))).filter(({ task }) => task.id !== current.id && !(0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_5__/* .leftNoTrace */ .m8)(task) && (main.isEnclosed || !(0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_5__/* .isSigned */ .JI)(task))).filter(({ task }) => task.branch === current.branch || (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_6__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_10__.join)(main.root, (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_4__/* .evidenceFolder */ .ek)(task)))).sort((a, b) => a.task.approvedAt - b.task.approvedAt);
}
function exportAsItWas(project, signed, config) {
  if (!(0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_6__/* .publishes */ .AN)(project)) return void 0;
  (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_4__/* .checkFolders */ .aO)(project, signed);
  const { task } = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_5__/* .updateTask */ .lC)(project, signed.id, (draft) => {
    (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_4__/* .seal */ .od)({ root: project.root, task: draft, config }, (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_5__/* .loadTaskKey */ .ZB)(project, draft), []);
  });
  return (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_4__/* .writeEvidence */ .nP)(project, task);
}

// src/cli/sign.ts
async function signCommand(options) {
  const project = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_6__/* .openProject */ .U8)(options.root);
  const config = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_4__/* .loadConfig */ .Z9)(project);
  const task = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_4__/* .requireTask */ .Hd)(project);
  const key = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_5__/* .userKey */ .Xh)(project);
  const due = signaturesDue(project, task, key);
  const approvals = [...new Map(due.flatMap(({ unsigned }) => unsigned).map((each) => [each.text, each])).values()];
  const result = { task: { id: task.id }, signed: approvals.length };
  if (approvals.length === 0)
    return (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_7__/* .answer */ .ZF)(options, result, [`You have already signed every approval of task ${task.id}.`]);
  const preview = approvals.flatMap(({ seq, approval }) => [
    `${seq === 0 ? "Approval" : "Amendment"} of ${approval.at}`,
    ...(0,_chunk_CACKUFD2_js__WEBPACK_IMPORTED_MODULE_0__/* .describeTerms */ .XW)(approval.terms)
  ]);
  const doubt = "This was recorded inside the sandbox, where the agent could write it. Sign only what you approved.";
  await (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_7__/* .confirm */ .lJ)(options, preview, "Sign this as approved by you?", project.isEnclosed ? [doubt] : []);
  (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_6__/* .openProject */ .U8)(options.root);
  const lines = due.flatMap((each) => {
    const signed = (0,_chunk_7OSVSM5E_js__WEBPACK_IMPORTED_MODULE_1__/* .sign */ ._S)(each.project, each.task, key, each.unsigned);
    const exported = signed.id === task.id ? (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_4__/* .exportIfDue */ .eB)(project, signed, config, _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_4__/* .BY_PERSON */ .io) : exportAsItWas(each.project, signed, config);
    return [`Signed ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_8__/* .count */ .U9)(each.unsigned.length, "approval")} of task ${signed.id}.`, ...(0,_chunk_SUBZC3JX_js__WEBPACK_IMPORTED_MODULE_2__/* .exportedLines */ .v)(exported)];
  });
  (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_7__/* .answer */ .ZF)(options, result, lines);
  (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_7__/* .warn */ .R8)([(0,_chunk_3UZBQ62H_js__WEBPACK_IMPORTED_MODULE_3__/* .trustWarning */ .D)(project, (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_5__/* .readTask */ .gv)(project, task.id))]);
}




/***/ }),

/***/ 2335:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ exportCommand),
/* harmony export */   v: () => (/* binding */ exportedLines)
/* harmony export */ });
/* harmony import */ var _chunk_3UZBQ62H_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1226);
/* harmony import */ var _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7154);
/* harmony import */ var _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2627);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8691);
/* harmony import */ var _chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(417);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6502);







// src/cli/export.ts
var MOST_WARNINGS = 20;
function exportCommand(options) {
  const project = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_3__/* .openRepository */ .h_)(options.root);
  const exported = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_1__/* .exportTask */ .KZ)(
    project,
    (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_1__/* .settle */ .G9)(project, (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_1__/* .requireTask */ .Hd)(project)).id,
    (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_1__/* .loadConfig */ .Z9)(project),
    (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_1__/* .fromCommandLine */ .QX)()
  );
  const { task, folder, written } = exported;
  const late = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .isOpen */ .nT)(task) ? [] : (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .changedFiles */ .Y_)(task).filter(({ sealed, now }) => sealed !== now);
  const warnings = [
    ...late.length > 0 ? [
      `Changed after the task closed, so not sealed: ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_5__/* .someOf */ .yU)(late.map(({ path }) => path))}. To cover them, approve a new plan with --adopt.`
    ] : [],
    ...(0,_chunk_3UZBQ62H_js__WEBPACK_IMPORTED_MODULE_0__/* .forecast */ .g)(project, task)
  ];
  (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_4__/* .answer */ .ZF)(
    options,
    { task: { id: task.id }, folder, written, warnings },
    written.length > 0 ? exportedLines(exported) : [`The evidence in ${folder} is up to date.`]
  );
  const more = warnings.length > MOST_WARNINGS ? `${warnings.length - MOST_WARNINGS} more; --json lists them.` : void 0;
  if (!options.json) (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_4__/* .warn */ .R8)([...warnings.slice(0, MOST_WARNINGS), more]);
}
function exportedLines(exported) {
  return exported?.written.length ? [`Wrote the evidence to ${exported.folder}. Commit .taskfence with the work.`] : [];
}




/***/ }),

/***/ 6061:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   signCommand: () => (/* reexport safe */ _chunk_DZC4UGGB_js__WEBPACK_IMPORTED_MODULE_0__.p)
/* harmony export */ });
/* harmony import */ var _chunk_DZC4UGGB_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6807);
/* harmony import */ var _chunk_CACKUFD2_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2188);
/* harmony import */ var _chunk_7OSVSM5E_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2998);
/* harmony import */ var _chunk_SUBZC3JX_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2335);
/* harmony import */ var _chunk_3UZBQ62H_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1226);
/* harmony import */ var _chunk_ASBWX3T6_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1667);
/* harmony import */ var _chunk_3REL2L6N_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8073);
/* harmony import */ var _chunk_7MAD3RAB_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(628);
/* harmony import */ var _chunk_KYEJ7CJV_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1330);
/* harmony import */ var _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7154);
/* harmony import */ var _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(1871);
/* harmony import */ var _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(2627);
/* harmony import */ var _chunk_4BVDRHIJ_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(7142);
/* harmony import */ var _chunk_JQ7TSPA2_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(5281);
/* harmony import */ var _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(1946);
/* harmony import */ var _chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(6131);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(8691);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(4101);
/* harmony import */ var _chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(417);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(6502);
























/***/ })

};
