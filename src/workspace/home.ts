/** The folder that holds every task's clone, and the user's settings for them. */
import { join, resolve } from "node:path";
import * as z from "zod/mini";
import { readDocument } from "../contract/json.js";
import { isInsideSandbox } from "../git/sandbox-clone.js";
import { TaskfenceError } from "../system/error.js";
import { readText, writing } from "../system/file-changes.js";
import { setValue } from "../system/json-edit.js";
import { realPath, withHome } from "../system/paths.js";
import { BACKEND_NAMES } from "./workspace.js";

const text = z.string().check(z.trim(), z.minLength(1));
const schema = z.object({
  sandbox: z.optional(z.enum(BACKEND_NAMES)),
  ide: z.optional(text),
  allowedDomains: z.optional(z.array(text)),
  denyRead: z.optional(z.array(text)),
});

export type Preferences = z.infer<typeof schema>;

export function taskHome(): string {
  // The records are hidden there, so each task would look broken, while its clone can still be emptied.
  if (isInsideSandbox()) {
    throw new TaskfenceError(
      "inside-sandbox",
      "Tasks are managed on the host, and this is inside a task's sandbox.",
      "Leave the sandbox, or use another terminal.",
    );
  }
  const { TASKFENCE_HOME: own, TASK_HOME: shared } = process.env;
  return realPath(fromHome(own || shared || "~/.taskfence"));
}

/** An absolute path. A quoted `~` reaches us unexpanded. */
export function fromHome(path: string): string {
  return resolve(withHome(path));
}

export const preferencesFile = (): string => join(taskHome(), "config.json");

export function readPreferences(): Preferences {
  const file = preferencesFile();
  const content = readText(file);
  if (!content?.trim()) return {};
  const fields = (): string => `The fields are ${Object.keys(schema.shape).join(", ")}.`;
  const format = { code: "invalid-config" as const, name: "the config", schema, comments: true, fields };
  return readDocument(content, { file, line: 1 }, format).value;
}

export function saveEditor(command: string): void {
  const file = preferencesFile();
  const content = readText(file);
  const { changes } = writing(file, setValue(content?.trim() ? content : "{}\n", ["ide"], command), "save the editor");
  for (const change of changes) change.apply();
}
