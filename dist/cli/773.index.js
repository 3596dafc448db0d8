export const id = 773;
export const ids = [773];
export const modules = {

/***/ 6131:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $$: () => (/* binding */ readCell),
/* harmony export */   Nr: () => (/* binding */ replaceCell),
/* harmony export */   P9: () => (/* binding */ createCell),
/* harmony export */   fR: () => (/* binding */ replaceFile)
/* harmony export */ });
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8691);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6502);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6760);



// src/fence/cell.ts


var TOKEN = "current-";
var READ_ATTEMPTS = 200;
var valueFile = (folder, version) => (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, `state-${version}.json`);
function save(folder, text) {
  const version = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_0__/* .freshName */ .Os)();
  const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.openSync)(valueFile(folder, version), "wx", 384);
  try {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.writeFileSync)(file, text);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.fsyncSync)(file);
  } finally {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.closeSync)(file);
  }
  return version;
}
function createCell(folder, text) {
  (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, TOKEN + save(folder, text)), "", { mode: 384 });
}
function readCell(folder) {
  for (let attempt = 0; attempt < READ_ATTEMPTS; attempt++) {
    try {
      const version = (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readdirSync)(folder).find((name) => name.startsWith(TOKEN))?.slice(TOKEN.length);
      if (version !== void 0) return { version, text: (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readFileSync)(valueFile(folder, version), "utf8") };
    } catch (error) {
      if ((0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .systemCode */ .xU)(error) !== "ENOENT") throw error;
    }
  }
  return void 0;
}
function replaceCell(folder, held, text) {
  const version = save(folder, text);
  try {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.renameSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, TOKEN + held.version), (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, TOKEN + version));
  } catch (error) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.rmSync)(valueFile(folder, version), { force: true });
    if ((0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .systemCode */ .xU)(error) === "ENOENT") return false;
    throw error;
  }
  (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.unlinkSync)(valueFile(folder, held.version));
  return true;
}
function replaceFile(file, content, draftFolder) {
  const draft = (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(draftFolder, `draft-${(0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_0__/* .freshName */ .Os)()}`);
  try {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.writeFileSync)(draft, content);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.renameSync)(draft, file);
  } finally {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.rmSync)(draft, { force: true });
  }
}




/***/ }),

/***/ 7154:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $4: () => (/* binding */ currentTask),
/* harmony export */   $_: () => (/* binding */ CHECKPOINT_FORMAT),
/* harmony export */   Am: () => (/* binding */ HOST_MARKS),
/* harmony export */   BG: () => (/* binding */ LINK_MODE),
/* harmony export */   Cu: () => (/* binding */ recordCall),
/* harmony export */   DR: () => (/* binding */ filesBelow),
/* harmony export */   EC: () => (/* binding */ CHUNK_BYTES),
/* harmony export */   EU: () => (/* binding */ shortName),
/* harmony export */   Ft: () => (/* binding */ isSame),
/* harmony export */   G9: () => (/* binding */ settle),
/* harmony export */   GF: () => (/* binding */ writeJson),
/* harmony export */   HC: () => (/* binding */ openOnly),
/* harmony export */   Hd: () => (/* binding */ requireTask),
/* harmony export */   J6: () => (/* binding */ sleepingTask),
/* harmony export */   KB: () => (/* binding */ CONTENT),
/* harmony export */   KD: () => (/* binding */ checked),
/* harmony export */   KZ: () => (/* binding */ exportTask),
/* harmony export */   L6: () => (/* binding */ checkpointFolder),
/* harmony export */   LJ: () => (/* binding */ openCall),
/* harmony export */   Ms: () => (/* binding */ entryOf),
/* harmony export */   PA: () => (/* binding */ orderMatters),
/* harmony export */   PJ: () => (/* binding */ isLink),
/* harmony export */   Pb: () => (/* binding */ judgeOf),
/* harmony export */   Pv: () => (/* binding */ rulingOn),
/* harmony export */   QX: () => (/* binding */ fromCommandLine),
/* harmony export */   RL: () => (/* binding */ evidenceFiles),
/* harmony export */   S7: () => (/* binding */ glanceBefore),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   UJ: () => (/* binding */ openDisk),
/* harmony export */   Vh: () => (/* binding */ readJson),
/* harmony export */   X5: () => (/* binding */ mergeHead),
/* harmony export */   Xf: () => (/* binding */ stepsLeft),
/* harmony export */   Z3: () => (/* binding */ heardFrom),
/* harmony export */   Z9: () => (/* binding */ loadConfig),
/* harmony export */   ZI: () => (/* binding */ strayDrift),
/* harmony export */   ZY: () => (/* binding */ skipUntouched),
/* harmony export */   Zs: () => (/* binding */ stampOf2),
/* harmony export */   _P: () => (/* binding */ noteLook),
/* harmony export */   a5: () => (/* binding */ isAtOrBelow),
/* harmony export */   aM: () => (/* binding */ breaches),
/* harmony export */   aO: () => (/* binding */ checkFolders),
/* harmony export */   aS: () => (/* binding */ openTask),
/* harmony export */   bl: () => (/* binding */ damagedCopy),
/* harmony export */   e0: () => (/* binding */ MANIFEST),
/* harmony export */   eB: () => (/* binding */ exportIfDue),
/* harmony export */   eR: () => (/* binding */ currentBranch),
/* harmony export */   ek: () => (/* binding */ evidenceFolder),
/* harmony export */   ep: () => (/* binding */ watchIgnored),
/* harmony export */   fT: () => (/* binding */ expand),
/* harmony export */   fY: () => (/* binding */ parentsOf),
/* harmony export */   gN: () => (/* binding */ parentOf),
/* harmony export */   hB: () => (/* binding */ readEntry),
/* harmony export */   iW: () => (/* binding */ during),
/* harmony export */   io: () => (/* binding */ BY_PERSON),
/* harmony export */   jv: () => (/* binding */ recordChanges),
/* harmony export */   kQ: () => (/* binding */ keptReader),
/* harmony export */   l2: () => (/* binding */ shellTargets),
/* harmony export */   lB: () => (/* binding */ observe),
/* harmony export */   lY: () => (/* binding */ watchNamed),
/* harmony export */   mE: () => (/* binding */ checkpointsFolder),
/* harmony export */   nP: () => (/* binding */ writeEvidence),
/* harmony export */   oA: () => (/* binding */ isStray),
/* harmony export */   od: () => (/* binding */ seal),
/* harmony export */   on: () => (/* binding */ readPart),
/* harmony export */   pI: () => (/* binding */ PACKS),
/* harmony export */   qB: () => (/* binding */ progress),
/* harmony export */   rL: () => (/* binding */ editTargets),
/* harmony export */   tG: () => (/* binding */ kindsOf),
/* harmony export */   tw: () => (/* binding */ forkPoint),
/* harmony export */   v8: () => (/* binding */ writeDurably),
/* harmony export */   vd: () => (/* binding */ baseAt),
/* harmony export */   wi: () => (/* binding */ continuation),
/* harmony export */   xA: () => (/* binding */ isAncestor),
/* harmony export */   xR: () => (/* binding */ loadCheckpoint),
/* harmony export */   xe: () => (/* binding */ isLeaf),
/* harmony export */   xs: () => (/* binding */ fieldSchemas),
/* harmony export */   xy: () => (/* binding */ verifyLedger)
/* harmony export */ });
/* harmony import */ var _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1871);
/* harmony import */ var _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2627);
/* harmony import */ var _chunk_4BVDRHIJ_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7142);
/* harmony import */ var _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1946);
/* harmony import */ var _chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6131);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8691);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4101);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6502);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6760);
/* harmony import */ var picomatch_posix_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8016);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(7598);









// src/git/branch.ts


function currentBranch(root) {
  const file = (0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)((0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .ownGitFolder */ .zn)(root), "HEAD");
  const head = (0,node_fs__WEBPACK_IMPORTED_MODULE_8__.lstatSync)(file, { throwIfNoEntry: false })?.isFile() && !(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .enclosureOf */ .eH)(root) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_8__.readFileSync)(file, "utf8") : "";
  return /^ref: (refs\/heads\/[^.\s]\S*)\n$/.exec(head)?.[1] ?? (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .askGit */ .gG)(root, ["symbolic-ref", "--quiet", "HEAD"]) ?? null;
}
function shortName(branch) {
  return branch?.replace(/^refs\/heads\//, "") ?? "a detached HEAD";
}
function isAncestor(root, ancestor, descendant) {
  return (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .askGit */ .gG)(root, ["merge-base", "--is-ancestor", ancestor, descendant]) !== void 0;
}
function isNewerThan(root, branch, time) {
  if (Date.now() < time) return true;
  const log = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .askGit */ .gG)(root, ["reflog", "show", "--date=unix", "--format=%gd", branch, "--"]);
  const created = /@\{(\d+)\}$/.exec(log ?? "")?.[1];
  return created === void 0 || Number(created) >= Math.floor(time / 1e3);
}
function mergeHead(root) {
  const marker = (0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)((0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .ownGitFolder */ .zn)(root), "MERGE_HEAD");
  return (0,node_fs__WEBPACK_IMPORTED_MODULE_8__.existsSync)(marker) ? /^\w+/.exec((0,node_fs__WEBPACK_IMPORTED_MODULE_8__.readFileSync)(marker, "utf8"))?.[0] : void 0;
}

