/** A fenced code block. `open` and `close` are indexes of lines; `close` is the line after the last when unclosed. */
export type CodeBlock = { open: number; close: number; closed: boolean; prefix: string; marker: string; info: string };

type MarkerLine = Pick<CodeBlock, "prefix" | "marker" | "info">;

/** Splits a line that looks like a fence into its indentation or list and quote marks, its marker and the rest. */
export function markerLine(line: string): MarkerLine | undefined {
  const start = line.search(/[`~]/);
  if (start < 0 || start > 200) return undefined;
  const prefix = line.slice(0, start);
  const marker = /^(`+|~+)/.exec(line.slice(start))?.[0] ?? "";
  const info = line.slice(start + marker.length).trim();
  if (marker.length < 3 || !/^(?:[\s>]|[-*+]\s|\d{1,9}[.)]\s)*$/.test(prefix)) return undefined;
  return marker.startsWith("`") && info.includes("`") ? undefined : { prefix, marker, info };
}

/** Every fence at any depth, in one pass, so that a plan of any size or shape is searched whole. */
export function findCodeBlocks(lines: readonly string[]): CodeBlock[] {
  const codeBlocks: CodeBlock[] = [];
  for (let index = 0; index < lines.length; index++) {
    const opening = markerLine(lines[index] ?? "");
    if (!opening) continue;
    const { close, closed } = findEnd(lines, index, opening);
    codeBlocks.push({ open: index, close, closed, prefix: opening.prefix, marker: opening.marker, info: opening.info });
    index = closed ? close : close - 1;
  }
  return codeBlocks;
}

function findEnd(lines: readonly string[], open: number, opening: MarkerLine): Pick<CodeBlock, "close" | "closed"> {
  const quoted = opening.prefix.includes(">");
  const nested = width(opening.prefix) > 3 || opening.prefix.trim() !== "";
  for (let index = open + 1; index < lines.length; index++) {
    const line = lines[index] ?? "";
    // The end of a list item or quote also ends a fence inside it.
    if (quoted ? !/^\s*>/.test(line) : nested && /^\S/.test(line)) return { close: index, closed: false };
    const closing = markerLine(line);
    if (closing?.info !== "" || !closing.marker.startsWith(opening.marker)) continue;
    const isAligned = width(closing.prefix) <= (nested ? width(opening.prefix) : 0) + 3;
    if (isAligned && (quoted || closing.prefix.trim() === "")) return { close: index, closed: true };
  }
  return { close: lines.length, closed: false };
}

const width = (prefix: string): number => prefix.replaceAll("\t", "    ").length;
