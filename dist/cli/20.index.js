export const id = 20;
export const ids = [20];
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

/***/ 5352:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ gitPath),
/* harmony export */   W: () => (/* binding */ gitFolders)
/* harmony export */ });
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4101);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6502);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);



// src/git/hooks.ts

function gitFolders(root) {
  const guarded = (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .guardedRepository */ .xd)(root);
  if (guarded) return { hooks: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(guarded.common, "hooks"), common: guarded.common };
  const hooks = gitPath(root, "hooks");
  const common = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .askGit */ .gG)(root, ["rev-parse", "--git-common-dir"]);
  return hooks === void 0 || common === void 0 ? void 0 : { hooks, common: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(root, common) };
}
function gitPath(root, name) {
  const path = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .askGit */ .gG)(root, ["rev-parse", "--git-path", name]);
  return path === void 0 ? void 0 : (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(root, path);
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

/***/ 377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ko: () => (/* binding */ dropNote),
/* harmony export */   Kq: () => (/* binding */ leaveNote),
/* harmony export */   O_: () => (/* binding */ askAboutPlan),
/* harmony export */   PZ: () => (/* binding */ isFirstMention),
/* harmony export */   VC: () => (/* binding */ readNote),
/* harmony export */   oJ: () => (/* binding */ planRequestSchema)
/* harmony export */ });
/* harmony import */ var _chunk_HL5JOZXI_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2130);
/* harmony import */ var _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1946);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8691);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6502);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6760);





// src/fence/planning-notes.ts


var KEPT_MS = 7 * 24 * 60 * 6e4;
var folderOf = ({ store }) => (0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)(store, "notes");
var fileOf = (project, subject) => (0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)(folderOf(project), (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_2__/* .fingerprint */ .Rj)(JSON.stringify(subject)));
function readNote(project, subject) {
  const file = fileOf(project, subject);
  return (0,node_fs__WEBPACK_IMPORTED_MODULE_4__.existsSync)(file) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_4__.readFileSync)(file, "utf8") : void 0;
}
function dropNote(project, subject) {
  (0,node_fs__WEBPACK_IMPORTED_MODULE_4__.rmSync)(fileOf(project, subject), { force: true });
}
function leaveNote(project, subject, text = "") {
  (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_2__/* .prepareState */ .VE)(project);
  const folder = folderOf(project);
  (0,node_fs__WEBPACK_IMPORTED_MODULE_4__.mkdirSync)(folder, { recursive: true, mode: 448 });
  for (const file of (0,node_fs__WEBPACK_IMPORTED_MODULE_4__.readdirSync)(folder).map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)(folder, name))) {
    if (Date.now() - Number((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_2__/* .statOf */ ._N)(file)?.mtimeMs) > KEPT_MS) (0,node_fs__WEBPACK_IMPORTED_MODULE_4__.rmSync)(file, { force: true });
  }
  return createOnce(fileOf(project, subject), text);
}
function isFirstMention({ store }, name) {
  return createOnce((0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)(store, `mentioned-${name}`), "");
}
function createOnce(file, text) {
  try {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_4__.writeFileSync)(file, text, { flag: "wx", mode: 384 });
    return true;
  } catch (error) {
    if ((0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_3__/* .systemCode */ .xU)(error) === "EEXIST") return false;
    throw error;
  }
}

// src/hosts/claude-cli.ts
var planRequestSchema = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc)({
  stage: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* ._enum */ .$8N)(["offered", "approved"]),
  text: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)(),
  file: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)())
});
function askAboutPlan(project, request) {
  const { ok, stdout, stderr } = (0,_chunk_HL5JOZXI_js__WEBPACK_IMPORTED_MODULE_0__/* .runCli */ .ak)(project, ["hook", "claude", "--plan"], { input: JSON.stringify(request) });
  if (ok) return JSON.parse(stdout);
  throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_3__/* .TaskfenceError */ .z7("cli-failed", stderr.trim() || "The CLI was stopped.", "Run `taskfence doctor`.");
}




/***/ }),

/***/ 8594:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Su: () => (/* binding */ gitHookRemoval),
/* harmony export */   TW: () => (/* binding */ gitHookSteps),
/* harmony export */   _c: () => (/* binding */ gitHookFault),
/* harmony export */   y9: () => (/* binding */ ensureGitHook)
/* harmony export */ });
/* harmony import */ var _chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2645);
/* harmony import */ var _chunk_5TPMC2H4_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5352);
/* harmony import */ var _chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5630);
/* harmony import */ var _chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6131);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8691);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6502);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6760);







// src/setup/git-hook.ts



// src/hosts/git.ts



// src/fence/commit.ts



// src/git/index-file.ts



// src/fence/commit-seal.ts



// src/hosts/git.ts
var GIT_EVENTS = ["pre-commit", "post-commit"];

