export const id = 781;
export const ids = [781];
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

/***/ 104:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Br: () => (/* binding */ workflowSteps),
/* harmony export */   Kx: () => (/* binding */ PLACEHOLDER),
/* harmony export */   be: () => (/* binding */ PLACEHOLDER_REMEDY),
/* harmony export */   dS: () => (/* binding */ PLACEHOLDER_FAULT),
/* harmony export */   zQ: () => (/* binding */ acceptWorkflowSteps)
/* harmony export */ });
/* harmony import */ var _chunk_3REL2L6N_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8073);
/* harmony import */ var _chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5630);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6502);




// src/setup/accept-workflow.ts
var ACCEPT_WORKFLOW = `name: Taskfence accept

on:
  issue_comment:
    types: [created, edited, deleted] # editing or deleting the comment withdraws the acceptance

permissions:
  actions: write
  pull-requests: read

jobs:
  rerun:
    # The report holds the command too, and must not set off another run.
    if: >-
      github.event.issue.pull_request && github.event.issue.state == 'open' &&
      github.event.comment.user.type == 'User' &&
      !startsWith(github.event.comment.body, '<!-- taskfence:report') &&
      (contains(github.event.comment.body, '/taskfence accept') ||
      contains(github.event.changes.body.from, '/taskfence accept'))
    runs-on: ubuntu-latest
    timeout-minutes: 15
    concurrency:
      group: taskfence-accept-\${{ github.event.issue.number }}-\${{ github.event.comment.user.id }}
    steps:
      # This only starts the check again. The check reads the comments and decides.
      - name: Re-run the check
        shell: bash
        env:
          TOKEN: \${{ github.token }}
          NUMBER: \${{ github.event.issue.number }}
          WRITER: \${{ github.event.comment.user.login }}
          WORKFLOW: taskfence.yml
        run: |
          api() {
            curl --fail --silent --show-error --retry 2 --header "Authorization: Bearer $TOKEN" \\
              "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/$1" "\${@:2}"
          }
          permission=$(api "collaborators/$WRITER/permission" | jq -r .permission)
          if [ "$permission" != admin ] && [ "$permission" != write ]; then
            echo "Only someone with write access can accept."
            exit 0
          fi
          query=$(api "pulls/$NUMBER" | jq -r '@uri "head_sha=\\(.head.sha)&branch=\\(.head.ref)"')
          run=$(api "actions/workflows/$WORKFLOW/runs?$query" | jq '
            first(.workflow_runs[] | select((.event | startswith("pull_request")) and .conclusion != "action_required")).id')
          if [ -z "$run" ]; then
            echo "$WORKFLOW has not run on the newest commit. Approve its run, or push to the pull request."
            exit 1
          fi
          # A run that is under way cannot be started again, and may have read the comments already.
          while status=$(api "actions/runs/$run" | jq -r .status) && [ "$status" != completed ]; do sleep 5; done
          api "actions/runs/$run/rerun" --request POST
`;

// src/setup/workflow.ts
var PLACEHOLDER = "OWNER/taskfence@v0";
var PLACEHOLDER_FAULT = `${_chunk_3REL2L6N_js__WEBPACK_IMPORTED_MODULE_0__/* .WORKFLOW_FILE */ .XC} names the placeholder ${PLACEHOLDER}, and cannot run until it is replaced.`;
var PLACEHOLDER_REMEDY = "Run `taskfence init --action <owner/repo@ref>` with the Action's repository.";
var workflow = (action) => `name: Taskfence

on:
  pull_request:
    types: [opened, synchronize, reopened, edited] # edited: the base branch was changed
  merge_group:

permissions:
  contents: read
  pull-requests: write

concurrency:
  group: taskfence-\${{ github.event.pull_request.number || github.ref }}

jobs:
  taskfence:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ${action}
`;
function workflowSteps(project, action) {
  if (action !== void 0 && !/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(action)) {
    throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskfenceError */ .z7("usage", `"${action}" does not name an Action.`, "Give it as owner/repo@ref.");
  }
  const file = (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_1__/* .projectFile */ .g7)(project, _chunk_3REL2L6N_js__WEBPACK_IMPORTED_MODULE_0__/* .WORKFLOW_FILE */ .XC);
  const existing = (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .yR)(file);
  const text = (existing ?? workflow(PLACEHOLDER)).replaceAll(PLACEHOLDER, action ?? PLACEHOLDER);
  if (action !== void 0 && !text.includes(action)) {
    return { ..._chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_STEPS */ .OH, warnings: [`${_chunk_3REL2L6N_js__WEBPACK_IMPORTED_MODULE_0__/* .WORKFLOW_FILE */ .XC} names another Action, and was left as it is.`] };
  }
  const { steps } = (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_1__/* .writing */ .dV)(file, text, existing === void 0 ? "audit each pull request" : `use ${action}`);
  return { steps, warnings: text.includes(PLACEHOLDER) ? [`${PLACEHOLDER_FAULT} ${PLACEHOLDER_REMEDY}`] : [] };
}
function acceptWorkflowSteps(project) {
  const file = (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_1__/* .projectFile */ .g7)(project, _chunk_3REL2L6N_js__WEBPACK_IMPORTED_MODULE_0__/* .ACCEPT_WORKFLOW_FILE */ .sg);
  return (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_1__/* .writing */ .dV)(file, (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .yR)(file) ?? ACCEPT_WORKFLOW, "re-run the check when someone accepts its findings");
}




