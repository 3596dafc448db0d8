import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Config } from "../contract/config.js";
import { withModelSteps } from "../lifecycle/model-help.js";
import { planTooLarge, type Proposal, propose, proposeFile } from "../lifecycle/proposal.js";
import type { Listing } from "../lifecycle/selector-warnings.js";
import { MAX_PLAN_BYTES } from "../plan/read.js";
import type { Project } from "../state/project.js";
import { decodeText } from "../system/text.js";
import type { Common } from "./terminal.js";

const STANDARD_INPUT = "the plan on standard input";

/** The plan that a command is given: a file, or "-" for standard input. */
export async function proposeArgument(
  project: Project | undefined,
  plan: string,
  { root }: Common,
  config: Config,
  listing?: Listing,
): Promise<Proposal> {
  const proposal =
    plan === "-"
      ? propose(project, decodeText(await readStandardInput(), STANDARD_INPUT), STANDARD_INPUT, config, listing)
      : proposeFile(project, locate(plan, root), config, listing);
  return withModelSteps(project, proposal, config);
}

/** A file argument is relative to the working folder, as in any command, or failing that to `--root`. */
const locate = (file: string, root: string): string =>
  !existsSync(file) && existsSync(resolve(root, file)) ? resolve(root, file) : file;

async function readStandardInput(): Promise<Buffer> {
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of process.stdin as AsyncIterable<Buffer>) {
    pieces.push(piece);
    size += piece.length;
    if (size > MAX_PLAN_BYTES) throw planTooLarge(STANDARD_INPUT);
  }
  return Buffer.concat(pieces);
}
