import { changedByCommand } from "./names.js";
import type { Block } from "./outline.js";

/** A path that a code block shows, and the note beside it. */
export type Listed = { path: string; line: number; note: string; isListing: boolean };

export const SHELLS = ["sh", "bash", "zsh", "shell", "console", "powershell", ""];

const CAPTION = /^ *(?:\/\/|#|--|\/\*|<!--) *(?:(?:file(?:path|name)?|path): *|in )?(\S+\.\w+)(?: |:|$)/i;
const ORDER = /^[\s-]*(?:[AMD]|ADD|CREATE|DELETE|MODIFY|NEW|UPDATE):? +(\S+\.\w+):?(?: |$)/;

/** The files that a code block is about: those in a tree or list, a diff's header, its info string or a caption. */
export function pathsInCode({ text, line: firstLine, language = "", info = "" }: Block): Listed[] {
  // As in "ts title=src/cart.ts", "ts:src/cart.ts" and Cursor's "12:20:src/cart.ts".
  const title = info.split(/[\s:="']/).find((word) => /\w\.\w+$/.test(word));
  const found: Listed[] = title ? [{ path: title, line: firstLine - 1, note: "", isListing: false }] : [];
  const folders: { indent: number; path: string }[] = [];
  const isPlain = ["", "text", "txt", "plaintext", "tree"].includes(language);
  const lines = text.split("\n");
  for (const [index, line] of lines.entries()) {
    const add = (path: string, note = "", isListing = false): number =>
      found.push({ path, line: firstLine + index, note: note.toLowerCase(), isListing });
    const header = (/^(?:\+\+\+ b\/|--- a\/)(\S+)/.exec(line) ?? ORDER.exec(line))?.[1];
    const caption = lines[index - 1]?.trim() ? undefined : CAPTION.exec(line)?.[1];
    const operands = SHELLS.includes(language) ? changedByCommand(line.trim().replace(/^\$ /, "")) : [];
    for (const path of [header ?? caption ?? [], operands].flat()) add(path);

    const [, margin, entry, note = ""] = (isPlain && /^([\s│├└─|`+-]*)([^\s│├└─|`+-]\S*)(.*)$/.exec(line)) || [];
    if (margin === undefined || entry === undefined || operands.length > 0 || !/\/|\w\.\w/.test(entry)) continue;
    while ((folders.at(-1)?.indent ?? -1) >= margin.length) folders.pop();
    const path = (folders.at(-1)?.path ?? "") + entry;
    if (entry.endsWith("/")) folders.push({ indent: margin.length, path });
    // A folder with entries below it is only their address.
    const isAddress = entry.endsWith("/") && (lines[index + 1]?.search(/[^\s│├└─|`+-]/) ?? 0) > margin.length;
    if (!isAddress) add(path, note.slice(0, 200), true);
  }
  return found;
}
