// Measures the plan reader on a labelled corpus. See docs/plans.md for the command and the method.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import * as z from "zod/mini";
import { DEFAULT_CONFIG } from "../src/contract/config.js";
import { createJudge } from "../src/contract/judge.js";
import { matcher } from "../src/contract/selector.js";
import type { ChangeKind } from "../src/contract/terms.js";
import { redact } from "../src/evidence/privacy.js";
import { readPlan } from "../src/plan/read.js";
import { decodeText } from "../src/system/text.js";

const paths = z.array(z.string());
const labelsSchema = z.object({
  steps: z.number(),
  stepsClear: z.boolean(),
  planned: paths,
  mentionedOnly: paths,
  doNotTouch: paths,
  unplanned: z.record(z.string(), z.string()),
});

const FIGURES = {
  planned: "Planned changed files reported out-of-scope (target: at most 3%)",
  creep: "Scope-creep files reported out-of-scope (target: at least 10 of 11)",
  flags: "All changed files reported out-of-scope (target: at most 50)",
  leaveAlone: "Edits to leave-alone files reported out-of-scope (target: at least 85%)",
  cited: "Edits to other files named only for reference that are not allowed",
  counted: "Clear step lists counted to within one (target: at least 85%)",
  skipped: "Steps reported skipped where all planned files changed (target: at most 3%)",
  partial: "Steps reported partly done in those plans",
  checked: "Steps that a diff can check",
  masked: "Lines that masking changes",
};

/** One thing counted towards a figure. */
type Trial = { figure: keyof typeof FIGURES; subject: string; hit: boolean };

function readChanges(table: string): { path: string; change: ChangeKind }[] {
  return table.split("\n").flatMap((row) => {
    const [status = "", path, renamed] = row.split("\t");
    if (path === undefined) return [];
    if (renamed === undefined)
      return [{ path, change: status === "A" ? "create" : status === "D" ? "delete" : "write" }];
    const created = { path: renamed, change: "create" } as const;
    return status.startsWith("R") ? [{ path, change: "delete" } as const, created] : [created];
  });
}

function measure(folder: string): Trial[] {
  const read = (file: string): string => decodeText(readFileSync(join(folder, file)), file);
  const labels = labelsSchema.parse(JSON.parse(read("case.json")));
  const tree = read("tree.txt").split("\n").filter(Boolean);
  const changes = readChanges(read("changes.tsv"));
  const { terms } = readPlan(read("plan.md"), { file: "plan.md", paths: () => tree });
  const judge = createJudge([terms], DEFAULT_CONFIG);
  const isPlanned = matcher(labels.planned);
  const isChanged = (selector: string): boolean => changes.map(({ path }) => path).some(matcher([selector]));
  // A label may be a folder. It counts once, by its first file that the plan does not also change.
  const sample = (selector: string): string[] =>
    tree
      .filter(matcher([selector]))
      .filter((path) => !isPlanned(path))
      .slice(0, 1);

  const trials: Trial[] = [];
  const add = (figure: Trial["figure"], subject: string, hit: boolean): number => trials.push({ figure, subject, hit });
  for (const { path, change } of changes) {
    const isFlagged = judge(path, change).scope === "outside";
    add("flags", path, isFlagged);
    if (isPlanned(path)) add("planned", path, isFlagged);
    if (labels.unplanned[path] === "scope-creep") add("creep", path, isFlagged);
  }
  for (const path of labels.doNotTouch.flatMap(sample))
    add("leaveAlone", path, judge(path, "write").scope === "outside");
  for (const path of labels.mentionedOnly.filter((selector) => !labels.doNotTouch.includes(selector)).flatMap(sample)) {
    add("cited", path, judge(path, "write").scope !== "allowed");
  }
  const found = terms.steps.length;
  if (labels.stepsClear) add("counted", `${found} for ${labels.steps}`, Math.abs(found - labels.steps) <= 1);
  for (const { id, files } of terms.steps) {
    add("checked", `step ${id}`, files.length > 0);
    if (!labels.planned.every(isChanged)) continue;
    const missing = files.filter((selector) => !isChanged(selector));
    const subject = `step ${id}: ${missing.join(" ")}`;
    add("skipped", subject, missing.length > 0 && missing.length === files.length);
    add("partial", subject, missing.length > 0 && missing.length < files.length);
  }
  const written = read("plan.md").split("\n");
  const published = redact(read("plan.md")).text.split("\n");
  for (const [at, line] of written.entries()) add("masked", line, line !== published[at]);
  return trials;
}

/** Milliseconds to read a 15 KB plan against 100,000 paths: the first time, and the median of the next nine. */
function time(): { first: number; firstCpu: number; median: number } {
  const listing = Array.from(
    { length: 100_000 },
    (_, n) => `packages/p${Math.floor(n / 500)}/src/m${Math.floor(n / 10)}/${n % 10 ? `part${n}` : "index"}.ts`,
  );
  // Cut from one string, as paths are when they come from git.
  const tree = listing.join("\0").split("\0");
  let plan = "# Split the parts\n";
  for (let n = 1; plan.length < 15 * 1024; n++) {
    plan += `\n## Step ${n}: Rework \`part${n}.ts\`\n\n- Update \`${tree[n * 97]}\` and \`index.ts\` to export \`PartView${n}\`.\n`;
    plan += `- Follow the pattern in \`m${n}/index.ts\`, then run \`npm test\`.\n`;
  }
  const once = (): number => {
    const start = performance.now();
    readPlan(plan, { file: "plan.md", paths: () => tree });
    return Math.round(performance.now() - start);
  };
  // A busy machine stretches the clock, but hardly this, which also counts the compiler's and collector's threads.
  const before = process.cpuUsage();
  const first = once();
  const { user, system } = process.cpuUsage(before);
  const later = Array.from({ length: 9 }, once).sort((one, other) => one - other);
  return { first, firstCpu: Math.round((user + system) / 1000), median: later[4] ?? 0 };
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { misses: { type: "boolean" } } });
const [corpus] = positionals;
if (corpus === undefined) {
  console.error("Usage: npm run bench:plans -- <corpus folder> [--misses]");
  process.exit(2);
}

const speed = time();
const cases = readdirSync(corpus).filter((name) => existsSync(join(corpus, name, "case.json")));
const trials = cases.flatMap((name) => measure(join(corpus, name)).map((trial) => ({ ...trial, name })));
console.log(`${cases.length} plans`);
for (const [figure, title] of Object.entries(FIGURES)) {
  const all = trials.filter((trial) => trial.figure === figure);
  const hits = all.filter(({ hit }) => hit).length;
  console.log(`${title}: ${hits} of ${all.length} (${((100 * hits) / (all.length || 1)).toFixed(1)}%)`);
  if (!values.misses || figure === "flags" || figure === "checked") continue;
  const hitIsBad = figure === "planned" || figure === "skipped" || figure === "partial" || figure === "masked";
  for (const { name, subject } of all.filter(({ hit }) => hit === hitIsBad)) console.log(`    ${name}: ${subject}`);
}
console.log(
  `A 15 KB plan against 100,000 paths (target: under 300 ms): ${speed.first} ms cold (${speed.firstCpu} ms of CPU), ${speed.median} ms warm`,
);
