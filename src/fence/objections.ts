/** The ways in which a call would leave the contract, found before it runs. The mode decides if they stop it. */
import { join } from "node:path";
import { createProtection, isStray, type Ruling } from "../contract/judge.js";
import { matcher } from "../contract/selector.js";
import { type ChangeKind, kindOf } from "../contract/terms.js";
import { ignoredAmong, readStatus } from "../git/status.js";
import type { TaskContext } from "../observe/observe.js";
import { isOwnIgnored } from "../observe/open-calls.js";
import { judgeOf } from "../observe/rulings.js";
import { latestTerms, modeOf, termsOf } from "../state/task.js";
import { once } from "../system/attempt.js";
import { statOf } from "../system/file-times.js";
import { inside } from "../system/paths.js";
import { shellWord, someOf } from "../system/text.js";
import { gitObjections } from "./git-objections.js";
import type { Intent } from "./intent.js";
import type { Target } from "./targets.js";

/** With `hasRemedy`, the text says what to do, and no amendment would help. */
export type Objection = { text: string; ruling?: Ruling; program?: string; hasRemedy?: boolean };

export function objectionsTo(context: TaskContext, { call, shell, targets }: Intent): Objection[] {
  const { task, config } = context;
  if (call.action.kind === "malformed")
    return [{ text: `This ${call.tool} call cannot be judged: ${call.action.problem}.` }];
  if (call.action.kind === "unknown" && !matcher(config.allowTools)(call.tool)) {
    return [
      {
        text: `Taskfence cannot tell what the tool ${call.tool} changes. The user can list it under "allowTools" in .taskfence/config.json.`,
        hasRemedy: true,
      },
    ];
  }
  const { contract } = latestTerms(task);
  const unapproved =
    kindOf(termsOf(task)) === "explicit"
      ? (shell?.commands ?? []).filter(({ standing }) => standing === "unapproved")
      : [];
  const rules = contract.commands.map(
    ({ argv, cwd }) => `\`${argv.map(shellWord).join(" ")}\`${cwd === "." ? "" : ` in ${cwd}`}`,
  );
  const unstaged = once(
    () =>
      new Set(
        readStatus(context.root).entries.flatMap(({ path, worktree }) =>
          worktree === "index" ? [] : join(context.root, path),
        ),
      ),
  );
  const files = targets.filter(({ path, ifChanged }) => !call.isHostFile(path) && (!ifChanged || unstaged().has(path)));
  const offer = rules.length === 0 ? "The contract lists no commands." : `The contract lists ${someOf(rules, 10)}.`;
  const pastReview =
    shell?.git.length && modeOf(task, config) === "strict" ? gitObjections(context.root, call, shell.git) : [];
  return [
    ...unapproved.map(({ program, why }, index) => ({
      text: `The command ${program} is not approved: ${why}.${index === unapproved.length - 1 ? ` ${offer}` : ""}`,
      program,
    })),
    ...pastReview.map((text) => ({ text, program: "git", hasRemedy: true })),
    ...fileObjections(context, files, shell !== undefined),
  ];
}

const DOING: Record<ChangeKind, string> = { create: "Creating", write: "Changing", delete: "Deleting" };

function fileObjections(
  { root, task, config }: TaskContext,
  targets: readonly Target[],
  byShell: boolean,
): Objection[] {
  if (targets.length === 0) return [];
  const judge = judgeOf(task, config);
  const isProtected = createProtection(termsOf(task), config);
  const existed = new Map([
    ...task.created.map((path) => [path, false] as const),
    ...task.files.map((file) => [file.path, file.existed] as const),
  ]);
  const objections = targets.flatMap(({ path: absolute, named, effect, isNew }): Objection[] => {
    const path = inside(root, absolute);
    if (path === undefined) return [{ text: `${named} ${named === absolute ? "is" : "leads"} outside the project.` }];
    const stats = isNew ? undefined : statOf(absolute);
    const alias = inside(root, named);
    const ruling = judge({
      path: alias && isProtected(alias) ? alias : path,
      existed: existed.get(path) ?? stats !== undefined,
      exists: effect !== "delete",
    });
    // Git records no folders, so making one matters only where nothing may be.
    if (effect === "mkdir" ? ruling.scope === "protected" : isStray(ruling)) {
      return [{ text: `${DOING[ruling.change]} ${ruling.path} is not approved: ${ruling.reason}.`, ruling }];
    }
    if (effect !== "write" || !stats?.isFile() || stats.nlink === 1n) return [];
    return [
      {
        text: `${path} has other hard links, so a write would change files elsewhere. Replace it with a copy of itself first.`,
      },
    ];
  });

  // A command may write or clear the ignored files that commands have made, such as build output. Any other may be
  // somebody's data, so it needs a right.
  const outside = objections.flatMap(({ ruling }) =>
    byShell && ruling?.scope === "outside" && isOwnIgnored(root, task, ruling.path) ? ruling.path : [],
  );
  const ignored = ignoredAmong(root, outside);
  return objections.filter(({ ruling }) => !ruling || !ignored.has(ruling.path));
}
