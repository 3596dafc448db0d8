export const id = 186;
export const ids = [186];
export const modules = {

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

/***/ 1330:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ driftScore)
/* harmony export */ });
// src/drift/score.ts
var WEIGHTS = { allowed: 0, minor: 0.25, outside: 1, protected: 1, done: 0, partial: 0.5, skipped: 1 };
function driftScore(files, steps) {
  const judged = [...files, ...steps].filter((item) => item !== "unfenced" && item !== "unchecked");
  const departed = judged.reduce((sum, item) => sum + WEIGHTS[item], 0);
  return judged.length === 0 ? 0 : Math.ceil(100 * departed / judged.length);
}




/***/ }),

/***/ 3304:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F2: () => (/* binding */ unsavedForSure),
/* harmony export */   Gx: () => (/* binding */ describeUnpushed),
/* harmony export */   eh: () => (/* binding */ summarize),
/* harmony export */   jx: () => (/* binding */ lsCommand)
/* harmony export */ });
/* harmony import */ var _chunk_47NKGK76_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4714);
/* harmony import */ var _chunk_EOEY74O7_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8232);
/* harmony import */ var _chunk_5TPMC2H4_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5352);
/* harmony import */ var _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7154);
/* harmony import */ var _chunk_NS3IOIHZ_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6698);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8691);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4101);
/* harmony import */ var _chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(417);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6502);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6760);










// src/workspace/unsaved.ts


