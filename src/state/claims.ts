/**
 * For each branch with a task, a file in the repository's git folder names the task and the worktree that has it.
 * It lets the task be found from another worktree, and its loss be noticed when the state folder is gone.
 */
import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { FOLDER_NAME } from "../evidence/format.js";
import { commonGitFolder, isInsideSandbox } from "../git/sandbox-clone.js";
import { attempt } from "../system/attempt.js";
import { statOf } from "../system/file-times.js";
import { fingerprint } from "../system/fingerprint.js";
import { replaceFile } from "../system/write.js";
import type { Project } from "./project.js";
import { isOpen, type Task } from "./task.js";

export type Claim = { id: string; root: string; isOpen: boolean };

// A sandbox's agent writes its git folder, so the host neither believes nor touches what is in it.
function fileOf({ root, isRepository, isSandboxed }: Project, branch: string | null): string | undefined {
  if (branch === null || !isRepository || isSandboxed || isInsideSandbox()) return undefined;
  return join(commonGitFolder(root), "taskfence/branches", fingerprint(branch));
}

// A copy of the repository has the same files, and none of the tasks.
const inodeOf = ({ root }: Project): string => String(statOf(commonGitFolder(root))?.ino);

export function claimOn(project: Project, branch: string | null): Claim | undefined {
  const file = fileOf(project, branch);
  const [id = "", root, state, inode] =
    file !== undefined && statOf(file)?.isFile() ? readFileSync(file, "utf8").split("\0") : [];
  return FOLDER_NAME.test(id) && root !== undefined && inode === inodeOf(project)
    ? { id, root, isOpen: state === "open" }
    : undefined;
}

/** A git folder that cannot be written must not stop the task. */
export function updateClaim(project: Project, task: Task): void {
  const file = fileOf(project, task.branch);
  if (file === undefined) return;
  attempt(() => {
    mkdirSync(dirname(file), { recursive: true });
    replaceFile(
      file,
      `${task.id}\0${project.root}\0${isOpen(task) ? "open" : "closed"}\0${inodeOf(project)}`,
      dirname(file),
    );
  });
}

export function dropClaim(project: Project, { id, branch }: Pick<Task, "id" | "branch">): void {
  const file = fileOf(project, branch);
  if (file !== undefined && claimOn(project, branch)?.id === id) attempt(() => rmSync(file));
}
