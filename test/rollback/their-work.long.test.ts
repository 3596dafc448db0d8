/** Authorship follows content. What a person wrote outlasts a rollback, wherever the agent has taken it. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { FILES, plan, project } from "../support/project";
import { actions, does, FREE, has, reasons, rollback, script, type Shop } from "./kit";

const PROSE = "# Add discounts\n\n1. Apply the discount in `src/cart.ts`.\n";
const MINE = `${FILES["src/auth.ts"]}export const mine = 1;\n`;

/** The agent has had one turn, and a person has then edited `src/auth.ts`. */
function afterTheirEdit(text = FREE): Shop {
  const p = project();
  p.approve(text);
  p.agent.write("src/cart.ts", "discounted\n");
  p.agent.stop();
  p.write({ "src/auth.ts": MINE });
  return p;
}

describe.each([
  ["outside the plan", PROSE],
  ["inside the plan", FREE],
])("a person's edit %s", (_, text) => {
  test("stays theirs when the agent stashes it and pops it", () => {
    const p = afterTheirEdit(text);
    does(p, "git stash");
    p.agent.stop();
    does(p, "git stash pop");
    const result = rollback(p);
    expect([reasons(result), actions(result)]).toEqual([{ "src/auth.ts": "external" }, { "src/cart.ts": "restore" }]);
    expect(p.read("src/auth.ts")).toBe(MINE);
  });

  test("comes back when the agent has left it in a stash", () => {
    const p = afterTheirEdit(text);
    does(p, "git stash");
    expect(rollback(p).stashes).toBe(1);
    expect([p.read("src/auth.ts"), p.read("src/cart.ts")]).toEqual([MINE, FILES["src/cart.ts"]]);
  });

  test("is spared when the agent pops the person's own stash", () => {
    const p = afterTheirEdit(text);
    p.git("stash");
    does(p, "git stash pop");
    expect(Object.keys(reasons(rollback(p)))).toEqual(["src/auth.ts"]);
    expect([p.read("src/auth.ts"), p.read("src/cart.ts")]).toEqual([MINE, FILES["src/cart.ts"]]);
  });
});

test("the agent's work stays the agent's through a person's stash", () => {
  const p = afterTheirEdit();
  p.git("stash");
  does(p, "touch src/new.ts");
  p.agent.stop();
  p.git("stash", "pop");
  expect(actions(rollback(p))).toEqual({ "src/cart.ts": "restore", "src/new.ts": "remove" });
});

test.each([
  ["moved", "mv src/auth.ts src/login.ts"],
  ["moved and changed", "mv src/auth.ts src/login.ts && echo more >> src/login.ts"],
  ["deleted", "rm src/auth.ts"],
  ["reverted", "git show HEAD:src/auth.ts > src/auth.ts"],
])("a file that the agent has %s goes back to the person's version", (_, line) => {
  const p = afterTheirEdit();
  does(p, line);
  expect(rollback(p).spared).toEqual([]);
  expect([p.read("src/auth.ts"), has(p, "src/login.ts")]).toEqual([MINE, false]);

  rollback(p, "--undo");
  expect(has(p, "src/login.ts")).toBe(line.startsWith("mv"));
  rollback(p, "--all");
  expect([p.read("src/auth.ts"), has(p, "src/login.ts")]).toEqual([FILES["src/auth.ts"], false]);
});

test("so does one that the person committed, or made", () => {
  const p = afterTheirEdit();
  p.git("commit", "-qm", "Mine", "src/auth.ts");
  p.write({ "notes/ideas.md": "An idea\n" });
  does(p, "mv src/auth.ts src/login.ts && mv notes docs");
  rollback(p);
  expect([p.read("src/auth.ts"), p.read("notes/ideas.md")]).toEqual([MINE, "An idea\n"]);
  expect([has(p, "src/login.ts"), has(p, "docs")]).toEqual([false, false]);
});

test("naming the place that a person's file was moved to takes it home", () => {
  const p = afterTheirEdit();
  does(p, "mv src/auth.ts src/login.ts");
  expect(actions(rollback(p, "src/login.ts"))).toEqual({ "src/auth.ts": "recreate", "src/login.ts": "remove" });
  expect(p.read("src/auth.ts")).toBe(MINE);
});

