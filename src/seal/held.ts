/** The evidence of one task that the branch and the worktree hold now. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { TASKS_FOLDER } from "../contract/layout.js";
import { approvalsOf } from "../evidence/approvals.js";
import { isSegmentFile, type Reading, readSegments, taskOfFile } from "../evidence/task-files.js";
import { idOfVersion, isRegularFile, listTree, readBlobs } from "../git/objects.js";
import { approvedId, type Task } from "../state/task.js";
import { statOf } from "../system/file-times.js";
import type { View } from "./view.js";

export const evidenceFolder = ({ id }: Pick<Task, "id">): string => `${TASKS_FOLDER}/${approvedId(id)}`;

/** In format 1, a task that went on under another branch had a folder of its own. */
export const foldersOf = (task: Task): string[] => [...new Set([evidenceFolder(task), `${TASKS_FOLDER}/${task.id}`])];

/** `committed` has HEAD's copy of each file that the index still has. */
export type Held = Reading & { committed: Map<string, Buffer | undefined> };

/** A committed segment is read from git, where no setting has converted it. */
export function heldEvidence({ root, head, status, staged }: View, task: Task): Held {
  const isDropped = (path: string): boolean => (staged ? staged.get(path)?.after : status.get(path)?.index) === null;
  const inHead = [...(head === null ? [] : listTree(root, head, foldersOf(task)))].filter(([path]) => taskOfFile(path));
  const kept = inHead.filter(([path]) => !isDropped(path));
  const blobs = readBlobs(
    root,
    kept.flatMap(([, version]) => (isRegularFile(version) ? idOfVersion(version) : [])),
  );
  const committed = new Map(kept.map(([path, version]) => [path, blobs.get(idOfVersion(version))]));

  const known = new Set(inHead.map(([path]) => path));
  const paths = [...committed.keys(), ...filesOnDisk(root, task).filter((path) => !known.has(path))];
  const isOnDisk = (path: string): boolean => !committed.has(path) || (!isSegmentFile(path) && status.has(path));
  const read = (path: string): Buffer | undefined => (isOnDisk(path) ? readOnDisk(root, path) : committed.get(path));
  return { ...readSegments(paths, read, approvalsOf(approvedId(task.id))), committed };
}

export function filesOnDisk(root: string, task: Task): string[] {
  return foldersOf(task)
    .filter((folder) => statOf(join(root, folder))?.isDirectory())
    .flatMap((folder) => readdirSync(join(root, folder)).map((name) => `${folder}/${name}`))
    .filter(taskOfFile);
}

export function readOnDisk(root: string, path: string): Buffer | undefined {
  return statOf(join(root, path))?.isFile() ? readFileSync(join(root, path)) : undefined;
}
