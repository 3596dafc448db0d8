export const id = 232;
export const ids = [232];
export const modules = {

/***/ 5352:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ gitPath),
/* harmony export */   W: () => (/* binding */ gitFolders)
/* harmony export */ });
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4101);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6502);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);



// src/git/hooks.ts

function gitFolders(root) {
  const guarded = (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_1__/* .guardedRepository */ .xd)(root);
  if (guarded) return { hooks: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(guarded.common, "hooks"), common: guarded.common };
  const hooks = gitPath(root, "hooks");
  const common = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .askGit */ .gG)(root, ["rev-parse", "--git-common-dir"]);
  return hooks === void 0 || common === void 0 ? void 0 : { hooks, common: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(root, common) };
}
function gitPath(root, name) {
  const path = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_0__/* .askGit */ .gG)(root, ["rev-parse", "--git-path", name]);
  return path === void 0 ? void 0 : (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(root, path);
}




/***/ }),

/***/ 8273:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ setValue),
/* harmony export */   y: () => (/* binding */ removeValue)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9370);
// src/setup/json-edit.ts

function setValue(text, path, value) {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const insertSpaces = !indent.startsWith("	");
  const eol = text.includes("\r\n") ? "\r\n" : "\n";
  const formattingOptions = { insertSpaces, tabSize: insertSpaces ? indent.length : 4, eol };
  return (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__/* .applyEdits */ .ct)(text, (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__/* .modify */ .JP)(text, path, value, { formattingOptions }));
}
function removeValue(text, path) {
  const tree = (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__/* .parseTree */ .cZ)(text);
  const value = tree && (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__/* .findNodeAtLocation */ .Wc)(tree, path);
  const node = value?.parent?.type === "property" ? value.parent : value;
  const siblings = node?.parent?.children;
  if (!node?.parent || !siblings) return text;
  const [previous, next] = [siblings[siblings.indexOf(node) - 1], siblings[siblings.indexOf(node) + 1]];
  const cut = (from, to) => text.slice(0, from) + text.slice(to);
  if (previous) return cut(previous.offset + previous.length, node.offset + node.length);
  return next ? cut(node.offset, next.offset) : cut(node.parent.offset + 1, node.parent.offset + node.parent.length - 1);
}




/***/ }),

/***/ 8232:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A7: () => (/* binding */ BACKENDS),
/* harmony export */   AA: () => (/* binding */ submoduleFolders),
/* harmony export */   Fg: () => (/* binding */ capture),
/* harmony export */   Ie: () => (/* binding */ runSession),
/* harmony export */   K0: () => (/* binding */ attach),
/* harmony export */   Kp: () => (/* binding */ findProgram),
/* harmony export */   Lx: () => (/* binding */ pluginHook),
/* harmony export */   U1: () => (/* binding */ userShell),
/* harmony export */   V_: () => (/* binding */ checkoutsIn),
/* harmony export */   aC: () => (/* binding */ chooseBackend),
/* harmony export */   d3: () => (/* binding */ checkInstalled),
/* harmony export */   ft: () => (/* binding */ restoreLauncher),
/* harmony export */   p6: () => (/* binding */ supplyPlugin),
/* harmony export */   ty: () => (/* binding */ runningSessions),
/* harmony export */   un: () => (/* binding */ agentArguments)
/* harmony export */ });
/* harmony import */ var _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4081);
/* harmony import */ var _chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2645);
/* harmony import */ var _chunk_5TPMC2H4_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5352);
/* harmony import */ var _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7154);
/* harmony import */ var _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2627);
/* harmony import */ var _chunk_NS3IOIHZ_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6698);
/* harmony import */ var _chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5630);
/* harmony import */ var _chunk_X7V2EO5C_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8258);
/* harmony import */ var _chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6131);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(8691);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4101);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(6502);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(1421);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(8474);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(8161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(6760);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(3024);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(7030);













// src/workspace/programs.ts





// src/workspace/signals.ts

var canSignalInside = process.platform === "linux";
function signalInside(wrapper, signal) {
  const inside2 = descendantsOf(wrapper).filter(
    ({ pid }) => `\0${readProc(pid, "environ")}`.includes(`\0${_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_11__/* .SANDBOX_VARIABLE */ .LH}=`)
  );
  const reached = inside2.filter(({ pid, group }) => group === inside2[0]?.group && send(pid, signal));
  return reached.length > 0;
}
function followTerminal(wrapper) {
  const resize = () => void signalInside(wrapper, "SIGWINCH");
  const suspend = () => {
    signalInside(wrapper, "SIGSTOP");
    process.off("SIGTSTP", suspend).kill(process.pid, "SIGTSTP");
    process.on("SIGTSTP", suspend);
    signalInside(wrapper, "SIGCONT");
  };
  process.on("SIGWINCH", resize).on("SIGTSTP", suspend);
  return () => void process.off("SIGWINCH", resize).off("SIGTSTP", suspend);
}
function descendantsOf(ancestor) {
  const all = (0,node_fs__WEBPACK_IMPORTED_MODULE_16__.readdirSync)("/proc").map(Number).filter(Number.isInteger).map((pid) => {
    const stat = readProc(pid, "stat");
    const [, parent, group] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return { pid, parent: Number(parent), group: Number(group) };
  });
  const found = all.filter(({ parent }) => parent === ancestor);
  for (const { pid } of found) found.push(...all.filter(({ parent }) => parent === pid));
  return found;
}
function readProc(pid, file) {
  try {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_16__.readFileSync)(`/proc/${pid}/${file}`, "latin1");
  } catch {
    return "";
  }
}
function send(pid, signal) {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}

