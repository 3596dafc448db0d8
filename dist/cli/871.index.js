export const id = 871;
export const ids = [871];
export const modules = {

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

/***/ 1871:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $i: () => (/* binding */ parseSteps),
/* harmony export */   $p: () => (/* binding */ isAuthorityName),
/* harmony export */   Ab: () => (/* binding */ PACKAGE_MANAGERS),
/* harmony export */   Av: () => (/* binding */ markOfSteps),
/* harmony export */   BU: () => (/* binding */ BrokenEvidence),
/* harmony export */   B_: () => (/* binding */ stepsOf),
/* harmony export */   Bo: () => (/* binding */ changeableUnder),
/* harmony export */   DS: () => (/* binding */ commandWarnings),
/* harmony export */   FV: () => (/* binding */ namesNoFiles),
/* harmony export */   Fx: () => (/* binding */ sealedFilesIn),
/* harmony export */   G6: () => (/* binding */ wrappedCommands),
/* harmony export */   H7: () => (/* binding */ isShell),
/* harmony export */   HN: () => (/* binding */ accountMove),
/* harmony export */   Jc: () => (/* binding */ sealLineSchema),
/* harmony export */   Jm: () => (/* binding */ verifyEvidence),
/* harmony export */   KS: () => (/* binding */ receiptSchema),
/* harmony export */   P0: () => (/* binding */ changeKind),
/* harmony export */   PV: () => (/* binding */ DEFAULT_CONFIG),
/* harmony export */   S2: () => (/* binding */ runsAuthority),
/* harmony export */   UA: () => (/* binding */ parseContract),
/* harmony export */   UM: () => (/* binding */ readChain),
/* harmony export */   VE: () => (/* binding */ grantedBy),
/* harmony export */   VV: () => (/* binding */ modeOf),
/* harmony export */   WO: () => (/* binding */ ANY_FILE),
/* harmony export */   X6: () => (/* binding */ inlineScript),
/* harmony export */   Xz: () => (/* binding */ isInterpreter),
/* harmony export */   Yn: () => (/* binding */ carriedTo),
/* harmony export */   ct: () => (/* binding */ account),
/* harmony export */   es: () => (/* binding */ minorKind),
/* harmony export */   f2: () => (/* binding */ FINDING_CODES),
/* harmony export */   fY: () => (/* binding */ selectorProblem),
/* harmony export */   g7: () => (/* binding */ metBy),
/* harmony export */   "in": () => (/* binding */ ruleProblem),
/* harmony export */   jA: () => (/* binding */ progressOf),
/* harmony export */   jN: () => (/* binding */ matcher),
/* harmony export */   jU: () => (/* binding */ driftSchema),
/* harmony export */   nW: () => (/* binding */ spellsAuthority),
/* harmony export */   o4: () => (/* binding */ parseConfig),
/* harmony export */   oC: () => (/* binding */ SEVERITIES),
/* harmony export */   oK: () => (/* binding */ createProtection),
/* harmony export */   pu: () => (/* binding */ looseMatcher),
/* harmony export */   qU: () => (/* binding */ createJudge),
/* harmony export */   rh: () => (/* binding */ MAX_STEPS),
/* harmony export */   s6: () => (/* binding */ taskfenceCommand),
/* harmony export */   tO: () => (/* binding */ CHANGE_KINDS),
/* harmony export */   xj: () => (/* binding */ createMerge),
/* harmony export */   zs: () => (/* binding */ taskfenceArguments)
/* harmony export */ });
/* harmony import */ var _chunk_4BVDRHIJ_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7142);
/* harmony import */ var _chunk_YEBPYI3Y_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9089);
/* harmony import */ var _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1946);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4101);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6502);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4573);
/* harmony import */ var picomatch_posix_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8016);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6760);






// src/contract/terms.ts
var PACKAGE_MANAGERS = ["npm", "pnpm", "yarn", "bun", "none"];
var CHANGE_KINDS = ["write", "create", "delete"];
function changeKind(existedAtStart, existsNow) {
  return existedAtStart ? existsNow ? "write" : "delete" : "create";
}
var ANY_FILE = "**";
function grantedBy(contract) {
  return [...new Set(CHANGE_KINDS.flatMap((right) => contract[right]))];
}
function namesNoFiles({ kind, contract }) {
  return kind === "inferred" && contract.write.includes(ANY_FILE);
}
function markOfSteps(revisions) {
  const stepsBy = revisions.findLast(({ steps }) => steps.length > 0)?.stepsBy;
  return stepsBy ? { stepsBy } : {};
}

// src/contract/terms-schema.ts
var strings = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)());
var commandRuleSchema = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc)({ argv: strings, cwd: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)() });
var contractSchema = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc)({
  version: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz)(1),
  write: strings,
  create: strings,
  delete: strings,
  protected: strings,
  commands: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg)(commandRuleSchema),
  packageManager: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* ._enum */ .$8N)(PACKAGE_MANAGERS)
});
var stepSchema = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc)({
  id: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)(),
  title: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)(),
  /** Selectors of the files that the step promises to change. Empty when no diff can show the step. */
  files: strings
});
var termsSchema = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc)({
  title: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)(),
  kind: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* ._enum */ .$8N)(["explicit", "inferred"]),
  contract: contractSchema,
  steps: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg)(stepSchema),
  /** Selectors that an inferred plan says not to touch. They beat its wildcards, and are never minor extras. */
  leaveAlone: strings,
  /** Those selectors of an inferred contract, and of `leaveAlone`, that the reader was not sure of. */
  doubtful: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM)(strings),
  /** Selectors of files that an inferred contract does not allow, though the plan may have meant them. */
  mayMean: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM)(strings),
  /** Set when a model, and not the offline reader or a person, gave the steps. */
  stepsBy: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz)("model")),
  /** The plan's own file, when it lies in the project: its path, and the git object id of the approved text. */
  planFile: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc)({ path: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)(), id: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)() }))
});

// src/evidence/schema.ts
var hash = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)().check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* ._regex */ .Fkv)(/^[0-9a-f]{64}$/));
var natural = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr)().check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* ._gte */ .qmM)(0));
var version = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .mee)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)().check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* ._regex */ .Fkv)(/^(100644|100755|120000|160000) ([0-9a-f]{40}|[0-9a-f]{64})$/)));
var origin = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* ._enum */ .$8N)(["agent", "external"]);
var changes = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc)({ path: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)(), change: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* ._enum */ .$8N)(["create", "write", "delete"]) }));
var link = { v: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz)(_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_2__/* .FORMAT_VERSION */ .Hp), seq: natural, prev: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .mee)(hash) };
var linkSchema = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc)(link);
var approval = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc)({
  type: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz)("approval"),
  at: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)(),
  task: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)(),
  taskKey: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)(),
  plan: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)(),
  terms: termsSchema,
  via: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)(),
  adopted: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY)(),
  /** The tree that the branch forked from, from which the base's renames are followed. */
  baseTree: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .mee)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)().check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* ._regex */ .Fkv)(/^([0-9a-f]{40}|[0-9a-f]{64})$/)))
});
var command = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc)({ program: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)(), standing: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)(), rule: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM)(natural) });
var call = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc)({
  type: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz)("call"),
  at: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)(),
  host: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)(),
  tool: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)(),
  call: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)()),
  outcome: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* ._enum */ .$8N)(["blocked", "ran", "failed", "unknown"]),
  exit: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr)()),
  commands: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg)(command)),
  /** What changed; for a blocked call, what it was refused. */
  changes: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM)(changes)
});
var external = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc)({ type: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz)("external"), at: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)(), changes });
var state = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc)({
  type: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz)("state"),
  at: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)(),
  state: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* ._enum */ .$8N)(_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_2__/* .TASK_STATES */ .$k),
  reason: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)())
});
var marker = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc)({ type: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* ._enum */ .$8N)(["sealed", "continued"]), at: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)() });
var receiptSchema = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .discriminatedUnion */ .gMt)("type", [approval, call, external, state, marker]);
var RECEIPT_TYPES = ["approval", "call", "external", "state", "sealed", "continued"];
var driftSchema = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc)({
  verdict: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* ._enum */ .$8N)(["MATCH", "OUT", "EXTRA", "JUMP", "SKIP"]),
  blocked: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY)(),
  path: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)()),
  step: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)()),
  program: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)())
});
var sealedFile = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc)({
  path: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)(),
  before: version,
  after: version,
  origin,
  /** `before` is another task's change, carried onto a newer version of the base. */
  carried: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc)({ before: version, after: version, onto: version }))
});
var extent = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc)({ count: natural, hash: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .nullable */ .mee)(hash) });
var seal = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc)({
  type: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz)("seal"),
  task: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)(),
  receipts: extent,
  drift: extent,
  files: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg)(sealedFile),
  signature: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)()
});
var userSignature = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej)({
  ...link,
  type: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz)("signature"),
  approval: natural,
  signature: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)()
});
var sealLineSchema = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .discriminatedUnion */ .gMt)("type", [seal, userSignature]);

