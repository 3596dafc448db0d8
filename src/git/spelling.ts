/** Where letter case does not count, a file has many names. Git's is the one that the audit will see. */
import { parentsOf } from "../system/segments.js";
import { gitRecords } from "./run.js";

// Past this, listing the whole index is quicker than matching each name against it.
const MAX_NAMES = 50;

/** Git folds only ASCII. */
export const folded = (path: string): string => path.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());

/** Each of `paths` as git has it, or as `git add` would: a new file joins a folder that the index has in other letters. */
export function asGitSpells(root: string, paths: readonly string[]): string[] {
  // Git on macOS composes the names that it reads from the disk.
  const given = process.platform === "darwin" ? paths.map((path) => path.normalize("NFC")) : paths;
  const exact = new Set<string>();
  const spellings = new Map<string, string>();
  const learn = (names: readonly string[]): void => {
    if (names.length === 0) return;
    const pathspecs = names.length > MAX_NAMES ? [] : names.map((name) => `:(icase,literal)${name}`);
    for (const file of gitRecords(root, ["ls-files", "-z", "--", ...pathspecs], {
      env: { GIT_LITERAL_PATHSPECS: "0" },
    })) {
      for (const name of [file, ...parentsOf(file)]) {
        if (exact.has(name)) break;
        exact.add(name);
        spellings.set(folded(name), name);
      }
    }
  };
  const knownPart = (path: string): string | undefined =>
    [path, ...parentsOf(path)].find((name) => spellings.has(folded(name)));

  learn(given);
  const unknown = given.filter((path) => given.length <= MAX_NAMES && !spellings.has(folded(path)));
  learn([...new Set(unknown.flatMap((path) => parentsOf(path).slice(-1)))]);
  return given.map((path) => {
    const part = knownPart(path);
    return part === undefined || exact.has(part) ? path : `${spellings.get(folded(part))}${path.slice(part.length)}`;
  });
}
