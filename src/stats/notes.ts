/** What the figures leave out. */
import { MAX_TASKS_TOGETHER } from "../history/read.js";
import { count } from "../system/text.js";
import { isCounted } from "./figures.js";
import type { RepositoryStats, TaskStats } from "./types.js";

const ABOUT_TASKS: { applies(task: TaskStats): boolean; note(tasks: string): string }[] = [
  {
    applies: ({ verified }) => !verified,
    note: (tasks) => `The figures leave out ${tasks} whose evidence does not verify.`,
  },
  {
    applies: (task) => task.verified && !isCounted(task),
    note: (tasks) => `The figures leave out ${tasks} whose approval was revoked or whose work was rolled back.`,
  },
  {
    applies: (task) => isCounted(task) && task.inside === null,
    note: (tasks) => `The share inside the plan leaves out ${tasks} whose plan names no files.`,
  },
  {
    applies: (task) => isCounted(task) && task.trusted === false,
    note: (tasks) => `The figures include ${tasks} with an approval that the signers of its day do not admit.`,
  },
  {
    applies: (task) => isCounted(task) && task.judgedBy === "seals",
    note: (tasks) =>
      `Only sealed work is seen of ${tasks} that came in the oldest commit, or among over ${MAX_TASKS_TOGETHER} in one change.`,
  },
];

const ALWAYS = [
  "Git does not show plans approved by comment, accepted findings, or tasks that were never merged.",
  "A check's result is the task's own claim about its last run.",
];

export function notesOn(repositories: readonly RepositoryStats[], tasks: readonly TaskStats[]): string[] {
  const shallow = repositories
    .filter(({ shallow }) => shallow)
    .map(
      ({ name }) =>
        `${name} is a shallow clone, so tasks that were pruned before its history starts are missing. Run \`git fetch --unshallow\`.`,
    );
  const aboutTasks = ABOUT_TASKS.flatMap(({ applies, note }) => {
    const { length } = tasks.filter(applies);
    return length === 0 ? [] : note(count(length, "task"));
  });
  return [...shallow, ...aboutTasks, ...ALWAYS];
}