// src/evidence/read-chain.ts

var MAX_LINE_BYTES = 64 * 1024 ** 2;
var BrokenEvidence = class extends _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_3__/* .TaskfenceError */ .z7 {
  path;
  line;
  constructor(path, line, problem) {
    super(
      "evidence-tampered",
      `${path}${line === void 0 ? "" : `:${line}`}: ${problem}`,
      "Run `taskfence export` where the task ran, and commit all of .taskfence/tasks as it writes it."
    );
    this.path = path;
    this.line = line;
  }
};
function* readChain(path, bytes) {
  let prev = null;
  for (let seq = 0, start = 0; start < bytes.length; seq++) {
    const broken = (problem) => new BrokenEvidence(path, seq + 1, problem);
    const end = bytes.indexOf(10, start);
    if (end === -1) throw broken("the line is cut short: it has no line ending.");
    if (end - start > MAX_LINE_BYTES) throw broken("the line is over the limit of 64 MiB.");
    const raw = bytes.subarray(start, end);
    const text = raw.toString();
    if (text.endsWith("\r")) throw broken("the line ends in CRLF, so something converted the file.");
    const value = (0,node_buffer__WEBPACK_IMPORTED_MODULE_4__.isUtf8)(raw) ? parseCanonical(text) : void 0;
    if (!value) throw broken("the line is not canonical JSON, so it was edited or reformatted.");
    if (typeof value.v === "number" && value.v > _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_2__/* .FORMAT_VERSION */ .Hp) {
      throw broken(`the line claims format version ${value.v}. If a newer Taskfence wrote it, upgrade this one.`);
    }
    const as = (schema) => {
      const parsed = schema.safeParse(value);
      if (parsed.success) return parsed.data;
      throw broken(`the field "${parsed.error.issues[0]?.path.join(".")}" is not as the format requires.`);
    };
    if (value.v !== _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_2__/* .FORMAT_VERSION */ .Hp || value.seq !== seq || value.prev !== prev) {
      as(linkSchema);
      throw broken("the chain breaks here: this line or the one before was edited, added, dropped or moved.");
    }
    prev = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_2__/* .sha256 */ .sc)(raw);
    yield { seq, text, hash: prev, value, as, broken };
    start = end + 1;
  }
}
function parseCanonical(text) {
  try {
    const value = JSON.parse(text);
    return text.startsWith("{") && isCanonical(value, text) ? value : void 0;
  } catch {
    return void 0;
  }
}
function isCanonical(value, text) {
  return JSON.stringify(value) === text && !text.includes("\\ud") && isSorted(value) || (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_2__/* .canonical */ .$N)(value) === text;
}
function isSorted(value) {
  if (typeof value !== "object" || value === null) return true;
  if (Array.isArray(value)) return value.every(isSorted);
  let last = "";
  for (const key in value) {
    if (key < last || !isSorted(value[key])) return false;
    last = key;
  }
  return true;
}

// src/contract/selector.ts

