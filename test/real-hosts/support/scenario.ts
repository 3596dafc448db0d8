/** The stories that every host must pass, in its own tools. */
import { chmodSync, existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FILES } from "../../support/project";
import { staged } from "./host";
import type { Host } from "./host";
import { FIXED, fixPlan } from "./shop";

const COMMANDS = [
  { argv: ["npm", "test"], cwd: "." },
  { argv: ["node", "scripts/generate.js"], cwd: "." },
];

const times = (text: string, phrase: string) => text.split(phrase).length - 1;

export function sharedStories(host: Host) {
  test(`${host.name}: a task is fenced, a script's stray write is caught, and the branch passes`, async () => {
    const repo = await staged(host);
    expect(repo.doctor()).toMatch(
      host.borrows ? /no Taskfence hooks\./ : /^ok: .* refused a forbidden call[^]*never fired/,
    );
    repo.approve(fixPlan({ commands: COMMANDS }));
    const [failing, passing] = [host.runs("npm test"), host.runs("npm test")];
    const [stray, childStray] = [host.writes("src/stray.js", "stray\n"), host.writes("src/child.js", "stray\n")];
    const [shellStray, selfApproval] = [host.runs("echo x > notes.txt"), host.runs("taskfence complete --yes")];
    const afterBreach = host.writes("docs/late.md", "# late\n");
    await repo.say([
      failing,
      host.writes("src/add.js", FIXED),
      passing,
      stray,
      shellStray,
      selfApproval,
      ...host.delegates([childStray, host.writes("docs/add.md", "# add\n")]),
      host.runs("node scripts/generate.js"),
      afterBreach,
    ]);

    const { requests, resultOf } = repo.model;
    expect(requests[0]).toContain("this branch's task is active");
    expect(resultOf(failing)).toContain("AssertionError");
    expect(resultOf(passing)).not.toMatch(/AssertionError|Taskfence/);
    expect(resultOf(stray)).toContain("src/stray.js is not approved");
    expect(resultOf(shellStray)).toContain("notes.txt is not approved");
    expect(resultOf(selfApproval)).toContain("only a person may");
    if (host.hasSubAgents !== false) expect(resultOf(childStray)).toContain("src/child.js is not approved");
    expect(["src/stray.js", "src/child.js", "notes.txt"].filter((path) => existsSync(join(repo.root, path)))).toEqual(
      [],
    );
    // The model hears of the breach with the script's result, before its next call.
    expect(requests.at(-2)).toMatch(/has stopped this task.*src\/auth.ts/);
    expect(resultOf(afterBreach)).toContain("has stopped this task");
    expect(repo.status().status).toBe("violated");
    expect(repo.doctor()).toMatch(
      host.borrows ? /no Taskfence hooks of its own/ : /ok: The hook last fired in this project at \d{4}-/,
    );

    repo.ok("rollback", "src/auth.ts", "--yes");
    expect(repo.read("src/auth.ts")).toBe(FILES["src/auth.ts"]);
    const commit = host.runs("echo '# late' > docs/late.md && git add -A && git commit -m 'Fix add'");
    await repo.say([commit]);
    if (host.mayCommit === false) {
      expect(resultOf(commit)).toMatch(/\.git.*(Read-only file system|not permitted)/);
      repo.commit("Fix add");
    }
    expect(repo.git("status", "--porcelain")).toBe("");
    const audit = repo.verify();
    expect(audit).toMatchObject({ verdict: "pass", problems: [], tasks: [{ signer: { trusted: true } }] });
    expect(audit.origins).toEqual({ "src/add.js": "agent", "docs/add.md": "agent", "docs/late.md": "agent" });
    const calls = repo.receipts().filter(({ type }) => type === "call");
    expect(new Set(calls.map((call) => call.host))).toEqual(new Set([host.name]));
    // A call whose end is never reported gets its receipt at the end of the turn.
    const isUnreported = host.failedCall?.outcome === "unknown";
    const { outcome, exit } = calls.find((call) => isUnreported && call.outcome === "unknown") ?? calls[0];
    expect({ outcome, exit }).toEqual(host.failedCall ?? { outcome: "failed", exit: 1 });
  });

  test(`${host.name}: the user's own hooks warn, credit calls that overlap, and remind once`, async () => {
    const repo = await staged(host, { scope: "user", config: { mode: "warn" } });
    repo.approve(fixPlan());
    repo.write({ ".git/hooks/pre-commit": null });
    await repo.say([
      [host.runs("echo a > docs/a.md; sleep 2"), host.writes("docs/b.md", "b\n"), host.runs("echo c > docs/c.md")],
      [host.writes("src/stray.js", "stray\n"), host.writes("docs/d.md", "d\n")],
    ]);

    expect(times(repo.model.heard(), "src/stray.js is not approved")).toBe(1);
    if (host.remindsHeadless !== false) expect(times(repo.model.heard(), "steps that are not done")).toBe(1);
    // With no hook of git's, the evidence is what the end of the turn wrote.
    repo.commit();
    const changed = ["docs/a.md", "docs/b.md", "docs/c.md", "docs/d.md", "src/stray.js"];
    expect(repo.verify().origins).toEqual(Object.fromEntries(changed.map((path) => [path, "agent"])));
  });
}

export function failureStory(host: Host) {
  test(`${host.name}: a hook that hangs or crashes refuses the call`, async () => {
    const repo = await staged(host);
    repo.approve(fixPlan());
    const bin = join(repo.dir, "bin");
    const realGit = repo.must("sh", ["-c", "command -v git"]);
    const standIn = (name: string, script: string) => {
      repo.write({ [join(bin, name)]: `#!/bin/sh\n${script}\n` });
      chmodSync(join(bin, name), 0o755);
    };
    // Only Taskfence's first look at the worktree hangs, and from then on the hook crashes.
    const isLook = '[ -n "$GIT_LITERAL_PATHSPECS" ] && case " $* " in *" status "*) ;; *) false ;; esac';
    standIn("crash", "exit 1");
    standIn("git", `${isLook} && mv ${bin}/crash ${bin}/taskfence && exec sleep 15\nexec ${realGit} "$@"`);
    repo.hostEnv.TASKFENCE_HOOK_DEADLINE = "3";
    const [late, crashed] = [host.writes("docs/late.md", "late"), host.writes("docs/crashed.md", "crashed")];
    await repo.say([late, crashed]);

    expect(existsSync(join(bin, "crash"))).toBe(false);
    for (const step of [late, crashed]) expect(repo.model.resultOf(step)).toMatch(/hook/i);
    expect(["docs/late.md", "docs/crashed.md"].filter((path) => existsSync(join(repo.root, path)))).toEqual([]);
  });
}
