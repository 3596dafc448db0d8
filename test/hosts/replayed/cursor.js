// How Cursor runs hooks, by its documentation and the hook engine in @cursor/sdk 1.5.3.
import { homedir } from "node:os";
import { join, resolve } from "node:path";

// Claude Code's event for a failed call has no counterpart.
const BORROWED = {
  sessionStart: "SessionStart",
  beforeSubmitPrompt: "UserPromptSubmit",
  preToolUse: "PreToolUse",
  postToolUse: "PostToolUse",
  stop: "Stop",
};

export function editorOn({ shell, hooksIn, write }) {
  const root = process.cwd();
  const conversation_id = `conversation-${process.pid}`;

  function hooksFor(event) {
    const own = (file, cwd) => (hooksIn(file)[event] ?? []).map(({ command }) => ({ command, cwd }));
    const borrowed = (file, cwd) =>
      (hooksIn(file)[BORROWED[event]] ?? []).flatMap(({ hooks }) => hooks.map(({ command }) => ({ command, cwd })));
    const [user, claude] = [join(homedir(), ".cursor"), join(homedir(), ".claude")];
    return [
      ...own(join(root, ".cursor/hooks.json"), root),
      ...own(join(user, "hooks.json"), user),
      ...borrowed(join(root, ".claude/settings.json"), root),
      ...borrowed(join(claude, "settings.json"), claude),
    ];
  }

  /** All the hooks run at once, each with the payload as a here-document. */
  async function fire(event, fields) {
    const common = { conversation_id, generation_id: "generation", model: "scripted" };
    const stamp = { cursor_version: "3.0.0", workspace_roots: [root], user_email: null, transcript_path: null };
    const payload = JSON.stringify({
      ...common,
      ...fields,
      session_id: conversation_id,
      hook_event_name: event,
      ...stamp,
    });
    const env = { CURSOR_PROJECT_DIR: root, CLAUDE_PROJECT_DIR: root, CURSOR_VERSION: stamp.cursor_version };
    const replies = hooksFor(event).map(async ({ command, cwd }) => {
      const line = `${command} <<'CURSOR_HOOK_EOF'\n${payload}\nCURSOR_HOOK_EOF`;
      const { stdout, stderr, status } = await shell(line, { cwd, env });
      if (status === 2) return { permission: "deny", user_message: `Hook blocked with message: ${stderr}` };
      return status === 0 && stdout.trim() !== "" ? JSON.parse(stdout) : {};
    });
    const all = await Promise.all(replies);
    return {
      refusal: all.find(({ permission }) => permission === "deny")?.user_message,
      context: all.flatMap((reply) => reply.additional_context ?? []).join("\n"),
      followUp: all.find((reply) => reply.followup_message)?.followup_message,
    };
  }

  async function perform(tool, input, delegate) {
    if (tool === "Shell") {
      const { stdout, stderr, status } = await shell(input.command, { cwd: root, env: { CURSOR_AGENT: "1" } });
      return { output: stdout + stderr, exitCode: status };
    }
    if (tool === "Write") write(resolve(input.file_path), input.content);
    else await delegate(input.prompt);
    return { success: true };
  }

  return {
    async start(prompt) {
      const session = await fire("sessionStart", { is_background_agent: false, composer_mode: "agent" });
      return session.context + (await fire("beforeSubmitPrompt", { prompt, attachments: [] })).context;
    },
    async call(tool_use_id, tool_name, given, delegate) {
      const tool_input = given.file_path ? { ...given, file_path: resolve(given.file_path) } : given;
      const call = { tool_name, tool_input, tool_use_id, ...(tool_name === "Shell" && { cwd: "" }) };
      const failed = (error_message, failure_type) =>
        fire("postToolUseFailure", { ...call, error_message, failure_type, duration: 0, is_interrupt: false });
      const before = await fire("preToolUse", call);
      if (before.refusal) return before.refusal + (await failed(before.refusal, "permission_denied")).context;
      const result = await perform(tool_name, tool_input, delegate);
      const after = await (result.exitCode
        ? failed(result.output.trim() || `Command failed with exit code ${result.exitCode}`, "error")
        : fire("postToolUse", { ...call, tool_output: JSON.stringify(result), duration: 1 }));
      return [result.output, before.context, after.context].join("\n");
    },
    stop: async (loop_count) => (await fire("stop", { status: "completed", loop_count })).followUp,
  };
}
