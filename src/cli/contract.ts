import type { Command } from "commander";
import { DEFAULT_CONFIG } from "../contract/config.js";
import { findProject, loadConfig } from "../fence/project.js";
import { proposeFile } from "../fence/proposal.js";
import { describeTerms } from "../report/terms.js";
import { data, withArgument } from "./define.js";
import { locate } from "./locate.js";
import { answer, warn } from "./terminal.js";
import type { Common } from "./terminal.js";

export function addContractCommands(program: Command): void {
  const contract = program.command("contract").description("check a plan before it is approved");
  data(contract, "validate <plan>", "show the contract and steps of a plan, explicit or inferred").action(
    withArgument(validateCommand),
  );
}

function validateCommand(plan: string, options: Common): void {
  const project = findProject(options.root);
  const { terms, sources, warnings } = proposeFile(
    project,
    locate(plan, options),
    project ? loadConfig(project) : DEFAULT_CONFIG,
  );
  const { title, kind, contract, steps, leaveAlone } = terms;
  const origins = sources.map(({ line, selector, role, confidence }) => {
    const notes = [role === "leave-alone" ? " (leave alone)" : "", confidence === "doubtful" ? " (doubtful)" : ""];
    return `  line ${line}: ${selector}${notes.join("")}`;
  });
  answer(options, { title, kind, contract, steps, leaveAlone, sources, warnings }, [
    ...describeTerms(terms),
    ...(origins.length > 0 ? ["Read from", ...origins] : []),
  ]);
  if (!options.json) warn(warnings);
}
