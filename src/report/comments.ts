/** What a report says of plans that came with no evidence, and of the comment that it offers. Nothing here is escaped. */
import type { Audit, AuditedTask, Draft } from "../audit/types.js";
import { count } from "../system/text.js";

const MOST_APPROVALS = 3;

/** Who approved in a comment, where and when. */
export function commentApproval({ signer, issue, revisions }: AuditedTask): string {
  const where = issue === undefined ? "" : ` on issue ${issue}`;
  const when = revisions[0]?.adopted ? "after work began" : "before the pull request was opened";
  return `Approved by \`${signer.principal}\` in a comment${where}, ${when}.`;
}

/** The sentences that a reviewer must see without opening a fold. */
export function planOrigins({ tasks, findings }: Audit): string[] {
  const approvals = [...new Set(tasks.filter(({ source }) => source === "comment").map(commentApproval))];
  const rest = approvals.length - MOST_APPROVALS;
  const isUnwatched = findings.some(({ code }) => code === "not-watched");
  const whose = tasks.every(({ source }) => source) ? "the work" : "some of the work";
  return [
    ...approvals.slice(0, MOST_APPROVALS),
    rest > 0 && `Others approved in ${count(rest, "more comment")}.`,
    tasks.some(({ source }) => source === "file") && "Nothing shows that the given plan was approved.",
    isUnwatched && `No hook watched ${whose}.`,
  ].filter((sentence) => sentence !== false);
}

const SOURCES: Record<Draft["from"], (name: string | undefined) => string> = {
  issue: (name) => `It is drafted from issue ${name}, so read it first.`,
  plan: (name) => `It is drafted from the plan that this pull request commits, ${name}, so read it first.`,
  description: () =>
    "It is drafted from the description, which may have been written after the work, so read it first.",
  diff: () => "There was no plan to read, so it is drafted from the diff and approves the work as it stands.",
};

export const draftLead = ({ from, name }: Draft): string =>
  `To approve a plan, someone with write access posts this comment. ${SOURCES[from](name)}`;

/** Leads the list of files, if there are any. */
export const draftCoverage = ({ uncovered }: Draft): string =>
  uncovered.length === 0
    ? "It covers every changed file."
    : `It would not cover ${count(uncovered.length, "changed file")}:`;
