/** Where Gemini CLI takes a path to lead, and which files are its own and no part of a task. */
import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { attempt } from "../../system/attempt.js";
import { inside, realPath } from "../../system/paths.js";
import type { Payload } from "./event.js";

/** The folder in which the session started, and those that the host keeps for it. */
export type Folders = { start: string; user: string; temporary: string | undefined; plans: string | undefined };

/** The terminal interface lists there the prompts that were typed into it. */
export const PROMPT_LOG = "logs.json";

export function foldersOf({ cwd, transcript_path, session_id }: Payload, root: string, user: string): Folders {
  const temporary = /^(.+)\/chats\/[^/]+$/.exec(transcript_path ?? "")?.[1];
  const usual = temporary && session_id && join(temporary, session_id, "plans");
  return { start: cwd ?? root, user, temporary, plans: process.env.GEMINI_PLANS_DIR || usual || undefined };
}

/** The host drops the `@` of a mention unless a file has that name, and decodes a path as it would an address. */
export function locate({ start }: Folders, path: string): string {
  const isMention = /^@./.test(path) && !existsSync(resolve(start, path.replace(/\/.*/s, "")));
  const full = resolve(start, isMention ? path.replace(/^@\/*/, "") : path);
  return attempt(() => decodeURIComponent(full)) ?? full;
}

/** In plan mode, a path that does not lead into the plans folder starts from there. */
export function locatePlan(folders: Folders, path: string): string | undefined {
  const { start, plans } = folders;
  if (plans === undefined) return undefined;
  return [start, plans]
    .map((folder) => resolve(folder, path.trim()))
    .find((file) => isInPlans(folders, realPath(file)));
}

const isInPlans = ({ plans }: Folders, path: string): boolean =>
  plans !== undefined && inside(realPath(plans), path) !== undefined;

/** The settings can put the plans folder in the project, where it may hold other things too. */
export function isPlan({ start, plans }: Folders, path: string): boolean {
  if (plans === undefined || !path.endsWith(".md")) return false;
  return dirname(path) === realPath(plans) && dirname(path) !== realPath(start);
}

/** Its plans, its memory and its temporary files. Its settings are not among them. */
export function isGeminiFile(folders: Folders, path: string): boolean {
  const { user, temporary } = folders;
  const kept = temporary && inside(realPath(temporary), path);
  return (Boolean(kept) && kept !== PROMPT_LOG) || path === realPath(join(user, "GEMINI.md")) || isPlan(folders, path);
}
