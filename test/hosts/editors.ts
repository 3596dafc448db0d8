import type { project } from "../support/project";

type Shop = ReturnType<typeof project>;

let calls = 0;

/** Events as the two editors' documentation and source give them, sent to the hook that is installed as `hook`. */
export function editors(shop: Shop, hook?: string) {
  const send = (name: string, payload: object) => {
    const { status, stdout, stderr } = shop.rawHook([hook ?? name], { input: JSON.stringify(payload) });
    return { status, stderr, ...JSON.parse(stdout || "{}") };
  };
  const cursor = (hook_event_name: string, fields: object = {}) =>
    send("cursor", {
      conversation_id: "c",
      hook_event_name,
      cursor_version: "3.0",
      workspace_roots: [shop.root],
      ...fields,
    });
  const vscode = (hook_event_name: string, fields: object = {}) =>
    send("vscode", { timestamp: "2026-01-05T10:00:00Z", hook_event_name, session_id: "s", cwd: shop.root, ...fields });
  const call = (tool_name: string, tool_input: object) => ({ tool_name, tool_input, tool_use_id: `call-${++calls}` });
  return {
    cursor,
    vscode,
    /** Why the call is refused, if it is. */
    refusal: {
      cursor: (tool: string, input: object, fields = {}) =>
        cursor("preToolUse", { ...call(tool, input), ...fields }).user_message,
      vscode: (tool: string, input: object) =>
        vscode("PreToolUse", call(tool, input)).hookSpecificOutput?.permissionDecisionReason,
    },
  };
}
