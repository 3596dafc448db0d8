export const id = 654;
export const ids = [654];
export const modules = {

/***/ 377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ko: () => (/* binding */ dropNote),
/* harmony export */   Kq: () => (/* binding */ leaveNote),
/* harmony export */   O_: () => (/* binding */ askAboutPlan),
/* harmony export */   PZ: () => (/* binding */ isFirstMention),
/* harmony export */   VC: () => (/* binding */ readNote),
/* harmony export */   oJ: () => (/* binding */ planRequestSchema)
/* harmony export */ });
/* harmony import */ var _chunk_HL5JOZXI_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2130);
/* harmony import */ var _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1946);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8691);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6502);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6760);





// src/fence/planning-notes.ts


var KEPT_MS = 7 * 24 * 60 * 6e4;
var folderOf = ({ store }) => (0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)(store, "notes");
var fileOf = (project, subject) => (0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)(folderOf(project), (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_2__/* .fingerprint */ .Rj)(JSON.stringify(subject)));
function readNote(project, subject) {
  const file = fileOf(project, subject);
  return (0,node_fs__WEBPACK_IMPORTED_MODULE_4__.existsSync)(file) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_4__.readFileSync)(file, "utf8") : void 0;
}
function dropNote(project, subject) {
  (0,node_fs__WEBPACK_IMPORTED_MODULE_4__.rmSync)(fileOf(project, subject), { force: true });
}
function leaveNote(project, subject, text = "") {
  (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_2__/* .prepareState */ .VE)(project);
  const folder = folderOf(project);
  (0,node_fs__WEBPACK_IMPORTED_MODULE_4__.mkdirSync)(folder, { recursive: true, mode: 448 });
  for (const file of (0,node_fs__WEBPACK_IMPORTED_MODULE_4__.readdirSync)(folder).map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)(folder, name))) {
    if (Date.now() - Number((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_2__/* .statOf */ ._N)(file)?.mtimeMs) > KEPT_MS) (0,node_fs__WEBPACK_IMPORTED_MODULE_4__.rmSync)(file, { force: true });
  }
  return createOnce(fileOf(project, subject), text);
}
function isFirstMention({ store }, name) {
  return createOnce((0,node_path__WEBPACK_IMPORTED_MODULE_5__.join)(store, `mentioned-${name}`), "");
}
function createOnce(file, text) {
  try {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_4__.writeFileSync)(file, text, { flag: "wx", mode: 384 });
    return true;
  } catch (error) {
    if ((0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_3__/* .systemCode */ .xU)(error) === "EEXIST") return false;
    throw error;
  }
}

// src/hosts/claude-cli.ts
var planRequestSchema = (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc)({
  stage: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* ._enum */ .$8N)(["offered", "approved"]),
  text: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)(),
  file: (0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lqM)((0,_chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP)())
});
function askAboutPlan(project, request) {
  const { ok, stdout, stderr } = (0,_chunk_HL5JOZXI_js__WEBPACK_IMPORTED_MODULE_0__/* .runCli */ .ak)(project, ["hook", "claude", "--plan"], { input: JSON.stringify(request) });
  if (ok) return JSON.parse(stdout);
  throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_3__/* .TaskfenceError */ .z7("cli-failed", stderr.trim() || "The CLI was stopped.", "Run `taskfence doctor`.");
}




/***/ }),

