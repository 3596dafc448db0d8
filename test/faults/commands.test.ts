import { expect, test } from "vitest";
import { picture } from "../rollback/kit";
import { CLI, plan, project } from "../support/project";
import { atManyPoints, problemsOnceCommitted } from "./kit";

test("an approval that is stopped can be given again, and costs no file", () => {
  const p = project({ signers: true });
  p.git("gc", "-q");
  p.write({ ".env": "mine\n" });
  const before = picture(p.root);
  atManyPoints(
    p,
    { args: [CLI, "approve", p.savePlan(plan({}, "# Work\n")), "--yes"] },
    { kill: 50, ENOSPC: 10 },
    () => {
      expect(picture(p.root)).toEqual(before);
      p.approve(plan({}, "# Work\n"));
      p.write({ "src/cart.ts": "work\n" });
      expect(problemsOnceCommitted(p)).toEqual([]);
    },
  );
});

test("an export that is stopped leaves nothing that the next commit does not mend", () => {
  const p = project({ signers: true });
  p.approve();
  p.agent.write("src/cart.ts", "first\n");
  p.commit();
  p.write({ "src/pricing/a.ts": "a\n", "src/old.ts": null });
  const before = picture(p.root);
  atManyPoints(p, { args: [CLI, "export"] }, { kill: 40, ENOSPC: 10 }, () => {
    expect(picture(p.root)).toEqual(before);
    expect(problemsOnceCommitted(p)).toEqual([]);
  });
});
