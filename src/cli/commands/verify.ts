import { audit } from "../../audit/audit.js";
import type { Audit, AuditRequest } from "../../audit/types.js";
import { askGit } from "../../git/run.js";
import { renderMarkdown } from "../../report/markdown.js";
import { renderSarif } from "../../report/sarif.js";
import { renderText } from "../../report/text.js";
import { openRepository } from "../../state/project.js";
import { asTaskfenceError, TaskfenceError } from "../../system/error.js";
import type { FORMATS } from "../choices.js";
import { defaultBase, headBranch } from "../ci.js";
import { EXIT, print, printJson, useColor } from "../terminal.js";
import type { Common } from "../terminal.js";
import { VERSION } from "../version.js";

type Options = Common & {
  base?: string;
  head?: string;
  format: (typeof FORMATS)[number];
  author?: string;
  pr?: number;
  comment?: boolean;
};

export async function verifyCommand(options: Options): Promise<void> {
  const isBare = askGit(options.root, ["rev-parse", "--is-bare-repository"]) === "true";
  const root = isBare ? options.root : openRepository(options.root).root;
  if (options.comment && options.pr === undefined) {
    throw new TaskfenceError("usage", "--comment needs a pull request to comment on.", "Add --pr <number>.");
  }
  // Octokit is loaded only when it is wanted.
  const pull =
    options.pr === undefined
      ? undefined
      : await (await import("../../github/pull.js")).openPullRequest({ root, number: options.pr, env: process.env });
  let result: Audit;
  try {
    const audited = pull ? await pull.audit() : { result: audit(localRequest(root, options)), notes: [] };
    if (audited.notes.length > 0) print(audited.notes, process.stderr);
    result = audited.result;
  } catch (error) {
    // An earlier comment must not go on saying that the pull request passed.
    if (pull && options.comment) print([await pull.retract(asTaskfenceError(error))], process.stderr);
    throw error;
  }
  show(result, options.json ? "json" : options.format);
  if (pull && options.comment) print([await pull.comment(result)], process.stderr);
  if (result.verdict === "fail") process.exitCode = EXIT.failedCheck;
}

function localRequest(root: string, { base, head = "HEAD", author }: Options): AuditRequest {
  return { root, base: base ?? defaultBase(root), head, author, branch: headBranch(root, head) };
}

function show(result: Audit, format: Options["format"]): void {
  if (format === "json") return printJson(result);
  const renderers = {
    text: () => renderText(result, { color: useColor() }),
    markdown: () => renderMarkdown(result),
    sarif: () => renderSarif(result, VERSION),
  };
  process.stdout.write(`${renderers[format]().trimEnd()}\n`);
}
