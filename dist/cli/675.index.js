export const id = 675;
export const ids = [675];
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

/***/ 4714:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Or: () => (/* binding */ statusAt),
/* harmony export */   VH: () => (/* binding */ preview),
/* harmony export */   c2: () => (/* binding */ statusOf)
/* harmony export */ });
/* harmony import */ var _chunk_KYEJ7CJV_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1330);
/* harmony import */ var _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7154);
/* harmony import */ var _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1871);
/* harmony import */ var _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2627);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4101);






// src/fence/status.ts
function statusOf(project, saved, config) {
  return statusAt(preview(project, saved, config), config, saved.logs.receipts.count);
}
function preview(project, saved, config) {
  const task = structuredClone(saved);
  for (const log of _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .LOGS */ .Yy) task.logs[log].tail = "";
  (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_1__/* .observe */ .lB)({ root: project.root, task, config }, (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_1__/* .fromCommandLine */ .QX)());
  return task;
}
function statusAt(task, config, receipts) {
  const judge = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_1__/* .judgeOf */ .Pb)(task, config);
  const files = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_3__/* .changedFiles */ .Y_)(task).map((file) => ({
    ...(0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_1__/* .rulingOn */ .Pv)(file, judge),
    origin: file.changedBy.join() === "agent" ? "agent" : "external"
  })).sort((a, b) => a.path < b.path ? -1 : 1);
  const steps = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_1__/* .progress */ .qB)(task);
  return {
    status: task.state,
    task: {
      id: task.id,
      title: task.revisions[0]?.terms.title ?? "",
      contract: (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_3__/* .latestTerms */ .v$)(task).kind,
      mode: (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_2__/* .modeOf */ .VV)(config, (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_3__/* .latestTerms */ .v$)(task)),
      branch: task.branch?.replace("refs/heads/", "") ?? null,
      revisions: task.revisions.length,
      signed: (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_3__/* .isSigned */ .JI)(task),
      receipts,
      evidence: (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_1__/* .evidenceFolder */ .ek)(task),
      exported: !task.unexported,
      driftScore: (0,_chunk_KYEJ7CJV_js__WEBPACK_IMPORTED_MODULE_0__/* .driftScore */ .c)(
        files.map(({ scope }) => scope === "allowed" && (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_3__/* .termsOf */ .fd)(task).some(_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_2__/* .namesNoFiles */ .FV) ? "unfenced" : scope),
        steps.map(({ status }) => status)
      ),
      steps,
      ...(0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_2__/* .markOfSteps */ .Av)((0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_3__/* .termsOf */ .fd)(task)),
      breaches: (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_1__/* .breaches */ .aM)(task, config).map(({ path }) => path),
      files
    }
  };
}




/***/ }),

/***/ 3357:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E$: () => (/* binding */ redact),
/* harmony export */   Qt: () => (/* binding */ publishableArguments),
/* harmony export */   g$: () => (/* binding */ publishable),
/* harmony export */   wr: () => (/* binding */ relativize)
/* harmony export */ });
// src/evidence/privacy.ts
var MASK = "[redacted]";
var SECRETS = [
  /()-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----(?:[\sA-Za-z0-9+/=:,\\]|-(?!-))*(?:-----END [A-Z ]{0,50}-----)?/g,
  /\b()(?:gh[pousr]_[A-Za-z0-9]{30,}|github_pat_\w{30,}|glpat-[\w-]{20,}|npm_[A-Za-z0-9]{30,}|pypi-[\w-]{50,})/g,
  /\b()(?:sk-(?=[\w-]{0,200}\d)[\w-]{24,}|[sr]k_(?:live|test)_[A-Za-z0-9]{16,}|whsec_\w{24,}|hf_[A-Za-z0-9]{30,})/g,
  /\b()(?:(?:AKIA|ASIA)[A-Z0-9]{16}\b|AIza[\w-]{35}|xox[abeprs]-[\w-]{10,}|SG\.[\w-]{16,}\.[\w-]{16,})/g,
  /(?<![\w-])()eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{10,}/g,
  /(hooks\.slack\.com\/services\/)[\w/]+/g,
  /(:\/\/[^\s:/@]{0,100}:)(?![$<{*])[^\s/@]{1,200}(?=@)/g,
  /\b((?:Bearer|Basic) )(?=[\w.~+/-]{0,200}\d)[\w.~+/-]{20,}=*/g,
  /(\s(?:-u|--user)[ =]["']?[\w.@-]{1,100}:)(?![$<{*]|\d{1,6}\b)[^\s"'`]{1,200}/g,
  /(--(?:[a-z]{1,20}-)?(?:password|passwd|secret|token|api-?key)(?:[ =]["']?|",\s{0,40}"))(?![$<{*[-])[^\s"'`]{6,500}/gi,
  /((?:password|passwd|passphrase|secret)["']?[ \t]{0,5}[:=][ \t]{0,5}["'])(?![$<{*[])[^"'\n]{6,500}/gi,
  // Any other value counts when it has a digit and is not a file name or a call, as `token = readToken2()` is.
  /((?:secret|password|passwd|token|credentials?|[_ .-]key|(?:api|access|private|secret)key)["'`*]{0,3}[ \t]{0,5}[:=]\*{0,2}[ \t]{0,5}["'`]?)(?=[\w+/=!@#%^&.-]{0,200}\d)[\w+/=!@#%^&-]{8,500}(?:\.(?=[\w-]{0,200}\d)[\w-]{6,500}){0,4}(?![\w+/=!@#%^&(-]|\.\w)/gi
];
function relativize(text, { roots, home }) {
  const swap = (from, folder, below, alone) => {
    if (folder.length <= 1) return from;
    const literal = folder.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    const pattern = new RegExp(`(?:file://|(?<![\\w.~-]))${literal}(/(?=[^\\s"'\`])|/?(?![\\w-]|\\.\\w))`, "g");
    return from.replace(
      pattern,
      (match, slash, offset) => slash !== "" && /[^\s"'`]/.test(from[offset + match.length] ?? " ") ? below : alone
    );
  };
  const fromHome = roots.filter((root) => root.startsWith(`${home}/`)).map((root) => `~${root.slice(home.length)}`);
  const relative = [...roots, ...fromHome].reduce((sofar, root) => swap(sofar, root, "", "."), text);
  return swap(relative, home, "~/", "~");
}
function redact(text) {
  const masked = SECRETS.reduce(
    (sofar, pattern) => sofar.replace(pattern, (match, kept) => kept + MASK + match.replace(/[^\n]/g, "")),
    text
  );
  if (masked === text) return { text, lines: [] };
  const before = text.split("\n");
  const lines = masked.split("\n").flatMap((line, index) => line !== before[index] && line.includes(MASK) ? [index + 1] : []);
  return { text: masked, lines };
}
function publishable(text, places) {
  return redact(relativize(text.toWellFormed(), places)).text;
}
function publishableArguments(argv, places) {
  return argv.map((argument, index) => {
    const flag = ` ${argv[index - 1] ?? ""} `;
    const together = /^ -[\w-]+ $/.test(flag) ? publishable(flag + argument, places) : "";
    return together.startsWith(flag) ? together.slice(flag.length) : publishable(argument, places);
  });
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

/***/ 6675:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   completeCommand: () => (/* binding */ completeCommand),
/* harmony export */   revokeCommand: () => (/* binding */ revokeCommand)
/* harmony export */ });
/* harmony import */ var _chunk_IKVJTWHJ_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7556);
/* harmony import */ var _chunk_SUBZC3JX_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2335);
/* harmony import */ var _chunk_3UZBQ62H_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1226);
/* harmony import */ var _chunk_ASBWX3T6_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1667);
/* harmony import */ var _chunk_3REL2L6N_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8073);
/* harmony import */ var _chunk_7MAD3RAB_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(628);
/* harmony import */ var _chunk_47NKGK76_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4714);
/* harmony import */ var _chunk_KYEJ7CJV_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1330);
/* harmony import */ var _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7154);
/* harmony import */ var _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1871);
/* harmony import */ var _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(2627);
/* harmony import */ var _chunk_4BVDRHIJ_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(7142);
/* harmony import */ var _chunk_JQ7TSPA2_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(5281);
/* harmony import */ var _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(1946);
/* harmony import */ var _chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(6131);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(8691);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(4101);
/* harmony import */ var _chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(417);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(6502);






















