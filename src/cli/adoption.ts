/** What a person should know of the branch's earlier changes before approving a new task on it. */
import type { Config } from "../contract/config.js";
import { createJudge, isBreach, isStray } from "../contract/judge.js";
import { ownFilesOf } from "../contract/rights.js";
import type { Terms } from "../contract/terms.js";
import type { Start } from "../lifecycle/start.js";
import type { TaskStatus } from "../lifecycle/status.js";
import { uncommitted } from "../observe/snapshot.js";
import { someOf } from "../system/text.js";

/**
 * `previous` is the open task that this one will complete.
 * `isSmall` says that the plan is only a title, and `isNamed` that `--allow` gives its scope.
 */
type Approval = {
  terms: Terms;
  start: Start;
  adopts: boolean;
  isSmall: boolean;
  isNamed: boolean;
  previous: TaskStatus | undefined;
};

const warn = (paths: readonly string[], sentence: (names: string) => string): string[] =>
  paths.length === 0 ? [] : [sentence(someOf(paths))];

/** `others` are the paths that the branch's last task has worked on. */
export function adoptionWarnings(approval: Approval, others: readonly string[], config: Config): string[] {
  const { terms, start, adopts, isSmall, isNamed, previous } = approval;
  const judge = createJudge([terms], config);
  const earlier = (): string[] => start.earlier().map(({ path }) => path);
  const failing =
    previous?.task.contract === "explicit" ? previous.task.files.filter(isBreach).map(({ path }) => path) : [];
  if (adopts) {
    const strays = isNamed ? earlier().filter((path) => isStray(judge(path, "write"))) : [];
    const named = new Set(isSmall ? terms.contract.write : []);
    return [
      ...warn(
        strays,
        (names) =>
          `Adopted but not allowed, so CI will fail it: ${names}. Without --allow, the scope is all that the branch has changed.`,
      ),
      ...warn(
        failing.filter((path) => !isStray(judge(path, "write"))),
        (names) => `This also approves what the open task was not allowed to change: ${names}.`,
      ),
      ...warn(
        start.status.untracked.filter((path) => named.has(path)),
        (names) =>
          `Git does not track ${names}. The name is published with the scope, even if the file is never committed.`,
      ),
    ];
  }
  const [theirs, isOwn] = [new Set(others), ownFilesOf([terms])];
  const meant = isSmall ? earlier().filter((path) => judge(path, "write").scope === "allowed") : [];
  const leftOut = [...new Set([...uncommitted(start.snapshot), ...meant])].filter(
    (path) => !theirs.has(path) && !isOwn(path),
  );
  return [
    ...warn(
      leftOut,
      (names) => `Changed before this approval, so not the task's work unless you add --adopt: ${names}.`,
    ),
    ...warn(
      failing,
      (names) =>
        `The open task has left ${names} outside its plan, and CI will go on failing that. Amend that task instead, or add --adopt.`,
    ),
  ];
}