// src/workspace/programs.ts
var FORWARDED = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"];
function findProgram(name) {
  const folders = (process.env.PATH ?? "").split(node_path__WEBPACK_IMPORTED_MODULE_15__.delimiter).filter((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_15__.isAbsolute)(folder));
  return ((0,node_path__WEBPACK_IMPORTED_MODULE_15__.isAbsolute)(name) ? [name] : folders.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_15__.join)(folder, name))).find((file) => {
    const stats = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_9__/* .statOf */ ._N)((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_9__/* .realPath */ .Ye)(file));
    return stats?.isFile() && (stats.mode & 0o111n) !== 0n;
  });
}
function commandOf({ argv: [name = "", ...args] }) {
  const program = findProgram(name);
  if (program !== void 0) return [program, args];
  throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_11__/* .TaskfenceError */ .z7("program-missing", `Could not find the program ${name}.`, "Install it, or put it on PATH.");
}
function capture(launch, timeout) {
  const env = { ...process.env, ...launch.env };
  return (0,node_child_process__WEBPACK_IMPORTED_MODULE_12__.spawnSync)(...commandOf(launch), { cwd: launch.cwd, env, input: "", encoding: "utf8", timeout });
}
async function attach(launch, onStart) {
  const reachesInside = launch.hidesSignals === true && canSignalInside;
  let child;
  let hidden;
  let stopFollowing;
  const pass = (signal) => {
    if (child?.pid === void 0 || reachesInside && signalInside(child.pid, signal)) return;
    if (launch.hidesSignals) hidden = signal;
    child.kill(launch.hidesSignals && signal !== "SIGINT" ? "SIGTERM" : signal);
  };
  for (const signal of FORWARDED) process.on(signal, pass);
  try {
    const env = { ...process.env, ...launch.env };
    child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_12__.spawn)(...commandOf(launch), { cwd: launch.cwd, env, stdio: "inherit", detached: reachesInside });
    if (child.pid !== void 0) onStart?.(child.pid);
    if (child.pid !== void 0 && reachesInside) stopFollowing = followTerminal(child.pid);
    const [code, signal] = await (0,node_events__WEBPACK_IMPORTED_MODULE_13__.once)(child, "exit");
    const ending = hidden !== void 0 && !code ? hidden : signal;
    return ending ? 128 + node_os__WEBPACK_IMPORTED_MODULE_14__.constants.signals[ending] : code ?? 0;
  } finally {
    stopFollowing?.();
    for (const signal of FORWARDED) process.off(signal, pass);
  }
}
var userShell = () => process.env.SHELL || "/bin/sh";

// src/workspace/plugin.ts


var PARTS = [".claude-plugin/plugin.json", "hooks", "skills", "dist/hook", "dist/cli", "package.json"];
var pluginFolder = ({ folder }) => (0,node_path__WEBPACK_IMPORTED_MODULE_15__.join)(folder, "plugin");
var pluginHook = (workspace) => (0,node_path__WEBPACK_IMPORTED_MODULE_15__.join)(pluginFolder(workspace), "dist/hook/index.cjs");
function supplyPlugin(workspace) {
  const release = (0,node_path__WEBPACK_IMPORTED_MODULE_15__.join)((0,_chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_1__/* .hookBundle */ .YM)(), "../../..");
  for (const part of PARTS) {
    const files = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_3__/* .filesBelow */ .DR)((0,node_path__WEBPACK_IMPORTED_MODULE_15__.join)(release, part), true);
    if (files.length === 0) {
      throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_11__/* .TaskfenceError */ .z7("bundle-missing", `${(0,node_path__WEBPACK_IMPORTED_MODULE_15__.join)(release, part)} is missing.`, "Install Taskfence again.");
    }
    for (const file of files.map((below) => (0,node_path__WEBPACK_IMPORTED_MODULE_15__.join)(part, below))) {
      supply((0,node_path__WEBPACK_IMPORTED_MODULE_15__.join)(pluginFolder(workspace), file), (0,node_fs__WEBPACK_IMPORTED_MODULE_16__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_15__.join)(release, file)), workspace.folder);
    }
  }
  restoreLauncher(workspace);
}
function restoreLauncher(workspace) {
  const { clone } = workspace;
  const file = (0,node_path__WEBPACK_IMPORTED_MODULE_15__.join)((0,_chunk_5TPMC2H4_js__WEBPACK_IMPORTED_MODULE_2__/* .gitFolders */ .W)(clone)?.common ?? (0,node_path__WEBPACK_IMPORTED_MODULE_15__.join)(clone, ".git"), _chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_1__/* .LAUNCHER */ .Vg);
  if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_16__.existsSync)(file) && !(0,node_fs__WEBPACK_IMPORTED_MODULE_16__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_15__.join)(clone, _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_10__/* .TASKFENCE_FOLDER */ .Uo))) return;
  const script = Buffer.from((0,_chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_1__/* .launcher */ .lC)(process.execPath, pluginHook(workspace)));
  supply(file, script, (0,node_path__WEBPACK_IMPORTED_MODULE_15__.dirname)(file));
}
function supply(file, content, draftFolder) {
  (0,node_fs__WEBPACK_IMPORTED_MODULE_16__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_15__.dirname)(file), { recursive: true });
  if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_16__.existsSync)(file) || !(0,node_fs__WEBPACK_IMPORTED_MODULE_16__.readFileSync)(file).equals(content)) (0,_chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_8__/* .replaceFile */ .fR)(file, content, draftFolder);
}

// src/workspace/none.ts
var none = {
  needs: { sandbox: [], agent: ["claude"] },
  forwardsSshAgent: false,
  hidesKey: false,
  excludes: () => [],
  create: () => void 0,
  prepare: () => void 0,
  agent: (workspace, args) => none.exec(workspace, ["claude", ...args]),
  shell: (workspace) => none.exec(workspace, [userShell()]),
  exec: ({ clone }, argv) => ({ argv, cwd: clone }),
  remove: () => void 0
};

