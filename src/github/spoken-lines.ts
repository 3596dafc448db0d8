import { runInNewContext } from "node:vm";
import { Lexer, Parser, type Token } from "marked";

const TIME_LIMIT_MS = 2000;

// The elements whose content GitHub shows as code, as a quotation or struck out, or does not show.
const CONTAINERS = new Set(
  `blockquote q pre code tt kbd samp del s strike details table rp
  svg math noscript template select object video audio`.split(/\s+/),
);
// A comment, declaration or tag that is never closed runs to the end, as it does in a browser.
const COMMENT = /<!(?=--)[^]*?(?:-->|$)|<(?:[!?]|\/(?![a-z]))[^>]*/;
const TAG = /<(\/?)([a-z][^\s/>]*)(?:=\s*(?:"[^"]*"?|'[^']*'?)|[^>])*/;
const MARKUP_OR_TEXT = new RegExp(`${COMMENT.source}|${TAG.source}|([^<]+)`, "gi");
// Stands for whatever is left out, so that the text on either side does not pass for a line of its own.
const GAP = "…";

/** The lines of a comment that its writer says in their own voice: the plain text of its top-level paragraphs. */
export function spokenLines(body: string): string[] {
  const read = (): string => outsideContainers(asHtml(body));
  try {
    // marked recurses on nesting and backtracks on long runs. Only a script's timeout can stop synchronous code.
    const text: string = runInNewContext("read()", { read }, { timeout: TIME_LIMIT_MS });
    return text.split("\n").map((line) => line.trim());
  } catch {
    return [];
  }
}

/** The comment as HTML in which only the plain text of top-level paragraphs has lines of its own. */
function asHtml(body: string): string {
  const inOneLine = (html: string): string => GAP + html.replaceAll("\n", " ");
  const inline = (token: Token): string => {
    if (token.type === "text" || token.type === "br") return token.raw.replaceAll("<", "&lt;");
    return inOneLine(Parser.parseInline([token]));
  };
  // marked does not know GitHub's footnotes, which run on as quotations do and may be hidden.
  const blocks = Lexer.lex(body.replace(/^ {0,3}\[\^[^\]\s]+\]:/gm, ">"));
  const html = blocks.map(
    (block, at) =>
      proseOf(block, blocks[at - 1])
        ?.map(inline)
        .join("") ?? inOneLine(Parser.parse([block])),
  );
  return html.join("\n");
}

/** A paragraph's pieces, unless GitHub may take it for more of the list or quotation above, a formula or a picture. */
function proseOf(block: Token, above: Token | undefined): Token[] | undefined {
  if (block.type !== "paragraph" || above?.type === "list" || above?.type === "blockquote") return undefined;
  return block.tokens?.some(({ type, raw }) => type === "text" && /\$\$|!\[/.test(raw)) ? undefined : block.tokens;
}

/** An element can stay open over many Markdown blocks. A closing tag that is out of order closes nothing. */
function outsideContainers(html: string): string {
  const open: string[] = [];
  return html.replace(MARKUP_OR_TEXT, (_, slash?: string, tag?: string, text?: string) => {
    const name = tag?.toLowerCase() ?? "";
    if (CONTAINERS.has(name) && !slash) open.push(name);
    else if (name === open.at(-1)) open.pop();
    return text !== undefined && open.length === 0 ? text : GAP;
  });
}
