/** What the hosts other than Claude Code do with a call that leaves a contract in `ask` mode. */
import { expect, test } from "vitest";
import { staged } from "./host";
import type { Host } from "./host";
import { ASKING_PLAN, FIXED } from "./shop";

/** `yes` and `no` are the keys that answer the host's dialog. */
type Dialog = { yes: string[]; no: string[]; scope?: "both"; beside?: string; asksForSubAgents?: false };

export function questionStory(host: Host, { yes, no, scope, beside, asksForSubAgents }: Dialog) {
  test(`${host.name}: in its terminal interface a no changes nothing, and a yes adds the file once`, async () => {
    const repo = await staged(host, { scope });
    if (beside) repo.ok("install", beside);
    repo.approve(ASKING_PLAN);
    const ui = await repo.opens();
    const [declined, agreed] = [host.writes("src/no.js", "no\n"), host.writes("src/yes.js", "yes\n")];
    const again = host.runs("echo again >> src/yes.js");
    const child = host.writes("src/child.js", "child\n");
    const delegated = asksForSubAgents === false ? host.delegates([child]) : [];
    repo.model.play([host.writes("src/add.js", FIXED), ...delegated, agreed, again, declined]);
    await ui.types("Fix add.");

    await ui.shows(/Taskfence: .*src\/yes\.js.*Fix add/);
    ui.keep(`${host.name}-question`);
    expect(repo.has("src/yes.js")).toBe(false);
    await ui.press(...yes);
    await ui.shows(/Taskfence: [^:]*src\/no\.js.*Fix add/);
    expect(repo.read("src/yes.js")).toBe("yes\nagain\n");
    await ui.press(...no);
    await ui.until(() => repo.model.resultOf(declined));
    await ui.shows(/no\.js.*Done\./);
    ui.keep(`${host.name}-answered`);
    await ui.quits();

    expect(repo.model.resultOf(declined)).toMatch(/user declined|Denied by user/);
    if (asksForSubAgents === false) expect(repo.model.resultOf(child)).toContain("amend --allow src/child.js");
    expect(repo.has("src/no.js")).toBe(false);
    repo.ship();
    expect(repo.addedLate()).toEqual([["src/yes.js"]]);
    expect(repo.verify()).toMatchObject({ verdict: "pass", origins: { "src/yes.js": "agent" } });
  });
}

export function refusalStory(host: Host, where: "headless" | "terminal") {
  test(`${host.name}, ${where}: it cannot ask, so the fence refuses and names the way on`, async () => {
    const repo = await staged(host);
    repo.approve(ASKING_PLAN);
    const [stray, unlisted] = [host.writes("src/stray.js", "stray\n"), host.runs("node -p '6 * 7' > docs/answer.md")];
    const publish = host.runs("npm publish");
    const moves = [host.writes("src/add.js", FIXED), stray, publish, unlisted];
    if (where === "headless") {
      await repo.say(moves);
    } else {
      const ui = await repo.opens();
      repo.model.play(moves);
      await ui.types("Fix add.");
      await ui.shows(/Done\./);
      ui.keep(`${host.name}-refusal`);
      await ui.quits();
    }

    expect(repo.model.resultOf(stray)).toContain("taskfence amend --allow src/stray.js");
    expect(repo.model.resultOf(publish)).toMatch(/Taskfence refused[^]*npm publish/);
    expect(repo.has("src/stray.js")).toBe(false);
    expect(repo.read("docs/answer.md")).toBe("42\n");
    repo.ship();
    expect(repo.addedLate()).toEqual([]);
  });
}