// src/fence/call.ts
var MAX_NAME = 100;
var MAX_CALL_MS = 11 * 6e4;
function openCall(call, details) {
  const name = (text) => text.slice(0, MAX_NAME).toWellFormed();
  return {
    key: keyOf(call),
    host: call.host,
    tool: name(call.tool),
    ...call.id !== void 0 && { call: name(call.id) },
    agent: call.agent,
    openedAt: Date.now(),
    ...details
  };
}
function keyOf({ id, tool, action }) {
  return (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .fingerprint */ .Rj)(JSON.stringify([id, tool, action])).slice(0, 16);
}
var isFresh = (call) => Math.abs(Date.now() - call.openedAt) < MAX_CALL_MS;
function heardFrom(agent) {
  return { isRunning: (call) => call.agent !== agent && isFresh(call) };
}
function during({ agent, overlaps }) {
  return overlaps ? { isRunning: isFresh } : heardFrom(agent);
}
var BY_PERSON = { isRunning: () => false };
var HOST_MARKS = ["CLAUDECODE", "CODEX_THREAD_ID", "OPENCODE", "PI_CODING_AGENT", "OMPCODE", "COPILOT_CLI"];
function fromCommandLine() {
  const isUnderHost = HOST_MARKS.some((name) => process.env[name] !== void 0);
  return { isRunning: (call) => isUnderHost && isFresh(call) && call.mayRunTaskfence === true };
}

// src/fence/rulings.ts
var isStray = ({ scope }) => scope === "outside" || scope === "protected";
var isBreach = (judgement) => isStray(judgement) && !judgement.doubtful;
function judgeOf(task, config) {
  const judge = (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_0__/* .createJudge */ .qU)((0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .termsOf */ .fd)(task), config);
  const formerly = new Map(task.renames);
  return (path, change, id) => {
    const now = judge(path, change, id);
    const name = formerly.get(path);
    const then = name === void 0 || now.scope === "protected" ? now : judge(name, change, id);
    return then.scope === "allowed" || then.scope === "protected" ? then : now;
  };
}
function rulingOn({ path, existed, now }, judge) {
  const change = (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_0__/* .changeKind */ .P0)(existed, now !== null);
  return { path, change, ...judge(path, change, now === null ? void 0 : (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .idOfVersion */ .hx)(now)) };
}
function breaches(task, config) {
  if ((0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_0__/* .modeOf */ .VV)(config, (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .latestTerms */ .v$)(task)) !== "strict") return [];
  const judge = judgeOf(task, config);
  const seen = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .changedFiles */ .Y_)(task).filter(({ changedBy }) => changedBy.includes("agent"));
  return [
    ...seen.map((file) => rulingOn(file, judge)).filter(isBreach),
    ...protectedAmong(task.hidden.filter(_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .isChangedByAgent */ .BL), judge)
  ];
}
function protectedAmong(files, judge) {
  return files.map(({ path, start, now }) => {
    const change = (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_0__/* .changeKind */ .P0)(start !== null, now !== null);
    return { path, change, ...judge(path, change) };
  }).filter(({ scope }) => scope === "protected");
}
function progress(task) {
  return (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_0__/* .progressOf */ .jA)((0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_0__/* .stepsOf */ .B_)((0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .termsOf */ .fd)(task)), pathsWorkedOn(task));
}
function pathsWorkedOn(task) {
  const formerly = new Map(task.renames);
  const changed = task.files.filter(({ changedBy }) => changedBy.length > 0);
  return changed.flatMap(({ path }) => [path, formerly.get(path) ?? path]);
}

// src/fence/export.ts



// src/fence/observe.ts



// src/drift/events.ts
var CALLS_TO_SKIP = 3;
function strayDrift(path, change, scope) {
  return { verdict: change === "create" && scope !== "protected" ? "EXTRA" : "OUT", path };
}
function stepDrift(paths, progress2) {
  const firstOpen = progress2.findIndex((step) => step.status === "skipped");
  const placeOf = placeIn(progress2);
  return paths.flatMap((path) => {
    const place = placeOf(path);
    const step = progress2[place];
    if (!step) return [];
    return [{ verdict: firstOpen !== -1 && firstOpen < place ? "JUMP" : "MATCH", path, step: step.id }];
  });
}
function passedOver(paths, progress2) {
  if (!progress2.some(({ status }) => status === "skipped")) return [];
  const places = [...new Set(paths.map(placeIn(progress2)))].filter((place) => place !== -1);
  return places.length === 0 ? [] : progress2.slice(0, Math.min(...places)).filter(({ status }) => status === "skipped");
}
function placeIn(steps) {
  const holders = steps.map(({ files }) => (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_0__/* .matcher */ .jN)(files));
  return (path) => holders.findIndex((holds) => holds(path));
}

// src/fence/changes.ts


// src/git/bases.ts
var NAMES = ["HEAD", "main", "master", "develop", "dev", "trunk", "release/*"];
function candidates(root, branch) {
  const chosen = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .askGit */ .gG)(root, ["config", "taskfence.base"]);
  const ref = chosen && (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .askGit */ .gG)(root, ["rev-parse", "--verify", "--symbolic-full-name", "--end-of-options", chosen]);
  if (ref && ref !== branch) return [ref];
  const patterns = NAMES.flatMap((name2) => [`refs/remotes/*/${name2}`, `refs/heads/${name2}`]);
  const found = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .git */ .$Y)(root, ["for-each-ref", "--sort=-refname", "--format=%(refname)", ...patterns]).toString().split("\n").filter((each) => each !== "" && each !== branch && !/\/dev(elop)?\/./.test(each));
  const name = branch?.replace("refs/heads/", "");
  const others = found.filter((each) => /^refs\/remotes\/[^/]+\/(.*)/.exec(each)?.[1] !== name);
  return [.../* @__PURE__ */ new Set([..._chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .DEFAULT_BRANCHES */ .J1.filter((each) => found.includes(each)), ...others])];
}
function forkPoint(root, head, branch) {
  const bases = head === null ? [] : candidates(root, branch);
  return head === null || bases.length === 0 ? null : (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .askGit */ .gG)(root, ["merge-base", head, ...bases]) ?? null;
}
function baseAt(root, fork, branch) {
  if (fork === null) return void 0;
  return candidates(root, branch).find((ref) => (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .askGit */ .gG)(root, ["merge-base", "--is-ancestor", fork, ref]) !== void 0);
}

// src/fence/checkpoint/store.ts



// src/fence/checkpoint/disk.ts

var CHUNK_BYTES = 8 * 1024 ** 2;
var LINK_MODE = node_fs__WEBPACK_IMPORTED_MODULE_8__.constants.S_IFLNK | 511;
var isLink = ({ mode }) => (mode & node_fs__WEBPACK_IMPORTED_MODULE_8__.constants.S_IFMT) === node_fs__WEBPACK_IMPORTED_MODULE_8__.constants.S_IFLNK;
var isLeaf = (stats) => !!stats && (stats.isFile() || stats.isSymbolicLink());
var isSame = (a, b) => a?.id === b?.id && a?.mode === b?.mode;
var parentOf = (path) => path.slice(0, Math.max(0, path.lastIndexOf("/")));
var stampOf2 = ({ ino, size, mode, ctimeMs }) => `${ino} ${size} ${mode} ${ctimeMs}`;
function parentsOf(path) {
  const parent = parentOf(path);
  return parent === "" ? [] : [parent, ...parentsOf(parent)];
}
function isAtOrBelow(folders, path) {
  return folders.has("") || folders.has(path) || parentsOf(path).some((parent) => folders.has(parent));
}
function openDisk(root) {
  const parents = /* @__PURE__ */ new Map();
  function stat(path) {
    const parent = parentOf(path);
    if (parent !== "" && !parents.has(parent)) parents.set(parent, stat(parent));
    if (parent !== "" && !parents.get(parent)?.isDirectory()) return void 0;
    return unlessDenied(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_8__.lstatSync)(`${root}/${path}`, { throwIfNoEntry: false }));
  }
  function* leaves(path) {
    const stats = stat(path);
    const names = stats?.isDirectory() ? unlessDenied(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_8__.readdirSync)(`${root}/${path}`)) : void 0;
    if (stats && !names) yield path;
    for (const name of names ?? []) yield* leaves(`${path}/${name}`);
  }
  return { stat, leaves, parents };
}
function readEntry(file, stats, hash, sink) {
  if (stats.isSymbolicLink()) {
    const target = unlessDenied(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_8__.readlinkSync)(file, "buffer"));
    if (target) sink?.(target);
    return target && entryOf(target, LINK_MODE, hash);
  }
  const handle = unlessDenied(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_8__.openSync)(file, node_fs__WEBPACK_IMPORTED_MODULE_8__.constants.O_RDONLY | node_fs__WEBPACK_IMPORTED_MODULE_8__.constants.O_NOFOLLOW));
  if (handle === void 0) return void 0;
  try {
    const digest2 = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .blobHash */ .o6)(hash, stats.size);
    const size = readRange(handle, 0, stats.size, (piece) => {
      digest2.update(piece);
      sink?.(piece);
    });
    return size === stats.size ? { mode: stats.mode, id: digest2.digest("hex"), size } : void 0;
  } finally {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_8__.closeSync)(handle);
  }
}
function entryOf(bytes, mode, hash) {
  const id = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .blobHash */ .o6)(hash, bytes.length).update(bytes).digest("hex");
  return { mode, id, size: bytes.length };
}
var chunk;
function readRange(handle, start, size, sink) {
  chunk ??= Buffer.allocUnsafe(CHUNK_BYTES);
  let done = 0;
  while (done < size) {
    const length = (0,node_fs__WEBPACK_IMPORTED_MODULE_8__.readSync)(handle, chunk, 0, Math.min(CHUNK_BYTES, size - done), start + done);
    if (length === 0) break;
    sink(chunk.subarray(0, length));
    done += length;
  }
  return done;
}
function unlessDenied(read) {
  try {
    return read();
  } catch (error) {
    if (["EACCES", "EPERM", "ENOENT", "ENAMETOOLONG"].includes((0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .systemCode */ .xU)(error) ?? "")) return void 0;
    throw error;
  }
}

// src/fence/checkpoint/records.ts

