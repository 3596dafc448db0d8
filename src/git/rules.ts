/** For most files, a quick reading of the ignore rules and attributes shows that git need not be asked. */
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { parentsOf } from "../system/segments.js";

/** False only when no rule could match `path`. `outer` are the files of rules outside the worktree. */
export function mayBeIgnored(root: string, outer: readonly string[], path: string): boolean {
  const applies = (rule: string): boolean => !/^([#!]| *\r?$)/.test(rule) && mayMatch(rule, path);
  return anyLine([...outer, ...above(root, path, ".gitignore")], applies);
}

/** False only when no attribute could have git record other bytes than the file holds. */
export function mayBeConverted(root: string, outer: readonly string[], path: string, bytes: Buffer): boolean {
  const applies = (line: string): boolean => {
    if (!/\s(filter=|ident\b|working-tree-encoding=)/.test(line)) return false;
    const [pattern = ""] = line.trim().split(/[ \t]/);
    // A macro may be used by any other line, and a quoted pattern may hold spaces and escapes.
    return /^("|\[attr])/.test(pattern) || mayMatch(pattern, path);
  };
  return bytes.includes("\r") || anyLine([...outer, ...above(root, path, ".gitattributes")], applies);
}

const above = (root: string, path: string, name: string): string[] =>
  ["", ...parentsOf(path)].map((folder) => join(root, folder, name));

function anyLine(files: readonly string[], test: (line: string) => boolean): boolean {
  const linesOf = (file: string): string[] =>
    statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file, "utf8").split("\n") : [];
  try {
    return files.some((file) => linesOf(file).some(test));
  } catch {
    return true;
  }
}

/** A match holds each of the pattern's runs of plain ASCII. What follows an unusual bracket or an escape is not relied on. */
function mayMatch(pattern: string, path: string): boolean {
  const name = path.toLowerCase();
  return pattern
    .replace(/\[[\w-]+\]|[[\\].*/gs, "?")
    .split(/[^!-~]|[*?/]/)
    .every((piece) => name.includes(piece.toLowerCase()));
}
