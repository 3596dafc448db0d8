export const id = 691;
export const ids = [691];
export const modules = {

/***/ 8691:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $_: () => (/* binding */ matchingIgnoreRules),
/* harmony export */   AN: () => (/* binding */ publishes),
/* harmony export */   Is: () => (/* binding */ isSettled),
/* harmony export */   NX: () => (/* binding */ SETTLED_MS),
/* harmony export */   Os: () => (/* binding */ freshName),
/* harmony export */   Rj: () => (/* binding */ fingerprint),
/* harmony export */   SN: () => (/* binding */ OBJECT_ID),
/* harmony export */   SU: () => (/* binding */ uncommitted),
/* harmony export */   U8: () => (/* binding */ openProject),
/* harmony export */   UC: () => (/* binding */ isWellFormed),
/* harmony export */   VE: () => (/* binding */ prepareState),
/* harmony export */   Vx: () => (/* binding */ leaveSignpost),
/* harmony export */   W9: () => (/* binding */ takeSnapshot),
/* harmony export */   We: () => (/* binding */ checkState),
/* harmony export */   Wk: () => (/* binding */ versionsOnDisk),
/* harmony export */   XG: () => (/* binding */ staysInProject),
/* harmony export */   Ye: () => (/* binding */ realPath),
/* harmony export */   Zs: () => (/* binding */ stampOf),
/* harmony export */   _N: () => (/* binding */ statOf),
/* harmony export */   cR: () => (/* binding */ assumeProject),
/* harmony export */   h_: () => (/* binding */ openRepository),
/* harmony export */   iv: () => (/* binding */ changesBetween),
/* harmony export */   nx: () => (/* binding */ inside),
/* harmony export */   rO: () => (/* binding */ ignoredAmong),
/* harmony export */   rk: () => (/* binding */ readStatus),
/* harmony export */   s3: () => (/* binding */ entryPath),
/* harmony export */   s6: () => (/* binding */ trialCommit),
/* harmony export */   t1: () => (/* binding */ findProject),
/* harmony export */   x6: () => (/* binding */ projectFiles),
/* harmony export */   xX: () => (/* binding */ storeOf),
/* harmony export */   xv: () => (/* binding */ VERSION),
/* harmony export */   yp: () => (/* binding */ stateFolder)
/* harmony export */ });
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4101);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6502);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6760);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8161);



// src/git/status.ts
var FIELDS = { "1": 8, u: 10, "?": 1 };
function readStatus(root) {
  const flags = [
    "--branch",
    "--no-ahead-behind",
    "--no-renames",
    "--untracked-files=all",
    "--ignored=matching",
    "--ignore-submodules=dirty"
  ];
  const entries = /* @__PURE__ */ new Map();
  const ignored = [];
  let head = null;
  for (const record of (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .gitRecords */ .Xq)(root, ["status", "--porcelain=v2", "-z", ...flags])) {
    head = /^# branch\.oid (\w+)$/.exec(record)?.[1] ?? head;
    if (record.startsWith("! ")) ignored.push(record.slice(2));
    const fields = record.split(" ");
    const length = FIELDS[fields[0] ?? ""];
    if (length === void 0) continue;
    const path = fields.slice(length).join(" ").replace(/\/$/, "");
    if (fields[0] === "1") {
      const [, flag, , headMode, indexMode, , headId, indexId] = fields;
      const worktree = flag?.endsWith("D") ? "absent" : flag?.endsWith(".") ? "index" : "unread";
      entries.set(path, { path, head: (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .versionOf */ .E4)(headMode, headId), index: (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .versionOf */ .E4)(indexMode, indexId), worktree });
    } else {
      const ours = fields[0] === "u" ? (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .versionOf */ .E4)(fields[4], fields[8]) : null;
      entries.set(path, { path, head: entries.get(path)?.head ?? ours, index: ours, worktree: "unread" });
    }
  }
  return { head, entries: [...entries.values()], ignored };
}
function projectFiles(root, below = []) {
  return [
    ...new Set((0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .gitRecords */ .Xq)(root, ["ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", ...below]))
  ];
}
var ignoredAmong = (root, paths) => checkIgnore(root, paths, []);
var matchingIgnoreRules = (root, paths) => checkIgnore(root, paths, ["--no-index"]);
function checkIgnore(root, paths, flags) {
  if (paths.length === 0) return /* @__PURE__ */ new Set();
  const options = { input: paths.map((path) => `./${path}\0`).join(""), env: { GIT_LITERAL_PATHSPECS: "0" } };
  const listed = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .tryGit */ .Ii)(root, ["check-ignore", "-z", "--stdin", ...flags], options).stdout.toString().split("\0");
  return new Set(listed.slice(0, -1).map((path) => path.slice(2)));
}

// src/fence/snapshot.ts



// src/git/staging.ts


