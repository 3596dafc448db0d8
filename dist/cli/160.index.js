export const id = 160;
export const ids = [160];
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

/***/ 8160:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rollbackCommand: () => (/* binding */ rollbackCommand)
/* harmony export */ });
/* harmony import */ var _chunk_PY3IKANP_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2690);
/* harmony import */ var _chunk_7OSVSM5E_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2998);
/* harmony import */ var _chunk_SUBZC3JX_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2335);
/* harmony import */ var _chunk_3UZBQ62H_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1226);
/* harmony import */ var _chunk_ASBWX3T6_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1667);
/* harmony import */ var _chunk_3REL2L6N_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8073);
/* harmony import */ var _chunk_7MAD3RAB_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(628);
/* harmony import */ var _chunk_KYEJ7CJV_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1330);
/* harmony import */ var _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7154);
/* harmony import */ var _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(1871);
/* harmony import */ var _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(2627);
/* harmony import */ var _chunk_4BVDRHIJ_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(7142);
/* harmony import */ var _chunk_YEBPYI3Y_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(9089);
/* harmony import */ var _chunk_JQ7TSPA2_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(5281);
/* harmony import */ var _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(1946);
/* harmony import */ var _chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(6131);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(8691);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(4101);
/* harmony import */ var _chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(417);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(6502);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(6760);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(3024);






















// src/cli/rollback.ts


// src/fence/rollback/base.ts

function carriedByBase(root, task, checkpoint) {
  const { base, byPath, hash } = checkpoint;
  const { fork, snapshot } = task;
  if (!base || fork === null || fork === base.commit || (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .isAncestor */ .xA)(root, fork, base.commit)) return /* @__PURE__ */ new Map();
  const [before, after] = [new Map(base.files), (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_16__/* .listTree */ .nT)(root, fork)];
  const current = new Map(snapshot.head === null ? [] : (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_16__/* .listTree */ .nT)(root, snapshot.head));
  for (const { path, now } of snapshot.dirty) current.set(path, now);
  const own = new Map(checkpoint.own);
  const starts = new Map(
    task.files.filter(({ changedBy }) => changedBy.includes("agent")).map(({ path, start }) => [path, start])
  );
  const formerly = own.size === 0 ? /* @__PURE__ */ new Map() : (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_16__/* .formerNames */ .ao)(root, base.commit, fork);
  const movedAway = new Set(formerly.values());
  function target(path) {
    const name = formerly.get(path) ?? path;
    const [old, version, kept] = [before.get(name), after.get(path) ?? null, byPath.get(name)];
    const hasOwnWork = own.has(name) && own.get(name) !== version && !movedAway.has(path);
    const isAsOnBase = (current.get(path) ?? null) === version;
    if (isAsOnBase && !hasOwnWork) return "settled";
    if (version === null) return { to: null, isConflict: hasOwnWork };
    const theirs = (0,_chunk_PY3IKANP_js__WEBPACK_IMPORTED_MODULE_0__/* .checkedOut */ .M8)(root, path, version);
    if (!theirs) return "unknown";
    const canMerge = hasOwnWork && kept && !(0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .isLink */ .PJ)(kept) && old !== void 0 && (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_16__/* .isRegularFile */ .Ze)(version);
    const common = canMerge ? (0,_chunk_PY3IKANP_js__WEBPACK_IMPORTED_MODULE_0__/* .checkedOut */ .M8)(root, name, old) : void 0;
    const merged = kept && common && (0,_chunk_PY3IKANP_js__WEBPACK_IMPORTED_MODULE_0__/* .mergeBytes */ .iD)(root, bytesOf(checkpoint, kept), common, theirs);
    const keepsMode = merged && kept && (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_16__/* .modeOfVersion */ .zv)(old ?? "") === (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_16__/* .modeOfVersion */ .zv)(version);
    const bytes = merged ?? theirs;
    const to = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .entryOf */ .Ms)(bytes, keepsMode ? kept.mode : modeFor(version, kept), hash);
    return { to, source: { bytes }, isConflict: hasOwnWork && !merged };
  }
  const carried = /* @__PURE__ */ new Map();
  for (const path of /* @__PURE__ */ new Set([...before.keys(), ...after.keys()])) {
    if (before.get(path) === after.get(path)) continue;
    const isOwnCommit = !own.has(path) && starts.get(path) === (before.get(path) ?? null);
    if (!isOwnCommit) carried.set(path, () => target(path));
  }
  return carried;
}
function modeFor(version, kept) {
  if (!(0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_16__/* .isRegularFile */ .Ze)(version)) return _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .LINK_MODE */ .BG;
  const plain = (kept && !(0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .isLink */ .PJ)(kept) ? kept.mode : 420) & 438;
  return node_fs__WEBPACK_IMPORTED_MODULE_20__.constants.S_IFREG | plain | ((0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_16__/* .modeOfVersion */ .zv)(version) === "100755" ? (plain & 292) >> 2 : 0);
}
function bytesOf(checkpoint, file) {
  const pieces = [];
  (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .keptReader */ .kQ)(checkpoint, [])(file, (piece) => pieces.push(Buffer.from(piece)));
  return Buffer.concat(pieces);
}