// src/setup/git-hook.ts
var NO_EVIDENCE = "Commits will not pick up the evidence";
function ensureGitHook(project) {
  try {
    if (!(0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__/* .publishes */ .AN)(project)) return void 0;
    const { steps, warnings } = gitHookSteps(project, { mayEditCommitted: false });
    for (const step of steps) step.apply();
    return warnings[0];
  } catch (error) {
    const { message, remedy } = (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_5__/* .asTaskfenceError */ .HR)(error);
    return `${NO_EVIDENCE}: ${message} ${remedy}`;
  }
}
function gitHookSteps(project, { mayEditCommitted }) {
  const found = locate(project);
  if (!found) return _chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_STEPS */ .OH;
  const steps = [];
  const warnings = [];
  const launcher2 = (0,_chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_0__/* .launcher */ .lC)(process.execPath, (0,_chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_0__/* .hookBundle */ .YM)());
  const isSupplied = ((0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_5__/* .isInsideSandbox */ .Ok)() || project.isEnclosed) && (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.existsSync)(found.launcher);
  if (!isSupplied && read(found.launcher) !== Buffer.from(launcher2).toString("latin1")) {
    const apply = () => writeScript(found.launcher, Buffer.from(launcher2));
    steps.push({ file: found.launcher, does: "tell the git hooks where Taskfence is", apply });
  }
  if (found.missingIgnore) steps.push(...(0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_2__/* .writing */ .dV)(found.missingIgnore, "*", "ignore the folder, as husky does").steps);
  for (const hook of found.hooks.filter((each) => !isInstalled(each))) {
    const outcome = installStep(hook, mayEditCommitted);
    if (typeof outcome !== "string") steps.push(outcome);
    else if (hook.event === "pre-commit") warnings.push(`${NO_EVIDENCE}: ${outcome}`);
  }
  return { steps, warnings };
}
function gitHookRemoval(project) {
  const found = locate(project);
  if (!found) return _chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_STEPS */ .OH;
  const steps = found.hooks.filter(({ place }) => place !== "shared").flatMap(removeStep);
  if ((0,node_fs__WEBPACK_IMPORTED_MODULE_6__.existsSync)(found.launcher)) {
    const apply = () => (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.rmSync)(found.launcher);
    steps.push({ file: found.launcher, does: "remove it", apply });
  }
  return { steps, warnings: [] };
}
function gitHookFault(project) {
  const found = locate(project);
  const hook = found?.hooks.find(({ event }) => event === "pre-commit");
  if (!found || !hook) return "This is not a git repository.";
  if (!isInstalled(hook)) return `${hook.file} does not run Taskfence.`;
  const bundle = (0,_chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_0__/* .bundleOf */ .cj)((0,node_fs__WEBPACK_IMPORTED_MODULE_6__.existsSync)(found.launcher) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.readFileSync)(found.launcher, "utf8") : "");
  return bundle !== void 0 && (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.existsSync)(bundle) ? void 0 : "The git hook does not know where Taskfence is.";
}
function locate({ root }) {
  const folders = (0,_chunk_5TPMC2H4_js__WEBPACK_IMPORTED_MODULE_1__/* .gitFolders */ .W)(root);
  if (!folders) return void 0;
  const folder = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__/* .realPath */ .Ye)(folders.hooks);
  const isPrivate = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__/* .inside */ .nx)((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__/* .realPath */ .Ye)(folders.common), folder) !== void 0;
  const awaitsHusky = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__/* .inside */ .nx)(root, folder)?.endsWith(".husky/_") === true && !(0,node_fs__WEBPACK_IMPORTED_MODULE_6__.existsSync)(folder);
  const placeOf = (file) => {
    if (isPrivate) return "private";
    if (awaitsHusky) return "ignored";
    const path = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__/* .inside */ .nx)(root, file);
    return path === void 0 ? "shared" : (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__/* .ignoredAmong */ .rO)(root, [path]).size > 0 ? "ignored" : "committed";
  };
  const hooks = GIT_EVENTS.map((event) => ({ event, file: (0,node_path__WEBPACK_IMPORTED_MODULE_7__.join)(folder, event), place: placeOf((0,node_path__WEBPACK_IMPORTED_MODULE_7__.join)(folder, event)) }));
  return {
    launcher: (0,node_path__WEBPACK_IMPORTED_MODULE_7__.join)(folders.common, _chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_0__/* .LAUNCHER */ .Vg),
    hooks,
    missingIgnore: awaitsHusky ? (0,node_path__WEBPACK_IMPORTED_MODULE_7__.join)(folder, ".gitignore") : void 0
  };
}
var isInstalled = ({ file }) => (0,_chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_0__/* .callsTaskfence */ .En)(read(file) ?? "") && isExecutable(file);
var isExecutable = (file) => (((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__/* .realPath */ .Ye)(file))?.mode ?? 0n) & 0o100n) !== 0n;
var keptFile = ({ file, event }) => (0,node_path__WEBPACK_IMPORTED_MODULE_7__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_7__.dirname)(file), "..", _chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_0__/* .KEPT_FOLDER */ .Ui, event);
function installStep(hook, mayEditCommitted) {
  const { event, file, place } = hook;
  const byHand = `Run \`taskfence export\` before each commit, or end that hook with: ${(0,_chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_0__/* .callLine */ .LU)(event)}`;
  if (place === "shared") return `${file} may serve other repositories, so Taskfence leaves it alone. ${byHand}`;
  if (place === "committed" && !mayEditCommitted) {
    return `the repository's own ${event} hook does not run Taskfence. Run \`taskfence install git\`, and commit that change outside a task.`;
  }
  const write = (script2) => writeScript(file, Buffer.from((0,_chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_0__/* .withBlock */ .su)(event, script2), "latin1"));
  const stats = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)(file);
  if (!stats) return { file, does: "create the git hook", apply: () => write() };
  const script = stats.isFile() ? read(file) : void 0;
  if (script !== void 0 && (0,_chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_0__/* .callsTaskfence */ .En)(script)) {
    return { file, does: "make the git hook executable", apply: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.chmodSync)(file, 493) };
  }
  if (script !== void 0 && isExecutable(file) && (0,_chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_0__/* .isShellScript */ .EI)(script)) {
    return { file, does: "run Taskfence after this git hook", apply: () => write(script) };
  }
  if (place !== "private") return `${file} is not an executable shell script that Taskfence can add to. ${byHand}`;
  const apply = () => {
    moveAside(hook);
    write((0,_chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_0__/* .forwarder */ .VK)(event));
  };
  return { file, does: `keep this git hook in ${_chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_0__/* .KEPT_FOLDER */ .Ui}, and run Taskfence after it`, apply };
}
function moveAside(hook) {
  const [from, kept] = [(0,node_path__WEBPACK_IMPORTED_MODULE_7__.dirname)(hook.file), keptFile(hook)];
  (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_7__.dirname)(kept), { recursive: true });
  if ((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)(kept)) (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.renameSync)(kept, `${kept}.${Date.now()}`);
  (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.renameSync)(hook.file, kept);
  for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.readdirSync)(from).filter((each) => !/\.sample$|^(pre|post)-commit$/.test(each))) {
    const link = (0,node_path__WEBPACK_IMPORTED_MODULE_7__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_7__.dirname)(kept), name);
    if (!(0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)(link)) (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.symlinkSync)((0,node_path__WEBPACK_IMPORTED_MODULE_7__.join)("..", (0,node_path__WEBPACK_IMPORTED_MODULE_7__.basename)(from), name), link);
  }
}
function removeStep(hook) {
  const { event, file } = hook;
  const script = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)(file)?.isFile() ? read(file) : void 0;
  if (script === void 0) return [];
  const rest = (0,_chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutBlock */ .E5)(script);
  if (rest === script) return [];
  if (rest === void 0) return [{ file, does: "remove it", apply: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.rmSync)(file) }];
  if (rest === (0,_chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_0__/* .forwarder */ .VK)(event) && (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)(keptFile(hook))) {
    return [{ file, does: "put the earlier hook back", apply: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.renameSync)(keptFile(hook), file) }];
  }
  return [{ file, does: "take Taskfence out", apply: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.writeFileSync)(file, rest, "latin1") }];
}
function read(file) {
  return (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__/* .realPath */ .Ye)(file))?.isFile() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.readFileSync)(file, "latin1") : void 0;
}
function writeScript(file, content) {
  (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_7__.dirname)(file), { recursive: true });
  (0,_chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_3__/* .replaceFile */ .fR)(file, content, (0,node_path__WEBPACK_IMPORTED_MODULE_7__.dirname)(file));
  (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.chmodSync)(file, 493);
}