var SETTINGS = ["-c", "core.splitIndex=false", "-c", "core.safecrlf=false", "-c", "core.sparseCheckout=false"];
function inIndex(work) {
  return (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .inScratch */ .QZ)((folder) => work({ GIT_INDEX_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, "index") }));
}
function put(root, env, files) {
  const input = files.map(({ path, version }) => version === null ? "" : `${version}	${path}\0`).join("");
  if (input !== "") (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(root, [...SETTINGS, "update-index", "-z", "--index-info"], { env, input });
}
function versionsOnDisk(root, files) {
  if (files.length === 0) return /* @__PURE__ */ new Map();
  return plainVersions(root, files) ?? inIndex((env) => {
    put(root, env, files);
    const input = files.map(({ path }) => `${path}\0`).join("");
    (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(
      root,
      [
        ...SETTINGS,
        "-c",
        "pack.compression=0",
        "update-index",
        "--add",
        "--remove",
        "--replace",
        "--info-only",
        "-z",
        "--stdin"
      ],
      {
        env,
        input
      }
    );
    return new Map(
      (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .gitRecords */ .Xq)(root, ["ls-files", "--stage", "-z"], { env }).map((record) => {
        const [mode, id] = record.split(" ", 2);
        return [record.slice(record.indexOf("	") + 1), (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .versionOf */ .E4)(mode, id)];
      })
    );
  });
}
var MAX_PLAIN_FILES = 50;
var MAX_PLAIN_BYTES = 1024 * 1024;
function plainVersions(root, files) {
  const modeOf = (version) => version === null ? "100644" : (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .modeOfVersion */ .zv)(version);
  const isPlain = ({ path, version }) => {
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(root, path), { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size > MAX_PLAIN_BYTES) return false;
    return modeOf(version) === (stats.mode & 64 ? "100755" : "100644") && !(0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(root, path)).includes("\r");
  };
  if (files.length > MAX_PLAIN_FILES || !files.every(isPlain)) return void 0;
  const { status, stdout } = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .tryGit */ .Ii)(root, [...SETTINGS, "hash-object", "--", ...files.map(({ path }) => path)]);
  const ids = stdout.toString().split("\n");
  if (status !== 0) return void 0;
  return new Map(files.map(({ path, version }, index) => [path, (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .versionOf */ .E4)(modeOf(version), ids[index])]));
}
var NOBODY = { NAME: "Taskfence", EMAIL: "taskfence@example.invalid" };
var IDENTITY = Object.fromEntries(
  ["AUTHOR", "COMMITTER"].flatMap(
    (role) => Object.entries(NOBODY).map(([key, value]) => [`GIT_${role}_${key}`, value])
  )
);
function trialCommit(root, parent, files, stored) {
  return inIndex((env) => {
    (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(root, [...SETTINGS, "read-tree", parent], { env });
    const gone = files.flatMap(({ path, version }) => version === null ? `${path}\0` : []).join("");
    (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(root, [...SETTINGS, "update-index", "--force-remove", "-z", "--stdin"], { env, input: gone });
    put(root, env, files);
    const input = stored.map((path) => `${path}\0`).join("");
    (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(root, [...SETTINGS, "update-index", "--add", "--remove", "-z", "--stdin"], { env, input });
    const tree = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(root, ["write-tree", "--missing-ok"], { env }).toString().trim();
    const args = ["commit-tree", "--no-gpg-sign", "-p", parent, "-m", "Trial", tree];
    return (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(root, args, { env: IDENTITY }).toString().trim();
  });
}

// src/fence/snapshot.ts
var SETTLED_MS = 2e3;
var FINELY_SETTLED_MS = 50;
var stampOf = ({ ino, size, mode, ctimeNs }) => `${ino} ${size} ${mode} ${ctimeNs}`;
function isSettled({ ctimeMs, ctimeNs }, time) {
  return time - Number(ctimeMs) > (ctimeNs % 1000000000n === 0n ? SETTLED_MS : FINELY_SETTLED_MS);
}
function takeSnapshot(root, previous, { head, entries } = readStatus(root)) {
  const known = new Map(previous?.dirty.map((file) => [file.path, file]));
  const dirty = [];
  const unread = [];
  for (const entry of entries.filter((each) => !(0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .isEvidencePath */ .lT)(each.path) && !isAgentWorktree(root, each))) {
    const file = {
      path: entry.path,
      head: entry.head,
      now: entry.worktree === "index" ? entry.index : null
    };
    dirty.push(file);
    const stats = entry.worktree === "unread" ? statOf((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(root, entry.path)) : void 0;
    if (!stats) continue;
    file.seen = stampOf(stats);
    const stamp = `${file.seen} ${entry.index}`;
    const before = known.get(entry.path);
    if (stats.isDirectory()) file.now = nestedHead((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(root, entry.path));
    else if (before?.stamp === stamp) Object.assign(file, { now: before.now, stamp });
    else if (!isReadable((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(root, entry.path), stats)) file.now = before ? before.now : entry.index;
    else {
      if (isSettled(stats, Date.now())) file.stamp = stamp;
      unread.push([file, entry]);
    }
  }
  const read = versionsOnDisk(
    root,
    unread.map(([, { path, index }]) => ({ path, version: index }))
  );
  for (const [file] of unread) file.now = read.get(file.path) ?? null;
  return { head, dirty };
}
function changesBetween(root, earlier, later) {
  const changes = /* @__PURE__ */ new Map();
  if (earlier.head !== later.head) {
    const committed = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .diffTrees */ .j_)(root, earlier.head ?? (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .emptyTree */ ["in"])(root), later.head ?? (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .emptyTree */ ["in"])(root));
    for (const change of committed) changes.set(change.path, change);
  }
  for (const { path, head, now } of later.dirty) {
    const committed = changes.get(path);
    changes.set(path, { path, before: committed ? committed.before : head, after: now });
  }
  for (const { path, head, now } of earlier.dirty) {
    const since = changes.get(path);
    changes.set(path, { path, before: now, after: since ? since.after : head });
  }
  return [...changes.values()].filter(({ path, before, after }) => before !== after && !(0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .isEvidencePath */ .lT)(path));
}
function uncommitted({ dirty }) {
  return dirty.filter(({ head, now }) => head !== now).map(({ path }) => path);
}
function statOf(path) {
  try {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.lstatSync)(path, { bigint: true });
  } catch {
    return void 0;
  }
}
function isAgentWorktree(root, { path, index }) {
  return index === null && path.startsWith(`${_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .AGENT_WORKTREES */ .Z1}/`) && statOf((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(root, path, ".git")) !== void 0;
}
function nestedHead(folder) {
  const commit = statOf((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, ".git")) && (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .resolveCommit */ .WL)(folder, "HEAD");
  return commit ? `160000 ${commit}` : null;
}
function isReadable(path, stats) {
  try {
    if (stats.isFile()) (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_2__.constants.R_OK);
    return stats.isFile() || stats.isSymbolicLink();
  } catch {
    return false;
  }
}

// src/fence/paths.ts


var MAX_LINKS = 40;
function realPath(path, links = 0) {
  try {
    return node_fs__WEBPACK_IMPORTED_MODULE_2__.realpathSync.native(path);
  } catch {
    if (path === (0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path)) return path;
    const folder = realPath((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path), links);
    const entry = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, (0,node_path__WEBPACK_IMPORTED_MODULE_3__.basename)(path));
    if (links >= MAX_LINKS || !statOf(entry)?.isSymbolicLink()) return entry;
    const target = (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readlinkSync)(entry);
    return realPath((0,node_path__WEBPACK_IMPORTED_MODULE_3__.isAbsolute)(target) ? target : `${folder}/${target}`, links + 1);
  }
}
function entryPath(path) {
  return (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(realPath((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path)), (0,node_path__WEBPACK_IMPORTED_MODULE_3__.basename)(path));
}
function inside(folder, path) {
  if (path === folder) return "";
  const prefix = folder.endsWith("/") ? folder : `${folder}/`;
  return path.startsWith(prefix) ? path.slice(prefix.length) : void 0;
}

// src/fence/project.ts




// src/fingerprint.ts
var hex = (word) => (word >>> 0).toString(16).padStart(8, "0");
function stir(word) {
  const half = Math.imul(word ^ word >>> 16, 2246822507);
  const whole = Math.imul(half ^ half >>> 13, 3266489909);
  return whole ^ whole >>> 16;
}
function fingerprint(text) {
  let a = 608135816;
  let b = 320440878;
  let c = text.length;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    a = Math.imul(a ^ unit, 2654435761) ^ c >>> 15;
    b = Math.imul(b ^ unit, 2246822519) ^ a >>> 13;
    c = Math.imul(c ^ unit, 3266489917) ^ b >>> 17;
  }
  return hex(stir(a + b)) + hex(stir(b + c)) + hex(stir(c));
}
var freshName = () => hex(Math.random() * 2 ** 32) + hex(Math.random() * 2 ** 32);

// src/fence/enclosed-state.ts


function checkPlainFiles(folder) {
  const refuse = (path) => {
    throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskfenceError */ .z7(
      "unsafe-state",
      `${path} is not a plain file or folder, so Taskfence did not write it.`,
      `Find out what the agent did. To carry on, run \`rm ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r7)(path)}\`.`
    );
  };
  if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_2__.lstatSync)(folder).isDirectory()) refuse(folder);
  const folders = [folder];
  for (const each of folders) {
    for (const entry of (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readdirSync)(each, { withFileTypes: true })) {
      if (entry.isDirectory()) folders.push((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(each, entry.name));
      else if (!entry.isFile()) refuse((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(each, entry.name));
    }
  }
}
var OBJECT_ID = /^[0-9a-f]+$/;
var VERSION = /^\d{6} [0-9a-f]+$/;
var staysInProject = (path) => !/^\/|(^|\/)\.\.(\/|$)/.test(path) && !path.includes("\0");
function isWellFormed(task) {
  try {
    const { snapshot, files, hidden } = task;
    const objects = [task.startCommit, task.exportedHead, snapshot.head, task.fork, task.baseTree, task.merging];
    const paths = [...snapshot.dirty, ...files, ...hidden].map(({ path }) => path);
    const selectors = task.revisions.flatMap(
      ({ terms: { contract } }) => [contract.write, contract.create, contract.delete, contract.protected].flat()
    );
    const versions = [
      ...snapshot.dirty.flatMap(({ head, now }) => [head, now]),
      ...files.flatMap(({ start, sealed, now }) => [start, sealed, now])
    ];
    return objects.every((id) => OBJECT_ID.test(id ?? "0")) && versions.every((version) => version === null || VERSION.test(version)) && (task.branch === null || task.branch.startsWith("refs/")) && [
      ...paths,
      ...selectors,
      ...task.created,
      ...task.calls.flatMap((call) => call.paths ?? []),
      ...task.renames.flat(),
      ...task.watching
    ].every(staysInProject);
  } catch {
    return false;
  }
}

// src/fence/moved.ts


function signpost(root, store) {
  const { ino, birthtimeNs } = (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.statSync)(root, { bigint: true });
  return birthtimeNs === 0n ? void 0 : (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(store), "../folders", `${ino}-${birthtimeNs}`);
}
function leaveSignpost(root, store) {
  const file = signpost(root, store);
  if (file === void 0) return;
  (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(file), { recursive: true, mode: 448 });
  (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.writeFileSync)(file, `${(0,node_path__WEBPACK_IMPORTED_MODULE_3__.basename)(store)}\0${root}`, { mode: 384 });
}
function followMove(root, store) {
  const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.existsSync)(store) ? void 0 : signpost(root, store);
  if (file === void 0 || !(0,node_fs__WEBPACK_IMPORTED_MODULE_2__.existsSync)(file)) return;
  const [name, formerRoot] = (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readFileSync)(file, "utf8").split("\0");
  if (!name || !formerRoot || (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.existsSync)(formerRoot) && signpost(formerRoot, store) === file) return;
  try {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.renameSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(store), (0,node_path__WEBPACK_IMPORTED_MODULE_3__.basename)(name)), store);
  } catch (error) {
    if ((0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .systemCode */ .xU)(error) !== "ENOENT") throw error;
  }
  leaveSignpost(root, store);
}

// src/fence/project.ts
function findProject(start) {
  if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_2__.existsSync)(start)) return void 0;
  const folders = [node_fs__WEBPACK_IMPORTED_MODULE_2__.realpathSync.native(start)];
  for (const folder of folders) if (folder !== (0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(folder)) folders.push((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(folder));
  const root = folders.find(isRepositoryAt) ?? folders.find((folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(storeOf(folder), "latest")));
  return root === void 0 ? void 0 : projectAt(root, start);
}
function isRepositoryAt(folder) {
  const git2 = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, ".git");
  return (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(git2, "HEAD")) || (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.existsSync)(git2) && (!(0,node_fs__WEBPACK_IMPORTED_MODULE_2__.statSync)(git2).isDirectory() || (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readdirSync)(git2).length > 0);
}
function assumeProject(start) {
  const found = findProject(start);
  if (found || !(0,node_fs__WEBPACK_IMPORTED_MODULE_2__.statSync)(start, { throwIfNoEntry: false })?.isDirectory()) return found;
  const root = node_fs__WEBPACK_IMPORTED_MODULE_2__.realpathSync.native(start);
  return inside(root, realPath((0,node_os__WEBPACK_IMPORTED_MODULE_4__.homedir)())) === void 0 ? projectAt(root, start) : void 0;
}
function openProject(start) {
  const project = assumeProject(start);
  if (project) return project;
  const problem = (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.existsSync)(start) ? "is not a project" : "does not exist";
  throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskfenceError */ .z7(
    "no-project",
    `${(0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(start)} ${problem}.`,
    "Run this in the project, or name it with --root."
  );
}
function openRepository(start) {
  const project = openProject(start);
  if (project.isRepository) return project;
  throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskfenceError */ .z7(
    "no-project",
    `${(0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(start)} is not in a git repository.`,
    "Run this in the project, or name it with --root. A new project needs `git init` first."
  );
}
function storeOf(root) {
  return (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(enclosedState(root) ?? stateFolder(), "projects", fingerprint(root));
}
function enclosedState(root) {
  const state = (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .enclosureOf */ .eH)(root)?.state;
  return state !== void 0 && (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.existsSync)(state) ? state : void 0;
}
function projectAt(root, start) {
  const [given, below] = [(0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(start), node_fs__WEBPACK_IMPORTED_MODULE_2__.realpathSync.native(start).slice(root.length)];
  const named = given.endsWith(below) ? given.slice(0, given.length - below.length) : root;
  const roots = [.../* @__PURE__ */ new Set([root, named])].sort((a, b) => b.length - a.length);
  const store = storeOf(root);
  const state = enclosedState(root);
  if (state === void 0) followMove(root, store);
  else checkPlainFiles(state);
  const isRepository = isRepositoryAt(root);
  if (!isRepository) (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .usePrivateRepository */ .dH)(root, (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(store, "git"));
  return {
    root,
    configRoot: root,
    isRepository,
    isEnclosed: state !== void 0,
    store,
    places: { roots, home: (0,node_os__WEBPACK_IMPORTED_MODULE_4__.homedir)() }
  };
}
function publishes({ root, isRepository }) {
  return isRepository && (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(root, _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .TASKFENCE_FOLDER */ .Uo));
}
function stateFolder() {
  const { TASKFENCE_STATE_DIR: own, XDG_STATE_HOME: shared } = process.env;
  return (0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(own || (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(shared || (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_4__.homedir)(), ".local/state"), "taskfence"));
}
function prepareState(project) {
  const folder = stateFolder();
  if (project && project.root !== realPath((0,node_os__WEBPACK_IMPORTED_MODULE_4__.homedir)()) && inside(project.root, realPath(folder)) !== void 0) {
    throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskfenceError */ .z7(
      "unsafe-state",
      `The state folder ${folder} is inside the project, where its keys could be committed.`,
      "Set TASKFENCE_STATE_DIR to a folder outside it."
    );
  }
  (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.mkdirSync)(folder, { recursive: true, mode: 448 });
  const { uid, mode } = (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.statSync)(folder);
  if (uid === process.getuid?.() && (mode & 18) === 0 && (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readdirSync)(folder).length === 0) (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.chmodSync)(folder, 448);
  checkState();
  return folder;
}
function checkState() {
  if ((0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .isInsideSandbox */ .Ok)()) return;
  const folder = stateFolder();
  const { uid, mode } = (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.statSync)(folder);
  const isMine = uid === process.getuid?.();
  if (isMine && (mode & 63) === 0) return;
  throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskfenceError */ .z7(
    "unsafe-state",
    `The state folder ${folder} holds keys, but ${isMine ? "other users can open it" : "belongs to another user"}.`,
    isMine ? `Run \`chmod 700 ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r7)(folder)}\`.` : "Set TASKFENCE_STATE_DIR to a folder of your own."
  );
}




/***/ }),

/***/ 4101:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ canonical),
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   $k: () => (/* binding */ TASK_STATES),
/* harmony export */   $q: () => (/* binding */ commitsBetween),
/* harmony export */   CU: () => (/* binding */ NAMESPACE),
/* harmony export */   CX: () => (/* binding */ existingRefs),
/* harmony export */   E4: () => (/* binding */ versionOf),
/* harmony export */   Hp: () => (/* binding */ FORMAT_VERSION),
/* harmony export */   Ii: () => (/* binding */ tryGit),
/* harmony export */   Iv: () => (/* binding */ blobSizes),
/* harmony export */   J1: () => (/* binding */ DEFAULT_BRANCHES),
/* harmony export */   QZ: () => (/* binding */ inScratch),
/* harmony export */   Rl: () => (/* binding */ holdsExactly),
/* harmony export */   UD: () => (/* binding */ compare),
/* harmony export */   Uo: () => (/* binding */ TASKFENCE_FOLDER),
/* harmony export */   V7: () => (/* binding */ SIGNERS_FILE),
/* harmony export */   WD: () => (/* binding */ holdsPath),
/* harmony export */   WL: () => (/* binding */ resolveCommit),
/* harmony export */   Xq: () => (/* binding */ gitRecords),
/* harmony export */   Yy: () => (/* binding */ LOGS),
/* harmony export */   Z1: () => (/* binding */ AGENT_WORKTREES),
/* harmony export */   Ze: () => (/* binding */ isRegularFile),
/* harmony export */   ao: () => (/* binding */ formerNames),
/* harmony export */   b4: () => (/* binding */ readBlobs),
/* harmony export */   bS: () => (/* binding */ versionsIn),
/* harmony export */   bt: () => (/* binding */ listFolder),
/* harmony export */   dH: () => (/* binding */ usePrivateRepository),
/* harmony export */   fp: () => (/* binding */ FOLDER_NAME),
/* harmony export */   g2: () => (/* binding */ CONFIG_FILE),
/* harmony export */   gG: () => (/* binding */ askGit),
/* harmony export */   hx: () => (/* binding */ idOfVersion),
/* harmony export */   "in": () => (/* binding */ emptyTree),
/* harmony export */   j_: () => (/* binding */ diffTrees),
/* harmony export */   kC: () => (/* binding */ AS_A_MERGE_DOES),
/* harmony export */   lT: () => (/* binding */ isEvidencePath),
/* harmony export */   lh: () => (/* binding */ pastNames),
/* harmony export */   nT: () => (/* binding */ listTree),
/* harmony export */   o6: () => (/* binding */ blobHash),
/* harmony export */   q: () => (/* binding */ linked),
/* harmony export */   sc: () => (/* binding */ sha256),
/* harmony export */   uf: () => (/* binding */ TASKS_FOLDER),
/* harmony export */   vN: () => (/* binding */ HOST_FOLDERS),
/* harmony export */   zA: () => (/* binding */ blobId),
/* harmony export */   zH: () => (/* binding */ FIXED_FILES),
/* harmony export */   zv: () => (/* binding */ modeOfVersion)
/* harmony export */ });
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6502);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1421);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6760);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7598);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8161);
/* harmony import */ var canonicalize__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8799);


