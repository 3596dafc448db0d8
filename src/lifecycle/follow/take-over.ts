/** A branch with a task was checked out in another worktree of the same repository. The task goes with it. */
import { cpSync, existsSync, linkSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { checkpointFolder, PACKS, ROLLBACKS } from "../../checkpoint/folders.js";
import { resolveCommit } from "../../git/history.js";
import { restoreHooks } from "../../git/hook-files.js";
import { withHeldBack } from "../../observe/held-back.js";
import type { Claim } from "../../state/claims.js";
import { prepareStore, type Project, storeOf } from "../../state/project.js";
import { bind, hasTask, readTask, taskFolder, updateTask } from "../../state/store.js";
import type { Task } from "../../state/task-schema.js";
import { isOpen, NOTHING_ON_DISK, NOTHING_PENDING } from "../../state/task.js";
import { filesBelow } from "../../system/files-below.js";
import { freshName } from "../../system/fingerprint.js";

export function takeOver(project: Project, branch: string | null, { id, root }: Claim): Task | undefined {
  const former = { ...project, root, store: storeOf(root) };
  const source = hasTask(former, id) ? readTask(former, id) : undefined;
  // The git folder is no safe place, so what it says must fit this repository.
  const fits =
    source?.branch === branch &&
    (isOpen(source) || hasTask(project, id)) &&
    resolveCommit(project.root, source.snapshot.head ?? "HEAD") !== undefined;
  if (!fits) return undefined;

  prepareStore(project);
  const checkpoint = checkpointFolder(project, id);
  if (!existsSync(checkpoint)) install(project, checkpoint, (draft) => linkFiles(checkpointFolder(former, id), draft));
  if (!hasTask(project, id) || readTask(project, id).logs.receipts.count < source.logs.receipts.count) {
    rmSync(taskFolder(project, id), { recursive: true, force: true });
    install(project, taskFolder(project, id), (draft) => cpSync(taskFolder(former, id), draft, { recursive: true }));
  }
  const { task } = updateTask(project, id, leaveUncommittedBehind);
  bind(project, task);
  restoreHooks(project.root);
  return task;
}

/** Parallel hooks may all do this, and none must see half a folder. */
function install({ store }: Project, folder: string, fill: (draft: string) => void): void {
  const draft = join(store, `draft-${freshName()}`);
  mkdirSync(draft, { mode: 0o700 });
  try {
    fill(draft);
    mkdirSync(dirname(folder), { recursive: true, mode: 0o700 });
    renameSync(draft, folder);
  } catch (error) {
    rmSync(draft, { recursive: true, force: true });
    if (!existsSync(folder)) throw error;
  }
}

// What a checkpoint holds is never written over, and can be as large as the repository.
function linkFiles(from: string, to: string): void {
  for (const name of filesBelow(from, true).filter((each) => !each.startsWith(`${ROLLBACKS}/`))) {
    mkdirSync(dirname(join(to, name)), { recursive: true, mode: 0o700 });
    linkSync(join(from, name), join(to, name));
  }
  // Git takes no folder for a repository that lacks this one, which is empty.
  if (existsSync(join(to, PACKS))) mkdirSync(join(to, PACKS, "refs"), { recursive: true });
}

function leaveUncommittedBehind(task: Task): void {
  const committed = new Map(withHeldBack(task).dirty.map(({ path, head }) => [path, head]));
  task.files = task.files.flatMap((file) => {
    const [now = file.now] = [committed.get(file.path)];
    return committed.has(file.path) && (now === file.start || task.uncommitted?.some(([path]) => path === file.path))
      ? []
      : { ...file, now };
  });
  const fresh = { hidden: [], watching: [], calls: [], mirrors: undefined, uncommitted: undefined, ...NOTHING_PENDING };
  Object.assign(task, { snapshot: { head: task.snapshot.head, dirty: [] }, ...fresh, ...NOTHING_ON_DISK });
}
