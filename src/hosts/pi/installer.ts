import { join } from "node:path";
import type { Project } from "../../state/project.js";
import { parseJson } from "../../system/attempt.js";
import { readText } from "../../system/file-changes.js";
import { upwardsFrom } from "../../system/paths.js";
import type { Host, Installer } from "../host.js";
import { type CheckResult, problem } from "../install/check.js";
import { pluginInstaller } from "../install/plugin.js";
import { fields } from "../payload.js";

export const piInstaller = (host: Host): Installer => pluginInstaller(host, "pi", (project) => distrust(host, project));

/** The nearest folder with a saved decision settles it, and otherwise the user's default. */
function distrust({ userFolder }: Host, { root }: Project): CheckResult | undefined {
  const read = (name: string): Record<string, unknown> => fields(parseJson(readText(join(userFolder(), name))));
  const saved = read("trust.json");
  const decision = upwardsFrom(root)
    .map((folder) => saved[folder])
    .find((each) => typeof each === "boolean");
  if (decision ?? read("settings.json").defaultProjectTrust === "always") return undefined;
  return problem(
    "Pi does not trust this project, so it skips the project's extension without a word.",
    "Start Pi here and trust the folder, or run `taskfence install pi`.",
  );
}
