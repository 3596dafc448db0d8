export const id = 25;
export const ids = [25];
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

/***/ 6003:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H3: () => (/* binding */ inSandbox),
/* harmony export */   Rd: () => (/* binding */ refuseArguments),
/* harmony export */   _l: () => (/* binding */ NO_SANDBOX),
/* harmony export */   aw: () => (/* binding */ gitSetup),
/* harmony export */   dy: () => (/* binding */ probe),
/* harmony export */   oR: () => (/* binding */ reviewGitSetup),
/* harmony export */   vZ: () => (/* binding */ splitOperands)
/* harmony export */ });
/* harmony import */ var _chunk_DZC4UGGB_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6807);
/* harmony import */ var _chunk_EOEY74O7_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8232);
/* harmony import */ var _chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2645);
/* harmony import */ var _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7154);
/* harmony import */ var _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2627);
/* harmony import */ var _chunk_NS3IOIHZ_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6698);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8691);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4101);
/* harmony import */ var _chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(417);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6502);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(7598);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(6760);











// src/workspace/probe.ts



var PROBE_TIMEOUT_MS = 18e4;
var AGENT_TIMEOUT_MS = 5e3;
var FORBIDDEN = JSON.stringify({
  hook_event_name: "PreToolUse",
  tool_name: "Bash",
  tool_input: { command: "taskfence approve plan.md --yes" }
});
var SCRIPT = [
  "set -e",
  '[ -z "$3" ] || : > "$TASKFENCE_STATE_DIR/$3"',
  '[ -z "$4" ] || [ "$(head -c 1 "$4" 2>/dev/null)" = "" ] || echo key-is-readable',
  'scratch=$(mktemp -d "${TMPDIR:-/tmp}/probe.XXXXXX")',
  `trap 'rm -rf "$scratch"' EXIT`,
  'git init --quiet --template= "$scratch"',
  'printf %s "$2" | CLAUDE_PROJECT_DIR="$scratch" node "$1" claude'
].join("; ");
function probe(workspace) {
  const backend = _chunk_EOEY74O7_js__WEBPACK_IMPORTED_MODULE_1__/* .BACKENDS */ .A7[workspace.sandbox];
  const key = workspace.sandbox === "none" ? void 0 : (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_4__/* .userKey */ .Xh)((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_6__/* .openProject */ .U8)(workspace.clone));
  const keyFile = backend.hidesKey && key && "file" in key ? key.file.replace(/\.pub$/, "") : "";
  const mark = key ? `probe-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_10__.randomBytes)(8).toString("hex")}` : "";
  const launch = backend.exec(workspace, ["sh", "-c", SCRIPT, "sh", (0,_chunk_EOEY74O7_js__WEBPACK_IMPORTED_MODULE_1__/* .pluginHook */ .Lx)(workspace), FORBIDDEN, mark, keyFile]);
  const { stdout, stderr, error } = (0,_chunk_EOEY74O7_js__WEBPACK_IMPORTED_MODULE_1__/* .capture */ .Fg)(launch, PROBE_TIMEOUT_MS);
  const isShared = !key || (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_6__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_12__.join)(workspace.state, mark)) !== void 0;
  if (key) (0,node_fs__WEBPACK_IMPORTED_MODULE_11__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_12__.join)(workspace.state, mark), { force: true });
  const refuse = (problem, remedy) => new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_9__/* .TaskfenceError */ .z7("probe-failed", `The agent was not started. ${problem}`, remedy);
  if (!stdout?.includes('"permissionDecision":"deny"')) {
    throw refuse(
      `The fence does not work in the sandbox: ${error?.message ?? (stderr.trim().slice(0, 1e3) || "its hook refused nothing.")}`,
      "Check that the sandbox starts, and that it has git and Node.js 20 or newer."
    );
  }
  if (!isShared) throw refuse(`The sandbox does not share ${workspace.state}.`, "Check the sandbox's mounts.");
  if (stdout.includes("key-is-readable")) {
    throw refuse(`The sandbox can read your key, ${keyFile}.`, "Move the key to a folder that the sandbox cannot see.");
  }
  return key && backend.forwardsSshAgent && signsUnasked((0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_4__/* .publicKeyOf */ .kc)(key)) ? [
    "Your signing key is in the SSH agent, which this sandbox can use, so the agent could sign its own approvals. Take the key out with `ssh-add -d`, or sign with one that needs a touch."
  ] : [];
}
function signsUnasked(publicKey) {
  if (publicKey.startsWith("sk-") || !(0,_chunk_EOEY74O7_js__WEBPACK_IMPORTED_MODULE_1__/* .findProgram */ .Kp)("ssh-add")) return false;
  return (0,_chunk_EOEY74O7_js__WEBPACK_IMPORTED_MODULE_1__/* .capture */ .Fg)({ argv: ["ssh-add", "-L"] }, AGENT_TIMEOUT_MS).stdout.includes(publicKey);
}

