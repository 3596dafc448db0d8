/** Puts Taskfence into git's hooks, beside whatever is there. */
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { ignoreChanges, installChange, locateHooks, readScript, removeChange, writeScript } from "../git/hook-files.js";
import * as scripts from "../git/hook-script.js";
import { isTaskfenceHook, keptByPreCommit } from "../git/hooks.js";
import { isInsideSandbox } from "../git/sandbox-clone.js";
import { hookBundle } from "../hosts/install/bundle.js";
import { type Project, publishes } from "../state/project.js";
import { explain } from "../system/error.js";
import { type FileChange, type FileChanges, NO_CHANGES } from "../system/file-changes.js";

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
  const found = locateHooks(project.root);
  if (!found) return NO_CHANGES;
  const changes: FileChange[] = [];
  const warnings: string[] = [];
  const launcher = scripts.launcher(process.execPath, hookBundle());
  // In a sandbox's clone, the launcher already names a copy of the hook that both the host and the sandbox can reach.
  const isSupplied = (isInsideSandbox() || project.isSandboxed) && existsSync(found.launcher);
  if (!isSupplied && readScript(found.launcher) !== Buffer.from(launcher).toString("latin1")) {
    const apply = (): void => writeScript(found.launcher, Buffer.from(launcher));
    changes.push({ file: found.launcher, does: "tell the git hooks where Taskfence is", apply });
  }
  changes.push(...ignoreChanges(found));
  for (const hook of found.hooks.filter((each) => !isTaskfenceHook(each.file))) {
    const outcome = installChange(hook, mayEditCommitted);
    if (typeof outcome !== "string") changes.push(outcome);
    // The other two need no warning: the next command destroys a closed task's key, and `export` seals a rebase.
    else if (hook.event === "pre-commit") warnings.push(`${NO_EVIDENCE}: ${outcome}`);
  }
  return { changes, warnings };
}

export function gitHookRemoval(project: Project): FileChanges {
  const found = locateHooks(project.root);
  if (!found) return NO_CHANGES;
  const changes = found.hooks
    .filter(({ place }) => place !== "shared")
    .flatMap((hook) => [hook, { ...hook, file: keptByPreCommit(hook.file) }])
    .flatMap(removeChange);
  if (existsSync(found.launcher)) {
    const apply = (): void => rmSync(found.launcher);
    changes.push({ file: found.launcher, does: "remove it", apply });
  }
  return { changes, warnings: [] };
}

/** Why a commit would not reach Taskfence, if it would not. */
export function gitHookFault(project: Project): string | undefined {
  const found = locateHooks(project.root);
  const hook = found?.hooks.find(({ event }) => event === "pre-commit");
  if (!found || !hook) return "This is not a git repository.";
  if (!isTaskfenceHook(hook.file)) return `${hook.file} does not run Taskfence.`;
  const launcher = existsSync(found.launcher) ? readFileSync(found.launcher, "utf8") : "";
  const bundle = scripts.pathIn(launcher, "bundle");
  if (bundle === undefined || !existsSync(bundle)) return "The git hook does not know where Taskfence is.";
  const named = scripts.pathIn(launcher, "node") ?? "node";
  const starts = (node: string): boolean => spawnSync(node, ["--version"], { timeout: 10_000 }).status === 0;
  return [named, "node"].some(starts)
    ? undefined
    : `The git hook's Node, ${named}, does not start, nor does one on PATH.`;
}