/***/ 7654:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runHook: () => (/* binding */ runHook)
/* harmony export */ });
/* harmony import */ var _chunk_FYFNWNGO_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(377);
/* harmony import */ var _chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3877);
/* harmony import */ var _chunk_K5HEHIFY_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9966);
/* harmony import */ var _chunk_KUEBLSZ6_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8785);
/* harmony import */ var _chunk_HL5JOZXI_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2130);
/* harmony import */ var _chunk_IKVJTWHJ_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7556);
/* harmony import */ var _chunk_PY3IKANP_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2690);
/* harmony import */ var _chunk_5XT5O5C5_js__WEBPACK_IMPORTED_MODULE_26__ = __webpack_require__(3357);
/* harmony import */ var _chunk_CACKUFD2_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2188);
/* harmony import */ var _chunk_7MAD3RAB_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(628);
/* harmony import */ var _chunk_47NKGK76_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4714);
/* harmony import */ var _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4081);
/* harmony import */ var _chunk_5TPMC2H4_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(5352);
/* harmony import */ var _chunk_KYEJ7CJV_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(1330);
/* harmony import */ var _chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(7154);
/* harmony import */ var _chunk_MKD7YBKG_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(1871);
/* harmony import */ var _chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(2627);
/* harmony import */ var _chunk_4BVDRHIJ_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(7142);
/* harmony import */ var _chunk_JQ7TSPA2_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(5281);
/* harmony import */ var _chunk_FQHEECFA_js__WEBPACK_IMPORTED_MODULE_27__ = __webpack_require__(408);
/* harmony import */ var _chunk_3D3SLYLA_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(1946);
/* harmony import */ var _chunk_JNEXOYI4_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(6131);
/* harmony import */ var _chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(8691);
/* harmony import */ var _chunk_TLZXWZB5_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(4101);
/* harmony import */ var _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(6502);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_23__ = __webpack_require__(6760);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_24__ = __webpack_require__(8161);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_25__ = __webpack_require__(3024);



