var MAX_LENGTH = 65536;
var MAX_STARS = 6;
var MAX_STARS_IN_NAME = 3;
function selectorProblem(selector) {
  const segments = selector.split("/");
  const stars = (text) => text.match(/\*+/g)?.length ?? 0;
  if (selector === "") return { problem: "is empty", remedy: "Name a file, or a folder as dir/**." };
  if (selector.length > MAX_LENGTH) return { problem: `is over ${MAX_LENGTH} characters`, remedy: "Shorten it." };
  if (selector.includes("\0") || !selector.isWellFormed()) {
    return { problem: "holds a character that no path can", remedy: "Remove that character." };
  }
  if (/^(\/|[a-z]:[\\/])/i.test(selector)) {
    return { problem: "is an absolute path", remedy: "Write it relative to the project root." };
  }
  if (selector.includes("\\")) return { problem: "holds a backslash", remedy: "Separate folders with /." };
  if (segments.includes("..")) {
    return { problem: 'holds ".."', remedy: "Write the path from the project root down; it cannot leave the project." };
  }
  if (selector.endsWith("/")) {
    return { problem: "ends with a slash", remedy: `Write "${selector}**" for the folder and everything in it.` };
  }
  if (segments.includes(".") || segments.includes("")) {
    const clean = segments.filter((segment) => segment !== "." && segment !== "").join("/");
    return { problem: 'holds an empty or "." segment', remedy: `Write "${clean || "**"}".` };
  }
  if (stars(selector) > MAX_STARS || segments.some((segment) => stars(segment) > MAX_STARS_IN_NAME)) {
    return {
      problem: "has too many wildcards",
      remedy: `Use at most ${MAX_STARS} in a selector and ${MAX_STARS_IN_NAME} in one name.`
    };
  }
  return void 0;
}
function matcher(selectors2) {
  return compile(selectors2, (text) => isAscii(text) ? text : text.normalize("NFC"));
}
function looseMatcher(selectors2) {
  return compile(selectors2, fold);
}
var isAscii = (text) => !/[^\0-\x7f]/.test(text);
function fold(text) {
  if (isAscii(text)) return text.toUpperCase();
  return text.replace(new RegExp("\\p{Default_Ignorable_Code_Point}", "gu"), "").normalize("NFKD").toLowerCase().toUpperCase().normalize("NFKD");
}
function compile(selectors2, normalize) {
  const files = /* @__PURE__ */ new Set();
  const folders = /* @__PURE__ */ new Set();
  const patterns = [];
  for (const selector of selectors2.map(normalize)) {
    const stem = selector.replace(/\/\*\*$/, "");
    if (stem.includes("*")) patterns.push(wildcard(selector));
    else (stem === selector ? files : folders).add(stem);
  }
  return (raw) => {
    const path = normalize(raw);
    if (files.has(path)) return true;
    for (let end = path.length; end > 0; end = path.lastIndexOf("/", end - 1)) {
      if (folders.has(path.slice(0, end))) return true;
    }
    return patterns.some((matches) => matches(path));
  };
}
function disguise(text) {
  const punctuation = `\\^$+?()[]{}|!@"'
\r\u2028\u2029`;
  return text.replace(
    /[\\^$+?()[\]{}|!@"'\n\r\u2028\u2029]/g,
    (mark) => String.fromCharCode(64976 + punctuation.indexOf(mark))
  );
}
function wildcard(selector) {
  const folders = selector.slice(0, selector.lastIndexOf("/", selector.indexOf("*")) + 1);
  let matches;
  return (path) => {
    if (!`${path}/`.startsWith(folders)) return false;
    matches ??= picomatch_posix_js__WEBPACK_IMPORTED_MODULE_5__(disguise(selector).replace(/\*{3,}/g, "**"), { dot: true, fastpaths: false });
    return matches(disguise(path));
  };
}

// src/evidence/verify.ts
var MAX_SIGNATURES = 1e3;
function verifyEvidence(folder, logs, { sealed } = { sealed: true }) {
  const id = folder.slice(folder.lastIndexOf("/") + 1);
  const file = (log) => `${folder}/${log}.jsonl`;
  const { hashes, ...receipts } = readReceipts(file("receipts"), logs.receipts, id);
  const drift = [];
  const chains = { receipts: hashes, drift: [], seals: [] };
  for (const line of readChain(file("drift"), logs.drift)) {
    drift.push(line.as(driftSchema));
    chains.drift.push(line.hash);
  }
  const seals = [];
  let signatures = 0;
  let lastSignature;
  for (const line of readChain(file("seals"), logs.seals)) {
    chains.seals.push(line.hash);
    const entry = line.as(sealLineSchema);
    if (entry.type === "signature") {
      if (++signatures > MAX_SIGNATURES) throw line.broken(`a task may hold at most ${MAX_SIGNATURES} signatures.`);
      lastSignature = addSignature(
        line,
        entry.signature,
        receipts.revisions.find(({ seq }) => seq === entry.approval)
      );
      continue;
    }
    lastSignature = void 0;
    checkSealSignature(line, entry, receipts.revisions);
    if (entry.task !== id) throw line.broken("the seal was made for another task's folder.");
    if (entry.receipts.count <= (seals.at(-1)?.receipts.count ?? 0)) throw line.broken("the seal adds no receipt.");
    checkCovers(file("receipts"), chains.receipts, entry.receipts);
    checkCovers(file("drift"), chains.drift, entry.drift);
    seals.push({ ...entry, seq: line.seq });
  }
  const last = seals.at(-1);
  if (sealed && !last) throw new BrokenEvidence(file("seals"), 1, "the file holds no seal.");
  for (const log of sealed && last ? ["receipts", "drift"] : []) {
    const covered = last?.[log].count ?? 0;
    if (covered < chains[log].length) {
      throw new BrokenEvidence(
        file(log),
        covered + 1,
        "no seal covers this line: it was added, or a seal was cut off."
      );
    }
  }
  const extent2 = (log) => ({ count: chains[log].length, hash: chains[log].at(-1) ?? null });
  return {
    id,
    ...receipts,
    drift,
    seals,
    lastSignature,
    extents: { receipts: extent2("receipts"), drift: extent2("drift"), seals: extent2("seals") }
  };
}
function readReceipts(file, bytes, id) {
  const hashes = [];
  const revisions = [];
  let notableCalls = [];
  let state2 = "active";
  for (const line of (0,_chunk_YEBPYI3Y_js__WEBPACK_IMPORTED_MODULE_6__/* .counted */ .h)("Checking receipts", readChain(file, bytes))) {
    hashes.push(line.hash);
    if (typeof line.value.type === "string" && !RECEIPT_TYPES.includes(line.value.type)) continue;
    const receipt = line.as(receiptSchema);
    if (receipt.type === "approval") {
      if (receipt.task !== _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_2__/* .FOLDER_NAME */ .fp.exec(id)?.[1]) throw line.broken("the approval is for another task.");
      if (selectorsOf(receipt.terms).some(selectorProblem))
        throw line.broken("the approval holds an invalid selector.");
      revisions.push({ ...receipt, seq: line.seq, text: line.text, signatures: [] });
    } else if (receipt.type === "state") {
      if (state2 === "revoked") throw line.broken("the task changes state after it was revoked.");
      state2 = receipt.state;
    } else if (receipt.type === "continued") {
      notableCalls = [];
    } else if (receipt.type === "call" && isNotable(receipt)) {
      notableCalls.push({ ...receipt, seq: line.seq });
    }
  }
  const [first, ...amendments] = revisions;
  if (first?.seq !== 0) throw new BrokenEvidence(file, 1, "the chain does not start with an approval.");
  return { hashes, revisions: [first, ...amendments], state: state2, notableCalls };
}
function isNotable({ outcome, commands }) {
  return outcome === "blocked" || (commands ?? []).some(({ standing }) => standing === "unapproved");
}
function selectorsOf({ contract, leaveAlone, steps }) {
  const stepFiles = steps.flatMap((step) => step.files);
  return [contract.write, contract.create, contract.delete, contract.protected, leaveAlone, stepFiles].flat();
}
function addSignature(line, signature, revision) {
  if (!revision) throw line.broken("the signature is for an approval that the chain does not hold.");
  const key = (0,_chunk_4BVDRHIJ_js__WEBPACK_IMPORTED_MODULE_0__/* .signingKeyOf */ .i$)(signature);
  if (revision.signatures.some((other) => other.key === key)) throw line.broken("this key has already signed.");
  const fingerprint = key === void 0 ? void 0 : (0,_chunk_4BVDRHIJ_js__WEBPACK_IMPORTED_MODULE_0__/* .checkSignature */ .jC)(revision.text, signature);
  if (key === void 0 || fingerprint === void 0) {
    throw line.broken(`the signature does not fit the approval on line ${revision.seq + 1} of receipts.jsonl.`);
  }
  const signed = { message: revision.text, signature, key, fingerprint };
  revision.signatures.push(signed);
  return signed;
}
function checkSealSignature(line, seal2, revisions) {
  const taskKey = revisions.findLast(({ seq }) => seq < seal2.receipts.count)?.taskKey ?? "";
  if (!(0,_chunk_4BVDRHIJ_js__WEBPACK_IMPORTED_MODULE_0__/* .isSignedBy */ .s3)(taskKey, (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_2__/* .canonical */ .$N)({ ...line.value, signature: void 0 }), seal2.signature)) {
    throw line.broken("the seal is not what the approved task key signed.");
  }
}
function checkCovers(file, hashes, { count, hash: hash2 }) {
  if (count > hashes.length) {
    throw new BrokenEvidence(file, hashes.length + 1, `the file ends here, but a seal covers ${count} lines.`);
  }
  if ((hashes[count - 1] ?? null) !== hash2) {
    throw new BrokenEvidence(file, count, "this line, or one before it, is not what was sealed.");
  }
}

// src/contract/config.ts
var MODES = ["observe", "warn", "strict"];
var DEFAULT_CONFIG = {
  requirePlan: false,
  protected: [],
  unprotect: [],
  alwaysAllow: [],
  allowCommands: ["git add", "git commit", "git switch -c", "git checkout -b"],
  allowReadOnlyCommands: true,
  allowTools: [],
  ignoreMinorExtras: true,
  modelHelp: false,
  requireEvidence: "never",
  exemptAuthors: ["dependabot[bot]", "renovate[bot]"],
  requireReview: false,
  severity: {}
};
function modeOf(config, terms) {
  return config.mode ?? (terms.kind === "explicit" ? "strict" : "observe");
}

// src/drift/steps.ts
function stepsOf(revisions) {
  return revisions.findLast((terms) => terms.steps.length > 0)?.steps ?? [];
}
function progressOf(steps, changed) {
  const isMet = metBy(changed);
  return steps.map(({ id, title, files }) => {
    const met = files.filter(isMet).length;
    const started = met === files.length ? "done" : "partial";
    return { id, title, files, status: files.length === 0 ? "unchecked" : met === 0 ? "skipped" : started };
  });
}
function metBy(changed) {
  const exact = new Set(changed.map((path) => path.normalize("NFC")));
  return (selector) => selector.includes("*") ? changed.some(matcher([selector])) : exact.has(selector.normalize("NFC"));
}

// src/git/merge.ts


var MAX_MERGED_BYTES = 32 * 1024 ** 2;
function createMerge(root) {
  const made = /* @__PURE__ */ new Map();
  function mergeContent(ids) {
    const wanted = ids.filter((id2) => !made.has(id2));
    const sizes = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_2__/* .blobSizes */ .Iv)(root, wanted);
    if (!wanted.every((id2) => (sizes.get(id2) ?? Infinity) <= MAX_MERGED_BYTES)) return void 0;
    const stored = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_2__/* .readBlobs */ .b4)(root, wanted);
    const result = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_2__/* .inScratch */ .QZ)((folder) => {
      for (const id2 of ids) (0,node_fs__WEBPACK_IMPORTED_MODULE_7__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(folder, id2), made.get(id2) ?? stored.get(id2) ?? "");
      return (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_2__/* .tryGit */ .Ii)(root, ["merge-file", "-p", ...ids.map((id2) => (0,node_path__WEBPACK_IMPORTED_MODULE_8__.join)(folder, id2))]);
    });
    if (result.status !== 0) return void 0;
    const id = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_2__/* .blobId */ .zA)(result.stdout, ids[0] ?? "");
    made.set(id, result.stdout);
    return id;
  }
  return (ours, base, theirs) => {
    const whole = oneSided(ours, base, theirs);
    if (whole !== void 0 || !(0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_2__/* .isRegularFile */ .Ze)(ours) || !(0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_2__/* .isRegularFile */ .Ze)(base) || !(0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_2__/* .isRegularFile */ .Ze)(theirs)) return whole;
    const mode = oneSided((0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_2__/* .modeOfVersion */ .zv)(ours), (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_2__/* .modeOfVersion */ .zv)(base), (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_2__/* .modeOfVersion */ .zv)(theirs));
    const ids = [(0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_2__/* .idOfVersion */ .hx)(ours), (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_2__/* .idOfVersion */ .hx)(base), (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_2__/* .idOfVersion */ .hx)(theirs)];
    const id = oneSided(...ids) ?? mergeContent([...ids]);
    return mode === void 0 || id === void 0 ? void 0 : `${mode} ${id}`;
  };
}
function oneSided(ours, base, theirs) {
  if (ours === base) return theirs;
  return theirs === base || theirs === ours ? ours : void 0;
}

