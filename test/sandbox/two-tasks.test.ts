/** The whole way, under the real Sandbox Runtime: from `new` to merged and removed. */
import { join } from "node:path";
import { expect, test } from "vitest";
import { hosted } from "../support/fake-github-runner";
import { project, shortPlan } from "../support/project";
import { withOrigin, withSrt } from "../workspace/kit";
import { addPackageManagers, npmRegistry, pnpmWorkspace } from "./registry";
import { start, taskfence } from "./support";

/** Each agent waits for the other, and asks the hook before it writes, as a host does. */
const agent = (meeting: string) => `set -e
  name=$(basename "$PWD")
  hook() {
    printf '{"hook_event_name":"%s","cwd":"%s","tool_name":"Write","tool_use_id":"%s","tool_input":{"file_path":"%s","content":"1"}}' \\
      "$1" "$PWD" "$2" "$PWD/$2" | node "$plugin/dist/hook/index.cjs" claude
  }
  write() { hook PreToolUse "$1" | grep deny && return; echo 1 > "$1"; hook PostToolUse "$1" > /dev/null; }
  plugin=$2
  touch ${meeting}/$name
  until [ -f ${meeting}/tax ] && [ -f ${meeting}/fees ]; do sleep 0.1; done
  pnpm test
  write packages/cart/$name.js
  if [ $name = fees ]; then write packages/cart/rates.js; else git add -A; git commit -qm "Add tax"; fi`;

test("two tasks build side by side in a pnpm project, are shipped, pass the Action, are squashed and are removed", async () => {
  const registry = await npmRegistry();
  const config = { requireEvidence: "always", setup: "pnpm install --frozen-lockfile" };
  const repo = withSrt(withOrigin(project({ config, signers: true, files: pnpmWorkspace(registry) })));
  addPackageManagers(repo);
  const meeting = join(repo.dir, "meeting");
  repo.prefer({ allowWrite: [meeting] });
  repo.write({ [join(repo.home, ".npmrc")]: `registry=${registry.url}\n` });
  repo.program("claude", agent(meeting));
  const names = ["tax", "fees"];
  const run = async (env: object, ...args: string[]) => {
    const session = start({ root: repo.root, env: { ...repo.env, ...env } }, taskfence(...args));
    expect(await session.closed, session.output()).toBe(0);
    return session.output();
  };

  const [tax, fees] = await Promise.all(
    names.map((name) => {
      const [plan, file] = [join(repo.dir, `${name}.md`), `packages/cart/${name}.js`];
      repo.write({ [plan]: shortPlan({ change: [file] }, `# Add ${name}\n\n1. Create \`${file}\`.\n`) });
      return run({}, "new", name, "--plan", plan, "--yes");
    }),
  );
  expect([tax, fees]).toEqual(Array(2).fill(expect.stringMatching(/total 5.*taskfence ship/s)));
  const [, remedy] = /`taskfence (amend [^`]+)`/.exec(fees);
  await run({}, ...remedy.split(" "));
  expect(await run({}, "do", "fees")).not.toContain("deny");

  const origin = repo.cloneAt(repo.origin);
  const forge = await hosted(origin);
  for (const name of names) {
    const shipped = await run({ ...forge.github.env, GITHUB_TOKEN: "personal" }, "ship", name, "--yes");
    expect(shipped).toContain("Opened pull request");
    origin.git("symbolic-ref", "HEAD", `refs/heads/${name}`);
    expect(await forge.run()).toMatchObject({
      status: 0,
      audit: { verdict: "pass", tasks: [{ title: `Add ${name}` }] },
    });

    const squashed = origin.git(
      "commit-tree",
      origin.git("merge-tree", "--write-tree", "main", name),
      "-p",
      "main",
      "-m",
      name,
    );
    origin.git("update-ref", "refs/heads/main", squashed);
    origin.git("symbolic-ref", "HEAD", "refs/heads/main");
    origin.git("branch", "-D", name);
  }
  expect(forge.github.otherPulls.map(({ title }) => title)).toEqual(["Add tax", "Add fees"]);
  expect(origin.git("ls-tree", "--name-only", "main:packages/cart")).toMatch(/fees.js.*rates.js.*tax.js/s);

  expect(repo.list()).toMatchObject([{ merged: true }, { merged: true }]);
  expect(repo.taskfence("ship", "tax", "--yes").stderr).toContain("has been merged");
  repo.ok("rm", "--merged", "--yes");
  expect(repo.list()).toEqual([]);
});
