/** With no task, a shell line is refused only if it reaches Taskfence's own commands or folders. */
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { DEFAULT_CONFIG } from "../../src/contract/config";
import { intentOf, alwaysRefused } from "../../src/fence/intent";
import { lines } from "../shell/kit";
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
    isRefused: (line: string) => alwaysRefused(intentOf(p.root, call(line), undefined, DEFAULT_CONFIG)) !== undefined,
  };
}

test("everyday lines run", () => {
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
  expect(everyday.filter((line) => p.isRefused(line))).toEqual([]);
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
  expect(reaching.filter((line) => !p.isRefused(line))).toEqual([]);
});

test("the hook refuses them, and asks for a plan whatever the line", () => {
  const p = project();
  p.write({ [join(p.home, ".cache/taskfence/code")]: "" });
  expect(p.agent.run("ls src").denied).toBeUndefined();
  expect(p.agent.run("task''fence approve plan.md").denied).toContain("only a person");
  expect(p.agent.run(`cat ${p.home}/.cache/t*`).denied).toContain("not for the agent");
  p.write({ ".taskfence/config.json": '{ "requirePlan": true }' });
  expect(p.agent.run("touch a").denied).toContain("plan");
});