// src/contract/minor.ts
var anyOf = (...patterns) => new RegExp(patterns.map(({ source }) => source).join("|"));
var STEERING = anyOf(
  /(^|\/)(agents?|claude|gemini|qwen|codex|copilot-instructions|conventions|skill|warp|crush)(\.[\w-]+)?\.md$/,
  /\.(instructions|prompt|chatmode|agent)\.md$|\.mdc$/,
  /(^|\/)\.(cursor|windsurf|cline|roo|goose)(rules|hints|modes)|(^|\/)\.(aider[^/]*|mcp\.json|rules)$/,
  /(^|\/)\.(claude|claude-plugin|codex|opencode|omp|pi|agents?|gemini|windsurf|roo|continue|junie|amazonq|augment)\//,
  /(^|\/)\.(cursor\/(?!plans\/)|kiro\/(?!specs\/)|specify\/|taskfence\/|trae\/|kilocode\/|openhands\/)/,
  /^(?!(.*\/)?(docs?|content)\/)(.*\/)?(skills|prompts|agents|commands)\/.*\.(mdx?|txt)$/,
  /(^|\/)\.github\/(workflows|actions|agents|prompts|instructions|skills|scripts|hooks)\//,
  /(^|\/)\.(ci|circleci|buildkite|gitlab|gitea|forgejo|woodpecker|teamcity|tekton|semaphore|husky|githooks)\//,
  /(^|\/)\.(gitlab-ci|travis|drone|woodpecker|cirrus|pre-commit-config|readthedocs)[^/]*\.ya?ml$/,
  /(^|\/)(\.?appveyor|azure-pipelines[^/]*|bitbucket-pipelines|cloudbuild|buildspec|lefthook|action)\.ya?ml$/,
  /^ci\/|(^|\/)(jenkinsfile[^/]*|codeowners|\.gitattributes|\.gitmodules)$/
);
var LOCKFILE = anyOf(
  /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|bun\.lockb|packages\.lock\.json)$/,
  /(^|\/)(go\.sum|go\.work\.sum|package\.resolved|\.terraform\.lock\.hcl|pylock\.toml)$/,
  /[^/]\.(lock|lockfile)$/
);
var SNAPSHOT = anyOf(
  /(^|\/)(__snapshots__|__image_snapshots__|__screenshots__|goldens?)\/|-snapshots\//,
  /\.(snap|snapshot|golden|ambr)$|\.(approved|verified|golden)\.\w+$/
);
var CHANGELOG = anyOf(
  /(^|\/)(change-?log|changes|history|news|release[-_]?notes)([._-][\w-]+)?\.(mdx?|rst|txt|adoc)$/,
  /(^|\/)changelog$|^(changes|news)$/,
  /(^|\/)\.changeset\/[^/]+\.md$|(^|\/)(changelog\.d|newsfragments|\.changes)\//
);
var TEST = anyOf(
  /(^|\/)(tests?|__tests__|__mocks__|__fixtures__|testdata|test[-_](data|utils?|helpers?|support)|e2e|cypress)\//,
  /(^|\/)(fixtures|(integration|unit|e2e)[-_]tests?)\/|^spec\/.*\.(rb|[jt]sx?|ya?ml|json)$/,
  /[._-](tests?|spec)\.(?!mdx?$|ya?ml$|json$)\w+$|\.(test-d|cy|e2e|stories)\.\w+$/,
  /(^|\/)(test_[^/]+\.(py|c|cc|cpp|rb|sh|lua)|conftest\.py|tests?\.(rs|py)|test[-_]?(helpers?|utils?|setup)\.\w+)$/
);
var CAPITAL_TEST = /[a-z\d](Tests?|Spec|IT)\.(java|kt|scala|groovy|cs|fs|swift|php|m)$|[a-zI.](Tests|Test|TestFixtures)\/[^]/;
var GENERATED = anyOf(
  /(^|\/)(__generated__|_?generated)\/|[._-](generated|gen)\.\w+$|(^|\/)zz_generated[^/]*$/,
  /\.(pb|pb\.gw|g|freezed|designer)\.(go|cc|h|dart|cs|swift)$|_pb2(_grpc)?\.pyi?$|_pb\.(js|ts|d\.ts)$/,
  /(^|\/)(next-env\.d\.ts|(openapi|swagger)\.(json|ya?ml))$|\.(tsbuildinfo|js\.map|css\.map)$/,
  /(^|\/)\.sqlx\/|(^|\/)meta\/(_journal|\d+_snapshot)\.json$|(^|\/)db\/schema\.rb$/
);
var DOC = anyOf(
  /\.(mdx?|markdown|rst|adoc|asciidoc)$|(^|\/)(readme|authors|contributors|llms(-full)?)(\.txt)?$/,
  /(^|\/)(docs?|documentation)\/.*\.(txt|png|jpe?g|gif|svg|webp|pdf|mmd|puml|drawio)$/,
  // What spec-driven tools keep beside a plan.
  /^(\.kiro\/specs|\.cursor\/plans|openspec\/changes)\/.*\.(kiro|json|ya?ml|txt)$/
);
function minorKind(path) {
  const lower = path.toLowerCase();
  if (STEERING.test(lower)) return void 0;
  if (LOCKFILE.test(lower)) return "lockfile";
  if (SNAPSHOT.test(lower)) return "snapshot";
  if (TEST.test(lower) || CAPITAL_TEST.test(path)) return "test";
  if (CHANGELOG.test(lower)) return "changelog";
  if (GENERATED.test(lower)) return "generated";
  return DOC.test(lower) ? "doc" : void 0;
}