// src/fence/rollback/write.ts



// src/fence/rollback/journal.ts


var RECORD = "run.json";
var runFolder = ({ folder }, number) => (0,node_path__WEBPACK_IMPORTED_MODULE_19__.join)(folder, _chunk_PY3IKANP_js__WEBPACK_IMPORTED_MODULE_0__/* .ROLLBACKS */ .Oz, String(number));
var savedFolder = (checkpoint, number) => (0,node_path__WEBPACK_IMPORTED_MODULE_19__.join)(runFolder(checkpoint, number), "files");
function numbers({ folder }) {
  const names = (0,node_fs__WEBPACK_IMPORTED_MODULE_20__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_19__.join)(folder, _chunk_PY3IKANP_js__WEBPACK_IMPORTED_MODULE_0__/* .ROLLBACKS */ .Oz)) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_20__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_19__.join)(folder, _chunk_PY3IKANP_js__WEBPACK_IMPORTED_MODULE_0__/* .ROLLBACKS */ .Oz)) : [];
  return names.map(Number).filter(Number.isInteger).sort((a, b) => a - b);
}
function readRuns(checkpoint) {
  return numbers(checkpoint).flatMap((number) => {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_19__.join)(runFolder(checkpoint, number), RECORD);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_20__.existsSync)(file) ? (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .checked */ .KD)(file, (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .readJson */ .Vh)(file), runSchema(number)) : [];
  });
}
function runSchema(number) {
  const { path, entry } = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .fieldSchemas */ .xs)();
  const move = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_13__/* .object */ .Ikc)({
    path: path.check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_13__/* .refine */ .YPB)(_chunk_PY3IKANP_js__WEBPACK_IMPORTED_MODULE_0__/* .isRestorable */ .qX)),
    from: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_13__/* .nullable */ .mee)(entry),
    to: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_13__/* .nullable */ .mee)(entry),
    changedBy: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_13__/* .array */ .YOg)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_13__/* ._enum */ .$8N)(["agent", "external"]))
  });
  return (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_13__/* .object */ .Ikc)({
    number: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_13__/* .literal */ .euz)(number),
    kind: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_13__/* ._enum */ .$8N)(["rollback", "undo"]),
    status: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_13__/* ._enum */ .$8N)(["started", "done", "undone"]),
    closes: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_13__/* .optional */ .lqM)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_13__/* ._enum */ .$8N)(_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_16__/* .TASK_STATES */ .$k)),
    moves: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_13__/* .array */ .YOg)(move),
    newFolders: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_13__/* .array */ .YOg)(path)
  });
}
function writeRun(checkpoint, run) {
  (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .writeJson */ .GF)((0,node_path__WEBPACK_IMPORTED_MODULE_19__.join)(runFolder(checkpoint, run.number), RECORD), run);
}
function latestRollback(runs) {
  const standing = runs.filter(({ kind, status }) => kind === "rollback" && status !== "undone");
  return standing.slice(standing.slice(0, -1).findLastIndex(({ status }) => status === "done") + 1);
}
function startRun(root, plan) {
  const { checkpoint, request, steps } = plan;
  const number = (numbers(checkpoint).at(-1) ?? 0) + 1;
  (0,node_fs__WEBPACK_IMPORTED_MODULE_20__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_19__.join)(checkpoint.folder, _chunk_PY3IKANP_js__WEBPACK_IMPORTED_MODULE_0__/* .ROLLBACKS */ .Oz), { recursive: true, mode: 448 });
  (0,node_fs__WEBPACK_IMPORTED_MODULE_20__.mkdirSync)(runFolder(checkpoint, number), { mode: 448 });
  const disk = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .openDisk */ .UJ)(root);
  const stamps = /* @__PURE__ */ new Map();
  try {
    for (const { path, from } of steps) {
      const stats = disk.stat(path);
      if (from === null && !(0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .isLeaf */ .xe)(stats)) continue;
      if (!(0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .isLeaf */ .xe)(stats)) throw changedMeanwhile(path);
      const copy = (0,node_path__WEBPACK_IMPORTED_MODULE_19__.join)(savedFolder(checkpoint, number), path);
      (0,node_fs__WEBPACK_IMPORTED_MODULE_20__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_19__.dirname)(copy), { recursive: true });
      (0,node_fs__WEBPACK_IMPORTED_MODULE_20__.rmSync)(copy, { force: true });
      const saved = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .writeDurably */ .v8)(copy, (sink) => (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .readEntry */ .hB)((0,node_path__WEBPACK_IMPORTED_MODULE_19__.join)(root, path), stats, checkpoint.hash, sink));
      if (!saved || !(0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .isSame */ .Ft)(saved, from)) throw changedMeanwhile(path);
      stamps.set(path, (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .stampOf */ .Zs)(stats));
    }
  } catch (error) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_20__.rmSync)(runFolder(checkpoint, number), { recursive: true, force: true });
    throw error;
  }
  const run = {
    number,
    kind: request.undo ? "undo" : "rollback",
    status: "started",
    closes: plan.becomes === "rolled_back" ? plan.task.state : void 0,
    moves: steps.map(({ path, from, to, changedBy }) => ({ path, from, to, changedBy })),
    newFolders: [...disk.parents].filter(([, stats]) => !stats?.isDirectory()).map(([path]) => path)
  };
  writeRun(checkpoint, run);
  return { run, stamps };
}
function changedMeanwhile(path) {
  return new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_18__/* .TaskfenceError */ .z7(
    "changed-meanwhile",
    `${path} has changed since the preview, so it was left as it is.`,
    "Stop whatever is writing to it, then run the command again."
  );
}