// src/contract/layout.ts
var TASKFENCE_FOLDER = ".taskfence";
var CONFIG_FILE = ".taskfence/config.json";
var SIGNERS_FILE = ".taskfence/allowed_signers";
var TASKS_FOLDER = ".taskfence/tasks";
var HOST_FOLDERS = [".claude", ".codex", ".opencode", ".omp", ".pi"];
var AGENT_WORKTREES = ".claude/worktrees";
function isEvidencePath(path) {
  return path === TASKS_FOLDER || path.startsWith(`${TASKS_FOLDER}/`);
}

// src/git/run.ts



var STOPPED = 124;
var DEFAULT_LIMIT = {
  bytes: 1024 ** 3,
  what: "Git's output",
  remedy: "Split the change, or keep very large files out of git."
};
var ENVIRONMENT = {
  GIT_DIR: void 0,
  GIT_WORK_TREE: void 0,
  GIT_INDEX_FILE: void 0,
  GIT_PREFIX: void 0,
  GIT_LITERAL_PATHSPECS: "1",
  GIT_NO_REPLACE_OBJECTS: "1",
  GIT_OPTIONAL_LOCKS: "0",
  GIT_TERMINAL_PROMPT: "0",
  LC_ALL: "C"
};
var privateRepositories = /* @__PURE__ */ new Map();
function usePrivateRepository(root, gitFolder) {
  privateRepositories.set(root, gitFolder);
}
function privateEnvironment(root) {
  const gitFolder = privateRepositories.get(root);
  if (gitFolder === void 0) return {};
  const exclude = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(gitFolder, "info/exclude");
  if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_2__.existsSync)(exclude)) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(exclude), { recursive: true, mode: 448 });
    git(gitFolder, ["init", "--quiet", "--bare", "--template=", "--initial-branch=main"]);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.writeFileSync)(exclude, "node_modules/\n.venv/\n__pycache__/\n");
  }
  return { GIT_DIR: gitFolder, GIT_WORK_TREE: root };
}
function tryGit(root, args, options = {}) {
  const { input, timeout, limit = DEFAULT_LIMIT } = options;
  const guarded = (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_0__/* .guardedRepository */ .xd)(root);
  const place = guarded ? { GIT_DIR: guarded.own, GIT_COMMON_DIR: guarded.view, GIT_WORK_TREE: guarded.top } : privateEnvironment(root);
  const settings = ["-c", "core.fsmonitor=false", ...guarded ? ["-c", "core.hooksPath=/dev/null"] : []];
  const result = (0,node_child_process__WEBPACK_IMPORTED_MODULE_1__.spawnSync)("git", ["-C", root, ...settings, ...args], {
    env: { ...process.env, ...ENVIRONMENT, ...place, ...options.env },
    input,
    timeout,
    maxBuffer: limit.bytes + (limit.besides ?? 0)
  });
  if ((0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_0__/* .systemCode */ .xU)(result.error) === "ENOBUFS") {
    const size = limit.bytes < 1024 ** 2 ? `${limit.bytes} bytes` : `${Math.floor(limit.bytes / 1024 ** 2)} MiB`;
    throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskfenceError */ .z7("too-large", `${limit.what} is over the limit of ${size}.`, limit.remedy);
  }
  if ((0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_0__/* .systemCode */ .xU)(result.error) === "ETIMEDOUT") return { status: STOPPED, stdout: Buffer.alloc(0), stderr: "" };
  if (result.error && (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_0__/* .systemCode */ .xU)(result.error) !== "EPIPE") {
    throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskfenceError */ .z7(
      "git-unavailable",
      `Could not run git: ${result.error.message}`,
      (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_0__/* .systemCode */ .xU)(result.error) === "ENOENT" ? "Install git 2.38 or newer and put it on PATH." : "Run this where it may start programs, outside the agent's sandbox, and with memory to spare.",
      result.error
    );
  }
  return { status: result.status ?? 128, stdout: result.stdout, stderr: result.stderr.toString().trim() };
}
function gitFailure(args, result) {
  return new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskfenceError */ .z7(
    "git-failed",
    `git ${args.find((arg) => /^[a-z-]+$/.test(arg) && !arg.startsWith("-"))} failed: ${result.stderr || "it was stopped, perhaps for want of memory."}`,
    "Mend what git reports, then try again."
  );
}
function git(root, args, options = {}) {
  const result = tryGit(root, args, options);
  if (result.status !== 0) throw gitFailure(args, result);
  return result.stdout;
}
function askGit(root, args) {
  const result = tryGit(root, args);
  return result.status === 0 ? result.stdout.toString().replace(/\n$/, "") : void 0;
}
function gitRecords(root, args, options = {}) {
  return git(root, args, options).toString().split("\0").slice(0, -1);
}

