/** Formatters, editors and recorders write in the worktree beside the agent. */
import { format } from "prettier";
import { expect, test } from "vitest";
import { actions, does, FREE, reasons, rollback, script, type Shop } from "../rollback/kit";
import { FILES, plan, project } from "../support/project";

const UGLY = "export const total = (a,b)=>{return a+b+'!'}\n";
const prettier = async (p: Shop, path: string) => p.write({ [path]: await format(p.read(path), { filepath: path }) });
const add = (p: Shop, path: string, line: string) => p.write({ [path]: `${p.read(path)}${line}\n` });

function started(text = FREE): Shop {
  const p = project();
  p.approve(text);
  script(p, "true");
  return p;
}

test("what a formatter does after each edit or command is the agent's, in the rollback and the evidence", async () => {
  const p = started();
  for (const path of ["src/cart.ts", "src/new.ts", "src/cart.ts"]) {
    p.agent.write(path, UGLY);
    await prettier(p, path);
  }
  does(p, `echo "let a=1" > src/auth.ts`);
  await prettier(p, "src/auth.ts");
  p.agent.stop();
  expect(p.read("src/cart.ts")).not.toBe(UGLY);
  expect(rollback(p, "--dry-run")).toMatchObject({ spared: [], inDoubt: [], changes: { length: 3 } });
  p.ship();
  expect(Object.values(p.verify().origins)).toEqual(["agent", "agent", "agent"]);
});

test("so is formatting that ends before Taskfence's hook looks, or in a turn that is interrupted", async () => {
  const p = started();
  const formatted = await format(`${UGLY}${FILES["src/auth.ts"]}`, { parser: "typescript" });
  const call = {
    tool_input: { file_path: `${p.root}/src/auth.ts`, old_string: "export", new_string: `${UGLY}export` },
  };
  p.hook("edit.pre", call);
  p.write({ "src/auth.ts": formatted });
  p.hook("edit.post", call);
  p.agent.write("src/cart.ts", UGLY);
  await prettier(p, "src/cart.ts");
  expect(rollback(p)).toMatchObject({ spared: [], inDoubt: [], changes: { length: 2 } });
});

test("a hook that writes more than a formatter is the agent's too, but in doubt", () => {
  const p = started();
  for (const path of ["src/cart.ts", "src/auth.ts"]) {
    p.agent.write(path, UGLY);
    add(p, path, "// Licensed under MIT");
  }
  p.agent.stop();
  expect(rollback(p)).toMatchObject({ spared: [], inDoubt: ["src/auth.ts", "src/cart.ts"] });
});

test("a change to another file, after the next call, after the turn or after an interruption is a person's", async () => {
  const p = started();
  p.agent.write("src/a.ts", UGLY);
  add(p, "src/old.ts", "// mine");
  p.agent.write("src/b.ts", UGLY);
  add(p, "src/a.ts", "// mine");
  p.agent.stop();
  await prettier(p, "src/b.ts");
  p.agent.write("src/c.ts", UGLY);
  add(p, "src/c.ts", "// mine");
  p.hook("user-prompt-submit-typed-slash", { prompt: "Go on" });
  p.agent.stop();
  expect(reasons(rollback(p))).toEqual({
    "src/a.ts": "both",
    "src/b.ts": "both",
    "src/c.ts": "both",
    "src/old.ts": "external",
  });
});

test.each(["b - a", "a * b", "a // - b"])('a person\'s %j for "a - b" is never taken for formatting', (theirs) => {
  const p = project({ files: Object.fromEntries(["a", "b", "c"].map((name) => [`${name}.ts`, "one(a - b);\n"])) });
  p.approve(FREE);
  const change = (path: string) => p.write({ [path]: p.read(path).replace("a - b", theirs) });
  const waiting = { tool_input: { file_path: `${p.root}/a.ts`, old_string: "one", new_string: "two" } };
  p.hook("edit.pre", waiting);
  p.write({ "a.ts": `two(${theirs});\n` });
  p.hook("edit.post", waiting);
  p.agent.edit("b.ts", "one", "two");
  change("b.ts");
  p.agent.stop();
  p.agent.edit("c.ts", "one", "two");
  change("c.ts");
  p.hook("user-prompt-submit-typed-slash", { prompt: "Go on" });
  expect(rollback(p)).toMatchObject({ inDoubt: ["a.ts", "b.ts"], spared: [{ path: "c.ts", reason: "both" }] });
});

test("an ignored file is followed through a formatter too", async () => {
  const p = started();
  p.agent.write("build/out.ts", UGLY);
  await prettier(p, "build/out.ts");
  p.agent.stop();
  expect(actions(rollback(p))).toEqual({ "build/out.ts": "remove" });
});

const BYSTANDERS = [
  ".specstory/history/chat.md",
  ".idea/workspace.xml",
  ".vscode/settings.json",
  ".history/src/cart_20260101.ts",
  ".aider.chat.history.md",
  "src/.cart.ts.swp",
  "src/cart.ts~",
  "src/#cart.ts#",
  "src/.DS_Store",
  ".cursor/state.json",
  "src/cart.ts.crswap",
];

test("the untracked files of editors and recorders do not violate a task, coming or going, and are spared", () => {
  const p = started(plan());
  const write = (text: string | null) => p.write(Object.fromEntries(BYSTANDERS.map((path) => [path, text])));
  for (const text of ["one\n", null, "two\n", "three\n"]) {
    expect(p.agent.run("npm test", () => write(text)).output).toEqual({});
  }
  expect(p.agent.write("src/cart.ts", "discounted\n").output).toEqual({});
  expect(actions(rollback(p, "--dry-run"))).toEqual({ "src/cart.ts": "restore" });

  expect(p.agent.write(".idea/workspace.xml", "agent\n").denied).toMatch(/not approved/);
  expect(p.agent.run("rm src/.DS_Store").denied).toMatch(/not approved/);
  p.ok("export");
  p.git("add", "src/cart.ts", ".idea", ".taskfence");
  p.git("commit", "-qm", "Work");
  expect(p.verify().problems).toContain("error out-of-scope .idea/workspace.xml");
});

test.each(["", ".vscode/\n.idea/\n"])(
  "an editor's settings that a command removes come back, with .gitignore %j",
  (ignored) => {
    const p = project({ files: { ".gitignore": ignored } });
    p.write({ ".idea/runs.xml": "before\n" });
    p.approve();
    p.write({ ".vscode/launch.json": "meanwhile\n" });
    script(p, "git clean -fdxq");
    expect(p.status().status).toBe("active");
    rollback(p);
    expect([p.read(".idea/runs.xml"), p.read(".vscode/launch.json")]).toEqual(["before\n", "meanwhile\n"]);
  },
);

test("tracked ones do", () => {
  const p = project({ files: { ".idea/misc.xml": "one\n" } });
  p.approve();
  script(p, "echo two > .idea/misc.xml");
  expect(p.status()).toMatchObject({ status: "violated", task: { breaches: [".idea/misc.xml"] } });
});
