/** What a description or a comment says in its own voice, and the issues that it closes. */
import { withoutHidden } from "../evidence/masking/hidden.js";
import { findCodeBlocks } from "../plan/code-blocks.js";
import type { GitHub } from "./client.js";

const CLOSING =
  /(?<![a-z\d-])(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)[*_:]{0,5}[ \t]+[*_[]{0,3}(?:([\w.-]+\/[\w.-]+)?#|GH-|https?:\/\/([^/\s]+)\/([\w.-]+\/[\w.-]+)\/issues\/)([1-9]\d{0,8})(?![a-z\d])/gi;
const UNSEEN = /<[a-z][^<>\n]*>|^ {0,3}\[[^\]\n]+\]:.*/gim;

/** Without what is hidden or quoted. Every line keeps its number. */
export function ownText(body: string | null | undefined): string {
  const lines = withoutHidden((body ?? "").replace(/\r\n?/g, "\n")).split("\n");
  const isCode = lines.map(() => false);
  for (const { open, close, prefix } of findCodeBlocks(lines)) isCode.fill(!prefix.includes(">"), open, close + 1);
  return lines.map((line, index) => (!isCode[index] && /^ {0,3}>/.test(line) ? "" : line)).join("\n");
}

/** Without code too, such as a template's example. */
export function ownWords(body: string | null | undefined): string {
  const lines = ownText(body).split("\n");
  for (const { open, close } of findCodeBlocks(lines)) lines.fill("", open, close + 1);
  return lines.join("\n").replace(/``[^\n]{1,500}?``|`[^`\n]*`/g, "…");
}

/** The numbers of the repository's own issues that follow a closing keyword. `page` is any address on its server. */
export function issuesClosedBy(words: string, { owner, repo }: GitHub["repo"], page = ""): number[] {
  const own = `${owner}/${repo}`.toLowerCase();
  const isOwnServer = (host: string): boolean => host === "github.com" || page.includes(`//${host}/`);
  const numbers = [...words.replace(UNSEEN, "…").matchAll(CLOSING)].flatMap(([, named, host, linked, number]) =>
    (named ?? linked ?? own).toLowerCase() === own && (!host || isOwnServer(host)) ? Number(number) : [],
  );
  return [...new Set(numbers)];
}

/** Whether a text does nothing but close an issue. */
export const onlyCloses = (text: string): boolean => !/[a-z\d]/i.test(text.replace(CLOSING, ""));
