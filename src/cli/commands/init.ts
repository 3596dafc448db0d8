import { blocks, type Config } from "../../contract/config.js";
import { CONFIG_FILE, SIGNERS_FILE, TASKS_FOLDER } from "../../contract/layout.js";
import { initChanges, type InitOptions } from "../../setup/init.js";
import { chooseHosts } from "../../setup/installers.js";
import { readConfig } from "../../state/load-config.js";
import { openRepository } from "../../state/project.js";
import { changeLines, changesOf } from "../setup.js";
import { answer, type Common, confirm, print, warn } from "../terminal.js";

const PUBLISHED = `Approved plans will be published: their text is committed in ${TASKS_FOLDER} and shown on the pull request.`;
const COMMIT = "Commit these files outside any task, and merge them first: CI reads its settings from the base branch.";
const ENFORCED = [
  `Teammates join by adding the line that \`taskfence key\` prints to ${SIGNERS_FILE}, in a pull request of its own.`,
  `Cloud agents run no hook and have no key. To approve their plans in a comment, set "commentApprovals": true in ${CONFIG_FILE}.`,
  'Make "taskfence" a required check, and have code owners review .github/ and Taskfence\'s config and signers.',
];

export async function initCommand(hosts: string[], options: Common & InitOptions): Promise<void> {
  const project = openRepository(options.root);
  const { changes, warnings } = initChanges(project, hosts, options);
  const listed = changesOf(changes, project.root);
  const isIdle = changes.length === 0;
  const terms = [PUBLISHED, ...(options.enforce ? leftOff(readConfig(project.root)) : [])];
  const preview = [isIdle ? "This repository is already set up." : "Setting up:", ...changeLines(listed), ...terms];
  if (options.enforce && !isIdle) await confirm(options, preview, "Require signed evidence from agents?");
  else if (!options.json) print(preview);

  for (const change of changes) change.apply();
  const extras = chooseHosts(hosts).flatMap((host) => host.installer(host).extra ?? []);
  const next = [...(isIdle ? [] : [COMMIT]), ...(options.enforce ? ENFORCED : []), ...extras];
  answer(options, { changes: listed, warnings, notes: [...terms, ...next] }, next);
  if (!options.json) warn(warnings);
}

/** What a person may take `--enforce` to turn on, though it does not. */
function leftOff({ mode, requirePlan }: Config): string[] {
  const prose = `--enforce does not enforce a prose plan: files outside it are reported, and pass. To stop them, end the plan with a contract block, or set "mode": "strict" or "ask" in ${CONFIG_FILE}.`;
  const unplanned = `An agent may still edit with no plan, and only CI then objects. To refuse that, set "requirePlan": true in ${CONFIG_FILE}.`;
  return [...(mode && blocks(mode) ? [] : [prose]), ...(requirePlan ? [] : [unplanned])];
}
