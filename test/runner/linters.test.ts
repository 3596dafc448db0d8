/** The evidence and the git hook beside the real pre-commit, codespell and typos. */
import { expect, test } from "vitest";
import { FILES, plan, project } from "../support/project";

const hook = (entry: string) => `  - { id: a, name: a, language: system, entry: ${entry} }\n`;
const PRE_COMMIT = `repos:\n- repo: local\n  hooks:\n${hook("codespell --write-changes")}${hook("typos")}`;
const MISSPELT = plan({}, '# Discounts\n\n1. Change "recieve" in `src/cart.ts`.\n');

type Shop = ReturnType<typeof project>;

function setUp(files: Record<string, string>) {
  const shop = project({ files });
  shop.env.PATH += `:${process.env.PATH}`;
  shop.ok("init", "claude");
  shop.git("branch", "-f", "main", shop.commit());
  shop.approve(MISSPELT);
  return shop;
}

function commitWork(shop: Shop, line: string) {
  shop.agent.write("src/cart.ts", `${FILES["src/cart.ts"]}// ${line}\n`);
  return shop.run("git", ["commit", "-qam", "Work"]).status;
}

const gitHookStatus = (shop: Shop) =>
  JSON.parse(shop.taskfence("doctor", "--json").stdout).checks.find(({ name }) => name === "git hook").status;

test.each(["", "exclude: |\n  (?x)^(\n    vendor/.*  # not ours\n  )$\n"])(
  "pre-commit, installed in mid-task, runs the hook that it kept and spares the evidence: %j",
  (exclude) => {
    const shop = setUp({ ".pre-commit-config.yaml": exclude + PRE_COMMIT });
    shop.must("pre-commit", ["install"]);
    expect(gitHookStatus(shop)).toBe("ok");
    expect(shop.ok("install", "git")).toContain("already installed");

    // The linter still mends the work, which stops the first try.
    expect(commitWork(shop, "seperate")).toBe(1);
    expect(shop.run("git", ["commit", "-qam", "Work"]).status).toBe(0);
    expect(shop.read("src/cart.ts")).toContain("separate");
    shop.must("pre-commit", ["run", "--all-files"]);
    expect(shop.evidence()).toContain("recieve");
    expect(shop.git("status", "--porcelain")).toBe("");
    expect(shop.verify()).toMatchObject({ verdict: "pass", tasks: [expect.anything()] });

    shop.ok("uninstall", "git");
    expect(shop.run("grep", ["-rl", "taskfence", ".git/hooks"]).stdout).toBe("");
  },
);

test("the hook that `pre-commit install -f` removes is missed, and put back", () => {
  const shop = setUp({ ".pre-commit-config.yaml": PRE_COMMIT });
  shop.must("pre-commit", ["install", "-f"]);
  expect(gitHookStatus(shop)).toBe("problem");
  shop.ok("install", "git");
  expect(commitWork(shop, "one")).toBe(0);
  expect(shop.verify()).toMatchObject({ verdict: "pass", tasks: [expect.anything()] });
});

test.each([
  ["codespell", "--check-hidden", ".codespellrc", "[codespell]\nskip = .git\n"],
  ["codespell", "--check-hidden", "setup.cfg", "[codespell]\n"],
  ["typos", "--force-exclude", "_typos.toml", "[files]\nignore-hidden = false\n"],
  ["typos", "--force-exclude", "pyproject.toml", "[tool.typos.default]\nlocale = 'en'\n"],
])("%s %s passes over the evidence by its settings in %s", (program, flag, path, text) => {
  const shop = setUp({ [path]: text });
  expect(commitWork(shop, "one")).toBe(0);
  // Git's compressed objects now and then hold what reads as a misspelling.
  const notGit = program === "codespell" ? "--skip=.git" : "--exclude=.git";
  for (const targets of [["."], shop.segments()])
    expect(shop.run(program, [flag, notGit, ...targets])).toMatchObject({
      status: 0,
    });
  shop.write({ [path]: text });
  expect(shop.run(program, [flag, ...shop.segments()]).stdout).toContain("recieve");
});