/***/ }),

/***/ 2130:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A3: () => (/* binding */ reasonOf),
/* harmony export */   UZ: () => (/* binding */ cliOutput),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   ak: () => (/* binding */ runCli)
/* harmony export */ });
/* harmony import */ var _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7154);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6502);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1421);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6760);



// src/hosts/cli.ts



var MAX_OUTPUT_BYTES = 64 * 1024 * 1024;
function runCli({ root }, args, { input = "", cwd = root } = {}) {
  const cli = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)((0,node_fs__WEBPACK_IMPORTED_MODULE_3__.realpathSync)(process.argv[1] ?? "."), "../../cli/index.js");
  if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_3__.existsSync)(cli)) throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskfenceError */ .z7("no-cli", `${cli} is missing.`, "Install Taskfence again.");
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .HOST_MARKS */ .Am.includes(name)));
  const { status, stdout, stderr, error } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_2__.spawnSync)(process.execPath, [cli, "--root", root, ...args], {
    cwd,
    env,
    input,
    encoding: "utf8",
    maxBuffer: MAX_OUTPUT_BYTES
  });
  if (error) throw error;
  return { ok: status === 0, stdout, stderr };
}
function cliOutput(project, args, cwd) {
  const { stdout, stderr } = runCli(project, args, { cwd });
  return `${stdout}${stderr}`.trim();
}
function wordsOf(typed) {
  const words = typed.match(/(?:'[^']*'|"[^"]*"|\\.|\S)+/g) ?? [];
  return words.map((word) => word.replace(/'([^']*)'|"([^"]*)"|\\(.)/g, "$1$2$3"));
}
function reasonOf(typed) {
  return typed.startsWith("--") ? wordsOf(typed) : ["--reason", typed];
}




/***/ }),

/***/ 7556:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cb: () => (/* binding */ makeWay),
/* harmony export */   My: () => (/* binding */ complete),
/* harmony export */   hh: () => (/* binding */ checkOpen),
/* harmony export */   r8: () => (/* binding */ revoke)
/* harmony export */ });
/* harmony import */ var _chunk_5XT5O5C5_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3357);
/* harmony import */ var _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7154);
/* harmony import */ var _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2627);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6502);





// src/fence/close.ts
function complete(project, id, config, look) {
  return close(project, id, config, look, (task) => {
    (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .skipUntouched */ .ZY)(task);
    (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .setState */ .wb)(task, "completed");
  });
}
function makeWay(project, id, config, look) {
  const task = complete(project, id, config, look);
  if ((0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .isSigned */ .JI)(task) || !(0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .leftNoTrace */ .m8)(task)) (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .exportIfDue */ .eB)(project, task, config, look);
}
function revoke(project, id, config, look, reason) {
  return close(project, id, config, look, (task) => {
    (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .setState */ .wb)(task, "revoked", (0,_chunk_5XT5O5C5_js__WEBPACK_IMPORTED_MODULE_3__/* .publishable */ .g$)(reason, project.places));
    task.unexported = true;
  });
}
function checkOpen(task) {
  if ((0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpen */ .nT)(task)) return;
  const state = task.state.replace("_", " ");
  throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskfenceError */ .z7(
    "task-closed",
    `Task ${task.id} is already ${state}.`,
    "Start a new one with `taskfence approve <plan>`."
  );
}
function close(project, id, config, look, end) {
  return (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .updateTask */ .lC)(project, id, (task) => {
    checkOpen(task);
    const scene = { root: project.root, task, config };
    (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .observe */ .lB)(scene, look);
    task.calls = [];
    end(task);
    (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .seal */ .od)(scene, (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .loadTaskKey */ .ZB)(project, task), task.files);
  }).task;
}




/***/ }),

/***/ 2645:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E5: () => (/* binding */ withoutBlock),
/* harmony export */   EI: () => (/* binding */ isShellScript),
/* harmony export */   En: () => (/* binding */ callsTaskfence),
/* harmony export */   LU: () => (/* binding */ callLine),
/* harmony export */   MJ: () => (/* binding */ bundleAt),
/* harmony export */   Ui: () => (/* binding */ KEPT_FOLDER),
/* harmony export */   VK: () => (/* binding */ forwarder),
/* harmony export */   Vg: () => (/* binding */ LAUNCHER),
/* harmony export */   Wi: () => (/* binding */ lastingPath),
/* harmony export */   YM: () => (/* binding */ hookBundle),
/* harmony export */   cj: () => (/* binding */ bundleOf),
/* harmony export */   jY: () => (/* binding */ isOnPath),
/* harmony export */   lC: () => (/* binding */ launcher),
/* harmony export */   n2: () => (/* binding */ pathWarnings),
/* harmony export */   su: () => (/* binding */ withBlock)
/* harmony export */ });
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6502);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);


// src/setup/bundle.ts


function bundleAt(path) {
  const bundle = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(process.argv[1] ?? ".")), "..", path);
  if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(bundle)) return bundle;
  throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskfenceError */ .z7("bundle-missing", `The bundle ${bundle} is missing.`, "Install Taskfence again.");
}
var hookBundle = () => bundleAt("hook/index.cjs");
function lastingPath(project) {
  const folders = (process.env.PATH ?? "").split(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter).filter((folder) => !folder.includes("/_npx/"));
  return project && !(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_0__/* .enclosureOf */ .eH)(project.root) ? [...folders, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(project.root, "node_modules/.bin")] : folders;
}
function isOnPath(program, project) {
  return lastingPath(project).some((folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, program)));
}
function pathWarnings(project) {
  if (isOnPath("taskfence", project)) return [];
  return ["`taskfence` is not on PATH, so the project's hooks will do nothing on this machine until it is."];
}

