import { environmentProblem, runBuiltin } from "./builtins.js";
import { lookInside } from "./hidden.js";
import { gitCall } from "./programs/git.js";
import { natureOf, systemName } from "./programs/index.js";
import type { Nature } from "./programs/nature.js";
import { quietly, type Reading, spend } from "./reading.js";
import { type Outcome, type Scope, unchanged } from "./scope.js";
import { approval, byNature, publicName, unapproved, type Verdict } from "./standing.js";
import { parse } from "./syntax.js";
import type { Value } from "./value.js";

/** A command with its words expanded. */
export type Call = {
  argv: readonly Value[];
  /** The text on its standard input, where the line shows it. */
  input?: Value | undefined;
  /** Its redirects write a file. */
  writes: boolean;
  /** Why its variables or redirects keep it from being approved. */
  why?: string | undefined;
  /** Another program starts it, so it cannot be one of the shell's builtins. */
  external?: boolean;
};

const AUTHORITY = unapproved("only a person may run Taskfence's authority commands");

/** Judges one command, and any that it starts. */
export function readCall(call: Call, scope: Scope, reading: Reading): Outcome {
  const { argv } = call;
  const { policy } = reading;
  spend(reading, argv.length);
  const made = (folder: string): boolean =>
    reading.writes.some(({ effect, path }) => effect === "mkdir" && `${path}/`.startsWith(`${folder}/`));
  const builtin = call.external ? undefined : runBuiltin(argv, scope, reading);
  const nature = builtin?.nature ?? natureOf(argv, { cwd: scope.cwd, input: call.input, made }, policy);
  const approved = call.why === undefined ? approval(argv, scope.cwd, policy) : unapproved(call.why);
  const covered = approved !== undefined && approved.standing !== "unapproved";
  const record = (verdict: Verdict): void => void reading.commands.push({ program: publicName(argv[0]), ...verdict });
  const verdict = (): Verdict =>
    approved !== undefined && (covered || call.why !== undefined)
      ? approved
      : byNature(argv, nature, call.writes, policy, approved?.why);

  if (gitCall(argv, scope.cwd)?.command === "commit") reading.commits = true;
  if ("writes" in nature) for (const write of nature.writes ?? []) reading.writes.push(write);
  if (call.why !== undefined) reading.readOnly = false;

  const script = call.why === undefined ? bashScript(argv) : undefined;
  if (script !== undefined || nature.kind === "runs") {
    const readInner = (): Outcome =>
      nature.kind === "runs" ? readWrapped(call, nature, scope, reading) : readBash(script ?? "", scope, reading);
    if (!covered) {
      if (nature.kind === "runs" && nature.reads) record(verdict());
      return readInner();
    }
    const { result, authority } = beneath(reading, readInner);
    record(authority ? AUTHORITY : approved);
    return result;
  }

  if (nature.kind !== "read-only") reading.readOnly = false;
  const authority = nature.kind === "other" && beneath(reading, () => readHidden(call, scope, reading)).authority;
  record(authority ? AUTHORITY : verdict());
  // eval can leave the shell in any folder.
  return builtin?.outcome ?? unchanged(argv[0]?.text === "eval" ? { ...scope, cwd: undefined } : scope);
}

/** The script of `bash -c`. Other shells give the same text other meanings: to dash, `[[ a > b ]]` is a redirect. */
function bashScript([program, flags, script]: readonly Value[]): string | undefined {
  const runs = systemName(program) === "bash" && flags?.kind === "literal" && /^-[elux]*c$/.test(flags.text);
  return runs && script?.kind === "literal" && !/^[-+]/.test(script.text) ? script.text : undefined;
}

function readBash(script: string, scope: Scope, reading: Reading): Outcome {
  // A new shell sees the environment, but not the variables that the line has set.
  const variables = new Map(
    [...scope.variables].filter(([name, value]) => value.text === reading.policy.variables[name]),
  );
  reading.readScript(parse(script), { ...scope, variables });
  return unchanged(scope);
}

function readWrapped(call: Call, nature: Extract<Nature, { kind: "runs" }>, scope: Scope, reading: Reading): Outcome {
  const inShell = !call.external && /^(command|builtin)$/.test(call.argv[0]?.text ?? "");
  const why = call.why ?? environmentProblem(nature.environment ?? []);
  const place = nature.elsewhere ? { ...scope, cwd: undefined } : scope;
  const outcomes = nature.commands.map((argv) => readCall({ ...call, argv, why, external: !inShell }, place, reading));
  return (inShell ? outcomes[0] : undefined) ?? unchanged(scope);
}

/** Finds the writes, commits and authority commands within a command that is not understood. */
function readHidden(call: Call, scope: Scope, reading: Reading): void {
  const hidden = lookInside(call.argv, call.input, reading.line);
  const place = hidden.elsewhere ? { ...scope, cwd: undefined } : scope;
  reading.authority ||= hidden.authority;
  for (const script of hidden.scripts) {
    spend(reading, script.length);
    reading.readScript(parse(script), place);
  }
  for (const argv of hidden.commands) readCall({ ...call, argv, external: true }, place, reading);
}

/** Reads what a command starts without listing it, and says whether an authority command was among that. */
function beneath<T>(reading: Reading, read: () => T): { result: T; authority: boolean } {
  const earlier = reading.authority;
  reading.authority = false;
  try {
    const result = quietly(reading, read);
    return { result, authority: reading.authority };
  } finally {
    reading.authority ||= earlier;
  }
}
