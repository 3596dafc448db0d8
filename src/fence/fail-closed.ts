import { blocks, DEFAULT_CONFIG, strictnessOf } from "../contract/config.js";
import { openTask } from "../lifecycle/current.js";
import { loadConfig } from "../state/load-config.js";
import type { Project } from "../state/project.js";
import { termsOf } from "../state/task.js";
import { attempt } from "../system/attempt.js";
import type { Answer, Call } from "./call.js";
import { alwaysRefused, intentOf, mayChange } from "./intent.js";

/** Whether a change must be refused when the fence itself has failed. Anything that cannot be read counts as strict. */
export function failsClosed(project: Project): boolean {
  const config = attempt(() => loadConfig(project));
  const read = attempt(() => ({ task: openTask(project) }));
  if (read && !read.task) return config?.requirePlan ?? false;
  return !config || blocks(strictnessOf(read?.task ? termsOf(read.task) : [{ kind: "explicit" }], config).mode);
}

/** The answer to a call that could not be judged. Reading still works, and what is always refused still is. */
export function unjudged(project: Project, call: Call, message: string): Answer {
  const seen = attempt(() => {
    const intent = intentOf(project.root, call, undefined, DEFAULT_CONFIG);
    return {
      forbidden: alwaysRefused(intent),
      changes: call.action.kind === "edit" || mayChange(project.root, intent),
    };
  });
  const { forbidden, changes } = seen ?? { forbidden: undefined, changes: true };
  const deny = forbidden ?? (changes && failsClosed(project) ? `${message} Tell the user.` : undefined);
  return { tellPerson: message, ...(deny !== undefined && { deny }) };
}
