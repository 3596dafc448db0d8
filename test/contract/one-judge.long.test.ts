/** The real hook and the real audit, put to the same random task in a real repository. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { plan, project, shortPlan } from "../support/project";
import { runs } from "../support/property";

const ON_BASE = ["src/a.ts", "src/b.ts", "src/core/c.ts", "lib/d.ts", "lib/e.ts", "test/a.test.ts", "docs/guide.md"];
const NOT_ON_BASE = ["src/new.ts", "src/core/new.ts", "lib/new.ts", "test/new.test.ts", ".claude/skills/new.md"];
const PATHS = [...ON_BASE, ...NOT_ON_BASE];
const SELECTORS = [...PATHS, "src/**", "src/*.ts", "src/core/**", "lib/**", "**/*.md", "moved/**"];

const selectors = (maxLength: number) => fc.uniqueArray(fc.constantFrom(...SELECTORS), { maxLength, size: "max" });

const explicit = fc.record({
  write: selectors(4),
  create: selectors(4),
  delete: selectors(3),
  protected: selectors(1),
});

const short = fc.record({ change: selectors(4).filter(({ length }) => length > 0), leaveAlone: selectors(2) });

const sentence = fc
  .tuple(
    fc.constantFrom("Change", "Update", "Create", "Delete", "Do not touch", "Maybe adjust", "Follow the style of"),
    fc.constantFrom(...PATHS, "src/", "lib/", "a.ts", "new.ts"),
  )
  .map(([verb, path]) => `${verb} \`${path}\`.`);
const prose = fc.record({ sentences: fc.array(sentence, { maxLength: 5 }) });

const story = fc.record({
  config: fc.record({
    mode: fc.constantFrom(undefined, undefined, "strict", "strict", "ask", "warn", "observe"),
    protected: selectors(1),
    unprotect: fc.subarray([".claude/skills/**", "lib/d.ts"]),
    alwaysAllow: selectors(1),
    ignoreMinorExtras: fc.boolean(),
  }),
  /** Added to the branch, or removed from it, before the approval. */
  earlier: fc.subarray(PATHS, { maxLength: 3 }),
  isEarlierCommitted: fc.boolean(),
  first: fc.oneof(explicit, short, prose),
  amendments: fc.array(fc.oneof(explicit, short, prose, fc.record({ allow: fc.constantFrom(...PATHS) })), {
    maxLength: 2,
  }),
  movedByBase: fc.subarray(ON_BASE, { maxLength: 2 }),
  deleted: fc.subarray(ON_BASE),
  /** The person says yes to a question about these. */
  agreed: fc.subarray(PATHS),
});

const text = (path: string) => Array.from({ length: 8 }, (_, line) => `${path} ${line}\n`).join("");

/** `closed` is what earlier revisions protect, which an amendment must repeat. */
function planOf(revision, closed: string[]) {
  if (revision.change) return shortPlan(revision, "# Work\n");
  if (!revision.sentences) return plan({ ...revision, protected: [...closed, ...revision.protected] }, "# Work\n");
  return ["# Work\n", ...["Tidy up.", ...revision.sentences].map((each, at) => `${at + 1}. ${each}`)].join("\n");
}

/** Plays the story up to the agent's turn. Gives each file's name by then, and the task's mode by default. */
function begin({ config, earlier, isEarlierCommitted, first, amendments, movedByBase }) {
  const p = project({ signers: true, config, files: Object.fromEntries(ON_BASE.map((path) => [path, text(path)])) });
  p.write(Object.fromEntries(earlier.map((path) => [path, ON_BASE.includes(path) ? null : text(path)])));
  if (isEarlierCommitted) p.commit();
  p.approve(planOf(first, []));

  const moved = movedByBase.filter((path) => !earlier.includes(path));
  const nameOf = (path: string) => (moved.includes(path) ? `moved/${path}` : path);
  if (moved.length > 0) {
    p.git("worktree", "add", "-q", "../base", "main");
    for (const path of moved) p.write({ [`../base/${path}`]: null, [`../base/${nameOf(path)}`]: text(path) });
    p.must("sh", ["-ec", "cd ../base; git add -A; git commit -qnm Move; cd ../shop; git merge -q --no-edit main"]);
  }

  const closed = [...(first.protected ?? [])];
  for (const each of amendments) {
    const what = each.allow ? ["--allow", nameOf(each.allow)] : [p.savePlan(planOf(each, closed))];
    const { status, stderr } = p.taskfence("amend", ...what, "--yes");
    if (status !== 0) expect(stderr).toContain("no amendment can open it");
    closed.push(...(each.protected ?? []));
  }
  const has = (field: string) => [first, ...amendments].some((each) => field in each);
  return { p, nameOf, usualMode: has("change") ? "ask" : has("write") ? "strict" : "observe" };
}

test("the hook allows a change exactly when the audit passes it", { timeout: 0 }, () => {
  const outcomes = new Set<boolean>();
  const agree = (given) => {
    const { p, nameOf, usualMode } = begin(given);
    const isExplicit = usualMode !== "observe";
    const refused = PATHS.filter((each) => {
      const path = nameOf(each);
      const isDeleted = given.deleted.includes(each) && !given.earlier.includes(each);
      const make = () => p.write({ [path]: isDeleted ? null : `changed\n${text(each)}` });
      const agent = given.agreed.includes(each) ? p.agreeing : p.agent;
      const { denied, asked } = isDeleted ? agent.run(`rm ${path}`, make) : agent.write(path, `changed\n${text(each)}`);
      const isStopped = denied || (asked && agent === p.agent);
      // A person makes what the agent may not, so that the audit has it to judge.
      if (isStopped) make();
      return isStopped;
    }).map(nameOf);
    const live = p.status();
    p.commit();
    const audit = p.verify();
    const failed = audit.findings.filter(({ severity }) => severity === "error").map(({ path }) => path);

    const scopes = ({ files }) => files.map(({ path, scope }) => [path, scope.replace("unfenced", "allowed")]).sort();
    expect(audit.files).toHaveLength(PATHS.length);
    expect(scopes(live.task)).toEqual(scopes(audit));
    expect([live.status, live.task.contract]).toEqual(["active", audit.tasks[0].contract]);
    expect(live.task.mode).toBe(given.config.mode ?? usualMode);

    // In `warn` and `observe` the hook stops nothing. What CI will fail is then the drift that it shows.
    const shown = live.task.files.filter(({ scope }) => scope === "protected" || (isExplicit && scope === "outside"));
    const isStrict = ["ask", "strict"].includes(live.task.mode);
    expect(failed.sort()).toEqual((isStrict ? refused : shown.map(({ path }) => path)).sort());
    if (isStrict) for (const path of PATHS) outcomes.add(refused.includes(nameOf(path)));
    else expect(refused).toEqual([]);
  };
  fc.assert(fc.property(story, agree), runs(8));
  expect(outcomes.size).toBe(2);
});
