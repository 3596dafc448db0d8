/** Most new files are ruled out by the very letters of the ignore rules, which spares starting git. */
import { readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { parentsOf } from "../segments.js";
import { gitPath } from "./hooks.js";
import { askGit } from "./run.js";

/** The files outside the worktree from which git takes ignore rules. They need not exist. */
export function outerRuleFiles(root: string): string[] {
  const { XDG_CONFIG_HOME: shared, HOME: home } = process.env;
  const personal =
    askGit(root, ["config", "--type=path", "core.excludesFile"]) ?? `${shared || `${home}/.config`}/git/ignore`;
  return [resolve(root, personal), gitPath(root, "info/exclude") ?? []].flat();
}

/** False only when no rule could match `path`. Whether one does is for git to say. */
export function mayBeIgnored(root: string, outer: readonly string[], path: string): boolean {
  const files = [...outer, ...["", ...parentsOf(path)].map((folder) => join(root, folder, ".gitignore"))];
  const name = path.toLowerCase();
  try {
    return files.some((file) => rulesIn(file).some((rule) => piecesOf(rule).every((piece) => name.includes(piece))));
  } catch {
    return true;
  }
}

function rulesIn(file: string): string[] {
  const text = statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file, "utf8") : "";
  return text.split("\n").filter((line) => !/^([#!]| *\r?$)/.test(line));
}

/** Runs of plain ASCII that every match must hold. What follows an unusual bracket or an escape is not relied on. */
function piecesOf(rule: string): string[] {
  return rule
    .replace(/\[[\w-]+\]|[[\\].*/gs, "?")
    .split(/[^!-~]|[*?/]/)
    .map((piece) => piece.toLowerCase());
}