// src/fence/rollback/write.ts
var DRAFT = ".taskfence-rollback-draft";
var isDraft = (path) => path === DRAFT || path.endsWith(`/${DRAFT}`);
var draftIn = (folder) => folder === "" ? DRAFT : `${folder}/${DRAFT}`;
function removeDrafts(root, moves) {
  const disk = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .openDisk */ .UJ)(root);
  for (const draft of new Set(moves.map(({ path }) => draftIn((0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .parentOf */ .gN)(path))))) {
    if ((0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .isLeaf */ .xe)(disk.stat(draft))) (0,node_fs__WEBPACK_IMPORTED_MODULE_20__.unlinkSync)((0,node_path__WEBPACK_IMPORTED_MODULE_19__.join)(root, draft));
  }
}
function takeSteps(root, checkpoint, steps, stamps) {
  const folders = new Map(checkpoint.folders);
  const unlinked = /* @__PURE__ */ new Set();
  const checkSaved = (path) => {
    const stats = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .openDisk */ .UJ)(root).stat(path);
    if (!(0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .isLeaf */ .xe)(stats)) return false;
    const isSaved = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .stampOf */ .Zs)(stats) === stamps.get(path) || stamps.has(path) && unlinked.has(stats.ino);
    if (!isSaved) throw changedMeanwhile(path);
    if (stats.nlink > 1) unlinked.add(stats.ino);
    return true;
  };
  for (const { path } of steps.filter(({ to }) => to === null)) {
    if (!checkSaved(path)) continue;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_20__.unlinkSync)((0,node_path__WEBPACK_IMPORTED_MODULE_19__.join)(root, path));
    for (const parent of (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .parentsOf */ .fY)(path)) if (folders.has(parent) || !removeIfEmpty((0,node_path__WEBPACK_IMPORTED_MODULE_19__.join)(root, parent))) break;
  }
  const readKept = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .keptReader */ .kQ)(
    checkpoint,
    steps.flatMap(({ source }) => source && "kept" in source ? source.kept : [])
  );
  for (const { path, to, source } of (0,_chunk_YEBPYI3Y_js__WEBPACK_IMPORTED_MODULE_21__/* .counted */ .h)("Putting files back", steps)) {
    if (!to || !source) continue;
    makeParents(root, path, folders);
    const draft = (0,node_path__WEBPACK_IMPORTED_MODULE_19__.join)(root, draftIn((0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .parentOf */ .gN)(path)));
    try {
      writeDraft(draft, to, (sink) => {
        const digest = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_16__/* .blobHash */ .o6)(checkpoint.hash, to.size);
        const checked2 = (piece) => {
          digest.update(piece);
          sink(piece);
        };
        if ("kept" in source) readKept(source.kept, checked2);
        else if ("bytes" in source) checked2(source.bytes);
        else (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .readPart */ .on)(source.saved, 0, to.size, checked2);
        if (digest.digest("hex") !== to.id) throw (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .damagedCopy */ .bl)(path);
      });
      if (!checkSaved(path) && (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .openDisk */ .UJ)(root).stat(path)?.isDirectory()) removeFolders((0,node_path__WEBPACK_IMPORTED_MODULE_19__.join)(root, path));
      (0,node_fs__WEBPACK_IMPORTED_MODULE_20__.renameSync)(draft, (0,node_path__WEBPACK_IMPORTED_MODULE_19__.join)(root, path));
    } finally {
      (0,node_fs__WEBPACK_IMPORTED_MODULE_20__.rmSync)(draft, { force: true });
    }
  }
}
function writeDraft(draft, entry, fill) {
  if ((0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .isLink */ .PJ)(entry)) {
    const pieces = [];
    fill((piece) => pieces.push(Buffer.from(piece)));
    (0,node_fs__WEBPACK_IMPORTED_MODULE_20__.symlinkSync)(Buffer.concat(pieces), draft);
  } else {
    (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .writeDurably */ .v8)(draft, fill);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_20__.chmodSync)(draft, entry.mode & 4095);
  }
}
function makeParents(root, path, modes) {
  for (const parent of (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .parentsOf */ .fY)(path).reverse()) {
    const stats = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .openDisk */ .UJ)(root).stat(parent);
    if (stats?.isDirectory()) continue;
    if (stats) throw changedMeanwhile(parent);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_20__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_19__.join)(root, parent));
    const mode = modes.get(parent);
    if (mode !== void 0) (0,node_fs__WEBPACK_IMPORTED_MODULE_20__.chmodSync)((0,node_path__WEBPACK_IMPORTED_MODULE_19__.join)(root, parent), mode | 448);
  }
}
function removeIfEmpty(folder) {
  try {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_20__.rmdirSync)(folder);
    return true;
  } catch {
    return false;
  }
}
function removeFolders(folder) {
  for (const entry of (0,node_fs__WEBPACK_IMPORTED_MODULE_20__.readdirSync)(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) removeFolders((0,node_path__WEBPACK_IMPORTED_MODULE_19__.join)(folder, entry.name));
  }
  (0,node_fs__WEBPACK_IMPORTED_MODULE_20__.rmdirSync)(folder);
}

