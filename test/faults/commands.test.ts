import { expect, test } from "vitest";
import { sha256 } from "../../src/evidence/chain";
import { picture } from "../rollback/kit";
import { CLI, HOOK, plan, project } from "../support/project";
import { atManyPoints, problemsOnceCommitted } from "./kit";

test("an approval that is stopped can be given again, and costs no file", () => {
  const p = project({ signers: true, built: true });
  p.git("gc", "-q");
  p.write({ ".env": "mine\n" });
  const before = picture(p.root);
  atManyPoints(
    p,
    { args: [CLI, "approve", p.savePlan(plan({}, "# Work\n")), "--yes"] },
    { kill: 20, ENOSPC: 6 },
    () => {
      expect(picture(p.root)).toEqual(before);
      p.approve(plan({}, "# Work\n"));
      p.write({ "src/cart.ts": "work\n" });
      expect(problemsOnceCommitted(p)).toEqual([]);
    },
  );
});

test("an export that is stopped leaves nothing that the next commit does not mend", () => {
  const p = project({ signers: true, built: true });
  p.approve();
  p.agent.write("src/cart.ts", "first\n");
  p.commit();
  p.write({ "src/pricing/a.ts": "a\n", "src/old.ts": null });
  const before = picture(p.root);
  atManyPoints(p, { args: [CLI, "export"] }, { kill: 16, ENOSPC: 6 }, () => {
    expect(picture(p.root)).toEqual(before);
    expect(problemsOnceCommitted(p)).toEqual([]);
  });
});

test("a commit's hook that is stopped leaves no half of a segment, and loses no receipt", () => {
  const p = project({ signers: true, built: true });
  p.approve();
  p.agent.write("src/cart.ts", "first\n");
  p.commit();
  p.agent.write("src/auth.ts", "refused\n");
  p.agent.write("src/cart.ts", "second\n");
  p.ok("export");
  p.agent.write("src/pricing/a.ts", "a\n");
  p.git("add", "-A");
  const act = { args: [HOOK, "git", "pre-commit"], env: { GIT_INDEX_FILE: ".git/index" } };
  atManyPoints(p, act, { kill: 16, ENOSPC: 6 }, () => {
    for (const path of p.segments()) expect(path).toContain(sha256(p.read(path)));
    expect(problemsOnceCommitted(p)).toEqual([]);
    expect(p.segments()).toHaveLength(2);
    expect(
      p
        .records("calls")
        .flatMap(({ at, outcome }) => at.map(() => outcome))
        .sort(),
    ).toEqual(["blocked", "ran", "ran", "ran"]);
  });
});