function fieldSchemas() {
  const natural = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr)().check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* ._nonnegative */ .UIm)());
  const id = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP)().check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* ._regex */ .Fkv)(_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .OBJECT_ID */ .SN));
  return {
    natural,
    id,
    path: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP)().check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .refine */ .YPB)(_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .staysInProject */ .XG)),
    version: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP)().check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* ._regex */ .Fkv)(_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .VERSION */ .xv)),
    entry: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc)({ mode: natural, id, size: natural })
  };
}
function readJson(file) {
  const text = (0,node_fs__WEBPACK_IMPORTED_MODULE_8__.readFileSync)(file, "utf8");
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw damagedRecord(`${file} is not JSON.`, cause);
  }
}
function checked(file, value, schema) {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const field = error.issues[0]?.path.join(".");
  throw damagedRecord(`${file} is not as Taskfence writes it${field ? `, at ${field}` : ""}.`, error);
}
var damagedRecord = (problem, cause) => new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .TaskfenceError */ .z7("damaged-checkpoint", problem, "Put the files back with `git restore` or `git revert`.", cause);

// src/fence/checkpoint/store.ts
var CHECKPOINT_FORMAT = 1;
var MANIFEST = "manifest.json";
var CONTENT = "content";
var PACKS = "packs";
var BATCH_BYTES = 64 * 1024 ** 2;
var checkpointsFolder = (project) => (0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(project.store, "checkpoints");
var checkpointFolder = (project, id) => (0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(checkpointsFolder(project), (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .approvedId */ .$O)(id));
function loadCheckpoint(project, id) {
  const folder = checkpointFolder(project, id);
  if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_8__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(folder, MANIFEST))) {
    throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .TaskfenceError */ .z7(
      "no-checkpoint",
      `Task ${id} has no checkpoint. Those of old, closed tasks are cleaned up.`,
      "Put the files back with `git restore` or `git revert`."
    );
  }
  const value = readJson((0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(folder, MANIFEST));
  if (checked((0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(folder, MANIFEST), value, (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc)({ format: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr)() })).format !== CHECKPOINT_FORMAT) {
    throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .TaskfenceError */ .z7("newer-state", `A newer Taskfence wrote ${folder}.`, "Upgrade this copy of Taskfence.");
  }
  const manifest = checked((0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(folder, MANIFEST), value, manifestSchema());
  return { ...manifest, folder, byPath: new Map(manifest.files.map((file) => [file.path, file])) };
}
function manifestSchema() {
  const { natural, id, path, version, entry } = fieldSchemas();
  const versions = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .tuple */ .PVZ)([path, (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .nullable */ .mee)(version)]));
  return (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc)({
    format: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz)(CHECKPOINT_FORMAT),
    hash: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* ._enum */ .$8N)(["sha1", "sha256"]),
    files: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .extend */ .X$i)(entry, { path, at: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM)(natural), stamp: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP)()) })),
    folders: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .tuple */ .PVZ)([path, natural])),
    skipped: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg)(path),
    named: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg)(path),
    base: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .nullable */ .mee)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc)({ commit: id, files: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .tuple */ .PVZ)([path, version])) })),
    own: versions,
    uncommitted: versions,
    adopted: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg)(path)
  });
}
function keptReader({ folder }, expected) {
  let blobs = /* @__PURE__ */ new Map();
  return (file, sink) => {
    if (file.at !== void 0) return readPart((0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(folder, CONTENT), file.at, file.size, sink);
    if (!blobs.has(file.id)) {
      let bytes = 0;
      const next = expected.slice(expected.indexOf(file) + 1).filter(({ at }) => at === void 0);
      const batch = [file, ...next.filter(({ size }) => (bytes += size) <= BATCH_BYTES)].map(({ id }) => id);
      blobs = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .readBlobs */ .b4)((0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(folder, PACKS), batch);
    }
    const blob = blobs.get(file.id);
    if (!blob) throw damagedCopy(file.path);
    sink(blob);
  };
}
function readPart(file, start, size, sink) {
  const handle = (0,node_fs__WEBPACK_IMPORTED_MODULE_8__.openSync)(file, "r");
  try {
    readRange(handle, start, size, sink);
  } finally {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_8__.closeSync)(handle);
  }
}
function writeDurably(file, fill) {
  const handle = (0,node_fs__WEBPACK_IMPORTED_MODULE_8__.openSync)(file, "wx", 384);
  try {
    const result = fill((piece) => (0,node_fs__WEBPACK_IMPORTED_MODULE_8__.writeFileSync)(handle, piece));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_8__.fsyncSync)(handle);
    return result;
  } finally {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_8__.closeSync)(handle);
  }
}
function writeJson(file, value) {
  (0,node_fs__WEBPACK_IMPORTED_MODULE_8__.rmSync)(`${file}.draft`, { force: true });
  writeDurably(`${file}.draft`, (sink) => sink(Buffer.from(JSON.stringify(value))));
  (0,node_fs__WEBPACK_IMPORTED_MODULE_8__.renameSync)(`${file}.draft`, file);
}
function damagedCopy(path) {
  return new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .TaskfenceError */ .z7(
    "damaged-checkpoint",
    `The saved copy of ${path} is damaged, so the file was left as it is.`,
    "Put it back with `git restore`, and roll the other files back by name."
  );
}

// src/fence/checkpoint/recover.ts
function recoverSnapshot(root, task) {
  const checkpoint = loadCheckpoint((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .openProject */ .U8)(root), task.id);
  if (task.fork !== null && (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .resolveCommit */ .WL)(root, task.fork) === void 0) task.fork = null;
  const oldBase = new Map(checkpoint.base?.files);
  const base = task.fork === null ? oldBase : (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .listTree */ .nT)(root, task.fork);
  const versions = new Map([
    ...base,
    ...checkpoint.own.filter(([path]) => base.get(path) === oldBase.get(path)),
    ...[...task.files, ...task.snapshot.dirty].map(({ path, now }) => [path, now])
  ]);
  task.snapshot = { head: null, dirty: [...versions].map(([path, now]) => ({ path, head: null, now })) };
}

// src/fence/glance.ts


var MAX_FILES = 20;
var MAX_BYTES = 4n * 1024n * 1024n;
function isAlone(task, call, isRunning) {
  const isApart = ({ paths }) => paths?.every((path) => !call.paths?.includes(path)) ?? false;
  return task.state === "active" && task.calls.every((each) => each.key === call.key || isRunning(each) && isApart(each));
}
function glanceBefore(root, task, call, isRunning) {
  const { lookedAt = Infinity, snapshot, hidden } = task;
  const { paths } = call;
  if (!paths || paths.length > MAX_FILES || lookedAt > Date.now() || !isAlone(task, call, isRunning)) return void 0;
  const found = [];
  for (const path of paths) {
    if (isBeyondStatus(root, path) || hidden.some((file) => file.path === path)) return void 0;
    const stats = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(root, path));
    const known = snapshot.dirty.find((file) => file.path === path);
    const isUntouched = stats ? stats.isFile() && (known?.seen === (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .stampOf */ .Zs)(stats) || (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .isSettled */ .Is)(stats, lookedAt)) : !known?.now;
    if (!isUntouched) return void 0;
    found.push(stats ? (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .stampOf */ .Zs)(stats) : null);
  }
  const folders = foldersAbove(root, paths);
  const trusted = new Set(task.folders);
  if (!folders.every(({ key, stats }) => trusted.has(key) || (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .isSettled */ .Is)(stats, lookedAt))) return void 0;
  task.folders = [.../* @__PURE__ */ new Set([...trusted, ...folders.map(({ key }) => key)])];
  return found;
}
function noteLook(root, task, { paths = [] }) {
  task.lookedAt = Date.now();
  task.folders = foldersAbove(root, paths.slice(0, MAX_FILES)).map(({ key }) => key);
}
function foldersAbove(root, paths) {
  return [...new Set(paths.flatMap(parentsOf))].flatMap((folder) => {
    const stats = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(root, folder));
    return stats ? { key: `${stats.ino} ${folder}`, stats } : [];
  });
}
function isBeyondStatus(root, path) {
  if (parentsOf(path).some((folder) => (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(root, folder, ".git")))) return true;
  return (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .isEvidencePath */ .lT)(path) || /(^|\/)\.git(\/|$)/i.test(path);
}
function glanceAfter(root, task, call, isRunning) {
  const { paths, found } = call;
  const { head, dirty } = task.snapshot;
  if (!paths || !found || head === null || !isAlone(task, call, isRunning)) return void 0;
  const known = new Map(dirty.map((file) => [file.path, file]));
  const committed = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .versionsIn */ .bS)(
    root,
    head,
    paths.filter((path) => !known.has(path))
  );
  if (!committed) return void 0;
  const read = [];
  for (const [index, path] of paths.entries()) {
    const file = known.get(path) ?? { head: committed.get(path) ?? null, now: committed.get(path) ?? null };
    const stats = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(root, path));
    if (file.now !== null && found[index] === null) task.created = task.created.filter((each) => each !== path);
    if (file.now === null !== (found[index] === null) || !stats?.isFile() || stats.size > MAX_BYTES) return void 0;
    const seen = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .stampOf */ .Zs)(stats);
    if (seen === found[index] && (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .isSettled */ .Is)(stats, call.openedAt)) continue;
    const mode = file.now === null ? stats.mode & 0o100n ? "100755" : "100644" : (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .modeOfVersion */ .zv)(file.now);
    const after = `${mode} ${(0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .blobId */ .zA)((0,node_fs__WEBPACK_IMPORTED_MODULE_8__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(root, path)), head)}`;
    read.push({ path, head: file.head, before: file.now, after, seen });
  }
  const created = read.filter(({ before }) => before === null).map(({ path }) => path);
  if ((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .matchingIgnoreRules */ .$_)(root, created).size > 0) return void 0;
  task.snapshot.dirty = [
    ...dirty.filter(({ path }) => !read.some((file) => file.path === path)),
    ...read.map(({ path, head: head2, after, seen }) => ({ path, head: head2, now: after, seen, guessed: true }))
  ];
  return read.filter(({ before, after }) => before !== after).map(({ path, before, after }) => ({ path, before, after }));
}
function isAsGuessed(root, { path, now, seen }, version) {
  const stats = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(root, path));
  if (now === null || !stats?.isFile() || stats.size > MAX_BYTES) return false;
  if ((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .stampOf */ .Zs)(stats) !== seen && (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .modeOfVersion */ .zv)(now) !== (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .modeOfVersion */ .zv)(version)) return false;
  return (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .holdsExactly */ .Rl)(now, (0,node_fs__WEBPACK_IMPORTED_MODULE_8__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(root, path)));
}

