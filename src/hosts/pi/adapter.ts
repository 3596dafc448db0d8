/** What each of Pi's tools does to a project. */
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Action } from "../../fence/call.js";
import { attempt } from "../../system/attempt.js";
import { withHome } from "../../system/paths.js";
import { HARMLESS, isAmong, reading, running, swapsIn, unknownTool, writing } from "../actions.js";
import type { HostEvent } from "../host.js";
import type { Input } from "../payload.js";
import { relayedEvent } from "../relay.js";
import { typedInPi } from "./commands.js";

// A script in codemode can only call tools, and those calls are hooked in their turn.
const HARMLESS_TOOLS = "codemode tool_search list_mcp_resources list_mcp_resource_templates read_mcp_resource";

export function piEvent(json: unknown): HostEvent | undefined {
  return relayedEvent(json, {
    read: (tool, input, cwd) => ({ action: actionOf(tool, input, cwd), cwd }),
    isHostFile: () => false,
    special: typedInPi,
  });
}

/** Pi and OMP both take a `file:` URL for a path, and any wide or unbreakable space for a plain one. */
export function plainPath(given: string): string {
  const path = given.replace(/[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g, " ");
  return attempt(() => (/^file:\/\//i.test(path) ? fileURLToPath(path).replaceAll("\0", "") : path)) ?? path;
}

function actionOf(tool: string, input: Input, cwd: string): Action {
  const locate = (path: string): string => resolve(cwd, withHome(plainPath(path.replace(/^@/, ""))));
  if (tool === "write") return writing(input.path, locate, { content: input.content });
  if (tool === "edit") {
    const several = swapsIn(input.edits, "oldText", "newText");
    return writing(input.path, locate, { old: input.oldText, fresh: input.newText, several });
  }
  if (tool === "bash") return running(input.command);
  if (isAmong("read grep find ls", tool)) return reading(input.path, locate);
  return isAmong(HARMLESS_TOOLS, tool) ? HARMLESS : unknownTool(input);
}