// src/contract/judge.ts
function createJudge(revisions, config) {
  const isProtected = createProtection(revisions, config);
  const isAlwaysAllowed = matcher(config.alwaysAllow);
  const rights = revisions.map(rightsOf);
  const isLeftAlone = matcher(revisions.flatMap((terms) => terms.leaveAlone));
  const planFiles = revisions.flatMap((terms) => terms.planFile ?? []);
  const isInferred = revisions.every((terms) => terms.kind === "inferred");
  const minorKindOf = config.ignoreMinorExtras && isInferred ? minorKind : () => void 0;
  const mayBeMeant = matcher(isInferred && revisions.at(-1)?.mayMean || []);
  const isDoubtfullyClosed = (path) => isInferred && !matcher(revisions.flatMap(surelyLeftAlone))(path) && (mayBeMeant(path) || isAlwaysAllowed(path) || minorKindOf(path) !== void 0 || matcher(revisions.flatMap(({ contract }) => grantedBy(contract)))(path));
  return (path, change, id) => {
    const copies = planFiles.filter((plan) => plan.path === path);
    const isApprovedText = path.endsWith(".md") && copies.some((plan) => plan.id === id);
    if (isProtected(path) && !isApprovedText) return { scope: "protected", reason: "it is protected" };
    if (rights.some((allows) => allows(path, change))) return { scope: "allowed", reason: "the contract allows it" };
    if (copies.length > 0 && change !== "delete") return { scope: "allowed", reason: "it is the plan's own file" };
    if (isLeftAlone(path)) {
      return isDoubtfullyClosed(path) ? { scope: "outside", reason: "the plan seems to leave it alone", doubtful: true } : { scope: "outside", reason: "the plan says to leave it alone" };
    }
    if (isAlwaysAllowed(path)) return { scope: "allowed", reason: "the config always allows it" };
    const minor = minorKindOf(path);
    if (minor)
      return { scope: "minor", reason: `the plan does not name this ${minor}${minor === "lockfile" ? "" : " file"}` };
    if (mayBeMeant(path)) return { scope: "outside", reason: "the plan does not clearly cover it", doubtful: true };
    const held = CHANGE_KINDS.filter((kind) => rights.some((allows) => allows(path, kind)));
    if (held.length === 0) return { scope: "outside", reason: "the plan does not cover it" };
    return { scope: "outside", reason: `the contract grants only "${held.join('" and "')}" on it` };
  };
}
function createProtection(revisions, config) {
  const fixed = looseMatcher([
    ".git/**",
    `${_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_2__/* .TASKFENCE_FOLDER */ .Uo}/**`,
    ...revisions.flatMap((terms) => terms.contract.protected)
  ]);
  const byProject = looseMatcher([..._chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_2__/* .HOST_FOLDERS */ .vN.map((folder) => `${folder}/**`), ...config.protected]);
  const opened = matcher(config.unprotect);
  return (path) => fixed(path) || byProject(path) && !opened(path);
}
function surelyLeftAlone({ leaveAlone, doubtful }) {
  const doubts = new Set(doubtful);
  return leaveAlone.filter((selector) => !doubts.has(selector));
}
function rightsOf({ contract, leaveAlone }) {
  const isLeftAlone = matcher(leaveAlone);
  const right = (kind) => {
    const named = matcher(contract[kind].filter((selector) => !selector.includes("*")));
    const covered = matcher(contract[kind].filter((selector) => selector.includes("*")));
    return (path) => named(path) || covered(path) && !isLeftAlone(path);
  };
  const rights = { write: right("write"), create: right("create"), delete: right("delete") };
  return (path, change) => rights[change](path);
}

// src/contract/findings.ts
var SEVERITIES = ["error", "warning", "notice"];
var FINDING_CODES = [
  "evidence-tampered",
  "evidence-missing",
  "signer-untrusted",
  "protected-path",
  "out-of-scope",
  "minor-extra",
  "unreceipted-change",
  "step-skipped",
  "command-unapproved",
  "task-withdrawn",
  "call-blocked",
  "setup-changed",
  "review-required"
];

// src/contract/commands.ts


