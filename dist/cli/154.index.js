export const id = 154;
export const ids = [154];
export const modules = {

/***/ 1497:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $E: () => (/* binding */ installersFor),
/* harmony export */   $e: () => (/* binding */ warning),
/* harmony export */   CC: () => (/* binding */ problem),
/* harmony export */   Wo: () => (/* binding */ isPresent),
/* harmony export */   ok: () => (/* binding */ ok),
/* harmony export */   z6: () => (/* binding */ check),
/* harmony export */   zH: () => (/* binding */ checkFired)
/* harmony export */ });
/* harmony import */ var _chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3877);
/* harmony import */ var _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4081);
/* harmony import */ var _chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2645);
/* harmony import */ var _chunk_5TPMC2H4_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5352);
/* harmony import */ var _chunk_AK2KXKYW_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8273);
/* harmony import */ var _chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5630);
/* harmony import */ var _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1946);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4101);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6502);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6760);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(1421);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(8161);










// src/setup/installers.ts



// src/setup/claude.ts


// src/setup/check.ts
var ok = (message) => ({ status: "ok", message });
var warning = (message, remedy) => ({ status: "warning", message, remedy });
var problem = (message, remedy) => ({ status: "problem", message, remedy });
function check(name, look) {
  try {
    return [look()].flat().map((finding) => ({ name, ...finding }));
  } catch (error) {
    const { message, remedy } = (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_8__/* .asTaskfenceError */ .HR)(error);
    return [{ name, ...problem(message, remedy) }];
  }
}

// src/setup/claude-settings.ts


// src/setup/hook-command.ts
var MARK = "command -v taskfence";
var FIND = `${MARK} || { PATH="$(git rev-parse --show-toplevel 2>/dev/null)/node_modules/.bin"; ${MARK}; }`;
var FIND_FOR_CLAUDE = `PATH="$PATH:$CLAUDE_PROJECT_DIR/node_modules/.bin"; ${MARK}`;
function hookCommand(host, project) {
  const tryBundle = `[ ! -f "$h" ] || exec node "$h" ${host}`;
  return [
    ...project ? [] : [`h=${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_8__/* .shellWord */ .r7)((0,_chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_2__/* .hookBundle */ .YM)())}`, tryBundle],
    `t=$(${host === "claude" ? FIND_FOR_CLAUDE : FIND}) || exit 0`,
    'h=$(readlink -f "$t" 2>/dev/null)',
    'h="${h%/cli/index.js}/hook/index.cjs"',
    tryBundle,
    `exec "$t" hook ${host}`
  ].join("; ");
}
function isHookCommand(command, host) {
  return command.includes(MARK) && command.includes(`"$t" hook ${host}`);
}

// src/setup/claude-settings.ts
var CLAUDE_SETTINGS = {
  host: "claude",
  events: [
    "SessionStart",
    "UserPromptSubmit",
    "PreToolUse",
    "PostToolUse",
    "PostToolUseFailure",
    "Stop",
    "SubagentStop"
  ],
  userFile: () => (0,node_path__WEBPACK_IMPORTED_MODULE_10__.join)((0,_chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_1__/* .claudeFolder */ .ru)(), "settings.json"),
  projectFile: ".claude/settings.json",
  readers: (project) => project ? "Claude Code and Copilot CLI" : "Claude Code",
  command: (project) => hookCommand("claude", project)
};

// src/setup/probe.ts



