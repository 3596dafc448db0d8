/** Taskfence's hooks in Claude Code's settings files. */
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import * as z from "zod/mini";
import { readDocument } from "../contract/json.js";
import type { Project } from "../fence/project.js";
import { shellWord } from "../text.js";
import { hookBundle } from "./bundle.js";
import { projectFile, readText, writing } from "./files.js";
import { removeValue, setValue } from "./json-edit.js";
import { NO_STEPS } from "./step.js";
import type { Steps } from "./step.js";

export const EVENTS = [
  "SessionStart",
  "UserPromptSubmit",
  "PreToolUse",
  "PostToolUse",
  "PostToolUseFailure",
  "Stop",
  "SubagentStop",
];

const MARK = "command -v taskfence";

/** Names no machine's path, and does nothing where Taskfence is missing. The CLI is the fallback, as it starts slower. */
export const PORTABLE_COMMAND = [
  `t=$(PATH="$PATH:$CLAUDE_PROJECT_DIR/node_modules/.bin"; ${MARK}) || exit 0`,
  'h=$(readlink -f "$t" 2>/dev/null)',
  'h="${h%/cli/index.js}/hook/index.cjs"',
  '[ ! -f "$h" ] || exec node "$h" claude',
  'exec "$t" hook claude',
].join("; ");

const groupSchema = z.object({
  matcher: z.optional(z.unknown()),
  hooks: z.optional(z.array(z.object({ command: z.optional(z.unknown()) }))),
});
const settingsSchema = z.object({
  hooks: z.optional(z.record(z.string(), z.array(groupSchema))),
  disableAllHooks: z.optional(z.unknown()),
  enabledPlugins: z.catch(z.optional(z.record(z.string(), z.unknown())), undefined),
});

export type Settings = z.infer<typeof settingsSchema>;
/** One of Taskfence's hooks, and where it is in the file. */
export type Entry = { event: string; group: number; index: number; command: string; isNarrowed: boolean };

export const claudeFolder = (): string => resolve(process.env.CLAUDE_CONFIG_DIR || join(homedir(), ".claude"));

export function parseSettings(text: string | undefined, file: string): Settings {
  if (!text?.trim()) return {};
  const fields = (): string => "Mend the file, then try again.";
  const format = { code: "invalid-settings", name: "the settings", schema: settingsSchema, comments: false, fields };
  return readDocument(text, { file, line: 1 }, format).value;
}

export function entriesOf({ hooks = {} }: Settings): Entry[] {
  return Object.entries(hooks).flatMap(([event, groups]) =>
    groups.flatMap(({ matcher = "", hooks: handlers = [] }, group) =>
      handlers.flatMap(({ command }, index) => {
        if (typeof command !== "string" || !command.includes(MARK) || !command.endsWith(" hook claude")) return [];
        return [{ event, group, index, command, isNarrowed: matcher !== "" && matcher !== "*" }];
      }),
    ),
  );
}

/** `project` is undefined for the user's own settings. */
export function installClaude(project: Project | undefined): Steps {
  const file = settingsFile(project);
  const command = project ? PORTABLE_COMMAND : ownCommand();
  const original = readText(file);
  let text = original?.trim() ? original : "{}\n";
  const isRight = (entry: Entry, at: number, all: Entry[]): boolean =>
    EVENTS.includes(entry.event) &&
    entry.command === command &&
    !entry.isNarrowed &&
    all.findIndex(({ event }) => event === entry.event) === at;
  text = withoutEntries(text, file, isRight);
  const present = new Set(entriesOf(parseSettings(text, file)).map(({ event }) => event));
  for (const event of EVENTS.filter((each) => !present.has(each))) {
    text = setValue(text, ["hooks", event, -1], { hooks: [{ type: "command", command }] });
  }
  return writing(file, text, "add the Claude Code hooks");
}

export function uninstallClaude(project: Project | undefined): Steps {
  const file = settingsFile(project);
  const text = readText(file);
  if (text === undefined) return NO_STEPS;
  const rest = withoutEntries(text, file, () => false);
  return writing(file, rest, "take the Claude Code hooks out");
}

function settingsFile(project: Project | undefined): string {
  return project ? projectFile(project, ".claude/settings.json") : join(claudeFolder(), "settings.json");
}

// The user's settings may name this copy, which then need not be on PATH.
function ownCommand(): string {
  return `h=${shellWord(hookBundle())}; [ ! -f "$h" ] || exec node "$h" claude; ${PORTABLE_COMMAND}`;
}

/** Takes Taskfence's hooks out, with any group or list that they leave empty. */
function withoutEntries(
  original: string,
  file: string,
  keep: (entry: Entry, at: number, all: Entry[]) => boolean,
): string {
  for (let text = original; ;) {
    const settings = parseSettings(text, file);
    const entry = entriesOf(settings).findLast((...each) => !keep(...each));
    if (!entry) return text;
    const { event, group, index } = entry;
    const { hooks = {} } = settings;
    const groups = hooks[event] ?? [];
    if ((groups[group]?.hooks?.length ?? 0) > 1) text = removeValue(text, ["hooks", event, group, "hooks", index]);
    else if (groups.length > 1) text = removeValue(text, ["hooks", event, group]);
    else text = removeValue(text, Object.keys(hooks).length > 1 ? ["hooks", event] : ["hooks"]);
  }
}
