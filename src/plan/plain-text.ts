const MAX_TITLE = 120;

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

export function shorten(title: string): string {
  const whole = title.toWellFormed().trim();
  if (whole.length <= MAX_TITLE) return whole;
  const start = whole.slice(0, MAX_TITLE - 1).replace(/[\ud800-\udbff]$/, "");
  return `${start.trimEnd()}…`;
}
