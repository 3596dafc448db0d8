/** Puts Taskfence into git's hooks, beside whatever is there. */
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { gitFolders, isExecutable, isTaskfenceHook, LAUNCHER } from "../git/hooks.js";
import { isInsideSandbox } from "../git/sandbox-clone.js";
import { ignoredAmong } from "../git/status.js";
import { GIT_EVENTS, type GitEvent } from "../hosts/git.js";
import { hookBundle } from "../hosts/install/bundle.js";
import { type Project, publishes } from "../state/project.js";
import { explain } from "../system/error.js";
import { type FileChange, type FileChanges, NO_CHANGES, writing } from "../system/file-changes.js";
import { statOf } from "../system/file-times.js";
import { inside, realPath } from "../system/paths.js";
import { replaceFile } from "../system/write.js";
import * as scripts from "./git-script.js";

/** `private` is in the git folder, and `shared` is outside the repository, where others may use it. */
type Place = "private" | "ignored" | "committed" | "shared";
type Hook = { event: GitEvent; file: string; place: Place };
type Layout = { launcher: string; hooks: Hook[]; missingIgnore: string | undefined };

const NO_EVIDENCE = "Commits will not pick up the evidence";

/** Puts the hook back if it has gone. It changes no file that git would commit. Returns a warning, and never throws. */
export function ensureGitHook(project: Project): string | undefined {
  try {
    if (!publishes(project)) return undefined;
    const { changes, warnings } = gitHookChanges(project, { mayEditCommitted: false });
    for (const change of changes) change.apply();
    return warnings[0];
  } catch (error) {
    return `${NO_EVIDENCE}: ${explain(error)}`;
  }
}

/** What installing has yet to do. */
export function gitHookChanges(project: Project, { mayEditCommitted }: { mayEditCommitted: boolean }): FileChanges {
  const found = locate(project);
  if (!found) return NO_CHANGES;
  const changes: FileChange[] = [];
  const warnings: string[] = [];
  const launcher = scripts.launcher(process.execPath, hookBundle());
  // In a sandbox's clone, the launcher already names a copy of the hook that both the host and the sandbox can reach.
  const isSupplied = (isInsideSandbox() || project.isSandboxed) && existsSync(found.launcher);
  if (!isSupplied && read(found.launcher) !== Buffer.from(launcher).toString("latin1")) {
    const apply = (): void => writeScript(found.launcher, Buffer.from(launcher));
    changes.push({ file: found.launcher, does: "tell the git hooks where Taskfence is", apply });
  }
  if (found.missingIgnore)
    changes.push(...writing(found.missingIgnore, "*", "ignore the folder, as husky does").changes);
  for (const hook of found.hooks.filter((each) => !isTaskfenceHook(each.file))) {
    const outcome = installChange(hook, mayEditCommitted);
    if (typeof outcome !== "string") changes.push(outcome);
    // The other two need no warning: the next command destroys a closed task's key, and `export` seals a rebase.
    else if (hook.event === "pre-commit") warnings.push(`${NO_EVIDENCE}: ${outcome}`);
  }
  return { changes, warnings };
}

export function gitHookRemoval(project: Project): FileChanges {
  const found = locate(project);
  if (!found) return NO_CHANGES;
  const changes = found.hooks.filter(({ place }) => place !== "shared").flatMap(removeChange);
  if (existsSync(found.launcher)) {
    const apply = (): void => rmSync(found.launcher);
    changes.push({ file: found.launcher, does: "remove it", apply });
  }
  return { changes, warnings: [] };
}

/** Why a commit would not reach Taskfence, if it would not. */
export function gitHookFault(project: Project): string | undefined {
  const found = locate(project);
  const hook = found?.hooks.find(({ event }) => event === "pre-commit");
  if (!found || !hook) return "This is not a git repository.";
  if (!isTaskfenceHook(hook.file)) return `${hook.file} does not run Taskfence.`;
  const bundle = scripts.bundleOf(existsSync(found.launcher) ? readFileSync(found.launcher, "utf8") : "");
  return bundle !== undefined && existsSync(bundle) ? undefined : "The git hook does not know where Taskfence is.";
}

