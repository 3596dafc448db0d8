/** What each of OpenCode's tools does to a project. */
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { Action } from "../../fence/call.js";
import { homeFolder, inside, realPath } from "../../system/paths.js";
import {
  from,
  HARMLESS,
  isAmong,
  isPath,
  patching,
  reading,
  running,
  swapsIn,
  unknownTool,
  writing,
} from "../actions.js";
import type { HostEvent } from "../host.js";
import type { Input } from "../payload.js";
import { relayedEvent } from "../relay.js";
import { checkPlanExit } from "./plan.js";

// A call to a tool that does not exist arrives as "invalid". The calls of a sub-agent or a batch are hooked in their turn.
const HARMLESS_TOOLS = `task skill question todowrite todoread webfetch websearch codesearch batch invalid
  plan_enter plan_exit list_mcp_resources list_mcp_resource_templates read_mcp_resource`;

/** The second serves projects that are not repositories. */
function planFolders(root: string): string[] {
  const data = process.env.XDG_DATA_HOME || join(homeFolder(), ".local/share");
  return [join(root, ".opencode/plans"), join(realPath(data), "opencode/plans")];
}

export function opencodeEvent(json: unknown): HostEvent | undefined {
  return relayedEvent(json, {
    read: (tool, input, cwd) => ({
      action: actionOf(tool, input, cwd),
      cwd: tool === "bash" && isPath(input.workdir) ? resolve(cwd, input.workdir) : cwd,
    }),
    isHostFile: (path, root) =>
      inside(join(realPath(tmpdir()), "opencode"), path) !== undefined ||
      (path.endsWith(".md") && planFolders(root).some((folder) => inside(folder, path) !== undefined)),
    special: (project, { at, tool, input }) =>
      at === "before" && tool === "plan_exit"
        ? checkPlanExit(project, planFolders(project.root), input.plan)
        : undefined,
  });
}

function actionOf(tool: string, input: Input, cwd: string): Action {
  const { filePath, content, oldString: old, newString: fresh, replaceAll: everywhere } = input;
  const several = swapsIn(input.edits, "oldString", "newString", "replaceAll");
  if (tool === "write") return writing(filePath, from(cwd), { content });
  if (tool === "edit" || tool === "multiedit") return writing(filePath, from(cwd), { old, fresh, everywhere, several });
  if (tool === "apply_patch" || tool === "patch") return patching(input.patchText, from(cwd));
  if (tool === "bash") return running(input.command);
  if (isAmong("read glob grep list lsp", tool)) return reading(filePath ?? input.path, from(cwd));
  return isAmong(HARMLESS_TOOLS, tool) ? HARMLESS : unknownTool(input);
}