test("a file to which the agent has moved a person's lines is spared, and one that only shares a line is not", () => {
  const p = afterTheirEdit();
  p.write({ "src/auth.ts": `${MINE}import "x";\n` });
  p.agent.write("src/mine.ts", "export const mine = 1;\n");
  p.agent.write("src/other.ts", 'import "x";\n');
  p.agent.edit("src/auth.ts", "export const mine = 1;\n", "");
  const result = rollback(p);
  expect(reasons(result)).toEqual({ "src/auth.ts": "both", "src/mine.ts": "both" });
  expect(actions(result)).toEqual({ "src/cart.ts": "restore", "src/other.ts": "remove" });
});

test("a person's file that is too large to copy is spared where the agent has put it", () => {
  const p = afterTheirEdit();
  p.write({ "talk.mp4": "\0frame".repeat(3_000_000) });
  does(p, "mv talk.mp4 src/talk.mp4");
  expect(reasons(rollback(p))).toMatchObject({ "src/talk.mp4": "both" });
});

test("an old stash does not hold back a file that shares a line with it", () => {
  const p = project();
  p.write({ "src/old.ts": "return null;\nfirst idea\nsecond idea\n" });
  p.git("stash");
  p.approve(FREE);
  p.agent.write("src/new.ts", "return null;\n");
  expect(actions(rollback(p))).toEqual({ "src/new.ts": "remove" });
});

test("a file that appears during a command, unnamed, is in doubt: in the advice, the status and the preview", () => {
  const p = project();
  p.approve();
  p.agent.write("src/cart.ts", "discounted\n");
  does(p, "mkdir src/pricing && touch src/pricing/named.ts");
  const { told } = script(p, "echo 'Chapter one' > thesis.md");
  expect(told).toContain("It cannot be known who changed thesis.md");
  expect(p.ok("status")).toMatch(/thesis\.md \(agent, in doubt\)[^]*It cannot be known/);
  expect(p.ok("rollback", "--dry-run")).toMatch(
    /named\.ts\nIt cannot be known who changed these.*\n +remove +thesis\.md\n/,
  );

  const { inDoubt, savedIn } = rollback(p);
  expect(inDoubt).toEqual(["thesis.md"]);
  expect(readFileSync(join(savedIn, "thesis.md"), "utf8")).toBe("Chapter one\n");
});

describe("a person saves a file while an edit to it waits for permission", () => {
  const save = (p: Shop, line = "// mine\n") => p.write({ "src/cart.ts": `${p.read("src/cart.ts")}${line}` });
  const started = () => {
    const p = project();
    p.approve(plan());
    return p;
  };

  test.each(["// mine\n", "!\n"])("once it is allowed, the file is both's: %j", (line) => {
    const p = started();
    p.agent.edit("src/cart.ts", "cart0 = 0", "cart0 = 10", () => save(p, line));
    p.agent.stop();
    expect(reasons(rollback(p))).toEqual({ "src/cart.ts": "both" });
  });

  test("if it then fails, the file is the person's", () => {
    const p = started();
    const call = { tool_input: { file_path: join(p.root, "src/cart.ts"), old_string: "cart0", new_string: "first" } };
    p.hook("edit.pre", call);
    save(p);
    p.hook("edit.post", { ...call, hook_event_name: "PostToolUseFailure" });
    expect(reasons(rollback(p))).toEqual({ "src/cart.ts": "external" });
  });

  test("with nobody else at work, it is the agent's, whatever its line endings", () => {
    const p = project({ files: { "src/cart.ts": "one\r\ntwo\r\n" } });
    p.approve(plan());
    const call = {
      tool_input: { file_path: join(p.root, "src/cart.ts"), old_string: "one\ntwo", new_string: "three" },
    };
    p.hook("edit.pre", call);
    p.write({ "src/cart.ts": "three\r\n" });
    p.hook("edit.post", call);
    expect(rollback(p)).toMatchObject({ spared: [], inDoubt: [], changes: [{ path: "src/cart.ts" }] });
  });
});

test("work from before the approval comes back when the agent has stashed it", () => {
  const p = project();
  p.write({ "notes.md": "Mine\n", "src/auth.ts": "// mine\n" });
  p.approve(plan());
  script(p, "git stash -uq");
  expect(rollback(p).spared).toEqual([]);
  expect([p.read("notes.md"), p.read("src/auth.ts")]).toEqual(["Mine\n", "// mine\n"]);
});
