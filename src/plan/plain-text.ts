/** Inline Markdown as a person sees it, on one line. */
export function plainText(markdown: string): string {
  return markdown
    .slice(0, 600)
    .split(/(`[^`]*`)/)
    .map((part, index) =>
      index % 2 === 1
        ? part.slice(1, -1)
        : part.replace(/\*\*|~~|<\/?[a-z_]+>|(?<![^\s(])[*_](?=[\p{L}\d])|(?<=[\p{L}\d.:)])[*_](?![^\s:,.)])/gu, ""),
    )
    .join("")
    .replace(/!?\[([^[\]]*)\]\([^()\s]*\)(?!\/)/g, "$1")
    .replace(/\\(?=[!-/:-@[-`{-~])/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}
