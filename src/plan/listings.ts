import { changedByCommand } from "./names.js";
import type { Block } from "./outline.js";

/** A path that a code block shows, and the note beside it. */
export type Listed = { path: string; line: number; note: string; isListing: boolean };

export const SHELLS = ["sh", "bash", "zsh", "shell", "console", "powershell", ""];

/** The files that a code block is about: those in a tree or list, in a diff's header, or in a comment at its top. */
export function pathsInCode({ text, line: firstLine, language = "" }: Block): Listed[] {
  const found: Listed[] = [];
  const folders: { indent: number; path: string }[] = [];
  const isPlain = ["", "text", "txt", "plaintext", "tree"].includes(language);
  for (const [index, line] of text.split("\n").entries()) {
    const add = (path: string, note = "", isListing = false): number =>
      found.push({ path, line: firstLine + index, note: note.toLowerCase(), isListing });
    const header = /^(?:\+\+\+ b\/|--- a\/)(\S+)/.exec(line)?.[1];
    const caption =
      index === 0 ? /^ *(?:\/\/|#|--|\/\*|<!--) *(?:File: *)?(\S+\.\w+)(?: |:|$)/.exec(line)?.[1] : undefined;
    const operands = SHELLS.includes(language) ? changedByCommand(line.trim().replace(/^\$ /, "")) : [];
    for (const path of [header ?? caption ?? [], operands].flat()) add(path);

    const [, margin, entry, note = ""] = (isPlain && /^([\s│├└─|`+-]*)([^\s│├└─|`+-]\S*)(.*)$/.exec(line)) || [];
    if (margin === undefined || entry === undefined || operands.length > 0 || !/\/|\w\.\w/.test(entry)) continue;
    while ((folders.at(-1)?.indent ?? -1) >= margin.length) folders.pop();
    const path = (folders.at(-1)?.path ?? "") + entry;
    if (entry.endsWith("/")) folders.push({ indent: margin.length, path });
    else add(path, note.slice(0, 200), true);
  }
  return found;
}