// src/hosts/claude-commands.ts
var COMMANDS = /* @__PURE__ */ new Map([
  ["taskfence:status", (project) => (0,_chunk_HL5JOZXI_js__WEBPACK_IMPORTED_MODULE_4__/* .cliOutput */ .UZ)(project, ["status"])],
  ["taskfence:report", report],
  ["taskfence:complete", (project, typed) => (0,_chunk_HL5JOZXI_js__WEBPACK_IMPORTED_MODULE_4__/* .cliOutput */ .UZ)(project, ["complete", "--yes", ...(0,_chunk_HL5JOZXI_js__WEBPACK_IMPORTED_MODULE_4__/* .wordsOf */ .Z9)(typed)])],
  ["taskfence:amend", (project, typed) => (0,_chunk_HL5JOZXI_js__WEBPACK_IMPORTED_MODULE_4__/* .cliOutput */ .UZ)(project, ["amend", "--yes", ...(0,_chunk_HL5JOZXI_js__WEBPACK_IMPORTED_MODULE_4__/* .wordsOf */ .Z9)(typed)])],
  ["taskfence:sign", (project, typed) => (0,_chunk_HL5JOZXI_js__WEBPACK_IMPORTED_MODULE_4__/* .cliOutput */ .UZ)(project, ["sign", "--yes", ...(0,_chunk_HL5JOZXI_js__WEBPACK_IMPORTED_MODULE_4__/* .wordsOf */ .Z9)(typed)])],
  ["taskfence:revoke", (project, typed) => (0,_chunk_HL5JOZXI_js__WEBPACK_IMPORTED_MODULE_4__/* .cliOutput */ .UZ)(project, ["revoke", "--yes", ...(0,_chunk_HL5JOZXI_js__WEBPACK_IMPORTED_MODULE_4__/* .reasonOf */ .A3)(typed)])],
  ["taskfence:rollback", rollback]
]);
var ABOUT_FILES = /* @__PURE__ */ new Set(["taskfence:status", "taskfence:report", "taskfence:rollback"]);
function typedCommand(project, payload) {
  const { command_name: name = "", command_args: typed = "", session_id, prompt_id } = payload;
  const command = COMMANDS.get(name);
  if (!command) return {};
  if (prompt_id !== void 0 && !(0,_chunk_FYFNWNGO_js__WEBPACK_IMPORTED_MODULE_0__/* .leaveNote */ .Kq)(project, ["typed", session_id, prompt_id, name, typed])) return {};
  const here = ABOUT_FILES.has(name) ? (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .projectOf */ .v8)(project, payload.cwd) : project;
  const result = command((0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_13__/* .currentTask */ .$4)(here) ? here : project, typed.trim());
  return { tellPerson: result, tellAgent: `Taskfence ran /${name} for the user. Its result:
${result}` };
}
function withSlashCommands(answer2) {
  if (!process.env.CLAUDE_PLUGIN_ROOT) return answer2;
  const hinted = { ...answer2 };
  for (const key of ["deny", "tellAgent", "tellPerson"]) {
    const named = [...(answer2[key] ?? "").matchAll(/`taskfence (\w+)/g)].map(([, name]) => `taskfence:${name}`);
    const typed = [...new Set(named)].filter((name) => COMMANDS.has(name)).map((name) => `/${name}`);
    if (typed.length > 0) hinted[key] += `
To type in Claude Code, with the same arguments: ${typed.join(", ")}.`;
  }
  return hinted;
}
function report(project) {
  const branch = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_13__/* .currentBranch */ .eR)(project.root);
  const base = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_13__/* .baseAt */ .vd)(project.root, (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_13__/* .forkPoint */ .tw)(project.root, "HEAD", branch), branch);
  const progress = (0,_chunk_HL5JOZXI_js__WEBPACK_IMPORTED_MODULE_4__/* .cliOutput */ .UZ)(project, ["report"]);
  if (base === void 0) return progress;
  const audit = (0,_chunk_HL5JOZXI_js__WEBPACK_IMPORTED_MODULE_4__/* .cliOutput */ .UZ)(project, ["verify", "--base", base, "--format", "markdown"]);
  return `${progress}

The audit of what is committed, against ${base.replace(/^refs\/\w+\//, "")}:

${audit}`;
}
function rollback(project, typed) {
  const words = (0,_chunk_HL5JOZXI_js__WEBPACK_IMPORTED_MODULE_4__/* .wordsOf */ .Z9)(typed);
  if (words.includes("--yes") || words.includes("-y")) return (0,_chunk_HL5JOZXI_js__WEBPACK_IMPORTED_MODULE_4__/* .cliOutput */ .UZ)(project, ["rollback", ...words]);
  const { ok, stdout, stderr } = (0,_chunk_HL5JOZXI_js__WEBPACK_IMPORTED_MODULE_4__/* .runCli */ .ak)(project, ["rollback", "--dry-run", ...words]);
  const again = ["/taskfence:rollback", "--yes", ...words.filter((word) => word !== "--dry-run").map(_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_22__/* .shellWord */ .r7)];
  return `${stdout}${stderr}${ok ? `To go ahead, type: ${again.join(" ")}` : ""}`.trim();
}

// src/hosts/claude-event.ts
var FIELDS = {
  session_id: _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .text */ .Qq,
  prompt_id: _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .text */ .Qq,
  transcript_path: _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .text */ .Qq,
  permission_mode: _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .text */ .Qq,
  agent_id: _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .text */ .Qq,
  cwd: _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .text */ .Qq,
  prompt: _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .text */ .Qq,
  tool_name: _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .text */ .Qq,
  tool_use_id: _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .text */ .Qq,
  tool_input: _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .fields */ .OA,
  tool_response: _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .fields */ .OA,
  error: _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .text */ .Qq,
  source: _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .text */ .Qq,
  command_name: _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .text */ .Qq,
  command_args: _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .text */ .Qq,
  background_tasks: _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .list */ .p_
};
var parsePayload = (json) => (0,_chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .readFields */ .qU)(json, ["hook_event_name"], FIELDS);
function together(first, second) {
  const both = { ...first, ...second };
  for (const key of ["tellAgent", "tellPerson"]) {
    if (first[key] !== void 0 && second[key] !== void 0) both[key] = `${first[key]}
${second[key]}`;
  }
  return both;
}

// src/hosts/claude-plan.ts
var offered = () => ["offered", process.env.CLAUDE_PID];
var cleared = ({ session_id }) => ["cleared", session_id];
var approved = ({ session_id, tool_use_id }) => ["approved", session_id, tool_use_id];
function isPlanDialog({ tool_name, agent_id, tool_response }) {
  return tool_name === "ExitPlanMode" && agent_id === void 0 && tool_response.isAgent !== true;
}
function beforeDialog(project, payload) {
  const text2 = (0,_chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .textOf */ .b6)(payload.tool_input.plan);
  const file = (0,_chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .textOf */ .b6)(payload.tool_input.planFilePath);
  if (text2 === void 0) return {};
  const answer2 = (0,_chunk_FYFNWNGO_js__WEBPACK_IMPORTED_MODULE_0__/* .askAboutPlan */ .O_)(project, { stage: "offered", text: text2, file });
  (0,_chunk_FYFNWNGO_js__WEBPACK_IMPORTED_MODULE_0__/* .dropNote */ .Ko)(project, approved(payload));
  (0,_chunk_FYFNWNGO_js__WEBPACK_IMPORTED_MODULE_0__/* .dropNote */ .Ko)(project, offered());
  if (answer2.deny !== void 0) return answer2;
  (0,_chunk_FYFNWNGO_js__WEBPACK_IMPORTED_MODULE_0__/* .leaveNote */ .Kq)(project, offered(), file);
  return { ...answer2, input: payload.tool_input };
}
function afterApproval(project, payload) {
  const text2 = (0,_chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .textOf */ .b6)(payload.tool_response.plan);
  if (text2 === void 0) return { tellPerson: "Taskfence: no plan was written, so this approval starts no task." };
  if (!(0,_chunk_FYFNWNGO_js__WEBPACK_IMPORTED_MODULE_0__/* .leaveNote */ .Kq)(project, approved(payload))) return {};
  (0,_chunk_FYFNWNGO_js__WEBPACK_IMPORTED_MODULE_0__/* .dropNote */ .Ko)(project, offered());
  return (0,_chunk_FYFNWNGO_js__WEBPACK_IMPORTED_MODULE_0__/* .askAboutPlan */ .O_)(project, { stage: "approved", text: text2, file: (0,_chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .textOf */ .b6)(payload.tool_response.filePath) });
}
function startSession(project, payload) {
  const file = payload.source === "clear" ? (0,_chunk_FYFNWNGO_js__WEBPACK_IMPORTED_MODULE_0__/* .readNote */ .VC)(project, offered()) : void 0;
  if (file === void 0) return (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .briefing */ .xo)(project);
  (0,_chunk_FYFNWNGO_js__WEBPACK_IMPORTED_MODULE_0__/* .leaveNote */ .Kq)(project, cleared(payload), file);
  (0,_chunk_FYFNWNGO_js__WEBPACK_IMPORTED_MODULE_0__/* .dropNote */ .Ko)(project, offered());
  return {};
}
function afterClearing(project, payload) {
  const file = (0,_chunk_FYFNWNGO_js__WEBPACK_IMPORTED_MODULE_0__/* .readNote */ .VC)(project, cleared(payload));
  if (file === void 0) return {};
  const text2 = (0,_chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .carriedPlan */ .sS)(payload.transcript_path);
  if (text2 !== void 0 || payload.hook_event_name === "Stop") (0,_chunk_FYFNWNGO_js__WEBPACK_IMPORTED_MODULE_0__/* .dropNote */ .Ko)(project, cleared(payload));
  if (text2 === void 0 || !(0,_chunk_FYFNWNGO_js__WEBPACK_IMPORTED_MODULE_0__/* .leaveNote */ .Kq)(project, ["carried", payload.session_id])) return {};
  return (0,_chunk_FYFNWNGO_js__WEBPACK_IMPORTED_MODULE_0__/* .askAboutPlan */ .O_)(project, { stage: "approved", text: text2, file: (0,_chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .textOf */ .b6)(file) });
}

// src/hosts/claude-tools.ts

var READERS = /* @__PURE__ */ new Set(["Read", "Glob", "Grep", "NotebookRead", "LS", "LSP"]);
var HARMLESS2 = new Set(
  `Agent Task Workflow ListAgents SendMessage ReportFindings Skill SlashCommand ToolSearch
  AskUserQuestion EnterPlanMode ExitPlanMode EnterWorktree ExitWorktree WebFetch WebSearch
  TodoWrite TaskCreate TaskGet TaskList TaskUpdate TaskOutput TaskStop BashOutput KillShell
  CronCreate CronDelete CronList ScheduleWakeup StructuredOutput DeferredToolPlaceholder
  ListMcpResourcesTool ReadMcpResourceTool`.split(/\s+/)
);
function actionOf(tool, input, cwd) {
  const locate = (path) => (0,node_path__WEBPACK_IMPORTED_MODULE_23__.resolve)(cwd, (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .withHome */ .up)(path));
  const { content, old_string: old, new_string: fresh, replace_all: everywhere } = input;
  const edit = (field) => (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .isPath */ .uf)(input[field]) ? (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .writing */ .dV)(input[field], locate, { content, old, fresh, everywhere }) : (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .lacking */ .gP)(field);
  if (tool === "Write" || tool === "Edit" || tool === "MultiEdit") return edit("file_path");
  if (tool === "NotebookEdit") return edit("notebook_path");
  if (tool === "Bash" || tool === "Monitor") return (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .running */ .yk)(input.command);
  if (READERS.has(tool)) return (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .reading */ .hF)([input.file_path, input.path, input.notebook_path].find(_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .isPath */ .uf), locate);
  return { kind: HARMLESS2.has(tool) ? "harmless" : "unknown" };
}

// src/hosts/claude.ts
function claudeHook(json, root) {
  const payload = parsePayload(json);
  const project = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_20__/* .assumeProject */ .cR)(root ?? (process.env.CLAUDE_PROJECT_DIR || payload?.cwd) ?? ".");
  if (!project) return (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonReply */ .DB)({});
  if (!payload) return (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .notAnEvent */ .x9)(project, "Claude Code");
  const event = payload.hook_event_name;
  const call = callOf(payload, project);
  try {
    const carried = afterClearing(project, payload);
    return (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .hookOutput */ .$A)(event, withSlashCommands(together(carried, handle(project, payload, call))));
  } catch (error) {
    const message = (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .failure */ .V2)(error);
    return (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .hookOutput */ .$A)(event, event === "PreToolUse" ? (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .unjudged */ .bC)(project, call, message) : { tellPerson: message });
  }
}
function handle(project, payload, call) {
  switch (payload.hook_event_name) {
    case "SessionStart":
      return startSession(project, payload);
    case "UserPromptSubmit":
      if (!payload.prompt?.startsWith("<task-notification>")) (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .startTurn */ .MT)(project, call);
      return {};
    case "UserPromptExpansion":
      return typedCommand(project, payload);
    case "PreToolUse":
      return isPlanDialog(payload) ? beforeDialog(project, payload) : (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .beforeCall */ .GX)(project, call);
    case "PostToolUse":
      return isPlanDialog(payload) ? afterApproval(project, payload) : (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .afterCall */ .ZE)(project, call, { outcome: "ran" });
    case "PostToolUseFailure": {
      const exit = /^Exit code (\d{1,3})\b/.exec(payload.error ?? "")?.[1];
      return (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .afterCall */ .ZE)(project, call, { outcome: "failed", exit: exit === void 0 ? void 0 : Number(exit) });
    }
    case "Stop":
      return (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .endTurn */ .xw)(project, call, {
        mayRemind: payload.background_tasks.length === 0 && payload.permission_mode !== "plan"
      });
    case "SubagentStop":
      return (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .endTurn */ .xw)(project, call, { mayRemind: false });
    default:
      return {};
  }
}
function callOf(payload, { root }) {
  const { tool_name: tool, cwd = root } = payload;
  return {
    host: "claude",
    tool: tool ?? "unnamed",
    id: payload.tool_use_id,
    // The session id changes when context is cleared, and then the old session's last call would seem to run on.
    agent: payload.agent_id ?? "main",
    cwd,
    action: tool === void 0 ? { kind: "malformed", problem: "it names no tool" } : actionOf(tool, payload.tool_input, cwd),
    isHostFile: (path) => (0,_chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .isClaudeFile */ .tK)(path) || (0,_chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .isPlanBeingWritten */ .Y3)(path, payload, root)
  };
}

// src/hosts/codex.ts
var DEADLINE_SECONDS = 60;
var HARMLESS_TOOLS = `update_plan request_user_input request_permissions tool_search web_search exec wait sleep
  list_agent_models list_mcp_resources list_mcp_resource_templates read_mcp_resource get_goal create_goal update_goal
  spawn_agent wait_agent close_agent resume_agent interrupt_agent list_agents send_input send_message followup_task`;
var FIELDS2 = {
  cwd: _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .text */ .Qq,
  agent_id: _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .text */ .Qq,
  tool_name: _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .text */ .Qq,
  tool_use_id: _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .text */ .Qq,
  parent_tool_use_id: _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .text */ .Qq,
  tool_input: _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .fields */ .OA
};
function codexHook(json, root) {
  const payload = (0,_chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .readFields */ .qU)(json, ["hook_event_name"], FIELDS2);
  const project = root === void 0 ? sessionProject(payload?.cwd ?? ".") : (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_20__/* .assumeProject */ .cR)(root);
  if (!project) return (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonReply */ .DB)({});
  if (!payload) return (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .notAnEvent */ .x9)(project, "Codex");
  const { cwd = project.root } = payload;
  const answer2 = (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .answerInTime */ .L$)(DEADLINE_SECONDS, project, momentOf(payload), {
    host: "codex",
    tool: payload.tool_name ?? "unnamed",
    id: payload.tool_use_id,
    agent: payload.agent_id ?? "main",
    overlaps: true,
    // Codex takes a patch out of the command that holds it, and reports no end of that command.
    replaces: payload.parent_tool_use_id,
    cwd,
    action: actionOf2(payload, cwd),
    isHostFile: () => false
  });
  return (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .hookOutput */ .$A)(payload.hook_event_name, answer2);
}
function sessionProject(cwd) {
  const own = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_20__/* .findProject */ .t1)(".");
  if (own && ((0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_15__/* .latestTaskId */ .sG)(own) !== void 0 || (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .failsClosed */ .aJ)(own))) return own;
  return (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_20__/* .assumeProject */ .cR)(cwd) ?? own;
}
function momentOf({ hook_event_name: event, agent_id }) {
  if (event === "PreToolUse") return { at: "before" };
  if (event === "PostToolUse") return { at: "after", outcome: "ran" };
  if (event === "Stop" || event === "SubagentStop") return { at: "stop", mayRemind: event === "Stop" };
  if (event === "SessionStart") return { at: "session" };
  return { at: event === "UserPromptSubmit" && agent_id === void 0 ? "prompt" : "other" };
}
function actionOf2({ tool_name: tool, tool_input: input }, cwd) {
  if (tool === void 0) return (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .lacking */ .gP)("tool name");
  if (tool === "Bash") return (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .running */ .yk)(input.command);
  if (tool === "apply_patch") return (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .patching */ .FP)(input.command, (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .from */ .HT)(cwd));
  if (tool === "view_image") return (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .reading */ .hF)(input.path, (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .from */ .HT)(cwd));
  return (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .isAmong */ .FB)(HARMLESS_TOOLS, tool.replace(/^(collaboration|multi_agent_v1)/, "")) ? _chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .HARMLESS */ .yX : _chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV;
}

// src/hosts/opencode.ts



// src/hosts/opencode-plan.ts


function checkPlanExit(project, folders, name) {
  const file = (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .isPath */ .uf)(name) ? folders.map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_23__.join)(folder, (0,node_path__WEBPACK_IMPORTED_MODULE_23__.basename)(name))).find(node_fs__WEBPACK_IMPORTED_MODULE_25__.existsSync) : void 0;
  const plan = file === void 0 ? "" : (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_22__/* .decodeText */ .g7)((0,node_fs__WEBPACK_IMPORTED_MODULE_25__.readFileSync)(file), file);
  const task = (0,_chunk_MTYC6HWW_js__WEBPACK_IMPORTED_MODULE_13__/* .openTask */ .aS)(project);
  if (!task && !(0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_20__/* .publishes */ .AN)(project) && !plan.includes("taskfence-contract")) return {};
  if (file === void 0) return { deny: "Taskfence found no plan file. Write the plan, then call plan_exit again." };
  if (task && approvedPlans(project, task).includes((0,_chunk_5XT5O5C5_js__WEBPACK_IMPORTED_MODULE_26__/* .redact */ .E$)((0,_chunk_5XT5O5C5_js__WEBPACK_IMPORTED_MODULE_26__/* .relativize */ .wr)(plan, project.places)).text)) return {};
  const command = `taskfence approve ${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_22__/* .shellWord */ .r7)((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_20__/* .inside */ .nx)(project.root, file) ?? file)}`;
  return {
    deny: (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_22__/* .visible */ .RK)(
      `Taskfence: this plan ${task ? "is not the approved one" : "is not approved yet"}. Ask the user to run \`${command}\` in a terminal, then call plan_exit again.`
    )
  };
}
function approvedPlans(project, task) {
  const lines = (0,_chunk_QAMIDKJ5_js__WEBPACK_IMPORTED_MODULE_15__/* .readLogs */ .o_)(project, task).receipts.toString().split("\n");
  return task.revisions.map(({ seq }) => (0,_chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .fields */ .OA)((0,_chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .parseJson */ .qF)(lines[seq])).plan);
}

// src/hosts/opencode.ts
var HARMLESS_TOOLS2 = `task skill question todowrite todoread webfetch websearch codesearch batch invalid
  plan_enter plan_exit list_mcp_resources list_mcp_resource_templates read_mcp_resource`;
function planFolders(root) {
  const data = process.env.XDG_DATA_HOME || (0,node_path__WEBPACK_IMPORTED_MODULE_23__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_24__.homedir)(), ".local/share");
  return [(0,node_path__WEBPACK_IMPORTED_MODULE_23__.join)(root, ".opencode/plans"), (0,node_path__WEBPACK_IMPORTED_MODULE_23__.join)((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_20__/* .realPath */ .Ye)(data), "opencode/plans")];
}
var OPENCODE = {
  name: "opencode",
  title: "OpenCode",
  read: (tool, input, cwd) => ({
    action: actionOf3(tool, input, cwd),
    cwd: tool === "bash" && (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .isPath */ .uf)(input.workdir) ? (0,node_path__WEBPACK_IMPORTED_MODULE_23__.resolve)(cwd, input.workdir) : cwd
  }),
  isHostFile: (path, root) => (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_20__/* .inside */ .nx)((0,node_path__WEBPACK_IMPORTED_MODULE_23__.join)((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_20__/* .realPath */ .Ye)((0,node_os__WEBPACK_IMPORTED_MODULE_24__.tmpdir)()), "opencode"), path) !== void 0 || path.endsWith(".md") && planFolders(root).some((folder) => (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_20__/* .inside */ .nx)(folder, path) !== void 0),
  special: (project, { at, tool, input }) => at === "before" && tool === "plan_exit" ? checkPlanExit(project, planFolders(project.root), input.plan) : void 0
};
function actionOf3(tool, input, cwd) {
  const { filePath, content, oldString: old, newString: fresh, replaceAll: everywhere } = input;
  if (tool === "write") return (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .writing */ .dV)(filePath, (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .from */ .HT)(cwd), { content });
  if (tool === "edit" || tool === "multiedit") return (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .writing */ .dV)(filePath, (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .from */ .HT)(cwd), { old, fresh, everywhere });
  if (tool === "apply_patch" || tool === "patch") return (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .patching */ .FP)(input.patchText, (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .from */ .HT)(cwd));
  if (tool === "bash") return (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .running */ .yk)(input.command);
  if ((0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .isAmong */ .FB)("read glob grep list lsp", tool)) return (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .reading */ .hF)(filePath ?? input.path, (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .from */ .HT)(cwd));
  return (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .isAmong */ .FB)(HARMLESS_TOOLS2, tool) ? _chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .HARMLESS */ .yX : _chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV;
}

// src/hosts/relay.ts
var FIELDS3 = { agent: _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .text */ .Qq, tool: _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .text */ .Qq, id: _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .text */ .Qq, input: _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .fields */ .OA, failed: _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .flag */ .Jt, exit: _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .integer */ .nd, mayRemind: _chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .flag */ .Jt };
function relayedHook(host, json, root) {
  const event = (0,_chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .readFields */ .qU)(json, ["at", "cwd"], FIELDS3);
  const project = (0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_20__/* .assumeProject */ .cR)(root ?? event?.cwd ?? ".");
  if (!project) return (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonReply */ .DB)({});
  if (!event) return (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .notAnEvent */ .x9)(project, host.title);
  try {
    const special = host.special(project, event);
    if (special) return (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonReply */ .DB)(special);
  } catch (error) {
    return (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonReply */ .DB)({ tellPerson: (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .failure */ .V2)(error) });
  }
  const { tool, input, cwd } = event;
  const call = {
    host: host.name,
    tool: tool ?? "unnamed",
    id: event.id,
    agent: event.agent ?? "main",
    overlaps: true,
    ...tool === void 0 ? { cwd, action: (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .lacking */ .gP)("tool name") } : host.read(tool, input, cwd),
    isHostFile: (path) => host.isHostFile(path, project.root)
  };
  const isIdle = call.action.kind === "read" || call.action.kind === "harmless";
  return (0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .jsonReply */ .DB)({ ...(0,_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .answerAt */ .sA)(project, momentOf2(event), call), ...isIdle && { isIdle } });
}
function momentOf2({ at, failed, exit, mayRemind }) {
  if (at === "after") return { at, outcome: failed || exit ? "failed" : "ran", exit };
  if (at === "stop") return { at, mayRemind };
  return { at: at === "before" || at === "session" || at === "prompt" ? at : "other" };
}

// src/hosts/plugin-hosts.ts
var opencodeHook = (json, root) => relayedHook(OPENCODE, json, root);
var piHook = (json, root) => relayedHook(_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__.PI, json, root);
var ompHook = (json, root) => relayedHook(_chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .OMP */ .X, json, root);

// src/hosts/windows.ts


var ADVICE = "Taskfence does not run on native Windows, so nothing is fenced here. Work inside WSL to use it.";
function standAside() {
  return { stdout: isFirstTime() ? `${JSON.stringify({ systemMessage: ADVICE })}
` : "", stderr: "", exitCode: 0 };
}
function isFirstTime() {
  try {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_25__.mkdirSync)((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_20__/* .stateFolder */ .yp)(), { recursive: true, mode: 448 });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_25__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_23__.join)((0,_chunk_D543NEUJ_js__WEBPACK_IMPORTED_MODULE_20__/* .stateFolder */ .yp)(), "suggested-wsl"), "", { flag: "wx" });
    return true;
  } catch {
    return false;
  }
}

