import { posix } from "node:path";
import { runsAuthority } from "../contract/authority.js";
import { parse } from "../system/shell-syntax.js";
import { type Reading, refuse } from "./reading.js";
import { afterwards } from "./state.js";
import type { ShellLine, ShellPolicy } from "./types.js";
import { literal } from "./value.js";
import { readScript } from "./walk.js";
import { respelled } from "./zsh.js";

export type { Discard, GitUse, Push, ShellCommand, ShellLine, ShellPolicy, ShellRequest, ShellWrite } from "./types.js";

const BUDGET = 200_000;

/** What a shell line runs, writes and names. It never throws: what cannot be understood is unapproved. */
export function readShellLine(line: string, policy: ShellPolicy): ShellLine {
  const inBash = readAsBash(line, policy);
  const forZsh = respelled(line);
  const readings = forZsh === line ? [inBash] : [inBash, readAsBash(forZsh, policy)];
  const { commands, git, requests, checks, lasting, discards, posted, commits, readOnly, endsIn } = inBash;
  const writes = new Map(readings.flatMap((each) => each.writes).map((write) => [JSON.stringify(write), write]));
  const mentions = new Set(readings.flatMap((each) => each.mentions));
  const authority = readings.some((each) => each.authority);
  const merged = { writes: [...writes.values()], mentions: [...mentions], authority };
  return { commands, git, requests, checks, lasting, discards, posted, commits, readOnly, endsIn, ...merged };
}

function readAsBash(line: string, policy: ShellPolicy): ShellLine {
  const reading: Reading = {
    line,
    policy,
    commands: [],
    writes: [],
    mentions: [],
    git: [],
    requests: [],
    checks: [],
    lasting: [],
    discards: [],
    posted: [],
    authority: false,
    commits: false,
    readOnly: true,
    jumps: [],
    depth: 0,
    budget: BUDGET,
    readScript: (script, state) => readScript(script, state, reading),
  };
  const cwd = policy.cwd === undefined ? undefined : posix.resolve(policy.cwd);
  const variables = new Map(Object.entries(policy.variables).map(([name, text]) => [name, literal(text)]));
  try {
    if (line.includes("\0")) refuse(reading, "it holds a NUL character");
    reading.endsIn = afterwards(reading.readScript(parse(line), { cwd, variables, reached: "surely" })).cwd;
  } catch {
    // The budget or the stack ran out, so the rest of the line is unread and the worst is assumed of it.
    refuse(reading, "it is too long or too deeply nested to follow; split it up");
    reading.authority ||= /taskfence/i.test(line) && (line.length > BUDGET || runsAuthority(["eval", line]));
    reading.commits ||= /\bgit\b/.test(line) && /\bcommit\b/.test(line);
  }
  return reading;
}