// src/workspace/sbx.ts
var sbx = {
  needs: { sandbox: ["sbx"], agent: [] },
  forwardsSshAgent: true,
  hidesKey: false,
  excludes: () => [],
  create(workspace) {
    const name = (0,_chunk_NS3IOIHZ_js__WEBPACK_IMPORTED_MODULE_5__/* .sandboxName */ .ZV)(workspace);
    const mounts = [workspace.clone, workspace.state, `${pluginFolder(workspace)}:ro`];
    if (workspace.clone.includes(":")) {
      throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_11__/* .TaskfenceError */ .z7(
        "unusable-home",
        `sbx cannot mount ${workspace.clone}, because the path has a colon in it.`,
        "Set TASKFENCE_HOME to a path without one."
      );
    }
    run(["create", "--name", name, ...variableFlags(workspace), "claude", ...mounts]);
    run(["policy", "allow", "network", "--sandbox", name, "github.com:22"]);
  },
  prepare(workspace) {
    if (!exists(workspace)) sbx.create(workspace);
  },
  agent: (workspace, args) => ({ argv: ["sbx", "run", "--name", (0,_chunk_NS3IOIHZ_js__WEBPACK_IMPORTED_MODULE_5__/* .sandboxName */ .ZV)(workspace), "--", ...args] }),
  shell: (workspace) => exec(workspace, process.stdin.isTTY ? ["-it"] : ["-i"], ["bash"]),
  exec: (workspace, argv) => exec(workspace, [], argv),
  remove(workspace) {
    try {
      run(["rm", "--force", (0,_chunk_NS3IOIHZ_js__WEBPACK_IMPORTED_MODULE_5__/* .sandboxName */ .ZV)(workspace)]);
    } catch (error) {
      if (exists(workspace)) throw error;
    }
  }
};
var variableFlags = (workspace) => (0,_chunk_X7V2EO5C_js__WEBPACK_IMPORTED_MODULE_7__/* .assignments */ .TT)((0,_chunk_X7V2EO5C_js__WEBPACK_IMPORTED_MODULE_7__/* .fenceVariables */ .tH)(workspace)).flatMap((each) => ["-e", each]);
function exec(workspace, flags, argv) {
  const place = ["-w", workspace.clone, ...variableFlags(workspace), (0,_chunk_NS3IOIHZ_js__WEBPACK_IMPORTED_MODULE_5__/* .sandboxName */ .ZV)(workspace)];
  return { argv: ["sbx", "exec", ...flags, ...place, ...argv] };
}
function exists(workspace) {
  return run(["ls", "-q"]).split(/\s+/).includes((0,_chunk_NS3IOIHZ_js__WEBPACK_IMPORTED_MODULE_5__/* .sandboxName */ .ZV)(workspace));
}
function run(args) {
  const { status, stdout, stderr, error } = capture({ argv: ["sbx", ...args] });
  if (status === 0) return stdout;
  throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_11__/* .TaskfenceError */ .z7(
    "sandbox-failed",
    `sbx ${args[0]} failed: ${error?.message ?? (stderr.trim() || stdout.trim() || "it was stopped")}`,
    "Check that `sbx ls` works and that you are signed in to Docker, then try again."
  );
}

// src/workspace/srt.ts



var MODEL_HOSTS = ["api.anthropic.com", "claude.ai", "platform.claude.com", "console.anthropic.com"];
var SECRETS = ["~/.ssh", "~/.gnupg", "~/.git-credentials", "~/.config/git/credentials", "~/.netrc", "~/.config/gh"];
var HOOK_SETTINGS = [".claude/settings.json", ".claude/settings.local.json"];
var SHARED_FOLDERS = ["/tmp/claude", "~/.npm/_logs", "~/.claude/debug"];
var PLACEHOLDERS = [
  ...".gitconfig .gitmodules .bashrc .bash_profile .zshrc .zprofile .profile .ripgreprc .mcp.json".split(" "),
  ...".vscode .idea .claude/commands .claude/agents".split(" ")
];
var COVERED = [...HOOK_SETTINGS, ...PLACEHOLDERS];
var PERSONAL = [".vscode", ".idea", ".claude/settings.local.json"];
var settingsFile = ({ folder }) => (0,node_path__WEBPACK_IMPORTED_MODULE_15__.join)(folder, "srt.json");
var agentFolder = ({ folder }) => (0,node_path__WEBPACK_IMPORTED_MODULE_15__.join)(folder, "claude");
var scratchFolder = ({ folder }) => (0,node_path__WEBPACK_IMPORTED_MODULE_15__.join)(folder, "tmp");
var srt = {
  needs: { sandbox: process.platform === "linux" ? ["srt", "bwrap", "socat", "rg"] : ["srt"], agent: ["claude"] },
  forwardsSshAgent: false,
  hidesKey: true,
  excludes: ({ clone }) => asGitSees(
    clone,
    COVERED.filter((path) => !PERSONAL.includes(path))
  ),
  create(workspace) {
    if (/[*?[\]]/.test(workspace.clone)) {
      throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_11__/* .TaskfenceError */ .z7(
        "unusable-home",
        `srt would read ${workspace.clone} as a pattern, because the path has *, ? or a square bracket in it.`,
        "Set TASKFENCE_HOME to a path without one."
      );
    }
    const project = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_9__/* .openProject */ .U8)(workspace.clone);
    const absent = asGitSees(project.root, COVERED).filter((path) => !(0,node_fs__WEBPACK_IMPORTED_MODULE_16__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_15__.join)(project.root, path)));
    const rules = absent.map((path) => `/${path.replace(/[\\*?[]/g, "\\$&")}
`);
    const exclude = (0,node_path__WEBPACK_IMPORTED_MODULE_15__.join)(project.root, ".git/info/exclude");
    (0,node_fs__WEBPACK_IMPORTED_MODULE_16__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_15__.dirname)(exclude), { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_16__.appendFileSync)(exclude, `
# The sandbox's own files.
${rules.join("")}`);
    const settings = HOOK_SETTINGS.map((path) => (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_6__/* .projectFile */ .g7)(project, path));
    for (const file of [...settings, (0,node_path__WEBPACK_IMPORTED_MODULE_15__.join)(agentFolder(workspace), "settings.json")]) {
      (0,node_fs__WEBPACK_IMPORTED_MODULE_16__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_15__.dirname)(file), { recursive: true });
      if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_16__.existsSync)(file)) (0,node_fs__WEBPACK_IMPORTED_MODULE_16__.writeFileSync)(file, "{}\n");
    }
    (0,node_fs__WEBPACK_IMPORTED_MODULE_16__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_15__.join)(agentFolder(workspace), ".claude.json"), '{ "hasCompletedOnboarding": true }\n');
    (0,node_fs__WEBPACK_IMPORTED_MODULE_16__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_15__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_15__.join)(project.root, ".git", _chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_1__/* .LAUNCHER */ .Vg)), { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_16__.mkdirSync)(scratchFolder(workspace), { mode: 448 });
    srt.prepare(workspace);
  },
  prepare(workspace) {
    (0,_chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_8__/* .replaceFile */ .fR)(settingsFile(workspace), `${JSON.stringify(settingsOf(workspace), null, 2)}
`, workspace.folder);
  },
  agent: (workspace, args) => srt.exec(workspace, ["claude", ...args]),
  shell: (workspace) => srt.exec(workspace, [userShell()]),
  exec: (workspace, argv) => ({
    // The variables are set inside, since srt sets some of the same ones, and keeps its own sockets in TMPDIR.
    argv: ["srt", "--settings", settingsFile(workspace), "--", "env", ...(0,_chunk_X7V2EO5C_js__WEBPACK_IMPORTED_MODULE_7__/* .assignments */ .TT)(variables(workspace)), ...argv],
    cwd: workspace.clone,
    env: { SSH_AUTH_SOCK: void 0, ...withoutGitSigning() },
    hidesSignals: true
  }),
  remove: () => void 0
};
function asGitSees(clone, paths) {
  return paths.flatMap((path) => (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_9__/* .inside */ .nx)(clone, (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_9__/* .realPath */ .Ye)((0,node_path__WEBPACK_IMPORTED_MODULE_15__.join)(clone, path))) || []);
}
function settingsOf(workspace) {
  const { allowedDomains = [], denyRead = [] } = (0,_chunk_NS3IOIHZ_js__WEBPACK_IMPORTED_MODULE_5__/* .readPreferences */ .r5)();
  const { clone, state } = workspace;
  const writable = [state, agentFolder(workspace), scratchFolder(workspace)];
  const key = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_4__/* .userKey */ .Xh)((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_9__/* .openProject */ .U8)(clone));
  const keyFiles = "file" in key ? [key.file.replace(/\.pub$/, "")] : [];
  const gateway = modelGateway();
  return {
    network: {
      allowedDomains: [...MODEL_HOSTS, ...gateway ? [gateway.host] : [], ...allowedDomains],
      deniedDomains: []
    },
    filesystem: {
      denyRead: [
        (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_9__/* .prepareState */ .VE)(void 0),
        (0,node_path__WEBPACK_IMPORTED_MODULE_15__.join)((0,_chunk_NS3IOIHZ_js__WEBPACK_IMPORTED_MODULE_5__/* .taskHome */ .$6)(), "tasks"),
        (0,node_path__WEBPACK_IMPORTED_MODULE_15__.join)((0,_chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_0__/* .claudeFolder */ .ru)(), ".credentials.json"),
        ...[...keyFiles, ...SECRETS, ...denyRead].map(_chunk_NS3IOIHZ_js__WEBPACK_IMPORTED_MODULE_5__/* .fromHome */ .m9)
      ],
      allowRead: [pluginFolder(workspace), ...writable],
      allowWrite: [clone, ...writable],
      denyWrite: [
        ...HOOK_SETTINGS.map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_15__.join)(clone, path)),
        (0,node_path__WEBPACK_IMPORTED_MODULE_15__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_15__.join)(clone, ".git", _chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_1__/* .LAUNCHER */ .Vg)),
        (0,node_path__WEBPACK_IMPORTED_MODULE_15__.join)(agentFolder(workspace), "settings.json"),
        ...SHARED_FOLDERS.map(_chunk_NS3IOIHZ_js__WEBPACK_IMPORTED_MODULE_5__/* .fromHome */ .m9)
      ]
    },
    allowPty: true
  };
}
function variables(workspace) {
  const scratch = scratchFolder(workspace);
  const host = modelGateway()?.hostname.replace(/^\[|\]$/g, "") ?? "";
  const direct = ["localhost", "127.0.0.1", "::1"].filter((each) => each !== host).join();
  return {
    ...(0,_chunk_X7V2EO5C_js__WEBPACK_IMPORTED_MODULE_7__/* .fenceVariables */ .tH)(workspace),
    CLAUDE_CONFIG_DIR: agentFolder(workspace),
    CLAUDE_CODE_TMPDIR: scratch,
    TMPDIR: scratch,
    XDG_CACHE_HOME: (0,node_path__WEBPACK_IMPORTED_MODULE_15__.join)(scratch, "cache"),
    npm_config_cache: (0,node_path__WEBPACK_IMPORTED_MODULE_15__.join)(scratch, "cache/npm"),
    ...(host === "localhost" || (0,node_net__WEBPACK_IMPORTED_MODULE_17__.isIP)(host) !== 0) && { NO_PROXY: direct, no_proxy: direct }
  };
}
function modelGateway() {
  const url = process.env.ANTHROPIC_BASE_URL ?? "";
  return URL.canParse(url) ? new URL(url) : void 0;
}
function withoutGitSigning() {
  const first = Number(process.env.GIT_CONFIG_COUNT) || 0;
  const keys = ["commit.gpgSign", "tag.gpgSign"];
  const pairs = keys.flatMap((key, index) => [
    [`GIT_CONFIG_KEY_${first + index}`, key],
    [`GIT_CONFIG_VALUE_${first + index}`, "false"]
  ]);
  return { ...Object.fromEntries(pairs), GIT_CONFIG_COUNT: String(first + keys.length) };
}

