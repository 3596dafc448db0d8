/** The folder that holds every task's clone, and the user's settings for them. */
import { isAbsolute, join, resolve } from "node:path";
import * as z from "zod/mini";
import type { HOME_KEYS } from "../contract/config.js";
import { type Document, readDocument } from "../contract/json.js";
import { CONFIG_FILE } from "../contract/layout.js";
import { isInsideSandbox } from "../git/sandbox-clone.js";
import { stateFolder } from "../state/project.js";
import { editDistance } from "../system/edit-distance.js";
import { TaskfenceError } from "../system/error.js";
import { readText, writing } from "../system/file-changes.js";
import { setValue } from "../system/json-edit.js";
import { inside, realPath, withHome } from "../system/paths.js";
import { BACKEND_NAMES } from "./workspace.js";

const text = z.string().check(z.trim(), z.minLength(1));
const list = z._default(z.array(text), []);
const schema = z.strictObject({
  sandbox: z.optional(z.enum(BACKEND_NAMES)),
  ide: z.optional(text),
  copyFiles: list,
  allowedDomains: list,
  allowRead: list,
  allowWrite: list,
  denyRead: list,
  passEnv: list,
} satisfies Record<(typeof HOME_KEYS)[number], z.ZodMiniType>);

export type Preferences = z.infer<typeof schema>;

type ListKey = Exclude<keyof Preferences, "sandbox" | "ide">;
type Rule = { keys: ListKey[]; isBroken: (entry: string) => boolean; problem: string; remedy: string };

const RULES: Rule[] = [
  {
    keys: ["allowRead", "allowWrite", "denyRead"],
    isBroken: (path) => !isAbsolute(withHome(path)),
    problem: "is a relative path",
    remedy: "Start it with / or ~/.",
  },
  {
    keys: ["allowRead", "allowWrite"],
    isBroken: reachesOwnFolders,
    problem: "would open Taskfence's own folders, which hold your key and every task's settings",
    remedy: "Name a path that neither holds them nor lies in them.",
  },
  {
    keys: ["copyFiles"],
    isBroken: (pattern) => /^~?\/|(^|\/)\.\.(\/|$)/.test(pattern),
    problem: "leads out of the checkout",
    remedy: "Write it from the top of the repository, as in .env or apps/*/.env.local.",
  },
  {
    keys: ["passEnv"],
    isBroken: (name) => !/^[^\s=$*]+\*?$/.test(name),
    problem: "is not the name of a variable",
    remedy: "Write the name alone, as in NPM_TOKEN, or its start, as in AWS_*.",
  },
];

const MAX_TYPOS = 3;

export function taskHome(): string {
  // The records are hidden there, so each task would look broken, while its clone can still be emptied.
  if (isInsideSandbox()) {
    throw new TaskfenceError(
      "inside-sandbox",
      "Tasks are managed on the host, and this is inside a task's sandbox.",
      "Leave the sandbox, or use another terminal.",
    );
  }
  return realPath(fromHome(process.env.TASKFENCE_HOME || "~/.taskfence"));
}

/** An absolute path. A quoted `~` reaches us unexpanded. */
export function fromHome(path: string): string {
  return resolve(withHome(path));
}

export const preferencesFile = (): string => join(taskHome(), "config.json");

export function readPreferences(): Preferences {
  const file = preferencesFile();
  const content = readText(file);
  const format = { code: "invalid-config" as const, name: "the config", schema, comments: true, fields };
  const document = readDocument(content?.trim() ? content : "{}", { file, line: 1 }, format);
  for (const rule of RULES) enforce(rule, document);
  return document.value;
}

function fields(_: unknown, unknown = ""): string {
  if (unknown === "setup") return `It belongs to a project, and goes in its ${CONFIG_FILE}.`;
  const keys = Object.keys(schema.shape);
  const distance = (key: string): number => editDistance(key.toLowerCase(), unknown.toLowerCase());
  const [near] = keys
    .filter((key) => distance(key) <= Math.min(MAX_TYPOS, key.length / 2))
    .sort((one, other) => distance(one) - distance(other));
  return near === undefined ? `The fields are ${keys.join(", ")}.` : `Did you mean "${near}"?`;
}

function enforce({ keys, isBroken, problem, remedy }: Rule, document: Document<Preferences>): void {
  for (const key of keys) {
    const index = document.value[key].findIndex(isBroken);
    if (index >= 0) throw document.error([key, index], problem, remedy);
  }
}

function reachesOwnFolders(entry: string): boolean {
  const path = realPath(fromHome(entry));
  return [taskHome(), realPath(stateFolder())].some((own) => (inside(own, path) ?? inside(path, own)) !== undefined);
}

export function saveEditor(command: string): void {
  const file = preferencesFile();
  const content = readText(file);
  const { changes } = writing(file, setValue(content?.trim() ? content : "{}\n", ["ide"], command), "save the editor");
  for (const change of changes) change.apply();
}