// src/git/objects.ts

function versionOf(mode, id) {
  return mode === void 0 || id === void 0 || /^0+$/.test(mode) ? null : `${mode} ${id}`;
}
var modeOfVersion = (version) => version.slice(0, 6);
var idOfVersion = (version) => version.slice(7);
function isRegularFile(version) {
  return version?.startsWith("100") ?? false;
}
var blobHash = (name, size) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_4__.createHash)(name).update(`blob ${size}\0`);
function blobId(content, like) {
  return blobHash(like.length === 64 ? "sha256" : "sha1", content.length).update(content).digest("hex");
}
function holdsExactly(version, content) {
  return isRegularFile(version) && blobId(content, idOfVersion(version)) === idOfVersion(version);
}
function emptyTree(root) {
  return git(root, ["hash-object", "-t", "tree", "--stdin"], { input: "" }).toString().trim();
}
function parseRawDiff(records) {
  const changes = [];
  for (let index = 0; index + 1 < records.length; index += 2) {
    const [oldMode, newMode, oldId, newId] = (records[index] ?? "").slice(1).split(" ");
    changes.push({
      path: records[index + 1] ?? "",
      before: versionOf(oldMode, oldId),
      after: versionOf(newMode, newId)
    });
  }
  return changes;
}
var RAW_DIFF = ["-z", "--raw", "--no-abbrev", "--no-renames", "--ignore-submodules=none"];
function diffTrees(root, from, to) {
  return parseRawDiff(gitRecords(root, ["diff-tree", "-r", ...RAW_DIFF, from, to]));
}
function listTree(root, tree, paths = []) {
  return list(root, ["-r", tree, "--", ...paths]);
}
function listFolder(root, tree, folder) {
  return list(root, [tree, "--", `${folder}/`]);
}
function versionsIn(root, commit, paths) {
  if (paths.length === 0) return /* @__PURE__ */ new Map();
  const { status, stdout } = tryGit(root, [...LS_TREE, commit, "--", ...paths]);
  return status === 0 ? parseListing(stdout.toString().split("\0").slice(0, -1)) : void 0;
}
var LS_TREE = ["ls-tree", "-z", "--full-tree"];
var list = (root, args) => parseListing(gitRecords(root, [...LS_TREE, ...args]));
function parseListing(records) {
  const files = /* @__PURE__ */ new Map();
  for (const record of records) {
    const tab = record.indexOf("	");
    const [mode, , id] = record.slice(0, tab).split(" ");
    files.set(record.slice(tab + 1), `${mode} ${id}`);
  }
  return files;
}
function blobSizes(root, ids) {
  if (ids.length === 0) return /* @__PURE__ */ new Map();
  const lines = git(root, ["cat-file", "--batch-check"], { input: `${ids.join("\n")}
` }).toString();
  return new Map([...lines.matchAll(/^(\w+) blob (\d+)$/gm)].map(([, id = "", size]) => [id, Number(size)]));
}
function readBlobs(root, ids) {
  const blobs = /* @__PURE__ */ new Map();
  if (ids.length === 0) return blobs;
  const output = git(root, ["cat-file", "--batch"], { input: `${[...new Set(ids)].join("\n")}
` });
  for (let at = 0; at < output.length; ) {
    const start = output.indexOf("\n", at) + 1;
    const [id = "", , size] = output.toString("latin1", at, start - 1).split(" ");
    if (size !== void 0) blobs.set(id, output.subarray(start, start + Number(size)));
    at = size === void 0 ? start : start + Number(size) + 1;
  }
  return blobs;
}

