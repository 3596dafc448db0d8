/** The files that a call would change, found on disk before it runs. */
import { basename, dirname, join } from "node:path";
import picomatch from "picomatch/posix.js";
import type { ShellWrite } from "../shell/line.js";
import type { FileEdit } from "../shell/patch.js";
import { statOf } from "../system/file-times.js";
import { entriesIn, filesBelow } from "../system/files-below.js";
import { entryPath, realPath } from "../system/paths.js";

/** `path` is absolute, with links followed as the call would follow them. `named` is how the call spelt it. */
export type Target = {
  path: string;
  named: string;
  effect: "write" | "delete" | "mkdir";
  ifChanged?: boolean | undefined;
};

export function editTargets(files: readonly FileEdit[]): Target[] {
  return files.map(({ path, effect }) =>
    effect === "delete" ? { path: entryPath(path), named: path, effect } : editTarget(path),
  );
}

function editTarget(named: string): Target {
  return { path: realPath(named), named, effect: "write" };
}

export function shellTargets(writes: readonly ShellWrite[]): Target[] {
  return writes.flatMap((write) => expand(write.path, write.glob).flatMap((path) => targetsOf({ ...write, path })));
}

function targetsOf({ path, effect, recursive, from, link, ifChanged }: ShellWrite): Target[] {
  if (effect === "mkdir") return statOf(realPath(path)) ? [] : [{ path: realPath(path), named: path, effect }];
  if (effect === "delete") {
    const entry = entryPath(path);
    return filesBelow(entry, recursive).map((below) => ({
      path: join(entry, below),
      named: join(path, below),
      effect,
    }));
  }
  const intoFolder = statOf(realPath(path))?.isDirectory() ?? false;
  const source = from ?? link;
  if (source === undefined)
    return filesBelow(realPath(path), recursive, [""]).map((below) => ({
      ...editTarget(join(path, below)),
      ifChanged,
    }));
  return expand(source, statOf(source) === undefined).flatMap((each) => {
    const destination = intoFolder ? join(path, basename(each)) : path;
    if (link !== undefined) return [{ path: entryPath(destination), named: destination, effect }];
    return filesBelow(entryPath(each), true, [""]).map((below) => editTarget(join(destination, below)));
  });
}

/** As the shell would: the matches, or else the pattern itself. */
export function expand(pattern: string, isGlob: boolean): string[] {
  if (!isGlob || !/[*?[]/.test(pattern)) return [pattern];
  const name = basename(pattern);
  const matches = picomatch(name, { noextglob: true, nobrace: true, nonegate: true, noglobstar: true });
  const found = expand(dirname(pattern), true).flatMap((folder) => {
    return entriesIn(folder)
      .map((entry) => entry.name)
      .filter((each) => each === name || matches(each))
      .map((each) => join(folder, each));
  });
  return found.length > 0 ? found : [pattern];
}
