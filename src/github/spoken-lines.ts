const FENCE = /^\s*(`{3,}|~{3,})(.*)$/;
const HIDDEN_OR_QUOTED = /<!--[^]*?(?:-->|$)|<(blockquote|pre|code)\b[^]*?(?:<\/\1>|$)/gi;

/** The lines of a comment that its writer says in their own voice: not quoted, shown as code or hidden. */
export function spokenLines(body: string): string[] {
  const spoken: string[] = [];
  let fence: string | undefined;
  let isQuoting = false;
  // The stand-in keeps what lay on either side from joining into one line that nobody wrote.
  for (const line of body.replace(HIDDEN_OR_QUOTED, "…").split(/\r?\n/)) {
    const [, marks, rest = ""] = FENCE.exec(line) ?? [];
    if (fence !== undefined) {
      if (marks?.startsWith(fence) && rest.trim() === "") fence = undefined;
    } else if (marks !== undefined && !rest.includes("`")) {
      fence = marks;
      isQuoting = false;
    } else {
      // In Markdown a quotation runs on to the next blank line, with or without its mark.
      isQuoting = line.trim() !== "" && (isQuoting || line.trimStart().startsWith(">"));
      if (!isQuoting && !/^(?: {4}| *\t)/.test(line)) spoken.push(line.trim());
    }
  }
  return spoken;
}