// src/git/scratch.ts



function inScratch(work) {
  const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_5__.tmpdir)(), "taskfence-"));
  try {
    return work(folder);
  } finally {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.rmSync)(folder, { recursive: true, force: true });
  }
}

// src/git/compare.ts
var CHANGED_FILES = {
  bytes: 32 * 1024 ** 2,
  what: "The list of changed files",
  remedy: "Split the pull request into smaller ones."
};
var PATIENCE_MS = 500;
function compare(root, base, head) {
  const [only, ...others] = askGit(root, ["merge-base", "--all", base, head])?.split("\n") ?? [];
  if (only === void 0 || isCutShort(root, base, head)) {
    throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskfenceError */ .z7(
      "no-merge-base",
      "This clone does not show where the head left the base: it is shallow, or they share no history.",
      "Run `git fetch --unshallow` (in CI, fetch the full history), and check --base."
    );
  }
  if (others.length === 0) return { base, from: only, to: head, changes: changesBetween(root, only, head) };
  const to = mergedTree(root, base, head);
  return { base, from: base, to, changes: changesBetween(root, base, to) };
}
function mergedTree(root, base, head) {
  const GIT_DIR = git(root, ["rev-parse", "--absolute-git-dir"]).toString().replace(/\n$/, "");
  const args = ["merge-tree", "--write-tree", "--no-messages", base, head];
  const merged = inScratch(
    (empty) => warily(root, ["-C", empty, ...args], base, head, { GIT_DIR, GIT_WORK_TREE: empty })
  );
  if (merged.status > 1) throw gitFailure(args, merged);
  return merged.stdout.toString().split("\n", 1)[0] ?? "";
}
function changesBetween(root, from, to) {
  const args = ["diff-tree", "-r", ...RAW_DIFF, from, to];
  const result = warily(root, args, from, to);
  if (result.status !== 0) throw gitFailure(args, result);
  return parseRawDiff(result.stdout.toString().split("\0"));
}
function warily(root, args, known, suspect, env = {}) {
  const quick = tryGit(root, args, { env, limit: CHANGED_FILES, timeout: PATIENCE_MS });
  if (quick.status !== STOPPED) return quick;
  const list2 = ["ls-tree", "-r", "-z", "--full-tree"];
  git(root, [...list2, suspect], { limit: { ...CHANGED_FILES, besides: git(root, [...list2, known]).length } });
  return tryGit(root, args, { env, limit: CHANGED_FILES });
}
function isCutShort(root, base, head) {
  if (askGit(root, ["rev-parse", "--is-shallow-repository"]) !== "true") return false;
  return git(root, ["rev-list", "--max-parents=0", `${base}...${head}`]).length > 0;
}