// src/workspace/backends.ts
var BACKENDS = { sbx, srt, none };
var GET_SBX = "Docker Sandboxes (https://docs.docker.com/ai/sandboxes/)";
var GET_SRT = "Sandbox Runtime (`npm install --global @anthropic-ai/sandbox-runtime`; on Linux also bubblewrap, socat and ripgrep)";
var GET = {
  sbx: GET_SBX,
  srt: GET_SRT,
  claude: "Claude Code",
  bwrap: "bubblewrap",
  rg: "ripgrep"
};
function chooseBackend(asked) {
  const name = asked ?? (0,_chunk_NS3IOIHZ_js__WEBPACK_IMPORTED_MODULE_5__/* .readPreferences */ .r5)().sandbox ?? ["sbx", "srt"].find((each) => findProgram(each));
  if (name !== void 0) return name;
  throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_11__/* .TaskfenceError */ .z7(
    "no-sandbox",
    "No sandbox is installed: neither sbx nor srt is on PATH.",
    `Install ${GET_SBX} or ${GET_SRT}. To work without one, add --sandbox none.`
  );
}
function checkInstalled(name, { withAgent }) {
  const { sandbox, agent } = BACKENDS[name].needs;
  const missing = [...sandbox, ...withAgent ? agent : []].filter((program) => !findProgram(program));
  if (missing.length === 0) return;
  throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_11__/* .TaskfenceError */ .z7(
    "program-missing",
    `Not on PATH: ${missing.join(", ")}.`,
    `Install ${missing.map((program) => GET[program] ?? program).join(" and ")}.`
  );
}

// src/workspace/sessions.ts


