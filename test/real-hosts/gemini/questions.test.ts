/** What Gemini CLI does with a question, in each approval mode and with no terminal. */
import { expect, test } from "vitest";
import { staged } from "../support/host";
import { refusalStory } from "../support/questions";
import { ASKING_PLAN, FIXED } from "../support/shop";
import { gemini } from "./host";

const { writes, runs, delegates } = gemini;

refusalStory(gemini, "headless");

test("gemini: in every approval mode a question waits, and only a yes adds the file, once for two hooks", async () => {
  const repo = await staged(gemini, { scope: "both" });
  repo.approve(ASKING_PLAN);
  const ui = await repo.opens();
  const { model } = repo;

  async function answers(key: string, path: string) {
    const screen = await ui.shows(new RegExp(`\\? (WriteFile|Shell) [^?]*Taskfence: [^:]*${path}.*Allow once`));
    expect(screen.slice(screen.search(/\? (WriteFile|Shell) /)).split("Taskfence:")).toHaveLength(2);
    expect(repo.has(path)).toBe(false);
    ui.keep(`gemini-question-${path.replace(/\W/g, "-")}`);
    await ui.press(key);
  }
  async function declines(path: string, nextMode: string, shown: RegExp) {
    await answers("Escape", path);
    await ui.shows(/Request cancelled\.[^?]*\? for shortcuts/);
    await ui.press(nextMode);
    await ui.shows(shown);
  }

  // The host opens no dialog for a replacement that it cannot make, and still reports its end.
  const input = { file_path: "src/old.ts", instruction: "Change it", old_string: "", new_string: "x" };
  const doomed = { tool: "replace", input };
  model.play([
    writes("src/add.js", FIXED),
    doomed,
    ...delegates([writes("src/child.js", "child\n")]),
    runs("echo yolo > src/yolo.js"),
    runs("echo again >> src/yolo.js"),
    writes("src/no1.js", "no\n"),
  ]);
  await ui.types("Work in YOLO mode.");
  await answers("1", "src/child.js");
  await answers("1", "src/yolo.js");
  await declines("src/no1.js", "C-y", /Shift\+Tab to accept edits/);
  expect(model.requests[0].split("this branch's task is active")).toHaveLength(2);
  expect(model.resultOf(doomed)).toContain("already exists");
  expect(repo.read("src/yolo.js")).toBe("yolo\nagain\n");

  model.play([writes("src/default.js", "yes\n"), runs("echo no > src/no2.js")]);
  await ui.types("Work in the default mode.");
  await answers("1", "src/default.js");
  await ui.shows(/Taskfence: added src\/default\.js/);
  await declines("src/no2.js", "BTab", /auto-accept edits/);

  // The first Enter may only complete the command's name.
  await ui.types("/clear");
  await ui.press("Enter");
  await ui.until(() => !ui.screen().includes("Request cancelled"));
  model.play([writes("src/auto.js", "yes\n"), writes("src/no3.js", "no\n")]);
  await ui.types("Work in auto-edit mode.");
  await answers("1", "src/auto.js");
  expect(model.heard()).not.toContain("Work in YOLO mode.");
  expect(model.heard().split("this branch's task is active")).toHaveLength(2);
  await declines("src/no3.js", "BTab", /plan Shift\+Tab/);

  // Plan mode has no shell, and takes every path for one in the plans folder. So even a yes there adds nothing.
  const planned = runs("echo no > src/no4.js");
  model.play([planned, writes("src/no4.js", "no\n")]);
  await ui.types("Work in plan mode.");
  await answers("1", "src/no4.js");
  await ui.shows(/no4\.js.*Done\. \? for shortcuts/);
  expect(model.resultOf(planned)).toContain("not found");

  expect(["src/no1.js", "src/no2.js", "src/no3.js", "src/no4.js"].filter(repo.has)).toEqual([]);
  repo.ship();
  expect(repo.addedLate()).toEqual([["src/child.js"], ["src/yolo.js"], ["src/default.js"], ["src/auto.js"]]);
  expect(repo.verify()).toMatchObject({
    verdict: "pass",
    origins: { "src/child.js": "agent", "src/auto.js": "agent" },
  });
});