/***/ }),

/***/ 781:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   initCommand: () => (/* binding */ initCommand)
/* harmony export */ });
/* harmony import */ var _chunk_KLTALZII_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2315);
/* harmony import */ var _chunk_QRTISTK5_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(104);
/* harmony import */ var _chunk_3NBNW3RK_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5995);
/* harmony import */ var _chunk_6FTWSRH6_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1497);
/* harmony import */ var _chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3877);
/* harmony import */ var _chunk_K5HEHIFY_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9966);
/* harmony import */ var _chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8785);
/* harmony import */ var _chunk_HL5JOZXI_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2130);
/* harmony import */ var _chunk_IKVJTWHJ_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7556);
/* harmony import */ var _chunk_PY3IKANP_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(2690);
/* harmony import */ var _chunk_HB63MPKJ_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8594);
/* harmony import */ var _chunk_CACKUFD2_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(2188);
/* harmony import */ var _chunk_3REL2L6N_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(8073);
/* harmony import */ var _chunk_7MAD3RAB_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(628);
/* harmony import */ var _chunk_47NKGK76_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(4714);
/* harmony import */ var _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(4081);
/* harmony import */ var _chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(2645);
/* harmony import */ var _chunk_5TPMC2H4_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(5352);
/* harmony import */ var _chunk_KYEJ7CJV_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(1330);
/* harmony import */ var _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(7154);
/* harmony import */ var _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(1871);
/* harmony import */ var _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(2627);
/* harmony import */ var _chunk_4BVDRHIJ_js__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(7142);
/* harmony import */ var _chunk_JQ7TSPA2_js__WEBPACK_IMPORTED_MODULE_23__ = __webpack_require__(5281);
/* harmony import */ var _chunk_AK2KXKYW_js__WEBPACK_IMPORTED_MODULE_24__ = __webpack_require__(8273);
/* harmony import */ var _chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_25__ = __webpack_require__(5630);
/* harmony import */ var _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_26__ = __webpack_require__(1946);
/* harmony import */ var _chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_27__ = __webpack_require__(6131);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_28__ = __webpack_require__(8691);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_29__ = __webpack_require__(4101);
/* harmony import */ var _chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_30__ = __webpack_require__(417);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_31__ = __webpack_require__(6502);



