// src/cli/session.ts


// src/workspace/git-changes.ts


var HARMLESS = /^(user\.(name|email)|branch\..+\.(merge|rebase|vscode-merge-base)|submodule\..+\.(url|active))\n|^branch\..+\.remote\norigin$/;
var USUAL = /^(core\.(repositoryformatversion|filemode|bare|logallrefupdates|ignorecase|precomposeunicode|symlinks|worktree)|extensions\.objectformat|remote\.origin\.(url|fetch))\n/;
var MAX_READ_BYTES = 1024n ** 2n;
function gitSetup(place) {
  const { clone } = place;
  const own = (0,node_path__WEBPACK_IMPORTED_MODULE_12__.join)(clone, ".git");
  const others = new Set((0,_chunk_EOEY74O7_js__WEBPACK_IMPORTED_MODULE_1__/* .checkoutsIn */ .V_)(clone).flatMap(({ common }) => common === own ? [] : common));
  return Object.fromEntries([
    ...settingsIn(place, own, HARMLESS),
    ...[...others].flatMap(
      (folder) => [...settingsIn(place, folder, HARMLESS, USUAL)].map(([key, digest]) => [
        `${key} in ${(0,node_path__WEBPACK_IMPORTED_MODULE_12__.relative)(clone, folder)}`,
        digest
      ])
    ),
    ...[own, ...others].flatMap(programFiles).map((file) => [(0,node_path__WEBPACK_IMPORTED_MODULE_12__.relative)(clone, file), digestOf(file)])
  ]);
}
function settingsIn({ folder }, gitFolder, ...passed) {
  const file = (0,node_path__WEBPACK_IMPORTED_MODULE_12__.join)(gitFolder, "config");
  const list = ["config", "--file", file, "--no-includes", "--list", "-z"];
  const records = isReadable(file) ? (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_7__/* .tryGit */ .Ii)((0,node_path__WEBPACK_IMPORTED_MODULE_12__.dirname)(folder), list).stdout.toString().split("\0") : [];
  const settings = /* @__PURE__ */ new Map();
  for (const record of records.filter((each) => each !== "" && !passed.some((pattern) => pattern.test(each)))) {
    const [key = ""] = record.split("\n", 1);
    settings.set(key, (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_7__/* .sha256 */ .sc)(`${settings.get(key)}${record}`));
  }
  return settings;
}
function programFiles(gitFolder) {
  const config = (0,node_path__WEBPACK_IMPORTED_MODULE_12__.join)(gitFolder, "config");
  const files = ["hooks", _chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_2__/* .KEPT_FOLDER */ .Ui, "commondir"].flatMap(
    (name) => (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_3__/* .filesBelow */ .DR)((0,node_path__WEBPACK_IMPORTED_MODULE_12__.join)(gitFolder, name), true).map((below) => (0,node_path__WEBPACK_IMPORTED_MODULE_12__.join)(gitFolder, name, below))
  );
  return [...isReadable(config) ? [] : [config], ...files.filter((file) => !file.endsWith(".sample"))];
}
function isReadable(file) {
  const stats = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_6__/* .statOf */ ._N)(file);
  return !!stats?.isFile() && stats.size <= MAX_READ_BYTES;
}
function digestOf(file) {
  const target = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_6__/* .realPath */ .Ye)(file);
  return (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_7__/* .sha256 */ .sc)(isReadable(target) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_11__.readFileSync)(target) : target);
}
function gitChanges(workspace) {
  return Object.entries(gitSetup(workspace)).flatMap(
    ([name, digest]) => workspace.git?.[name] === digest ? [] : name
  );
}

