import { blocks, type Config, type Mode, strictnessOf } from "../contract/config.js";
import { mayBeMeantBy } from "../contract/judge.js";
import { withOneRight } from "../contract/rights.js";
import { ANY_FILE, listsAll, namesNoFiles, planFilesOf, type Terms } from "../contract/terms.js";
import { promisedBy } from "../drift/steps.js";
import type { PlanFile, PlanReading, PlanSource } from "../plan/read.js";
import { baseName } from "../system/segments.js";
import { shellWord, someOf } from "../system/text.js";

const MAX_QUOTED = 100;
const ROLES: Record<PlanSource["role"], string> = {
  change: "change",
  create: "add files",
  "leave-alone": "leave alone",
  "may-mean": "only warn",
};

const MODES: Record<Mode, string> = {
  observe: "is recorded, not blocked",
  warn: "is recorded, and the agent is told",
  ask: "needs your yes",
  strict: "is blocked",
};

/** What a person is asked to approve, as lines of plain text. `most` bounds each list. */
export function describeTerms(terms: Terms, most = Infinity): string[] {
  const { title, kind, contract, steps, leaveAlone, checks = [], planParts, sideFiles = [] } = terms;
  const commands = contract.commands.map(
    ({ argv, cwd }) => argv.map(shellWord).join(" ") + (cwd === "." ? "" : ` (in ${cwd})`),
  );
  const changed = new Set(contract.write);
  const rights = listsAll([terms])
    ? { write: contract.write, create: contract.create, delete: contract.delete }
    : {
        change: contract.write,
        "add files": contract.create.filter((each) => !changed.has(each)),
        "leave alone": leaveAlone,
      };
  const rows = Object.entries({
    ...rights,
    protected: contract.protected,
    "plan files": planParts ? planFilesOf(terms).map(({ path }) => path) : [],
    "side docs": sideFiles,
    commands,
    checks: checks.map((check) => `\`${check}\``),
  })
    .filter(([, items]) => items.length > 0)
    .map(([label, items]) => `  ${label.padEnd(12)}${someOf(items, most)}`);
  return [
    `${title} (${kind === "explicit" ? "explicit contract" : "contract inferred from the plan"})`,
    ...(rows.length > 0 ? rows : ["  It names no files and no commands."]),
    ...(steps.length > 0 ? [stepsHeading(terms)] : []),
    ...steps
      .slice(0, most)
      .map((step) => `  ${step.id}. ${step.title}${promisedBy(step) && ` [${promisedBy(step, most)}]`}`),
    ...(steps.length > most ? [`  and ${steps.length - most} more`] : []),
  ];
}

/** What the fence will do under a task's `revisions`. It must promise no limit that the plan does not set. */
export function describeFence(revisions: readonly Terms[], config: Config): string {
  const { kind, mode, runsFree } = strictnessOf(revisions, config);
  const closed = `A change to a path that is protected, or to be left alone, ${MODES[blocks(mode) ? "strict" : mode]}.`;
  if (revisions.some(namesNoFiles)) return `The plan limits no files. ${closed}`;
  const isGuessed = kind === "inferred" && blocks(mode) && mayBeMeantBy(revisions).includes(ANY_FILE);
  if (isGuessed) return `Work outside the plan is only reported. ${closed}`;
  const outside = `Work outside the plan ${MODES[mode]}.`;
  if (!runsFree || !blocks(mode)) return outside;
  return `${outside} So ${mode === "ask" ? "does" : "is"} a command that no rollback can undo, such as publishing. Other commands run as usual.`;
}

/** How an agent gets on best under a task's `revisions`. */
export function adviceToAgent(revisions: readonly Terms[], config: Config): string | undefined {
  if (listsAll(revisions)) return "Run the listed commands exactly as they are written.";
  return strictnessOf(revisions, config).mode === "ask"
    ? "If the work needs several more files, ask once: `taskfence request <file>... --reason <text>`."
    : undefined;
}

/** What the terms allow beyond their letter, on the paths that the branch has added or removed. */
export function describeEitherRight(terms: Terms, addedOrRemoved: readonly string[]): string[] {
  const paths = withOneRight(terms, addedOrRemoved);
  if (paths.length === 0) return [];
  return [`The branch has added or removed these, so "write" and "create" count alike on them: ${someOf(paths, 10)}.`];
}

export function stepsHeading({ stepsBy }: Pick<Terms, "stepsBy">): string {
  return stepsBy === "model" ? "Steps (model-made)" : "Steps";
}

/** Each line of the plan's `files` that something was inferred from, with what and how surely. */
export function describeSources({
  sources,
  files = [],
}: Pick<PlanReading, "sources"> & { files?: PlanFile[] }): string[] {
  if (sources.length === 0) return [];
  const rows = files.flatMap(({ file, text: whole }) => {
    const lines = whole.split("\n");
    const own = sources.filter((source) => source.file === file).sort((one, other) => one.line - other.line);
    return own.flatMap(({ line, selector, role, confidence }, index) => {
      const text = (lines[line - 1] ?? "").trim();
      const place = files.length > 1 ? `${baseName(file)}:${line}` : `line ${line}`;
      const quoted = `  ${place}: ${text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text}`;
      const row = `    ${ROLES[role].padEnd(13)}${confidence.padEnd(10)}${selector}`;
      return own[index - 1]?.line === line ? [row] : [quoted, row];
    });
  });
  return ["Read from", ...rows, "To correct this reading, add --block or --steps, and edit what it prints."];
}
