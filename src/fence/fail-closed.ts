import { DEFAULT_CONFIG, strictnessOf } from "../contract/config.js";
import { openTask } from "../lifecycle/current.js";
import { loadConfig } from "../state/load-config.js";
import type { Project } from "../state/project.js";
import { termsOf } from "../state/task.js";
import type { Answer, Call } from "./call.js";
import { alwaysRefused, intentOf, mayChange } from "./intent.js";

const UNREADABLE = Symbol("unreadable");

function attempt<T>(read: () => T): T | typeof UNREADABLE {
  try {
    return read();
  } catch {
    return UNREADABLE;
  }
}

/** Whether a change must be refused when the fence itself has failed. Anything that cannot be read counts as strict. */
export function failsClosed(project: Project): boolean {
  const config = attempt(() => loadConfig(project));
  const task = attempt(() => openTask(project));
  if (task === undefined) return config !== UNREADABLE && config.requirePlan;
  if (config === UNREADABLE) return true;
  return strictnessOf(task === UNREADABLE ? [{ kind: "explicit" }] : termsOf(task), config).mode === "strict";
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
  const { forbidden, changes } = seen === UNREADABLE ? { forbidden: undefined, changes: true } : seen;
  const deny = forbidden ?? (changes && failsClosed(project) ? `${message} Tell the user.` : undefined);
  return { tellPerson: message, ...(deny !== undefined && { deny }) };
}
