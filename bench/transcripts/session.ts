/** The tool calls of a Claude Code transcript, moved from the machine that made them to other folders. */
import { readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import * as z from "zod/mini";
import { parseJson } from "../../src/system/attempt.js";
import { inside } from "../../src/system/paths.js";

const inputSchema = z.record(z.string(), z.unknown());
const entrySchema = z.object({
  cwd: z.string(),
  gitBranch: z.optional(z.string()),
  message: z.object({ content: z.array(z.unknown()) }),
});
const useSchema = z.object({ type: z.literal("tool_use"), id: z.string(), name: z.string(), input: inputSchema });
const failureSchema = z.object({ tool_use_id: z.string(), is_error: z.literal(true) });

export type Call = { id: string; tool: string; input: Record<string, unknown>; cwd: string; hasFailed?: boolean };

/** `branch` is the first feature branch that the session was on, since its commands name that. */
export type Session = { root: string; branch: string; calls: Call[] };

export type Folders = { home: string; temporary: string };

const EDITORS = new Set(["Write", "Edit", "MultiEdit", "NotebookEdit"]);
const HOME = /^(\/(Users|home)\/[^/]+|\/root)(?=\/|$)/;

export const isEdit = ({ tool }: Call): boolean => EDITORS.has(tool);

export function fileOf({ input, cwd }: Call): string | undefined {
  const path = input.file_path ?? input.notebook_path;
  return typeof path === "string" ? resolve(cwd, path) : undefined;
}

/** The folders to which a command goes to run git, which must have been repositories. */
export function gitFoldersOf({ input: { command }, cwd }: Call, home: string): string[] {
  if (typeof command !== "string") return [];
  const visits = command.matchAll(/\bgit -C "?([\w.~/-]+)|\bcd "?([\w.~/-]+)"? && git /g);
  return [...visits].map(([, named, entered = ""]) => resolve(cwd, (named ?? entered).replace(/^~/, home)));
}

// The replay's contract stands for the session's own plans. A path that the publisher masked names no real file.
const isReplayed = (call: Call): boolean => call.tool !== "ExitPlanMode" && !fileOf(call)?.includes("REDACTED");

/** Undefined for a file that holds no tool call. */
export function readSession(file: string, folders: Folders): Session | undefined {
  const entries = readFileSync(file, "utf8")
    .split("\n")
    .flatMap((line) => entrySchema.safeParse(parseJson(line)).data ?? []);
  const blocks = entries.flatMap(({ cwd, message }) => message.content.map((block) => ({ cwd, block })));
  const failed = new Set(blocks.flatMap(({ block }) => failureSchema.safeParse(block).data?.tool_use_id ?? []));
  // A session that was resumed repeats its earlier lines.
  const recorded = new Map<string, Call>();
  for (const { cwd, block } of blocks) {
    const use = useSchema.safeParse(block).data;
    if (use) recorded.set(use.id, { id: use.id, tool: use.name, input: use.input, cwd, hasFailed: failed.has(use.id) });
  }
  const calls = [...recorded.values()].filter(isReplayed);
  const root = projectFolder(calls.map(({ cwd }) => cwd));
  if (root === undefined) return undefined;

  const move = mover(root, folders);
  const branches = entries.flatMap(({ gitBranch }) => gitBranch || []);
  return {
    root: move(root),
    branch: branches.find((name) => !["main", "master", "HEAD"].includes(name)) ?? "work",
    calls: calls.map((call) => ({ ...call, cwd: move(call.cwd), input: movedInput(call.input, move) })),
  };
}

/** A transcript may open after the shell has gone down into the project. */
function projectFolder(visited: readonly string[]): string | undefined {
  const [first] = visited;
  if (first === undefined) return undefined;
  const above = visited.filter((folder) => inside(folder, first) !== undefined && folder.replace(HOME, "").length > 1);
  return above.toSorted((one, other) => one.length - other.length)[0] ?? first;
}

/** A project keeps its place in the home folder, so that `~/shop` and `../shop` still name it. */
function mover(root: string, { home, temporary }: Folders): (text: string) => string {
  const theirHome = HOME.exec(root)?.[0];
  const literally = (path: string): string => path.replace(/[^\w/]/g, "\\$&");
  const moves: [from: string, to: string][] = [
    theirHome ? [literally(theirHome), home] : [literally(root), join(home, basename(root))],
    ["(?:/private)?/var/folders/[^/]+/[^/]+/T", temporary],
    ["(?:/private)?/tmp/claude-\\d+", `/tmp/claude-${process.getuid?.()}`],
    ["/private/tmp", "/tmp"],
  ];
  const anyMove = new RegExp(`(?<![\\w.])(?:${moves.map(([from]) => from).join("|")})(?![\\w.-])`, "g");
  const moved = (path: string): string => moves.find(([from]) => new RegExp(`^${from}$`).test(path))?.[1] ?? path;
  return (text) => text.replace(anyMove, moved);
}

function movedInput(input: Call["input"], move: (text: string) => string): Call["input"] {
  const reviver = (_key: string, value: unknown): unknown => (typeof value === "string" ? move(value) : value);
  return inputSchema.parse(JSON.parse(JSON.stringify(input), reviver));
}
