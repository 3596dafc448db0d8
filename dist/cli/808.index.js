export const id = 808;
export const ids = [808];
export const modules = {

/***/ 2315:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Je: () => (/* binding */ installCommand),
/* harmony export */   Ow: () => (/* binding */ changeLines),
/* harmony export */   Wd: () => (/* binding */ uninstallCommand),
/* harmony export */   fs: () => (/* binding */ changesOf)
/* harmony export */ });
/* harmony import */ var _chunk_6FTWSRH6_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1497);
/* harmony import */ var _chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3877);
/* harmony import */ var _chunk_HB63MPKJ_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8594);
/* harmony import */ var _chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2645);
/* harmony import */ var _chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5630);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8691);
/* harmony import */ var _chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(417);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3024);








// src/cli/install.ts

function installCommand(names, options) {
  const { installers, git } = choose(names);
  const project = options.scope === "project" ? (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .openRepository */ .h_)(options.root) : void 0;
  const around = git ? (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .openRepository */ .h_)(options.root) : (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .findProject */ .t1)(options.root);
  const planned = (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_4__/* .joinSteps */ .c9)([
    ...installers.map((installer) => installer.install(project)),
    // A teammate's fresh clone has the repository's settings, but no git hook yet.
    around && (git || (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .publishes */ .AN)(around)) ? (0,_chunk_HB63MPKJ_js__WEBPACK_IMPORTED_MODULE_2__/* .gitHookSteps */ .TW)(around, { mayEditCommitted: git }) : _chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_4__/* .NO_STEPS */ .OH,
    { steps: [], warnings: project ? (0,_chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_3__/* .pathWarnings */ .n2)(project) : [] }
  ]);
  carryOut(options, planned, "The hooks are already installed.");
}
function uninstallCommand(names, options) {
  const { installers, git } = choose(names.length > 0 ? names : ["all"]);
  const project = options.scope === "project" ? (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .openRepository */ .h_)(options.root) : void 0;
  const planned = (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_4__/* .joinSteps */ .c9)([
    ...installers.map((installer) => installer.uninstall(project)),
    git ? (0,_chunk_HB63MPKJ_js__WEBPACK_IMPORTED_MODULE_2__/* .gitHookRemoval */ .Su)((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .openRepository */ .h_)(options.root)) : _chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_4__/* .NO_STEPS */ .OH
  ]);
  const cache = (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .cacheFolder */ .nF)();
  if (cache !== void 0 && planned.steps.length > 0) (0,node_fs__WEBPACK_IMPORTED_MODULE_7__.rmSync)(cache, { recursive: true, force: true });
  carryOut(options, planned, `There are no hooks to take out${git ? "" : ` at ${options.scope} scope`}.`);
}
function choose(names) {
  const hosts = names.filter((name) => name !== "git");
  const git = names.includes("git");
  return { installers: git && hosts.length === 0 ? [] : (0,_chunk_6FTWSRH6_js__WEBPACK_IMPORTED_MODULE_0__/* .installersFor */ .$E)(hosts), git };
}
function carryOut(options, { steps, warnings }, whenIdle) {
  for (const step of steps) step.apply();
  const changes = changesOf(steps, (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .findProject */ .t1)(options.root)?.root);
  (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_6__/* .answer */ .ZF)(options, { changes, warnings }, steps.length > 0 ? ["Done:", ...changeLines(changes)] : [whenIdle]);
  if (!options.json) (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_6__/* .warn */ .R8)(warnings);
}
function changesOf(steps, root) {
  return steps.map(({ file, does }) => ({ file: root && (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .inside */ .nx)(root, file) || file, does }));
}
function changeLines(changes) {
  const width = Math.max(...changes.map(({ file }) => file.length));
  return changes.map(({ file, does }) => `  ${file.padEnd(width)}  ${does}`);
}




/***/ }),

/***/ 5808:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   changeLines: () => (/* reexport safe */ _chunk_KLTALZII_js__WEBPACK_IMPORTED_MODULE_0__.Ow),
/* harmony export */   changesOf: () => (/* reexport safe */ _chunk_KLTALZII_js__WEBPACK_IMPORTED_MODULE_0__.fs),
/* harmony export */   installCommand: () => (/* reexport safe */ _chunk_KLTALZII_js__WEBPACK_IMPORTED_MODULE_0__.Je),
/* harmony export */   uninstallCommand: () => (/* reexport safe */ _chunk_KLTALZII_js__WEBPACK_IMPORTED_MODULE_0__.Wd)
/* harmony export */ });
/* harmony import */ var _chunk_KLTALZII_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2315);
/* harmony import */ var _chunk_6FTWSRH6_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1497);
/* harmony import */ var _chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3877);
/* harmony import */ var _chunk_K5HEHIFY_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9966);
/* harmony import */ var _chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8785);
/* harmony import */ var _chunk_HL5JOZXI_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2130);
/* harmony import */ var _chunk_IKVJTWHJ_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7556);
/* harmony import */ var _chunk_PY3IKANP_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2690);
/* harmony import */ var _chunk_HB63MPKJ_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8594);
/* harmony import */ var _chunk_CACKUFD2_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(2188);
/* harmony import */ var _chunk_7MAD3RAB_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(628);
/* harmony import */ var _chunk_47NKGK76_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(4714);
/* harmony import */ var _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(4081);
/* harmony import */ var _chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(2645);
/* harmony import */ var _chunk_5TPMC2H4_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(5352);
/* harmony import */ var _chunk_KYEJ7CJV_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(1330);
/* harmony import */ var _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(7154);
/* harmony import */ var _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(1871);
/* harmony import */ var _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(2627);
/* harmony import */ var _chunk_4BVDRHIJ_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(7142);
/* harmony import */ var _chunk_JQ7TSPA2_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(5281);
/* harmony import */ var _chunk_AK2KXKYW_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(8273);
/* harmony import */ var _chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(5630);
/* harmony import */ var _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_23__ = __webpack_require__(1946);
/* harmony import */ var _chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_24__ = __webpack_require__(6131);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_25__ = __webpack_require__(8691);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_26__ = __webpack_require__(4101);
/* harmony import */ var _chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_27__ = __webpack_require__(417);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_28__ = __webpack_require__(6502);


































/***/ })

};
