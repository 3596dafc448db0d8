// How VS Code's own agent runs hooks, by its documentation and its chatHookService.ts and toolCalling.tsx.
import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";

export function editorOn({ shell, hooksIn, write }) {
  const root = process.cwd();
  const session_id = `session-${process.pid}`;
  const inFolder = (folder) => (existsSync(folder) ? readdirSync(folder) : []).map((name) => join(folder, name));
  // Claude Code's are read as they are with chat.useClaudeHooks on.
  const files = [
    ...[join(root, ".github/hooks"), join(homedir(), ".copilot/hooks")].flatMap(inFolder),
    ...[root, homedir()].map((folder) => join(folder, ".claude/settings.json")),
  ];
  let transcript;

  /** One hook after another. Only what is inside `hookSpecificOutput` counts. */
  async function fire(event, fields) {
    const common = { timestamp: new Date().toISOString(), hook_event_name: event, session_id, ...transcript };
    const input = JSON.stringify({ ...common, ...fields, cwd: root });
    const all = [];
    for (const { command } of files
      .flatMap((file) => hooksIn(file)[event] ?? [])
      .flatMap((each) => each.hooks ?? each)) {
      const { stdout, stderr, status } = await shell(command, { input, cwd: root });
      if (status === 2) all.push({ permissionDecision: "deny", permissionDecisionReason: `Hook: ${stderr}` });
      const specific = status === 0 && stdout.trim() !== "" ? JSON.parse(stdout).hookSpecificOutput : undefined;
      if (specific?.hookEventName === event) all.push(specific);
    }
    return {
      refusal: all.find(({ permissionDecision }) => permissionDecision === "deny")?.permissionDecisionReason,
      context: all.flatMap((reply) => reply.additionalContext ?? []).join("\n"),
      block: all.find(({ decision }) => decision === "block")?.reason,
    };
  }

  async function perform(tool, input, delegate) {
    if (tool === "run_in_terminal") {
      const { stdout, stderr } = await shell(input.command, { cwd: root, env: { COPILOT_AGENT: "1" } });
      return stdout + stderr;
    }
    if (tool === "create_file") write(input.filePath, input.content);
    else await delegate(input.prompt);
    return "Done.";
  }

  return {
    async start(prompt) {
      const session = await fire("SessionStart", { source: "new" });
      transcript = { transcript_path: join(homedir(), `GitHub.copilot-chat/transcripts/${session_id}.jsonl`) };
      return session.context + (await fire("UserPromptSubmit", { prompt })).context;
    },
    async call(id, tool_name, given, delegate) {
      const tool_input = given.filePath ? { ...given, filePath: resolve(given.filePath) } : given;
      const call = { tool_name, tool_input, tool_use_id: `${id}__vscode-1` };
      const before = await fire("PreToolUse", call);
      if (before.refusal) return before.refusal;
      const tool_response = await perform(tool_name, tool_input, delegate);
      return [tool_response, before.context, (await fire("PostToolUse", { ...call, tool_response })).context].join(
        "\n",
      );
    },
    stop: async (round) => (await fire("Stop", { stop_hook_active: round > 0 })).block,
  };
}
