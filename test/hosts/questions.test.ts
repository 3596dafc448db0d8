/** Which hosts are trusted with a question, on payloads recorded while their terminal interfaces showed one. */
import { expect, test } from "vitest";
import { HOSTS } from "../../src/hosts/index.js";
import { project, shortPlan } from "../support/project";
import { recorded } from "./recorded";

function fenced() {
  const repo = project();
  repo.approve(shortPlan());
  return {
    ...repo,
    send(fixture: string, overrides: object = {}, env: Record<string, string> = {}) {
      const input = JSON.stringify({ ...recorded(fixture, repo.root), ...overrides });
      const output = JSON.parse(repo.rawHook([fixture.split("/")[0]], { input, env }).stdout || "{}");
      const { permissionDecision } = output.hookSpecificOutput ?? output;
      return permissionDecision ?? ["deny", "ask"].find((decision) => decision in output);
    },
    addedLate: () => repo.receipts().flatMap(({ via, terms }) => (via === "host-prompt" ? terms.contract.change : [])),
  };
}

test.for(["default", "acceptEdits", "plan", "auto", "dontAsk", "bypassPermissions"])(
  "Claude Code is asked in %s mode, and the call's end is the yes",
  (mode) => {
    const repo = fenced();
    expect(repo.send(`claude/asked-${mode}.pre`)).toBe("ask");
    expect(repo.addedLate()).toEqual([]);
    repo.write({ "src/stray1.js": "x\n" });
    repo.send(`claude/asked-${mode}.post`);
    expect(repo.addedLate()).toEqual(["src/stray1.js"]);
  },
);

test("a permission mode that was never tried is refused", () => {
  const repo = fenced();
  for (const permission_mode of ["unheardOf", "", undefined, ["default"]]) {
    expect(repo.send("claude/asked-default.pre", { permission_mode })).toBe("deny");
  }
});

test("a command that fails after a yes, and a sub-agent that outlasts the turn, still add their files", () => {
  const repo = fenced();
  expect(repo.send("claude/asked-bash.pre")).toBe("ask");
  repo.write({ "stray3.txt": "x\n" });
  repo.send("claude/asked-bash.failure");
  expect(repo.send("claude/asked-subagent.pre")).toBe("ask");
  repo.send("claude/asked-subagent-main.stop");
  repo.write({ "src/stray1.js": "x\n" });
  repo.send("claude/asked-subagent.post");
  expect(repo.addedLate()).toEqual(["stray3.txt", "src/stray1.js"]);
});

test("Copilot CLI is asked only in its terminal interface, from the release that was tried", () => {
  const repo = fenced();
  const inTerminal = (version: string) => ({ COPILOT_LOADER_PID: "7", COPILOT_CLI_BINARY_VERSION: version });
  const others = [
    { COPILOT_CLI_BINARY_VERSION: "1.0.102" },
    ...["1.0.56", "0.9.200", "1.0", "", "next"].map(inTerminal),
  ];
  for (const env of others) expect(repo.send("copilot/asked.pre", {}, env)).toBe("deny");
  for (const version of ["1.1.0", "1.0.103-2", "1.0.102"]) {
    expect(repo.send("copilot/asked.pre", {}, inTerminal(version))).toBe("ask");
  }
  repo.write({ "src/stray1.js": "x\n" });
  repo.send("copilot/asked.post");
  expect(repo.addedLate()).toEqual(["src/stray1.js"]);
});

test("Codex is refused, and so is a plugin that does not say that it can ask", () => {
  const repo = fenced();
  expect(repo.send("codex/patch.pre", { permission_mode: "default" })).toBe("deny");
  for (const fixture of ["opencode/edit.pre", "pi/edit.pre", "omp/edit-patch.pre"]) {
    expect(repo.send(fixture), fixture).toBe("deny");
  }
  expect(repo.send("pi/edit.pre", { canAsk: true })).toBe("ask");
});

test.for([
  ["claude/asked-plan.pre", {}, true],
  ["claude/asked-default.pre", {}, false],
  ["copilot/plan-prompt", {}, true],
  ["copilot/plan-prompt", { prompt: "Fix add." }, false],
  ["opencode/edit.pre", { isPlanning: true }, true],
] as const)("%s with %o is planning: %s", ([fixture, overrides, isPlanning]) => {
  const host = HOSTS.find(({ name }) => fixture.startsWith(name));
  const event = host.adapter({ ...recorded(fixture, "/shop"), ...overrides }, host);
  expect(event.callIn({ root: "/shop" }).isPlanning).toBe(isPlanning);
});

test.for([
  ["plan-session", "plan-prompt"],
  ["plan-prompt", "plan-session"],
])("Copilot CLI's planner is briefed once when %s is handled before %s", (fixtures) => {
  const repo = project({ config: {} });
  const told = [...fixtures, "plan-prompt"].map((name) => {
    const { stdout } = repo.rawHook(["copilot"], { input: JSON.stringify(recorded(`copilot/${name}`, repo.root)) });
    return stdout.includes("end your plan with a contract block");
  });
  expect(told).toEqual([true, false, false]);
});
