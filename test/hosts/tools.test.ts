/** The names are those in each host's documentation or source. The payloads are written, not recorded. */
import { expect, test } from "vitest";
import { HOSTS } from "../../src/hosts/index.js";
import { project } from "../support/project";

function actionOf(name: string, tool: string, input: object = {}) {
  const host = HOSTS.find((each) => each.name === name);
  const asHook = { hook_event_name: "PreToolUse", tool_name: tool, tool_input: input };
  const event = host.adapter({ cwd: "/p", ...asHook, at: "before", tool, input }, host);
  return event.callIn({ root: "/p" }).action;
}

const kindOf = (...call: Parameters<typeof actionOf>) => actionOf(...call).kind;

test.each([
  [
    "claude",
    `Agent Artifact AskUserQuestion CronCreate EndConversation ListPlugins ListSkills propose_skills PushNotification
    ReadNotifications RefreshMcpTools RemoteTrigger SearchPlugins SearchSkills SendFeedback SendUserFile
    ShareOnboardingGuide SubagentHandback SuggestPluginInstall SuggestSkills WaitForMcpServers`,
    "PowerShell mcp__files__write SubagentHandbackLater",
  ],
  [
    "codex",
    `clocksleep clockcurr_time goalscreate_goal message_userrequest_user_input permissionsrequest_permissions
    collaborationspawn_agent update_plan new_context historyread_item noteswrite_file skillsread webrun`,
    "write_file run clockwrite_file mcp__notes__write_file multi_env_copy_file request_plugin_install",
  ],
  ["copilot", "show_file vote_memory read_bash", "github-mcp-server-push_files"],
  ["opencode", "lsp websearch todowrite", "files_write"],
  ["pi", "list_mcp_resources list_mcp_resource_templates read_mcp_resource", "powershell"],
  ["omp", "learn manage_skill advise vibe_list vibe_wait", "debug security_scan"],
])("%s's tools that change no file are known, and no others pass for them", (host, idle, unknown) => {
  expect(idle.split(/\s+/).filter((tool) => !["harmless", "read"].includes(kindOf(host, tool)))).toEqual([]);
  expect(unknown.split(" ").filter((tool) => kindOf(host, tool) !== "unknown")).toEqual([]);
});

test("a tool with several uses is judged by the one that the call makes", () => {
  expect(kindOf("omp", "debug", { action: "stack_trace" })).toBe("harmless");
  expect(kindOf("claude", "Artifact", { action: "read_asset", out_dir: "src" })).toBe("opaque");

  const p = project();
  p.approve();
  const denied = (tool_name: string, tool_input: object) =>
    p.hook("bash-success.pre", { tool_name, tool_input }).denied;
  const ws = { url: "wss://example.invalid/events" };
  expect(denied("SubagentHandback", { message: "Done." })).toBeUndefined();
  expect(denied("Monitor", { ws })).toBeUndefined();
  expect(denied("Monitor", { ws, command: "rm README.md" })).toContain("README.md");
  expect(denied("Monitor", {})).toContain("it has no command");
  expect(denied("SendUserFile", { files: ["README.md", `${p.home}/.local/state/taskfence/key`] })).toContain(
    "keys and state",
  );
});

test.each([
  ["claude", "MultiEdit", "file_path", "old_string", "new_string"],
  ["opencode", "multiedit", "filePath", "oldString", "newString"],
  ["pi", "edit", "path", "oldText", "newText"],
])("what several replacements in one call of %s leave is known beforehand", (host, tool, path, old, fresh) => {
  const edits = [
    { [old]: "one", [fresh]: "1" },
    { [old]: "three", [fresh]: "3" },
  ];
  expect(actionOf(host, tool, { [path]: "a.txt", edits }).result("one two three")).toBe("1 two 3");
});
