export const id = 622;
export const ids = [622];
export const modules = {

/***/ 7622:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   pruneCommand: () => (/* binding */ pruneCommand)
/* harmony export */ });
/* harmony import */ var _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7154);
/* harmony import */ var _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1871);
/* harmony import */ var _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2627);
/* harmony import */ var _chunk_4BVDRHIJ_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7142);
/* harmony import */ var _chunk_JQ7TSPA2_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5281);
/* harmony import */ var _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1946);
/* harmony import */ var _chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6131);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8691);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4101);
/* harmony import */ var _chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(417);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6502);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(6760);













// src/fence/merged.ts


var TREE = "040000";
var isOwnFolder = (folder) => (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_7__/* .realPath */ .Ye)(folder) === folder && (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_7__/* .statOf */ ._N)(folder)?.isDirectory() === true;
function mergedEvidence(project, base) {
  const { root } = project;
  const { head, entries } = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_7__/* .readStatus */ .rk)(root);
  if (head === null) return { spent: [], kept: [] };
  const onBase = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_8__/* .listFolder */ .bt)(root, base, _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_8__/* .TASKS_FOLDER */ .uf);
  const edited = new Set(entries.map(({ path }) => path.split("/", 3).join("/")));
  const folders = [...(0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_8__/* .listFolder */ .bt)(root, head, _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_8__/* .TASKS_FOLDER */ .uf)].filter(([path, version]) => version.startsWith(TREE) && isOwnFolder((0,node_path__WEBPACK_IMPORTED_MODULE_12__.join)(root, path))).map(([path, version]) => ({
    name: path.slice(_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_8__/* .TASKS_FOLDER */ .uf.length + 1),
    isMerged: onBase.get(path) === version && !edited.has(path)
  })).filter(({ name }) => _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_8__/* .FOLDER_NAME */ .fp.test(name));
  const unmerged = folders.filter(({ isMerged }) => !isMerged).map(({ name }) => name);
  const goingOn = new Set([...unmerged, ...unfinished(project)].map(_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .approvedId */ .$O));
  const merged = folders.filter(({ isMerged }) => isMerged).map(({ name }) => name);
  return {
    spent: merged.filter((name) => !goingOn.has((0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .approvedId */ .$O)(name))),
    kept: merged.filter((name) => goingOn.has((0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .approvedId */ .$O)(name)))
  };
}
function unfinished(project) {
  const current = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .currentTask */ .$4)(project);
  if (current) (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .settle */ .G9)(project, current);
  const tasks = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .taskIds */ .Ae)(project).map((id) => (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .readTask */ .gv)(project, id)).sort((a, b) => a.logs.receipts.count - b.logs.receipts.count);
  return [...new Map(tasks.map((task) => [(0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .approvedId */ .$O)(task.id), task])).values()].filter(
    (task) => (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_2__/* .isOpen */ .nT)(task) && (task.id === current?.id || (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_0__/* .progress */ .qB)(task).some(({ status }) => status === "skipped"))
  ).map(({ id }) => id);
}
function removeEvidence({ root }, names) {
  for (const folder of names.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_12__.join)(root, _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_8__/* .TASKS_FOLDER */ .uf, name)).filter(isOwnFolder)) {
    for (const log of _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_8__/* .LOGS */ .Yy) (0,node_fs__WEBPACK_IMPORTED_MODULE_11__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_12__.join)(folder, `${log}.jsonl`), { force: true });
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_11__.readdirSync)(folder).length === 0) (0,node_fs__WEBPACK_IMPORTED_MODULE_11__.rmdirSync)(folder);
  }
}

// src/cli/prune.ts
var DAY_MS = 24 * 36e5;
async function pruneCommand(options) {
  const { dryRun = false, olderThan } = options;
  const project = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_7__/* .openRepository */ .h_)(options.root);
  const base = options.base ?? (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_8__/* .existingRefs */ .CX)(project.root, [..._chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_8__/* .DEFAULT_BRANCHES */ .J1, "refs/heads/main", "refs/heads/master"])[0];
  const commit = base === void 0 ? void 0 : (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_8__/* .resolveCommit */ .WL)(project.root, base);
  if (base === void 0 || commit === void 0) {
    throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_10__/* .TaskfenceError */ .z7(
      "no-base",
      base === void 0 ? "No branch here looks like the base." : `"${base}" is not a commit in this repository.`,
      "Name the branch that pull requests merge into, as in `taskfence prune --base origin/main`."
    );
  }
  const { spent, kept } = mergedEvidence(project, commit);
  const isOld = (name) => olderThan === void 0 || Date.now() - Date.parse(name.slice(0, 10)) > olderThan * DAY_MS;
  const removed = spent.filter(isOld);
  const data = { dryRun, removed, kept: [...kept, ...spent.filter((name) => !isOld(name))] };
  const where = base.replace(/^refs\/(heads|remotes)\//, "");
  const preview = [
    removed.length === 0 ? `There is no evidence to remove among the tasks merged into ${where}.` : `${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_10__/* .count */ .U9)(removed.length, "task")} merged into ${where} can leave ${_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_8__/* .TASKS_FOLDER */ .uf}: ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_10__/* .someOf */ .yU)(removed, 10)}.`,
    ...kept.length > 0 ? [`Kept, since the task is not over: ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_10__/* .someOf */ .yU)(kept, 10)}.`] : []
  ];
  if (dryRun || removed.length === 0) return (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_9__/* .answer */ .ZF)(options, data, preview);
  await (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_9__/* .confirm */ .lJ)(options, [...preview, "Git's history keeps their evidence."], "Remove them?");
  removeEvidence(project, removed);
  (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_9__/* .answer */ .ZF)(options, data, [`Removed ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_10__/* .count */ .U9)(removed.length, "task folder")}. Commit the removal; it needs no plan.`]);
}



/***/ })

};