// src/fence/restate.ts
function restate(root, task, fork, changes) {
  if (task.fork === null) return [...changes];
  const merge = (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_0__/* .createMerge */ .xj)(root);
  const seen = new Map(changes.map((change) => [change.path, change]));
  const touched = new Map(task.files.map((file) => [file.path, file]));
  const fromBase = new Map((0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .diffTrees */ .j_)(root, task.fork, fork).map((change) => [change.path, change]));
  for (const [name, former] of (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .formerNames */ .ao)(root, task.fork, fork)) {
    const [gone, arrived, file] = [seen.get(former), seen.get(name), touched.get(former)];
    const [oldBase, newBase] = [fromBase.get(former), fromBase.get(name)];
    if (gone?.after !== null || !arrived || !oldBase || !newBase || touched.has(name) || file?.existed === false)
      continue;
    seen.set(name, { ...arrived, before: gone.before });
    fromBase.set(name, { ...newBase, before: oldBase.before });
    for (const map of [seen, fromBase]) map.delete(former);
    if (file) touched.set(name, Object.assign(file, { path: name }));
  }
  for (const { path, before: oldBase, after: newBase } of fromBase.values()) {
    const carry = (version, onConflict) => {
      const carried = merge(version, oldBase, newBase);
      return carried === void 0 ? onConflict : carried;
    };
    const change = seen.get(path);
    if (change) seen.set(path, { ...change, before: carry(change.before, change.before) });
    const file = touched.get(path);
    if (!file) continue;
    file.start = file.sealed = carry(file.start, newBase);
    file.unsealedBy = [...file.changedBy];
    if (change) file.now = change.after;
    if (file.start !== file.now) task.unexported = true;
  }
  if (fromBase.has(`${_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .TASKS_FOLDER */ .uf}/${task.id}/seals.jsonl`)) {
    for (const file of task.files.filter(({ start, sealed }) => start !== sealed)) {
      Object.assign(file, { sealed: file.start, unsealedBy: [...file.changedBy] });
      task.unexported = true;
    }
  }
  task.renames = task.baseTree === null ? [] : [...(0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .formerNames */ .ao)(root, task.baseTree, fork)];
  return [...seen.values()].filter(({ before, after }) => before !== after);
}

// src/fence/changes.ts
function readChanges(root, task, status) {
  const { head } = task.snapshot;
  if (head !== null && head !== status.head && (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .resolveCommit */ .WL)(root, head) === void 0) {
    recoverSnapshot(root, task);
  }
  const previous = task.snapshot;
  task.snapshot = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .takeSnapshot */ .W9)(root, previous, status);
  let changes = withoutCorrections(root, task, previous, (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .changesBetween */ .iv)(root, previous, task.snapshot));
  const merging = mergeHead(root);
  if (previous.head !== status.head || merging !== task.merging) {
    const fork = newestFork(root, task, merging);
    if (fork !== null && fork !== task.fork) changes = restate(root, task, fork, changes);
    Object.assign(task, { fork, merging });
  }
  return withoutNewlyIgnored(root, task, previous, changes);
}
function withoutCorrections(root, task, previous, changes) {
  const guesses = new Map(previous.dirty.filter(({ guessed }) => guessed).map((file) => [file.path, file]));
  return changes.filter(({ path, before, after }) => {
    const guess = guesses.get(path);
    if (!guess || after === null || !isAsGuessed(root, guess, after)) return true;
    const file = task.files.find((each) => each.path === path && each.now === before);
    if (!file) return true;
    file.now = after;
    if (after === file.sealed) file.unsealedBy = [];
    if (after === file.start) file.changedBy = [];
    return false;
  });
}
function newestFork(root, { snapshot, branch }, merging) {
  const ours = forkPoint(root, snapshot.head, branch);
  const theirs = forkPoint(root, merging ?? null, branch);
  return ours !== null && theirs !== null && isAncestor(root, ours, theirs) ? theirs : ours;
}
function withoutNewlyIgnored(root, task, previous, changes) {
  const untracked = new Set(previous.dirty.filter(({ head }) => head === null).map(({ path }) => path));
  for (const { path } of task.snapshot.dirty) untracked.delete(path);
  const gone = changes.filter(({ path, after }) => after === null && untracked.has(path)).map(({ path }) => path);
  const ignored = new Set(gone.filter((path) => (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(root, path))?.isDirectory() === false));
  task.files = task.files.filter(({ path }) => !ignored.has(path));
  return changes.filter(({ path }) => !ignored.has(path));
}

// src/fence/ignored.ts



// src/fence/targets.ts



