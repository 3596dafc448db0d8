import { existsSync } from "node:fs";
import { join } from "node:path";
import { askGit } from "../../git/run.js";
import { sandboxCloneOf } from "../../git/sandbox-clone.js";
import type { Workspace } from "../workspace.js";

/** A file in the user's checkout that is theirs alone. One that git keeps, or an agent could write, is anybody's. */
export function personalFile({ source }: Workspace, path: string): string | undefined {
  if (source === undefined || sandboxCloneOf(source) || !existsSync(join(source, path))) return undefined;
  return askGit(source, ["ls-files", "--", path]) ? undefined : join(source, path);
}
