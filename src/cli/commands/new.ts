import { TaskfenceError } from "../../system/error.js";
import { BACKENDS, checkInstalled, chooseBackend } from "../../workspace/backends.js";
import { createWorkspace, planWorkspace } from "../../workspace/create.js";
import { furnish } from "../../workspace/furnish.js";
import { probe } from "../../workspace/probe.js";
import { uniqueName } from "../../workspace/record.js";
import { agentArguments } from "../../workspace/sessions.js";
import type { BackendName } from "../../workspace/workspace.js";
import { inSandbox, NO_SANDBOX, refuseArguments, splitOperands } from "../session.js";
import { answer, type Common, print, warn } from "../terminal.js";

type Options = Common & { base?: string; sandbox?: BackendName; start: boolean };

export async function newCommand(operands: string[], options: Options): Promise<void> {
  const { words, extra } = splitOperands(operands);
  // With nothing before it, `--` only lets a description start with a hyphen.
  const description = (words.length > 0 ? words : extra.splice(0)).join(" ").trim();
  if (description === "") {
    throw new TaskfenceError("usage", "The description is empty.", "Try `taskfence new fix login redirect bug`.");
  }
  const { root, base, start } = options;
  if (!start) refuseArguments(extra, "--no-start");
  const sandbox = chooseBackend(options.sandbox);
  checkInstalled(sandbox, { withAgent: start });
  const planned = planWorkspace({ root, description, base, sandbox });
  if (!options.json) print([`Cloning ${planned.workspace.base} of ${planned.workspace.repository}...`], process.stderr);
  const { workspace, warnings } = await createWorkspace(root, planned.workspace, start ? probe : () => []);

  const { name, repository, clone: path } = workspace;
  const made = `Task ${name} has its clone at ${path}, on the branch ${name}.`;
  const next = `Start the agent with \`taskfence do ${uniqueName(workspace)}\`.`;
  // Once the agent starts, standard output is its own.
  if (start && !options.json) print([made], process.stderr);
  else answer(options, { name, repository, path, branch: name, base: workspace.base, sandbox }, [made, next]);
  warn([...planned.warnings, ...warnings, sandbox === "none" ? NO_SANDBOX : undefined]);
  warn(await furnish(root, workspace));
  if (start) await inSandbox(workspace, BACKENDS[sandbox].agent(workspace, agentArguments(workspace, extra)));
}