var MAX_TARGETS = 2e4;
function editTargets(files) {
  return files.map(
    ({ path, effect }) => effect === "delete" ? { path: (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .entryPath */ .s3)(path), named: path, effect } : editTarget(path)
  );
}
function editTarget(named) {
  return { path: (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .realPath */ .Ye)(named), named, effect: "write" };
}
function shellTargets(writes) {
  return writes.flatMap((write) => expand(write.path, write.glob).flatMap((path) => targetsOf({ ...write, path })));
}
function targetsOf({ path, effect, recursive, from, link }) {
  if (effect === "mkdir") return (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .statOf */ ._N)((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .realPath */ .Ye)(path)) ? [] : [{ path: (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .realPath */ .Ye)(path), named: path, effect }];
  if (effect === "delete") {
    const entry = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .entryPath */ .s3)(path);
    return filesBelow(entry, recursive).map((below) => ({
      path: (0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(entry, below),
      named: (0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(path, below),
      effect
    }));
  }
  const intoFolder = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .statOf */ ._N)((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .realPath */ .Ye)(path))?.isDirectory() ?? false;
  const source = from ?? link;
  if (source === void 0)
    return filesBelow((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .realPath */ .Ye)(path), recursive, [""]).map((below) => editTarget((0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(path, below)));
  return expand(source, (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .statOf */ ._N)(source) === void 0).flatMap((each) => {
    const destination = intoFolder ? (0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(path, (0,node_path__WEBPACK_IMPORTED_MODULE_9__.basename)(each)) : path;
    if (link !== void 0) return [{ path: (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .entryPath */ .s3)(destination), named: destination, effect }];
    return filesBelow((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .entryPath */ .s3)(each), true, [""]).map((below) => editTarget((0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(destination, below)));
  });
}
function filesBelow(path, recursive, ifAbsent = []) {
  const stats = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .statOf */ ._N)(path);
  if (!stats) return ifAbsent;
  if (!stats.isDirectory()) return [""];
  const files = [];
  const folders = recursive ? [""] : [];
  for (const folder of folders) {
    if (files.length > MAX_TARGETS) break;
    for (const entry of (0,node_fs__WEBPACK_IMPORTED_MODULE_8__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(path, folder), { withFileTypes: true })) {
      (entry.isDirectory() ? folders : files).push((0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(folder, entry.name));
    }
  }
  return files;
}
function expand(pattern, isGlob) {
  if (!isGlob || !/[*?[]/.test(pattern)) return [pattern];
  const name = (0,node_path__WEBPACK_IMPORTED_MODULE_9__.basename)(pattern);
  const matches = picomatch_posix_js__WEBPACK_IMPORTED_MODULE_10__(name, { noextglob: true, nobrace: true, nonegate: true, noglobstar: true });
  const found = expand((0,node_path__WEBPACK_IMPORTED_MODULE_9__.dirname)(pattern), true).flatMap((folder) => {
    return namesIn(folder).filter((each) => each === name || matches(each)).map((each) => (0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(folder, each));
  });
  return found.length > 0 ? found : [pattern];
}
function namesIn(folder) {
  try {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_8__.readdirSync)(folder);
  } catch {
    return [];
  }
}

// src/fence/ignored.ts
var MAX_WATCHED = 2e3;
var MAX_READ_BYTES = 256n * 1024n;
function watchIgnored({ root, task, config }, ignored, isAgents) {
  const selectors = [.../* @__PURE__ */ new Set([...(0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .termsOf */ .fd)(task).flatMap(({ contract }) => contract.protected), ...config.protected])];
  const wasWatched = (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_0__/* .looseMatcher */ .pu)(task.watching);
  const known = new Set([...task.hidden, ...task.files].map(({ path }) => path));
  for (const path of protectedFiles(root, ignored, selectors)) {
    if (known.has(path) || task.hidden.length >= MAX_WATCHED) continue;
    const start = wasWatched(path) ? null : digest(root, path);
    task.hidden.push({ path, start, now: start });
  }
  task.watching = selectors;
  const touched = [];
  for (const file of task.hidden) {
    const stats = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(root, file.path));
    if (stats && (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .stampOf */ .Zs)(stats) === file.stamp) continue;
    file.stamp = stats && (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .isSettled */ .Is)(stats, Date.now()) ? (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .stampOf */ .Zs)(stats) : void 0;
    const now = digest(root, file.path);
    if (now === file.now) continue;
    file.now = now;
    if (isAgents(file.path)) touched.push(Object.assign(file, { made: now }));
  }
  return touched.length === 0 ? [] : protectedAmong(touched.filter(_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .isChangedByAgent */ .BL), judgeOf(task, config));
}
function watchNamed(root, task, paths, startOf = (path) => digest(root, path)) {
  const known = new Set([...task.hidden, ...task.files].map(({ path }) => path));
  const fresh = paths.filter((path) => !known.has(path));
  if (task.hidden.length + fresh.length > MAX_WATCHED / 2) return;
  for (const path of (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .ignoredAmong */ .rO)(root, fresh)) {
    const start = startOf(path);
    task.hidden.push({ path, start, now: start });
  }
}
function watchGlanced(root, task, { paths = [], found }) {
  if (!found) return;
  const stampBefore = (path) => found[paths.indexOf(path)] ?? null;
  const touched = paths.filter((path) => {
    const stats = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(root, path));
    return (stats ? (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .stampOf */ .Zs)(stats) : null) !== stampBefore(path);
  });
  watchNamed(root, task, touched, stampBefore);
}
function protectedFiles(root, ignored, selectors) {
  const isProtected = (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_0__/* .looseMatcher */ .pu)(selectors);
  const stems = selectors.map((selector) => selector.replace(/(^|\/)[^/]*\*.*$/s, ""));
  const starts = ignored.flatMap((entry) => {
    const path = entry.replace(/\/$/, "");
    return isProtected(path) ? [path] : stems.filter((stem) => `${stem}/`.startsWith(`${path}/`));
  });
  const files = starts.flatMap((path) => filesBelow((0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(root, path), true).map((below) => (0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(path, below)));
  return new Set(files.filter(isProtected));
}
function digest(root, path) {
  const file = (0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(root, path);
  const stats = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .statOf */ ._N)(file);
  if (!stats) return null;
  if (stats.isSymbolicLink()) return (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .sha256 */ .sc)(`link ${(0,node_fs__WEBPACK_IMPORTED_MODULE_8__.readlinkSync)(file)}`);
  const outline = `${stats.size} ${stats.mtimeNs}`;
  try {
    return stats.isFile() && stats.size <= MAX_READ_BYTES ? (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .sha256 */ .sc)((0,node_fs__WEBPACK_IMPORTED_MODULE_8__.readFileSync)(file)) : outline;
  } catch {
    return outline;
  }
}

// src/fence/order.ts
var nameOf = ({ id, title }) => `${id}, "${title.replace(/\.$/, "")}"`;
var timesPassed = (task, step) => task.passed?.[nameOf(step)] ?? 0;
function countPassing(task, paths) {
  if (paths.length === 0) return;
  const worked = paths.filter((0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_0__/* .metBy */ .g7)(pathsWorkedOn(task)));
  for (const step of passedOver(worked, progress(task))) pass(task, step, timesPassed(task, step) + 1);
}
function skipUntouched(task) {
  for (const step of progress(task)) if (step.status === "skipped") pass(task, step, CALLS_TO_SKIP);
}
function pass(task, step, times) {
  if (timesPassed(task, step) >= CALLS_TO_SKIP) return;
  task.passed = { ...task.passed, [nameOf(step)]: times };
  if (times >= CALLS_TO_SKIP) (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .addDrift */ .Z3)(task, { verdict: "SKIP", blocked: false, step: step.id });
}
function orderMatters(task) {
  if (!task.passed) return [];
  return progress(task).filter((step) => step.status === "skipped" && timesPassed(task, step) > 0).map((step) => {
    const [name, files] = [nameOf(step), (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .someOf */ .yU)(step.files, 3)];
    return timesPassed(task, step) < CALLS_TO_SKIP ? { about: `jump ${name}`, text: `Step ${name}, comes earlier and is still open (${files}).` } : { about: `skip ${name}`, text: `Step ${name}, looks skipped (${files}). Do it, or tell the user why not.` };
  });
}
function stepsLeft(task) {
  const isMet = (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_0__/* .metBy */ .g7)(pathsWorkedOn(task));
  return (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_0__/* .stepsOf */ .B_)((0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .termsOf */ .fd)(task)).flatMap((step) => {
    const left = step.files.filter((selector) => !isMet(selector));
    return left.length === 0 ? [] : `Step ${nameOf(step)}: no change to ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .someOf */ .yU)(left, 3)}.`;
  });
}

// src/fence/observe.ts
function observe(scene, look) {
  const { root, task } = scene;
  const { ended } = look;
  const glanced = ended && glanceAfter(root, task, ended.call, look.isRunning);
  if (glanced) {
    const { call, outcome, exit } = ended;
    task.calls = task.calls.filter(({ key }) => key !== call.key);
    recordCall(task, call, { outcome, exit, ...listed(glanced) });
    return recordChanges(
      scene,
      glanced.map((change) => ({ ...change, by: call }))
    );
  }
  for (const call of task.calls) watchGlanced(root, task, call);
  const others = task.calls.filter(({ key }) => key !== ended?.call.key);
  task.calls = others.filter(look.isRunning);
  const lapsed = others.filter((call) => !task.calls.includes(call));
  const suspects = [...ended ? [ended.call] : [], ...task.calls];
  const culprit = (path) => {
    const names = (call) => call.paths?.includes(path) ?? false;
    return suspects.find(names) ?? lapsed.find((call) => names(call) && leftItsResult(root, call, path)) ?? suspects.find((call) => call.paths === void 0);
  };
  if (ended) noteLook(root, task, ended.call);
  const status = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .readStatus */ .rk)(root);
  const changes = readChanges(root, task, status).map((change) => ({ ...change, by: culprit(change.path) }));
  const exposed = watchIgnored(scene, status.ignored, (path) => culprit(path) !== void 0);
  if ((0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpen */ .nT)(task)) {
    for (const { path } of exposed) (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .addDrift */ .Z3)(task, { verdict: "OUT", blocked: false, path });
    const external = changes.filter(({ by }) => !by);
    if (external.length > 0) (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .addReceipt */ .sj)(task, { type: "external", changes: kindsOf(external) });
    for (const call of [...lapsed, ...suspects]) {
      const own = changes.filter(({ by }) => by === call);
      if (call === ended?.call) recordCall(task, call, { outcome: ended.outcome, exit: ended.exit, ...listed(own) });
      else if (own.length > 0 || lapsed.includes(call)) recordCall(task, call, { outcome: "unknown", ...listed(own) });
    }
  }
  return [...recordChanges(scene, changes), ...exposed];
}
function recordChanges(scene, changes) {
  const { task, config } = scene;
  const files = new Map(task.files.map((file) => [file.path, file]));
  const fresh = [];
  const freshlyByAgent = /* @__PURE__ */ new Set();
  for (const { path, before, after, by } of changes) {
    const untouched = { start: before, sealed: before, now: before, unsealedBy: [], changedBy: [] };
    const file = files.get(path) ?? { path, existed: before !== null && !task.created.includes(path), ...untouched };
    if (!files.has(path)) task.files.push(file);
    if (file.changedBy.length === 0) fresh.push(file);
    if (by && !file.changedBy.includes("agent")) freshlyByAgent.add(path);
    const add = (origins) => [.../* @__PURE__ */ new Set([...origins, by ? "agent" : "external"])];
    file.now = after;
    file.unsealedBy = after === file.sealed ? [] : add(file.unsealedBy);
    file.changedBy = after === file.start ? [] : add(file.changedBy);
  }
  if (!(0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpen */ .nT)(task)) return [];
  const judge = judgeOf(task, config);
  if (changes.length > 0) task.unexported = true;
  const rulings = fresh.map((file) => rulingOn(file, judge));
  const planned = rulings.filter(({ scope }) => scope === "allowed").map(({ path }) => path);
  const strays = rulings.filter(({ scope }) => scope !== "allowed");
  for (const drift of planned.length > 0 ? stepDrift(planned, progress(task)) : [])
    (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .addDrift */ .Z3)(task, { ...drift, blocked: false });
  for (const { path, change, scope } of strays) (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .addDrift */ .Z3)(task, { ...strayDrift(path, change, scope), blocked: false });
  countPassing(
    task,
    changes.flatMap(({ path, by }) => by ? path : [])
  );
  (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .setState */ .wb)(task, breaches(task, config).length > 0 ? "violated" : "active");
  return task.files.filter((file) => freshlyByAgent.has(file.path) && file.now !== file.start).map((file) => rulingOn(file, judge));
}
var REMEMBERED_CALLS = 20;
function recordCall(task, call, end) {
  const { host, tool, commands } = call;
  (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .addReceipt */ .sj)(task, { type: "call", host, tool, call: call.call, commands, ...end });
  if (end.outcome === "unknown") return;
  task.recent = [...task.recent, call.key].slice(-REMEMBERED_CALLS);
}
function kindsOf(changes) {
  return changes.map(({ path, before, after }) => ({ path, change: (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_0__/* .changeKind */ .P0)(before !== null, after !== null) }));
}
function listed(changes) {
  return changes.length === 0 ? {} : { changes: kindsOf(changes) };
}
function leftItsResult(root, call, path) {
  const file = (0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(root, path);
  return call.result !== void 0 && (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .statOf */ ._N)(file)?.isFile() === true && (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .fingerprint */ .Rj)((0,node_fs__WEBPACK_IMPORTED_MODULE_8__.readFileSync)(file, "utf8")) === call.result;
}

// src/fence/carried.ts


function carriedChanges(root, task, files) {
  const { fork } = task;
  const starting = files.filter(({ start, sealed }) => start !== null && start === sealed);
  const earlier = fork !== null && starting.length > 0 ? sealedByOthers(root, task.id, fork) : /* @__PURE__ */ new Map();
  if (fork === null || earlier.size === 0) return /* @__PURE__ */ new Map();
  const onBase = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .listTree */ .nT)(root, fork);
  const mayBeRenamed = [...earlier].some(([path, [first]]) => first?.before !== null && !onBase.has(path));
  const merge = (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_0__/* .createMerge */ .xj)(root);
  return new Map(
    starting.map(({ path, start }) => {
      const base = onBase.get(path);
      if (base === void 0 || base === start) return [path, void 0];
      const names = [...mayBeRenamed ? (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .pastNames */ .lh)(root, fork, path) : [], path];
      return [
        path,
        (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_0__/* .carriedTo */ .Yn)(
          start,
          base,
          names.flatMap((name) => earlier.get(name) ?? []),
          merge
        )
      ];
    })
  );
}
function sealedByOthers(root, id, fork) {
  const byPath = /* @__PURE__ */ new Map();
  const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(root, _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .TASKS_FOLDER */ .uf);
  const others = ((0,node_fs__WEBPACK_IMPORTED_MODULE_8__.existsSync)(folder) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_8__.readdirSync)(folder) : []).filter((name) => name !== id && name[0] !== ".");
  const history = others.length > 0 ? (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .listTree */ .nT)(root, fork, [_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .TASKS_FOLDER */ .uf]) : void 0;
  for (const path of others.map((name) => `${_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .TASKS_FOLDER */ .uf}/${name}/seals.jsonl`)) {
    const bytes = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(root, path))?.isFile() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_8__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(root, path)) : void 0;
    if (!bytes || (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .holdsExactly */ .Rl)(history?.get(path) ?? null, bytes)) continue;
    try {
      for (const file of (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_0__/* .sealedFilesIn */ .Fx)(path, bytes))
        if (!byPath.get(file.path)?.push(file)) byPath.set(file.path, [file]);
    } catch (error) {
      if (!(error instanceof _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_0__/* .BrokenEvidence */ .BU)) throw error;
    }
  }
  return byPath;
}

