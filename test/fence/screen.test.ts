/** With no task, a line that is let through unparsed must be one that the parser would let through. */
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { DEFAULT_CONFIG } from "../../src/contract/config";
import { intentOf, alwaysRefused } from "../../src/fence/intent";
import { staysClear } from "../../src/fence/screen";
import { chooser, lines } from "../shell/kit";
import { project } from "../support/project";

afterEach(() => vi.unstubAllEnvs());

/** The state folder's path does not give it away. */
function idle() {
  const p = project();
  const state = join(p.home, "my files/kept");
  p.write({ [join(state, "key")]: "secret" });
  mkdirSync(join(p.home, ".cache/taskfence"), { recursive: true });
  symlinkSync(p.home, join(p.root, "up"));
  symlinkSync(join(state, "key"), join(p.root, "src/key"));
  for (const name of ["a,b", "a b"]) symlinkSync(p.home, join(p.root, name));
  vi.stubEnv("HOME", p.home);
  vi.stubEnv("XDG_CACHE_HOME", "");
  vi.stubEnv("TASKFENCE_STATE_DIR", state);
  const call = (line: string) => ({ cwd: p.root, action: { kind: "shell", line } });
  return {
    ...p,
    state,
    isClear: (line: string) => staysClear(call(line)),
    isRefused: (line: string) => alwaysRefused(intentOf(p.root, call(line), undefined, DEFAULT_CONFIG)) !== undefined,
  };
}

test("everyday lines are clear", () => {
  const p = idle();
  const everyday = lines`
    npm test 2>&1 | tail -20
    cd src && ls -la /usr/bin
    grep -rn "total\|price" src --exclude-dir='old files' | head
    git diff HEAD~1..HEAD -- src/cart.ts
    git commit -m "Round prices (in cents)"
    go test ./... > /dev/null
    sed -i 's/a/b/' src/cart.ts
  `;
  expect(everyday.filter((line) => !p.isClear(line))).toEqual([]);
});

test("a link is seen however the line reaches it", () => {
  const p = idle();
  const reaching = lines`
    sh -c 'cat u*/my*/kept/key'
    ls # it's⏎cat */.cache/t* # it's
    git -Csrc diff --no-index key y
    git -C "src" diff --no-index key y
    sh -c 'cd src; cat key'
    rm -rf a,b/.cache
    cat "a b/my files/kept/key"
  `;
  p.write({ [join(p.home, ".cache/taskfence/code")]: "" });
  expect(reaching.filter((line) => !p.isRefused(line) || p.isClear(line))).toEqual([]);
});

test("no line is clear that the parser would refuse", () => {
  const p = idle();
  const { pick, some } = chooser(8);
  const programs = ["cat", "cd", "cd -P", "pushd", "rm -rf", "cp -r", "git -C", "sh -c", "node -e", "echo", "a=", "ls"];
  const places = [p.dir, p.home, p.state, "up", "..", "~", "$HOME", ".", "src", "u*", "?", "$a", "-"];
  const parts = [...places, ..."/ / my kept key .cache task fence dist cli \\ ' \" '' = -f @ file:// {,}".split(" ")];
  const word = () => pick(["%", "%", "'%'", '"%"']).replace("%", () => pick(places) + some(parts, 3).join(""));
  const command = () =>
    pick([
      () => [pick(programs), ...some([word], 2).map((make) => make())].join(" "),
      () =>
        `${pick(["cat", "rm -r"])} ${pick(["'my files/kept/key'", "my*/kept", "kept", "key", ".cache", "*", "src/k*"])}`,
      () => `${pick(["cd", "cd", "pushd"])} ${pick(["src", "up", "", "-", p.home])}`,
      () => `${pick(["task''fence", "Task\\fence", "tas\u212afence", "node dist//cli", "taskfence"])} approve`,
    ])();
  const generated = Array.from({ length: 6000 }, () => [command(), ...some([command], 1).map((make) => make())]);
  const all = generated.map((commands) => commands.join(pick(["; ", " && ", "\n", " | "])));
  const [clear, refused] = [all.filter(p.isClear), new Set(all.filter(p.isRefused))];
  expect(Math.min(clear.length, refused.size)).toBeGreaterThan(500);
  expect(clear.filter((line) => refused.has(line))).toEqual([]);
});

test("the hook refuses what is not clear, and asks for a plan whatever the line", () => {
  const p = project();
  expect(p.agent.run("ls src").denied).toBeUndefined();
  expect(p.agent.run("task''fence approve plan.md").denied).toContain("only a person");
  expect(p.agent.run(`cat ${p.home}/.cache/t*`).denied).toContain("not for the agent");
  p.write({ ".taskfence/config.json": '{ "requirePlan": true }' });
  expect(p.agent.run("touch a").denied).toContain("plan");
});
