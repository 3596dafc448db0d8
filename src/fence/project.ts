import { existsSync, mkdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { DEFAULT_CONFIG, parseConfig } from "../contract/config.js";
import type { Config } from "../contract/config.js";
import { CONFIG_FILE, TASKFENCE_FOLDER } from "../contract/layout.js";
import { TaskfenceError } from "../error.js";
import { sha256 } from "../evidence/chain.js";
import type { Places } from "../evidence/privacy.js";
import { shellWord } from "../text.js";
import { inside, realPath } from "./paths.js";

/** One worktree, and the place outside it where its tasks are kept. */
export type Project = { root: string; store: string; places: Places };

export function findProject(start: string): Project | undefined {
  if (!existsSync(start)) return undefined;
  const real = realpathSync.native(start);
  let root = real;
  while (!existsSync(join(root, ".git"))) {
    if (root === dirname(root)) return undefined;
    root = dirname(root);
  }
  // The same folder may be known by another name, as /tmp is on macOS, and plans use that name.
  const below = real.slice(root.length);
  const named = resolve(start).endsWith(below) ? resolve(start).slice(0, resolve(start).length - below.length) : root;
  const roots = [...new Set([root, named])].sort((a, b) => b.length - a.length);
  return {
    root,
    store: join(stateFolder(), "projects", sha256(root).slice(0, 24)),
    places: { roots, home: homedir() },
  };
}

export function openProject(start: string): Project {
  const project = findProject(start);
  if (project) return project;
  throw new TaskfenceError(
    "no-project",
    `${resolve(start)} ${existsSync(start) ? "is not in a git repository" : "does not exist"}.`,
    "Run this inside the project, or name it with --root. A new project needs `git init` first.",
  );
}

export function loadConfig({ root }: Project): Config {
  const file = join(root, CONFIG_FILE);
  return existsSync(file) ? parseConfig(readFileSync(file)) : DEFAULT_CONFIG;
}

/** Whether the repository has chosen to have evidence, and so plans, written into it unasked. */
export function publishes({ root }: Project): boolean {
  return existsSync(join(root, TASKFENCE_FOLDER));
}

export function stateFolder(): string {
  const { TASKFENCE_STATE_DIR: own, XDG_STATE_HOME: shared } = process.env;
  return resolve(own || join(shared || join(homedir(), ".local/state"), "taskfence"));
}

/** Makes the state folder if need be, and refuses one in which keys would not be safe. */
export function prepareState(project: Project | undefined): string {
  const folder = stateFolder();
  // A home folder that is itself a repository has nowhere else to put it.
  if (project && project.root !== realPath(homedir()) && inside(project.root, realPath(folder)) !== undefined) {
    throw new TaskfenceError(
      "unsafe-state",
      `The state folder ${folder} is inside the project, where its keys could be committed.`,
      "Set TASKFENCE_STATE_DIR to a folder outside it.",
    );
  }
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  checkState();
  return folder;
}

export function checkState(): void {
  const folder = stateFolder();
  const { uid, mode } = statSync(folder);
  const isMine = uid === process.getuid?.();
  if (isMine && (mode & 0o077) === 0) return;
  throw new TaskfenceError(
    "unsafe-state",
    `The state folder ${folder} holds keys, but ${isMine ? "other users can open it" : "belongs to another user"}.`,
    isMine ? `Run \`chmod 700 ${shellWord(folder)}\`.` : "Set TASKFENCE_STATE_DIR to a folder of your own.",
  );
}
