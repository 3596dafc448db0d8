import { type Config, DEFAULT_CONFIG } from "../../contract/config.js";
import { draftContract } from "../../contract/draft.js";
import { markOfSteps, type Terms } from "../../contract/terms.js";
import { contractOf } from "../../contract/written.js";
import { stepsOf } from "../../drift/steps.js";
import { projectFiles } from "../../git/status.js";
import { requireTask } from "../../lifecycle/current.js";
import { asPlan, type Proposal } from "../../lifecycle/proposal.js";
import { contractBlock, describeDifferences, stepsBlock } from "../../report/blocks.js";
import { describeSources, describeTerms } from "../../report/terms.js";
import { loadConfig } from "../../state/load-config.js";
import { findProject, openProject, type Project } from "../../state/project.js";
import { termsInForce, termsOf } from "../../state/task.js";
import { proposeArgument } from "../plan-argument.js";
import { answer, type Common, print, warn } from "../terminal.js";

type Options = Common & { block?: boolean; steps?: boolean };

export async function validateCommand(plan: string | undefined, options: Options): Promise<void> {
  const project = findProject(options.root);
  const config = project ? loadConfig(project) : DEFAULT_CONFIG;
  const proposal =
    plan === undefined ? inForce(openProject(options.root)) : await proposeArgument(project, plan, options, config);
  const { terms, warnings } = proposal;
  const reading = asPlan(proposal);
  if (options.block || options.steps) {
    const { lines, notes } = options.block ? asBlocks(project, terms, config) : { lines: stepsBlock(terms), notes: [] };
    answer(options, { ...reading, block: `${lines.join("\n")}\n`, differences: notes }, lines);
    if (!options.json && notes.length > 0) {
      const lead = "This block is an explicit contract, which is stricter than the inferred one:";
      print([lead, ...notes.map((note) => `- ${note}`)], process.stderr);
    }
  } else {
    answer(options, reading, [...describeTerms(terms), ...describeSources(proposal)]);
  }
  if (!options.json) warn(warnings);
}

function inForce(project: Project): Proposal {
  const task = requireTask(project);
  const revisions = termsOf(task);
  const terms = { ...termsInForce(task), steps: stepsOf(revisions), ...markOfSteps(revisions) };
  return { terms, sources: [], warnings: [], plan: "" };
}

function asBlocks(project: Project | undefined, terms: Terms, config: Config): { lines: string[]; notes: string[] } {
  const contract =
    terms.kind === "explicit" ? contractOf(terms) : draftContract(terms, project ? projectFiles(project.root) : []);
  return {
    lines: [...contractBlock(contract), ...(terms.steps.length > 0 ? stepsBlock(terms) : [])],
    notes: describeDifferences(terms, config),
  };
}