// src/setup/git-script.ts
var LAUNCHER = "taskfence/hook";
var KEPT_FOLDER = "hooks.before-taskfence";
var SHEBANG = "#!/bin/sh\n";
var BLOCK = /^# taskfence: begin.*\n[^]*?^# taskfence: end\n/m;
function callLine(event) {
  return `t="$(git rev-parse --git-common-dir)/${LAUNCHER}"; [ ! -f "$t" ] || sh "$t" ${event} || true`;
}
function block(event) {
  return `# taskfence: begin. Runs the rest of this file first, then Taskfence if this clone has it.
if [ "\${TASKFENCE_HOOK-}" != "$PWD:$0" ]; then
  TASKFENCE_HOOK="$PWD:$0" "$0" "$@" || exit
  ${callLine(event)}
  exit 0
fi
# taskfence: end
`;
}
var callsTaskfence = (script) => script.includes(`/${LAUNCHER}"`);
function isShellScript(script) {
  if (script.includes("\0")) return false;
  return !script.startsWith("#!") || /^#!.*[/ ](?:ba|da|k|z)?sh(?: .*)?\n/.test(script);
}
function withBlock(event, script = SHEBANG) {
  const start = script.startsWith("#!") ? script.indexOf("\n") + 1 : 0;
  return script.slice(0, start) + block(event) + script.slice(start);
}
function withoutBlock(script) {
  const rest = script.replace(BLOCK, "");
  return rest === SHEBANG ? void 0 : rest;
}
function forwarder(event) {
  return `${SHEBANG}kept="$(dirname "$0")/../${KEPT_FOLDER}/${event}"
[ ! -x "$kept" ] || exec "$kept" "$@"
`;
}
function launcher(node, bundle) {
  return `${SHEBANG}# Written by Taskfence, and written again at each approval.
node=${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWord */ .r7)(node)}
bundle=${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWord */ .r7)(bundle)}
[ -d .taskfence ] && [ -f "$bundle" ] || exit 0
[ -x "$node" ] || node=$(command -v node) || exit 0
exec "$node" "$bundle" git "$1"
`;
}
function bundleOf(script) {
  const word = /^bundle=(.+)$/m.exec(script)?.[1];
  return word?.startsWith("'") ? word.slice(1, -1).replaceAll("'\\''", "'") : word;
}




/***/ }),

/***/ 2690:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CY: () => (/* binding */ takeCheckpoint),
/* harmony export */   H6: () => (/* binding */ readStart),
/* harmony export */   M8: () => (/* binding */ checkedOut),
/* harmony export */   Oz: () => (/* binding */ ROLLBACKS),
/* harmony export */   SQ: () => (/* binding */ scan),
/* harmony export */   SR: () => (/* binding */ approve),
/* harmony export */   Zc: () => (/* binding */ renewKey),
/* harmony export */   c: () => (/* binding */ checkAmendable),
/* harmony export */   eI: () => (/* binding */ amend),
/* harmony export */   iD: () => (/* binding */ mergeBytes),
/* harmony export */   qX: () => (/* binding */ isRestorable)
/* harmony export */ });
/* harmony import */ var _chunk_5XT5O5C5_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(3357);
/* harmony import */ var _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7154);
/* harmony import */ var _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1871);
/* harmony import */ var _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2627);
/* harmony import */ var _chunk_YEBPYI3Y_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(9089);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8691);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4101);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6502);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6760);









// src/fence/approve.ts


// src/fence/checkpoint/prune.ts


var ROLLBACKS = "rollbacks";
var KEPT_NEWEST = 5;
var KEPT_AFTER_ROLLBACK_MS = 30 * 24 * 36e5;
function pruneCheckpoints(project) {
  const parent = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .checkpointsFolder */ .mE)(project);
  const changedAt = (...names) => (0,node_fs__WEBPACK_IMPORTED_MODULE_7__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(parent, ...names), { throwIfNoEntry: false })?.mtimeMs;
  const older = (0,node_fs__WEBPACK_IMPORTED_MODULE_7__.readdirSync)(parent, { withFileTypes: true }).filter((entry) => entry.isDirectory()).map(({ name }) => ({ name, takenAt: changedAt(name, _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .MANIFEST */ .e0) ?? changedAt(name) ?? 0 })).sort((a, b) => b.takenAt - a.takenAt).slice(KEPT_NEWEST);
  const ids = older.length === 0 ? [] : (0,node_fs__WEBPACK_IMPORTED_MODULE_7__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(project.store, "tasks"));
  for (const { name } of older) {
    if (Date.now() - (changedAt(name, ROLLBACKS) ?? 0) < KEPT_AFTER_ROLLBACK_MS) continue;
    try {
      if (ids.some((id) => (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .approvedId */ .$O)(id) === name && isAtWork(project, id))) continue;
      (0,node_fs__WEBPACK_IMPORTED_MODULE_7__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(parent, name, _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .MANIFEST */ .e0), { force: true });
      (0,node_fs__WEBPACK_IMPORTED_MODULE_7__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(parent, name), { recursive: true, force: true });
    } catch {
    }
  }
}
function isAtWork(project, id) {
  const task = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .readTask */ .gv)(project, id);
  return (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .isOpen */ .nT)(task) && (task.branch === null || (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveCommit */ .WL)(project.root, task.branch) !== void 0);
}

// src/fence/checkpoint/take.ts



// src/git/archive-listing.ts
function listWorktree(root) {
  const flags = ["--ignored=matching", "--untracked-files=all", "--no-renames", "--ignore-submodules=all"];
  const files = /* @__PURE__ */ new Set();
  const closed = /* @__PURE__ */ new Set();
  for (const record of (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .gitRecords */ .Xq)(root, ["ls-files", "--stage", "-z"])) {
    (record.startsWith("160000") ? closed : files).add(record.slice(record.indexOf("	") + 1));
  }
  for (const record of (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .gitRecords */ .Xq)(root, ["status", "--porcelain", "-z", ...flags])) {
    if (!/^[?!]/.test(record)) continue;
    if (record.endsWith("/")) closed.add(record.slice(3, -1));
    else files.add(record.slice(3));
  }
  return { files: [...files], closed: [...closed] };
}
function untrackedFolders(root) {
  return (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .gitRecords */ .Xq)(root, ["ls-files", "-z", "--others", "--directory", "--exclude-standard"]).filter((path) => path.endsWith("/")).map((path) => path.slice(0, -1));
}

// src/git/archive.ts


