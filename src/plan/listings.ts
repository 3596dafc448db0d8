import { changedByCommand } from "./names.js";
import type { Block } from "./outline.js";
import type { Tree } from "./tree.js";

/** A path that a code block shows, and the note beside it. */
export type Listed = { path: string; line: number; note: string; isInTree: boolean };

export const SHELLS = ["sh", "bash", "zsh", "shell", "console", "powershell", ""];

const CAPTION = /^ *(?:\/\/|#|--|\/\*|<!--) *(?:(?:file(?:path|name)?|path): *|in )?(\S+\.\w+)(?: |:|$)/i;
const ORDER = /^[\s-]*(?:[AMD]|ADD|CREATE|DELETE|MODIFY|NEW|UPDATE):? +(\S+\.\w+):?(?: |$)/;

export const languageOf = ({ info = "" }: Block): string => info.trim().split(" ")[0]?.toLowerCase() ?? "";

/** The files that a code block is about: those in a tree or list, a diff's header, its info string or a caption. */
export function pathsInCode(block: Block, tree: Tree): Listed[] {
  const [{ text, line: firstLine, info = "" }, language] = [block, languageOf(block)];
  // As in "ts title=src/cart.ts", "ts:src/cart.ts" and Cursor's "12:20:src/cart.ts".
  const title = info.split(/[\s:="']/).find((word) => /\w\.\w+$/.test(word));
  const found: Listed[] = title ? [{ path: title, line: firstLine - 1, note: "", isInTree: false }] : [];
  const folders: { indent: number; path: string }[] = [];
  const isPlain = ["", "text", "txt", "plaintext", "tree"].includes(language);
  const lines = text.split("\n");
  for (const [index, line] of lines.entries()) {
    const add = (path: string, note = "", isInTree = false): number =>
      found.push({ path, line: firstLine + index, note: note.toLowerCase(), isInTree });
    const header = (/^(?:\+\+\+ b\/|--- a\/)(\S+)/.exec(line) ?? ORDER.exec(line))?.[1];
    const caption = lines[index - 1]?.trim() ? undefined : CAPTION.exec(line)?.[1];
    const operands = SHELLS.includes(language) ? changedByCommand(line.trim().replace(/^\$ /, "")) : [];
    for (const path of [header ?? caption ?? [], operands].flat()) add(path);

    const [, margin, entry, note = ""] = (isPlain && /^([\s│├└─|`+-]*)([^\s│├└─|`+-]\S*)(.*)$/.exec(line)) || [];
    if (margin === undefined || entry === undefined || operands.length > 0 || !/\/|\w\.\w|file$/.test(entry)) continue;
    while ((folders.at(-1)?.indent ?? -1) >= margin.length) folders.pop();
    const path = (folders.at(-1)?.path ?? "") + entry;
    if (entry.endsWith("/")) folders.push({ indent: margin.length, path });
    // A folder with entries below it is only their address.
    const isAddress = entry.endsWith("/") && (lines[index + 1]?.search(/[^\s│├└─|`+-]/) ?? 0) > margin.length;
    if (!isAddress) add(path, note.slice(0, 200), folders.length > 0);
  }
  // A tree may start at the repository's name.
  const top = /^[^\s/]+\//.exec(text)?.[0] ?? "";
  const cut = (path: string): string => (path.startsWith(top) ? path.slice(top.length) : path);
  const inner = found.map((entry) => ({ ...entry, path: cut(entry.path) }));
  const isKnown = ({ path }: Listed): boolean => tree.hasFile(path) || tree.sizeOf(path.split("/")[0] ?? "") > 0;
  const isFolder = tree.sizeOf(top.slice(0, -1)) > 0 || found.some(({ path }) => tree.filesEndingIn(path)[0]);
  return !isFolder && inner.filter(isKnown).length > 1 ? inner : found;
}
