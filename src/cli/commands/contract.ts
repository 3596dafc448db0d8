import { withAllChecks } from "../../contract/checks.js";
import { type Config, DEFAULT_CONFIG } from "../../contract/config.js";
import { markOfSteps } from "../../contract/terms.js";
import { contractOf } from "../../contract/written.js";
import { stepsOf } from "../../drift/steps.js";
import { requireTask } from "../../lifecycle/current.js";
import { draftFor } from "../../lifecycle/drafting.js";
import { asPlan, type Proposal } from "../../lifecycle/proposal.js";
import { readPlan } from "../../plan/read.js";
import { contractBlock, describeDifferences, stepsBlock } from "../../report/blocks.js";
import { describeSources, describeTerms } from "../../report/terms.js";
import { readPublished } from "../../state/ledger.js";
import { loadConfig } from "../../state/load-config.js";
import { findProject, openProject, type Project } from "../../state/project.js";
import { termsInForce, termsOf } from "../../state/task.js";
import { proposeArguments } from "../plan-argument.js";
import { answer, type Common, print, warn } from "../terminal.js";

type Options = Common & { block?: boolean; steps?: boolean };

export async function validateCommand(plan: string[], options: Options): Promise<void> {
  const project = findProject(options.root);
  const config = project ? loadConfig(project) : DEFAULT_CONFIG;
  const proposal =
    plan.length === 0 ? inForce(openProject(options.root)) : await proposeArguments(project, plan, options, config);
  const { terms, warnings } = proposal;
  const reading = asPlan(proposal);
  if (options.block || options.steps) {
    const { lines, notes } = options.block
      ? asBlocks(project, proposal, config)
      : { lines: stepsBlock(terms), notes: [] };
    answer(options, { ...reading, block: `${lines.join("\n")}\n`, differences: notes }, lines);
    if (!options.json && notes.length > 0) {
      const lead = "This block is an explicit contract, which is stricter than the inferred one:";
      print([lead, ...notes.map((note) => `- ${note}`)], process.stderr);
    }
  } else {
    answer(options, reading, [...describeTerms(withAllChecks(terms, config)), ...describeSources(proposal)]);
  }
  if (!options.json) warn(warnings);
}

function inForce(project: Project): Proposal {
  const task = requireTask(project);
  const revisions = termsOf(task);
  const terms = { ...termsInForce(task), steps: stepsOf(revisions), ...markOfSteps(revisions) };
  const plans = terms.kind === "inferred" ? readPublished(project, task).flatMap(({ plan }) => plan || []) : [];
  const read = (plan: string): string[] =>
    readPlan([{ text: plan, file: "the plan" }], { paths: () => [] }).verification ?? [];
  return { terms, sources: [], warnings: [], plan: "", verification: [...new Set(plans.flatMap(read))] };
}

function asBlocks(
  project: Project | undefined,
  proposal: Proposal,
  config: Config,
): { lines: string[]; notes: string[] } {
  const { terms } = proposal;
  const contract = terms.kind === "explicit" ? contractOf(terms) : draftFor(project?.root, proposal, config);
  return {
    lines: [...contractBlock(contract), ...(terms.steps.length > 0 ? stepsBlock(terms) : [])],
    notes: describeDifferences(terms, config),
  };
}
