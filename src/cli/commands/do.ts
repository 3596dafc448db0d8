import { TaskfenceError } from "../../system/error.js";
import { agentOf } from "../../workspace/agents/index.js";
import { missedWarnings } from "../../workspace/agents/left-out.js";
import { BACKENDS, checkInstalled } from "../../workspace/backends.js";
import { editorLaunch, findEditors } from "../../workspace/editor.js";
import { preferencesFile, readPreferences, saveEditor } from "../../workspace/home.js";
import { supplyPlugin } from "../../workspace/plugin.js";
import { probe } from "../../workspace/probe.js";
import { attach, userShell } from "../../workspace/programs.js";
import { findPlace, openWorkspace } from "../../workspace/record.js";
import { agentArguments } from "../../workspace/sessions.js";
import { inSandbox, NO_SANDBOX, refuseArguments, reviewGitSetup, splitOperands } from "../session.js";
import { ask, type Common, print, warn } from "../terminal.js";

type Options = Common & { shell?: boolean; sbx?: boolean; ide?: boolean };

const NOT_FOUND = 127;

export async function doCommand(operands: string[], options: Options): Promise<void> {
  const { words, extra } = splitOperands(operands);
  if (options.shell || options.sbx || options.ide) refuseArguments(extra, "a shell or an editor");
  const workspace = openWorkspace(findPlace(words, options.root));
  if (options.shell || options.ide) {
    reviewGitSetup(workspace);
    const { clone } = workspace;
    process.exitCode = await (options.ide ? openEditor(clone) : attach({ argv: [userShell()], cwd: clone }));
    return;
  }

  const backend = BACKENDS[workspace.sandbox];
  checkInstalled(workspace.sandbox, { agent: options.sbx ? undefined : agentOf(workspace) });
  supplyPlugin(workspace);
  backend.prepare(workspace);
  warn(missedWarnings(workspace));
  // A shell is how a person finds out why the probe fails.
  warn([...(options.sbx ? [] : probe(workspace)), workspace.sandbox === "none" ? NO_SANDBOX : undefined]);
  const launch = options.sbx ? backend.shell(workspace) : backend.agent(workspace, agentArguments(workspace, extra));
  await inSandbox(workspace, launch);
}

async function openEditor(path: string): Promise<number> {
  const command = readPreferences().ide ?? (await chooseEditor());
  const code = await attach(editorLaunch(command, path));
  if (code !== NOT_FOUND) return code;
  throw new TaskfenceError("no-editor", `Could not start \`${command}\`.`, `Mend "ide" in ${preferencesFile()}.`);
}

async function chooseEditor(): Promise<string> {
  const found = findEditors();
  const choices = found.map((command, index) => `  ${index + 1}. ${command}`);
  print(["Which editor? The clone's path is added to its command.", ...choices], process.stderr);
  const reply = await ask(found.length > 0 ? "Type a number or a command: " : "Type its command: ");
  const command = /^\d+$/.test(reply) ? found[Number(reply) - 1] : reply;
  if (!command) {
    throw new TaskfenceError("no-editor", "No editor was chosen.", `Try again, or set "ide" in ${preferencesFile()}.`);
  }
  saveEditor(command);
  print([`Saved as "ide" in ${preferencesFile()}.`], process.stderr);
  return command;
}
