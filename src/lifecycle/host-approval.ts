/** A plan that is approved in an agent host's own dialog, where there is no `approve` or `amend` to choose between. */
import { readFileSync } from "node:fs";
import { unsavedWarnings } from "../checkpoint/unsaved.js";
import type { Config } from "../contract/config.js";
import { changeableUnder } from "../contract/rights.js";
import { matcher } from "../contract/selector.js";
import { grantedBy, namesNoFiles, type Terms } from "../contract/terms.js";
import { isUnfinished } from "../drift/steps.js";
import { observe, type TaskContext } from "../observe/observe.js";
import type { ScanOptions } from "../observe/open-calls.js";
import { agentsStrays, progress } from "../observe/rulings.js";
import type { Project } from "../state/project.js";
import { isOpen, strictnessOfTask, type Task } from "../state/task.js";
import { statOf } from "../system/file-times.js";
import { asAmendment } from "./amendment.js";
import { amend, approve } from "./approve.js";
import { autoComplete } from "./auto-complete.js";
import { makeWay } from "./close.js";
import { currentTask } from "./current.js";
import { type Proposal, propose, proposeFiles } from "./proposal.js";
import { type Listing, listingOf } from "./selector-warnings.js";

/** `file` is where the host keeps the plan. `text` is what the person sees, and it counts even if the file differs. */
export type HostPlan = { text: string; file?: string | undefined };

/** What approving a plan does. `open` is the branch's open task, as the worktree now shows it, and `why` a clause about it. */
export type Course =
  | { kind: "start"; proposal: Proposal }
  | { kind: "amend"; proposal: Proposal; open: Task; why: string }
  | { kind: "succeed"; proposal: Proposal; open: Task };

export function courseOf(project: Project, plan: HostPlan, config: Config, scan: ScanOptions): Course {
  const listing = listingOf(project.root);
  const read = proposalOf(project, plan, config, listing);
  const proposal = {
    ...read,
    warnings: [...read.warnings, ...unsavedWarnings(project.root, read.terms.contract, listing.status())],
  };
  const current = currentTask(project);
  const open = current && structuredClone(autoComplete(project, current));
  if (!open || !isOpen(open)) return { kind: "start", proposal };
  const context = { root: project.root, task: open, config };
  observe(context, scan);
  const why = reasonToAmend(context, proposal.terms);
  return why
    ? { kind: "amend", proposal: asAmendment(context, proposal), open, why }
    : { kind: "succeed", proposal, open };
}

function reasonToAmend({ task, config }: TaskContext, terms: Terms): string | undefined {
  if (task.state === "violated") return "is stopped";
  // A new task would answer only for its own changes, and leave the old one failing.
  const strays = strictnessOfTask(task, config).isEnforced && !namesNoFiles(terms) ? agentsStrays(task, config) : [];
  if (strays.map(({ path }) => path).some(changeableUnder(terms))) return "has already changed some of these files";
  return sharesOpenStep(task, terms) ? "has an open step on the same files" : undefined;
}

/** Returns the task that is now at work, with its approval not yet signed. */
export function applyApproval(project: Project, course: Course, config: Config, scan: ScanOptions): Task {
  if (course.kind === "amend") return amend(project, course.open.id, course.proposal, config, "host", scan);
  if (course.kind === "succeed") makeWay(project, course.open.id, config, scan);
  return approve(project, course.proposal, config, { via: "host", adopt: false });
}

function proposalOf(project: Project, { text, file }: HostPlan, config: Config, listing: Listing): Proposal {
  // Only a file that holds the approved text may be committed as the plan's own.
  const isSaved = file !== undefined && statOf(file)?.isFile() === true && readFileSync(file, "utf8") === text;
  return isSaved
    ? proposeFiles(project, [file], config, listing)
    : propose(project, [{ text, file: file ?? "the plan" }], config, listing);
}

function sharesOpenStep(task: Task, terms: Terms): boolean {
  if (namesNoFiles(terms)) return false;
  const planned = grantedBy(terms.contract);
  const awaited = progress(task)
    .filter(isUnfinished)
    .flatMap(({ files }) => files);
  // Either side may be the wildcard.
  return awaited.some(matcher(planned)) || planned.some(matcher(awaited));
}
