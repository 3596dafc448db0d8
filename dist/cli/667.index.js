export const id = 667;
export const ids = [667];
export const modules = {

/***/ 8073:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VE: () => (/* binding */ isPolicyFile),
/* harmony export */   XC: () => (/* binding */ WORKFLOW_FILE),
/* harmony export */   Y$: () => (/* binding */ isFirstSetupFile),
/* harmony export */   Zg: () => (/* binding */ createTrust),
/* harmony export */   _Q: () => (/* binding */ isSetupFile),
/* harmony export */   hT: () => (/* binding */ parseSigners),
/* harmony export */   sg: () => (/* binding */ ACCEPT_WORKFLOW_FILE)
/* harmony export */ });
/* harmony import */ var _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1871);
/* harmony import */ var _chunk_4BVDRHIJ_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7142);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4101);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6502);





// src/audit/setup.ts
var isPolicyFile = (path) => path === _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIG_FILE */ .g2 || path === _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_2__/* .SIGNERS_FILE */ .V7;
var WORKFLOW_FILE = ".github/workflows/taskfence.yml";
var ACCEPT_WORKFLOW_FILE = ".github/workflows/taskfence-accept.yml";
var HOST_SETTINGS = [
  ".claude/settings.json",
  ".codex/config.toml",
  ".codex/hooks.json",
  ".opencode/plugins/taskfence.js",
  ".omp/extensions/taskfence.js",
  ".pi/extensions/taskfence.js"
];
var isSetupFile = (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_0__/* .looseMatcher */ .pu)([
  _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIG_FILE */ .g2,
  _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_2__/* .SIGNERS_FILE */ .V7,
  ...HOST_SETTINGS,
  ".claude/settings.local.json",
  ".github/workflows/**",
  ".gitlab-ci.yml"
]);
function isFirstSetupFile(path) {
  return isPolicyFile(path) || [...HOST_SETTINGS, WORKFLOW_FILE, ACCEPT_WORKFLOW_FILE].includes(path);
}

// src/evidence/signers.ts
var KEY_TYPE = /^(ssh|ecdsa|sk|rsa|webauthn)-[\w@.-]+$/;
var OPTION = /^(cert-authority|namespaces="[^"]*"|valid-(after|before)="\d{8}(\d{4}(\d\d)?)?(Z|UTC)?")$/i;
function parseSigners(bytes, file) {
  return (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g7)(bytes, file).split("\n").flatMap((raw, index) => {
    const line = raw.trim();
    if (line === "" || line.startsWith("#")) return [];
    const fail = (problem) => (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_3__/* .inputError */ .Xu)(
      "invalid-signers",
      { file, line: index + 1 },
      problem,
      "Replace the line with what `taskfence key` prints."
    );
    const fields = line.match(/(?:"[^"]*"|[^ \t"])+/g) ?? [];
    const typeAt = fields.findIndex((field, at) => KEY_TYPE.test(field) && fields[at + 1]?.startsWith("AAAA"));
    if (typeAt === 0) throw fail("the line starts with the key, but needs a name or email before it.");
    if (typeAt === -1 || typeAt > 2) throw fail("the line is not a name, options, key type and key, between spaces.");
    const key = fields[typeAt + 1] ?? "";
    if (!isWholeKey(key)) throw fail("the key is damaged or cut short.");
    const options = typeAt === 2 ? fields[1]?.match(/(?:"[^"]*"|[^,"])+/g) ?? [] : [];
    const unknown = options.find((option) => !OPTION.test(option));
    if (unknown !== void 0) throw fail(`OpenSSH has no option ${unknown}.`);
    return [{ line, key, isAuthority: options.some((option) => option.toLowerCase() === "cert-authority") }];
  });
}
function isWholeKey(key) {
  const blob = Buffer.from(key, "base64");
  let at = 0;
  while (at + 4 <= blob.length) at += 4 + blob.readUInt32BE(at);
  return at === blob.length && blob.toString("base64") === key;
}
function createTrust(signers) {
  const known = /* @__PURE__ */ new Map();
  const find = ({ key, message, signature }) => {
    for (const signer of signers) {
      const name = signer.isAuthority || signer.key === key ? (0,_chunk_4BVDRHIJ_js__WEBPACK_IMPORTED_MODULE_1__/* .acceptedAs */ .i8)(signer.line, message, signature) : void 0;
      if (name !== void 0) return name;
    }
    return void 0;
  };
  return (signed) => {
    if (!known.has(signed.key)) known.set(signed.key, find(signed));
    return known.get(signed.key);
  };
}




/***/ }),

/***/ 628:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ju: () => (/* binding */ accept),
/* harmony export */   O3: () => (/* binding */ acceptCommand),
/* harmony export */   UW: () => (/* binding */ offerAcceptance),
/* harmony export */   wr: () => (/* binding */ departures)
/* harmony export */ });
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4101);


