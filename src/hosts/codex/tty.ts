/** Text typed into a TTY command fires no hook, so a project's Codex config turns such commands off. */
import { join } from "node:path";
import type { Project } from "../../state/project.js";
import { type FileChanges, NO_CHANGES, projectFile, readText, takingOut, writing } from "../../system/file-changes.js";
import { type CheckResult, warning } from "../install/check.js";
import { lineAt, readToml, type TomlLine, valueAt } from "../install/toml.js";

const CONFIG = ".codex/config.toml";
const KEY = "unified_exec_tty";
const SETTING = `${KEY} = false # Taskfence: what is typed into a TTY command fires no hook`;
const BY_HAND = `Set \`${KEY} = false\` under [features] in ${CONFIG}.`;
const UNSEEN = "Codex can type into TTY commands, which no hook sees beforehand.";

export function turnOffTty(project: Project): FileChanges {
  const file = projectFile(project, CONFIG);
  const text = readText(file) ?? "";
  const lines = readToml(text);
  const [setting, features] = [valueAt(lines, "features", KEY), lineAt(lines, "features")];
  if (setting === "false") return NO_CHANGES;
  if (setting !== undefined || features?.value !== undefined)
    return { changes: [], warnings: [`${UNSEEN} ${BY_HAND}`] };

  const eol = text.includes("\r\n") ? "\r\n" : "\n";
  const dotted = lines.find(({ path, table }) => path[0] === "features" && table.length === 0);
  const at = features?.end ?? dotted?.start ?? text.length;
  const added = features ? [SETTING] : dotted ? [`features.${SETTING}`] : ["[features]", SETTING];
  const gap = at === 0 || text[at - 1] === "\n" ? "" : eol;
  return writing(file, `${text.slice(0, at)}${gap}${added.join(eol)}${eol}${text.slice(at)}`, "turn off TTY commands");
}

/** Only the line that Taskfence wrote goes, and the table if that leaves it empty. */
export function restoreTty(project: Project): FileChanges {
  const file = projectFile(project, CONFIG);
  const text = readText(file) ?? "";
  const lines = readToml(text);
  const own = lineAt(lines, "features", KEY);
  if (!own || !text.slice(own.start, own.end).includes(SETTING)) return NO_CHANGES;
  const header = lineAt(lines, "features");
  const isAlone = header?.end === own.start && lines.filter(({ table }) => table === header.table).length === 2;
  return takingOut(file, text.slice(0, isAlone ? header.start : own.start) + text.slice(own.end), "allow TTY commands");
}

export function checkTty({ root }: Project, userConfig: readonly TomlLine[]): CheckResult[] {
  const own = readToml(readText(join(root, CONFIG)) ?? "");
  const setting = valueAt(own, "features", KEY) ?? valueAt(userConfig, "features", KEY);
  return setting === "false" ? [] : [warning(UNSEEN, BY_HAND)];
}