var PROBE_TIMEOUT_MS = 3e4;
var reinstall = (host, scope) => `Run \`taskfence install ${host} --scope ${scope}\`.`;
function probe(command, project) {
  const { status, stdout, stderr, error } = (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_7__/* .inScratch */ .QZ)((folder) => {
    const cwd = (0,node_path__WEBPACK_IMPORTED_MODULE_10__.join)(folder, "project");
    (0,node_fs__WEBPACK_IMPORTED_MODULE_9__.mkdirSync)(cwd);
    (0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_7__/* .git */ .$Y)(cwd, ["init", "--quiet", "--template="]);
    const input = { command: "taskfence approve plan.md --yes" };
    const asHook = { hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: input };
    return (0,node_child_process__WEBPACK_IMPORTED_MODULE_11__.spawnSync)("/bin/sh", ["-c", command], {
      cwd,
      input: JSON.stringify({ cwd, ...asHook, at: "before", tool: "bash", input }),
      env: {
        ...process.env,
        PATH: (0,_chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_2__/* .lastingPath */ .Wi)(project).join(node_path__WEBPACK_IMPORTED_MODULE_10__.delimiter),
        CLAUDE_PROJECT_DIR: cwd,
        COPILOT_PROJECT_DIR: cwd,
        TASKFENCE_STATE_DIR: (0,node_path__WEBPACK_IMPORTED_MODULE_10__.join)(folder, "state")
      },
      encoding: "utf8",
      timeout: PROBE_TIMEOUT_MS
    });
  });
  if (status === null) return `it did not finish (${error?.message ?? "killed"}).`;
  if (status !== 0) return `it exited with ${status}. ${stderr.trim().slice(0, 300)}`.trim();
  if (/^\{.*("permissionDecision":"deny"|"deny":")/.test(stdout)) return void 0;
  return stdout === "" ? "it found no Taskfence to run." : "its answer was not a refusal.";
}
function tryHook({ host, scope, file, command }, project) {
  const fault = probe(command, project);
  if (fault === void 0) return ok(`The hook in ${file} refused a forbidden call.`);
  const remedy = scope === "user" ? reinstall(host, scope) : `Put \`taskfence\` and \`node\` on PATH, or run \`taskfence install ${host}\`.`;
  return problem(`The hook in ${file} did not judge a forbidden call: ${fault}`, remedy);
}
function anyOf(findings) {
  const isFenced = findings.some(({ status }) => status === "ok");
  return findings.map((each) => isFenced && each.status === "problem" ? { ...each, status: "warning" } : each);
}
function checkFired(project, host, title) {
  const when = (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_0__/* .lastFired */ .Ft)(project, host);
  if (when) return ok(`The hook last fired in this project at ${when.toISOString().replace(/\.\d+/, "")}.`);
  return warning(
    "The hook has never fired in this project.",
    `Give ${title} a prompt here, then run this again. If nothing changes, it is skipping the hook.`
  );
}

// src/setup/hook-settings.ts
var groupSchema = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc)({
  matcher: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J)()),
  hooks: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc)({ command: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J)()), timeout: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J)()) })))
});
var settingsSchema = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc)({
  hooks: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP)(), (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg)(groupSchema))),
  disableAllHooks: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J)()),
  enabledPlugins: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_6__/* ._catch */ .nb2)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP)(), (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J)())), void 0)
});
var readLayer = (scope, file) => ({
  scope,
  file,
  settings: parseSettings((0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)(file), file)
});
function parseSettings(text, file) {
  if (!text?.trim()) return {};
  const fields2 = () => "Mend the file, then try again.";
  const format = { code: "invalid-settings", name: "the settings", schema: settingsSchema, comments: false, fields: fields2 };
  return (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_6__/* .readDocument */ .u0P)(text, { file, line: 1 }, format).value;
}
function entriesOf({ hooks = {} }, host) {
  return Object.entries(hooks).flatMap(
    ([event, groups]) => groups.flatMap(
      ({ matcher = "", hooks: handlers = [] }, group) => handlers.flatMap(({ command, timeout }, index) => {
        if (typeof command !== "string" || !isHookCommand(command, host)) return [];
        return [{ event, group, index, command, timeout, isNarrowed: matcher !== "" && matcher !== "*" }];
      })
    )
  );
}
function addHooks(kind, project) {
  const { host, events } = kind;
  const file = settingsFile(kind, project);
  const original = (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)(file);
  let text = original?.trim() ? original : "{}\n";
  const isRight = (entry, at, all) => events.includes(entry.event) && entry.command === kind.command(project, entry.event) && !entry.isNarrowed && all.findIndex(({ event }) => event === entry.event) === at;
  text = withoutEntries(text, file, host, isRight);
  const present = new Set(entriesOf(parseSettings(text, file), host).map(({ event }) => event));
  for (const event of events.filter((each) => !present.has(each))) {
    text = (0,_chunk_AK2KXKYW_js__WEBPACK_IMPORTED_MODULE_4__/* .setValue */ .K)(text, ["hooks", event, -1], {
      hooks: [{ type: "command", command: kind.command(project, event) }]
    });
  }
  return (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_5__/* .writing */ .dV)(file, text, `add the hooks of ${kind.readers(project)}`);
}
function removeHooks(kind, project) {
  const file = settingsFile(kind, project);
  const text = (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)(file);
  if (text === void 0) return _chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_5__/* .NO_STEPS */ .OH;
  const rest = withoutEntries(text, file, kind.host, () => false);
  return (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_5__/* .takingOut */ .PS)(file, rest, `take out the hooks of ${kind.readers(project)}`);
}
function checkHooks(kind, { scope, file, settings }, project) {
  const { host, events } = kind;
  const all = entriesOf(settings, host);
  if (all.length === 0) return [];
  const entries = all.filter(({ isNarrowed }) => !isNarrowed);
  const missing = events.filter((event) => !entries.some((entry) => entry.event === event));
  const command = entries.find(({ event }) => event === "PreToolUse")?.command;
  if (missing.length > 0 || command === void 0) {
    return [problem(`The hooks in ${file} do not cover ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_8__/* .someOf */ .yU)(missing)}.`, reinstall(host, scope))];
  }
  if (scope !== "user" && entries.some((entry) => entry.command !== kind.command(project, entry.event))) {
    return [problem(`The hooks in ${file} are not the ones that this release writes.`, reinstall(host, scope))];
  }
  return [tryHook({ host, scope, file, command }, project)];
}
function settingsFile(kind, project) {
  return project ? (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_5__/* .projectFile */ .g7)(project, kind.projectFile) : kind.userFile();
}
function withoutEntries(original, file, host, keep) {
  for (let text = original; ; ) {
    const settings = parseSettings(text, file);
    const entry = entriesOf(settings, host).findLast((...each) => !keep(...each));
    if (!entry) return text;
    const { event, group, index } = entry;
    const { hooks = {} } = settings;
    const groups = hooks[event] ?? [];
    if ((groups[group]?.hooks?.length ?? 0) > 1) text = (0,_chunk_AK2KXKYW_js__WEBPACK_IMPORTED_MODULE_4__/* .removeValue */ .y)(text, ["hooks", event, group, "hooks", index]);
    else if (groups.length > 1) text = (0,_chunk_AK2KXKYW_js__WEBPACK_IMPORTED_MODULE_4__/* .removeValue */ .y)(text, ["hooks", event, group]);
    else text = (0,_chunk_AK2KXKYW_js__WEBPACK_IMPORTED_MODULE_4__/* .removeValue */ .y)(text, Object.keys(hooks).length > 1 ? ["hooks", event] : ["hooks"]);
  }
}