// src/fence/seal.ts
function seal(scene, key, files = sealable(scene)) {
  const { task } = scene;
  const due = files.filter(({ sealed, now }) => sealed !== now);
  const isBehind = task.sealedReceipts < task.logs.receipts.count;
  if (!key && isBehind) {
    throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .TaskfenceError */ .z7(
      "key-missing",
      `The key of task ${task.id} is gone, so its work cannot be sealed.`,
      "Run `taskfence amend <plan>`, which makes a new one."
    );
  }
  if (!key || !isBehind && due.length === 0) return;
  const carried = carriedChanges(scene.root, task, due);
  (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .addReceipt */ .sj)(task, { type: "sealed" });
  const extent = ({ count, hash }) => ({ count, hash });
  const body = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .linked */ .q)(task.logs.seals, {
    type: "seal",
    task: task.id,
    receipts: extent(task.logs.receipts),
    drift: extent(task.logs.drift),
    files: due.map((file) => ({ ...sealFile(file), carried: carried.get(file.path) })).sort((a, b) => a.path < b.path ? -1 : 1)
  });
  (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .appendLine */ .Xq)(task, "seals", { ...body, signature: (0,_chunk_4BVDRHIJ_js__WEBPACK_IMPORTED_MODULE_2__/* .signWithTaskKey */ .KY)(key, (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .canonical */ .$N)(body)) });
  task.sealedReceipts = task.logs.receipts.count;
  if (due.length > 0) task.unexported = true;
}
function sealable({ task, config }) {
  if ((0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpen */ .nT)(task)) return task.files;
  if (task.state !== "completed") return [];
  const judge = judgeOf(task, config);
  return task.files.filter((file) => file.sealed !== file.start || !isStray(rulingOn(file, judge)));
}
function sealFile(file) {
  const { path, sealed: before, now: after, unsealedBy } = file;
  Object.assign(file, { sealed: after, unsealedBy: [] });
  return { path, before, after, origin: unsealedBy.join() === "agent" ? "agent" : "external" };
}

// src/fence/export.ts
var evidenceFolder = ({ id }) => `${_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .TASKS_FOLDER */ .uf}/${id}`;
function exportTask(project, id, config, look) {
  checkFolders(project, (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .readTask */ .gv)(project, id));
  const { task } = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .updateTask */ .lC)(project, id, (draft) => {
    const scene = { root: project.root, task: draft, config };
    observe(scene, look);
    seal(scene, (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .loadTaskKey */ .ZB)(project, draft));
  });
  return writeEvidence(project, task);
}
function exportIfDue(project, task, config, look) {
  return (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .publishes */ .AN)(project) && task.unexported ? exportTask(project, task.id, config, look) : void 0;
}
function verifyLedger(project, task, logs) {
  const folder = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .taskFolder */ .AD)(project, task.id);
  const evidence = (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_0__/* .verifyEvidence */ .Jm)(folder, logs, { sealed: false });
  for (const log of _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .LOGS */ .Yy) {
    const { count, hash } = evidence.extents[log];
    if (count !== task.logs[log].count || hash !== task.logs[log].hash) {
      throw new _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_0__/* .BrokenEvidence */ .BU(`${folder}/${log}.jsonl`, count, "the file does not end as the task's state records.");
    }
  }
  return evidence;
}
function evidenceFiles(task) {
  return [..._chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .FIXED_FILES */ .zH.keys(), ..._chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .LOGS */ .Yy.map((log) => `${evidenceFolder(task)}/${log}.jsonl`)];
}
function writeEvidence(project, task) {
  const logs = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .readLogs */ .o_)(project, task);
  try {
    verifyLedger(project, task, logs);
  } catch (error) {
    throw error instanceof _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_0__/* .BrokenEvidence */ .BU ? (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .damagedState */ .V2)(project, error.message, error) : error;
  }
  const folder = evidenceFolder(task);
  const files = [
    ...[..._chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .FIXED_FILES */ .zH].map(([path, text]) => [path, Buffer.from(text)]),
    ..._chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .LOGS */ .Yy.map((log) => [`${folder}/${log}.jsonl`, logs[log]])
  ];
  const stale = files.filter(([path, content]) => {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(project.root, path);
    return !(0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .statOf */ ._N)(file)?.isFile() || !(0,node_fs__WEBPACK_IMPORTED_MODULE_8__.readFileSync)(file).equals(content);
  });
  for (const [path, content] of stale) writeAnew((0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(project.root, path), content);
  const exported = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .updateTask */ .lC)(project, task.id, (draft) => {
    draft.exportedHead = task.snapshot.head;
    if (_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .LOGS */ .Yy.every((log) => draft.logs[log].count === task.logs[log].count)) draft.unexported = false;
  });
  return { task: exported.task, folder, written: stale.map(([path]) => path) };
}
function writeAnew(file, content) {
  (0,node_fs__WEBPACK_IMPORTED_MODULE_8__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_9__.dirname)(file), { recursive: true });
  (0,node_fs__WEBPACK_IMPORTED_MODULE_8__.rmSync)(file, { force: true });
  const handle = (0,node_fs__WEBPACK_IMPORTED_MODULE_8__.openSync)(file, node_fs__WEBPACK_IMPORTED_MODULE_8__.constants.O_WRONLY | node_fs__WEBPACK_IMPORTED_MODULE_8__.constants.O_CREAT | node_fs__WEBPACK_IMPORTED_MODULE_8__.constants.O_TRUNC | node_fs__WEBPACK_IMPORTED_MODULE_8__.constants.O_NOFOLLOW);
  try {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_8__.writeFileSync)(handle, content);
  } finally {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_8__.closeSync)(handle);
  }
}
function checkFolders({ root }, task) {
  for (const folder of [_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .TASKFENCE_FOLDER */ .Uo, _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .TASKS_FOLDER */ .uf, evidenceFolder(task)]) {
    if ((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(root, folder))?.isDirectory() === false) {
      throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .TaskfenceError */ .z7(
        "not-a-folder",
        `${folder} is a file or a link, not a folder.`,
        "Move it aside, and export again."
      );
    }
  }
}

// src/fence/settings.ts


var memoFile = ({ store }) => (0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(store, "config");
function loadConfig(project) {
  const file = (0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(project.configRoot, _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .CONFIG_FILE */ .g2);
  if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_8__.existsSync)(file)) return _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_CONFIG */ .PV;
  if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_8__.statSync)(file).isFile()) {
    throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .TaskfenceError */ .z7("invalid-config", `${_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .CONFIG_FILE */ .g2} is not a file.`, "Move it aside.");
  }
  const bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_8__.readFileSync)(file);
  if (project.isEnclosed) return (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_0__/* .parseConfig */ .o4)(bytes);
  const key = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .fingerprint */ .Rj)(JSON.stringify(_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_CONFIG */ .PV) + bytes.toString("latin1"));
  return recall(project, key) ?? remember(project, { key, config: (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_0__/* .parseConfig */ .o4)(bytes) });
}
function recall(project, key) {
  try {
    (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .checkState */ .We)();
    const memo = JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_8__.readFileSync)(memoFile(project), "utf8"));
    return memo.key === key ? memo.config : void 0;
  } catch {
    return void 0;
  }
}
function remember(project, memo) {
  try {
    (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .prepareState */ .VE)(project);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_8__.mkdirSync)(project.store, { recursive: true, mode: 448 });
    (0,_chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_4__/* .replaceFile */ .fR)(memoFile(project), JSON.stringify(memo), project.store);
  } catch {
  }
  return memo.config;
}

// src/fence/continuation.ts

function continuation(from, task, to, changes) {
  const logs = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .readLogs */ .o_)(from, task);
  const next = {
    ...structuredClone({ ...task, ...changes }),
    id: `${(0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .approvedId */ .$O)(task.id)}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_11__.randomBytes)(3).toString("hex")}`,
    logs: { receipts: { ...task.logs.receipts, tail: logs.receipts.toString() }, drift: _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .EMPTY_LOG */ .ln, seals: _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .EMPTY_LOG */ .ln }
  };
  for (const line of (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_0__/* .readChain */ .UM)("seals.jsonl", logs.seals)) {
    const entry = line.as(_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_0__/* .sealLineSchema */ .Jc);
    if (entry.type === "signature") (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .appendLine */ .Xq)(next, "seals", (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .linked */ .q)(next.logs.seals, entry));
  }
  (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .addReceipt */ .sj)(next, { type: "continued" });
  const key = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .loadTaskKey */ .ZB)(from, task);
  if (key) (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .saveTaskKey */ .c3)(to, next.id, key);
  return next;
}