function locate({ root }: Project): Layout | undefined {
  const folders = gitFolders(root);
  if (!folders) return undefined;
  const folder = realPath(folders.hooks);
  const isPrivate = inside(realPath(folders.common), folder) !== undefined;
  // A new worktree lacks husky's generated folder, and with it the rule that ignores the folder.
  const awaitsHusky = inside(root, folder)?.endsWith(".husky/_") === true && !existsSync(folder);
  const placeOf = (file: string): Place => {
    if (isPrivate) return "private";
    if (awaitsHusky) return "ignored";
    const path = inside(root, file);
    return path === undefined ? "shared" : ignoredAmong(root, [path]).size > 0 ? "ignored" : "committed";
  };
  const hooks = GIT_EVENTS.map((event) => ({ event, file: join(folder, event), place: placeOf(join(folder, event)) }));
  return {
    launcher: join(folders.common, LAUNCHER),
    hooks,
    missingIgnore: awaitsHusky ? join(folder, ".gitignore") : undefined,
  };
}

const keptFile = ({ file, event }: Hook): string => join(dirname(file), "..", scripts.KEPT_FOLDER, event);

/** The change that installs the hook, or why there can be none. */
function installChange(hook: Hook, mayEditCommitted: boolean): FileChange | string {
  const { event, file, place } = hook;
  const byHand = `Run \`taskfence export\` before each commit, or end that hook with: ${scripts.callLine(event)}`;
  if (place === "shared") return `${file} may serve other repositories, so Taskfence leaves it alone. ${byHand}`;
  if (place === "committed" && !mayEditCommitted) {
    return `the repository's own ${event} hook does not run Taskfence. Run \`taskfence install git\`, and commit that change outside a task.`;
  }
  const write = (script?: string): void => writeScript(file, Buffer.from(scripts.withBlock(event, script), "latin1"));
  const stats = statOf(file);
  if (!stats) return { file, does: "create the git hook", apply: () => write() };

  const script = stats.isFile() ? read(file) : undefined;
  if (script !== undefined && scripts.callsTaskfence(script)) {
    return { file, does: "make the git hook executable", apply: () => chmodSync(file, 0o755) };
  }
  if (script !== undefined && isExecutable(file) && scripts.isShellScript(script)) {
    return { file, does: "run Taskfence after this git hook", apply: () => write(script) };
  }
  if (place !== "private") return `${file} is not an executable shell script that Taskfence can add to. ${byHand}`;
  const apply = (): void => {
    moveAside(hook);
    write(scripts.forwarder(event));
  };
  return { file, does: `keep this git hook in ${scripts.KEPT_FOLDER}, and run Taskfence after it`, apply };
}

function moveAside(hook: Hook): void {
  const [from, kept] = [dirname(hook.file), keptFile(hook)];
  mkdirSync(dirname(kept), { recursive: true });
  if (statOf(kept)) renameSync(kept, `${kept}.${Date.now()}`);
  renameSync(hook.file, kept);
  // It may load files that were beside it.
  for (const name of readdirSync(from).filter(
    (each) => !each.endsWith(".sample") && !GIT_EVENTS.some((event) => event === each),
  )) {
    const link = join(dirname(kept), name);
    if (!statOf(link)) symlinkSync(join("..", basename(from), name), link);
  }
}

function removeChange(hook: Hook): FileChange[] {
  const { event, file } = hook;
  const script = statOf(file)?.isFile() ? read(file) : undefined;
  if (script === undefined) return [];
  const rest = scripts.withoutBlock(script);
  if (rest === script) return [];
  if (rest === undefined) return [{ file, does: "remove it", apply: () => rmSync(file) }];
  if (rest === scripts.forwarder(event) && statOf(keptFile(hook))) {
    return [{ file, does: "put the earlier hook back", apply: () => renameSync(keptFile(hook), file) }];
  }
  return [{ file, does: "take Taskfence out", apply: () => writeFileSync(file, rest, "latin1") }];
}

// Latin-1 carries every byte of somebody else's script through unchanged.
function read(file: string): string | undefined {
  return statOf(realPath(file))?.isFile() ? readFileSync(file, "latin1") : undefined;
}

function writeScript(file: string, content: Buffer): void {
  mkdirSync(dirname(file), { recursive: true });
  replaceFile(file, content, dirname(file));
  chmodSync(file, 0o755);
}