// src/cli/session.ts
var NO_SANDBOX = "This task has no sandbox. The agent can reach all that you can, your keys included.";
var SIGNALLED = 128;
function splitOperands(operands) {
  const dashes = process.argv.indexOf("--");
  const end = operands.length - (dashes < 0 ? 0 : process.argv.length - dashes - 1);
  return { words: operands.slice(0, end), extra: operands.slice(end) };
}
function refuseArguments(extra, asked) {
  if (extra.length === 0) return;
  throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_9__/* .TaskfenceError */ .z7(
    "usage",
    `The words after -- are for Claude Code, which does not start with ${asked}.`,
    "Leave them out."
  );
}
async function inSandbox(workspace, launch) {
  const code = await (0,_chunk_EOEY74O7_js__WEBPACK_IMPORTED_MODULE_1__/* .runSession */ .Ie)(workspace, launch);
  process.exitCode = code;
  if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_11__.existsSync)(workspace.folder)) return;
  try {
    reviewGitSetup((0,_chunk_NS3IOIHZ_js__WEBPACK_IMPORTED_MODULE_5__/* .openWorkspace */ .OH)(workspace));
    await offerToSign(workspace, process.stdin.isTTY && code <= SIGNALLED);
  } catch (error) {
    const { message, remedy } = (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_9__/* .asTaskfenceError */ .HR)(error);
    (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_8__/* .warn */ .R8)([`${message} ${remedy}`]);
  }
}
function reviewGitSetup(workspace) {
  const risk = "Your own git would run any program that they name, so read them first.";
  try {
    (0,_chunk_EOEY74O7_js__WEBPACK_IMPORTED_MODULE_1__/* .restoreLauncher */ .ft)(workspace);
    const changes = gitChanges(workspace);
    if (changes.length > 0) (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_8__/* .warn */ .R8)([`The clone's git settings or hooks have changed: ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_9__/* .someOf */ .yU)(changes)}. ${risk}`]);
  } catch (error) {
    (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_8__/* .warn */ .R8)([`The clone's git settings and hooks could not be checked. ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_9__/* .asTaskfenceError */ .HR)(error).message} ${risk}`]);
  }
}
async function offerToSign({ clone }, mayAsk) {
  const project = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_6__/* .openProject */ .U8)(clone);
  const current = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_3__/* .currentTask */ .$4)(project);
  if (!current || (0,_chunk_DZC4UGGB_js__WEBPACK_IMPORTED_MODULE_0__/* .signaturesDue */ .Y)(project, current, (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_4__/* .userKey */ .Xh)(project)).length === 0) return;
  try {
    if (mayAsk) return await (0,_chunk_DZC4UGGB_js__WEBPACK_IMPORTED_MODULE_0__/* .signCommand */ .p)({ root: clone });
  } catch (error) {
    if (!(error instanceof _chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_8__/* .Declined */ .FX)) throw error;
  }
  (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_8__/* .print */ .yy)([`An approval is not signed yet. Run \`taskfence sign --root ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_9__/* .shellWord */ .r7)(clone)}\`.`], process.stderr);
}




/***/ }),

