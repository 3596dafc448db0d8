/** A plan in Gemini CLI's own dialog, and in a run that has none. */
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { GEMINI } from "../../../src/hosts/gemini/descriptor.js";
import { shortPlan } from "../../support/project";
import { staged } from "../support/host";
import type { Step } from "../support/openai";
import { ASKING_PLAN, FIX_PROSE, FIXED } from "../support/shop";
import { command, gemini } from "./host";

/** As the host names it to the model. */
const plansFolder = (heard: string) => /in the plans directory: (\S+)\/\. /.exec(heard)[1];

const drafts = (content: string): Step => ({
  tool: "write_file",
  input: (heard) => ({ file_path: `${plansFolder(heard)}/fix.md`, content }),
});
const offers = (): Step => ({ tool: "exit_plan_mode", input: { plan_filename: "fix.md" } });

test("gemini: only a yes in the plan dialog starts a task, from the file as it then is, and another amends it", async () => {
  const planner = { ...gemini, interactive: (stage) => command(stage, "--approval-mode", "plan") };
  const repo = await staged(planner, { scope: "both" });
  const { model } = repo;
  const ui = await repo.opens();
  const [draft, returned, rejected] = [drafts(FIX_PROSE), offers(), offers()];
  model.play([draft, returned, rejected, drafts(ASKING_PLAN), offers()]);
  await ui.types("Plan it.");

  await ui.shows(/approving starts a task.*Type your feedback/);
  expect(model.resultOf(draft).split("end your plan with a contract block")).toHaveLength(2);
  expect(model.resultOf(returned)).toMatch(/call exit_plan_mode again[^]*"src\/add\.js"/);
  await ui.press("Down", "Down");
  await ui.types("Plan approved.");
  await ui.shows(/approving starts a task.*docs\/\*\*.*Type your feedback/);
  ui.keep("gemini-plan");
  expect(model.resultOf(rejected)).toMatch(/^Plan rejected\. User feedback: Plan approved\./);
  await ui.press("Escape");
  await ui.shows(/\? for shortcuts/);
  expect(repo.status().status).toBe("none");

  const [approved, fix] = [offers(), gemini.writes("src/add.js", FIXED)];
  const wider = shortPlan({ change: ["src/add.js", "src/sum.js"] }, "# Add sum\n\n1. Write `src/sum.js`.\n");
  const replan = { tool: "enter_plan_mode", input: {} };
  model.play([approved, replan, drafts(wider), offers(), fix, gemini.writes("src/sum.js", "sum\n")]);
  await ui.types("Offer it again.");
  await ui.shows(/approving starts a task.*Type your feedback/);
  const file = resolve(repo.root, plansFolder(model.heard()), "fix.md");
  repo.write({ [file]: readFileSync(file, "utf8").replace("docs/**", "manual/**") });
  await ui.press("1");
  await ui.shows(/Taskfence: task \S+ is active.*Enter Plan Mode.*Allow once/);
  await ui.press("1");
  await ui.shows(/approving amends the task "Fix add".*Type your feedback/);
  await ui.press("1");
  await ui.shows(/Done\..*npm test: not run.*Done\. \? for shortcuts/);

  expect(model.resultOf(approved)).toMatch(/is active[^]*manual\/\*\*/);
  expect(model.resultOf(replan)).toContain("end your plan with a contract block");
  expect(model.heard().split("these checks have not passed")).toHaveLength(2);
  repo.ship();
  expect(repo.receipts().flatMap(({ via, terms }) => (via ? [[via, terms.contract.change]] : []))).toEqual([
    ["host", ["src/add.js", "manual/**"]],
    ["host", ["src/add.js", "src/sum.js"]],
  ]);
  expect(repo.verify()).toMatchObject({
    verdict: "pass",
    tasks: [{ signer: { trusted: true } }],
    origins: { "src/add.js": "agent", "src/sum.js": "agent" },
  });
});

test("gemini: a headless run's approval of its own plan starts nothing, and the command that it names does", async () => {
  const planner = { ...gemini, headless: (stage, prompt) => command(stage, "--approval-mode", "plan", "-p", prompt) };
  const repo = await staged(planner, { config: { requirePlan: true } });
  const [offer, fix] = [offers(), gemini.writes("src/add.js", FIXED)];
  const printed = await repo.say([drafts(ASKING_PLAN), offer, fix]);

  expect(repo.model.resultOf(offer)).toMatch(/^Plan approved\.[^]*starts no task.*taskfence approve/);
  expect(repo.model.resultOf(fix)).toContain("no change without an approved plan");
  expect(repo.status().status).toBe("none");
  // That run was offered the tools of plan mode, and then those of YOLO mode.
  const declared = repo.model.requests.flatMap((request) => JSON.parse(request).tools[0].functionDeclarations);
  const kindOf = ({ name }) =>
    GEMINI.adapter({ hook_event_name: "BeforeTool", tool_name: name }, GEMINI).callIn({ ...repo, store: repo.dir })
      .action.kind;
  expect(declared.map(({ name }) => name)).toEqual(expect.arrayContaining(["exit_plan_mode", "run_shell_command"]));
  expect(declared.filter((tool) => kindOf(tool) === "unknown")).toEqual([]);

  const [, named] = /To approve it, run `(.+)`/.exec(printed);
  repo.must("sh", ["-c", `${named} --yes`]);
  expect(repo.status().status).toBe("active");
});