var sessionsFolder = ({ folder }) => (0,node_path__WEBPACK_IMPORTED_MODULE_15__.join)(folder, "sessions");
function agentArguments(workspace, extra) {
  const settings = JSON.stringify({ disableAllHooks: false, env: (0,_chunk_X7V2EO5C_js__WEBPACK_IMPORTED_MODULE_7__/* .fenceVariables */ .tH)(workspace) });
  const hasMode = extra.some((word) => /^--(permission-mode|dangerously-skip-permissions)\b/.test(word));
  const mode = hasMode || (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_3__/* .openTask */ .aS)((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_9__/* .openProject */ .U8)(workspace.clone)) ? [] : ["--permission-mode", "plan"];
  return ["--plugin-dir", pluginFolder(workspace), "--settings", settings, ...mode, ...extra];
}
async function runSession(place, launch) {
  let mark;
  (0,node_fs__WEBPACK_IMPORTED_MODULE_16__.mkdirSync)(sessionsFolder(place), { recursive: true });
  try {
    return await attach(launch, (pid) => (0,node_fs__WEBPACK_IMPORTED_MODULE_16__.writeFileSync)(mark = (0,node_path__WEBPACK_IMPORTED_MODULE_15__.join)(sessionsFolder(place), String(pid)), ""));
  } finally {
    if (mark !== void 0) (0,node_fs__WEBPACK_IMPORTED_MODULE_16__.rmSync)(mark, { force: true });
  }
}
function runningSessions(place) {
  const folder = sessionsFolder(place);
  return ((0,node_fs__WEBPACK_IMPORTED_MODULE_16__.existsSync)(folder) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_16__.readdirSync)(folder) : []).filter((pid) => isAlive(Number(pid))).length;
}
function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

// src/workspace/repositories.ts


function checkoutsIn(clone) {
  const checkouts = [];
  const roots = /* @__PURE__ */ new Set([clone]);
  for (const root of roots) {
    const isThere = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_9__/* .inside */ .nx)(clone, root) !== void 0 && (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_9__/* .realPath */ .Ye)(root) === root && (0,node_fs__WEBPACK_IMPORTED_MODULE_16__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_15__.join)(root, ".git"));
    const common = isThere ? (0,_chunk_5TPMC2H4_js__WEBPACK_IMPORTED_MODULE_2__/* .gitFolders */ .W)(root)?.common : void 0;
    if (common === void 0) continue;
    checkouts.push({ root, common: (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_9__/* .realPath */ .Ye)(common) });
    for (const record of (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_10__/* .gitRecords */ .Xq)(root, ["worktree", "list", "--porcelain", "-z"])) {
      if (record.startsWith("worktree ")) roots.add(record.slice("worktree ".length));
    }
    for (const record of (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_10__/* .gitRecords */ .Xq)(root, ["ls-files", "-z", "--stage", "--others", "--exclude-standard"])) {
      if (record.endsWith("/")) roots.add((0,node_path__WEBPACK_IMPORTED_MODULE_15__.join)(root, record.slice(0, -1)));
      else if (record.startsWith("160000 ")) roots.add((0,node_path__WEBPACK_IMPORTED_MODULE_15__.join)(root, record.slice(record.indexOf("	") + 1)));
    }
  }
  return checkouts;
}
function submoduleFolders(common) {
  const below = (folder) => {
    if (!(0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_9__/* .statOf */ ._N)(folder)?.isDirectory()) return [];
    if ((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_9__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_15__.join)(folder, "HEAD"))?.isFile()) return [folder, ...submoduleFolders(folder)];
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_16__.readdirSync)(folder).flatMap((name) => below((0,node_path__WEBPACK_IMPORTED_MODULE_15__.join)(folder, name)));
  };
  return below((0,node_path__WEBPACK_IMPORTED_MODULE_15__.join)(common, "modules"));
}




/***/ }),

/***/ 4081:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   OA: () => (/* binding */ fields),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Y3: () => (/* binding */ isPlanBeingWritten),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   nd: () => (/* binding */ integer),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   qU: () => (/* binding */ readFields),
/* harmony export */   ru: () => (/* binding */ claudeFolder),
/* harmony export */   sS: () => (/* binding */ carriedPlan),
/* harmony export */   tK: () => (/* binding */ isClaudeFile)
/* harmony export */ });
/* harmony import */ var _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1946);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8691);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6760);



// src/hosts/payload.ts
var text = (value) => typeof value === "string" ? value : void 0;
var flag = (value) => value === true;
var integer = (value) => Number.isSafeInteger(value) ? Number(value) : void 0;
var list = (value) => Array.isArray(value) ? value : [];
var fields = (value) => typeof value === "object" && value !== null && !Array.isArray(value) ? value : {};
function readFields(json, needed, readers) {
  const given = fields(json);
  if (needed.some((name) => text(given[name]) === void 0)) return void 0;
  const read = Object.entries(readers).map(([name, reader]) => [name, reader(given[name])]);
  return Object.fromEntries([...needed.map((name) => [name, given[name]]), ...read]);
}
function parseJson(json) {
  try {
    return JSON.parse(json ?? "");
  } catch {
    return void 0;
  }
}
var textOf = (value) => typeof value === "string" && value.trim() !== "" ? value : void 0;

// src/hosts/claude-files.ts




// src/hosts/claude-transcript.ts

var carriedSchema = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc)({ type: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz)("user"), planContent: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP)() });
var planModeSchema = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc)({ attachment: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc)({ type: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz)("plan_mode"), planFilePath: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP)() }) });
function carriedPlan(transcript) {
  return entries(transcript, "planContent", carriedSchema)[0]?.planContent;
}
function assignedPlanFile(transcript) {
  return entries(transcript, "planFilePath", planModeSchema).at(-1)?.attachment.planFilePath;
}
function entries(transcript, field, schema) {
  if (transcript === void 0 || !(0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_1__/* .statOf */ ._N)(transcript)?.isFile()) return [];
  return (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readFileSync)(transcript, "utf8").split("\n").filter((line) => line.includes(`"${field}"`)).flatMap((line) => {
    try {
      return [schema.parse(JSON.parse(line))];
    } catch {
      return [];
    }
  });
}

