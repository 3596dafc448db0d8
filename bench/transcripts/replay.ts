/** Sends a session's calls to the hook. A command is only ever text in a payload: nothing here runs one. */
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { inside } from "../../src/system/paths.js";
import { folder, freshHome } from "../../test/support/folder.js";
import { hookFor, type Reply, setUp, UNPLANNED } from "./project.js";
import { type Call, fileOf, gitFoldersOf, readSession } from "./session.js";

// The fence leaves the temporary folder free, so a home folder in there would hide every question about it.
const SCRATCH = join(homedir(), ".cache");

/** `after` is absent for a call that was refused. */
export type Outcome = { call: Call; before: Reply; after?: Reply };

export type Replay = { home: string; outcomes: Outcome[]; asksOfStrayEdit: boolean; reportsStrayOutput: boolean };

/** Undefined for a file that holds no tool call. */
export function replay(file: string): Replay | undefined {
  mkdirSync(SCRATCH, { recursive: true });
  const dir = realpathSync(mkdtempSync(join(SCRATCH, "taskfence-bench-")));
  try {
    return replayIn(dir, file);
  } finally {
    rmSync(dir, { recursive: true, force: true });
  }
}

function replayIn(dir: string, file: string): Replay | undefined {
  const { home, env: homeEnv } = freshHome(dir);
  const temporary = join(dir, "tmp");
  mkdirSync(temporary);
  const env = { ...homeEnv, TMPDIR: temporary };
  const session = readSession(file, { home, temporary });
  if (!session) return undefined;
  const { root, calls } = session;
  const isOurs = (path: string): boolean => inside(dir, join(path)) !== undefined;
  if (!isOurs(root)) throw new Error(`Its project, ${root}, cannot be moved into the replay's folder.`);

  setUp(session, dir, env);
  // The fence asks about a change to another repository only if one is there.
  const isApart = (path: string): boolean => inside(root, path) === undefined && inside(path, root) === undefined;
  for (const other of new Set(calls.flatMap((call) => gitFoldersOf(call, home)))) {
    if (inside(home, other) && isApart(other)) folder(other, env).git("init", "-q");
  }
  const hook = hookFor(root, env);
  const { write } = folder(root, env);

  /** Every question is answered yes. */
  function send(call: Call, effect: () => void): Outcome {
    if (isOurs(call.cwd)) mkdirSync(call.cwd, { recursive: true });
    const before = hook("PreToolUse", call);
    if (before.decision === "deny") return { call, before };
    if (call.hasFailed) return { call, before, after: hook("PostToolUseFailure", call) };
    effect();
    return { call, before, after: hook("PostToolUse", call) };
  }

  function applyWrite(call: Call): void {
    const [path, { content }] = [fileOf(call), call.input];
    // A file in `.git` can name a program for git to run.
    const isSafe = path !== undefined && isOurs(path) && !/\/\.(git|gitconfig|config\/git)(\/|$)/.test(path);
    if (call.tool === "Write" && isSafe && typeof content === "string") write({ [path]: content });
  }

  const outcomes = calls.map((call) => send(call, () => applyWrite(call)));

  const content = "export const stray = true;\n";
  const edit = { id: "stray-edit", tool: "Write", input: { file_path: join(root, UNPLANNED.edited), content } };
  const asked = hook("PreToolUse", { ...edit, cwd: root });
  const command = { id: "stray-output", tool: "Bash", input: { command: "node generate.js" }, cwd: root };
  const { after } = send(command, () => write({ [UNPLANNED.generated]: content }));
  return {
    home,
    outcomes,
    asksOfStrayEdit: asked.decision === "ask" && asked.reason?.includes(UNPLANNED.edited) === true,
    reportsStrayOutput: after?.toAgent?.includes(UNPLANNED.generated) === true,
  };
}