// src/fence/rollback/compare.ts
function entryAt({ root, disk, checkpoint }, path) {
  const stats = disk.stat(path);
  if (!(0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .isLeaf */ .xe)(stats)) return null;
  const kept = checkpoint.byPath.get(path);
  if (kept?.stamp !== void 0 && kept.stamp === (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .stampOf */ .Zs)(stats)) return bare(kept);
  return (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .readEntry */ .hB)(`${root}/${path}`, stats, checkpoint.hash);
}
function compare(sight, task, request, originsOf) {
  const { root, disk, checkpoint } = sight;
  const { write, create, protected: closed } = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_10__/* .latestTerms */ .v$)(task).contract;
  const found = (0,_chunk_PY3IKANP_js__WEBPACK_IMPORTED_MODULE_0__/* .scan */ .SQ)(root, disk, [
    ...checkpoint.named,
    ...write,
    ...create,
    ...closed,
    ...request.paths.filter(Boolean)
  ]);
  const carried = carriedByBase(root, task, checkpoint);
  const touched = /* @__PURE__ */ new Set([
    ...task.files.map(({ path }) => path),
    ...task.created,
    ...task.hidden.map(({ path }) => path)
  ]);
  const named = new Set(request.paths);
  const isForced = request.all || named.size > 0;
  const isKnown = knownPaths(task, checkpoint);
  const steps = [];
  const spared = [];
  const paths = /* @__PURE__ */ new Set([...checkpoint.byPath.keys(), ...found.files, ...touched, ...carried.keys()]);
  for (const path of (0,_chunk_YEBPYI3Y_js__WEBPACK_IMPORTED_MODULE_21__/* .counted */ .h)("Comparing with the checkpoint", [...paths])) {
    if (!(0,_chunk_PY3IKANP_js__WEBPACK_IMPORTED_MODULE_0__/* .isRestorable */ .qX)(path) || isDraft(path) || named.size > 0 && !(0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .isAtOrBelow */ .a5)(named, path)) continue;
    const kept = checkpoint.byPath.get(path);
    if (!kept && !isKnown(path)) {
      if (touched.has(path) || named.has(path)) spared.push({ path, reason: "unsaved" });
      continue;
    }
    const target = carried.get(path)?.() ?? asKept(kept);
    if (target === "settled") continue;
    const from = entryAt(sight, path);
    if (target === "unknown" || from === void 0) spared.push({ path, reason: "unsaved" });
    else if (!(0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .isSame */ .Ft)(from, target.to)) {
      const changedBy = originsOf(path);
      const reason = reasonToSpare(changedBy, target);
      if (reason && !isForced) spared.push({ path, reason });
      else steps.push({ path, from, to: target.to, source: target.source, changedBy });
    }
  }
  return { steps: [...steps, ...respelled(sight, steps)], spared, leftAlone: found.closed.sort() };
}
function reasonToSpare(changedBy, { isConflict }) {
  if (changedBy.includes("external")) return changedBy.includes("agent") ? "both" : "external";
  return isConflict ? "conflict" : void 0;
}
function knownPaths(task, { skipped, named }) {
  const [unseen, created, isNamed] = [new Set(skipped), new Set(task.created), (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_9__/* .matcher */ .jN)(named)];
  return (path) => !unseen.has(path) && (!(0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .isAtOrBelow */ .a5)(unseen, path) || created.has(path) || isNamed(path));
}
function respelled(sight, steps) {
  const fold = (path) => path.normalize("NFC").toLowerCase();
  const removals = new Map(steps.filter(({ to }) => to === null).map((step) => [fold(step.path), step]));
  const planned = new Set(steps.map(({ path }) => path));
  return (removals.size === 0 ? [] : sight.checkpoint.files).flatMap((kept) => {
    const twin = planned.has(kept.path) ? void 0 : removals.get(fold(kept.path));
    const isOneFile = twin && sight.disk.stat(twin.path)?.ino === sight.disk.stat(kept.path)?.ino;
    return isOneFile ? [{ ...twin, path: kept.path, ...asKept(kept) }] : [];
  });
}
var bare = ({ mode, id, size }) => ({ mode, id, size });
var asKept = (kept) => kept ? { to: bare(kept), source: { kept } } : { to: null };