function objectStore(root) {
  const lines = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$Y)(root, ["rev-parse", "--show-object-format", "--git-path", "objects/pack"]).toString();
  const end = lines.indexOf("\n");
  return { hash: lines.startsWith("sha256") ? "sha256" : "sha1", packs: (0,node_path__WEBPACK_IMPORTED_MODULE_8__.resolve)(root, lines.slice(end + 1, -1)) };
}
function archivePacks(packs, hash, folder) {
  const names = (0,node_fs__WEBPACK_IMPORTED_MODULE_7__.existsSync)(packs) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_7__.readdirSync)(packs).filter((name) => /^[^.].*\.pack$/.test(name)) : [];
  if (names.length === 0) return false;
  const gitFolder = (0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(folder, ".git");
  const kept = (0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(gitFolder, "objects/pack");
  (0,node_fs__WEBPACK_IMPORTED_MODULE_7__.mkdirSync)(kept, { recursive: true });
  try {
    for (const name of names.flatMap((pack) => [pack, pack.replace(/pack$/, "idx")])) {
      (0,node_fs__WEBPACK_IMPORTED_MODULE_7__.linkSync)((0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(packs, name), (0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(kept, name));
    }
  } catch {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_7__.rmSync)(folder, { recursive: true, force: true });
    return false;
  }
  (0,node_fs__WEBPACK_IMPORTED_MODULE_7__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(gitFolder, "refs"));
  const config = `[core]
repositoryformatversion = 1
[extensions]
objectformat = ${hash}
`;
  (0,node_fs__WEBPACK_IMPORTED_MODULE_7__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(gitFolder, "config"), config, { flush: true });
  (0,node_fs__WEBPACK_IMPORTED_MODULE_7__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(gitFolder, "HEAD"), "ref: refs/heads/none\n", { flush: true });
  return true;
}
function checkedOut(root, path, version) {
  const how = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .isRegularFile */ .Ze)(version) ? ["--filters", `--path=${path}`] : ["blob"];
  const result = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .tryGit */ .Ii)(root, ["cat-file", ...how, (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .idOfVersion */ .hx)(version)]);
  return result.status === 0 ? result.stdout : void 0;
}
function mergeBytes(root, ours, base, theirs) {
  return (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .inScratch */ .QZ)((folder) => {
    const files = Object.entries({ ours, base, theirs }).map(([name, bytes]) => {
      (0,node_fs__WEBPACK_IMPORTED_MODULE_7__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(folder, name), bytes);
      return (0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(folder, name);
    });
    const result = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .tryGit */ .Ii)(root, ["merge-file", "-p", ...files]);
    return result.status === 0 ? result.stdout : void 0;
  });
}

// src/fence/checkpoint/scan.ts
var MAX_NAMED_FILES = 1e4;
function scan(root, disk, selectors) {
  const listing = listWorktree(root);
  const closed = new Set(listing.closed);
  const files = new Set(listing.files);
  const named = [];
  for (const selector of new Set(selectors)) {
    const star = selector.indexOf("*");
    const stem = star === -1 ? selector : (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN)(selector.slice(0, star));
    if (stem === "" || !(0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtOrBelow */ .a5)(closed, stem)) continue;
    const found = upTo(MAX_NAMED_FILES, disk.leaves(stem));
    if (!found) continue;
    named.push(selector);
    for (const path of found.filter((0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_1__/* .matcher */ .jN)([selector]))) files.add(path);
  }
  return { files: [...files].filter(isRestorable), closed: listing.closed.filter(isRestorable), named };
}
function isRestorable(path) {
  return !(0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .isEvidencePath */ .lT)(path) && !/(^|\/)(\.git|\.\.?|)(\/|$)/i.test(path);
}
function upTo(limit, paths) {
  const found = [];
  for (const path of paths) if (found.push(path) > limit) return void 0;
  return found;
}

// src/fence/checkpoint/take.ts
var MAX_PACKED_BYTES = 256 * 1024 ** 2;
function takeCheckpoint(project, id, outset) {
  const folder = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .checkpointFolder */ .L6)(project, id);
  (0,node_fs__WEBPACK_IMPORTED_MODULE_7__.mkdirSync)(folder, { recursive: true, mode: 448 });
  try {
    (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .writeJson */ .GF)((0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(folder, _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .MANIFEST */ .e0), keepWorktree(project.root, folder, outset));
  } catch (error) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_7__.rmSync)(folder, { recursive: true, force: true });
    throw error;
  }
}
function keepWorktree(root, folder, { snapshot, base, own, adopted, contract }) {
  const disk = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .openDisk */ .UJ)(root);
  const found = scan(root, disk, [...contract.write, ...contract.create, ...contract.delete, ...contract.protected]);
  const { hash, packs } = objectStore(root);
  const onBase = base === null ? /* @__PURE__ */ new Map() : (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .listTree */ .nT)(root, base);
  const packed = archivePacks(packs, hash, (0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(folder, _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .PACKS */ .pI)) ? (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .blobSizes */ .Iv)((0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(folder, _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .PACKS */ .pI), [...onBase.values()].map(_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .idOfVersion */ .hx)) : /* @__PURE__ */ new Map();
  const files = [];
  const skipped = found.closed;
  (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .writeDurably */ .v8)((0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(folder, _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .CONTENT */ .KB), (sink) => {
    const content = gather(sink);
    for (const path of (0,_chunk_YEBPYI3Y_js__WEBPACK_IMPORTED_MODULE_9__/* .counted */ .h)("Taking the checkpoint", found.files)) {
      const stats = disk.stat(path);
      if (!stats || stats.isDirectory()) continue;
      const mayBePacked = packed.get((0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .idOfVersion */ .hx)(onBase.get(path) ?? "")) === stats.size;
      const kept = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .isLeaf */ .xe)(stats) && keepFile(root, path, stats, hash, mayBePacked ? packed : void 0, content);
      if (kept) files.push(kept);
      else skipped.push(path);
    }
    content.flush();
  });
  const folders = [...untrackedFolders(root).map((path) => [path, disk.stat(path)]), ...disk.parents];
  return {
    format: _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKPOINT_FORMAT */ .$_,
    hash,
    files,
    folders: folders.flatMap(([path, stats]) => stats?.isDirectory() ? [[path, stats.mode & 4095]] : []),
    skipped,
    named: found.named,
    base: base === null ? null : { commit: base, files: [...onBase] },
    own: own.map(({ path, after }) => [path, after]),
    uncommitted: snapshot.dirty.map(({ path, head }) => [path, head]),
    adopted: adopted.map(({ path }) => path)
  };
}
function keepFile(root, path, stats, hash, packed, content) {
  const file = `${root}/${path}`;
  const stamp = Date.now() - stats.ctimeMs > _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_3__/* .SETTLED_MS */ .NX ? (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .stampOf */ .Zs)(stats) : void 0;
  const seen = packed && stats.size <= MAX_PACKED_BYTES ? (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .readEntry */ .hB)(file, stats, hash) : void 0;
  if (seen && packed?.has(seen.id)) return { path, mode: seen.mode, id: seen.id, size: seen.size, stamp };
  const at = content.length();
  const entry = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .readEntry */ .hB)(file, stats, hash, content.add);
  return entry && { path, mode: entry.mode, id: entry.id, size: entry.size, at, stamp };
}
function gather(sink) {
  const buffer = Buffer.allocUnsafe(_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .CHUNK_BYTES */ .EC);
  let [written, held] = [0, 0];
  const flush = () => {
    sink(buffer.subarray(0, held));
    [written, held] = [written + held, 0];
  };
  const add = (piece) => {
    if (held + piece.length > buffer.length) flush();
    held += piece.copy(buffer, held);
  };
  return { add, length: () => written + held, flush };
}

