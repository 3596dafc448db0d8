import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { mergedEvidence } from "../../src/lifecycle/prune";
import { openRepository } from "../../src/state/project";
import { plan } from "../support/project";
import { BILLING, CART, edited, team } from "../support/team";

/** A task whose first step is merged, and whose second is under way. */
function halfMerged() {
  const p = team();
  p.begin(plan({ write: [CART, BILLING] }, `# Two\n\n1. Change \`${CART}\`.\n2. Change \`${BILLING}\`.\n`));
  p.git("push", "-q", "origin", "work:main");
  const [task] = p.folders();
  return { ...p, task, id: task.split("/")[2] };
}

function goOn(p: ReturnType<typeof halfMerged>) {
  p.edit(3, "edited", BILLING);
  p.agentCommit();
  expect(p.run("git", ["merge", "--no-edit", "origin/main"]).status).toBe(0);
}

test("prune keeps a teammate's task that has steps left, until it has lain for 30 days", () => {
  const p = halfMerged();
  p.elsewhere("main", (repo) => {
    expect(JSON.parse(repo.ok("prune", "--yes", "--json"))).toMatchObject({ removed: [], kept: [p.id] });
    vi.stubEnv("TASKFENCE_STATE_DIR", join(p.dir, "no-state"));
    vi.setSystemTime(Date.now() + 31 * 24 * 3600_000);
    const later = mergedEvidence(openRepository(repo.root), "HEAD");
    vi.useRealTimers();
    vi.unstubAllEnvs();
    expect(later).toEqual({ spent: [p.id], kept: [] });
  });
  goOn(p);
  expect(p.report().findings).toEqual([]);
  p.git("push", "-q", "origin", "work:main");
  p.elsewhere("main", (repo) => expect(JSON.parse(repo.ok("prune", "--yes", "--json")).removed).toEqual([p.id]));
});

test("a task that is pruned all the same, beside a new one, goes on with no conflict", () => {
  const p = halfMerged();
  p.elsewhere("main", (repo) => {
    repo.write({ [p.task]: null });
    repo.ok("approve", p.savePlan(plan({ write: [CART, BILLING] }, `# Two\n\n1. Change \`${CART}\`.\n`)), "--yes");
    repo.write({ [CART]: edited(repo.read(CART), 20) });
    repo.ok("export");
  });
  goOn(p);
  expect(readdirSync(join(p.root, p.task))).toHaveLength(1);
  expect(p.report().verdict).toBe("pass");
});