// src/fence/rollback/apply.ts
var hasWork = ({ steps, becomes, resumes }) => steps.length > 0 || becomes !== void 0 || resumes;
function applyRollback(project, plan, config, look, via) {
  const { root } = project;
  const { checkpoint, steps, undoes } = plan;
  const { id } = plan.task;
  const earlier = readRuns(checkpoint);
  for (const { status, moves } of earlier) if (status === "started") removeDrafts(root, moves);
  let { task } = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_10__/* .updateTask */ .lC)(project, id, (draft) => {
    (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .observe */ .lB)({ root, task: draft, config }, look);
  });
  const undone = earlier.filter(({ number }) => undoes?.runs.includes(number));
  const markUndone = () => {
    for (const run2 of undoes?.isWhole ? undone : []) writeRun(checkpoint, { ...run2, status: "undone" });
  };
  if (!hasWork(plan)) {
    markUndone();
    return { task, exported: (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_10__/* .isOpen */ .nT)(task) ? void 0 : (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .exportIfDue */ .eB)(project, task, config, look) };
  }
  const { run, stamps } = startRun(root, plan);
  const made = new Set(undone.flatMap(({ newFolders }) => newFolders));
  const folders = checkpoint.folders.filter(([path]) => !made.has(path));
  takeSteps(root, { ...checkpoint, folders }, steps, stamps);
  let problem;
  if (plan.becomes !== void 0 && !(0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_10__/* .loadTaskKey */ .ZB)(project, task)) {
    ({ problem } = (0,_chunk_7OSVSM5E_js__WEBPACK_IMPORTED_MODULE_1__/* .signLatest */ .ve)(project, (0,_chunk_PY3IKANP_js__WEBPACK_IMPORTED_MODULE_0__/* .renewKey */ .Zc)(project, id, via)));
  }
  const done = finishedMoves(root, plan, [...earlier, run]);
  ({ task } = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_10__/* .updateTask */ .lC)(project, id, (draft) => record(project, { root, task: draft, config }, plan, done, look)));
  writeRun(checkpoint, { ...run, status: "done" });
  markUndone();
  const exported = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .exportIfDue */ .eB)(project, task, config, look);
  const savedIn = stamps.size > 0 ? savedFolder(checkpoint, run.number) : void 0;
  return { task: exported?.task ?? task, savedIn, exported, problem };
}
function finishedMoves(root, { checkpoint, undoes }, runs) {
  const sight = { root, disk: (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .openDisk */ .UJ)(root), checkpoint };
  const moves = undoes?.moves ?? latestRollback(runs).flatMap((run) => run.moves);
  const finished = moves.filter(({ path, from, to }) => {
    const now = entryAt(sight, path);
    return now !== void 0 && (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .isSame */ .Ft)(now, undoes ? from : to);
  });
  return new Map(finished.map((move) => [move.path, move]));
}
function record(project, scene, plan, done, look) {
  const { task } = scene;
  const { becomes, undoes } = plan;
  const wasOpen = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_10__/* .isOpen */ .nT)(task);
  const canChange = becomes !== void 0 && task.state !== "revoked";
  if (canChange && undoes) (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_10__/* .setState */ .wb)(task, becomes, "The rollback was undone.");
  (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .observe */ .lB)(scene, look);
  const moved = task.files.filter(({ path }) => done.has(path));
  for (const file of moved) {
    const origins = undoes && done.get(file.path)?.changedBy || ["external"];
    file.changedBy = file.now === file.start ? [] : [...origins];
    file.unsealedBy = file.now === file.sealed ? [] : [...origins];
  }
  (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .recordChanges */ .jv)(scene, []);
  if (canChange && !undoes) {
    task.calls = [];
    (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_10__/* .setState */ .wb)(task, "rolled_back");
  }
  const key = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_10__/* .loadTaskKey */ .ZB)(project, task);
  if (canChange) task.unexported = true;
  if ((0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_10__/* .isOpen */ .nT)(task) || !key || task.state === "revoked") return;
  if (canChange) (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .seal */ .od)(scene, key, wasOpen ? task.files : moved);
  else (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .seal */ .od)(scene, key);
}

