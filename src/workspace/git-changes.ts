/** Taskfence reads neither the clone's git config nor its hooks, but the user's own git, shell prompt and editor do. */
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { sha256 } from "../evidence/chain.js";
import { statOf } from "../fence/snapshot.js";
import { filesBelow } from "../fence/targets.js";
import { tryGit } from "../git/run.js";
import type { Place, Workspace } from "./record.js";

/** Settings that everyday commands write, and that can name no program. */
const HARMLESS = /^(user\.(name|email)|branch\..+\.(merge|rebase|vscode-merge-base))\n|^branch\..+\.remote\norigin$/;
const MAX_READ_BYTES = 1024n ** 2n;

/** A digest of each setting and hook, by name. */
export function gitSetup({ clone, folder }: Place): Record<string, string> {
  const isReadable = (path: string): boolean => {
    const stats = statOf(join(clone, path));
    return !!stats?.isFile() && stats.size <= MAX_READ_BYTES;
  };
  const list = ["config", "--file", join(clone, ".git/config"), "--no-includes", "--list", "-z"];
  const records = isReadable(".git/config") ? tryGit(dirname(folder), list).stdout.toString().split("\0") : [];
  const setup = new Map<string, string>();
  for (const record of records.filter((each) => each !== "" && !HARMLESS.test(each))) {
    const [key = ""] = record.split("\n", 1);
    setup.set(key, sha256(`${setup.get(key)}${record}`));
  }
  // `commondir` sends git to another config, and so does a link in place of the config or of the whole folder.
  const links = [".git", ".git/config"].filter(
    (path) => !statOf(join(clone, path))?.isDirectory() && !isReadable(path),
  );
  const files = [".git/hooks", ".git/commondir"].flatMap((path) =>
    filesBelow(join(clone, path), true).map((below) => join(path, below)),
  );
  for (const path of [...links, ...files])
    setup.set(path, isReadable(path) ? sha256(readFileSync(join(clone, path))) : "");
  return Object.fromEntries(setup);
}

export function gitChanges(workspace: Workspace): string[] {
  return Object.entries(gitSetup(workspace)).flatMap(([name, digest]) =>
    workspace.git?.[name] === digest ? [] : name,
  );
}