// src/audit/change-content.ts
var MAX_PATCHED_BYTES = 1024 ** 2;
var PATHS_AT_ONCE = 50;
var PATCH = ["-r", "-U1", "--text", "--full-index", "--no-renames", "--no-textconv", "--indent-heuristic"];
function contentOfChanges(root, from, to, changes) {
  const edits = smallEdits(root, changes);
  const patches = /* @__PURE__ */ new Map();
  for (let at = 0; at < edits.length; at += PATHS_AT_ONCE) {
    const paths = edits.slice(at, at + PATHS_AT_ONCE).map(({ path }) => path);
    const output = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(root, ["diff-tree", ...PATCH, from, to, "--", ...paths], {
      env: { GIT_LITERAL_PATHSPECS: "1" }
    });
    for (const [blobs, hash] of hashPatches(output)) patches.set(blobs, hash);
  }
  return changes.map(({ path, before, after }) => {
    if (before === null || after === null) return [path, after ?? "deleted"];
    const patch = patches.get(`${(0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .idOfVersion */ .hx)(before)}..${(0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .idOfVersion */ .hx)(after)}`);
    return [path, patch === void 0 ? after : `${(0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .modeOfVersion */ .zv)(after)} patch ${patch}`];
  });
}
function smallEdits(root, changes) {
  const edits = changes.flatMap(
    ({ path, before, after }) => (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .isRegularFile */ .Ze)(before) && (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .isRegularFile */ .Ze)(after) ? { path, before: (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .idOfVersion */ .hx)(before), after: (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .idOfVersion */ .hx)(after) } : []
  );
  if (edits.length === 0) return [];
  const sizes = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .blobSizes */ .Iv)(root, [...new Set(edits.flatMap(({ before, after }) => [before, after]))]);
  const isSmall = (id) => (sizes.get(id) ?? Infinity) <= MAX_PATCHED_BYTES;
  return edits.filter(({ before, after }) => isSmall(before) && isSmall(after));
}
function hashPatches(output) {
  return output.toString("latin1").replace(/\n$/, "").split("\ndiff --git ").flatMap((patch) => {
    const lines = patch.split("\n");
    const blobs = lines.find((line) => line.startsWith("index "))?.split(" ")[1];
    const start = lines.findIndex((line) => line.startsWith("@@"));
    if (blobs === void 0 || start === -1) return [];
    const body = lines.slice(start).filter((line) => !line.startsWith("@@"));
    return [[blobs, (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(body.map((line) => line || " ").join("\n"))]];
  });
}

// src/audit/acceptance.ts
var DIGEST_LENGTH = 32;
var ABOUT_EVERY_FILE = /* @__PURE__ */ new Set(["evidence-missing", "task-withdrawn"]);
function acceptCommand(digest) {
  return `/taskfence accept ${digest}`;
}
var isOpen = ({ severity }) => severity !== "notice";
function offerAcceptance(root, { from, to, changes }, tasks, findings) {
  const open = findings.filter(isOpen);
  if (open.length === 0 || open.some(({ code }) => code === "evidence-tampered")) return void 0;
  const named = new Set(open.map(({ path }) => path));
  const coversAll = open.some(({ code }) => ABOUT_EVERY_FILE.has(code));
  const covered = changes.filter(({ path }) => coversAll || named.has(path));
  const subject = {
    contracts: tasks.map(({ id, revisions }) => ({
      id,
      revisions: revisions.map(({ plan, contract, signer }) => ({ plan, contract, key: signer.fingerprint }))
    })),
    findings: open.map(({ code, message, path, task, step }) => JSON.stringify([code, message, path, task, step])).sort(),
    content: contentOfChanges(root, from, to, covered)
  };
  return { digest: (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)((0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$N)(subject)).slice(0, DIGEST_LENGTH) };
}
function accept(audit, login) {
  if (audit.acceptance === void 0) return audit;
  const findings = audit.findings.flatMap((finding) => {
    if (finding.code === "review-required") return [];
    if (!isOpen(finding)) return finding;
    const { remedy: _remedy, ...rest } = finding;
    return { ...rest, severity: "notice", acceptedBy: login };
  });
  return { ...audit, verdict: "pass", findings, acceptance: { ...audit.acceptance, acceptedBy: login } };
}

// src/audit/departures.ts
function departures(events) {
  return events.flatMap(({ verdict, ...event }) => verdict === "MATCH" ? [] : [{ verdict, ...event }]);
}




/***/ }),

/***/ 1667:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ readPolicy),
/* harmony export */   s: () => (/* binding */ audit)
/* harmony export */ });
/* harmony import */ var _chunk_3REL2L6N_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8073);
/* harmony import */ var _chunk_7MAD3RAB_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(628);
/* harmony import */ var _chunk_KYEJ7CJV_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1330);
/* harmony import */ var _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1871);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4101);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6502);







