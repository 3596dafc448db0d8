/** Edits that leave the rest of a JSON file as its owner wrote it. */
import { applyEdits, findNodeAtLocation, type JSONPath, modify, parseTree } from "jsonc-parser";

/** A last segment of -1 appends to a list. Missing parents are made. */
export function setValue(text: string, path: JSONPath, value: unknown): string {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const insertSpaces = !indent.startsWith("\t");
  const eol = text.includes("\r\n") ? "\r\n" : "\n";
  const formattingOptions = { insertSpaces, tabSize: insertSpaces ? indent.length : 4, eol };
  return applyEdits(text, modify(text, path, value, { formattingOptions }));
}

/**
 * For JSON without comments. `modify` would lay out the neighbours again, and breaks a list on one line when its last
 * item goes.
 */
export function removeValue(text: string, path: JSONPath): string {
  const tree = parseTree(text);
  const value = tree && findNodeAtLocation(tree, path);
  const node = value?.parent?.type === "property" ? value.parent : value;
  const siblings = node?.parent?.children;
  if (!node?.parent || !siblings) return text;
  const [previous, next] = [siblings[siblings.indexOf(node) - 1], siblings[siblings.indexOf(node) + 1]];
  const cut = (from: number, to: number): string => text.slice(0, from) + text.slice(to);
  if (previous) return cut(previous.offset + previous.length, node.offset + node.length);
  return next
    ? cut(node.offset, next.offset)
    : cut(node.parent.offset + 1, node.parent.offset + node.parent.length - 1);
}