// src/contract/authority.ts
var AUTHORITY = "approve amend sign complete revoke rollback init install uninstall hook prune new do rm".split(" ");
var IN_CODE = new RegExp(`taskfence[\\s'",[\\]]+(${AUTHORITY.join("|")})\\b`, "i");
var STARTS_PROGRAM = /\b(exec|spawn|system|popen|subprocess)/i;
var SHELL = /^(ba|da|z|k|mk|a|c|tc|fi)?sh$/;
var INTERPRETER = /^(node(js)?|bun|deno|tsx|python[\d.]*|perl|ruby|php|[gm]?awk)$/;
var RUNNER = /^(node(js)?|deno|tsx|npm|npx|pnpm|pnpx|yarn(pkg)?|bunx?|corepack|volta|mise|asdf|fnm|nvm|direnv)$/;
var RUNNER_VERB = /^(exec|x|dlx|run|run-script|\.|(node@|v)?[\d.]+)$/;
var WRAPPERS = new Map([
  ...["command", "builtin", "nohup", "setsid", "busybox", "unbuffer", "chronic", "noglob", "cross-env"].map(
    (name) => [name, { valued: "" }]
  ),
  ["env", { valued: "uCPa" }],
  ["sudo", { valued: "ugCDhpRrTtU" }],
  ["doas", { valued: "uC" }],
  ["exec", { valued: "a" }],
  ["time", { valued: "fo" }],
  ["nice", { valued: "n" }],
  ["ionice", { valued: "cn" }],
  ["stdbuf", { valued: "ioe" }],
  ["caffeinate", { valued: "tw" }],
  ["strace", { valued: "eops" }],
  ["watch", { valued: "n" }],
  ["xargs", { valued: "adEIJLnPRSs" }],
  ["parallel", { valued: "ajnI" }],
  ["timeout", { valued: "ks", operands: 1 }],
  ["flock", { valued: "wE", operands: 1 }],
  ["taskset", { valued: "", operands: 1 }],
  ["script", { valued: "", operands: 1 }]
]);
function runsAuthority(argv) {
  const pending = [argv];
  const seen = /* @__PURE__ */ new Set();
  for (const command2 of pending) {
    const key = command2.join("\0");
    if (seen.has(key)) continue;
    seen.add(key);
    const args = taskfenceArguments(command2);
    if (args !== void 0 && isAuthority(args)) return true;
    if (startsFromCode(command2) || typesSlashCommand(command2)) return true;
    const script = inlineScript(command2);
    for (const inner of wrappedCommands(command2).concat(roughCommands(script ?? ""))) pending.push(inner);
    if (RUNNER.test(programName(command2))) pending.push(...tails(command2, "CwFrp", 0, RUNNER_VERB));
    if (seen.size > 2e3) return argv.some((word2) => /taskfence/i.test(word2));
  }
  return false;
}
function spellsAuthority(code) {
  const asCommand = /^\s*taskfence\b|(^|\n)[ \t]*(![ \t]*taskfence|%%(ba)?sh)\b|\$`/;
  return IN_CODE.test(code) && (STARTS_PROGRAM.test(code) || asCommand.test(code));
}
function programName(argv) {
  const path = (argv[0] ?? "").toLowerCase();
  return path.slice(path.lastIndexOf("/") + 1).replace(/(?<=.)[@#].*|\.(exe|cmd|git)$/s, "");
}
function isAuthorityName(word2) {
  return AUTHORITY.includes(word2);
}
function taskfenceArguments(argv) {
  const path = (argv[0] ?? "").toLowerCase().replace(/\/(\.?\/)+/g, "/");
  if (/(^|\/)dist\/hook(\/(index(\.c?js)?)?)?$/.test(path)) return ["hook"];
  const named = /^(npm:)?taskfence(-[\d.]+\.tgz)?$/.test(programName(argv));
  return named || /(^|\/)dist\/cli(\/(index(\.js)?)?)?$/.test(path) ? argv.slice(1) : void 0;
}
function taskfenceCommand(args) {
  const asksHelp = (word2 = "") => /^(-h|--help)$/.test(word2);
  for (let at = 0; at < args.length; at++) {
    const word2 = args[at] ?? "";
    if (word2 === "--root") at++;
    else if (!word2.startsWith("-")) return asksHelp(args[at + 1]) && !args.includes("--") ? "help" : word2;
    else if (asksHelp(word2)) break;
  }
  return "help";
}
function wrappedCommands(argv) {
  const name = programName(argv);
  if (name === "find") {
    const actions = [];
    let open;
    for (const word2 of argv) {
      if (word2 === ";" || word2 === "+") open = void 0;
      else if (open !== void 0) open.push(word2);
      else if (/^-(exec|ok)(dir)?$/.test(word2)) actions.push(open = []);
    }
    return actions;
  }
  const script = SHELL.test(name) ? argv.findIndex((word2) => /^(exec )?"?\$\{?[@*01]/.test(word2)) : -1;
  if (script > 1) return [argv.slice(script + 1), argv.slice(script + 2)];
  const wrapper = WRAPPERS.get(name);
  if (wrapper === void 0 || name === "command" && /^-p?[vV]/.test(argv[1] ?? "")) return [];
  const commands = tails(argv, wrapper.valued, wrapper.operands ?? 0, /^\w+=/);
  return name === "xargs" || name === "parallel" ? commands.map((command2) => [...command2, "$input"]) : commands;
}
function inlineScript(argv) {
  const name = programName(argv);
  const args = argv.slice(1);
  if (name === "eval") return args.join(" ");
  if (name === "trap") return args.find((word2) => word2 !== "--");
  if (name === "watch" || name === "parallel") return args.find((word2) => /\s/.test(word2));
  if (name === "git") return args.map((word2) => /^alias\.[^=]+=!(.*)/s.exec(word2)?.[1]).find(Boolean);
  if (!SHELL.test(name) && !/^(env|su|runuser|script|flock|npx|npm|pnpm)$/.test(name)) return void 0;
  const flag2 = name === "env" ? /^(-[iv]*S|--split-string=?)/ : /^(-[a-zA-Z]*c[a-zA-Z]*$|--(command|call)(=|$))/;
  const at = args.findIndex((word2) => flag2.test(word2));
  const handsOver = (word2, index) => !/^([-+]|(exec|x|dlx)$)/.test(word2) && !/^([-+][a-z]*[oO]|-[pwFC]|--[\w-]+)$/.test(args[index - 1] ?? "");
  const ordered = SHELL.test(name) || RUNNER.test(name);
  if (at < 0 || ordered && args.slice(0, at).some(handsOver)) return void 0;
  const rest = [(args[at] ?? "").replace(flag2, ""), ...args.slice(at + 1)];
  if (name === "env") return rest.join(" ");
  return rest.find((word2, index) => /^[^-+]/.test(word2) && !/^[-+][a-z]*o$/i.test(rest[index - 1] ?? ""));
}
function isShell(argv) {
  return SHELL.test(programName(argv));
}
function isInterpreter(argv) {
  return INTERPRETER.test(programName(argv));
}
function isAuthority(args) {
  const command2 = taskfenceCommand(args);
  return isAuthorityName(command2) || /[$`*?[{%]/.test(command2);
}
function typesSlashCommand(argv) {
  const isTyped = (word2) => isAuthorityName(/^\s*\/taskfence[:\s]+(\w+)/.exec(word2)?.[1] ?? "");
  return /^(claude(-code)?|pi|omp|pi-coding-agent)$/.test(programName(argv)) && argv.some(isTyped);
}
function startsFromCode(argv) {
  return isInterpreter(argv) && argv.some((word2) => STARTS_PROGRAM.test(word2) && IN_CODE.test(word2));
}
function tails(argv, valued, operands, skipped) {
  const found = [];
  let owed = operands;
  for (let at = 1; at < argv.length && found.length < 8; at++) {
    const word2 = argv[at] ?? "";
    if (/^-[^-]/.test(word2)) {
      if (word2.split("").findIndex((letter) => valued.includes(letter)) === word2.length - 1) {
        if (word2 === "-w" && skipped === RUNNER_VERB) found.push(argv.slice(at + 1));
        at++;
      }
    } else if (/^(workspace|--(filter|workspace|prefix|dir|cwd|package))$/.test(word2)) at++;
    else if (!word2.startsWith("-") && !skipped.test(word2)) {
      const mayBeValue = /^--[^=]+$/.test(argv[at - 1] ?? "");
      if (owed > 0 && (!mayBeValue || /^\d/.test(word2))) owed--;
      else {
        found.push(argv.slice(at));
        if (!mayBeValue && !/^\d/.test(word2)) break;
      }
    }
  }
  return found;
}
function roughCommands(script) {
  const commands = [[]];
  const substituted = [];
  const tokens = /\d*[<>]+&?\s*[^\s;&|()<>]*|[;&|()`\n]|(?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s;&|()`<>'"\\])+/gs;
  for (const [token] of script.matchAll(tokens)) {
    const command2 = commands.at(-1) ?? [];
    if (/^[;&|()`\n]/.test(token)) commands.push([]);
    else if (/^\d*[<>]/.test(token)) continue;
    else if (command2.length > 0 || !/^(\w+=|([{!]|if|then|elif|else|while|until|do)$)/.test(token)) {
      command2.push(token.replace(/'([^']*)'|"((?:\\.|[^"\\])*)"|\\(.)/gs, "$1$2$3"));
    }
    for (const [, inner, ticked] of token.replace(/^'[^']*'/, "").matchAll(/\$\(([^()]*)\)|`([^`]*)`/g)) {
      substituted.push(["eval", inner ?? ticked ?? ""]);
    }
  }
  return [...commands.filter((command2) => command2.length > 0), ...substituted];
}

// src/contract/commands.ts
var FAMILIES = /* @__PURE__ */ new Map([
  ["npm", "npm"],
  ["npx", "npm"],
  ["pnpm", "pnpm"],
  ["pnpx", "pnpm"],
  ["yarn", "yarn"],
  ["yarnpkg", "yarn"],
  ["bun", "bun"],
  ["bunx", "bun"]
]);
var LOCKFILES = {
  npm: ["package-lock.json", "npm-shrinkwrap.json"],
  pnpm: ["pnpm-lock.yaml"],
  yarn: ["yarn.lock"],
  bun: ["bun.lock", "bun.lockb"]
};
var INSTALLS = /^(install|i|add|remove|rm|uninstall|un|update|up|upgrade|dedupe)$/;
var KEEPS_LOCKFILE = /^--(frozen-lockfile|immutable|pure-lockfile|no-(package-lock|lockfile|save)|dry-run|global)$/;
var FOLDER_OPTION = /^(--prefix|--dir|--cwd|-C)$/;
function ruleProblem(rule2, packageManager) {
  const family = familyOf(rule2.argv);
  if (family !== void 0 && family !== packageManager) {
    const instead = packageManager === "none" ? "Remove the rule" : `Use ${packageManager} in the rule`;
    return {
      problem: `names ${programName(rule2.argv)}, but packageManager is "${packageManager}"`,
      remedy: `${instead}, or set packageManager to "${family}".`
    };
  }
  if (!runsAuthority(rule2.argv)) return void 0;
  return {
    problem: "runs a Taskfence command that only a person may run",
    remedy: "Remove the rule, and run that command yourself when it is needed."
  };
}
function commandWarnings(contract) {
  return contract.commands.flatMap((rule2, index) => {
    const line = (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_3__/* .visible */ .RK)(rule2.argv.map(_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_3__/* .shellWord */ .r7).join(" "));
    const name = `commands[${index}] (${line.length > 60 ? `${line.slice(0, 57)}...` : line})`;
    const clauses = [hiddenReach(rule2.argv, 0), closedLockfile(rule2, contract)];
    return clauses.flatMap((clause) => clause === void 0 ? [] : [`${name} ${clause}.`]);
  });
}
function familyOf(argv) {
  return FAMILIES.get(node_path__WEBPACK_IMPORTED_MODULE_8__.posix.basename(argv[0] ?? "").toLowerCase());
}
function hiddenReach(argv, depth) {
  const name = programName(argv);
  const more = "so it allows more than it shows";
  const args = argv.slice(1);
  if (/^(sudo|doas|su|runuser|pkexec)$/.test(name)) return `runs as another user, ${more}`;
  if (inlineScript(argv) !== void 0) return `runs a shell script, ${more}`;
  if (name === "xargs" || name === "parallel") return `takes further arguments from its input, ${more}`;
  if (isShell(argv) || isInterpreter(argv)) {
    const script = args.findIndex((word2) => /\.\w+$/.test(word2) && !/[\s(]/.test(word2));
    const own = script < 0 ? args : args.slice(0, script);
    const inline = name.startsWith("python") ? /^-[A-Z]*c$/ : /^(-[a-z]{0,3}[eE]|-p|--(eval|print)(=.*)?|eval)$/s;
    if (own.includes("-m")) return void 0;
    if (!isShell(argv) && own.some((word2) => inline.test(word2) || name === "php" && word2 === "-r")) {
      return `runs inline code, ${more}`;
    }
    if (args.every((word2) => word2 === "-" || word2 === "-s")) return `runs whatever it is given as input, ${more}`;
  }
  if (depth > 4) return void 0;
  return wrappedCommands(argv).map((inner) => hiddenReach(inner, depth + 1)).find(Boolean);
}
function closedLockfile({ argv, cwd }, contract) {
  const family = familyOf(argv);
  if (family === void 0 || programName(argv).endsWith("x")) return void 0;
  const args = argv.slice(1).flatMap((word2) => word2.startsWith("--") ? word2.split("=") : [word2]);
  if (args.some((word2) => KEEPS_LOCKFILE.test(word2) || /^(-g|-v|--version|--help)$/.test(word2))) return void 0;
  const isValue = (at) => /^(--(prefix|dir|cwd|filter|workspace)|-[CF])$/.test(args[at - 1] ?? "");
  const verb = args.find((word2, at) => !word2.startsWith("-") && !isValue(at));
  if (verb === void 0 ? family !== "yarn" : !INSTALLS.test(verb)) return void 0;
  const folder = node_path__WEBPACK_IMPORTED_MODULE_8__.posix.join(cwd, args.find((_, at) => FOLDER_OPTION.test(args[at - 1] ?? "")) ?? ".");
  const allowed = matcher([...contract.write, ...contract.create]);
  const closed = looseMatcher(contract.protected);
  const segments = folder.split("/");
  const folders = [".", ...segments.map((_, at) => segments.slice(0, at + 1).join("/"))];
  const candidates = folders.flatMap((above) => LOCKFILES[family].map((file) => node_path__WEBPACK_IMPORTED_MODULE_8__.posix.join(above, file)));
  if (candidates.some((path) => allowed(path) && !closed(path))) return void 0;
  const lockfile = (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_3__/* .visible */ .RK)(node_path__WEBPACK_IMPORTED_MODULE_8__.posix.join(folder, LOCKFILES[family][0]));
  return `may change the lockfile ${lockfile}, which the contract does not let be written or created`;
}

// src/contract/rights.ts
function changeableUnder(contract) {
  const isGranted = matcher(grantedBy(contract));
  const isProtected = looseMatcher(contract.protected);
  return (selector) => isGranted(selector) && !isProtected(selector);
}

// src/contract/parse.ts
var MAX_STEPS = 500;
var MAX_ENTRIES = 1e4;
var MAX_ARGUMENTS = 1024;
var MAX_STRING = 65536;
var selectors = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)()).check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* ._maxLength */ .Ebs)(MAX_ENTRIES));
var word = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)().check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* ._minLength */ .m9B)(1), (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* ._maxLength */ .Ebs)(MAX_STRING));
var rule = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej)({ argv: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg)(word).check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* ._minLength */ .m9B)(1), (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* ._maxLength */ .Ebs)(MAX_ARGUMENTS)), cwd: word });
var blockSchema = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej)({
  version: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz)(1),
  write: selectors,
  create: selectors,
  delete: selectors,
  protected: selectors,
  commands: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg)(rule).check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* ._maxLength */ .Ebs)(MAX_ENTRIES)),
  packageManager: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* ._enum */ .$8N)(PACKAGE_MANAGERS)
});
var stepsSchema = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej)({ title: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)(), files: selectors })).check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* ._minLength */ .m9B)(1), (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* ._maxLength */ .Ebs)(MAX_STEPS));
function parseContract(json, at) {
  const document = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .readDocument */ .u0P)(json, at, {
    code: "invalid-contract",
    name: "the contract",
    schema: blockSchema,
    comments: false,
    fields: (inside) => inside.length === 0 ? `A contract has exactly these fields: ${Object.keys(blockSchema.shape).join(", ")}. A list may be [].` : 'Write a command as { "argv": ["npm", "test"], "cwd": "." }.'
  });
  const contract = document.value;
  checkSelectors(document, ["write", "create", "delete", "protected"]);
  for (const [index, command2] of contract.commands.entries()) {
    const folder = command2.cwd === "." ? void 0 : selectorProblem(command2.cwd.replaceAll("*", "_"));
    if (folder) {
      throw document.error(["commands", index, "cwd"], folder.problem, 'Write "." or a folder such as "packages/api".');
    }
    if (command2.argv.some((argument) => argument.includes("\0") || !argument.isWellFormed())) {
      throw document.error(["commands", index, "argv"], "holds a character that no command can", "Remove it.");
    }
    const refused = ruleProblem(command2, contract.packageManager);
    if (refused) throw document.error(["commands", index], refused.problem, refused.remedy);
  }
  return contract;
}
function parseSteps(json, at, contract) {
  const document = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .readDocument */ .u0P)(json, at, {
    code: "invalid-plan",
    name: "the list of steps",
    schema: stepsSchema,
    comments: false,
    fields: () => 'Write a step as { "title": "Add the discount", "files": ["src/cart.ts"] }. "files" may be [].'
  });
  const mayChange = contract ? changeableUnder(contract) : () => true;
  for (const [step, { files }] of document.value.entries()) {
    checkList(document, [step, "files"], files);
    const closed = files.findIndex((selector) => !mayChange(selector));
    if (closed < 0) continue;
    throw document.error(
      [step, "files", closed],
      `(${quoted(files[closed] ?? "")}) is not a file that the contract lets change`,
      "Take it out of the step, or allow it in the contract."
    );
  }
  return document.value;
}
function checkSelectors(document, keys) {
  for (const key of keys) checkList(document, [key], document.value[key]);
}
function checkList(document, at, list2) {
  for (const [index, selector] of list2.entries()) {
    const fault = selectorProblem(selector);
    if (fault) throw document.error([...at, index], `(${quoted(selector)}) ${fault.problem}`, fault.remedy);
  }
}
var quoted = (selector) => JSON.stringify(selector.slice(0, 200));