// src/fence/rollback/plan.ts


// src/fence/rollback/obstacles.ts
function clearOfObstacles(disk, wanted, spared) {
  const removed = new Set(wanted.filter(({ to }) => to === null).map(({ path }) => path));
  const isBlocked = ({ path, to }) => {
    if (to === null || (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .isLeaf */ .xe)(disk.stat(path))) return false;
    const above = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .parentsOf */ .fY)(path).filter((parent) => disk.stat(parent)?.isDirectory() === false);
    return [...above, ...disk.leaves(path)].some((obstacle) => !removed.has(obstacle));
  };
  const blocked = new Set(wanted.filter(isBlocked));
  const byPath = (a, b) => a.path < b.path ? -1 : 1;
  return {
    steps: wanted.filter((step) => !blocked.has(step)).sort(byPath),
    spared: [...spared, ...[...blocked].map(({ path }) => ({ path, reason: "blocked" }))].sort(byPath)
  };
}

// src/fence/rollback/origins.ts
function createOrigins(project, saved, task, checkpoint) {
  const files = new Map(task.files.map((file) => [file.path, file]));
  const savedFiles = new Map(saved.files.map((file) => [file.path, file]));
  const adopted = new Set(checkpoint.adopted);
  const hidden = new Map(task.hidden.map((file) => [file.path, file]));
  let receipted;
  return (path) => {
    const file = files.get(path);
    const ignored = hidden.get(path);
    if (!file && ignored?.made !== void 0) return (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_10__/* .isChangedByAgent */ .BL)(ignored) ? ["agent"] : ["agent", "external"];
    if (!file) return ["external"];
    if (file.changedBy.length > 0 && !adopted.has(path)) return file.changedBy;
    receipted ??= readOrigins(project, saved, adopted.size > 0);
    const origins = new Set(receipted.get(path));
    const isUnreceipted = file.now !== savedFiles.get(path)?.now || !(0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_10__/* .isOpen */ .nT)(task) && file.now !== file.sealed;
    if (isUnreceipted || origins.size === 0) origins.add("external");
    return [...origins];
  };
}
function readOrigins(project, task, hasAdoption) {
  const origins = /* @__PURE__ */ new Map();
  const receipts = [...(0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_9__/* .readChain */ .UM)("receipts.jsonl", (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_10__/* .readLogs */ .o_)(project, task).receipts)].map(
    (line) => line.as(_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_9__/* .receiptSchema */ .KS)
  );
  const adoption = hasAdoption ? receipts.find(({ type }) => type === "external") : void 0;
  for (const receipt of receipts) {
    if (receipt === adoption || receipt.type !== "call" && receipt.type !== "external") continue;
    for (const { path } of receipt.changes ?? []) {
      origins.set(path, (origins.get(path) ?? /* @__PURE__ */ new Set()).add(receipt.type === "call" ? "agent" : "external"));
    }
  }
  return origins;
}