// src/setup/claude.ts
var PLUGIN = "taskfence@taskfence";
var CLAUDE = {
  host: "claude",
  title: "Claude Code",
  folder: _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_1__/* .claudeFolder */ .ru,
  install: (project) => addHooks(CLAUDE_SETTINGS, project),
  uninstall: (project) => removeHooks(CLAUDE_SETTINGS, project),
  check: checkClaude
};
function checkClaude(project) {
  const layers = readLayers(project);
  const off = layers.findLast(({ settings }) => settings.disableAllHooks !== void 0);
  if (off?.settings.disableAllHooks === true) {
    return [problem(`${off.file} turns every hook off.`, 'Remove "disableAllHooks" from it.')];
  }
  const findings = layers.flatMap((layer) => checkHooks(CLAUDE_SETTINGS, layer, project));
  const plugin = layers.map(({ settings }) => settings.enabledPlugins?.[PLUGIN]).findLast((on) => on !== void 0);
  return anyOf(plugin === true ? [...findings, checkPlugin(project)] : findings);
}
function readLayers(project) {
  const user = readLayer("user", CLAUDE_SETTINGS.userFile());
  if (!project || (0,node_path__WEBPACK_IMPORTED_MODULE_10__.join)(project.root, ".claude") === (0,_chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_1__/* .claudeFolder */ .ru)()) return [user];
  const files = ["settings.json", "settings.local.json"].map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_10__.join)(project.root, ".claude", name));
  return [user, ...files.map((file) => readLayer("project", file))];
}
var installedSchema = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc)({
  plugins: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc)({ [PLUGIN]: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc)({ installPath: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP)(), projectPath: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_6__/* .optional */ .lqM)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP)()) })) })
});
function checkPlugin(project) {
  const reinstall2 = `Run \`claude plugin install ${PLUGIN}\`.`;
  const record2 = installedSchema.safeParse((0,_chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)((0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_10__.join)((0,_chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_1__/* .claudeFolder */ .ru)(), "plugins/installed_plugins.json"))));
  const copy = record2.data?.plugins[PLUGIN].find(({ projectPath }) => !projectPath || projectPath === project?.root);
  if (!copy) return warning("The plugin is enabled, but no installed copy was found to try.", reinstall2);
  const fault = probe(`node ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_8__/* .shellWord */ .r7)((0,node_path__WEBPACK_IMPORTED_MODULE_10__.join)(copy.installPath, "dist/hook/index.cjs"))} claude`, project);
  return fault === void 0 ? ok("The plugin's hook refused a forbidden call.") : problem(`The plugin's hook let a forbidden call through: ${fault}`, reinstall2);
}

// src/setup/codex.ts



// src/setup/codex-tty.ts