// src/cli/close.ts
async function completeCommand(options) {
  await close(options, void 0);
}
async function revokeCommand(options) {
  if (options.reason.trim() === "")
    throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_18__/* .TaskfenceError */ .z7("usage", "The reason is empty.", 'Say why, as in --reason "wrong approach".');
  await close(options, options.reason);
}
async function close(options, reason) {
  const project = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_15__/* .openProject */ .U8)(options.root);
  const config = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .loadConfig */ .Z9)(project);
  const current = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .requireTask */ .Hd)(project);
  (0,_chunk_IKVJTWHJ_js__WEBPACK_IMPORTED_MODULE_0__/* .checkOpen */ .hh)(current);
  const { id, title, files, steps } = (0,_chunk_47NKGK76_js__WEBPACK_IMPORTED_MODULE_6__/* .statusOf */ .c2)(project, current, config).task;
  const strays = files.filter(_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .isStray */ .oA).map(({ path }) => path);
  const undone = steps.filter(({ status }) => status === "skipped").map((step) => step.id);
  if (reason === void 0) {
    await (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_17__/* .confirm */ .lJ)(options, [`${title} (task ${id})`, "Completing it lifts the fence."], "Complete this task?", [
      ...strays.length > 0 ? [`Changed outside the plan: ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_18__/* .someOf */ .yU)(strays)}.`] : [],
      ...undone.length > 0 ? [`Steps not done: ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_18__/* .someOf */ .yU)(undone)}.`] : []
    ]);
  } else {
    const effect = "Revoking it lifts the fence and withdraws its approval. Your files stay as they are.";
    await (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_17__/* .confirm */ .lJ)(options, [`${title} (task ${id})`, effect], "Revoke this task?");
  }
  const look = _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .BY_PERSON */ .io;
  const closed = reason === void 0 ? (0,_chunk_IKVJTWHJ_js__WEBPACK_IMPORTED_MODULE_0__/* .complete */ .My)(project, id, config, look) : (0,_chunk_IKVJTWHJ_js__WEBPACK_IMPORTED_MODULE_0__/* .revoke */ .r8)(project, id, config, look, reason);
  const exported = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .exportIfDue */ .eB)(project, closed, config, look);
  const task = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .settle */ .G9)(project, exported?.task ?? closed);
  const hint = reason === void 0 && project.isRepository && !(0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_15__/* .publishes */ .AN)(project) ? ["To put its evidence in the branch, run `taskfence export`."] : [];
  (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_17__/* .answer */ .ZF)(options, (0,_chunk_47NKGK76_js__WEBPACK_IMPORTED_MODULE_6__/* .statusOf */ .c2)(project, task, config), [
    `Task ${id} is ${task.state}.`,
    ...(0,_chunk_SUBZC3JX_js__WEBPACK_IMPORTED_MODULE_1__/* .exportedLines */ .v)(exported),
    ...hint
  ]);
}



/***/ })

};
