// What the text and Markdown reports both say. Nothing returned from here is escaped yet, unless it says so.
import { acceptCommand } from "../audit/acceptance.js";
import type { Audit, AuditedFile, AuditedTask, Signer } from "../audit/types.js";
import { isUnfinished } from "../drift/steps.js";
import { count } from "../system/text.js";
import { groupFindings } from "./groups.js";

export type Tone = "pass" | "warning" | "error" | "neutral";

/** The verdict and the counts. It holds no text from the pull request. */
export function headline(audit: Audit): { tone: Tone; text: string } {
  if (audit.verdict === "fail") {
    // The counts already tell of files outside the plan; any other reason for failing has to be named.
    const reason = groupFindings(audit.findings).find(
      ({ severity, code }) => severity === "error" && (audit.tasks.length === 0 || !COUNTED.has(code)),
    );
    const parts = [reason?.title, audit.tasks.length > 0 || !reason ? fileCounts(audit) : undefined];
    return { tone: "error", text: `Taskfence failed: ${parts.filter(Boolean).join("; ")}` };
  }
  const warnings = audit.findings.filter(({ severity }) => severity === "warning").length;
  const verdict = warnings > 0 ? `passed with ${count(warnings, "warning")}` : "passed";
  const tone = warnings > 0 || audit.files.some(isStray) ? "warning" : audit.tasks.length > 0 ? "pass" : "neutral";
  return { tone, text: `Taskfence ${verdict}: ${fileCounts(audit)}` };
}

const COUNTED = new Set(["out-of-scope", "protected-path"]);

export const isStray = ({ scope }: Scoped): boolean => scope === "outside" || scope === "protected";