// src/setup/toml.ts
var STRING = String.raw`"""(?:\\[^]|[^\\])*?"{3,5}|'''[^]*?'{3,5}|"(?:\\.|[^"\\\n])*"|'[^'\n]*'`;
var TOKEN = new RegExp(String.raw`${STRING}|#.*|[\w-]+|\S|\n|$`, "g");
function readToml(text) {
  const lines = [];
  let [table, tokens, start, depth] = [[], [], 0, 0];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === "[" || token === "{") depth++;
    if (token === "]" || token === "}") depth--;
    if (token !== "\n" && token !== "" && !token.startsWith("#")) tokens.push(token);
    if (token !== "\n" && token !== "" || depth > 0) continue;
    const [end, equals] = [index + token.length, tokens.indexOf("=")];
    if (tokens[0] === "[") {
      table = namesIn(tokens);
      lines.push({ path: table, value: void 0, table, start, end });
    } else if (equals > 0) {
      const path = [...table, ...namesIn(tokens.slice(0, equals))];
      lines.push({ path, value: tokens.slice(equals + 1).join(""), table, start, end });
    }
    [tokens, start] = [[], end];
  }
  return lines;
}
function valueAt(lines, ...path) {
  const own = lineAt(lines, ...path)?.value;
  const inline = lineAt(lines, ...path.slice(0, -1))?.value ?? "";
  const value = own ?? new RegExp(`[{,]${path.at(-1)}=([^,}]*)`).exec(inline)?.[1];
  return value === void 0 ? void 0 : unquoted(value);
}
function lineAt(lines, ...path) {
  return lines.find((line) => line.path.join("\0") === path.join("\0"));
}
var namesIn = (tokens) => tokens.filter((each) => !/^[[\].]$/.test(each)).map(unquoted);
function unquoted(word) {
  if (word.startsWith("'")) return word.slice(1, -1);
  return word.startsWith('"') ? word.slice(1, -1).replace(/\\(["\\])/g, "$1") : word;
}

// src/setup/codex-tty.ts
var CONFIG = ".codex/config.toml";
var KEY = "unified_exec_tty";
var SETTING = `${KEY} = false # Taskfence: what is typed into a TTY command fires no hook`;
var BY_HAND = `Set \`${KEY} = false\` under [features] in ${CONFIG}.`;
var UNSEEN = "Codex can type into TTY commands, which no hook sees beforehand.";
function turnOffTty(project) {
  const file = (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_5__/* .projectFile */ .g7)(project, CONFIG);
  const text = (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)(file) ?? "";
  const lines = readToml(text);
  const [setting, features] = [valueAt(lines, "features", KEY), lineAt(lines, "features")];
  if (setting === "false") return _chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_5__/* .NO_STEPS */ .OH;
  if (setting !== void 0 || features?.value !== void 0) return { steps: [], warnings: [`${UNSEEN} ${BY_HAND}`] };
  const eol = text.includes("\r\n") ? "\r\n" : "\n";
  const dotted = lines.find(({ path, table }) => path[0] === "features" && table.length === 0);
  const at = features?.end ?? dotted?.start ?? text.length;
  const added = features ? [SETTING] : dotted ? [`features.${SETTING}`] : ["[features]", SETTING];
  const gap = at === 0 || text[at - 1] === "\n" ? "" : eol;
  return (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_5__/* .writing */ .dV)(file, `${text.slice(0, at)}${gap}${added.join(eol)}${eol}${text.slice(at)}`, "turn off TTY commands");
}
function restoreTty(project) {
  const file = (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_5__/* .projectFile */ .g7)(project, CONFIG);
  const text = (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)(file) ?? "";
  const lines = readToml(text);
  const own = lineAt(lines, "features", KEY);
  if (!own || !text.slice(own.start, own.end).includes(SETTING)) return _chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_5__/* .NO_STEPS */ .OH;
  const header = lineAt(lines, "features");
  const isAlone = header?.end === own.start && lines.filter(({ table }) => table === header.table).length === 2;
  return (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_5__/* .takingOut */ .PS)(file, text.slice(0, isAlone ? header.start : own.start) + text.slice(own.end), "allow TTY commands");
}
function checkTty({ root }, userConfig) {
  const own = readToml((0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_10__.join)(root, CONFIG)) ?? "");
  const setting = valueAt(own, "features", KEY) ?? valueAt(userConfig, "features", KEY);
  return setting === "false" ? [] : [warning(UNSEEN, BY_HAND)];
}

// src/setup/codex.ts
var TRUST = "Start Codex, trust the project, and trust Taskfence's hooks under /hooks.";
var NO_ANSWER = "Taskfence crashed or ran out of time, so this call is refused. Ask the user to run: taskfence doctor";
var DEFAULT_TIMEOUT_SECONDS = 600;
var codexFolder = () => (0,node_path__WEBPACK_IMPORTED_MODULE_10__.resolve)(process.env.CODEX_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_10__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_12__.homedir)(), ".codex"));
var SETTINGS = {
  host: "codex",
  events: ["SessionStart", "UserPromptSubmit", "PreToolUse", "PostToolUse", "Stop", "SubagentStop"],
  userFile: () => (0,node_path__WEBPACK_IMPORTED_MODULE_10__.join)(codexFolder(), "hooks.json"),
  projectFile: ".codex/hooks.json",
  readers: () => "Codex",
  command(project, event) {
    const command = hookCommand("codex", project);
    const closed = `(${command}) || { echo "${NO_ANSWER}" >&2; exit 2; }`;
    return `sh -c ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_8__/* .shellWord */ .r7)(event === "PreToolUse" ? closed : command)}`;
  }
};
var CODEX = {
  host: "codex",
  title: "Codex",
  folder: codexFolder,
  install,
  uninstall: (project) => (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_5__/* .joinSteps */ .c9)([removeHooks(SETTINGS, project), project ? restoreTty(project) : _chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_5__/* .NO_STEPS */ .OH]),
  check: check2
};
function install(project) {
  const { steps } = addHooks(SETTINGS, project);
  const warnings = steps.length > 0 ? [`Codex skips hooks until you trust them. ${TRUST}`] : [];
  return (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_5__/* .joinSteps */ .c9)([{ steps, warnings }, project ? turnOffTty(project) : _chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_5__/* .NO_STEPS */ .OH]);
}
function check2(project) {
  const configFile = (0,node_path__WEBPACK_IMPORTED_MODULE_10__.join)(codexFolder(), "config.toml");
  const config = readToml((0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)(configFile) ?? "");
  const layers = [readLayer("user", SETTINGS.userFile())];
  if (project) layers.push(readLayer("project", (0,node_path__WEBPACK_IMPORTED_MODULE_10__.join)(project.root, SETTINGS.projectFile)));
  const findings = layers.flatMap(
    (layer) => checkHooks(SETTINGS, layer, project).map((finding) => {
      if (finding.status !== "ok") return finding;
      return distrust(layer, config, project) ?? { ...finding, message: `${finding.message} Codex trusts it.` };
    })
  );
  if (findings.length === 0) return [];
  if (valueAt(config, "features", "hooks") === "false") {
    return [problem(`${configFile} turns every hook off.`, "Remove `hooks = false` from its [features].")];
  }
  return [...anyOf(findings), ...project ? checkTty(project, config) : []];
}
function distrust({ scope, file, settings }, config, project) {
  const isTrusted = (root) => valueAt(config, "projects", root, "trust_level") === "trusted";
  const roots = project ? [project.root, (0,node_path__WEBPACK_IMPORTED_MODULE_10__.dirname)((0,_chunk_5TPMC2H4_js__WEBPACK_IMPORTED_MODULE_3__/* .gitFolders */ .W)(project.root)?.common ?? project.root)] : [];
  if (scope === "project" && !roots.some(isTrusted)) {
    return problem(`Codex does not trust this project, so it skips ${file} without a word.`, TRUST);
  }
  const skipped = entriesOf(settings, "codex").filter((entry) => !isTrustedHook(entry, file, config));
  if (skipped.length === 0) return void 0;
  const events = (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_8__/* .someOf */ .yU)(
    skipped.map(({ event }) => event),
    6
  );
  return problem(`Codex does not trust the hooks for ${events} in ${file}, so it skips them without a word.`, TRUST);
}
function isTrustedHook({ event, group, index, command, timeout }, file, config) {
  const name = event.replace(/\B[A-Z]/g, "_$&").toLowerCase();
  const hook = { type: "command", command, timeout: timeout ?? DEFAULT_TIMEOUT_SECONDS, async: false };
  const state = (key) => valueAt(config, "hooks", "state", `${file}:${name}:${group}:${index}`, key);
  const hash = `sha256:${(0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_7__/* .sha256 */ .sc)((0,_chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_7__/* .canonical */ .$N)({ event_name: name, hooks: [hook] }))}`;
  return state("trusted_hash") === hash && state("enabled") !== "false";
}

