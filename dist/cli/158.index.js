export const id = 158;
export const ids = [158];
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

/***/ 1158:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   exportCommand: () => (/* reexport safe */ _chunk_SUBZC3JX_js__WEBPACK_IMPORTED_MODULE_0__.c),
/* harmony export */   exportedLines: () => (/* reexport safe */ _chunk_SUBZC3JX_js__WEBPACK_IMPORTED_MODULE_0__.v)
/* harmony export */ });
/* harmony import */ var _chunk_SUBZC3JX_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2335);
/* harmony import */ var _chunk_3UZBQ62H_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1226);
/* harmony import */ var _chunk_ASBWX3T6_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1667);
/* harmony import */ var _chunk_3REL2L6N_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8073);
/* harmony import */ var _chunk_7MAD3RAB_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(628);
/* harmony import */ var _chunk_KYEJ7CJV_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1330);
/* harmony import */ var _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7154);
/* harmony import */ var _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1871);
/* harmony import */ var _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2627);
/* harmony import */ var _chunk_4BVDRHIJ_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7142);
/* harmony import */ var _chunk_JQ7TSPA2_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5281);
/* harmony import */ var _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(1946);
/* harmony import */ var _chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(6131);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(8691);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(4101);
/* harmony import */ var _chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(417);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(6502);





















/***/ })

};
