/** What each of OMP's tools does to a project. */
import { join, resolve } from "node:path";
import type { Action } from "../../fence/call.js";
import { homeFolder, inside, realPath } from "../../system/paths.js";
import { shellWord } from "../../system/text.js";
import { editing, HARMLESS, isAmong, isPath, lacking, reading, running, unknownTool, writing } from "../actions.js";
import type { Host, HostEvent } from "../host.js";
import { fields, type Input, text } from "../payload.js";
import { plainPath } from "../pi/adapter.js";
import { typedInPi } from "../pi/commands.js";
import { relayedEvent } from "../relay.js";
import { editsOf } from "./edit.js";

// `ast_edit` only stages a change, which a write to xd://resolve then makes.
const HARMLESS_TOOLS = `task yield ask todo goal think web_search checkpoint rewind context_notes new_context
  memory_edit retain recall reflect learn manage_skill advise ast_edit
  vibe_spawn vibe_send vibe_wait vibe_list vibe_kill`;

const DEBUGGER_VIEWS =
  "output threads stack_trace scopes variables disassemble read_memory loaded_sources modules sessions";

export function ompEvent(json: unknown, host: Host): HostEvent | undefined {
  return relayedEvent(json, {
    read: (tool, input, cwd) => ({
      action: actionOf(tool, input, cwd),
      cwd: isAmong("bash hub", tool) && isPath(input.cwd) ? located(input.cwd, cwd) : cwd,
    }),
    isHostFile: (path) => inside(realPath(join(host.userFolder(), "sessions")), path) !== undefined,
    special: typedInPi,
  });
}

function actionOf(tool: string, input: Input, cwd: string): Action {
  const locate = (path: string): string => located(path, cwd);
  const { path, op } = input;
  switch (tool) {
    case "write": {
      if (!isPath(path)) return lacking("path");
      // What follows the name of an archive or a database is a place inside that file.
      const file = path.replace(/(\.(zip|tar|tgz|tar\.gz|db3?|sqlite3?)):.*/is, "$1");
      return atAddress(path) ?? writing(file, locate, { content: input.content });
    }
    case "edit":
    case "apply_patch": {
      const edits = editsOf(input);
      const files = edits.filter((edit) => atAddress(edit.path) !== HARMLESS);
      if (files.some((edit) => atAddress(edit.path))) return unknownTool(input);
      return edits.length > 0 && files.length === 0 ? HARMLESS : editing(files, locate);
    }
    case "bash":
      return typeof input.command === "string" ? running(exportsOf(input) + input.command) : lacking("command");
    case "hub":
      if (typeof op !== "string") return lacking("op");
      if (op === "start") return started(input);
      // To a process, `send` types its text.
      return op === "restart" || (op === "send" && input.name !== undefined) ? opaque(input.text) : HARMLESS;
    case "eval":
      return opaque(input.code);
    case "lsp":
      return isAmong("rename rename_file code_actions request", text(input.action) ?? "") ? opaque() : HARMLESS;
    case "debug":
      return isAmong(DEBUGGER_VIEWS, text(input.action) ?? "") ? HARMLESS : unknownTool(input);
    case "github":
      return /^(repo_view|file_read|run_watch|search_\w+)$/.test(text(op) ?? "") ? HARMLESS : unknownTool(input);
    default:
      if (isAmong("read grep glob ast_grep", tool)) return reading(path, locate);
      return isAmong(HARMLESS_TOOLS, tool) ? HARMLESS : unknownTool(input);
  }
}

const opaque = (code?: unknown): Action => ({ kind: "opaque", code: text(code) ?? "" });

const unwrapped = (path: string): string => /^\[([^#]+)(#[\da-f]{4})?\]$/i.exec(path.trimEnd())?.[1] ?? path;

/** Unlike Pi, it keeps the `@` of `@types/a.ts`, and reads `~a` as `~/a`. */
function located(given: string, cwd: string): string {
  const bare = unwrapped(given).replace(/^:(?=[/~]|\.\.?\/)/, "");
  const path = plainPath(bare.replace(/^@(?=\/|~\/|~$)/, ""));
  if (/^\/+$/.test(path)) return cwd;
  return path.startsWith("~") ? join(homeFolder(), path.slice(1)) : resolve(cwd, path);
}

/** What a write does when it goes to one of OMP's own addresses. Undefined for a file. */
function atAddress(given: string): Action | undefined {
  const address = unwrapped(given).toLowerCase();
  if (/^(xd:\/\/resolve|conflict:\/\/)/.test(address)) return opaque();
  // One is the session's own folder. The other calls a tool, which is hooked in its turn.
  if (/^(@?local:\/|xd:\/\/)/.test(address)) return HARMLESS;
  return /^(?!file:)[a-z]+:\/\//.test(address) ? unknownTool(given) : undefined;
}

/** A call's variables are judged as if the line had set them. */
function exportsOf({ env }: Input): string {
  return Object.entries(fields(env))
    .map(([name, value]) => `export ${shellWord(name)}=${shellWord(text(value) ?? "")}\n`)
    .join("");
}

function started(input: Input): Action {
  const argv: unknown[] = [input.application, input.args ?? []].flat();
  if (!argv.every((word) => typeof word === "string")) return lacking("command");
  return running(exportsOf(input) + argv.map(shellWord).join(" "));
}