// src/audit/collect.ts
var MAX_TASKS = 500;
var MAX_EVIDENCE_BYTES = 256 * 1024 ** 2;
function collectEvidence(root, { from, changes }) {
  const touched = changes.filter(({ path }) => (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .isEvidencePath */ .lT)(path));
  if (touched.length === 0) return { tasks: [], broken: [] };
  const folders = new Set(touched.flatMap(({ path }) => folderOfLog(path) ?? []));
  const [before, after] = withChanges(onBase(root, from, folders), touched);
  const kept = [...folders].filter((folder) => _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .LOGS */ .Yy.some((log) => after.get(logPath(folder, log))));
  const read = createReader(root, kept, before, after);
  const broken = touched.filter((change) => change.after !== null && !folderOfLog(change.path) && !_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .FIXED_FILES */ .zH.has(change.path)).map(({ path }) => new StrayFile(path));
  if (kept.length > 0 || touched.some(({ path }) => _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .FIXED_FILES */ .zH.has(path))) broken.push(...faultyFixedFiles(after));
  const tasks = [];
  for (const folder of kept) {
    try {
      const task = readTask(folder, read, before);
      if (task.seals.length > 0) tasks.push(task);
    } catch (error) {
      if (!(error instanceof _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_3__/* .BrokenEvidence */ .BU)) throw error;
      broken.push(error);
    }
  }
  return { tasks: tasks.sort((a, b) => a.revisions[0].at < b.revisions[0].at ? -1 : 1), broken };
}
function faultyFixedFiles(tree) {
  if (![..._chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .FIXED_FILES */ .zH.keys()].some((path) => tree.get(path))) return [];
  return [..._chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .FIXED_FILES */ .zH].flatMap(([path, content]) => {
    const version = tree.get(path) ?? null;
    if ((0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .holdsExactly */ .Rl)(version, Buffer.from(content))) return [];
    return new _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_3__/* .BrokenEvidence */ .BU(path, void 0, version ? "the file was edited." : "the file is missing.");
  });
}
function onBase(root, from, folders) {
  const tasks = new Set([...folders].map(taskOfFolder));
  const entries = [...(0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .listFolder */ .bt)(root, from, _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .TASKS_FOLDER */ .uf)];
  const related = entries.map(([path]) => path).filter((path) => tasks.has(taskOfFolder(path.split("/")[2]) ?? ""));
  const inside = related.length === 0 ? [] : (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .listTree */ .nT)(root, from, related.length > MAX_TASKS ? [_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .TASKS_FOLDER */ .uf] : related);
  return new Map([...entries.filter(([path]) => _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .FIXED_FILES */ .zH.has(path)), ...inside]);
}
function withChanges(before, changes) {
  return [before, new Map([...before, ...changes.map(({ path, after }) => [path, after])])];
}
var StrayFile = class extends _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_3__/* .BrokenEvidence */ .BU {
  remedy = `Remove it, or move it out of ${_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .TASKS_FOLDER */ .uf}.`;
  constructor(path) {
    super(path, void 0, "this is not an evidence file.");
  }
};
var logPath = (folder, log) => `${_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .TASKS_FOLDER */ .uf}/${folder}/${log}.jsonl`;
var taskOfFolder = (folder) => _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .FOLDER_NAME */ .fp.exec(folder ?? "")?.[1];
function folderOfLog(path) {
  const folder = path.split("/")[2] ?? "";
  return _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .FOLDER_NAME */ .fp.test(folder) && _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .LOGS */ .Yy.some((log) => path === logPath(folder, log)) ? folder : void 0;
}
function createReader(root, folders, before, after) {
  const tasks = new Set(folders.map(taskOfFolder));
  const wanted = [...before, ...after].filter(([path]) => tasks.has(taskOfFolder(folderOfLog(path))));
  const ids = [...new Set(wanted.flatMap(([, version]) => (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .isRegularFile */ .Ze)(version) ? [(0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .idOfVersion */ .hx)(version)] : []))];
  const sizes = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .blobSizes */ .Iv)(root, ids);
  if (folders.length > MAX_TASKS || [...sizes.values()].reduce((sum, size) => sum + size, 0) > MAX_EVIDENCE_BYTES) {
    throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_5__/* .TaskfenceError */ .z7(
      "too-large",
      `The pull request is over the limit of ${MAX_TASKS} tasks or 256 MiB of evidence.`,
      "Split it into smaller pull requests."
    );
  }
  if (sizes.size < ids.length) {
    throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_5__/* .TaskfenceError */ .z7("missing-object", "This clone lacks some evidence files.", "Fetch without --filter.");
  }
  const blobs = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .readBlobs */ .b4)(root, ids);
  const from = (versions) => (path) => {
    const version = versions.get(path) ?? null;
    return (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .isRegularFile */ .Ze)(version) ? blobs.get((0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .idOfVersion */ .hx)(version)) : void 0;
  };
  return { before: from(before), after: from(after) };
}
function readTask(folder, read, base) {
  const load = (log) => {
    const path = logPath(folder, log);
    const bytes = read.after(path);
    if (!bytes) throw new _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_3__/* .BrokenEvidence */ .BU(path, void 0, "the file is missing, or is not a plain file.");
    checkNotRewritten(path, read.before(path) ?? Buffer.alloc(0), bytes);
    return bytes;
  };
  const logs = { receipts: load("receipts"), drift: load("drift"), seals: load("seals") };
  const evidence = (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_3__/* .verifyEvidence */ .Jm)(`${_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .TASKS_FOLDER */ .uf}/${folder}`, logs);
  const old = (log) => countLines(read.before(logPath(folder, log)));
  const [oldReceipts, oldSeals] = [old("receipts"), old("seals")];
  const earlierSeals = [...base.keys()].filter(
    (path) => path.endsWith("/seals.jsonl") && taskOfFolder(folderOfLog(path)) === taskOfFolder(folder)
  );
  return {
    ...evidence,
    notableCalls: evidence.notableCalls.filter(({ seq }) => seq >= oldReceipts),
    drift: evidence.drift.slice(old("drift")),
    seals: evidence.seals.filter(({ seq }) => seq >= oldSeals),
    history: earlierSeals.flatMap((path) => (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_3__/* .sealedFilesIn */ .Fx)(path, read.before(path) ?? Buffer.alloc(0)))
  };
}
function checkNotRewritten(path, before, after) {
  const shared = Math.min(before.length, after.length);
  if (before.subarray(0, shared).equals(after.subarray(0, shared))) return;
  const line = countLines(
    before.subarray(
      0,
      before.findIndex((byte, at) => byte !== after[at])
    )
  ) + 1;
  throw new _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_3__/* .BrokenEvidence */ .BU(path, line, "this line is on the base branch, and was rewritten.");
}
function countLines(bytes) {
  let lines = 0;
  for (let at = bytes?.indexOf(10) ?? -1; bytes && at !== -1; at = bytes.indexOf(10, at + 1)) lines++;
  return lines;
}

