import type { Config } from "../contract/config.js";
import { withModelSteps } from "../lifecycle/model-help.js";
import { type PlanInput, type Proposal, proposeInput } from "../lifecycle/proposal.js";
import type { Listing } from "../lifecycle/selector-warnings.js";
import { MAX_PLAN_BYTES, planTooLarge } from "../plan/read.js";
import type { Project } from "../state/project.js";
import { TaskfenceError } from "../system/error.js";
import { decodeText } from "../system/text.js";
import type { Common } from "./terminal.js";

const STANDARD_INPUT = "the plan on standard input";

/** The plan that a command is given: files, a folder, or "-" for standard input. */
export async function proposeArguments(
  project: Project | undefined,
  given: readonly string[],
  { root, sandboxTask }: Common,
  config: Config,
  listing?: Listing,
): Promise<Proposal> {
  // A name that the person's folder lacks must not find a file that a sandbox's agent has written.
  const fallback = sandboxTask ? "." : root;
  return withModelSteps(project, proposeInput(project, await planInput(given), fallback, config, listing), config);
}

export async function planInput(given: readonly string[]): Promise<PlanInput> {
  if (!given.includes("-")) return { paths: given };
  if (given.length === 1) return { file: STANDARD_INPUT, text: await readStandardInput() };
  throw new TaskfenceError("usage", "A plan on standard input cannot have files too.", "Give either - or the files.");
}

async function readStandardInput(): Promise<string> {
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of process.stdin as AsyncIterable<Buffer>) {
    pieces.push(piece);
    size += piece.length;
    if (size > MAX_PLAN_BYTES) throw planTooLarge(STANDARD_INPUT);
  }
  return decodeText(Buffer.concat(pieces), STANDARD_INPUT);
}