function fileCounts({ files, tasks }: Audit): string {
  if (files.length === 0) return "no files changed";
  if (tasks.length === 0) return `${count(files.length, "file")} changed, no plan to check against`;
  const within = (scope: AuditedFile["scope"]) => files.filter((file) => file.scope === scope).length;
  const late = files.filter((file) => file.late).length;
  return [
    `${within("allowed")} of ${count(files.length, "file")} inside the ${tasks.length > 1 ? "plans" : "plan"}`,
    late > 0 && `${late} of them added late`,
    within("outside") > 0 && `${within("outside")} outside`,
    within("protected") > 0 && `${within("protected")} protected`,
    within("minor") > 0 && count(within("minor"), "minor extra"),
    within("unfenced") > 0 && `${within("unfenced")} unfenced`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** What stands under the headline, when the headline alone could mislead. Backticks mark what a person would type. */
export function caveat(audit: Audit): string | undefined {
  if (audit.verdict === "fail") return undefined;
  const isWarned = audit.findings.some(({ severity }) => severity === "warning");
  const sentences = [isWarned && "Nothing is required: warnings do not fail the audit.", limitOfPass(audit)];
  return sentences.filter(Boolean).join(" ") || undefined;
}

function limitOfPass(audit: Audit): string | undefined {
  const acceptedBy = audit.acceptance?.acceptedBy;
  if (acceptedBy !== undefined) {
    const accepted = audit.findings.filter((finding) => finding.acceptedBy !== undefined).length;
    const what = [
      audit.tasks.length > 0 && (audit.tasks.length > 1 ? "the contracts" : "the contract"),
      accepted > 0 && `${count(accepted, "finding")}, now among the notices`,
    ];
    return `Accepted by \`${acceptedBy}\`: ${what.filter(Boolean).join(" and ")}.`;
  }
  if (audit.enforceWith !== undefined && audit.files.some(isStray)) {
    const setting = audit.enforceWith.replaceAll("`", "");
    return `Files outside the plan do not fail this check. To enforce the plan, set \`${setting}\` in \`.taskfence/config.json\` on the base branch.`;
  }
  if (audit.tasks.some(({ namesNoFiles }) => namesNoFiles)) {
    return "A plan names no files, so its changes cannot be checked against it.";
  }
  if (audit.tasks.length > 0 || audit.files.length === 0) return undefined;
  return audit.exempt
    ? "The author is listed in `exemptAuthors` and needs no plan."
    : "These changes are unfenced: no approved plan covers them, and none is required.";
}

/** How to accept, while there is something to accept. It holds no text from the pull request. */
export function invitation({ acceptance, tasks, verdict }: Audit): { lead: string; command: string } | undefined {
  if (acceptance === undefined || acceptance.acceptedBy !== undefined) return undefined;
  const what = tasks.length > 0 ? "the plan and the findings above" : "the findings above";
  return {
    lead: `${verdict === "pass" ? "Optional: to" : "To"} accept ${what}, someone with write access, other than the author, comments on the pull request:`,
    command: acceptCommand(acceptance.digest),
  };
}

/** Short facts about a task, to follow its title. */
export function taskFacts(task: AuditedTask): string[] {
  const { fingerprint, trusted, trustedBy } = task.signer;
  const known = trustedBy === "author-key" ? "signed by the author" : "trusted signer";
  return [
    stepsDone(task.steps),
    task.stepsBy !== undefined && "model-made steps",
    `${task.contract} contract`,
    task.revisions.length > 1 && count(task.revisions.length - 1, "amendment"),
    task.revisions.some(({ adopted }) => adopted) && "approved after work began",
    task.state === "violated" && "stopped by the fence",
    fingerprint === null ? "unsigned" : trusted ? known : "signer not verified",
  ].filter((fact) => fact !== false);
}

/** False when no step can be checked. */
export function stepsDone(steps: AuditedTask["steps"]): string | false {
  const checkable = steps.filter(({ status }) => status !== "unchecked");
  const done = checkable.filter(({ status }) => status === "done").length;
  return checkable.length > 0 && `${done} of ${count(checkable.length, "step")} done`;
}

export function hasOpenSteps(task: AuditedTask): boolean {
  return task.steps.some(isUnfinished);
}

/** Who signed, as one sentence or none. `show` formats the signer's name and key. */
export function signature({ fingerprint, principal }: Signer, show = (text: string) => text): string[] {
  const name = principal === undefined ? "" : ` by ${show(principal)}`;
  return fingerprint === null ? [] : [`Signed${name} with key ${show(fingerprint)}.`];
}

export function trust({ fingerprint, trusted, trustedBy }: Signer): string {
  if (fingerprint === null) return "Not signed, so nothing shows who approved.";
  if (trustedBy === "author-key") {
    return "Trusted: it is one of the pull request author's SSH signing keys on GitHub, and the base branch has no `.taskfence/allowed_signers`.";
  }
  return trusted
    ? "Trusted: the base branch lists the key in `.taskfence/allowed_signers` as valid."
    : "Not trusted: the base branch has no valid entry for the key in `.taskfence/allowed_signers`, so anyone could have made it.";
}

const WAYS = new Map([
  ["prompt", "at a terminal prompt"],
  ["flag", "with `--yes` and no prompt"],
  ["host", "in the agent's plan dialog"],
  ["host-prompt", "through the host's prompt about a call"],
]);

/** When and how one revision was approved. */
export function approval(revision: AuditedTask["revisions"][number], index: number): string {
  const { approvedAt, via, adopted, grants } = revision;
  const when = approvedAt.replace(/^(\d{4}-\d\d-\d\d)T(\d\d:\d\d)[\d:.]*Z$/, "`$1 $2 UTC`");
  const how = WAYS.get(via) ?? `by ${via}`;
  return `${index === 0 ? "Approved" : "Amended"} ${when} ${how}${adopted ? ", after work began" : ""}${grants ? "" : " (it grants nothing)"}.`;
}

export const SIGNATURE_CAVEAT = "A signature shows which key signed, not that a person looked.";

export const STEP_STATUS = { done: "done", partial: "partly done", skipped: "skipped", unchecked: "no files to check" };
export const CHANGES = { create: "added", write: "changed", delete: "deleted" };
export const SCOPES = {
  protected: "protected",
  outside: "outside",
  minor: "minor extra",
  unfenced: "unfenced",
  allowed: "inside",
};
export const DRIFTS = {
  OUT: "outside the plan",
  EXTRA: "not asked for",
  JUMP: "ahead of an open step",
  SKIP: "step passed over",
};

export type Scoped = Pick<AuditedFile, "path" | "scope">;

export const scopeOf = ({ scope, late }: AuditedFile): string => (late ? "added late" : SCOPES[scope]);

export const minorPaths = (files: readonly Scoped[]): Set<string> =>
  new Set(files.flatMap(({ path, scope }) => (scope === "minor" ? path : [])));

/** Files in the order of `SCOPES`, so that a list which is cut short keeps the ones that matter. */
export function worstFirst<File extends Scoped & { late?: boolean }>(files: readonly File[]): File[] {
  const lateFirst = files.toSorted((one, other) => Number(other.late ?? false) - Number(one.late ?? false));
  return Object.keys(SCOPES).flatMap((scope) => lateFirst.filter((file) => file.scope === scope));
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