// src/hosts/claude-files.ts
var claudeFolder = () => (0,node_path__WEBPACK_IMPORTED_MODULE_4__.resolve)(process.env.CLAUDE_CONFIG_DIR || (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_3__.homedir)(), ".claude"));
function isClaudeFile(path) {
  const temporary = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_1__/* .realPath */ .Ye)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(process.env.CLAUDE_CODE_TMPDIR || "/tmp", `claude-${process.getuid?.()}`));
  const own = /^(plans|agent-memory|projects\/[^/]+\/memory)(\/|$)/;
  return own.test((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_1__/* .inside */ .nx)((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_1__/* .realPath */ .Ye)(claudeFolder()), path) ?? "") || (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_1__/* .inside */ .nx)(temporary, path) !== void 0;
}
function isPlanBeingWritten(path, payload, root) {
  if (payload.permission_mode !== "plan" || !path.endsWith(".md")) return false;
  const assigned = assignedPlanFile(payload.transcript_path);
  if (assigned !== void 0 && (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_1__/* .realPath */ .Ye)(assigned) === path) return true;
  const folder = assigned === void 0 ? plansDirectory(process.env.CLAUDE_PROJECT_DIR || root) : (0,node_path__WEBPACK_IMPORTED_MODULE_4__.dirname)(assigned);
  const isOwnName = assigned === void 0 || path.startsWith((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_1__/* .realPath */ .Ye)(assigned).replace(/\.md$/, "-agent-"));
  return folder !== void 0 && (0,node_path__WEBPACK_IMPORTED_MODULE_4__.dirname)(path) === (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_1__/* .realPath */ .Ye)(folder) && isOwnName;
}
function plansDirectory(start) {
  const files = [".claude/settings.local.json", ".claude/settings.json"].map((file) => (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(start, file));
  for (const file of [...files, (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(claudeFolder(), "settings.json")]) {
    try {
      const folder = text(fields(JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_2__.readFileSync)(file, "utf8"))).plansDirectory);
      if (folder !== void 0) return (0,node_path__WEBPACK_IMPORTED_MODULE_4__.resolve)(start, folder);
    } catch {
    }
  }
  return void 0;
}




/***/ }),

/***/ 6698:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ taskHome),
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   BC: () => (/* binding */ shortHash),
/* harmony export */   Fi: () => (/* binding */ uniqueName),
/* harmony export */   JH: () => (/* binding */ listOrigin),
/* harmony export */   OH: () => (/* binding */ openWorkspace),
/* harmony export */   Pj: () => (/* binding */ findPlace),
/* harmony export */   Tr: () => (/* binding */ saveEditor),
/* harmony export */   ZV: () => (/* binding */ sandboxName),
/* harmony export */   aE: () => (/* binding */ readRecord),
/* harmony export */   aR: () => (/* binding */ repositoryName),
/* harmony export */   bF: () => (/* binding */ listPlaces),
/* harmony export */   fq: () => (/* binding */ fullName),
/* harmony export */   hi: () => (/* binding */ saveRecord),
/* harmony export */   jq: () => (/* binding */ contact),
/* harmony export */   m9: () => (/* binding */ fromHome),
/* harmony export */   ng: () => (/* binding */ preferencesFile),
/* harmony export */   r5: () => (/* binding */ readPreferences),
/* harmony export */   ri: () => (/* binding */ withoutCredentials),
/* harmony export */   tF: () => (/* binding */ slugOf),
/* harmony export */   yv: () => (/* binding */ originOf)
/* harmony export */ });
/* harmony import */ var _chunk_AK2KXKYW_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8273);
/* harmony import */ var _chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5630);
/* harmony import */ var _chunk_X7V2EO5C_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8258);
/* harmony import */ var _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1946);
/* harmony import */ var _chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6131);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8691);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4101);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6502);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(8161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6760);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(3024);









// src/workspace/home.ts


var text = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP)().check((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* ._trim */ .WN0)(), (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* ._minLength */ .m9B)(1));
var schema = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc)({
  sandbox: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* ._enum */ .$8N)(_chunk_X7V2EO5C_js__WEBPACK_IMPORTED_MODULE_2__/* .BACKEND_NAMES */ .Gi)),
  ide: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM)(text),
  allowedDomains: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg)(text)),
  denyRead: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg)(text))
});
function taskHome() {
  if ((0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .isInsideSandbox */ .Ok)()) {
    throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .TaskfenceError */ .z7(
      "inside-sandbox",
      "Tasks are managed on the host, and this is inside a task's sandbox.",
      "Leave the sandbox, or use another terminal."
    );
  }
  const { TASKFENCE_HOME: own, TASK_HOME: shared } = process.env;
  return (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .realPath */ .Ye)(fromHome(own || shared || "~/.taskfence"));
}
function fromHome(path) {
  return (0,node_path__WEBPACK_IMPORTED_MODULE_9__.resolve)(path.replace(/^~(?=\/|$)/, node_os__WEBPACK_IMPORTED_MODULE_8__.homedir));
}
var preferencesFile = () => (0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(taskHome(), "config.json");
function readPreferences() {
  const file = preferencesFile();
  const content = (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .yR)(file);
  if (!content?.trim()) return {};
  const fields = () => `The fields are ${Object.keys(schema.shape).join(", ")}.`;
  const format = { code: "invalid-config", name: "the config", schema, comments: true, fields };
  return (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .readDocument */ .u0P)(content, { file, line: 1 }, format).value;
}
function saveEditor(command) {
  const file = preferencesFile();
  const content = (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .yR)(file);
  const { steps } = (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_1__/* .writing */ .dV)(file, (0,_chunk_AK2KXKYW_js__WEBPACK_IMPORTED_MODULE_0__/* .setValue */ .K)(content?.trim() ? content : "{}\n", ["ide"], command), "save the editor");
  for (const step of steps) step.apply();
}

// src/workspace/record.ts



// src/workspace/names.ts
var MAX_SLUG = 50;
var MAX_SANDBOX_NAME = 63;
var shortHash = (text2) => (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .sha256 */ .sc)(text2).slice(0, 6);
function slugOf(description) {
  const words = description.normalize("NFKD").toLowerCase().replace(new RegExp("(?<=\\p{Script=Latin})\\p{M}+|(?<=\\p{L})['\u2019](?=\\p{L})|\\p{Variation_Selector}", "gu"), "").normalize("NFC").match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu);
  if (!words) return `task-${shortHash(description)}`;
  const whole = [...words.join("-")];
  if (whole.length <= MAX_SLUG) return whole.join("");
  const start = whole.slice(0, MAX_SLUG - 7).join("");
  return `${start.replace(/-[^-]{0,15}$/, "")}-${shortHash(whole.join(""))}`;
}
function repositoryName(url) {
  const last = url.replace(/\/*(\.git)?\/*$/, "").split(/[/:]/).at(-1);
  return last?.replace(/[^\p{L}\p{N}\p{M}._-]+/gu, "-").replace(/^[.-]+/, "") || "repository";
}
function sandboxName({ repository, name, clone }) {
  const words = `claude ${repository.slice(0, 16)} ${name}`.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  const start = words.join("-").slice(0, MAX_SANDBOX_NAME - 7);
  return `${start.replace(/-$/, "")}-${shortHash(clone)}`;
}

// src/workspace/origin.ts

function originOf(start) {
  const project = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .findProject */ .t1)(start);
  const url = project?.isRepository ? (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .askGit */ .gG)(project.root, ["remote", "get-url", "origin"]) : void 0;
  return !project || url === void 0 || /^[^/]+:/.test(url) ? url : (0,node_path__WEBPACK_IMPORTED_MODULE_9__.resolve)(project.root, url);
}
var withoutCredentials = (url) => url.replace(/^(https?:\/\/)[^/]*:[^/]*@|^(https?:\/\/)[^/]{30,}@/, "$1$2");
function contact(root, args, options = {}) {
  const prompts = process.stdin.isTTY ? process.env.GIT_TERMINAL_PROMPT ?? "1" : "0";
  const result = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_6__/* .tryGit */ .Ii)(root, args, { ...options, env: { GIT_TERMINAL_PROMPT: prompts, ...options.env } });
  if (result.status === 0) return result.stdout.toString();
  throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .TaskfenceError */ .z7(
    "origin-unreachable",
    `Could not read from origin: ${result.stderr.replace(/\s+/g, " ") || "git was stopped."}`,
    "Check that `git fetch origin` works in the repository, then try again."
  );
}
function listOrigin(root, url, patterns = []) {
  const lines = contact(root, ["ls-remote", "--symref", "--", url, ...patterns]);
  return {
    head: /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(lines)?.[1],
    refs: new Map([...lines.matchAll(/^([0-9a-f]+)\t(.+)$/gm)].map(([, id = "", name = ""]) => [name, id]))
  };
}