// src/fence/rollback/plan.ts
function planRollback(project, saved, config, look, request) {
  const { root } = project;
  const checkpoint = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .loadCheckpoint */ .xR)(project, saved.id);
  if ((0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .mergeHead */ .X5)(root) !== void 0) {
    throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_18__/* .TaskfenceError */ .z7(
      "merge-in-progress",
      "A merge is under way, and until it is committed its changes look like the task's.",
      "Commit it or run `git merge --abort`, then roll back."
    );
  }
  const task = structuredClone(saved);
  (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .observe */ .lB)({ root, task, config }, look);
  const sight = { root, disk: (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .openDisk */ .UJ)(root), checkpoint };
  const runs = readRuns(checkpoint);
  const work = request.undo ? planUndo(sight, task, request, runs) : planReturn(project, sight, saved, task, request);
  checkNames(sight, task, request, work);
  const last = runs.at(-1);
  return {
    task: { id: task.id, title: task.revisions[0]?.terms.title ?? "", state: task.state },
    request,
    checkpoint,
    resumes: last?.status === "started" && last.kind === "undo" === request.undo,
    ...work
  };
}
function planReturn(project, sight, saved, task, request) {
  const found = compare(sight, task, request, createOrigins(project, saved, task, sight.checkpoint));
  const { steps, spared } = clearOfObstacles(sight.disk, found.steps, found.spared);
  const paths = new Set(steps.map(({ path }) => path));
  const isDirty = task.snapshot.dirty.some(({ path }) => paths.has(path));
  const entries = isDirty ? (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_15__/* .readStatus */ .rk)(sight.root).entries : [];
  const starts = new Map(task.files.map(({ path, start }) => [path, start]));
  const closes = request.paths.length === 0 && task.state !== "revoked" && task.state !== "rolled_back";
  return {
    steps,
    spared,
    leftAlone: found.leftAlone,
    committed: committedWork(task, sight.checkpoint).filter((path) => paths.has(path)),
    staged: entries.filter(({ path, head, index }) => paths.has(path) && index !== head && index !== starts.get(path)).map(({ path }) => path),
    becomes: closes ? "rolled_back" : void 0
  };
}
function committedWork({ files, snapshot, startCommit }, checkpoint) {
  if (snapshot.head === startCommit) return [];
  const dirty = new Map(snapshot.dirty.map(({ path, head }) => [path, head]));
  const headThen = new Map([...checkpoint.own, ...checkpoint.uncommitted]);
  return files.filter(({ path, start, now }) => {
    const head = dirty.has(path) ? dirty.get(path) : now;
    return head !== start && head !== headThen.get(path);
  }).map(({ path }) => path).sort();
}
function planUndo(sight, task, request, all) {
  const runs = latestRollback(all);
  if (runs.length === 0) {
    throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_18__/* .TaskfenceError */ .z7(
      "nothing-to-undo",
      `Task ${task.id} has no rollback to undo.`,
      "To go back to its checkpoint, run `taskfence rollback`."
    );
  }
  const moves = new Map(
    runs.flatMap(({ number, moves: moves2 }) => moves2.map((move) => [move.path, { ...move, number }]))
  );
  const named = new Set(request.paths);
  const wanted = [];
  const edited = [];
  let outstanding = 0;
  for (const { path, from, to, changedBy, number } of moves.values()) {
    const now = entryAt(sight, path);
    if (now !== void 0 && (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .isSame */ .Ft)(now, from)) continue;
    outstanding++;
    if (named.size > 0 && !(0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .isAtOrBelow */ .a5)(named, path)) continue;
    const source = { saved: (0,node_path__WEBPACK_IMPORTED_MODULE_19__.join)(savedFolder(sight.checkpoint, number), path) };
    if (now === void 0) edited.push({ path, reason: "unsaved" });
    else if (!(0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .isSame */ .Ft)(now, to) && !request.all && named.size === 0) edited.push({ path, reason: "edited" });
    else wanted.push({ path, from: now, to: from, changedBy, source });
  }
  const { steps, spared } = clearOfObstacles(sight.disk, wanted, edited);
  const isWhole = steps.length === outstanding;
  const reopens = task.state === "rolled_back" && (named.size === 0 || isWhole);
  return {
    steps,
    spared,
    leftAlone: [],
    committed: [],
    staged: [],
    becomes: reopens ? runs.find(({ closes }) => closes)?.closes : void 0,
    undoes: { runs: runs.map(({ number }) => number), moves: [...moves.values()], isWhole }
  };
}
function checkNames({ disk, checkpoint }, task, { paths }, { steps, spared }) {
  for (const name of paths.filter((path) => path !== "")) {
    if (!(0,_chunk_PY3IKANP_js__WEBPACK_IMPORTED_MODULE_0__/* .isRestorable */ .qX)(name)) {
      throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_18__/* .TaskfenceError */ .z7(
        "bad-path",
        `${name} is not a path that a rollback may touch.`,
        "Name files in the project, other than git's own and the evidence."
      );
    }
    const isMeant = ({ path }) => path === name || path.startsWith(`${name}/`);
    if (disk.stat(name) || [steps, spared, task.files, checkpoint.files].some((list) => list.some(isMeant))) continue;
    throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_18__/* .TaskfenceError */ .z7(
      "bad-path",
      `${name} is neither in the project nor in the checkpoint.`,
      "Check the spelling. `taskfence rollback --dry-run` lists what has changed."
    );
  }
}

