import { auditBranch, type AuditOptions } from "../../audit/branch.js";
import type { Audit } from "../../audit/types.js";
import type { Format } from "../../report/formats.js";
import { renderReport } from "../../report/render.js";
import { auditRoot } from "../../state/project.js";
import { asTaskfenceError, TaskfenceError } from "../../system/error.js";
import { type Common, EXIT, print, useColor } from "../terminal.js";

type Options = Common & AuditOptions & { format: Format; pr?: number; comment?: boolean };

export async function verifyCommand(options: Options): Promise<void> {
  const root = auditRoot(options.root);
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
    const audited = pull ? await pull.audit() : { result: auditBranch({ ...options, root }), notes: [] };
    if (audited.notes.length > 0) print(audited.notes, process.stderr);
    result = audited.result;
  } catch (error) {
    // An earlier comment must not go on saying that the pull request passed.
    if (pull && options.comment) print([await pull.retract(asTaskfenceError(error))], process.stderr);
    throw error;
  }
  process.stdout.write(renderReport(result, { format: options.json ? "json" : options.format, color: useColor() }));
  if (pull && options.comment) print([await pull.comment(result)], process.stderr);
  if (result.verdict === "fail") process.exitCode = EXIT.failedCheck;
}