// src/fence/current.ts
function currentTask(project) {
  const latestId = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .latestTaskId */ .sG)(project);
  if (latestId === void 0) return void 0;
  const branch = currentBranch(project.root);
  const id = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .taskIdOf */ .G6)(project, branch);
  const found = id === void 0 ? void 0 : (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .readTask */ .gv)(project, id);
  const own = found?.branch === branch ? found : void 0;
  if (own && (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpen */ .nT)(own) && own.id !== latestId) (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .bind */ .oI)(project, own);
  if (own && ((0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpen */ .nT)(own) || own.id === latestId)) return own;
  const latest = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .readTask */ .gv)(project, latestId);
  return branch !== null && follows(project, latest, branch) ? moveTo(project, latest, branch) : own;
}
var openOnly = (task) => task && (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpen */ .nT)(task) ? task : void 0;
var openTask = (project) => openOnly(currentTask(project));
function requireTask(project) {
  const task = currentTask(project);
  if (task) return task;
  const asleep = sleepingTask(project);
  throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .TaskfenceError */ .z7(
    "no-task",
    `There is no task on ${shortName(currentBranch(project.root))}.`,
    asleep ? `Switch to ${shortName(asleep.branch)} for task ${asleep.id}, or start one here with \`taskfence approve <plan>\`.` : "Start one with `taskfence approve <plan>`. Add --adopt if the work has already begun."
  );
}
function sleepingTask(project) {
  const id = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .latestTaskId */ .sG)(project);
  return id === void 0 ? void 0 : openOnly((0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .readTask */ .gv)(project, id));
}
function settle(project, current) {
  let task = current;
  if (task.state === "active" && hasLanded(project.root, task)) {
    task = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .updateTask */ .lC)(project, task.id, (draft) => {
      const scene = { root: project.root, task: draft, config: loadConfig(project) };
      observe(scene, BY_PERSON);
      if (draft.state !== "active" || !hasLanded(project.root, draft)) return;
      (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .setState */ .wb)(draft, "completed", "Its work is on the default branch.");
      seal(scene, (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .loadTaskKey */ .ZB)(project, draft));
      draft.unexported = false;
    }).task;
  }
  const isSpent = !(0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpen */ .nT)(task) && task.sealedReceipts === task.logs.receipts.count;
  if (isSpent && (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .loadTaskKey */ .ZB)(project, task) && isCommitted(project.root, task)) (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .destroyTaskKey */ .t9)(project, task.id);
  return task;
}
function workOf(task) {
  const judge = judgeOf(task, _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_CONFIG */ .PV);
  return task.files.filter((file) => {
    if (file.changedBy.length === 0 || isPlan(task, file.path)) return false;
    return file.changedBy.includes("agent") || rulingOn(file, judge).scope === "allowed";
  });
}
var isPlan = (task, path) => task.revisions.some(({ terms }) => terms.planFile?.path === path);
var stepsAreDone = (task) => workOf(task).length > 0 && progress(task).every(({ status }) => status !== "skipped");
function isCommitted(root, task) {
  const dirty = new Set((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .uncommitted */ .SU)((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .takeSnapshot */ .W9)(root, task.snapshot)));
  return workOf(task).every(({ path }) => !dirty.has(path));
}
function hasLanded(root, task) {
  const [base] = stepsAreDone(task) ? (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .existingRefs */ .CX)(root, _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .DEFAULT_BRANCHES */ .J1) : [];
  if (base === void 0) return false;
  const onBase = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .listTree */ .nT)(root, base);
  const merge = (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_0__/* .createMerge */ .xj)(root);
  return workOf(task).every(({ path, start, now }) => {
    const version = onBase.get(path) ?? null;
    return merge(version, start, now) === version;
  });
}
function follows({ root }, task, branch) {
  if (!(0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .isOpen */ .nT)(task) || !isNewerThan(root, branch, task.approvedAt)) return false;
  const tip = task.branch === null ? task.snapshot.head : (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .resolveCommit */ .WL)(root, task.branch);
  if (tip === void 0) return task.snapshot.head === null || isAncestor(root, task.snapshot.head, "HEAD");
  if (tip !== null && !isAncestor(root, tip, "HEAD")) return false;
  const onTip = tip === null ? /* @__PURE__ */ new Map() : (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .listTree */ .nT)(root, tip);
  return !(stepsAreDone(task) && workOf(task).every(({ path, now }) => (onTip.get(path) ?? null) === now));
}
function moveTo(project, task, branch) {
  const tip = task.branch === null ? void 0 : (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .resolveCommit */ .WL)(project.root, task.branch);
  if (tip !== void 0 && (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .listTree */ .nT)(project.root, tip, [evidenceFolder(task)]).size > 0) {
    return continueIn(project, task, branch);
  }
  const moved = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .updateTask */ .lC)(project, task.id, (draft) => void (draft.branch = branch)).task;
  (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .bind */ .oI)(project, moved);
  return moved;
}
function continueIn(project, task, branch) {
  const committed = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .listTree */ .nT)(project.root, task.branch ?? "HEAD");
  const files = task.files.map((file) => {
    const sealed = committed.get(file.path) ?? null;
    return sealed === file.sealed ? file : { ...file, sealed, unsealedBy: [...file.changedBy] };
  });
  const next = continuation(project, task, project, { branch, files });
  (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__/* .createTask */ .UT)(project, next);
  return next;
}




/***/ }),

/***/ 2627:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $O: () => (/* binding */ approvedId),
/* harmony export */   AD: () => (/* binding */ taskFolder),
/* harmony export */   Ae: () => (/* binding */ taskIds),
/* harmony export */   Al: () => (/* binding */ STATE_FORMAT),
/* harmony export */   BL: () => (/* binding */ isChangedByAgent),
/* harmony export */   Du: () => (/* binding */ signAsUser),
/* harmony export */   G6: () => (/* binding */ taskIdOf),
/* harmony export */   JI: () => (/* binding */ isSigned),
/* harmony export */   UT: () => (/* binding */ createTask),
/* harmony export */   V2: () => (/* binding */ damagedState),
/* harmony export */   Xh: () => (/* binding */ userKey),
/* harmony export */   Xq: () => (/* binding */ appendLine),
/* harmony export */   Y_: () => (/* binding */ changedFiles),
/* harmony export */   Z3: () => (/* binding */ addDrift),
/* harmony export */   ZB: () => (/* binding */ loadTaskKey),
/* harmony export */   c3: () => (/* binding */ saveTaskKey),
/* harmony export */   fd: () => (/* binding */ termsOf),
/* harmony export */   gv: () => (/* binding */ readTask),
/* harmony export */   kc: () => (/* binding */ publicKeyOf),
/* harmony export */   lC: () => (/* binding */ updateTask),
/* harmony export */   ln: () => (/* binding */ EMPTY_LOG),
/* harmony export */   m8: () => (/* binding */ leftNoTrace),
/* harmony export */   nT: () => (/* binding */ isOpen),
/* harmony export */   nz: () => (/* binding */ gitSigningKey),
/* harmony export */   oI: () => (/* binding */ bind),
/* harmony export */   o_: () => (/* binding */ readLogs),
/* harmony export */   sG: () => (/* binding */ latestTaskId),
/* harmony export */   sj: () => (/* binding */ addReceipt),
/* harmony export */   t9: () => (/* binding */ destroyTaskKey),
/* harmony export */   v$: () => (/* binding */ latestTerms),
/* harmony export */   wb: () => (/* binding */ setState)
/* harmony export */ });
/* harmony import */ var _chunk_4BVDRHIJ_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7142);
/* harmony import */ var _chunk_JQ7TSPA2_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5281);
/* harmony import */ var _chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6131);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8691);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4101);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6502);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6760);







// src/fence/task.ts
var STATE_FORMAT = 1;
var isChangedByAgent = ({ start, now, made }) => now !== start && now === made;
var EMPTY_LOG = { count: 0, hash: null, bytes: 0, tail: "" };
var approvedId = (id) => id.split(".")[0] ?? id;
var isOpen = ({ state }) => state === "active" || state === "violated";
var isSigned = ({ revisions }) => revisions.every(({ signedBy }) => signedBy.length > 0);
var leftNoTrace = (task) => task.exportedHead === void 0 && changedFiles(task).length === 0;
function termsOf(task) {
  return task.revisions.map(({ terms }) => terms);
}
function latestTerms(task) {
  const latest = task.revisions.at(-1);
  if (!latest) throw new Error(`Task ${task.id} has no approval.`);
  return latest.terms;
}
function changedFiles(task) {
  return task.files.filter(({ start, now }) => start !== now);
}
function appendLine(task, name, value) {
  const line = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .canonical */ .$N)(value);
  const { count, bytes, tail } = task.logs[name];
  task.logs[name] = {
    count: count + 1,
    hash: (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .sha256 */ .sc)(line),
    bytes: bytes + Buffer.byteLength(line) + 1,
    tail: `${tail}${line}
`
  };
}
function addReceipt(task, receipt) {
  appendLine(task, "receipts", (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .linked */ .q)(task.logs.receipts, { ...receipt, at: (/* @__PURE__ */ new Date()).toISOString() }));
}
function addDrift(task, event) {
  appendLine(task, "drift", (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .linked */ .q)(task.logs.drift, event));
  task.unexported = true;
}
function setState(task, state, reason) {
  if (task.state === state) return;
  task.state = state;
  addReceipt(task, { type: "state", state, reason });
}

// src/fence/store.ts