// src/setup/copilot.ts

var OWN = {
  ...CLAUDE_SETTINGS,
  host: "copilot",
  userFile: () => (0,node_path__WEBPACK_IMPORTED_MODULE_10__.join)((0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_0__/* .copilotFolder */ .BN)(), "hooks/taskfence.json"),
  readers: () => "Copilot CLI",
  command: (project) => hookCommand("copilot", project)
};
var COPILOT = {
  host: "copilot",
  title: "Copilot CLI",
  folder: _chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_0__/* .copilotFolder */ .BN,
  install: (project) => addHooks(project ? CLAUDE_SETTINGS : OWN, project),
  uninstall: (project) => removeHooks(project ? CLAUDE_SETTINGS : OWN, project),
  check: (project) => anyOf([
    ...checkHooks(OWN, readLayer("user", OWN.userFile()), project),
    ...project ? checkHooks(CLAUDE_SETTINGS, readLayer("project", (0,node_path__WEBPACK_IMPORTED_MODULE_10__.join)(project.root, OWN.projectFile)), project) : []
  ])
};

// src/setup/plugins.ts



var MARK2 = "// Written by `taskfence install`";
var piFolder = () => (0,node_path__WEBPACK_IMPORTED_MODULE_10__.resolve)((0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_0__/* .withHome */ .up)(process.env.PI_CODING_AGENT_DIR || "~/.pi/agent"));
var OPENCODE = installerOf({
  host: "opencode",
  title: "OpenCode",
  folder: () => (0,node_path__WEBPACK_IMPORTED_MODULE_10__.resolve)(process.env.XDG_CONFIG_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_10__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_12__.homedir)(), ".config"), "opencode"),
  bundle: "opencode",
  path: "plugins/taskfence.js"
});
var EXTENSION = { bundle: "pi", path: "extensions/taskfence.js" };
var PI = installerOf({ host: "pi", title: "Pi", folder: piFolder, ...EXTENSION, distrust: piDistrust });
var OMP = installerOf({ host: "omp", title: "OMP", folder: _chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_0__/* .ompFolder */ .t$, ...EXTENSION });
function installerOf(plugin) {
  const { host, title, folder } = plugin;
  return {
    host,
    title,
    folder,
    install(project) {
      const file = fileOf(plugin, project);
      if ((0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)(file)?.includes(MARK2) !== false)
        return (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_5__/* .writing */ .dV)(file, textOf(plugin, project), `add the hooks of ${title}`);
      throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_8__/* .TaskfenceError */ .z7(
        "foreign-plugin",
        `${file} was not written by this program.`,
        "Move it away, and try again."
      );
    },
    uninstall(project) {
      const file = fileOf(plugin, project);
      return (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)(file)?.includes(MARK2) ? (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_5__/* .takingOut */ .PS)(file, "", `take out the hooks of ${title}`) : _chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_5__/* .NO_STEPS */ .OH;
    },
    check: (project) => anyOf([...checkCopy(plugin, void 0, project), ...project ? checkCopy(plugin, project, project) : []])
  };
}
function fileOf({ host, folder, path }, project) {
  return project ? (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_5__/* .projectFile */ .g7)(project, `.${host}/${path}`) : (0,node_path__WEBPACK_IMPORTED_MODULE_10__.join)(folder(), path);
}
var commandLine = (command) => `const HOOK_COMMAND = ${JSON.stringify(command)};`;
function textOf({ host, bundle }, project) {
  const header = [`${MARK2}, which replaces any edit.`, "/* eslint-disable */", commandLine(hookCommand(host, project))];
  return `${header.join("\n")}

${(0,node_fs__WEBPACK_IMPORTED_MODULE_9__.readFileSync)((0,_chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_2__/* .bundleAt */ .MJ)(`${bundle}/index.js`), "utf8")}`;
}
function checkCopy(plugin, owner, project) {
  const { host } = plugin;
  const [file, scope] = [fileOf(plugin, owner), owner ? "project" : "user"];
  const text = (0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)(file)?.replaceAll("\r\n", "\n");
  if (!text?.includes(MARK2)) return [];
  const distrust2 = owner && plugin.distrust?.(owner);
  if (distrust2) return [distrust2];
  if (text === textOf(plugin, owner))
    return [tryHook({ host, scope, file, command: hookCommand(host, owner) }, project)];
  return [warning(`${file} is not what this release writes, so it was not tried.`, reinstall(host, scope))];
}
function piDistrust({ root }) {
  const read = (name) => (0,_chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_1__/* .fields */ .OA)((0,_chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)((0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_5__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_10__.join)(piFolder(), name))));
  const [saved, folders] = [read("trust.json"), [root]];
  for (const folder of folders) if (folder !== (0,node_path__WEBPACK_IMPORTED_MODULE_10__.dirname)(folder)) folders.push((0,node_path__WEBPACK_IMPORTED_MODULE_10__.dirname)(folder));
  const decision = folders.map((folder) => saved[folder]).find((each) => typeof each === "boolean");
  if (decision ?? read("settings.json").defaultProjectTrust === "always") return void 0;
  return problem(
    "Pi does not trust this project, so it skips the project's extension without a word.",
    "Start Pi here and trust the folder, or run `taskfence install pi`."
  );
}