// src/fence/rollback/preview.ts
var MOST_LINES = 50;
var REASONS = {
  external: "changed outside the agent's calls",
  both: "changed by the agent and by someone else",
  conflict: "the base clashes with changes from before the approval; forcing takes the base's version",
  edited: "changed since the rollback",
  blocked: "a file or link that stays is in its way",
  unsaved: "not in the checkpoint, or not readable"
};
var actionOf = ({ from, to }) => to === null ? "remove" : from === null ? "recreate" : "restore";
function previewOf(plan) {
  const { request, steps, spared, leftAlone, committed, staged, becomes = null, resumes } = plan;
  const changes = steps.map((step) => ({ path: step.path, action: actionOf(step) }));
  return { undo: request.undo, changes, spared, leftAlone, committed, staged, becomes, resumes };
}
function describeRollback(plan) {
  const { undo, changes, spared, leftAlone, committed, staged, becomes, resumes } = previewOf(plan);
  const act = undo ? "Undoing the rollback" : "Rolling back";
  const when = (condition, line) => condition ? [line] : [];
  return [
    `${plan.task.title} (task ${plan.task.id})`,
    ...when(resumes, "An earlier run was stopped part of the way. This one finishes it."),
    changes.length === 0 ? `${act} changes no file.` : `${act} changes ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_18__/* .count */ .U9)(changes.length, "file")}:`,
    ...listed(changes.map(({ path, action }) => `${action.padEnd(8)} ${path}`)),
    ...when(spared.length > 0, `It spares ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_18__/* .count */ .U9)(spared.length, "file")}:`),
    ...listed(spared.map(({ path, reason }) => `${path}: ${REASONS[reason]}`)),
    ...when(
      spared.some(({ reason }) => reason !== "unsaved") && !plan.request.all,
      "To include a spared file, name it or add --all."
    ),
    ...when(leftAlone.length > 0, `Ignored folders and nested repositories are left alone: ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_18__/* .someOf */ .yU)(leftAlone)}.`),
    ...when(
      committed.length > 0,
      `Already committed: ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_18__/* .someOf */ .yU)(committed)}. History is kept, so commit the rollback, or drop those commits.`
    ),
    ...when(staged.length > 0, `Staged: ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_18__/* .someOf */ .yU)(staged)}. Git's index is kept; \`git restore --staged\` clears it.`),
    ...when(becomes === "rolled_back", "The task closes as rolled back."),
    ...when(becomes === "completed", "The task counts as completed again."),
    ...when(becomes === "active" || becomes === "violated", "The task reopens.")
  ];
}
function listed(lines) {
  const more = lines.length > MOST_LINES ? [`and ${lines.length - MOST_LINES} more; --json lists them`] : [];
  return [...lines.slice(0, MOST_LINES), ...more].map((line) => `  ${line}`);
}

// src/cli/rollback.ts
var FROM_SANDBOX = "The checkpoint is kept in the sandbox, where the agent could write it. Check the result with `git diff`.";
async function rollbackCommand(names, options) {
  const { dryRun = false, all = false, undo = false } = options;
  const project = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_15__/* .openProject */ .U8)(options.root);
  const config = usableConfig(project);
  const paths = names.map((name) => projectPath(project, name));
  const look = _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .BY_PERSON */ .io;
  const plan = planRollback(project, (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .requireTask */ .Hd)(project), config, look, { paths, all, undo });
  const { id, title, state } = plan.task;
  const data = { status: state, task: { id, title }, dryRun, ...previewOf(plan), savedIn: null };
  if (dryRun) return (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_17__/* .answer */ .ZF)(options, data, describeRollback(plan));
  const question = undo ? "Undo the rollback?" : "Roll back?";
  const doubts = project.isEnclosed && plan.steps.length > 0 ? [FROM_SANDBOX] : [];
  const asked = hasWork(plan) ? options : { ...options, yes: true };
  const via = await (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_17__/* .confirm */ .lJ)(asked, describeRollback(plan), question, doubts);
  const { task, savedIn, exported, problem } = applyRollback((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_15__/* .openProject */ .U8)(options.root), plan, config, look, via);
  const files = (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_18__/* .count */ .U9)(plan.steps.length, "file");
  (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_17__/* .answer */ .ZF)(options, { ...data, status: task.state, savedIn: savedIn ?? null }, [
    `${undo ? "Brought" : "Rolled"} back ${files}. Task ${id} is ${task.state.replace("_", " ")}.`,
    ...savedIn === void 0 ? [] : [`What was replaced is saved in ${savedIn}.`],
    ...!undo && hasWork(plan) ? ["To take this back, run `taskfence rollback --undo`."] : [],
    ...(0,_chunk_SUBZC3JX_js__WEBPACK_IMPORTED_MODULE_2__/* .exportedLines */ .v)(exported)
  ]);
  (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_17__/* .warn */ .R8)([problem]);
}
function usableConfig(project) {
  try {
    return (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_8__/* .loadConfig */ .Z9)(project);
  } catch (error) {
    if (!(error instanceof _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_18__/* .TaskfenceError */ .z7)) throw error;
    (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_17__/* .warn */ .R8)([`Going on with the default config. ${error.message}`]);
    return _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_9__/* .DEFAULT_CONFIG */ .PV;
  }
}
function projectPath({ root }, name) {
  const cwd = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_15__/* .realPath */ .Ye)(process.cwd());
  const full = (0,node_path__WEBPACK_IMPORTED_MODULE_19__.resolve)((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_15__/* .inside */ .nx)(root, cwd) === void 0 ? root : cwd, name);
  const path = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_15__/* .inside */ .nx)(root, full) ?? (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_15__/* .inside */ .nx)(root, (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_15__/* .entryPath */ .s3)(full));
  if (path !== void 0 && name !== "") return path;
  throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_18__/* .TaskfenceError */ .z7("bad-path", `"${name}" is not a path in the project.`, `Name a file or folder in ${root}.`);
}



/***/ })

};
