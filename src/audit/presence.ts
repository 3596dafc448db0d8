/** Whether a task's work is in the pull request, though a later touch has changed every file that it sealed. */
import { contentsGiven } from "../git/history.js";
import type { Merge } from "../git/merge.js";
import { idOfVersion, modeOfVersion } from "../git/objects.js";
import { account } from "./accounting.js";
import type { Found, Sought } from "./routes.js";
import type { StandingTask } from "./standing.js";
import type { AuditRequest } from "./types.js";

// Each can cost many merges.
const MAX_REPLAYS = 16;

/** The tasks with sealed content in the head, or in one of the pull request's commits at one of `files`. */
export function tasksAtWork(
  { root, base, head }: AuditRequest,
  files: readonly (Sought & Found)[],
  merge: Merge,
): Set<StandingTask> {
  const inHead = files.flatMap(
    ({ route, hops, change }) => route ?? hops.filter(({ after }) => after !== null && after === change.after),
  );
  const atWork = new Set(inHead.map(({ task }) => task));
  const isOpen = ({ route, hops }: Found): boolean => !route && hops.some(({ task }) => !atWork.has(task));
  const touched = files.filter(isOpen);
  if (touched.length === 0) return atWork;

  const namesOf = ({ change, aliases }: Sought): string[] => [change.path, ...aliases];
  const given = contentsGiven(root, base, head, touched.flatMap(namesOf));
  const earlier = touched.flatMap((file) =>
    namesOf(file).flatMap((name) =>
      (given.get(name) ?? []).flatMap((id) => (id === idOfVersion(file.change.before ?? "") ? [] : { file, id })),
    ),
  );
  for (const { file, id } of earlier) {
    for (const { task, after } of file.hops) if (after !== null && idOfVersion(after) === id) atWork.add(task);
  }

  // After a rebase over the base's edits, a commit holds the sealed change, but not the sealed content.
  const rebased = earlier.filter(({ file, id }) => isOpen(file) && id !== idOfVersion(file.change.after ?? ""));
  for (const { file, id } of rebased.slice(0, MAX_REPLAYS)) {
    const after = `${modeOfVersion(file.change.after ?? "100644")} ${id}`;
    for (const { task } of (isOpen(file) && account({ ...file.change, after }, file.hops, merge)) || [])
      atWork.add(task);
  }
  return atWork;
}