// src/audit/file-findings.ts
var VERBS = { create: "Created", write: "Changed", delete: "Deleted" };
function fileFindings(file, config) {
  const { path, scope, judges } = file;
  const about = { path, ...judges.length === 1 && { task: judges[0]?.id } };
  const verb = VERBS[file.done];
  const findings = [];
  if (scope === "protected") {
    const remedy = "Undo the change. If it is wanted, make it in a pull request of its own, with no task.";
    findings.push({
      code: "protected-path",
      severity: "error",
      message: `${verb}, but ${file.reason}.`,
      remedy,
      ...about
    });
  } else if ((0,_chunk_3REL2L6N_js__WEBPACK_IMPORTED_MODULE_0__/* .isSetupFile */ ._Q)(path)) {
    findings.push({
      code: "setup-changed",
      severity: "warning",
      message: "This file decides how agents are fenced, or which checks run.",
      remedy: "Read its diff with care before you merge.",
      ...about
    });
  }
  if (scope === "outside") {
    const isEnforced = config.mode === "strict" && !file.doubtful || judges.some((task) => task.isExplicit);
    findings.push({
      code: "out-of-scope",
      severity: isEnforced ? "error" : "warning",
      message: `${verb}, but ${file.reason}.`,
      remedy: `Undo the change, or have the plan's approver run \`taskfence amend --allow <path>\` and commit the evidence.`,
      ...about
    });
  }
  if (scope === "minor") {
    findings.push({ code: "minor-extra", severity: "notice", message: `${verb}; ${file.reason}.`, ...about });
  }
  if (scope !== "unfenced" && file.origin === "unreceipted") {
    findings.push({
      code: "unreceipted-change",
      severity: "warning",
      message: file.wasSealed ? "Its content is not what was sealed." : "No task sealed a change to it.",
      remedy: "Review it as work that nothing vouches for. To seal it, run `taskfence export`; if the task is completed, `taskfence amend --allow <path>`; if the change came before the approval, `taskfence approve --adopt`.",
      ...about
    });
  }
  return findings;
}

// src/audit/routes.ts
function findRoutes(root, { from, to }, files, tasks) {
  const merge = (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_3__/* .createMerge */ .xj)(root);
  const sealed = /* @__PURE__ */ new Map();
  for (const task of tasks) {
    for (const file of task.seals.flatMap((seal) => seal.files)) {
      const hops = sealed.get(file.path) ?? [];
      hops.push({ ...file, task });
      sealed.set(file.path, hops);
    }
  }
  const sealedAs = (names) => names.flatMap((name) => sealed.get(name) ?? []);
  const found = files.map((file) => {
    const { change, aliases, isEntitled } = file;
    const routeAmong = (all) => {
      const entitled = all.filter(isEntitled);
      return entitled.length < all.length && (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_3__/* .account */ .ct)(change, entitled, merge) || (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_3__/* .account */ .ct)(change, all, merge);
    };
    const hops = sealedAs([...aliases, change.path]);
    let route = routeAmong(hops);
    if (!route && aliases.length > 0) {
      const between = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .pastNames */ .lh)(root, from, change.path).filter((name) => sealed.has(name) && !aliases.includes(name));
      if (between.length > 0) route = routeAmong(sealedAs([...aliases, ...between, change.path]));
    }
    return { ...file, hops, route };
  });
  const mayHaveMoved = ({ change, hops, route }) => !route && hops.length > 0 && (change.before === null || change.after === null);
  if (found.some(mayHaveMoved)) routeMoves(found, (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .formerNames */ .ao)(root, from, to, _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .AS_A_MERGE_DOES */ .kC), merge);
  return found;
}
function routeMoves(files, moves, merge) {
  const byPath = new Map(files.map((file) => [file.change.path, file]));
  for (const [name, former] of moves) {
    const [gone, arrived] = [byPath.get(former), byPath.get(name)];
    if (gone?.change.after !== null || arrived?.change.before !== null || gone.route && arrived.route) continue;
    const change = { before: gone.change.before, after: arrived.change.after };
    const routes = (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_3__/* .accountMove */ .HN)(change, { gone: gone.hops, arrived: arrived.hops }, merge);
    gone.route ??= routes?.gone;
    arrived.route ??= routes?.arrived;
  }
}

