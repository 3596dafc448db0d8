/** What `git checkout <commit> -- <folder>` would write. */
import { join } from "node:path";
import { recordsOf, tryGit } from "../git/run.js";
import type { ShellWrite } from "../shell/line.js";
import { statOf } from "../system/file-times.js";

/** In place of a folder, the files in it that the commit has in another version. */
export function checkedOut(root: string, write: ShellWrite): ShellWrite[] {
  const { path, revision = "HEAD" } = write;
  if (!statOf(path)?.isDirectory()) return [write];
  const differing = ["diff", "--name-only", "--no-renames", "--diff-filter=a", "-z", "--end-of-options", revision];
  return recordsOf(tryGit(root, [...differing, "--", path]).stdout).map((file) => ({
    ...write,
    path: join(root, file),
  }));
}
