/** The pieces from which each adapter says what a tool does. */
import { resolve } from "node:path";
import type { Action } from "../fence/call.js";
import { type FileEdit, netEdits, readPatch } from "../shell/patch.js";

/** Makes a path absolute in the way that its host will. */
export type Locate = (path: string) => string;

export const HARMLESS: Action = { kind: "harmless" };
export const UNKNOWN: Action = { kind: "unknown" };

export const lacking = (what: string): Action => ({ kind: "malformed", problem: `it has no ${what}` });

export const isPath = (value: unknown): value is string =>
  typeof value === "string" && value !== "" && !value.includes("\0");

export const isAmong = (names: string, name: string): boolean => names.split(/\s+/).includes(name);

export function from(cwd: string): Locate {
  return (path) => resolve(cwd, path);
}

export function reading(path: unknown, locate: Locate): Action {
  return { kind: "read", path: isPath(path) ? locate(path) : undefined };
}

export function running(command: unknown): Action {
  return typeof command === "string" ? { kind: "shell", line: command } : lacking("command");
}

/** The whole new text of a file, or else a replacement in it, as the call gave them. */
type Change = { content?: unknown; old?: unknown; fresh?: unknown; everywhere?: unknown };

export function writing(path: unknown, locate: Locate, change: Change = {}): Action {
  if (!isPath(path)) return lacking("path");
  return { kind: "edit", files: [{ path: locate(path), effect: "write" }], result: resultOf(change) };
}

export function editing(edits: readonly FileEdit[], locate: Locate): Action {
  if (edits.length === 0 || !edits.every(({ path }) => isPath(path))) return lacking("file that can be made out");
  return { kind: "edit", files: netEdits(edits.map(({ path, effect }) => ({ path: locate(path), effect }))) };
}

export function patching(patch: unknown, locate: Locate): Action {
  return typeof patch === "string" ? editing(readPatch(patch), locate) : lacking("patch");
}

function resultOf({ content, old, fresh, everywhere }: Change): ((before: string) => string) | undefined {
  if (typeof content === "string") return () => content;
  if (typeof old !== "string" || typeof fresh !== "string") return undefined;
  return (before) => (everywhere === true ? before.replaceAll(old, () => fresh) : before.replace(old, () => fresh));
}