// src/fence/approve.ts
function readStart({ root }) {
  const status = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_3__/* .readStatus */ .rk)(root);
  const snapshot = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_3__/* .takeSnapshot */ .W9)(root, void 0, status);
  const branch = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .currentBranch */ .eR)(root);
  const fork = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .forkPoint */ .tw)(root, snapshot.head, branch);
  return {
    snapshot,
    ignored: status.ignored,
    branch,
    fork,
    earlier: () => (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_3__/* .changesBetween */ .iv)(root, { head: fork ?? snapshot.head, dirty: [] }, snapshot)
  };
}
function approve(project, proposal, config, how) {
  (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_3__/* .prepareState */ .VE)(project);
  const { snapshot, ignored, branch, fork, earlier } = how.start ?? readStart(project);
  const id = taskId((0,_chunk_5XT5O5C5_js__WEBPACK_IMPORTED_MODULE_10__/* .publishable */ .g$)(proposal.terms.title, project.places));
  const base = fork ?? snapshot.head;
  const task = {
    format: _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .STATE_FORMAT */ .Al,
    id,
    branch,
    state: "active",
    approvedAt: Date.now(),
    startCommit: snapshot.head,
    revisions: [],
    taskKey: (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .saveTaskKey */ .c3)(project, id),
    logs: { receipts: _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .EMPTY_LOG */ .ln, drift: _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .EMPTY_LOG */ .ln, seals: _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .EMPTY_LOG */ .ln },
    sealedReceipts: 0,
    unexported: true,
    snapshot,
    fork,
    baseTree: base === null ? null : (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .askGit */ .gG)(project.root, ["rev-parse", `${base}^{tree}`]) ?? null,
    renames: [],
    files: [],
    created: [],
    hidden: [],
    watching: [],
    calls: [],
    recent: []
  };
  const before = earlier();
  const isPlan = ({ path }) => path === proposal.terms.planFile?.path;
  addApproval(project, task, proposal, how.via, how.adopt && !before.every(isPlan));
  const adopted = how.adopt ? before : before.filter(isPlan);
  if (adopted.length > 0) (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .addReceipt */ .sj)(task, { type: "external", changes: (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .kindsOf */ .tG)(adopted) });
  const scene = { root: project.root, task, config };
  (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .watchIgnored */ .ep)(scene, ignored, () => false);
  (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .recordChanges */ .jv)(scene, adopted);
  takeCheckpoint(project, id, { snapshot, base, own: before, adopted, contract: proposal.terms.contract });
  (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .createTask */ .UT)(project, task);
  pruneCheckpoints(project);
  return task;
}
function amend(project, id, proposal, config, via, look) {
  return (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .updateTask */ .lC)(project, id, (task) => {
    checkAmendable(task);
    const scene = { root: project.root, task, config };
    if (!(0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .loadTaskKey */ .ZB)(project, task)) task.taskKey = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .saveTaskKey */ .c3)(project, id);
    addApproval(project, task, proposal, via, false);
    (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .observe */ .lB)(scene, look);
    if (task.state === "completed") (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .seal */ .od)(scene, (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .loadTaskKey */ .ZB)(project, task));
  }).task;
}
function renewKey(project, id, via) {
  return (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .updateTask */ .lC)(project, id, (task) => {
    task.taskKey = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .saveTaskKey */ .c3)(project, id);
    const plan = "The same terms, with a new key to seal a rollback or its undoing.\n";
    addApproval(project, task, { plan, terms: (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .latestTerms */ .v$)(task), sources: [], warnings: [] }, via, false);
  }).task;
}
function checkAmendable({ id, state }) {
  if (state !== "revoked" && state !== "rolled_back") return;
  throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_5__/* .TaskfenceError */ .z7(
    "task-closed",
    `Task ${id} was ${state.replace("_", " ")}.`,
    "Start a new one with `taskfence approve <plan>`."
  );
}
function addApproval(project, task, { plan, terms }, via, adopted) {
  task.revisions.push({ seq: task.logs.receipts.count, terms, signedBy: [] });
  const { taskKey, baseTree } = task;
  (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .addReceipt */ .sj)(task, {
    type: "approval",
    task: (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .approvedId */ .$O)(task.id),
    taskKey,
    plan,
    terms: publicTerms(project, terms),
    via,
    adopted,
    baseTree
  });
  task.unexported = true;
}
function publicTerms({ places }, terms) {
  const clean = (text) => (0,_chunk_5XT5O5C5_js__WEBPACK_IMPORTED_MODULE_10__/* .publishable */ .g$)(text, places);
  const commands = terms.contract.commands.map(({ argv, cwd }) => ({ argv: (0,_chunk_5XT5O5C5_js__WEBPACK_IMPORTED_MODULE_10__/* .publishableArguments */ .Qt)(argv, places), cwd }));
  const steps = terms.steps.map((step) => ({ ...step, title: clean(step.title) }));
  return { ...terms, title: clean(terms.title), steps, contract: { ...terms.contract, commands } };
}
function taskId(title) {
  const words = title.normalize("NFKD").replace(new RegExp("\\p{M}", "gu"), "").toLowerCase().match(/[a-z0-9]+/g) ?? ["task"];
  const slug = words.join("-").slice(0, 40).replace(/-$/, "");
  return `${(/* @__PURE__ */ new Date()).toISOString().slice(0, 10)}-${slug}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_6__.randomBytes)(3).toString("hex")}`;
}