// src/audit/files.ts
var ORDER = ["allowed", "minor", "outside", "protected"];
var gravity = ({ scope, doubtful }) => ORDER.indexOf(scope) - (doubtful ? 0.5 : 0);
var byScope = (a, b) => gravity(a) - gravity(b);
function judgeFiles(root, comparison, tasks, config) {
  const formerName = createRenames(root, comparison.from);
  const laterNames = tasks.length > 0 ? movesSinceFork(root, comparison) : /* @__PURE__ */ new Map();
  const sought = comparison.changes.map((change) => {
    const aliasIn = (task) => change.before === null ? [] : formerName(task, change.path);
    const id = change.after === null ? void 0 : (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .idOfVersion */ .hx)(change.after);
    const later = laterNames.get(change.path);
    const judgeAs = (names, task, done) => {
      const isNew = change.before === null || wasCreatedEarlier(root, task, names);
      const kinds = isNew ? [done, "create"] : [done];
      const rulings = names.flatMap((name) => kinds.map((each) => task.judge(name, each, id))).sort(byScope);
      return { ...rulings.find(({ scope }) => scope === "protected") ?? rulings[0] ?? NOT_COVERED, done };
    };
    const judge = (task, done) => {
      const own = judgeAs([change.path, ...aliasIn(task)], task, done);
      if (later === void 0) return own;
      const landing = judgeAs([later], task, done);
      const decides = landing.scope === "protected" || own.scope !== "protected" && aliasIn(task).includes(later);
      if (!decides) return own;
      return { ...landing, reason: `the base has moved it to ${later}, and ${landing.reason}` };
    };
    const isEntitled = (hop) => judge(hop.task, kindOf(hop, hop)).scope === "allowed";
    return { change, aliases: [...new Set(tasks.flatMap(aliasIn))], judge, isEntitled };
  });
  const files = findRoutes(root, comparison, sought, tasks);
  const atWork = new Set(files.flatMap(({ route = [] }) => route.map(({ task }) => approvedAs(task))));
  const isIdle = (task) => config.requireEvidence !== "never" && atWork.size > 0 && !atWork.has(approvedAs(task));
  return files.map(({ change, aliases, judge, hops, route }) => {
    const { path } = change;
    const kind = (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_3__/* .changeKind */ .P0)(change.before !== null, change.after !== null);
    if (tasks.length === 0) {
      const nobody = { reason: "", done: kind, judges: [], makers: [], wasSealed: false, aliases: [] };
      return { path, change: kind, scope: "unfenced", origin: "unreceipted", ...nobody };
    }
    const sealers = [...new Set((route ?? hops).map((hop) => hop.task))];
    const judges = sealers.length > 0 ? sealers : tasks;
    const rulings = route ? legsOf(route).map((leg) => judge(leg.task, leg.kind)) : judges.flatMap((task) => {
      const ruling2 = judge(task, kind);
      return sealers.length === 0 && isIdle(task) && ruling2.scope !== "protected" ? [] : ruling2;
    });
    rulings.sort(byScope);
    const worst = rulings.at(-1);
    const { done = kind, ...ruling } = (route || worst?.scope === "protected" ? worst : rulings[0]) ?? NOT_COVERED;
    const origin = route ? route.every((hop) => hop.origin === "agent") ? "agent" : "external" : "unreceipted";
    const makers = route ? sealers : [];
    return { path, change: kind, ...ruling, origin, done, judges, makers, wasSealed: hops.length > 0, aliases };
  });
}
var NOT_COVERED = { scope: "outside", reason: "the plan does not cover it" };
var approvedAs = (task) => task.revisions[0].task;
function kindOf(first, last) {
  return (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_3__/* .changeKind */ .P0)(first.before !== null, last.after !== null);
}
function legsOf(route) {
  const legs = [];
  for (const hop of route) {
    const leg = legs.at(-1);
    if (leg && approvedAs(leg.last.task) === approvedAs(hop.task)) leg.last = hop;
    else legs.push({ first: hop, last: hop });
  }
  return legs.map(({ first, last }) => ({ task: last.task, kind: kindOf(first, last) }));
}
function wasCreatedEarlier(root, task, names) {
  const first = task.history.find((file) => names.includes(file.path));
  const { baseTree } = task.revisions[0];
  return first?.before === null && (baseTree === null || !(0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .holdsPath */ .WD)(root, baseTree, first.path));
}
function movesSinceFork(root, { from, base }) {
  const moves = from === base ? [] : (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .formerNames */ .ao)(root, from, base, _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .AS_A_MERGE_DOES */ .kC);
  return new Map([...moves].map(([name, former]) => [former, name]));
}
function createRenames(root, from) {
  const byTree = /* @__PURE__ */ new Map();
  return ({ revisions: [{ baseTree }] }, path) => {
    if (baseTree === null) return [];
    if (!byTree.has(baseTree)) byTree.set(baseTree, (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .formerNames */ .ao)(root, baseTree, from, _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .AS_A_MERGE_DOES */ .kC));
    const name = byTree.get(baseTree)?.get(path);
    return name === void 0 ? [] : [name];
  };
}

// src/audit/landed.ts
function withoutLanded(root, { base, from, changes }, files) {
  const isPlanned = ({ scope, makers }) => scope === "allowed" && makers.length > 0;
  if (from === base || files.every(isPlanned)) return files;
  const onTip = new Map((0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .diffTrees */ .j_)(root, from, base).map(({ path, after }) => [path, after]));
  const pending = new Set(changes.filter(({ path, after }) => onTip.get(path) !== after).map(({ path }) => path));
  if (pending.size === 0) return files;
  const mayBothMove = files.some(({ path, change }) => change === "create" && pending.has(path) && onTip.has(path));
  return files.filter((file) => pending.has(file.path) || isPlanned(file) || mayBothMove && file.change === "delete");
}

// src/audit/policy.ts
var MAX_POLICY_BYTES = 1024 ** 2;
function readPolicy(root, commit, label) {
  const tree = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .listTree */ .nT)(root, commit, [_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .CONFIG_FILE */ .g2, _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .SIGNERS_FILE */ .V7]);
  const ids = [...tree.values()].map(_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .idOfVersion */ .hx);
  const sizes = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .blobSizes */ .Iv)(root, ids);
  const blobs = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .readBlobs */ .b4)(
    root,
    ids.filter((id) => (sizes.get(id) ?? Infinity) <= MAX_POLICY_BYTES)
  );
  function read(path, parse) {
    const version = tree.get(path);
    if (version === void 0) return void 0;
    const bytes = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .isRegularFile */ .Ze)(version) ? blobs.get((0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .idOfVersion */ .hx)(version)) : void 0;
    try {
      if (bytes) return parse(bytes, path);
      throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_5__/* .TaskfenceError */ .z7(
        "invalid-policy",
        `${path} is a link, or is over 1 MiB.`,
        "Make it a small, plain file."
      );
    } catch (error) {
      if (!(error instanceof _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_5__/* .TaskfenceError */ .z7)) throw error;
      throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_5__/* .TaskfenceError */ .z7(error.code, `${label}, ${error.message}`, error.remedy, error);
    }
  }
  const config = read(_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .CONFIG_FILE */ .g2, _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_3__/* .parseConfig */ .o4);
  const signers = read(_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .SIGNERS_FILE */ .V7, _chunk_3REL2L6N_js__WEBPACK_IMPORTED_MODULE_0__/* .parseSigners */ .hT);
  return { config: config ?? _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_CONFIG */ .PV, signers, isSetUp: config !== void 0 || signers !== void 0 };
}

