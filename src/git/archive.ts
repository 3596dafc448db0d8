/** Keeping git's objects out of reach of `git gc`, and turning them back into files. */
import { existsSync, linkSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { type HashName, idOfVersion, isRegularFile } from "./objects.js";
import { git, tryGit } from "./run.js";

export function objectStore(root: string): { hash: HashName; packs: string } {
  const lines = git(root, ["rev-parse", "--show-object-format", "--git-path", "objects/pack"]).toString();
  const end = lines.indexOf("\n");
  return { hash: lines.startsWith("sha256") ? "sha256" : "sha1", packs: resolve(root, lines.slice(end + 1, -1)) };
}

/**
 * Makes `folder` a repository that holds hard links to the packs in `packs`. Git never rewrites a pack, it only
 * unlinks it. False when there is none to link, as across file systems.
 */
export function archivePacks(packs: string, hash: HashName, folder: string): boolean {
  const names = existsSync(packs) ? readdirSync(packs).filter((name) => /^[^.].*\.pack$/.test(name)) : [];
  if (names.length === 0) return false;
  const gitFolder = join(folder, ".git");
  const kept = join(gitFolder, "objects/pack");
  mkdirSync(kept, { recursive: true });
  try {
    for (const name of names.flatMap((pack) => [pack, pack.replace(/pack$/, "idx")])) {
      linkSync(join(packs, name), join(kept, name));
    }
  } catch {
    rmSync(folder, { recursive: true, force: true });
    return false;
  }
  mkdirSync(join(gitFolder, "refs"));
  const config = `[core]\nrepositoryformatversion = 1\n[extensions]\nobjectformat = ${hash}\n`;
  writeFileSync(join(gitFolder, "config"), config, { flush: true });
  writeFileSync(join(gitFolder, "HEAD"), "ref: refs/heads/none\n", { flush: true });
  return true;
}

/** The bytes that a checkout of `version` would put at `path`. Undefined when git no longer has them. */
export function checkedOut(root: string, path: string, version: string): Buffer | undefined {
  const how = isRegularFile(version) ? ["--filters", `--path=${path}`] : ["blob"];
  const result = tryGit(root, ["cat-file", ...how, idOfVersion(version)]);
  return result.status === 0 ? result.stdout : undefined;
}