/***/ }),

/***/ 5630:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OH: () => (/* binding */ NO_STEPS),
/* harmony export */   PS: () => (/* binding */ takingOut),
/* harmony export */   c9: () => (/* binding */ joinSteps),
/* harmony export */   dV: () => (/* binding */ writing),
/* harmony export */   g7: () => (/* binding */ projectFile),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var _chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6131);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8691);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6502);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6760);




// src/setup/step.ts
function joinSteps(parts) {
  const unique = new Map(parts.flatMap(({ steps }) => steps).map((step) => [`${step.file}\0${step.does}`, step]));
  return { steps: [...unique.values()], warnings: parts.flatMap(({ warnings }) => warnings) };
}
var NO_STEPS = { steps: [], warnings: [] };

// src/setup/files.ts


function readText(file) {
  if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_3__.existsSync)(file)) return void 0;
  const bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.readFileSync)(file);
  (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)(bytes, file);
  return bytes.toString().replace(/^\ufeff/, "");
}
function projectFile({ root }, path) {
  const file = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(root, path);
  if ((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_1__/* .inside */ .nx)(root, (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_1__/* .realPath */ .Ye)(file)) !== void 0) return file;
  throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskfenceError */ .z7(
    "outside-project",
    `${path} leads outside the project, through a link.`,
    "Replace the link with a plain file or folder, and try again."
  );
}
function writing(file, text, does) {
  if (readText(file) === text) return NO_STEPS;
  const apply = () => {
    const target = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_1__/* .realPath */ .Ye)(file);
    const mode = (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.statSync)(target, { throwIfNoEntry: false })?.mode;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.dirname)(target), { recursive: true });
    (0,_chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_0__/* .replaceFile */ .fR)(target, text, (0,node_path__WEBPACK_IMPORTED_MODULE_4__.dirname)(target));
    if (mode !== void 0) (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.chmodSync)(target, mode);
  };
  return { steps: [{ file, does, apply }], warnings: [] };
}
function takingOut(file, rest, does) {
  const rewrite = writing(file, rest, does);
  if (rewrite.steps.length === 0 || !/^(\{\s*\})?$/.test(rest.trim()) || !(0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_1__/* .statOf */ ._N)(file)?.isFile()) return rewrite;
  return { steps: [{ file, does, apply: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.rmSync)(file) }], warnings: [] };
}




/***/ }),

/***/ 6020:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hostPlanCommand: () => (/* binding */ hostPlanCommand)
/* harmony export */ });
/* harmony import */ var _chunk_FYFNWNGO_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(377);
/* harmony import */ var _chunk_HL5JOZXI_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2130);
/* harmony import */ var _chunk_H3JBG2IJ_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5812);
/* harmony import */ var _chunk_IKVJTWHJ_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7556);
/* harmony import */ var _chunk_PY3IKANP_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2690);
/* harmony import */ var _chunk_HB63MPKJ_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8594);
/* harmony import */ var _chunk_CACKUFD2_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2188);
/* harmony import */ var _chunk_7OSVSM5E_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2998);
/* harmony import */ var _chunk_3UZBQ62H_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1226);
/* harmony import */ var _chunk_ASBWX3T6_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1667);
/* harmony import */ var _chunk_3REL2L6N_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8073);
/* harmony import */ var _chunk_7MAD3RAB_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(628);
/* harmony import */ var _chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(2645);
/* harmony import */ var _chunk_5TPMC2H4_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(5352);
/* harmony import */ var _chunk_KYEJ7CJV_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(1330);
/* harmony import */ var _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(7154);
/* harmony import */ var _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(1871);
/* harmony import */ var _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(2627);
/* harmony import */ var _chunk_4BVDRHIJ_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(7142);
/* harmony import */ var _chunk_JQ7TSPA2_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(5281);
/* harmony import */ var _chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(5630);
/* harmony import */ var _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(1946);
/* harmony import */ var _chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(6131);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_23__ = __webpack_require__(8691);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_24__ = __webpack_require__(4101);
/* harmony import */ var _chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_25__ = __webpack_require__(417);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_26__ = __webpack_require__(6502);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_27__ = __webpack_require__(8321);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_28__ = __webpack_require__(3024);






























// src/cli/host-plan.ts


// src/fence/planning.ts

function courseOf(project, plan, config, look2) {
  const proposal = proposalOf(project, plan, config);
  const current = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_15__/* .currentTask */ .$4)(project);
  const open = current && structuredClone((0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_15__/* .settle */ .G9)(project, current));
  if (!open || !(0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_17__/* .isOpen */ .nT)(open)) return { kind: "start", proposal };
  (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_15__/* .observe */ .lB)({ root: project.root, task: open, config }, look2);
  return open.state === "violated" || sharesOpenStep(open, proposal.terms) ? { kind: "amend", proposal: (0,_chunk_H3JBG2IJ_js__WEBPACK_IMPORTED_MODULE_2__/* .asAmendment */ .ao)(open, proposal), open } : { kind: "succeed", proposal, open };
}
function follow(project, course, config, look2) {
  if (course.kind === "amend") return (0,_chunk_PY3IKANP_js__WEBPACK_IMPORTED_MODULE_4__/* .amend */ .eI)(project, course.open.id, course.proposal, config, "host", look2);
  if (course.kind === "succeed") (0,_chunk_IKVJTWHJ_js__WEBPACK_IMPORTED_MODULE_3__/* .makeWay */ .Cb)(project, course.open.id, config, look2);
  return (0,_chunk_PY3IKANP_js__WEBPACK_IMPORTED_MODULE_4__/* .approve */ .SR)(project, course.proposal, config, { via: "host", adopt: false });
}
function proposalOf(project, { text, file }, config) {
  const isSaved = file !== void 0 && (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_23__/* .statOf */ ._N)(file)?.isFile() === true && (0,node_fs__WEBPACK_IMPORTED_MODULE_28__.readFileSync)(file, "utf8") === text;
  return isSaved ? (0,_chunk_H3JBG2IJ_js__WEBPACK_IMPORTED_MODULE_2__/* .proposeFile */ .jy)(project, file, config) : (0,_chunk_H3JBG2IJ_js__WEBPACK_IMPORTED_MODULE_2__/* .propose */ .BM)(project, text.replace(/\r\n?/g, "\n"), file ?? "the plan", config);
}
function sharesOpenStep(task, terms) {
  if ((0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_16__/* .namesNoFiles */ .FV)(terms)) return false;
  const planned = [...terms.contract.write, ...terms.contract.create, ...terms.contract.delete];
  const awaited = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_15__/* .progress */ .qB)(task).flatMap(({ status, files }) => status === "done" ? [] : files);
  return awaited.some((0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_16__/* .matcher */ .jN)(planned)) || planned.some((0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_16__/* .matcher */ .jN)(awaited));
}

