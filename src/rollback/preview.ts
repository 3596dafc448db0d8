/** A plan as a person reads it, and as data. */
import type { TaskState } from "../evidence/format.js";
import { count, someOf } from "../system/text.js";
import type { Restore, RollbackPlan, SpareReason } from "./types.js";

export type Preview = Pick<
  RollbackPlan,
  "spared" | "copies" | "leftAlone" | "committed" | "staged" | "stashes" | "resumes"
> & {
  undo: boolean;
  /** `restore` replaces a file, `recreate` brings one back, `remove` takes one away, and `move` takes one `from` elsewhere. */
  changes: { path: string; action: "restore" | "recreate" | "remove" | "move"; from?: string }[];
  /** Those of the changes that may replace a person's work. */
  inDoubt: string[];
  becomes: TaskState | null;
};

const MOST_LINES = 50;
const IN_DOUBT =
  "It cannot be known who changed these: a person may have saved them while the agent's call ran. Copies are kept for good.";

const REASONS: Record<SpareReason, string> = {
  external: "changed outside the agent's calls",
  both: "changed by the agent and by someone else",
  conflict: "the base clashes with changes from before the approval; forcing takes the base's version",
  edited: "changed since the rollback",
  blocked: "a file or link that stays is in its way",
  unsaved: "not in the checkpoint, or not readable",
};

const actionOf = ({ from, to }: Restore): Preview["changes"][number]["action"] =>
  to === null ? "remove" : from === null ? "recreate" : "restore";

export function previewOf(plan: RollbackPlan): Preview {
  const { request, restores, renames, spared, copies, leftAlone, committed, staged, stashes, resumes } = plan;
  const changes = [
    ...restores.map((restore) => ({ path: restore.path, action: actionOf(restore) })),
    ...renames.map(({ from, to }) => ({ path: to, action: "move" as const, from })),
  ];
  const inDoubt = request.undo ? [] : restores.flatMap(({ path, from, isInDoubt }) => (isInDoubt && from ? path : []));
  const [undo, becomes] = [request.undo, plan.becomes ?? null];
  return { undo, changes, inDoubt, spared, copies, leftAlone, committed, staged, stashes, becomes, resumes };
}

export function describeRollback(plan: RollbackPlan): string[] {
  const { undo, changes, inDoubt, spared, leftAlone, committed, staged, stashes, becomes, resumes } = previewOf(plan);
  const unsure = new Set(inDoubt);
  const changeLines = (isUnsure: boolean): string[] =>
    listed(
      changes
        .filter(({ path }) => unsure.has(path) === isUnsure)
        .map(({ path, action, from }) => `${action.padEnd(8)} ${from === undefined ? "" : `${from} to `}${path}`),
    );
  const act = undo ? "Undoing the rollback" : "Rolling back";
  const when = (condition: boolean, line: string): string[] => (condition ? [line] : []);
  return [
    `${plan.task.title} (task ${plan.task.id})`,
    ...when(resumes, "An earlier run was stopped part of the way. This one finishes it."),
    changes.length === 0 ? `${act} changes no file.` : `${act} changes ${count(changes.length, "file")}:`,
    ...changeLines(false),
    ...when(inDoubt.length > 0, IN_DOUBT),
    ...changeLines(true),
    ...when(spared.length > 0, `It spares ${count(spared.length, "file")}:`),
    ...listed(spared.map(({ path, reason }) => `${path}: ${REASONS[reason]}`)),
    ...when(
      spared.some(({ reason }) => reason !== "unsaved") && !plan.request.all,
      "To include a spared file, name it or add --all.",
    ),
    ...when(plan.copies.length > 0, "The agent wrote over some of your work. Your own versions are kept:"),
    ...listed(plan.copies.map(({ path, copy }) => `${path}: ${copy}`)),
    ...when(leftAlone.length > 0, `Ignored folders and nested repositories are left alone: ${someOf(leftAlone)}.`),
    ...when(
      committed.length > 0,
      `Already committed: ${someOf(committed)}. History is kept, so commit the rollback, or drop those commits.`,
    ),
    ...when(staged.length > 0, `Staged: ${someOf(staged)}. Git's index is kept; \`git restore --staged\` clears it.`),
    ...when(stashes > 0, "What the agent has stashed stays in `git stash list`."),
    ...when(becomes === "rolled_back", "The task closes as rolled back."),
    ...when(becomes === "completed", "The task counts as completed again."),
    ...when(becomes === "active" || becomes === "violated", "The task reopens."),
  ];
}

function listed(lines: readonly string[]): string[] {
  const more = lines.length > MOST_LINES ? [`and ${lines.length - MOST_LINES} more; --json lists them`] : [];
  return [...lines.slice(0, MOST_LINES), ...more].map((line) => `  ${line}`);
}
