/** Where going back would cost work or write the wrong bytes, a rollback leaves the file alone. */
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { DEFAULT_CONFIG } from "../../src/contract/config";
import { requireTask } from "../../src/lifecycle/current";
import { BY_PERSON } from "../../src/observe/open-calls";
import { applyRollback } from "../../src/rollback/apply";
import { planRollback } from "../../src/rollback/plan";
import { openProject } from "../../src/state/project";
import { prepare } from "../support/prepared";
import { FILES, project } from "../support/project";
import { checkpoints, picture, reasons, rollback, script } from "./kit";

const DRAFT = "a draft that git has never seen\n";

/** The agent has overwritten a committed file and an uncommitted one, and removed another. */
function worked() {
  const shop = project();
  prepare(shop, "work to roll back", () => {
    shop.write({ "notes.txt": DRAFT });
    shop.approve();
    script(shop, "echo agent | tee src/cart.ts notes.txt; rm src/old.ts");
  });
  return shop;
}

test("a file that is edited while the question stands is kept, and nothing is rolled back", () => {
  const shop = worked();
  vi.stubEnv("HOME", shop.home);
  onTestFinished(() => void vi.unstubAllEnvs());
  const opened = openProject(shop.root);
  const request = { paths: [], all: false, undo: false };
  const previewed = planRollback(opened, requireTask(opened), DEFAULT_CONFIG, BY_PERSON, request);

  shop.write({ "src/cart.ts": "mine, just now\n" });
  const before = picture(shop.root);
  expect(() => applyRollback(opened, previewed, DEFAULT_CONFIG, BY_PERSON, "prompt")).toThrow(
    "src/cart.ts has changed since the preview",
  );
  expect(picture(shop.root)).toEqual(before);
  expect(shop.taskfence("rollback", "--undo", "--yes").stderr).toContain("no rollback to undo");
});

test("a person's folder that stands where a file was is not removed to make room", () => {
  const shop = worked();
  shop.write({ "src/old.ts/mine.ts": "mine\n" });
  expect(reasons(rollback(shop))).toMatchObject({ "src/old.ts": "blocked" });
  expect([shop.read("src/old.ts/mine.ts"), shop.read("src/cart.ts")]).toEqual(["mine\n", FILES["src/cart.ts"]]);
});

test("a checkpoint's copy that has been damaged is not written into the project", () => {
  const shop = worked();
  const [copy] = readdirSync(checkpoints(shop), { recursive: true, encoding: "utf8" })
    .map((name) => join(checkpoints(shop), name))
    .filter((file) => statSync(file).isFile() && readFileSync(file).includes(DRAFT));
  writeFileSync(copy, readFileSync(copy, "latin1").replace("never", "NEVER"), "latin1");
  const { status, stderr } = shop.taskfence("rollback", "--yes");
  expect([status, stderr]).toEqual([2, expect.stringContaining("notes.txt")]);
  expect(shop.read("notes.txt")).toBe("agent\n");
});

test("nothing is touched during a merge, for a path of git's own, or without the checkpoint", () => {
  const shop = worked();
  const refusal = (...args: string[]) => {
    const before = picture(shop.root);
    const { status, stderr } = shop.taskfence("rollback", "--yes", ...args);
    expect([status, picture(shop.root)]).toEqual([2, before]);
    return stderr;
  };
  expect(refusal(".git/config")).toContain("not a path that a rollback may touch");

  const theirs = shop.git("commit-tree", "-p", "main", "-m", "Someone else's work", "main^{tree}");
  shop.git("merge", "--no-ff", "--no-commit", theirs);
  expect(refusal()).toContain("A merge is under way");
  shop.git("merge", "--quit");

  rmSync(checkpoints(shop), { recursive: true });
  expect(refusal()).toContain("has no checkpoint");
});

test("an open task keeps its checkpoint, however many are approved after it on other branches", () => {
  const shop = project();
  shop.approve();
  shop.agent.write("src/cart.ts", "agent\n");
  shop.commit();
  for (const branch of ["a", "b", "c", "d", "e", "f"]) {
    shop.git("checkout", "-q", "-b", branch, "main");
    shop.approve();
  }
  shop.git("checkout", "-q", "work");
  rollback(shop);
  expect(shop.read("src/cart.ts")).toBe(FILES["src/cart.ts"]);
});