// src/audit/agents.ts
var BRANCH = /^(claude|codex|copilot|cursor|devin|jules|opencode|openhands)\//i;
var IDENTITY = new RegExp(
  [
    "noreply@anthropic\\.com",
    "(noreply|codex)@openai\\.com",
    "cursoragent@cursor\\.com",
    "noreply@opencode\\.ai",
    "(noreply|aider)@aider\\.chat",
    "openhands@all-hands\\.dev",
    "amp@ampcode\\.com",
    "\\+copilot@users\\.noreply\\.github\\.com",
    "\\(aider\\)",
    "^copilot$",
    "(claude|chatgpt-codex-connector|copilot-swe-agent|cursor|devin-ai-integration|google-labs-jules|opencode-agent)\\[bot\\]"
  ].join("|"),
  "i"
);
var TRAILER = /^(co-authored-by|assisted-by|generated-by):(.*)$/gim;
function agentMark(pull, commits) {
  if (BRANCH.test(pull.branch ?? "")) return "its branch name";
  if (IDENTITY.test(pull.author ?? "")) return "its author";
  for (const { author, message } of commits) {
    if (IDENTITY.test(author)) return "a commit's author";
    for (const [, name = "", value = ""] of message.matchAll(TRAILER)) {
      if (name.toLowerCase() !== "co-authored-by" || IDENTITY.test(value)) return `a commit's ${name} trailer`;
    }
  }
  return void 0;
}

// src/audit/requirements.ts
function evidenceFindings(request, config, files) {
  const work = files.filter(({ path }) => !(0,_chunk_3REL2L6N_js__WEBPACK_IMPORTED_MODULE_0__/* .isPolicyFile */ .VE)(path));
  if (config.requireEvidence === "never" || work.length === 0) return [];
  if (work.some(({ makers }) => makers.length > 0)) return [];
  let asks = "The base requires a task in every pull request";
  if (config.requireEvidence === "agents") {
    const mark = agentMark(request, (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .commitsBetween */ .$q)(request.root, request.base, request.head));
    if (mark === void 0) return [];
    asks = `The base requires a task for agents' work, and ${mark} marks this pull request as such`;
  }
  const has = work.some(({ judges }) => judges.length > 0) ? "its evidence accounts for none of its changes" : "it has none";
  return [
    {
      code: "evidence-missing",
      severity: "error",
      message: `${asks}, but ${has}.`,
      remedy: "Run `taskfence export` and commit .taskfence/tasks. If no plan was approved, first run `taskfence approve --adopt <plan>`."
    }
  ];
}
function reviewFindings(config, taskCount) {
  if (!config.requireReview || taskCount === 0) return [];
  return [
    {
      code: "review-required",
      severity: "error",
      message: "The base requires a second person to accept the contract, and nobody has.",
      remedy: "Ask someone with write access, other than the author, to read the plan and post this report's `/taskfence accept` line on the pull request."
    }
  ];
}
function brokenPolicyFindings({ root, head }, files) {
  const changed = files.filter(({ path }) => (0,_chunk_3REL2L6N_js__WEBPACK_IMPORTED_MODULE_0__/* .isPolicyFile */ .VE)(path));
  try {
    if (changed.length > 0) readPolicy(root, head, "In this pull request");
    return [];
  } catch (error) {
    if (!(error instanceof _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_5__/* .TaskfenceError */ .z7) || error.code.startsWith("git-")) throw error;
    return [{ code: "setup-changed", severity: "error", message: error.message, remedy: error.remedy }];
  }
}

// src/audit/standing.ts
function trustOf(signers, { author, authorKeys = [] }) {
  if (signers !== void 0) {
    const nameOf = (0,_chunk_3REL2L6N_js__WEBPACK_IMPORTED_MODULE_0__/* .createTrust */ .Zg)(signers);
    return (signed) => {
      const principal = nameOf(signed);
      return principal === void 0 ? void 0 : { principal, trustedBy: "allowed-signers" };
    };
  }
  const keys = new Set(authorKeys.map((line) => line.trim().split(/\s+/)[1]));
  return ({ key }) => author !== void 0 && keys.has(key) ? { principal: author, trustedBy: "author-key" } : void 0;
}
function standingOf(task, trust, config) {
  const signers = task.revisions.map(({ signatures }) => {
    const last = signatures.filter((signed) => signed === task.lastSignature);
    return signerOf(last.length > 0 ? last : signatures, trust);
  });
  const ranks = signers.map(rank);
  const ceiling = signers[0]?.trusted || !signers.some(({ trustedBy }) => trustedBy === "author-key") ? TRUSTED : SIGNED;
  const weights = ranks.map((each) => Math.min(each, ceiling));
  const best = Math.max(...weights);
  const terms = task.revisions.filter((_, index) => weights[index] === best).map((revision) => revision.terms);
  const grants = (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_3__/* .createJudge */ .qU)(terms, config);
  const all = task.revisions.map((revision) => revision.terms);
  const [isProtected, isProtectedAnyway] = [(0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_3__/* .createProtection */ .oK)(all, config), (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_3__/* .createProtection */ .oK)(terms, config)];
  return {
    ...task,
    signers,
    signer: signers[ranks.lastIndexOf(Math.min(...ranks))] ?? UNSIGNED,
    terms,
    isExplicit: terms.some(({ kind }) => kind === "explicit"),
    judge: (path, change, id) => terms.length < all.length && isProtected(path) && !isProtectedAnyway(path) ? { scope: "protected", reason: "it is protected" } : grants(path, change, id)
  };
}
var SIGNED = 1;
var TRUSTED = 2;
var UNSIGNED = { fingerprint: null, trusted: false };
function signerOf(signatures, trust) {
  for (const signed of signatures) {
    const grounds = trust(signed);
    if (grounds) return { fingerprint: signed.fingerprint, trusted: true, ...grounds };
  }
  return { ...UNSIGNED, fingerprint: signatures.at(-1)?.fingerprint ?? null };
}
function rank({ fingerprint, trusted }) {
  return trusted ? TRUSTED : fingerprint === null ? 0 : SIGNED;
}

