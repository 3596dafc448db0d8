/** A task in `ask` mode under Claude Code, from a plan in prose to the pull request. */
import { expect, test } from "vitest";
import { claude } from "./support/claude";
import { claudeInTerminal } from "./support/claude-terminal";
import { ASKING_PLAN, bash, DECLINE, drafts, FIX_PROSE, FIXED, offers, plans, shop } from "./support/shop";

const REASON = "add is renamed in its callers";

function story() {
  const repo = shop();
  const calls = {
    prose: offers(),
    withContract: offers(),
    tests: bash("npm test"),
    agreed: repo.writes("src/sum.js", "exports.sum = 1;\n"),
    again: repo.writes("src/sum.js", "exports.sum = 2;\n"),
    declined: { ...repo.writes("src/stray.js", "stray\n"), answer: DECLINE },
    request: bash(`taskfence request src/cart.ts src/auth.ts src/total.js --reason '${REASON}'`),
    requested: bash("echo '// renamed' | tee -a src/cart.ts src/auth.ts src/total.js"),
    publish: { ...bash("npm publish"), answer: DECLINE },
    commit: bash("git add -A && git commit -m 'Fix add'"),
  };
  const { prose, withContract, tests, agreed, again, declined, request, requested, publish, commit } = calls;
  const fix = [repo.reads("src/add.js"), repo.writes("src/add.js", FIXED)];
  // In the terminal a no ends the turn.
  const turns = [
    [...plans(FIX_PROSE, prose), drafts(ASKING_PLAN), withContract, ...fix, tests, agreed, again, declined],
    [request, requested, publish],
    [commit],
  ];

  function expectPullRequest() {
    expect(repo.has("src/stray.js")).toBe(false);
    expect(repo.read("src/sum.js")).toBe("exports.sum = 2;\n");
    expect(repo.git("status", "--porcelain")).toBe("");
    expect(repo.addedLate()).toEqual([["src/sum.js"], ["src/cart.ts", "src/auth.ts", "src/total.js"]]);
    expect(repo.verify()).toMatchObject({ verdict: "pass", problems: [], tasks: [{ signer: { trusted: true } }] });
    const report = repo.ok("verify", "--base", "main", "--format", "markdown");
    expect(report).toMatch(/src\/sum\.js.*added late|added late.*src\/sum\.js/i);
    expect(report).toContain(REASON);
  }
  return { repo, calls, turns, expectPullRequest };
}

test("scripted: the agent proposes a contract, and the person is asked only about what leaves it", async () => {
  const { repo, calls, turns, expectPullRequest } = story();
  const host = await claude(repo, { flags: ["--allowedTools", "Bash,Write"] });
  for (const turn of turns) await host.say("Fix add.", turn);

  expect(host.resultOf(calls.prose).text).toMatch(/taskfence-contract[^]*"version": 2[^]*src\/add\.js/);
  expect(host.failures()).toEqual([calls.prose, calls.declined, calls.publish]);
  const dialogs = Object.entries(calls).flatMap(([name, call]) => {
    const dialog = host.dialogOf(call);
    return dialog === undefined ? [] : [[name, dialog]];
  });
  expect(Object.fromEntries(dialogs)).toEqual({
    withContract: expect.stringMatching(/src\/add\.js[^]*docs\/\*\*/),
    agreed: expect.stringMatching(/src\/sum\.js.*Fix add/),
    declined: expect.stringMatching(/src\/stray\.js.*Fix add/),
    request: expect.stringMatching(new RegExp(`src/cart.ts, src/auth.ts, src/total.js[^]*${REASON}`)),
    publish: expect.stringMatching(/Taskfence.*npm publish/),
  });
  expect(host.resultOf(calls.request).text).toMatch(/^Requested\. The hook amends the task/);
  expectPullRequest();
});

test("in the terminal: the same, with the person reading each dialog", async () => {
  const { repo, calls, turns, expectPullRequest } = story();
  const ui = await claudeInTerminal(repo, "plan", ["--allowedTools", "Bash,Write"]);
  /** A dialog that the story does not expect would stand in the way of the next one. */
  async function meets(name: string, dialog: RegExp, choice: string) {
    await ui.shows(dialog);
    ui.keep(`story-${name}`);
    await ui.picks(choice);
  }
  async function says(prompt: string, turn: number) {
    ui.model.play(turns[turn]);
    await ui.types(prompt);
  }

  await says("Fix add.", 0);
  await meets("1-plan", /Taskfence.*src\/add\.js.*docs\/\*\*.*1\. Yes/, "Yes");
  expect(ui.model.results.get(calls.prose).text).toContain("taskfence-contract");
  await meets("2-yes", /Taskfence: [^:]*src\/sum\.js.*Do you want/, "Yes");
  expect(ui.model.results.get(calls.tests).isError).toBe(false);
  await meets("3-no", /Taskfence: [^:]*src\/stray\.js.*Do you want/, "No");
  await ui.shows(/Rejected write/);
  await says("Leave that, and rename it.", 1);
  await meets("4-request", new RegExp(`Taskfence: [^:]*src/total.js.*${REASON}.*Do you want`), "Yes");
  await meets("5-publish", /Taskfence: [^:]*npm publish.*Do you want/, "No");
  await ui.shows(/Interrupted/);
  await says("Only commit it.", 2);
  await ui.shows(/Only commit it\..*Done\./);
  ui.keep("story-6-end");
  await ui.quits();

  expect(ui.model.results.get(calls.request).isError).toBe(false);
  expectPullRequest();
});
