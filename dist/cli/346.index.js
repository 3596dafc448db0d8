export const id = 346;
export const ids = [346];
export const modules = {

/***/ 5995:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ ownSigner),
/* harmony export */   y: () => (/* binding */ isListed)
/* harmony export */ });
/* harmony import */ var _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2627);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4101);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8161);



// src/setup/signer.ts

function ownSigner(project) {
  const publicKey = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_0__/* .publicKeyOf */ .kc)((0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_0__/* .userKey */ .Xh)(project));
  const name = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_1__/* .askGit */ .gG)(project?.root ?? ".", ["config", "user.email"]) || (0,node_os__WEBPACK_IMPORTED_MODULE_2__.userInfo)().username;
  const principal = name.replace(/[\s",*?!#]/g, "_");
  return { line: `${principal} namespaces="${_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_1__/* .NAMESPACE */ .CU}" ${publicKey}`, principal, publicKey };
}
function isListed({ publicKey }, signers) {
  return signers.some(({ key }) => publicKey.endsWith(` ${key}`));
}




/***/ }),

/***/ 7142:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KY: () => (/* binding */ signWithTaskKey),
/* harmony export */   Mi: () => (/* binding */ sshKeygen),
/* harmony export */   Yy: () => (/* binding */ generateTaskKey),
/* harmony export */   i$: () => (/* binding */ signingKeyOf),
/* harmony export */   i8: () => (/* binding */ acceptedAs),
/* harmony export */   jC: () => (/* binding */ checkSignature),
/* harmony export */   s3: () => (/* binding */ isSignedBy)
/* harmony export */ });
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4101);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6502);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7598);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1421);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6760);



// src/evidence/sshsig.ts

var ALGORITHM = "ssh-ed25519";
var MAGIC = Buffer.from("SSHSIG");
var VERSION = Buffer.from([0, 0, 0, 1]);
var KEY_BYTES = 32;
var SIGNATURE_BYTES = 64;
function generateTaskKey() {
  const pair = (0,node_crypto__WEBPACK_IMPORTED_MODULE_2__.generateKeyPairSync)("ed25519", {
    publicKeyEncoding: { type: "spki", format: "der" },
    privateKeyEncoding: { type: "pkcs8", format: "pem" }
  });
  const blob = strings(ALGORITHM, pair.publicKey.subarray(-KEY_BYTES));
  return { publicKey: `${ALGORITHM} ${blob.toString("base64")}`, privateKey: pair.privateKey };
}
function signWithTaskKey(key, message) {
  return envelope(key.publicKey, (0,node_crypto__WEBPACK_IMPORTED_MODULE_2__.sign)(null, signedData(message), (0,node_crypto__WEBPACK_IMPORTED_MODULE_2__.createPrivateKey)(key.privateKey)));
}
function isSignedBy(publicKey, message, armored) {
  const signature = unarmor(armored)?.subarray(-SIGNATURE_BYTES);
  const point = keyBlob(publicKey).subarray(-KEY_BYTES);
  if (!signature || point.length !== KEY_BYTES) return false;
  if (publicKey !== `${ALGORITHM} ${strings(ALGORITHM, point).toString("base64")}`) return false;
  if (envelope(publicKey, signature) !== armored) return false;
  const key = (0,node_crypto__WEBPACK_IMPORTED_MODULE_2__.createPublicKey)({ format: "jwk", key: { kty: "OKP", crv: "Ed25519", x: point.toString("base64url") } });
  return (0,node_crypto__WEBPACK_IMPORTED_MODULE_2__.verify)(null, signedData(message), key, signature);
}
function signingKeyOf(armored) {
  const blob = unarmor(armored);
  const start = MAGIC.length + VERSION.length + 4;
  if (!blob || blob.length < start) return void 0;
  return blob.subarray(start, start + blob.readUInt32BE(start - 4)).toString("base64");
}
function strings(...parts) {
  return Buffer.concat(
    parts.flatMap((part) => {
      const length = Buffer.alloc(4);
      length.writeUInt32BE(Buffer.byteLength(part));
      return [length, Buffer.from(part)];
    })
  );
}
function keyBlob(publicKey) {
  return Buffer.from(publicKey.slice(ALGORITHM.length + 1), "base64");
}
function signedData(message) {
  return Buffer.concat([MAGIC, strings(_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .NAMESPACE */ .CU, "", "sha512", (0,node_crypto__WEBPACK_IMPORTED_MODULE_2__.createHash)("sha512").update(message).digest())]);
}
function envelope(publicKey, signature) {
  const fields = strings(keyBlob(publicKey), _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .NAMESPACE */ .CU, "", "sha512", strings(ALGORITHM, signature));
  return armor(Buffer.concat([MAGIC, VERSION, fields]));
}
function armor(blob) {
  const lines = blob.toString("base64").match(/.{1,70}/g) ?? [];
  return ["-----BEGIN SSH SIGNATURE-----", ...lines, "-----END SSH SIGNATURE-----", ""].join("\n");
}
function unarmor(armored) {
  const blob = Buffer.from(armored.split("\n").slice(1, -2).join(""), "base64");
  return armor(blob) === armored ? blob : void 0;
}