// src/workspace/record.ts
var recordSchema = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc)({
  description: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP)(),
  origin: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP)(),
  base: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP)(),
  sandbox: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* ._enum */ .$8N)(_chunk_X7V2EO5C_js__WEBPACK_IMPORTED_MODULE_2__/* .BACKEND_NAMES */ .Gi),
  createdAt: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP)(),
  /** Digests of the clone's git settings and hooks, as they were made. */
  git: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP)(), (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP)())),
  /** The base's commit when it was cloned. It is written last, so a record without it is of an unfinished `new`. */
  start: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP)())
});
var recordFile = ({ folder }) => (0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(folder, "task.json");
var fullName = ({ repository, name }) => `${repository}/${name}`;
function placeOf(repository, name) {
  return { ...(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .enclosureAt */ .uj)(taskHome(), `${repository}/${name}`), repository, name };
}
function saveRecord(workspace) {
  const text2 = `${JSON.stringify(recordSchema.parse(workspace), null, 2)}
`;
  (0,_chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_4__/* .replaceFile */ .fR)(recordFile(workspace), text2, workspace.folder);
}
function readRecord(place) {
  try {
    return { ...place, ...recordSchema.parse(JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_10__.readFileSync)(recordFile(place), "utf8"))) };
  } catch {
    return void 0;
  }
}
function openWorkspace(place) {
  const refuse = (problem) => new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .TaskfenceError */ .z7(
    "broken-task",
    `Task ${fullName(place)} is broken: ${problem}`,
    `Save what you need from ${place.clone}, then run \`taskfence rm --force ${fullName(place)}\`.`
  );
  const workspace = readRecord(place);
  if (!workspace) throw refuse(`${recordFile(place)} cannot be read.`);
  if (workspace.start === void 0 || !(0,node_fs__WEBPACK_IMPORTED_MODULE_10__.existsSync)(place.config)) throw refuse("`taskfence new` has not finished it.");
  if ((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .realPath */ .Ye)(place.clone) !== place.clone || !(0,node_fs__WEBPACK_IMPORTED_MODULE_10__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(place.clone, ".git")))
    throw refuse("its clone is gone.");
  return { ...workspace, start: workspace.start };
}
function listPlaces() {
  const tasks = (0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(taskHome(), "tasks");
  return foldersIn(tasks).flatMap(
    (repository) => foldersIn((0,node_path__WEBPACK_IMPORTED_MODULE_9__.join)(tasks, repository)).map((name) => placeOf(repository, name))
  );
}
function foldersIn(folder) {
  const entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_10__.existsSync)(folder) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_10__.readdirSync)(folder, { withFileTypes: true }) : [];
  return entries.flatMap((entry) => entry.isDirectory() ? entry.name : []).sort();
}
function uniqueName(place, all = listPlaces()) {
  return all.filter(({ name }) => name === place.name).length > 1 ? fullName(place) : place.name;
}
function findPlace(words, root) {
  const all = listPlaces();
  const here = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .realPath */ .Ye)((0,node_path__WEBPACK_IMPORTED_MODULE_9__.resolve)(root));
  const around = (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .enclosureOf */ .eH)(here);
  const known = all.length === 0 ? "Start one with `taskfence new <description>`." : void 0;
  const remedy = (places) => known ?? `Name one of: ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .someOf */ .yU)(
    places.map((place) => uniqueName(place, all)),
    20
  )}.`;
  if (words.length === 0) {
    if (around) return { ...around, repository: (0,node_path__WEBPACK_IMPORTED_MODULE_9__.basename)((0,node_path__WEBPACK_IMPORTED_MODULE_9__.dirname)(around.folder)), name: (0,node_path__WEBPACK_IMPORTED_MODULE_9__.basename)(around.folder) };
    throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .TaskfenceError */ .z7("no-such-task", `${here} is not in a task's clone.`, remedy(all));
  }
  const name = words.join(" ");
  const typed = name.normalize("NFC");
  const exact = all.filter((place) => place.name === typed || fullName(place) === typed);
  const named = exact.length > 0 || /^\S*\/\S*$|^\.+$/.test(name) ? exact : all.filter((place) => place.name === slugOf(name));
  if (named.length === 0) throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .TaskfenceError */ .z7("no-such-task", `There is no task named "${name}".`, remedy(all));
  const origin = named.length > 1 ? originOf(root) : void 0;
  const isNear = (place) => (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_5__/* .inside */ .nx)(place.clone, here) !== void 0 || origin !== void 0 && readRecord(place)?.origin === origin;
  const [only, ...others] = named.length > 1 ? named.filter(isNear) : named;
  if (only && others.length === 0) return only;
  throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_7__/* .TaskfenceError */ .z7("ambiguous-task", `Several repositories have a task named "${name}".`, remedy(named));
}




/***/ }),

