import type { Audit, Finding } from "../audit/types.js";
import { FINDING_CODES, type FindingCode } from "../contract/findings.js";
import { excerpt, withoutLogCommands } from "./escape.js";
import { placedFindings } from "./items.js";
import { sentences } from "./remedies.js";

const LEVELS = { error: "error", warning: "warning", notice: "note" };

const RULES: Record<FindingCode, string> = {
  "checks-weakened": "The change makes the project's tests or checks ask less.",
  "check-failed": "One of the task's checks failed on the content that is being merged.",
  "check-missing": "One of the task's checks was not run on the content that is being merged.",
  "evidence-tampered": "The evidence's chain, seal, signature or format fails, or evidence on the base was rewritten.",
  "evidence-missing": "The pull request holds no task, though requireEvidence asks for one.",
  "evidence-gap": "An earlier segment of the evidence is missing.",
  "signer-untrusted": "An approval is unsigned, or its key is not trusted.",
  "protected-path": "A protected path changed.",
  "out-of-scope": "The contract does not allow a change.",
  "minor-extra": "A test, doc, lockfile or the like changed outside an inferred contract.",
  "unreceipted-change": "A file's content is not what was sealed.",
  "step-skipped": "None of a step's files changed.",
  "command-unapproved": "A command outside an explicit contract ran.",
  "task-withdrawn": "The pull request holds work from a revoked or rolled-back task.",
  "call-blocked": "The fence refused a call.",
  "setup-changed": "Taskfence's config or signers, host hook settings or a workflow changed.",
  "review-required": "requireReview is set, and nobody else has accepted the contract.",
  "not-watched": "A plan came with no evidence, so no hook watched the work.",
  "exact-revert": "The pull request holds no task, and exactly undoes one that was merged.",
};

/** The findings as a SARIF 2.1.0 log. */
export function renderSarif(audit: Audit, toolVersion: string): string {
  const rules = FINDING_CODES.map((id) => ({ id, shortDescription: { text: RULES[id] } }));
  const { verdict, driftScore, base, head } = audit;
  const log = {
    $schema: "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "Taskfence", version: toolVersion, rules } },
        results: placedFindings(audit).map(result),
        properties: { verdict, driftScore, base, head },
      },
    ],
  };
  return `${withoutLogCommands(JSON.stringify(log, null, 2))}\n`;
}

function result(finding: Finding): object {
  const { code, severity, side, task, step } = finding;
  // A region counts in the head, and code scanning wants one. The first line stands for the whole file.
  const line = side === "base" ? 1 : finding.line;
  const text = excerpt(sentences(finding), 4000);
  const artifactLocation = { uri: uriOf(finding), uriBaseId: "%SRCROOT%" };
  return {
    ruleId: code,
    ruleIndex: FINDING_CODES.indexOf(code),
    level: LEVELS[severity],
    // SARIF reads [text](target) in a message as a link, and {0} as a placeholder.
    message: { text: text.replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&") },
    locations: [{ physicalLocation: { artifactLocation, region: { startLine: Math.max(1, line ?? 1) } } }],
    properties: { task: task && excerpt(task), step: step && excerpt(step) },
  };
}

/** Code scanning refuses a result with no location, so a finding about no file points at its evidence or the policy. */
function uriOf({ path, task }: Finding): string {
  const file = path ?? (task === undefined ? ".taskfence/config.json" : `.taskfence/tasks/${task}`);
  return file.toWellFormed().split("/").map(encodeURIComponent).join("/");
}
