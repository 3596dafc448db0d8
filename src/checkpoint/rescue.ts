/** Finds what the agent deleted or wrote over, and that may now be only in the checkpoint. */
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Project } from "../state/project.js";
import type { Task } from "../state/task.js";
import { attempt } from "../system/attempt.js";
import { statOf } from "../system/file-times.js";
import { isAtOrBelow } from "../system/segments.js";
import { writeDurably } from "../system/write.js";
import { checkpointFolder, RESCUED, THEIRS } from "./folders.js";
import { bytesOf, keptReader, loadCheckpoint } from "./store.js";
import { MAX_COPY_BYTES, wipedOut } from "./theirs.js";

export type Copy = { path: string; copy: string };

/** The copies of people's versions that the agent has touched since, and that the worktree now lacks. Oldest first. */
export function onlyCopies(project: Project, task: Task): Copy[] {
  const wiped = new Set(wipedOut(task));
  const written = new Set(writtenIgnored(task));
  const folder = join(checkpointFolder(project, task.id), THEIRS);
  return (task.theirs ?? []).flatMap((file) => {
    const { path, copy, fate } = file;
    if (copy === undefined || !(fate || wiped.has(file) || written.has(path))) return [];
    const bytes = attempt(() => readFileSync(join(folder, copy)));
    return bytes && !holdsLinesOf(join(project.root, path), bytes) ? { path, copy: join(folder, copy) } : [];
  });
}

/** Writes them out as plain files, with the checkpoint's own versions of such files that were in no commit. */
export function rescue(project: Project, task: Task): void {
  const uncommitted = new Set(task.uncommitted?.map(([path]) => path));
  const changed = task.files.filter(({ path, changedBy }) => uncommitted.has(path) && changedBy.includes("agent"));
  const touched = new Set([...changed.map(({ path }) => path), ...writtenIgnored(task), ...(task.lost ?? [])]);
  const copies = onlyCopies(project, task);
  if (touched.size === 0 && copies.length === 0) return;

  const checkpoint = loadCheckpoint(project, task.id);
  const counts = new Map<string, number>();
  /** The latest version has the file's own name. */
  const placeFor = (path: string): string => {
    const later = counts.get(path) ?? 0;
    counts.set(path, later + 1);
    const file = join(checkpoint.folder, RESCUED, later === 0 ? path : `${path}.~${later}~`);
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    rmSync(file, { force: true });
    return file;
  };
  for (const { path, copy } of copies.toReversed()) writeFileSync(placeFor(path), readFileSync(copy), { flush: true });
  const files = checkpoint.files.filter(
    (file) =>
      isAtOrBelow(touched, file.path) &&
      (file.size > MAX_COPY_BYTES || !holdsLinesOf(join(project.root, file.path), bytesOf(checkpoint, file))),
  );
  const read = keptReader(checkpoint, files);
  for (const file of files) writeDurably(placeFor(file.path), (sink) => read(file, sink));
}

const writtenIgnored = ({ hidden }: Task): string[] =>
  hidden.flatMap(({ path, made }) => (made === undefined ? [] : path));

function holdsLinesOf(file: string, bytes: Buffer): boolean {
  const stats = statOf(file);
  if (!stats?.isFile() || stats.size > MAX_COPY_BYTES) return false;
  const linesOf = (content: Buffer): string[] => content.toString("latin1").trimEnd().split(/\r?\n/);
  const held = new Set(linesOf(attempt(() => readFileSync(file)) ?? Buffer.alloc(0)));
  return linesOf(bytes).every((line) => held.has(line));
}
