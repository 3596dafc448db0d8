/** Reads the command tree that the shells' completion scripts are made from. */
import type { Argument, Command, Option } from "commander";
import { HOST_NAMES } from "../../contract/hosts.generated.js";
import { listPlaces, uniqueName } from "../../workspace/record.js";
import { bashScript, fishScript, type Level, type Values, zshScript } from "../completion-scripts.js";
import { print } from "../terminal.js";

const SCRIPTS = { bash: bashScript, zsh: zshScript, fish: fishScript };

/** By the name of the option, or else of the placeholder. */
const VALUES: Record<string, Values> = {
  name: "tasks",
  branch: [],
  path: "files",
  plan: "files",
  repository: "files",
  host: [...HOST_NAMES, "all", "git"],
};

export function completionCommand(program: Command, shell: keyof typeof SCRIPTS, { names }: { names?: boolean }): void {
  if (names) print(listPlaces().map((place, _, all) => uniqueName(place, all)));
  else process.stdout.write(SCRIPTS[shell](levelsOf(program, program.name())));
}

function levelsOf(command: Command, path: string, siblings: string[] = []): Level[] {
  const help = command.createHelp();
  help.showGlobalOptions = true;
  const commands = help.visibleCommands(command);
  const [operand] = command.registeredArguments;
  const level: Level = {
    path,
    commands: commands.map((each) => ({ name: each.name(), description: each.description() })),
    options: [...help.visibleOptions(command), ...help.visibleGlobalOptions(command)].map((option) => ({
      flags: [option.long ?? [], option.short ?? []].flat(),
      description: option.description,
      values: option.required ? valuesOf(option, /<([\w-]+)/.exec(option.flags)?.[1]) : undefined,
    })),
    operands: command.name() === "help" ? siblings : valuesOf(operand),
  };
  const names = level.commands.map(({ name }) => name);
  return [level, ...commands.flatMap((each) => levelsOf(each, `${path} ${each.name()}`, names))];
}

function valuesOf(taker: Argument | Option | undefined, placeholder = ""): Values {
  return taker?.argChoices ?? VALUES[taker?.name() ?? ""] ?? VALUES[placeholder] ?? [];
}