// src/cli/host-plan.ts
var SIGN_TIMEOUT_MS = 5e3;
var MOST_LISTED = 12;
var PLAN_FAULTS = /* @__PURE__ */ new Set(["invalid-plan", "invalid-contract", "too-large", "protection-shrinks"]);
var MODES = {
  observe: "Work outside the plan is recorded, not blocked.",
  warn: "Work outside the plan is recorded, and the agent is told.",
  strict: "Work outside the plan is blocked."
};
var look = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_15__/* .heardFrom */ .Z3)("main");
async function hostPlanCommand(root) {
  const { stage, ...plan } = _chunk_FYFNWNGO_js__WEBPACK_IMPORTED_MODULE_0__/* .planRequestSchema */ .oJ.parse(await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_27__.json)(process.stdin));
  try {
    const project = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_23__/* .openProject */ .U8)(root);
    (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_25__/* .printJson */ .Q2)((stage === "offered" ? review : activate)(project, plan, (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_15__/* .loadConfig */ .Z9)(project)));
  } catch (error) {
    (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_25__/* .printJson */ .Q2)((stage === "offered" ? notReviewed : notActivated)((0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_26__/* .asTaskfenceError */ .HR)(error)));
  }
}
function review(project, plan, config) {
  const course = courseOf(project, plan, config, look);
  const { terms, warnings } = course.proposal;
  const known = /* @__PURE__ */ new Set([
    terms.planFile?.path,
    ...course.kind === "start" ? [] : course.open.files.map(({ path }) => path)
  ]);
  const earlier = course.kind === "amend" ? [] : (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_23__/* .uncommitted */ .SU)((0,_chunk_PY3IKANP_js__WEBPACK_IMPORTED_MODULE_4__/* .readStart */ .H6)(project).snapshot).filter((path) => !known.has(path));
  return {
    ask: lines([
      `Taskfence: ${effectOf(course)}`,
      ...(0,_chunk_CACKUFD2_js__WEBPACK_IMPORTED_MODULE_6__/* .describeTerms */ .XW)(terms, MOST_LISTED),
      MODES[(0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_16__/* .modeOf */ .VV)(config, terms)],
      (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_23__/* .publishes */ .AN)(project) ? "The plan's text becomes part of the evidence, which is committed to the branch." : void 0,
      (0,_chunk_H3JBG2IJ_js__WEBPACK_IMPORTED_MODULE_2__/* .offerOfSteps */ .Nl)(project, course.proposal, config),
      ...warnings.map((warning) => `Warning: ${warning}`),
      earlier.length > 0 ? `Already changed, so not this task's work: ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_26__/* .someOf */ .yU)(earlier)}.` : void 0
    ])
  };
}
function effectOf(course) {
  if (course.kind === "start") return "approving starts a task.";
  const { title } = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_17__/* .latestTerms */ .v$)(course.open);
  if (course.kind === "succeed") return `approving completes the task "${title}" and starts a new one.`;
  const why = course.open.state === "violated" ? "is stopped" : "has an open step on the same files";
  return `approving amends the task "${title}", which ${why}. What it allowed stays allowed.`;
}
function activate(project, plan, config) {
  const course = courseOf(project, plan, config, look);
  const { task, problem } = (0,_chunk_7OSVSM5E_js__WEBPACK_IMPORTED_MODULE_7__/* .signLatest */ .ve)(project, follow(project, course, config, look), SIGN_TIMEOUT_MS);
  const terms = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_17__/* .latestTerms */ .v$)(task);
  const mode = (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_16__/* .modeOf */ .VV)(config, terms);
  const strays = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_15__/* .breaches */ .aM)(task, config).map(({ path }) => path);
  const outcome = [
    `Taskfence: task ${task.id} is ${course.kind === "amend" ? "amended and " : ""}${task.state}. ${MODES[mode]}`,
    course.kind === "succeed" ? `Task ${course.open.id} is completed.` : void 0,
    strays.length > 0 ? `Still outside the plan: ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_26__/* .someOf */ .yU)(strays)}. \`taskfence rollback <path>\` puts a file back.` : void 0
  ];
  const rules = terms.kind === "explicit" ? "Run the listed commands exactly as they are written." : void 0;
  return {
    tellPerson: lines([...outcome, problem, (0,_chunk_3UZBQ62H_js__WEBPACK_IMPORTED_MODULE_8__/* .trustWarning */ .D)(project, task), ...setUpAfterApproval(project)]),
    ...mode !== "observe" && { tellAgent: lines([...outcome, ...(0,_chunk_CACKUFD2_js__WEBPACK_IMPORTED_MODULE_6__/* .describeTerms */ .XW)(terms, MOST_LISTED), rules]) }
  };
}
function setUpAfterApproval(project) {
  if ((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_23__/* .publishes */ .AN)(project)) return [(0,_chunk_HB63MPKJ_js__WEBPACK_IMPORTED_MODULE_5__/* .ensureGitHook */ .y9)(project)];
  return (0,_chunk_FYFNWNGO_js__WEBPACK_IMPORTED_MODULE_0__/* .isFirstMention */ .PZ)(project, "init") ? ["The evidence stays on this machine. To have it committed and checked in pull requests, run `taskfence init`."] : [];
}
function notReviewed({ code, message, remedy }) {
  return PLAN_FAULTS.has(code) ? {
    deny: lines([
      "Taskfence cannot accept this plan.",
      message,
      remedy,
      "Mend the plan file, then call ExitPlanMode again."
    ])
  } : { ask: lines(["Taskfence could not check this plan, so approving it may start no task.", message, remedy]) };
}
function notActivated({ message, remedy }) {
  const notice = lines(["Taskfence could not put the approved plan in force.", message, remedy]);
  return {
    tellPerson: notice,
    tellAgent: `${notice}
Change nothing yet. Tell the user, and once this is mended, offer the plan again in plan mode.`
  };
}
function lines(texts) {
  return texts.flatMap((text) => text === void 0 ? [] : (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_26__/* .visible */ .RK)(text)).join("\n");
}



/***/ })

};