// src/setup/installers.ts
var INSTALLERS = [CLAUDE, CODEX, OPENCODE, PI, OMP, COPILOT];
function installersFor(hosts) {
  const known = [...INSTALLERS.map(({ host }) => host), "all"];
  const unknown2 = hosts.find((host) => !known.includes(host));
  if (unknown2 !== void 0) {
    throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_8__/* .TaskfenceError */ .z7(
      "unsupported-host",
      `The host "${unknown2}" is not supported by this release.`,
      `Name one of: ${known.join(", ")}.`
    );
  }
  if (hosts.length === 0) return INSTALLERS.filter((installer) => installer === CLAUDE || isPresent(installer));
  return INSTALLERS.filter(({ host }) => hosts.includes("all") || hosts.includes(host));
}
var isPresent = ({ host, folder }) => holdsFile(folder()) || (0,_chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_2__/* .isOnPath */ .jY)(host, void 0);
function holdsFile(folder) {
  try {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_9__.readdirSync)(folder, { withFileTypes: true }).some(
      (entry) => !entry.isDirectory() || holdsFile((0,node_path__WEBPACK_IMPORTED_MODULE_10__.join)(folder, entry.name))
    );
  } catch {
    return false;
  }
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

/***/ 8594:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Su: () => (/* binding */ gitHookRemoval),
/* harmony export */   TW: () => (/* binding */ gitHookSteps),
/* harmony export */   _c: () => (/* binding */ gitHookFault),
/* harmony export */   y9: () => (/* binding */ ensureGitHook)
/* harmony export */ });
/* harmony import */ var _chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2645);
/* harmony import */ var _chunk_5TPMC2H4_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5352);
/* harmony import */ var _chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5630);
/* harmony import */ var _chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6131);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8691);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6502);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6760);







