/** Authorship follows content. A file's record keeps its authors, and the task keeps what people have written. */
import type { Origin } from "../evidence/schema.js";
import type { Task, TheirFile, TouchedFile } from "../state/task.js";
import { append } from "../system/lists.js";
import { isScratch } from "./bystanders.js";
import { type Credited, originOfChange } from "./credit.js";
import { uncommitted } from "./snapshot.js";

const MAX_VERSIONS_OF_FILE = 20;

/** Takes each change into its file's record. */
export function recordAuthors(task: Task, touched: readonly { file: TouchedFile; change: Credited }[]): void {
  const headThen = new Map(task.uncommitted);
  const isUncommitted = new Set(uncommitted(task.snapshot));
  const theirs = new Map<string, TheirFile[]>();
  for (const file of task.theirs ?? []) append(theirs, file.path, file);

  for (const { file, change } of touched) {
    const { path, after } = change;
    const authors: Origin[] = change.isShared ? ["external", "agent"] : [originOfChange(change)];
    const returned = file.shelved?.version === after ? file.shelved : undefined;
    const wipes = !returned && (after === null || after === file.start || !isUncommitted.has(path));
    // Anyone can delete a file again, so a deletion keeps its author only through a stash.
    const isShelved = wipes && file.changedBy.length > 0 && (file.now !== null || task.stashes !== undefined);
    if (isShelved) file.shelved = { version: file.now, changedBy: file.changedBy, isInDoubt: file.isInDoubt };
    if (returned) file.shelved = undefined;

    file.now = after;
    if (after === file.start) delete file.isRestarted;
    else if (after === headThen.get(path)) file.isRestarted = true;
    file.changedBy = after === file.start ? [] : (returned?.changedBy ?? [...new Set([...file.changedBy, ...authors])]);
    const isInDoubt = returned ? returned.isInDoubt : file.isInDoubt || change.isInDoubt;
    file.isInDoubt = (after !== file.start && isInDoubt) || undefined;

    const versions = theirs.get(path) ?? [];
    const last = versions.at(-1);
    if (authors.includes("external")) theirs.set(path, withLatest(versions, file));
    else if (last?.version === after) last.fate = undefined;
    else if (last) last.fate = wipes || (last.fate === "wiped" && !returned) ? "wiped" : "changed";
  }
  const all = [...theirs.values()].flat();
  task.theirs = all.length === 0 ? undefined : all;
}

/** A person's new version takes the place of their last, unless the agent may have taken that elsewhere. */
function withLatest(versions: readonly TheirFile[], { path, start, now, changedBy }: TouchedFile): TheirFile[] {
  const earlier = versions.filter(({ fate }) => fate !== undefined).slice(1 - MAX_VERSIONS_OF_FILE);
  const isWork = now !== null && changedBy.includes("external") && !isScratch(path);
  if (isWork) return [...earlier, { path, version: now, start, isDue: true }];
  // What they have done since is not to be overruled by bringing an earlier version back.
  return earlier.map((file) => ({ ...file, fate: "changed" }));
}
