/**
 * A file can hold a person's work though only the agent has touched it: the agent moved their file or their lines there,
 * or popped their stash. So a rollback spares any file without which a line of theirs would be nowhere in the worktree.
 */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isLink } from "../checkpoint/disk.js";
import { bytesOf } from "../checkpoint/store.js";
import { MAX_COPY_BYTES } from "../checkpoint/theirs.js";
import { blobSizes, idOfVersion, readBlobs, type Version } from "../git/objects.js";
import type { Task } from "../state/task.js";
import type { Target } from "./base.js";
import { entryAt, type Worktree } from "./compare.js";
import { clearOfObstacles } from "./obstacles.js";
import { contentOf } from "./theirs.js";
import type { Changes, Request, Restore } from "./types.js";

/** What a person wrote at `path`. A file holds it if it has `quorum` of the lines that would be lost. */
type Writing = { path: string; lines: string[]; quorum: number };

export function keepingTheirLines(
  worktree: Worktree,
  task: Task,
  request: Request,
  wanted: Changes,
  theirs: ReadonlyMap<string, Target>,
): Changes {
  let changes = clearOfObstacles(worktree.disk, wanted.restores, wanted.spared);
  const writings = changes.restores.some(({ from }) => from !== null) ? writingsOf(worktree, task) : [];
  if (writings.length === 0) return changes;
  const read = createReader(worktree, task);

  for (;;) {
    const { restores, spared } = changes;
    const holders = holdersAmong(changes, writings, read);
    if (holders.size === 0) return changes;
    if (request.all || request.paths.length > 0) return forced(worktree, changes, holders, theirs);
    const kept = [...holders.keys()].map(({ path }) => ({ path, reason: "both" as const }));
    // Sparing a file also drops the version that it was to get, which may have been another's only place.
    changes = clearOfObstacles(
      worktree.disk,
      restores.filter((restore) => !holders.has(restore)),
      [...spared, ...kept],
    );
  }
}

/** Each restore that would lose something of a person's, with the paths at which they wrote it. */
function holdersAmong(
  { restores, spared }: Changes,
  writings: readonly Writing[],
  read: Reader,
): Map<Restore, string[]> {
  const byPath = new Map(restores.map((restore) => [restore.path, restore]));
  const afterwards = [...new Set([...writings, ...spared].map(({ path }) => path))].map((path) => {
    const restore = byPath.get(path);
    return restore ? read.after(restore) : read.now(path);
  });
  const staying = new Set(afterwards.flatMap((lines) => [...lines]));
  const atRisk = writings
    .map((writing) => ({ ...writing, lines: writing.lines.filter((line) => !staying.has(line)) }))
    .filter(({ lines }) => lines.length > 0);
  const holders = new Map<Restore, string[]>();
  for (const restore of atRisk.length === 0 ? [] : restores) {
    const now = read.now(restore.path);
    const isLost = (line: string): boolean => now.has(line) && !read.after(restore).has(line);
    const held = atRisk.filter(({ lines, quorum }) => lines.filter(isLost).length >= quorum);
    if (held.length > 0)
      holders.set(
        restore,
        held.map(({ path }) => path),
      );
  }
  return holders;
}

/** A file that is asked for goes back all the same. The person's work in it returns to where they wrote it, if it can. */
function forced(
  worktree: Worktree,
  { restores, spared }: Changes,
  holders: ReadonlyMap<Restore, string[]>,
  theirs: ReadonlyMap<string, Target>,
): Changes {
  const returned = [...new Set([...holders.values()].flat())].flatMap((path): Restore[] => {
    const target = entryAt(worktree, path) === null && !restores.some((each) => each.path === path) && theirs.get(path);
    return target ? [{ path, from: null, ...target, changedBy: ["agent"] }] : [];
  });
  const marked = restores.map((restore) => (holders.has(restore) ? { ...restore, isInDoubt: true } : restore));
  return clearOfObstacles(worktree.disk, [...marked, ...returned], spared);
}