var FETCH = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--no-auto-gc", "--no-write-fetch-head"];
var OWN_REFS = ["--exclude=refs/stash", "--exclude=refs/remotes/*", "--exclude=refs/prefetch/*", "--all"];
var AUTOSTASHES = ["MERGE_AUTOSTASH", "rebase-merge/autostash", "rebase-apply/autostash"];
function unsavedIn(workspace) {
  return survey(workspace, (root) => commitsBeyond(root, ["--remotes"]));
}
function unsavedForSure(workspace) {
  const { clone } = workspace;
  return survey(workspace, (root) => root === clone ? lackedByOrigin(workspace) : commitsBeyond(root, ["--remotes"]));
}
function survey(workspace, countCommits) {
  const { clone, sandbox } = workspace;
  const checkouts = (0,_chunk_EOEY74O7_js__WEBPACK_IMPORTED_MODULE_1__/* .checkoutsIn */ .V_)(clone);
  const roots = new Set(checkouts.map(({ root }) => root));
  const unsaved = {
    files: excludedWork(clone, _chunk_EOEY74O7_js__WEBPACK_IMPORTED_MODULE_1__/* .BACKENDS */ .A7[sandbox].excludes(workspace)),
    stashes: 0,
    commits: 0,
    ignored: []
  };
  const repositories = /* @__PURE__ */ new Map();
  for (const { root, common } of checkouts) {
    const named = (path) => (0,node_path__WEBPACK_IMPORTED_MODULE_10__.relative)(clone, (0,node_path__WEBPACK_IMPORTED_MODULE_10__.join)(root, path));
    const { entries, ignored } = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .readStatus */ .rk)(root);
    const { hidden, submodules } = readIndex(root);
    const unseen = submodules.filter((path) => !roots.has((0,node_path__WEBPACK_IMPORTED_MODULE_10__.join)(root, path)) && (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_10__.join)(root, path))?.isDirectory()).flatMap((path) => (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_3__/* .filesBelow */ .DR)((0,node_path__WEBPACK_IMPORTED_MODULE_10__.join)(root, path), true).map((below) => (0,node_path__WEBPACK_IMPORTED_MODULE_10__.join)(path, below)));
    const changed = [...entries.map(({ path }) => path), ...hidden, ...unseen];
    const isWorktree = (path) => checkouts.some((other) => other.root === (0,node_path__WEBPACK_IMPORTED_MODULE_10__.join)(root, path) && other.common === common);
    unsaved.files = unsaved.files.concat(changed.filter((path) => !isWorktree(path)).map(named));
    unsaved.ignored = unsaved.ignored.concat(ignored.filter((path) => hasContent((0,node_path__WEBPACK_IMPORTED_MODULE_10__.join)(root, path))).map(named));
    unsaved.stashes += AUTOSTASHES.filter((file) => (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_10__.join)((0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_8__/* .ownGitFolder */ .zn)(root), file))).length;
    if (!repositories.has(common)) repositories.set(common, root);
  }
  for (const folder of [...repositories.keys()].flatMap(_chunk_EOEY74O7_js__WEBPACK_IMPORTED_MODULE_1__/* .submoduleFolders */ .AA)) {
    if (!repositories.has(folder)) repositories.set(folder, folder);
  }
  for (const root of repositories.values()) {
    unsaved.stashes += stashesIn(root);
    unsaved.commits += countCommits(root);
  }
  return { ...unsaved, files: [...new Set(unsaved.files)] };
}
function excludedWork(clone, paths) {
  if (paths.length === 0) return [];
  return (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .gitRecords */ .Xq)(clone, ["ls-files", "-z", "--others", "--exclude-per-directory=.gitignore", "--", ...paths]).filter(
    (path) => hasContent((0,node_path__WEBPACK_IMPORTED_MODULE_10__.join)(clone, path))
  );
}
function hasContent(path) {
  const stats = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .statOf */ ._N)(path);
  if (!stats?.isFile()) return stats !== void 0;
  return stats.size > 3n || !["", "{}\n"].includes((0,node_fs__WEBPACK_IMPORTED_MODULE_9__.readFileSync)(path, "utf8"));
}
function readIndex(root) {
  const entries = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .gitRecords */ .Xq)(root, ["ls-files", "-z", "-v", "--stage"]).map((record) => {
    const [tag = "", mode, id] = record.split(" ", 3);
    return { tag, mode, path: record.slice(record.indexOf("	") + 1), version: (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .versionOf */ .E4)(mode, id) };
  });
  const unwatched = entries.filter(({ tag, path }) => /[a-zS]/.test(tag) && (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_10__.join)(root, path))?.isFile());
  const onDisk = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .versionsOnDisk */ .Wk)(root, unwatched);
  return {
    hidden: unwatched.filter(({ path, version }) => onDisk.get(path) !== version).map(({ path }) => path),
    submodules: entries.filter(({ mode }) => mode === "160000").map(({ path }) => path)
  };
}
function stashesIn(root) {
  if ((0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .resolveCommit */ .WL)(root, "refs/stash") === void 0) return 0;
  return Number((0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .askGit */ .gG)(root, ["rev-list", "--walk-reflogs", "--count", "refs/stash", "--"])) || 1;
}
function commitsBeyond(root, flags, known = [], env = {}) {
  const args = ["rev-list", "--count", "--ignore-missing", "--stdin", ...OWN_REFS, "--not", ...flags, "--"];
  return Number((0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .git */ .$Y)(root, args, { env, input: known.map((id) => `^${id}
`).join("") }).toString());
}
function lackedByOrigin({ clone, origin, base, start }) {
  if (commitsBeyond(clone, [], [start]) === 0) return 0;
  try {
    const { refs } = (0,_chunk_NS3IOIHZ_js__WEBPACK_IMPORTED_MODULE_4__/* .listOrigin */ .JH)(clone, origin);
    const known = [start, ...refs.values()];
    if (commitsBeyond(clone, [], known) === 0) return 0;
    const own = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .git */ .$Y)(clone, ["for-each-ref", "--format=%(refname)", "refs/heads"]).toString().split("\n");
    const wanted = ["HEAD", `refs/heads/${base}`, ...own].filter((ref) => refs.has(ref));
    return (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .inScratch */ .QZ)((folder) => {
      const objects = JSON.stringify((0,_chunk_5TPMC2H4_js__WEBPACK_IMPORTED_MODULE_2__/* .gitPath */ .C)(clone, "objects"));
      const env = { GIT_OBJECT_DIRECTORY: folder, GIT_ALTERNATE_OBJECT_DIRECTORIES: objects };
      if (wanted.length > 0) (0,_chunk_NS3IOIHZ_js__WEBPACK_IMPORTED_MODULE_4__/* .contact */ .jq)(clone, [...FETCH, "--", origin, ...wanted], { env });
      return commitsBeyond(clone, [], known, env);
    });
  } catch (error) {
    throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_8__/* .TaskfenceError */ .z7(
      "origin-unreachable",
      `It is not known whether origin has the clone's commits. ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_8__/* .asTaskfenceError */ .HR)(error).message}`,
      "Try again when origin can be reached, or add --force to remove the task anyway.",
      error
    );
  }
}

