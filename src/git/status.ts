import { ignoresCase } from "../system/paths.js";
import { parentOf } from "../system/segments.js";
import { type Version, versionOf } from "./objects.js";
import { gitRecords, recordsOf, tryGit } from "./run.js";
import { asGitSpells } from "./spelling.js";

/** A path on which HEAD, the index and the worktree do not all agree. */
export type StatusEntry = {
  path: string;
  head: Version;
  index: Version;
  /** Whether git would commit the index's version, nothing, or content that it has yet to read. */
  worktree: "index" | "absent" | "unread";
  isUnmerged?: boolean;
};

/** `ignored` has the files and folders that an ignore rule names. A folder ends in a slash, and is not looked into. */
export type Status = {
  /** When git was asked, in milliseconds. */
  at: number;
  head: string | null;
  entries: StatusEntry[];
  ignored: string[];
  /** A folder here, which also ends in a slash, is a nested repository. */
  untracked: string[];
  hasStash: boolean;
};

// The count of fields before the path, by kind of record: changed, unmerged, untracked.
const FIELDS: Record<string, number> = { "1": 8, u: 10, "?": 1 };

export function readStatus(root: string): Status {
  const flags = [
    "--branch",
    "--show-stash",
    "--no-ahead-behind",
    "--no-renames",
    "--untracked-files=all",
    // Only this tells a folder that a rule ignores from one that happens to hold nothing but ignored files.
    "--ignored=matching",
    "--ignore-submodules=dirty",
  ];
  const at = Date.now();
  const entries = new Map<string, StatusEntry>();
  const ignored: string[] = [];
  const untracked: string[] = [];
  let head: string | null = null;
  let hasStash = false;
  const records = gitRecords(root, ["status", "--porcelain=v2", "-z", ...flags]);
  for (const record of ignoresCase(root) ? respelled(root, records) : records) {
    head = /^# branch\.oid (\w+)$/.exec(record)?.[1] ?? head;
    hasStash ||= record.startsWith("# stash ");
    if (record.startsWith("! ")) ignored.push(record.slice(2));
    if (record.startsWith("? ")) untracked.push(record.slice(2));
    const fields = record.split(" ");
    const length = FIELDS[fields[0] ?? ""];
    if (length === undefined) continue;
    // A nested repository is listed with a final slash.
    const path = fields.slice(length).join(" ").replace(/\/$/, "");
    if (fields[0] === "1") {
      const [, flag, , headMode, indexMode, , headId, indexId] = fields;
      const worktree = flag?.endsWith("D") ? "absent" : flag?.endsWith(".") ? "index" : "unread";
      entries.set(path, { path, head: versionOf(headMode, headId), index: versionOf(indexMode, indexId), worktree });
    } else {
      const ours = fields[0] === "u" ? versionOf(fields[4], fields[8]) : null;
      entries.set(path, {
        path,
        head: entries.get(path)?.head ?? ours,
        index: ours,
        worktree: "unread",
        isUnmerged: fields[0] === "u",
      });
    }
  }
  return { at, head, entries: [...entries.values()], ignored, untracked, hasStash };
}

/** Git lists what it does not track under the disk's spelling, but adds it under its own. */
function respelled(root: string, records: readonly string[]): string[] {
  const isListed = (record: string): boolean => /^[?!] .*\/./s.test(record);
  const listed = records.filter(isListed);
  const folders = [...new Set(listed.map((record) => parentOf(record.slice(2, -1))))];
  const spellings = new Map(asGitSpells(root, folders).map((spelling, index) => [folders[index], spelling]));
  return records.map((record) => {
    const folder = isListed(record) ? parentOf(record.slice(2, -1)) : "";
    return `${record.slice(0, 2)}${spellings.get(folder) ?? ""}${record.slice(2 + folder.length)}`;
  });
}

/** Whether a file was changed where it lies. What git itself changes, it also stages, or leaves in conflict. */
export const isUnstaged = (entry: StatusEntry | undefined): boolean =>
  entry !== undefined && entry.worktree !== "index" && !entry.isUnmerged;

/** The files that git tracks, and those that it would if they were added: all of them, or those `below` some folders. */
export function projectFiles(root: string, below: readonly string[] = []): string[] {
  return [
    ...new Set(gitRecords(root, ["ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", ...below])),
  ];
}

/** Those of `paths` that git ignores. They need not exist. A tracked file is never ignored. */
export const ignoredAmong = (root: string, paths: readonly string[]): Set<string> => checkIgnore(root, paths, []);

/** The same for tracked files too, which spares git reading its index. */
export const matchingIgnoreRules = (root: string, paths: readonly string[]): Set<string> =>
  checkIgnore(root, paths, ["--no-index"]);

function checkIgnore(root: string, paths: readonly string[], flags: readonly string[]): Set<string> {
  if (paths.length === 0) return new Set();
  // This command refuses literal pathspecs, and "./" keeps a leading colon from being read as magic.
  const options = { input: paths.map((path) => `./${path}\0`).join(""), env: { GIT_LITERAL_PATHSPECS: "0" } };
  const listed = recordsOf(tryGit(root, ["check-ignore", "-z", "--stdin", ...flags], options).stdout);
  return new Set(listed.map((path) => path.slice(2)));
}
