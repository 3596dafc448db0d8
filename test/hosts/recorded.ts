import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT } from "../support/sandbox";

/** A recorded payload as it reaches the hook, which for a host with a plugin is in the plugin's words. */
export function recorded(fixture: string, cwd: string) {
  const text = readFileSync(join(CHECKOUT, "fixtures", `${fixture}.json`), "utf8");
  const payload = JSON.parse(text.replaceAll("/home/dev/project", cwd));
  if (payload.hook_event_name) return payload;
  const { toolName: tool = payload.input.tool, output } = payload;
  return { at: "before", cwd, agent: "main", id: fixture, tool, input: output?.args ?? payload.input };
}