// src/audit/task-findings.ts
function taskFindings(task, steps, hasSigners) {
  const findings = [...signerFindings(task, hasSigners), ...steps.flatMap(stepFindings), ...callFindings(task)];
  return findings.map((finding) => ({ ...finding, task: task.id }));
}
function withdrawnFinding(task, paths) {
  const how = task.state === "revoked" ? "revoked" : "rolled back";
  return {
    code: "task-withdrawn",
    severity: "warning",
    message: `The task was ${how}, but the pull request holds its work: ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_5__/* .someOf */ .yU)(paths)}.`,
    remedy: "Undo that work, or approve a plan for it with `taskfence approve --adopt`.",
    task: task.id
  };
}
function signerFindings({ signers, signer, terms }, hasSigners) {
  if (signer.trusted) return [];
  const revision = signers.lastIndexOf(signer);
  const what = revision === 0 ? "The approval" : `Amendment ${revision}`;
  const effect = terms.length < signers.length ? ", so it grants nothing" : "";
  const code = "signer-untrusted";
  if (signer.fingerprint === null) {
    const remedy2 = "Have the approver run `taskfence sign`, then commit the evidence.";
    return [{ code, severity: hasSigners ? "error" : "warning", message: `${what} is not signed${effect}.`, remedy: remedy2 }];
  }
  const orOnGitHub = hasSigners ? "" : " Until then, a signing key on the author's GitHub account counts.";
  const remedy = `Add the line that \`taskfence key\` prints to ${_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .SIGNERS_FILE */ .V7}, in a pull request of its own.${orOnGitHub}`;
  const message = hasSigners ? `${what} is signed by ${signer.fingerprint}, which the base does not trust now${effect}.` : `${what} is signed, but the base names no signers, so nothing shows whose key it is${effect}.`;
  return [{ code, severity: hasSigners ? "error" : "notice", message, remedy }];
}
function stepFindings(step) {
  if (step.status !== "skipped") return [];
  return [
    {
      code: "step-skipped",
      severity: "warning",
      message: `Step ${step.id}, "${step.title.replace(/\.$/, "")}", changed none of its files (${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_5__/* .someOf */ .yU)(step.files, 3)}).`,
      remedy: "Do the step, or amend the plan without it.",
      step: step.id
    }
  ];
}
function callFindings({ notableCalls, revisions }) {
  const findings = [];
  const unapproved = (call) => (call.commands ?? []).filter(({ standing }) => standing === "unapproved").map(({ program }) => program);
  const ran = notableCalls.filter(
    ({ outcome, seq }) => (outcome === "ran" || outcome === "failed") && revisions.findLast((revision) => revision.seq < seq)?.terms.kind === "explicit"
  );
  if (ran.length > 0) {
    findings.push({
      code: "command-unapproved",
      severity: "warning",
      message: `${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(ran.length, "call")} ran commands that the contract does not list: ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_5__/* .someOf */ .yU)([...new Set(ran.flatMap(unapproved))])}.`,
      remedy: "Ask the author what they did. Any file that they changed is judged here like the rest."
    });
  }
  const blocked = notableCalls.filter(({ outcome }) => outcome === "blocked");
  if (blocked.length > 0) {
    const targets = blocked.flatMap((call) => {
      const named = [...(call.changes ?? []).map(({ path }) => path), ...unapproved(call)];
      return named.length > 0 ? named : [call.tool];
    });
    const message = `The fence refused ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(blocked.length, "call")}: ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_5__/* .someOf */ .yU)([...new Set(targets)])}.`;
    findings.push({ code: "call-blocked", severity: "notice", message });
  }
  return findings;
}