// src/hosts/run.ts
var HOOKS = {
  claude: (json, root) => (isFromCopilot(json) ? _chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .copilotHook */ .YZ : claudeHook)(json, root),
  codex: codexHook,
  opencode: opencodeHook,
  pi: piHook,
  omp: ompHook,
  copilot: _chunk_2K24NOKU_js__WEBPACK_IMPORTED_MODULE_1__/* .copilotHook */ .YZ
};
function isFromCopilot(json) {
  return json instanceof Object && "timestamp" in json && !("tool_use_id" in json || "permission_mode" in json);
}
function runHook(host, root, input) {
  const { stdout, stderr, exitCode } = answer(host ?? "", root, input);
  process.exitCode = exitCode;
  (0,_chunk_JQ7TSPA2_js__WEBPACK_IMPORTED_MODULE_17__/* .writeTo */ .jH)(1, stdout);
  (0,_chunk_JQ7TSPA2_js__WEBPACK_IMPORTED_MODULE_17__/* .writeTo */ .jH)(2, stderr);
}
function answer(name, root, input) {
  try {
    const host = _chunk_FQHEECFA_js__WEBPACK_IMPORTED_MODULE_27__/* .HOSTS */ .k.find((each) => each === name);
    if (!host)
      throw new _chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_22__/* .TaskfenceError */ .z7("unknown-host", `There is no hook for "${name}".`, `Name one of: ${_chunk_FQHEECFA_js__WEBPACK_IMPORTED_MODULE_27__/* .HOSTS */ .k.join(", ")}.`);
    return process.platform === "win32" ? standAside() : HOOKS[host]((0,_chunk_KG7EKG6D_js__WEBPACK_IMPORTED_MODULE_10__/* .parseJson */ .qF)(input), root);
  } catch (error) {
    const { message, remedy } = (0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_22__/* .asTaskfenceError */ .HR)(error);
    return { stdout: "", stderr: `${(0,_chunk_V7GSHGHG_js__WEBPACK_IMPORTED_MODULE_22__/* .visible */ .RK)(`taskfence: ${message} ${remedy}`)}
`, exitCode: 2 };
  }
}



/***/ })

};
