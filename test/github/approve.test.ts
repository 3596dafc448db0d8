import { expect, test } from "vitest";
import { cloudPullRequest, offeredIn, person, problemsIn } from "../support/cloud-agent.js";

test("a bot's pull request is offered a comment, passes once a writer posts it, and is held to it", async () => {
  const { github, opened, push, run } = await cloudPullRequest();
  const body = "1. Apply the discount in `src/cart.ts`.\n2. Add `src/pricing/rates.ts` with the rates.\n";
  github.issues[3] = { title: "Add discounts", body, comments: [] };
  opened.body = "Fixes #3";

  const unapproved = await run();
  expect([unapproved.status, problemsIn(unapproved.audit)]).toEqual([1, ["error evidence-missing"]]);
  expect(unapproved.audit.draft).toMatchObject({ from: "issue", name: "3", uncovered: [] });
  // The report holds the command, and is now one of the comments.
  expect((await run()).status).toBe(1);

  github.add(person("lee"), offeredIn(github.comments[0]?.body) ?? "");
  const approved = await run();
  expect([approved.status, problemsIn(approved.audit)]).toEqual([0, ["warning step-skipped"]]);
  expect(approved.audit.tasks).toMatchObject([
    {
      title: "Add discounts",
      contract: "explicit",
      source: "comment",
      signer: { fingerprint: null, trusted: true, trustedBy: "comment", principal: "lee" },
      steps: [{ status: "done" }, { status: "skipped" }],
    },
  ]);
  expect(approved.audit.draft).toBeUndefined();

  push({ "src/pricing/rates.ts": "export const rates = [];\n" });
  const inside = await run();
  expect(inside.audit.findings).toMatchObject([{ code: "not-watched", severity: "notice" }]);
  expect(inside.audit.files.map(({ scope, origin }) => `${scope} ${origin}`)).toEqual(
    Array(2).fill("allowed unreceipted"),
  );
  expect(github.comments[0]?.body).toContain(
    "Approved by `lee` in a comment, after work began. No hook watched the work.",
  );

  push({ "src/auth.ts": "export const auth = false;\n" });
  const outside = await run();
  expect([outside.status, problemsIn(outside.audit)]).toEqual([1, ["error out-of-scope src/auth.ts"]]);
  expect(outside.log).toContain("comment `/taskfence approve src/auth.ts`");
  expect(outside.summary).not.toMatch(/taskfence (request|amend|export)/);

  github.comments.pop();
  const withdrawn = await run();
  expect([problemsIn(withdrawn.audit), withdrawn.audit.tasks]).toEqual([["error evidence-missing"], []]);
  expect(withdrawn.summary).toContain("It would not cover 1 changed file: `src/auth.ts`");
});