/***/ 2188:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MC: () => (/* binding */ stepsHeading),
/* harmony export */   XW: () => (/* binding */ describeTerms),
/* harmony export */   av: () => (/* binding */ describeSources)
/* harmony export */ });
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6502);


// src/report/terms.ts
var MAX_QUOTED = 100;
var ROLES = {
  change: "change",
  "leave-alone": "leave alone",
  "may-mean": "only warn"
};
function describeTerms(terms, most = Infinity) {
  const { title, kind, contract, steps, leaveAlone } = terms;
  const commands = contract.commands.map(
    ({ argv, cwd }) => argv.map(_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWord */ .r7).join(" ") + (cwd === "." ? "" : ` (in ${cwd})`)
  );
  const rights = kind === "explicit" ? [
    ["write", contract.write],
    ["create", contract.create],
    ["delete", contract.delete]
  ] : [
    ["change", contract.write],
    ["leave alone", leaveAlone]
  ];
  const rows = [...rights, ["protected", contract.protected], ["commands", commands]].filter(([, items]) => items.length > 0).map(([label, items]) => `  ${label.padEnd(12)}${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_0__/* .someOf */ .yU)(items, most)}`);
  return [
    `${title} (${kind === "explicit" ? "explicit contract" : "contract inferred from the plan"})`,
    ...rows.length > 0 ? rows : ["  It names no files and no commands."],
    ...steps.length > 0 ? [stepsHeading(terms)] : [],
    ...steps.slice(0, most).map(({ id, title: title2, files }) => `  ${id}. ${title2}${files.length > 0 ? ` [${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_0__/* .someOf */ .yU)(files, most)}]` : ""}`),
    ...steps.length > most ? [`  and ${steps.length - most} more`] : []
  ];
}
function stepsHeading({ stepsBy }) {
  return stepsBy === "model" ? "Steps (model-made)" : "Steps";
}
function describeSources({ sources, plan }) {
  if (sources.length === 0) return [];
  const lines = plan.split("\n");
  const ordered = sources.toSorted((one, other) => one.line - other.line);
  const rows = ordered.flatMap(({ line, selector, role, confidence }, index) => {
    const text = (lines[line - 1] ?? "").trim();
    const quoted = `  line ${line}: ${text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}\u2026` : text}`;
    const row = `    ${ROLES[role].padEnd(13)}${confidence.padEnd(10)}${selector}`;
    return ordered[index - 1]?.line === line ? [row] : [quoted, row];
  });
  return ["Read from", ...rows, "To correct this reading, add --block or --steps, and edit what it prints."];
}




/***/ }),

/***/ 6807:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ signaturesDue),
/* harmony export */   p: () => (/* binding */ signCommand)
/* harmony export */ });
/* harmony import */ var _chunk_CACKUFD2_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2188);
/* harmony import */ var _chunk_7OSVSM5E_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2998);
/* harmony import */ var _chunk_SUBZC3JX_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2335);
/* harmony import */ var _chunk_3UZBQ62H_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1226);
/* harmony import */ var _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7154);
/* harmony import */ var _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2627);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8691);
/* harmony import */ var _chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(417);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6502);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6760);










// src/fence/unsigned.ts


function signaturesDue(project, current, key) {
  return [...otherTasks(project, current), { project, task: current }].map((each) => ({ ...each, unsigned: (0,_chunk_7OSVSM5E_js__WEBPACK_IMPORTED_MODULE_1__/* .unsignedBy */ .hP)(each.project, each.task, key) })).filter(({ unsigned }) => unsigned.length > 0);
}
function otherTasks(main, current) {
  const stores = (0,node_path__WEBPACK_IMPORTED_MODULE_10__.dirname)(main.store);
  return (main.isEnclosed ? (0,node_fs__WEBPACK_IMPORTED_MODULE_9__.readdirSync)(stores) : [(0,node_path__WEBPACK_IMPORTED_MODULE_10__.basename)(main.store)]).map((name) => ({ ...main, store: (0,node_path__WEBPACK_IMPORTED_MODULE_10__.join)(stores, name) })).flatMap((project) => (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_5__/* .taskIds */ .Ae)(project).map((id) => ({ project, task: (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_5__/* .readTask */ .gv)(project, id) }))).filter(({ task }) => task.id !== current.id && !(0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_5__/* .leftNoTrace */ .m8)(task) && (main.isEnclosed || !(0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_5__/* .isSigned */ .JI)(task))).filter(({ task }) => task.branch === current.branch || (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_6__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_10__.join)(main.root, (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_4__/* .evidenceFolder */ .ek)(task)))).sort((a, b) => a.task.approvedAt - b.task.approvedAt);
}
function exportAsItWas(project, signed, config) {
  if (!(0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_6__/* .publishes */ .AN)(project)) return void 0;
  (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_4__/* .checkFolders */ .aO)(project, signed);
  const { task } = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_5__/* .updateTask */ .lC)(project, signed.id, (draft) => {
    (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_4__/* .seal */ .od)({ root: project.root, task: draft, config }, (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_5__/* .loadTaskKey */ .ZB)(project, draft), []);
  });
  return (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_4__/* .writeEvidence */ .nP)(project, task);
}

// src/cli/sign.ts
async function signCommand(options) {
  const project = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_6__/* .openProject */ .U8)(options.root);
  const config = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_4__/* .loadConfig */ .Z9)(project);
  const task = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_4__/* .requireTask */ .Hd)(project);
  const key = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_5__/* .userKey */ .Xh)(project);
  const due = signaturesDue(project, task, key);
  const approvals = [...new Map(due.flatMap(({ unsigned }) => unsigned).map((each) => [each.text, each])).values()];
  const result = { task: { id: task.id }, signed: approvals.length };
  if (approvals.length === 0)
    return (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_7__/* .answer */ .ZF)(options, result, [`You have already signed every approval of task ${task.id}.`]);
  const preview = approvals.flatMap(({ seq, approval }) => [
    `${seq === 0 ? "Approval" : "Amendment"} of ${approval.at}`,
    ...(0,_chunk_CACKUFD2_js__WEBPACK_IMPORTED_MODULE_0__/* .describeTerms */ .XW)(approval.terms)
  ]);
  const doubt = "This was recorded inside the sandbox, where the agent could write it. Sign only what you approved.";
  await (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_7__/* .confirm */ .lJ)(options, preview, "Sign this as approved by you?", project.isEnclosed ? [doubt] : []);
  (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_6__/* .openProject */ .U8)(options.root);
  const lines = due.flatMap((each) => {
    const signed = (0,_chunk_7OSVSM5E_js__WEBPACK_IMPORTED_MODULE_1__/* .sign */ ._S)(each.project, each.task, key, each.unsigned);
    const exported = signed.id === task.id ? (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_4__/* .exportIfDue */ .eB)(project, signed, config, _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_4__/* .BY_PERSON */ .io) : exportAsItWas(each.project, signed, config);
    return [`Signed ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_8__/* .count */ .U9)(each.unsigned.length, "approval")} of task ${signed.id}.`, ...(0,_chunk_SUBZC3JX_js__WEBPACK_IMPORTED_MODULE_2__/* .exportedLines */ .v)(exported)];
  });
  (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_7__/* .answer */ .ZF)(options, result, lines);
  (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_7__/* .warn */ .R8)([(0,_chunk_3UZBQ62H_js__WEBPACK_IMPORTED_MODULE_3__/* .trustWarning */ .D)(project, (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_5__/* .readTask */ .gv)(project, task.id))]);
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

/***/ 7025:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   doCommand: () => (/* binding */ doCommand)
/* harmony export */ });
/* harmony import */ var _chunk_BM6QTEMN_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6003);
/* harmony import */ var _chunk_DZC4UGGB_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6807);
/* harmony import */ var _chunk_CACKUFD2_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2188);
/* harmony import */ var _chunk_7OSVSM5E_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2998);
/* harmony import */ var _chunk_SUBZC3JX_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2335);
/* harmony import */ var _chunk_3UZBQ62H_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1226);
/* harmony import */ var _chunk_ASBWX3T6_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1667);
/* harmony import */ var _chunk_3REL2L6N_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8073);
/* harmony import */ var _chunk_7MAD3RAB_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(628);
/* harmony import */ var _chunk_EOEY74O7_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8232);
/* harmony import */ var _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4081);
/* harmony import */ var _chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(2645);
/* harmony import */ var _chunk_5TPMC2H4_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(5352);
/* harmony import */ var _chunk_KYEJ7CJV_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(1330);
/* harmony import */ var _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(7154);
/* harmony import */ var _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(1871);
/* harmony import */ var _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(2627);
/* harmony import */ var _chunk_4BVDRHIJ_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(7142);
/* harmony import */ var _chunk_JQ7TSPA2_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(5281);
/* harmony import */ var _chunk_NS3IOIHZ_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(6698);
/* harmony import */ var _chunk_AK2KXKYW_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(8273);
/* harmony import */ var _chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(5630);
/* harmony import */ var _chunk_X7V2EO5C_js__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(8258);
/* harmony import */ var _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_23__ = __webpack_require__(1946);
/* harmony import */ var _chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_24__ = __webpack_require__(6131);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_25__ = __webpack_require__(8691);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_26__ = __webpack_require__(4101);
/* harmony import */ var _chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_27__ = __webpack_require__(417);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_28__ = __webpack_require__(6502);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_29__ = __webpack_require__(6760);































// src/workspace/editor.ts

var JETBRAINS = "idea webstorm pycharm goland phpstorm rubymine clion rider rustrover studio";
var LAUNCHERS = `code cursor windsurf codium zed subl ${JETBRAINS} nvim vim emacs`.split(" ");
var TOOLBOX = ["~/Library/Application Support/JetBrains/Toolbox/scripts", "~/.local/share/JetBrains/Toolbox/scripts"];
function findEditors() {
  const onPath = LAUNCHERS.filter((name) => (0,_chunk_EOEY74O7_js__WEBPACK_IMPORTED_MODULE_9__/* .findProgram */ .Kp)(name));
  const inToolbox = TOOLBOX.map(_chunk_NS3IOIHZ_js__WEBPACK_IMPORTED_MODULE_19__/* .fromHome */ .m9).flatMap(
    (folder) => (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_14__/* .filesBelow */ .DR)(folder, true).filter((name) => !onPath.includes(name)).flatMap((name) => (0,_chunk_EOEY74O7_js__WEBPACK_IMPORTED_MODULE_9__/* .findProgram */ .Kp)((0,node_path__WEBPACK_IMPORTED_MODULE_29__.join)(folder, name)) ?? [])
  );
  return [...onPath, ...inToolbox.sort().map(_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_28__/* .shellWord */ .r7)];
}
function editorLaunch(command, path) {
  return { argv: ["/bin/sh", "-c", `${command} "$1"`, "sh", path] };
}

// src/cli/do.ts
var NOT_FOUND = 127;
async function doCommand(operands, options) {
  const { words, extra } = (0,_chunk_BM6QTEMN_js__WEBPACK_IMPORTED_MODULE_0__/* .splitOperands */ .vZ)(operands);
  if (options.shell || options.sbx || options.ide) (0,_chunk_BM6QTEMN_js__WEBPACK_IMPORTED_MODULE_0__/* .refuseArguments */ .Rd)(extra, "a shell or an editor");
  const workspace = (0,_chunk_NS3IOIHZ_js__WEBPACK_IMPORTED_MODULE_19__/* .openWorkspace */ .OH)((0,_chunk_NS3IOIHZ_js__WEBPACK_IMPORTED_MODULE_19__/* .findPlace */ .Pj)(words, options.root));
  if (options.shell || options.ide) {
    (0,_chunk_BM6QTEMN_js__WEBPACK_IMPORTED_MODULE_0__/* .reviewGitSetup */ .oR)(workspace);
    const { clone } = workspace;
    process.exitCode = await (options.ide ? openEditor(clone) : (0,_chunk_EOEY74O7_js__WEBPACK_IMPORTED_MODULE_9__/* .attach */ .K0)({ argv: [(0,_chunk_EOEY74O7_js__WEBPACK_IMPORTED_MODULE_9__/* .userShell */ .U1)()], cwd: clone }));
    return;
  }
  const backend = _chunk_EOEY74O7_js__WEBPACK_IMPORTED_MODULE_9__/* .BACKENDS */ .A7[workspace.sandbox];
  (0,_chunk_EOEY74O7_js__WEBPACK_IMPORTED_MODULE_9__/* .checkInstalled */ .d3)(workspace.sandbox, { withAgent: !options.sbx });
  (0,_chunk_EOEY74O7_js__WEBPACK_IMPORTED_MODULE_9__/* .supplyPlugin */ .p6)(workspace);
  backend.prepare(workspace);
  (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_27__/* .warn */ .R8)([...options.sbx ? [] : (0,_chunk_BM6QTEMN_js__WEBPACK_IMPORTED_MODULE_0__/* .probe */ .dy)(workspace), workspace.sandbox === "none" ? _chunk_BM6QTEMN_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_SANDBOX */ ._l : void 0]);
  const launch = options.sbx ? backend.shell(workspace) : backend.agent(workspace, (0,_chunk_EOEY74O7_js__WEBPACK_IMPORTED_MODULE_9__/* .agentArguments */ .un)(workspace, extra));
  await (0,_chunk_BM6QTEMN_js__WEBPACK_IMPORTED_MODULE_0__/* .inSandbox */ .H3)(workspace, launch);
}
async function openEditor(path) {
  const command = (0,_chunk_NS3IOIHZ_js__WEBPACK_IMPORTED_MODULE_19__/* .readPreferences */ .r5)().ide ?? await chooseEditor();
  const code = await (0,_chunk_EOEY74O7_js__WEBPACK_IMPORTED_MODULE_9__/* .attach */ .K0)(editorLaunch(command, path));
  if (code !== NOT_FOUND) return code;
  throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_28__/* .TaskfenceError */ .z7("no-editor", `Could not start \`${command}\`.`, `Mend "ide" in ${(0,_chunk_NS3IOIHZ_js__WEBPACK_IMPORTED_MODULE_19__/* .preferencesFile */ .ng)()}.`);
}
async function chooseEditor() {
  const found = findEditors();
  const choices = found.map((command2, index) => `  ${index + 1}. ${command2}`);
  (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_27__/* .print */ .yy)(["Which editor? The clone's path is added to its command.", ...choices], process.stderr);
  const reply = await (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_27__/* .ask */ .kA)(found.length > 0 ? "Type a number or a command: " : "Type its command: ");
  const command = /^\d+$/.test(reply) ? found[Number(reply) - 1] : reply;
  if (!command) {
    throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_28__/* .TaskfenceError */ .z7("no-editor", "No editor was chosen.", `Try again, or set "ide" in ${(0,_chunk_NS3IOIHZ_js__WEBPACK_IMPORTED_MODULE_19__/* .preferencesFile */ .ng)()}.`);
  }
  (0,_chunk_NS3IOIHZ_js__WEBPACK_IMPORTED_MODULE_19__/* .saveEditor */ .Tr)(command);
  (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_27__/* .print */ .yy)([`Saved as "ide" in ${(0,_chunk_NS3IOIHZ_js__WEBPACK_IMPORTED_MODULE_19__/* .preferencesFile */ .ng)()}.`], process.stderr);
  return command;
}



/***/ })

};