// src/contract/config-file.ts
var list = (key, description) => (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* ._default */ .Rvf)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)().check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* ._minLength */ .m9B)(1))), DEFAULT_CONFIG[key]).check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .describe */ .q0y)(description));
var flag = (key, description) => (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* ._default */ .Rvf)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY)(), DEFAULT_CONFIG[key]).check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .describe */ .q0y)(description));
var level = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* ._enum */ .$8N)([...SEVERITIES, "off"]));
var levels = Object.fromEntries(
  FINDING_CODES.map((code) => [code, code === "evidence-tampered" ? (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz)("error")) : level])
);
var configSchema = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej)({
  $schema: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)()),
  mode: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* ._enum */ .$8N)(MODES)).check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .describe */ .q0y)("observe records, warn also tells the agent, strict blocks. Unset: strict if explicit.")),
  requirePlan: flag("requirePlan", "Refuse changes while no task is active."),
  protected: list("protected", "Selectors that no task may change."),
  unprotect: list(
    "unprotect",
    "Exceptions to protected and to the agent hosts' folders. Never opens .git or .taskfence."
  ),
  alwaysAllow: list("alwaysAllow", "Selectors that every task may change."),
  allowCommands: list("allowCommands", "Command prefixes for every task, never with --force or --no-verify."),
  allowReadOnlyCommands: flag("allowReadOnlyCommands", "false leaves only the listed commands."),
  allowTools: list("allowTools", "Name patterns of MCP and other unknown tools that strict lets through."),
  ignoreMinorExtras: flag(
    "ignoreMinorExtras",
    "Outside an inferred contract, tests, docs and the like are only a notice."
  ),
  modelHelp: flag("modelHelp", "Ask Haiku when a plan is unclear, for those who also set git's taskfence.modelHelp."),
  requireEvidence: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* ._default */ .Rvf)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* ._enum */ .$8N)(["never", "agents", "always"]), DEFAULT_CONFIG.requireEvidence).check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .describe */ .q0y)("Which pull requests must hold a task.")),
  exemptAuthors: list("exemptAuthors", "Pull request authors who need no evidence and get no comment."),
  requireReview: flag("requireReview", "A second person must accept the contract."),
  severity: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* ._default */ .Rvf)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej)(levels), {}).check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .describe */ .q0y)("The severity of each kind of finding."))
});
function parseConfig(bytes, file = _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_2__/* .CONFIG_FILE */ .g2) {
  const document = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .readDocument */ .u0P)(
    (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g7)(bytes, file),
    { file, line: 1 },
    {
      code: "invalid-config",
      name: "the config",
      schema: configSchema,
      comments: true,
      fields: (inside) => `Use only these: ${Object.keys(inside.length === 0 ? configSchema.shape : levels).join(", ")}.`
    }
  );
  checkSelectors(document, ["protected", "unprotect", "alwaysAllow"]);
  return document.value;
}

