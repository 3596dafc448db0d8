/** What a pull request's description says, and the issues that it closes. */
import { withoutHidden } from "../evidence/masking/hidden.js";
import { findCodeBlocks } from "../plan/code-blocks.js";
import type { GitHub } from "./client.js";

const CLOSING =
  /(?<![\w-])(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?[ \t]+(?:([\w.-]+\/[\w.-]+)?#|GH-|https?:\/\/[^/\s]+\/([\w.-]+\/[\w.-]+)\/issues\/)([1-9]\d{0,8})\b/gi;

/** Without what is hidden, quoted or code, such as a template's example. */
export function ownWords(body: string | null | undefined): string {
  const lines = withoutHidden((body ?? "").replace(/\r\n?/g, "\n")).split("\n");
  for (const { open, close } of findCodeBlocks(lines)) lines.fill("", open, close + 1);
  return lines
    .filter((line) => !/^\s*>/.test(line))
    .join("\n")
    .replace(/`[^`\n]*`/g, "…");
}

/** The numbers of the repository's own issues that follow one of GitHub's closing keywords. */
export function issuesClosedBy(words: string, { owner, repo }: GitHub["repo"]): number[] {
  const own = `${owner}/${repo}`.toLowerCase();
  const numbers = [...words.matchAll(CLOSING)].flatMap(([, named, linked, number]) =>
    (named ?? linked ?? own).toLowerCase() === own ? Number(number) : [],
  );
  return [...new Set(numbers)];
}