/***/ 2645:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E5: () => (/* binding */ withoutBlock),
/* harmony export */   EI: () => (/* binding */ isShellScript),
/* harmony export */   En: () => (/* binding */ callsTaskfence),
/* harmony export */   LU: () => (/* binding */ callLine),
/* harmony export */   MJ: () => (/* binding */ bundleAt),
/* harmony export */   Ui: () => (/* binding */ KEPT_FOLDER),
/* harmony export */   VK: () => (/* binding */ forwarder),
/* harmony export */   Vg: () => (/* binding */ LAUNCHER),
/* harmony export */   Wi: () => (/* binding */ lastingPath),
/* harmony export */   YM: () => (/* binding */ hookBundle),
/* harmony export */   cj: () => (/* binding */ bundleOf),
/* harmony export */   jY: () => (/* binding */ isOnPath),
/* harmony export */   lC: () => (/* binding */ launcher),
/* harmony export */   n2: () => (/* binding */ pathWarnings),
/* harmony export */   su: () => (/* binding */ withBlock)
/* harmony export */ });
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6502);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);


// src/setup/bundle.ts


function bundleAt(path) {
  const bundle = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(process.argv[1] ?? ".")), "..", path);
  if ((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(bundle)) return bundle;
  throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_0__/* .TaskfenceError */ .z7("bundle-missing", `The bundle ${bundle} is missing.`, "Install Taskfence again.");
}
var hookBundle = () => bundleAt("hook/index.cjs");
function lastingPath(project) {
  const folders = (process.env.PATH ?? "").split(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter).filter((folder) => !folder.includes("/_npx/"));
  return project && !(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_0__/* .enclosureOf */ .eH)(project.root) ? [...folders, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(project.root, "node_modules/.bin")] : folders;
}
function isOnPath(program, project) {
  return lastingPath(project).some((folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, program)));
}
function pathWarnings(project) {
  if (isOnPath("taskfence", project)) return [];
  return ["`taskfence` is not on PATH, so the project's hooks will do nothing on this machine until it is."];
}

// src/setup/git-script.ts
var LAUNCHER = "taskfence/hook";
var KEPT_FOLDER = "hooks.before-taskfence";
var SHEBANG = "#!/bin/sh\n";
var BLOCK = /^# taskfence: begin.*\n[^]*?^# taskfence: end\n/m;
function callLine(event) {
  return `t="$(git rev-parse --git-common-dir)/${LAUNCHER}"; [ ! -f "$t" ] || sh "$t" ${event} || true`;
}
function block(event) {
  return `# taskfence: begin. Runs the rest of this file first, then Taskfence if this clone has it.
if [ "\${TASKFENCE_HOOK-}" != "$PWD:$0" ]; then
  TASKFENCE_HOOK="$PWD:$0" "$0" "$@" || exit
  ${callLine(event)}
  exit 0
fi
# taskfence: end
`;
}
var callsTaskfence = (script) => script.includes(`/${LAUNCHER}"`);
function isShellScript(script) {
  if (script.includes("\0")) return false;
  return !script.startsWith("#!") || /^#!.*[/ ](?:ba|da|k|z)?sh(?: .*)?\n/.test(script);
}
function withBlock(event, script = SHEBANG) {
  const start = script.startsWith("#!") ? script.indexOf("\n") + 1 : 0;
  return script.slice(0, start) + block(event) + script.slice(start);
}
function withoutBlock(script) {
  const rest = script.replace(BLOCK, "");
  return rest === SHEBANG ? void 0 : rest;
}
function forwarder(event) {
  return `${SHEBANG}kept="$(dirname "$0")/../${KEPT_FOLDER}/${event}"
[ ! -x "$kept" ] || exec "$kept" "$@"
`;
}
function launcher(node, bundle) {
  return `${SHEBANG}# Written by Taskfence, and written again at each approval.
node=${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWord */ .r7)(node)}
bundle=${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWord */ .r7)(bundle)}
[ -d .taskfence ] && [ -f "$bundle" ] || exit 0
[ -x "$node" ] || node=$(command -v node) || exit 0
exec "$node" "$bundle" git "$1"
`;
}
function bundleOf(script) {
  const word = /^bundle=(.+)$/m.exec(script)?.[1];
  return word?.startsWith("'") ? word.slice(1, -1).replaceAll("'\\''", "'") : word;
}




/***/ }),

/***/ 5630:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OH: () => (/* binding */ NO_STEPS),
/* harmony export */   PS: () => (/* binding */ takingOut),
/* harmony export */   c9: () => (/* binding */ joinSteps),
/* harmony export */   dV: () => (/* binding */ writing),
/* harmony export */   g7: () => (/* binding */ projectFile),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var _chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6131);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8691);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6502);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6760);




// src/setup/step.ts
function joinSteps(parts) {
  const unique = new Map(parts.flatMap(({ steps }) => steps).map((step) => [`${step.file}\0${step.does}`, step]));
  return { steps: [...unique.values()], warnings: parts.flatMap(({ warnings }) => warnings) };
}
var NO_STEPS = { steps: [], warnings: [] };

// src/setup/files.ts


function readText(file) {
  if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_3__.existsSync)(file)) return void 0;
  const bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.readFileSync)(file);
  (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)(bytes, file);
  return bytes.toString().replace(/^\ufeff/, "");
}
function projectFile({ root }, path) {
  const file = (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(root, path);
  if ((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_1__/* .inside */ .nx)(root, (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_1__/* .realPath */ .Ye)(file)) !== void 0) return file;
  throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_2__/* .TaskfenceError */ .z7(
    "outside-project",
    `${path} leads outside the project, through a link.`,
    "Replace the link with a plain file or folder, and try again."
  );
}
function writing(file, text, does) {
  if (readText(file) === text) return NO_STEPS;
  const apply = () => {
    const target = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_1__/* .realPath */ .Ye)(file);
    const mode = (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.statSync)(target, { throwIfNoEntry: false })?.mode;
    (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.dirname)(target), { recursive: true });
    (0,_chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_0__/* .replaceFile */ .fR)(target, text, (0,node_path__WEBPACK_IMPORTED_MODULE_4__.dirname)(target));
    if (mode !== void 0) (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.chmodSync)(target, mode);
  };
  return { steps: [{ file, does, apply }], warnings: [] };
}
function takingOut(file, rest, does) {
  const rewrite = writing(file, rest, does);
  if (rewrite.steps.length === 0 || !/^(\{\s*\})?$/.test(rest.trim()) || !(0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_1__/* .statOf */ ._N)(file)?.isFile()) return rewrite;
  return { steps: [{ file, does, apply: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_3__.rmSync)(file) }], warnings: [] };
}




/***/ })

};