// src/setup/git-hook.ts



// src/hosts/git.ts



// src/fence/commit.ts



// src/git/index-file.ts



// src/fence/commit-seal.ts



// src/hosts/git.ts
var GIT_EVENTS = ["pre-commit", "post-commit"];

// src/setup/git-hook.ts
var NO_EVIDENCE = "Commits will not pick up the evidence";
function ensureGitHook(project) {
  try {
    if (!(0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__/* .publishes */ .AN)(project)) return void 0;
    const { steps, warnings } = gitHookSteps(project, { mayEditCommitted: false });
    for (const step of steps) step.apply();
    return warnings[0];
  } catch (error) {
    const { message, remedy } = (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_5__/* .asTaskfenceError */ .HR)(error);
    return `${NO_EVIDENCE}: ${message} ${remedy}`;
  }
}
function gitHookSteps(project, { mayEditCommitted }) {
  const found = locate(project);
  if (!found) return _chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_STEPS */ .OH;
  const steps = [];
  const warnings = [];
  const launcher2 = (0,_chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_0__/* .launcher */ .lC)(process.execPath, (0,_chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_0__/* .hookBundle */ .YM)());
  const isSupplied = ((0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_5__/* .isInsideSandbox */ .Ok)() || project.isEnclosed) && (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.existsSync)(found.launcher);
  if (!isSupplied && read(found.launcher) !== Buffer.from(launcher2).toString("latin1")) {
    const apply = () => writeScript(found.launcher, Buffer.from(launcher2));
    steps.push({ file: found.launcher, does: "tell the git hooks where Taskfence is", apply });
  }
  if (found.missingIgnore) steps.push(...(0,_chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_2__/* .writing */ .dV)(found.missingIgnore, "*", "ignore the folder, as husky does").steps);
  for (const hook of found.hooks.filter((each) => !isInstalled(each))) {
    const outcome = installStep(hook, mayEditCommitted);
    if (typeof outcome !== "string") steps.push(outcome);
    else if (hook.event === "pre-commit") warnings.push(`${NO_EVIDENCE}: ${outcome}`);
  }
  return { steps, warnings };
}
function gitHookRemoval(project) {
  const found = locate(project);
  if (!found) return _chunk_YWAWNT74_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_STEPS */ .OH;
  const steps = found.hooks.filter(({ place }) => place !== "shared").flatMap(removeStep);
  if ((0,node_fs__WEBPACK_IMPORTED_MODULE_6__.existsSync)(found.launcher)) {
    const apply = () => (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.rmSync)(found.launcher);
    steps.push({ file: found.launcher, does: "remove it", apply });
  }
  return { steps, warnings: [] };
}
function gitHookFault(project) {
  const found = locate(project);
  const hook = found?.hooks.find(({ event }) => event === "pre-commit");
  if (!found || !hook) return "This is not a git repository.";
  if (!isInstalled(hook)) return `${hook.file} does not run Taskfence.`;
  const bundle = (0,_chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_0__/* .bundleOf */ .cj)((0,node_fs__WEBPACK_IMPORTED_MODULE_6__.existsSync)(found.launcher) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.readFileSync)(found.launcher, "utf8") : "");
  return bundle !== void 0 && (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.existsSync)(bundle) ? void 0 : "The git hook does not know where Taskfence is.";
}
function locate({ root }) {
  const folders = (0,_chunk_5TPMC2H4_js__WEBPACK_IMPORTED_MODULE_1__/* .gitFolders */ .W)(root);
  if (!folders) return void 0;
  const folder = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__/* .realPath */ .Ye)(folders.hooks);
  const isPrivate = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__/* .inside */ .nx)((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__/* .realPath */ .Ye)(folders.common), folder) !== void 0;
  const awaitsHusky = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__/* .inside */ .nx)(root, folder)?.endsWith(".husky/_") === true && !(0,node_fs__WEBPACK_IMPORTED_MODULE_6__.existsSync)(folder);
  const placeOf = (file) => {
    if (isPrivate) return "private";
    if (awaitsHusky) return "ignored";
    const path = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__/* .inside */ .nx)(root, file);
    return path === void 0 ? "shared" : (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__/* .ignoredAmong */ .rO)(root, [path]).size > 0 ? "ignored" : "committed";
  };
  const hooks = GIT_EVENTS.map((event) => ({ event, file: (0,node_path__WEBPACK_IMPORTED_MODULE_7__.join)(folder, event), place: placeOf((0,node_path__WEBPACK_IMPORTED_MODULE_7__.join)(folder, event)) }));
  return {
    launcher: (0,node_path__WEBPACK_IMPORTED_MODULE_7__.join)(folders.common, _chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_0__/* .LAUNCHER */ .Vg),
    hooks,
    missingIgnore: awaitsHusky ? (0,node_path__WEBPACK_IMPORTED_MODULE_7__.join)(folder, ".gitignore") : void 0
  };
}
var isInstalled = ({ file }) => (0,_chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_0__/* .callsTaskfence */ .En)(read(file) ?? "") && isExecutable(file);
var isExecutable = (file) => (((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__/* .realPath */ .Ye)(file))?.mode ?? 0n) & 0o100n) !== 0n;
var keptFile = ({ file, event }) => (0,node_path__WEBPACK_IMPORTED_MODULE_7__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_7__.dirname)(file), "..", _chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_0__/* .KEPT_FOLDER */ .Ui, event);
function installStep(hook, mayEditCommitted) {
  const { event, file, place } = hook;
  const byHand = `Run \`taskfence export\` before each commit, or end that hook with: ${(0,_chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_0__/* .callLine */ .LU)(event)}`;
  if (place === "shared") return `${file} may serve other repositories, so Taskfence leaves it alone. ${byHand}`;
  if (place === "committed" && !mayEditCommitted) {
    return `the repository's own ${event} hook does not run Taskfence. Run \`taskfence install git\`, and commit that change outside a task.`;
  }
  const write = (script2) => writeScript(file, Buffer.from((0,_chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_0__/* .withBlock */ .su)(event, script2), "latin1"));
  const stats = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)(file);
  if (!stats) return { file, does: "create the git hook", apply: () => write() };
  const script = stats.isFile() ? read(file) : void 0;
  if (script !== void 0 && (0,_chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_0__/* .callsTaskfence */ .En)(script)) {
    return { file, does: "make the git hook executable", apply: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.chmodSync)(file, 493) };
  }
  if (script !== void 0 && isExecutable(file) && (0,_chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_0__/* .isShellScript */ .EI)(script)) {
    return { file, does: "run Taskfence after this git hook", apply: () => write(script) };
  }
  if (place !== "private") return `${file} is not an executable shell script that Taskfence can add to. ${byHand}`;
  const apply = () => {
    moveAside(hook);
    write((0,_chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_0__/* .forwarder */ .VK)(event));
  };
  return { file, does: `keep this git hook in ${_chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_0__/* .KEPT_FOLDER */ .Ui}, and run Taskfence after it`, apply };
}
function moveAside(hook) {
  const [from, kept] = [(0,node_path__WEBPACK_IMPORTED_MODULE_7__.dirname)(hook.file), keptFile(hook)];
  (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_7__.dirname)(kept), { recursive: true });
  if ((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)(kept)) (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.renameSync)(kept, `${kept}.${Date.now()}`);
  (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.renameSync)(hook.file, kept);
  for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.readdirSync)(from).filter((each) => !/\.sample$|^(pre|post)-commit$/.test(each))) {
    const link = (0,node_path__WEBPACK_IMPORTED_MODULE_7__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_7__.dirname)(kept), name);
    if (!(0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)(link)) (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.symlinkSync)((0,node_path__WEBPACK_IMPORTED_MODULE_7__.join)("..", (0,node_path__WEBPACK_IMPORTED_MODULE_7__.basename)(from), name), link);
  }
}
function removeStep(hook) {
  const { event, file } = hook;
  const script = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)(file)?.isFile() ? read(file) : void 0;
  if (script === void 0) return [];
  const rest = (0,_chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutBlock */ .E5)(script);
  if (rest === script) return [];
  if (rest === void 0) return [{ file, does: "remove it", apply: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.rmSync)(file) }];
  if (rest === (0,_chunk_O7JBQOGU_js__WEBPACK_IMPORTED_MODULE_0__/* .forwarder */ .VK)(event) && (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)(keptFile(hook))) {
    return [{ file, does: "put the earlier hook back", apply: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.renameSync)(keptFile(hook), file) }];
  }
  return [{ file, does: "take Taskfence out", apply: () => (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.writeFileSync)(file, rest, "latin1") }];
}
function read(file) {
  return (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_4__/* .realPath */ .Ye)(file))?.isFile() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.readFileSync)(file, "latin1") : void 0;
}
function writeScript(file, content) {
  (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_7__.dirname)(file), { recursive: true });
  (0,_chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_3__/* .replaceFile */ .fR)(file, content, (0,node_path__WEBPACK_IMPORTED_MODULE_7__.dirname)(file));
  (0,node_fs__WEBPACK_IMPORTED_MODULE_6__.chmodSync)(file, 493);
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