function writingsOf(worktree: Worktree, task: Task): Writing[] {
  const { root, checkpoint } = worktree;
  const stashed = (task.stashes ?? []).flatMap(({ theirs, isTaken }) => theirs.map((file) => ({ ...file, isTaken })));
  const changed = new Set(task.files.flatMap(({ path, changedBy }) => (changedBy.includes("agent") ? path : [])));
  const earlier = (task.uncommitted ?? []).filter(([path]) => changed.has(path));
  const inGit = linesInGit(root, [
    ...stashed.flatMap(({ before, after }) => [before, after]),
    ...earlier.map(([, head]) => head),
  ]);
  const inCheckpoint = (path: string): Set<string> => {
    const kept = checkpoint.byPath.get(path);
    return kept && kept.size <= MAX_COPY_BYTES
      ? linesOf(bytesOf(checkpoint, kept), kept.id)
      : new Set(kept && [kept.id]);
  };
  const added = (after: ReadonlySet<string>, before: ReadonlySet<string>): string[] =>
    [...after].filter((line) => !before.has(line));

  // A version that the agent has not touched is still in its place, and is spared there.
  const held = new Set(task.heldBack?.map(({ path }) => path));
  const gone = (task.theirs ?? []).filter(({ path, version, fate }) => version && (fate || held.has(path)));
  const writings = [
    ...gone.map((file) => {
      const lines = linesOfTarget(worktree, contentOf(worktree, file)) ?? new Set([idOfVersion(file.version ?? "")]);
      return { path: file.path, lines: added(lines, inCheckpoint(file.path)), quorum: 1 };
    }),
    ...earlier.map(([path, head]) => ({ path, lines: added(inCheckpoint(path), inGit(head)), quorum: 1 })),
    ...stashed.map(({ path, before, after, isTaken }) => {
      const lines = added(inGit(after), inGit(before));
      // One that is still listed may be old, and share a few lines with the agent's work by chance.
      return { path, lines, quorum: isTaken ? 1 : Math.ceil(lines.length / 2) };
    }),
  ];
  return writings.filter(({ lines }) => lines.length > 0);
}

const SAYS_SOMETHING = /[\p{L}\p{N}]/u;

/** A file that is no text counts as one line, which is its `id`. */
function linesOf(bytes: Buffer, id: string): Set<string> {
  if (bytes.includes(0)) return new Set([id]);
  const lines = bytes.toString().split("\n");
  return new Set(lines.map((line) => line.trim()).filter((line) => SAYS_SOMETHING.test(line)));
}

function linesInGit(root: string, versions: readonly Version[]): (version: Version) => Set<string> {
  const sizes = blobSizes(
    root,
    versions.flatMap((version) => (version === null ? [] : idOfVersion(version))),
  );
  const blobs = readBlobs(
    root,
    [...sizes].flatMap(([id, size]) => (size <= MAX_COPY_BYTES ? id : [])),
  );
  return (version) => {
    if (version === null) return new Set();
    const id = idOfVersion(version);
    const bytes = blobs.get(id);
    return bytes ? linesOf(bytes, id) : new Set([id]);
  };
}

function linesOfTarget({ checkpoint }: Worktree, target: Target | undefined): Set<string> | undefined {
  const { to, source } = target ?? {};
  if (!to || !source) return undefined;
  if (to.size > MAX_COPY_BYTES || isLink(to)) return new Set([to.id]);
  if ("kept" in source) return linesOf(bytesOf(checkpoint, source.kept), to.id);
  return linesOf("bytes" in source ? source.bytes : readFileSync(source.saved), to.id);
}

type Reader = { now(path: string): Set<string>; after(restore: Restore): Set<string> };

function createReader(worktree: Worktree, task: Task): Reader {
  const versions = new Map(task.files.map(({ path, now }) => [path, now]));
  const read = new Map<string | Restore, Set<string>>();
  const remembered = (key: string | Restore, lines: () => Set<string> | undefined): Set<string> => {
    const known = read.get(key) ?? lines() ?? new Set<string>();
    read.set(key, known);
    return known;
  };
  const onDisk = (path: string): Set<string> | undefined => {
    const source = { saved: join(worktree.root, path) };
    const lines = linesOfTarget(worktree, { to: entryAt(worktree, path) ?? null, source });
    // Git's id of it too, by which alone a file that was too large to copy is known.
    return lines?.add(idOfVersion(versions.get(path) ?? ""));
  };
  return {
    now: (path) => remembered(path, () => onDisk(path)),
    after: (restore) => remembered(restore, () => linesOfTarget(worktree, restore)),
  };
}