// src/setup/init.ts
var FIRST_CONFIG = { allowCommands: [..._chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_20__/* .DEFAULT_CONFIG */ .PV.allowCommands, "git push", "gh pr create"] };
function initSteps(project, hosts, options) {
  const { enforce = false, action } = options;
  const installers = (0,_chunk_6FTWSRH6_js__WEBPACK_IMPORTED_MODULE_3__/* .installersFor */ .$E)(hosts);
  const committed = (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_25__/* .joinSteps */ .c9)([
    configSteps(project, enforce),
    // Committed with the set-up, they are never untracked in one worktree and arriving by a merge from another.
    ...[..._chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_29__/* .FIXED_FILES */ .zH].map(
      ([path, text]) => (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_25__/* .writing */ .dV)((0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_25__/* .projectFile */ .g7)(project, path), text, "keep git's rules off the evidence")
    ),
    (0,_chunk_QRTISTK5_js__WEBPACK_IMPORTED_MODULE_1__/* .workflowSteps */ .Br)(project, action),
    (0,_chunk_QRTISTK5_js__WEBPACK_IMPORTED_MODULE_1__/* .acceptWorkflowSteps */ .zQ)(project),
    ...installers.map((installer) => installer.install(project)),
    enforce ? signerSteps(project) : _chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_25__/* .NO_STEPS */ .OH
  ]);
  const warnings = [...ignoreWarnings(project, committed), ...(0,_chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_16__/* .pathWarnings */ .n2)(project)];
  return (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_25__/* .joinSteps */ .c9)([committed, (0,_chunk_HB63MPKJ_js__WEBPACK_IMPORTED_MODULE_10__/* .gitHookSteps */ .TW)(project, { mayEditCommitted: true }), { steps: [], warnings }]);
}
function configSteps(project, enforce) {
  const file = (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_25__/* .projectFile */ .g7)(project, _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_29__/* .CONFIG_FILE */ .g2);
  const existing = (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_25__/* .readText */ .yR)(file);
  const text = existing ?? `${JSON.stringify(FIRST_CONFIG, null, 2)}
`;
  const { requireEvidence } = (0,_chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_20__/* .parseConfig */ .o4)(Buffer.from(text));
  if (!enforce || requireEvidence !== "never") return (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_25__/* .writing */ .dV)(file, text, "create the config");
  const does = `${existing === void 0 ? "create the config, and " : ""}require evidence in agents' pull requests`;
  return (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_25__/* .writing */ .dV)(file, (0,_chunk_AK2KXKYW_js__WEBPACK_IMPORTED_MODULE_24__/* .setValue */ .K)(text, ["requireEvidence"], "agents"), does);
}
function signerSteps(project) {
  const file = (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_25__/* .projectFile */ .g7)(project, _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_29__/* .SIGNERS_FILE */ .V7);
  const text = (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_25__/* .readText */ .yR)(file) ?? "";
  const signer = (0,_chunk_3NBNW3RK_js__WEBPACK_IMPORTED_MODULE_2__/* .ownSigner */ .L)(project);
  if ((0,_chunk_3NBNW3RK_js__WEBPACK_IMPORTED_MODULE_2__/* .isListed */ .y)(signer, (0,_chunk_3REL2L6N_js__WEBPACK_IMPORTED_MODULE_12__/* .parseSigners */ .hT)(Buffer.from(text), _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_29__/* .SIGNERS_FILE */ .V7))) return _chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_25__/* .NO_STEPS */ .OH;
  const gap = text === "" || text.endsWith("\n") ? "" : "\n";
  return (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_25__/* .writing */ .dV)(file, `${text}${gap}${signer.line}
`, `trust the key of ${signer.principal}`);
}
function ignoreWarnings({ root }, { steps }) {
  const paths = [...steps.flatMap(({ file }) => (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_28__/* .inside */ .nx)(root, file) ?? []), _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_29__/* .TASKS_FOLDER */ .uf];
  const ignored = [...(0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_28__/* .ignoredAmong */ .rO)(root, paths)];
  if (ignored.length === 0) return [];
  return [
    `Git ignores ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_31__/* .someOf */ .yU)(ignored)}, so teammates and CI would not get it. \`git check-ignore -v\` shows the rule.`
  ];
}

// src/cli/init.ts
var PUBLISHED = `Approved plans will be published: their text is committed in ${_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_29__/* .TASKS_FOLDER */ .uf} and shown on the pull request.`;
var COMMIT = "Commit these files outside any task, and merge them first: CI reads its settings from the base branch.";
var ENFORCED = [
  `Teammates join by adding the line that \`taskfence key\` prints to ${_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_29__/* .SIGNERS_FILE */ .V7}, in a pull request of its own.`,
  `Make "taskfence" a required check, and have code owners review .github/ and Taskfence's config and signers.`
];
async function initCommand(hosts, options) {
  const project = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_28__/* .openRepository */ .h_)(options.root);
  const { steps, warnings } = initSteps(project, hosts, options);
  const changes = (0,_chunk_KLTALZII_js__WEBPACK_IMPORTED_MODULE_0__/* .changesOf */ .fs)(steps, project.root);
  const isIdle = steps.length === 0;
  const preview = [isIdle ? "This repository is already set up." : "Setting up:", ...(0,_chunk_KLTALZII_js__WEBPACK_IMPORTED_MODULE_0__/* .changeLines */ .Ow)(changes), PUBLISHED];
  if (options.enforce && !isIdle) await (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_30__/* .confirm */ .lJ)(options, preview, "Require signed evidence from agents?");
  else if (!options.json) (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_30__/* .print */ .yy)(preview);
  for (const step of steps) step.apply();
  const next = [...isIdle ? [] : [COMMIT], ...options.enforce ? ENFORCED : []];
  (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_30__/* .answer */ .ZF)(options, { changes, warnings, notes: [PUBLISHED, ...next] }, next);
  if (!options.json) (0,_chunk_VFEQN3VS_js__WEBPACK_IMPORTED_MODULE_30__/* .warn */ .R8)(warnings);
}



/***/ })

};