// src/git/history.ts
function resolveCommit(root, revision) {
  return askGit(root, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${revision}^{commit}`]);
}
var DEFAULT_BRANCHES = ["refs/remotes/origin/HEAD", "refs/remotes/origin/main", "refs/remotes/origin/master"];
function existingRefs(root, refs) {
  const found = git(root, ["for-each-ref", "--format=%(refname)", ...refs]).toString();
  return refs.filter((ref) => found.split("\n").includes(ref));
}
var AS_A_MERGE_DOES = ["-l7000"];
function formerNames(root, from, to, effort = []) {
  const names = /* @__PURE__ */ new Map();
  const args = ["diff-tree", "-r", "-z", "-B", "-M", ...effort, "--name-status", "--diff-filter=RC", from, to];
  const result = warily(root, args, to, from);
  if (result.status !== 0 && askGit(root, ["cat-file", "-e", `${from}^{tree}`]) !== void 0)
    throw gitFailure(args, result);
  const records = result.stdout.toString().split("\0");
  for (let index = 0; index + 2 < records.length; index += 3) {
    names.set(records[index + 2] ?? "", records[index + 1] ?? "");
  }
  return names;
}
function pastNames(root, commit, path) {
  const renames = ["--follow", "-M", ...AS_A_MERGE_DOES, "--name-status", "--diff-filter=R"];
  const records = gitRecords(root, ["log", "-z", "--no-show-signature", "--format=", ...renames, commit, "--", path]);
  return records.filter((_, index) => index % 3 === 1).reverse();
}
function holdsPath(root, tree, path) {
  return askGit(root, ["cat-file", "-e", `${tree}:${path}`]) !== void 0;
}
function commitsBetween(root, base, head) {
  const args = ["log", "-z", "--no-show-signature", "--format=%an <%ae>%n%B", `${base}..${head}`, "--"];
  return gitRecords(root, args).map((record) => {
    const end = record.indexOf("\n");
    return { author: record.slice(0, end), message: record.slice(end + 1) };
  });
}

// src/evidence/format.ts
var FORMAT_VERSION = 1;
var NAMESPACE = "taskfence";
var LOGS = ["receipts", "drift", "seals"];
var FIXED_FILES = /* @__PURE__ */ new Map([
  [
    `${TASKS_FOLDER}/.gitattributes`,
    "* -text -filter -ident !eol !working-tree-encoding !diff !merge linguist-generated=true\n"
  ],
  [`${TASKS_FOLDER}/.gitignore`, "!/.gitattributes\n!/.gitignore\n!/*/\n!/*/*.jsonl\n"]
]);
var FOLDER_NAME = /^(\d{4}-\d\d-\d\d-[a-z0-9-]{1,80})(?:\.[a-z0-9]{1,16})?$/;
var TASK_STATES = ["active", "violated", "completed", "revoked", "rolled_back"];

// src/evidence/chain.ts


function sha256(data) {
  return (0,node_crypto__WEBPACK_IMPORTED_MODULE_4__.createHash)("sha256").update(data).digest("hex");
}
function canonical(value) {
  return (0,canonicalize__WEBPACK_IMPORTED_MODULE_6__/* ["default"] */ .A)(value) ?? "";
}
function linked(after, body) {
  return { ...body, v: FORMAT_VERSION, seq: after.count, prev: after.hash };
}




/***/ })

};
