import { join } from "node:path";
import { filesBelow } from "../system/files-below.js";
import { shellWord } from "../system/text.js";
import { fromHome } from "./home.js";
import { findProgram, type Launch } from "./programs.js";

const JETBRAINS = "idea webstorm pycharm goland phpstorm rubymine clion rider rustrover studio";
const LAUNCHERS = `code cursor windsurf codium zed subl ${JETBRAINS} nvim vim emacs`.split(" ");
const TOOLBOX = ["~/Library/Application Support/JetBrains/Toolbox/scripts", "~/.local/share/JetBrains/Toolbox/scripts"];

/** Shell commands for the editors on this machine. JetBrains Toolbox keeps its launchers off PATH. */
export function findEditors(): string[] {
  const onPath = LAUNCHERS.filter((name) => findProgram(name));
  const inToolbox = TOOLBOX.map(fromHome).flatMap((folder) =>
    filesBelow(folder, true)
      .filter((name) => !onPath.includes(name))
      .flatMap((name) => findProgram(join(folder, name)) ?? []),
  );
  return [...onPath, ...inToolbox.sort().map(shellWord)];
}

export function editorLaunch(command: string, path: string): Launch {
  return { argv: ["/bin/sh", "-c", `${command} "$1"`, "sh", path] };
}
