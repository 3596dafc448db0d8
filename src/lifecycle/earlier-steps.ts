import { askGit } from "../git/run.js";
import { tickedSteps } from "../plan/ticks.js";
import { someOf } from "../system/text.js";
import type { Proposal } from "./proposal.js";

/** A long task list takes several pull requests. What it ticks at the branch's `fork` is none of this one's work. */
export function withoutEarlierSteps(root: string, proposal: Proposal, fork: string | null): Proposal {
  const { terms, warnings } = proposal;
  const path = fork === null ? undefined : terms.planFile?.path;
  const text = path === undefined ? undefined : askGit(root, ["cat-file", "blob", `${fork}:${path}`]);
  const done = new Set(path && text ? tickedSteps(terms.steps, path, text) : []);
  // A list that is ticked throughout was written after the work, or is being done again.
  if (done.size === 0 || done.size === terms.steps.length) return proposal;
  const steps = terms.steps.map((step) => (done.has(step) ? { id: step.id, title: step.title, files: [] } : step));
  const ids = [...done].map(({ id }) => id);
  const warning = `Ticked before this branch began, so not expected of it: step ${someOf(ids, 10)}.`;
  return { ...proposal, terms: { ...terms, steps }, warnings: [...warnings, warning] };
}
