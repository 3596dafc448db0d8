/** What git would record for a file, worked out without starting git. */
import { readFileSync } from "node:fs";
import type { BigIntStats } from "node:fs";
import { join } from "node:path";
import { blobId, fileMode, holdsExactly, modeOfVersion } from "../git/objects.js";
import type { Version } from "../git/objects.js";
import { ruleFiles } from "../git/rule-files.js";
import type { RuleFiles } from "../git/rule-files.js";
import { mayBeConverted, mayBeIgnored } from "../git/rules.js";
import { matchingIgnoreRules } from "../git/status.js";
import type { DirtyFile, Task } from "../state/task.js";
import { stampOf, statOf } from "../system/file-times.js";
import { realPath } from "../system/paths.js";

const MAX_BYTES = 4n * 1024n * 1024n;

/** `former` is the file's last known version. Undefined where git must be asked. */
export type Guess = (path: string, stats: BigIntStats, former: Version) => string | undefined;

/** It errs towards asking: once git has written a file again, as a stash does, no look could correct a guess. */
export function guessFor(root: string, task: Task): Guess {
  return (path, stats, former) => {
    const { head } = task.snapshot;
    const mode = fileMode(stats.mode);
    if (head === null || !isSmallFile(stats) || mode !== modeOfVersion(former ?? "100644")) return undefined;
    const { attributes } = currentRuleFiles(root, task);
    const bytes = readFileSync(join(root, path));
    return mayBeConverted(root, attributes, path, bytes) ? undefined : `${mode} ${blobId(bytes, head)}`;
  };
}

export function isAnyIgnored(root: string, task: Task, paths: readonly string[]): boolean {
  if (paths.length === 0) return false;
  const { ignore } = currentRuleFiles(root, task);
  const doubtful = paths.filter((path) => mayBeIgnored(root, ignore, path));
  return matchingIgnoreRules(root, doubtful).size > 0;
}

/** Asks git only if its config has changed since the task last did. */
function currentRuleFiles(root: string, task: Task): RuleFiles {
  const stampOfAll = ({ configs }: RuleFiles): string =>
    [root, ...configs.map((file) => statOf(realPath(file))).map((stats) => stats && stampOf(stats))].join();
  if (!task.ruleFiles || task.ruleFiles.stamp !== stampOfAll(task.ruleFiles)) {
    const found = ruleFiles(root);
    task.ruleFiles = { ...found, stamp: stampOfAll(found) };
  }
  return task.ruleFiles;
}

/** Whether git's `version` is of the file that was guessed at: it has the same bytes and mode. */
export function isAsGuessed(root: string, { path, now }: DirtyFile, version: string): boolean {
  const stats = statOf(join(root, path));
  if (now === null || !isSmallFile(stats) || modeOfVersion(now) !== modeOfVersion(version)) return false;
  return holdsExactly(now, readFileSync(join(root, path)));
}

export const isSmallFile = (stats: BigIntStats | undefined): stats is BigIntStats =>
  !!stats && stats.isFile() && stats.size <= MAX_BYTES;