// src/audit/audit.ts
function audit(asked) {
  const { root } = asked;
  const request = { ...asked, base: commitOf(root, asked.base, "base"), head: commitOf(root, asked.head, "head") };
  const { config, signers, isSetUp } = readPolicy(root, request.base, "On the base branch");
  const comparison = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .compare */ .UD)(root, request.base, request.head);
  const work = { ...comparison, changes: comparison.changes.filter(({ path }) => !(0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .isEvidencePath */ .lT)(path)) };
  const held = collectEvidence(root, comparison);
  const trust = trustOf(signers, request);
  const standing = held.tasks.filter((task) => !isWithdrawn(task)).map((task) => standingOf(task, trust, config));
  const files = withoutLanded(root, work, judgeFiles(root, work, standing, config)).map(
    (file) => isUnfenced(file, isSetUp) ? { ...file, scope: "unfenced" } : file
  );
  const listed = new Set(files.map(({ path }) => path));
  const changes = work.changes.filter(({ path }) => listed.has(path));
  const tasks = standing.map((task) => ({ task, report: describe(task, files) }));
  const exempt = config.exemptAuthors.some((name) => name.toLowerCase() === request.author?.toLowerCase());
  const brokenPolicy = brokenPolicyFindings(request, files);
  const graded = grade(config, [
    ...held.broken.map(tamperedFinding),
    ...exempt ? [] : evidenceFindings(request, config, files),
    ...files.flatMap((file) => fileFindings(file, config)),
    ...tasks.flatMap(({ task, report }) => taskFindings(task, report.steps, signers !== void 0)),
    ...held.tasks.filter(isWithdrawn).flatMap((task) => withdrawnFindings(task, changes, files)),
    ...reviewFindings(config, tasks.length)
  ]);
  const findings = [...brokenPolicy, ...graded];
  const enforceWith = settingToEnforce(config, files, findings);
  const reports = tasks.map(({ report }) => report);
  const acceptance = brokenPolicy.length > 0 ? void 0 : (0,_chunk_7MAD3RAB_js__WEBPACK_IMPORTED_MODULE_1__/* .offerAcceptance */ .UW)(root, { ...comparison, changes }, reports, findings);
  return {
    version: 1,
    verdict: findings.some(({ severity }) => severity === "error") ? "fail" : "pass",
    driftScore: (0,_chunk_KYEJ7CJV_js__WEBPACK_IMPORTED_MODULE_2__/* .driftScore */ .c)(
      files.map(({ scope }) => scope),
      tasks.flatMap(({ report }) => report.steps.map(({ status }) => status))
    ),
    findings,
    files: files.map(({ path, change, scope, origin }) => ({ path, change, scope, origin })),
    tasks: reports,
    base: request.base,
    head: request.head,
    exempt,
    ...enforceWith !== void 0 && { enforceWith },
    ...acceptance && { acceptance }
  };
}
function commitOf(root, revision, role) {
  const commit = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_4__/* .resolveCommit */ .WL)(root, revision);
  if (commit !== void 0) return commit;
  throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_5__/* .TaskfenceError */ .z7(
    "unknown-revision",
    `The ${role}, "${revision}", is not a commit in this repository.`,
    `Fetch it (\`git fetch origin\`), or name another with --${role}.`
  );
}
function isUnfenced({ path, scope, judges }, isSetUp) {
  if (scope === "allowed") return judges.every((task) => task.terms.some(_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_3__/* .namesNoFiles */ .FV));
  return !isSetUp && (0,_chunk_3REL2L6N_js__WEBPACK_IMPORTED_MODULE_0__/* .isFirstSetupFile */ .Y$)(path);
}
function isWithdrawn({ state }) {
  return state === "revoked" || state === "rolled_back";
}
function tamperedFinding({ message, remedy, path, line }) {
  return { code: "evidence-tampered", severity: "error", message, remedy, path, ...line !== void 0 && { line } };
}
function withdrawnFindings(task, changes, files) {
  const sealed = new Set(task.seals.flatMap((seal) => seal.files.map(({ path }) => path)));
  const redone = new Set(files.filter(({ makers }) => makers.length > 0).map(({ path }) => path));
  const left = changes.map(({ path }) => path).filter((path) => sealed.has(path) && !redone.has(path));
  return left.length === 0 ? [] : [withdrawnFinding(task, left)];
}
function describe(task, files) {
  const changed = [...files.flatMap((file) => [file.path, ...file.aliases]), ...task.history.map(({ path }) => path)];
  return {
    id: task.id,
    title: task.revisions[0].terms.title,
    contract: task.isExplicit ? "explicit" : "inferred",
    signer: task.signer,
    steps: (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_3__/* .progressOf */ .jA)((0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_3__/* .stepsOf */ .B_)(task.terms), changed),
    drift: (0,_chunk_7MAD3RAB_js__WEBPACK_IMPORTED_MODULE_1__/* .departures */ .wr)(task.drift),
    state: task.state === "violated" || task.state === "completed" ? task.state : "active",
    namesNoFiles: task.terms.some(_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_3__/* .namesNoFiles */ .FV),
    ...(0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_3__/* .markOfSteps */ .Av)(task.terms),
    revisions: task.revisions.map(({ at, via, adopted, plan, terms }, index) => ({
      approvedAt: at,
      via,
      adopted,
      signer: task.signers[index] ?? task.signer,
      grants: task.terms.includes(terms),
      plan,
      contract: terms.contract
    }))
  };
}
function grade(config, findings) {
  return findings.flatMap((finding) => {
    const severity = config.severity[finding.code] ?? finding.severity;
    return severity === "off" ? [] : [{ ...finding, severity }];
  }).sort((a, b) => _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_3__/* .SEVERITIES */ .oC.indexOf(a.severity) - _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_3__/* .SEVERITIES */ .oC.indexOf(b.severity));
}
function settingToEnforce(config, files, findings) {
  const failing = new Set(findings.filter(({ severity }) => severity === "error").map(({ path }) => path));
  const tolerated = files.find(
    ({ path, scope, doubtful }) => (scope === "outside" || scope === "protected") && !doubtful && !failing.has(path)
  );
  if (!tolerated) return void 0;
  const code = tolerated.scope === "outside" ? "out-of-scope" : "protected-path";
  return config.severity[code] === void 0 ? '"mode": "strict"' : `"severity": { "${code}": "error" }`;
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




/***/ })

};