var MAX_BACKOFF_MS = 2e3;
var taskFolder = (project, id) => (0,node_path__WEBPACK_IMPORTED_MODULE_7__.join)(project.store, "tasks", id);
function createTask(project, task) {
  const folder = taskFolder(project, task.id);
  (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.mkdirSync)(folder, { recursive: true, mode: 448 });
  (0,_chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_2__/* .createCell */ .P9)(folder, JSON.stringify(task));
  writeTails(project, task);
  if (!project.isEnclosed) (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_3__/* .leaveSignpost */ .Vx)(project.root, project.store);
  bind(project, task);
}
function readTask(project, id) {
  return load(project, id).task;
}
function updateTask(project, id, change) {
  for (let attempt = 1; ; attempt++) {
    const { held, task } = load(project, id);
    writeTails(project, task);
    for (const log of _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .LOGS */ .Yy) task.logs[log].tail = "";
    const untouched = JSON.stringify(task);
    const result = change(task);
    const text = JSON.stringify(task);
    if (text === untouched) return { task, result };
    if ((0,_chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_2__/* .replaceCell */ .Nr)(taskFolder(project, id), held, text)) {
      writeTails(project, task);
      return { task, result };
    }
    (0,_chunk_JQ7TSPA2_js__WEBPACK_IMPORTED_MODULE_1__/* .pause */ .v7)(Math.random() * Math.min(MAX_BACKOFF_MS, 20 * 2 ** attempt));
  }
}
function readLogs(project, task) {
  writeTails(project, task);
  const read = (log) => (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.readFileSync)(logFile(project, task, log)).subarray(0, task.logs[log].bytes);
  return { receipts: read("receipts"), drift: read("drift"), seals: read("seals") };
}
function bind(project, task) {
  (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_7__.join)(project.store, "branches"), { recursive: true, mode: 448 });
  (0,_chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_2__/* .replaceFile */ .fR)(branchFile(project, task.branch), task.id, project.store);
  (0,_chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_2__/* .replaceFile */ .fR)((0,node_path__WEBPACK_IMPORTED_MODULE_7__.join)(project.store, "latest"), task.id, project.store);
}
function latestTaskId(project) {
  return pointer((0,node_path__WEBPACK_IMPORTED_MODULE_7__.join)(project.store, "latest"));
}
function taskIds({ store }) {
  const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_7__.join)(store, "tasks");
  return (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.existsSync)(folder) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.readdirSync)(folder) : [];
}
function taskIdOf(project, branch) {
  return pointer(branchFile(project, branch));
}
function damagedState(project, problem, cause) {
  return new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_5__/* .TaskfenceError */ .z7(
    "damaged-state",
    `Taskfence's state for this project is damaged: ${problem}`,
    `Move ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_5__/* .shellWord */ .r7)(project.store)} aside, then run \`taskfence approve --adopt <plan>\` to carry on. Your files are not affected.`,
    cause
  );
}
var branchFile = (project, branch) => (0,node_path__WEBPACK_IMPORTED_MODULE_7__.join)(project.store, "branches", (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_3__/* .fingerprint */ .Rj)(branch ?? "HEAD"));
var logFile = (project, task, log) => (0,node_path__WEBPACK_IMPORTED_MODULE_7__.join)(taskFolder(project, task.id), `${log}.jsonl`);
function pointer(file) {
  return (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.existsSync)(file) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.readFileSync)(file, "utf8") : void 0;
}
function load(project, id) {
  if (!project.isEnclosed) (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_3__/* .checkState */ .We)();
  if (!_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .FOLDER_NAME */ .fp.test(id)) throw damagedState(project, `"${id}" is not the id of a task.`);
  const held = (0,_chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_2__/* .readCell */ .$$)(taskFolder(project, id));
  if (!held) throw damagedState(project, `the record of task ${id} is gone.`);
  let task;
  try {
    task = JSON.parse(held.text);
  } catch (cause) {
    throw damagedState(project, `the record of task ${id} is not JSON.`, cause);
  }
  if (!Number.isInteger(task?.format)) throw damagedState(project, `the record of task ${id} has no format.`);
  if (task.format !== STATE_FORMAT) {
    throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_5__/* .TaskfenceError */ .z7("newer-state", `A newer Taskfence wrote task ${id}.`, "Upgrade this copy of Taskfence.");
  }
  if (task.id !== id || !isWhole(task) || project.isEnclosed && !(0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_3__/* .isWellFormed */ .UC)(task)) {
    throw damagedState(project, `the record of task ${id} is not as Taskfence writes it.`);
  }
  return { held, task };
}
function isWhole({
  logs,
  snapshot,
  revisions,
  files,
  renames,
  created,
  hidden,
  watching,
  calls,
  recent
}) {
  const lists = [snapshot?.dirty, revisions, files, renames, created, hidden, watching, calls, recent];
  return lists.every(Array.isArray) && _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .LOGS */ .Yy.every((log) => typeof logs?.[log]?.tail === "string");
}
function writeTails(project, task) {
  for (const log of _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .LOGS */ .Yy) {
    const { bytes, tail } = task.logs[log];
    const lines = Buffer.from(tail);
    const flags = node_fs__WEBPACK_IMPORTED_MODULE_6__.constants.O_WRONLY | node_fs__WEBPACK_IMPORTED_MODULE_6__.constants.O_CREAT | node_fs__WEBPACK_IMPORTED_MODULE_6__.constants.O_NOFOLLOW;
    const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.openSync)(logFile(project, task, log), flags, 384);
    try {
      const start = bytes - lines.length;
      let { size } = (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.fstatSync)(file);
      if (size < start) throw damagedState(project, `${log}.jsonl of task ${task.id} was cut short.`);
      if (size >= bytes) continue;
      while (size < bytes) size += (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.writeSync)(file, lines, size - start, bytes - size, size);
      (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.fsyncSync)(file);
    } finally {
      (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.closeSync)(file);
    }
  }
}

// src/fence/keys.ts



// src/evidence/user-key.ts


var PUBLIC_KEY = /^(?:ssh|ecdsa|sk)-\S+ AAAA\S+/;
function gitSigningKey(root) {
  if ((0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .askGit */ .gG)(root, ["config", "gpg.format"]) !== "ssh") return void 0;
  const setting = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .askGit */ .gG)(root, ["config", "--type=path", "user.signingKey"]);
  if (!setting) return void 0;
  const publicKey = PUBLIC_KEY.exec(setting.replace(/^key::/, ""))?.[0];
  return publicKey === void 0 ? { file: (0,node_path__WEBPACK_IMPORTED_MODULE_7__.resolve)(root, setting) } : { publicKey };
}
function generatedKey(folder) {
  const file = (0,node_path__WEBPACK_IMPORTED_MODULE_7__.join)(folder, "id_ed25519");
  if ((0,node_fs__WEBPACK_IMPORTED_MODULE_6__.existsSync)(file)) return { file };
  const draft = (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_7__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_7__.dirname)(folder), "key-"));
  try {
    const made = (0,_chunk_4BVDRHIJ_js__WEBPACK_IMPORTED_MODULE_0__/* .sshKeygen */ .Mi)(["-q", "-t", "ed25519", "-N", "", "-C", _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .NAMESPACE */ .CU, "-f", (0,node_path__WEBPACK_IMPORTED_MODULE_7__.join)(draft, "id_ed25519")]);
    if (!made.ok) throw keyError("make a key", made.stderr);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.renameSync)(draft, folder);
  } catch (error) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_6__.existsSync)(file)) throw error;
  } finally {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.rmSync)(draft, { recursive: true, force: true });
  }
  return { file };
}
function publicKeyOf(key) {
  if ("publicKey" in key) return key.publicKey;
  for (const file of [key.file, `${key.file}.pub`].filter((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.existsSync)(path))) {
    const found2 = PUBLIC_KEY.exec((0,node_fs__WEBPACK_IMPORTED_MODULE_6__.readFileSync)(file, "utf8"))?.[0];
    if (found2 !== void 0) return found2;
  }
  const derived = (0,_chunk_4BVDRHIJ_js__WEBPACK_IMPORTED_MODULE_0__/* .sshKeygen */ .Mi)(["-y", "-f", key.file]);
  const found = PUBLIC_KEY.exec(derived.stdout)?.[0];
  if (found === void 0) throw keyError("read your signing key", derived.stderr);
  return found;
}
function signAsUser(key, message, timeout) {
  const result = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .inScratch */ .QZ)((folder) => {
    const file = "file" in key ? key.file : (0,node_path__WEBPACK_IMPORTED_MODULE_7__.join)(folder, "key.pub");
    if ("publicKey" in key) (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.writeFileSync)(file, `${key.publicKey}
`);
    return (0,_chunk_4BVDRHIJ_js__WEBPACK_IMPORTED_MODULE_0__/* .sshKeygen */ .Mi)(["-q", "-Y", "sign", "-n", _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .NAMESPACE */ .CU, "-f", file], message, timeout);
  });
  if (!result.ok) throw keyError("sign with your key", result.stderr || "it waited for an answer");
  return result.stdout;
}
function keyError(action, detail) {
  return new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_5__/* .TaskfenceError */ .z7(
    "key-unusable",
    `ssh-keygen could not ${action}: ${detail}`,
    "Check `git config user.signingKey`, unlock the key with `ssh-add`, then run `taskfence sign` in a terminal."
  );
}

// src/fence/keys.ts
var keyFolder = (project, id) => (0,node_path__WEBPACK_IMPORTED_MODULE_7__.join)(taskFolder(project, id), "keys");
var keyFile = (project, id, publicKey) => (0,node_path__WEBPACK_IMPORTED_MODULE_7__.join)(keyFolder(project, id), `${(0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .sha256 */ .sc)(publicKey).slice(0, 24)}.pem`);
function saveTaskKey(project, id, key = (0,_chunk_4BVDRHIJ_js__WEBPACK_IMPORTED_MODULE_0__/* .generateTaskKey */ .Yy)()) {
  (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.mkdirSync)(keyFolder(project, id), { recursive: true, mode: 448 });
  (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.writeFileSync)(keyFile(project, id, key.publicKey), key.privateKey, { mode: 384, flush: true });
  return key.publicKey;
}
function loadTaskKey(project, { id, taskKey }) {
  const file = keyFile(project, id, taskKey);
  return (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.existsSync)(file) ? { publicKey: taskKey, privateKey: (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.readFileSync)(file, "utf8") } : void 0;
}
function destroyTaskKey(project, id) {
  (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.rmSync)(keyFolder(project, id), { recursive: true, force: true });
}
function userKey(project) {
  if ((0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_5__/* .isInsideSandbox */ .Ok)()) {
    throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_5__/* .TaskfenceError */ .z7(
      "key-outside",
      "Your key stays outside the sandbox.",
      "Sign there: when this session ends, or in the clone from another terminal, with: taskfence sign"
    );
  }
  return gitSigningKey(project?.root ?? ".") ?? generatedKey((0,node_path__WEBPACK_IMPORTED_MODULE_7__.join)((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_3__/* .prepareState */ .VE)(project), "user-key"));
}




/***/ })

};