// src/evidence/sealed-files.ts
function sealedFilesIn(path, bytes) {
  return [...readChain(path, bytes)].flatMap((line) => {
    const entry = line.as(sealLineSchema);
    return entry.type === "seal" ? entry.files : [];
  });
}

// src/audit/accounting.ts
var MAX_STARTS = 32;
function account({ before: base, after: head }, hops, merge) {
  const graph = graphOf(hops);
  return walk(graph, base, head) ?? replay(graph, base, head, merge) ?? absorbed(graph, base, head, merge);
}
function accountMove({ before: base, after: head }, hops, merge) {
  const [oldName, newName] = [graphOf(hops.gone), graphOf(hops.arrived)];
  for (const start of startsOf(oldName, base)) {
    const gone = walk(oldName, start, null);
    const arrived = gone && replayFrom(start, base, head, merge, (undone) => walk(newName, null, undone));
    if (gone && arrived) return { gone, arrived };
  }
  return void 0;
}
function carriedTo(version2, base, hops, merge) {
  const graph = graphOf(hops);
  const ends = new Set(hops.map(({ after }) => after));
  const isReached = walk(graph, base, version2) !== void 0;
  const starts = startsOf(graph, base).filter((start) => !isReached || !ends.has(start));
  const changes2 = starts.flatMap(
    (before) => [...explore(graph, before).keys()].slice(1).map((after) => ({ before, after, onto: base }))
  );
  const likeliest = changes2.reverse().sort((a, b) => Number(ends.has(a.before)) - Number(ends.has(b.before)));
  return likeliest.slice(0, MAX_STARTS).find(({ before, after }) => merge(after, before, base) === version2);
}
function graphOf(hops) {
  const graph = /* @__PURE__ */ new Map();
  const add = (edge) => {
    if (!graph.get(edge.before)?.push(edge)) graph.set(edge.before, [edge]);
  };
  for (const hop of hops) add({ before: hop.before, after: hop.after, hops: [hop] });
  for (const hop of hops.filter(carriesAnEdit).slice(-MAX_STARTS)) {
    const earlier = hop.carried && walk(graph, hop.carried.before, hop.carried.after);
    if (hop.carried && earlier)
      add({ before: hop.carried.onto, after: hop.after, hops: [.../* @__PURE__ */ new Set([...earlier, hop])] });
  }
  return graph;
}
function carriesAnEdit({ before, carried }) {
  return carried !== void 0 && ![before, carried.before, carried.after, carried.onto].includes(null);
}
function replay(graph, base, head, merge) {
  for (const start of startsOf(graph, base)) {
    const route = replayFrom(start, base, head, merge, (undone) => walk(graph, start, undone));
    if (route) return route;
  }
  return void 0;
}
function replayFrom(start, base, head, merge, routeTo) {
  const undone = merge(head, base, start);
  const route = undone === void 0 ? void 0 : routeTo(undone);
  return route && undone !== void 0 && merge(undone, start, base) === head ? route : void 0;
}
function absorbed(graph, base, head, merge) {
  for (const start of startsOf(graph, base)) {
    const route = walk(graph, start, head);
    if (route && route.length > 1 && merge(head, start, base) === head) return route;
  }
  return void 0;
}
function startsOf(graph, base) {
  const starts = [...graph.keys()].filter((start) => start !== base);
  return starts.length > MAX_STARTS ? [starts[0] ?? null, ...starts.slice(-MAX_STARTS)] : starts;
}
function walk(graph, from, to) {
  const reachedBy = explore(graph, from);
  const route = [];
  for (let edge = reachedBy.get(to); edge; edge = reachedBy.get(edge.before)) route.push(edge.hops);
  return route.length === 0 ? void 0 : route.reverse().flat();
}
function explore(graph, from) {
  const reachedBy = /* @__PURE__ */ new Map([[from, void 0]]);
  for (const version2 of reachedBy.keys()) {
    for (const edge of graph.get(version2)?.toReversed() ?? []) {
      if (!reachedBy.has(edge.after)) reachedBy.set(edge.after, edge);
    }
  }
  return reachedBy;
}




/***/ })

};