// src/evidence/ssh-keygen.ts



function sshKeygen(args, input = "", timeout) {
  const result = (0,node_child_process__WEBPACK_IMPORTED_MODULE_3__.spawnSync)("ssh-keygen", args, { input, encoding: "utf8", timeout });
  const stopped = ["EPIPE", "ETIMEDOUT"].includes((0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .systemCode */ .xU)(result.error) ?? "");
  if (result.error && !stopped || /(illegal|unknown|invalid) option/.test(result.stderr)) {
    throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .TaskfenceError */ .z7(
      "ssh-keygen-unavailable",
      `Could not run ssh-keygen: ${result.error?.message ?? "it is too old to sign"}.`,
      "Install OpenSSH 8.7 or newer (the package openssh-client on Debian and Ubuntu).",
      result.error
    );
  }
  return { ok: result.status === 0, stdout: result.stdout, stderr: result.stderr.trim() };
}
function checkSignature(message, signature) {
  const result = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .inScratch */ .QZ)((folder) => {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_4__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)(folder, "signature"), signature);
    return sshKeygen(["-Y", "check-novalidate", "-n", _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .NAMESPACE */ .CU, "-s", (0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)(folder, "signature")], message);
  });
  return result.ok ? /SHA256:\S+/.exec(result.stdout)?.[0] : void 0;
}
function acceptedAs(signerLine, message, signature) {
  return (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .inScratch */ .QZ)((folder) => {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_4__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)(folder, "signature"), signature);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_4__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)(folder, "signers"), `${signerLine}
`);
    const files = ["-f", (0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)(folder, "signers"), "-s", (0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)(folder, "signature")];
    const principals = sshKeygen(["-Y", "find-principals", ...files]).stdout.split("\n");
    return principals.filter((principal) => principal !== "").find((principal) => sshKeygen(["-Y", "verify", "-n", _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .NAMESPACE */ .CU, "-I", principal, ...files], message).ok);
  });
}




/***/ }),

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




/***/ }),

/***/ 3000:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   keyCommand: () => (/* binding */ keyCommand)
/* harmony export */ });
/* harmony import */ var _chunk_3NBNW3RK_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5995);
/* harmony import */ var _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2627);
/* harmony import */ var _chunk_4BVDRHIJ_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7142);
/* harmony import */ var _chunk_JQ7TSPA2_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5281);
/* harmony import */ var _chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6131);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8691);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4101);
/* harmony import */ var _chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(417);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6502);










// src/cli/key.ts
function keyCommand(options) {
  const signer = (0,_chunk_3NBNW3RK_js__WEBPACK_IMPORTED_MODULE_0__/* .ownSigner */ .L)((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .findProject */ .t1)(options.root));
  (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_7__/* .answer */ .ZF)(options, signer, [signer.line]);
}



/***/ }),

/***/ 8799:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ canonicalize)
/* harmony export */ });
function hasLoneSurrogate (value) {
  for (let i = 0; i < value.length; i++) {
    const code = value.charCodeAt(i);

    if (code >= 0xD800 && code <= 0xDBFF) {
      if (i === value.length - 1) {
        return true;
      }
      const next = value.charCodeAt(i + 1);
      if (!(next >= 0xDC00 && next <= 0xDFFF)) {
        return true;
      }
      i++;
    } else if (code >= 0xDC00 && code <= 0xDFFF) {
      return true;
    }
  }

  return false;
}

function canonicalize (object, seen = new Set()) {
  if (typeof object === 'number' && isNaN(object)) {
    throw new Error('NaN is not allowed');
  }

  if (typeof object === 'number' && !isFinite(object)) {
    throw new Error('Infinity is not allowed');
  }

  if (typeof object === 'string' && hasLoneSurrogate(object)) {
    throw new Error('Lone surrogate is not allowed');
  }

  if (object === null || typeof object !== 'object') {
    return JSON.stringify(object);
  }

  if (typeof object.toJSON === 'function') {
    if (seen.has(object)) {
      throw new Error('Circular reference detected');
    }
    seen.add(object);
    const result = canonicalize(object.toJSON(), seen);
    seen.delete(object);
    return result;
  }

  if (seen.has(object)) {
    throw new Error('Circular reference detected');
  }
  seen.add(object);

  let result;
  if (Array.isArray(object)) {
    const values = object.map((cv) => {
      const value = cv === undefined || typeof cv === 'symbol' ? null : cv;
      return canonicalize(value, seen);
    });
    result = `[${values.join(',')}]`;
  } else {
    const parts = [];
    for (const key of Object.keys(object).sort()) {
      if (object[key] === undefined || typeof object[key] === 'symbol') {
        continue;
      }
      parts.push(`${canonicalize(key)}:${canonicalize(object[key], seen)}`);
    }
    result = `{${parts.join(',')}}`;
  }

  seen.delete(object);
  return result;
}


/***/ })

};