// src/workspace/summary.ts
function summarize(place) {
  const { name, repository, clone } = place;
  const summary = { name, repository, path: clone, sessions: (0,_chunk_EOEY74O7_js__WEBPACK_IMPORTED_MODULE_1__/* .runningSessions */ .ty)(place) };
  try {
    const workspace = (0,_chunk_NS3IOIHZ_js__WEBPACK_IMPORTED_MODULE_4__/* .openWorkspace */ .OH)(place);
    const { description, sandbox, base } = workspace;
    Object.assign(summary, { description, sandbox, base, branch: (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_3__/* .shortName */ .EU)((0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_3__/* .currentBranch */ .eR)(clone)) });
    const { commits, files, stashes } = unsavedIn(workspace);
    summary.unpushed = { commits, files: files.length, stashes };
    const project = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .openProject */ .U8)(clone);
    const current = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_3__/* .currentTask */ .$4)(project);
    if (!current) return { ...summary, status: "none" };
    const { status, task } = (0,_chunk_47NKGK76_js__WEBPACK_IMPORTED_MODULE_0__/* .statusOf */ .c2)(project, current, (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_3__/* .loadConfig */ .Z9)(project));
    return { ...summary, status, driftScore: task.driftScore, signed: task.signed };
  } catch (error) {
    const { message, remedy } = (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_8__/* .asTaskfenceError */ .HR)(error);
    return { ...summary, problem: `${message} ${remedy}` };
  }
}

// src/cli/ls.ts
var HEADINGS = ["NAME", "REPOSITORY", "BRANCH", "SANDBOX", "FENCE", "DRIFT", "UNPUSHED"];
function lsCommand(options) {
  const tasks = (0,_chunk_NS3IOIHZ_js__WEBPACK_IMPORTED_MODULE_4__/* .listPlaces */ .bF)().map(summarize);
  const rows = [HEADINGS, ...tasks.map(cellsOf)];
  const widths = HEADINGS.map((_, column) => Math.max(...rows.map((row) => widthOf(row[column] ?? ""))));
  const pad = (cell, column) => cell + " ".repeat((widths[column] ?? 0) - widthOf(cell));
  const lines = rows.map((row) => row.map(pad).join("  ").trimEnd());
  (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_7__/* .answer */ .ZF)(options, tasks, tasks.length > 0 ? lines : ["No tasks. Start one with `taskfence new <description>`."]);
  if (!options.json) (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_7__/* .warn */ .R8)(tasks.map(({ name, problem }) => problem && `${name}: ${problem}`));
}
function describeUnpushed({ commits, files, stashes }) {
  return [
    ...commits > 0 ? [(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_8__/* .count */ .U9)(commits, "commit")] : [],
    ...files > 0 ? [(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_8__/* .count */ .U9)(files, "uncommitted file")] : [],
    ...stashes > 0 ? [`${stashes} ${stashes === 1 ? "stash" : "stashes"}`] : []
  ];
}
function cellsOf(task) {
  const fence = task.status === "none" ? "no plan" : task.status?.replace("_", " ") ?? "unknown";
  return [
    task.name,
    task.repository,
    task.branch ?? "-",
    `${task.sandbox ?? "-"}${task.sessions > 0 ? ", running" : ""}`,
    `${fence}${task.signed === false ? ", unsigned" : ""}`,
    String(task.driftScore ?? "-"),
    task.unpushed ? describeUnpushed(task.unpushed).join(", ") || "nothing" : "unknown"
  ];
}
function widthOf(text) {
  const wide = /[\p{Script=Han}\p{Script=Hangul}\p{Script_Extensions=Hiragana}\p{Script_Extensions=Katakana}]/gu;
  return [...text.replace(new RegExp("\\p{Mn}", "gu"), "").replace(wide, "  ")].length;
}




/***/ }),

/***/ 5186:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   describeUnpushed: () => (/* reexport safe */ _chunk_ZP72RQFQ_js__WEBPACK_IMPORTED_MODULE_0__.Gx),
/* harmony export */   lsCommand: () => (/* reexport safe */ _chunk_ZP72RQFQ_js__WEBPACK_IMPORTED_MODULE_0__.jx)
/* harmony export */ });
/* harmony import */ var _chunk_ZP72RQFQ_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3304);
/* harmony import */ var _chunk_47NKGK76_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4714);
/* harmony import */ var _chunk_EOEY74O7_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8232);
/* harmony import */ var _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4081);
/* harmony import */ var _chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2645);
/* harmony import */ var _chunk_5TPMC2H4_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5352);
/* harmony import */ var _chunk_KYEJ7CJV_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1330);
/* harmony import */ var _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(7154);
/* harmony import */ var _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1871);
/* harmony import */ var _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(2627);
/* harmony import */ var _chunk_4BVDRHIJ_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(7142);
/* harmony import */ var _chunk_JQ7TSPA2_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(5281);
/* harmony import */ var _chunk_NS3IOIHZ_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(6698);
/* harmony import */ var _chunk_AK2KXKYW_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(8273);
/* harmony import */ var _chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(5630);
/* harmony import */ var _chunk_X7V2EO5C_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(8258);
/* harmony import */ var _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(1946);
/* harmony import */ var _chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(6131);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(8691);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(4101);
/* harmony import */ var _chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(417);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(6502);


























/***/ })

};
