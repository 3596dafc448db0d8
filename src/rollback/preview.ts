/** A plan as a person reads it, and as data. */
import type { TaskState } from "../evidence/format.js";
import { count, someOf } from "../system/text.js";
import type { Restore, RollbackPlan, SpareReason } from "./types.js";

export type Preview = Pick<RollbackPlan, "spared" | "leftAlone" | "committed" | "staged" | "resumes"> & {
  undo: boolean;
  /** `restore` replaces a file, `recreate` brings one back, and `remove` takes one away. */
  changes: { path: string; action: "restore" | "recreate" | "remove" }[];
  becomes: TaskState | null;
};

const MOST_LINES = 50;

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
  const { request, restores, spared, leftAlone, committed, staged, becomes = null, resumes } = plan;
  const changes = restores.map((restore) => ({ path: restore.path, action: actionOf(restore) }));
  return { undo: request.undo, changes, spared, leftAlone, committed, staged, becomes, resumes };
}

export function describeRollback(plan: RollbackPlan): string[] {
  const { undo, changes, spared, leftAlone, committed, staged, becomes, resumes } = previewOf(plan);
  const act = undo ? "Undoing the rollback" : "Rolling back";
  const when = (condition: boolean, line: string): string[] => (condition ? [line] : []);
  return [
    `${plan.task.title} (task ${plan.task.id})`,
    ...when(resumes, "An earlier run was stopped part of the way. This one finishes it."),
    changes.length === 0 ? `${act} changes no file.` : `${act} changes ${count(changes.length, "file")}:`,
    ...listed(changes.map(({ path, action }) => `${action.padEnd(8)} ${path}`)),
    ...when(spared.length > 0, `It spares ${count(spared.length, "file")}:`),
    ...listed(spared.map(({ path, reason }) => `${path}: ${REASONS[reason]}`)),
    ...when(
      spared.some(({ reason }) => reason !== "unsaved") && !plan.request.all,
      "To include a spared file, name it or add --all.",
    ),
    ...when(leftAlone.length > 0, `Ignored folders and nested repositories are left alone: ${someOf(leftAlone)}.`),
    ...when(
      committed.length > 0,
      `Already committed: ${someOf(committed)}. History is kept, so commit the rollback, or drop those commits.`,
    ),
    ...when(staged.length > 0, `Staged: ${someOf(staged)}. Git's index is kept; \`git restore --staged\` clears it.`),
    ...when(becomes === "rolled_back", "The task closes as rolled back."),
    ...when(becomes === "completed", "The task counts as completed again."),
    ...when(becomes === "active" || becomes === "violated", "The task reopens."),
  ];
}

function listed(lines: readonly string[]): string[] {
  const more = lines.length > MOST_LINES ? [`and ${lines.length - MOST_LINES} more; --json lists them`] : [];
  return [...lines.slice(0, MOST_LINES), ...more].map((line) => `  ${line}`);
}
