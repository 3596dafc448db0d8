// What a reader would copy out of a posted report.
import { marked, type Tokens } from "marked";

function offered(report: string, command: string): string {
  const blocks: string[] = [];
  marked.walkTokens(marked.lexer(report), (token) => {
    if (token.type === "code") blocks.push((token as Tokens.Code).text);
  });
  const block = blocks.find((text) => text.startsWith(command));
  if (block === undefined) throw new Error(`No code block starts with ${command} in:\n${report}`);
  return block;
}

export const offeredApproval = (report: string) => offered(report, "/taskfence approve");
export const offeredAcceptance = (report: string) => offered(report, "/taskfence accept");
