import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { CLI, plan, project } from "../support/project";
import { binaryOf, hostEnvironment } from "./support/claude";
import { scriptedModel } from "./support/model";

const LOOSE = "# Add discounts\n\nThe total in `src/cart.ts` should take a discount, and then `src/old.ts` can go.\n";
const CLEAR = "# Add discounts\n\n1. Update `src/cart.ts`.\n2. Delete `src/old.ts`.\n\nDo not touch `README.md`.\n";
const STEPS = {
  steps: [
    { title: "Take a discount", files: ["src/cart.ts", "src/auth.ts", "../outside.ts", "**"] },
    { title: "Drop the old flag", files: ["src/old.ts"] },
  ],
};
const KEPT = [
  { id: "1", title: "Take a discount", files: ["src/cart.ts"] },
  { id: "2", title: "Drop the old flag", files: ["src/old.ts"] },
];

/** The scripted model has one fixed reply to a request without tools. This relay puts the test's own in its place. */
async function answering() {
  const model = await scriptedModel();
  const state = { reply: "", status: 200, requests: [] as string[] };
  const relay = createServer(async (request, response) => {
    const body = await text(request);
    if (request.method !== "POST") return response.writeHead(404).end();
    state.requests.push(body);
    if (state.status !== 200) return response.writeHead(state.status).end();
    const scripted = await fetch(`${model.url}/v1/messages`, { method: "POST", body });
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end((await scripted.text()).replace('"Untitled"', () => JSON.stringify(state.reply)));
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void relay.close().closeAllConnections());
  return Object.assign(state, { url: `http://127.0.0.1:${relay.address().port}` });
}

/** A project whose user has the pinned `claude`, and no other, on the PATH. */
async function helped({ config = { modelHelp: true }, consents = true, hasClaude = true } = {}) {
  const p = project({ config });
  const model = await answering();
  if (consents) p.git("config", "taskfence.modelHelp", "true");
  const bin = join(p.dir, "bin");
  mkdirSync(bin);
  for (const tool of ["git", "ssh-keygen", "sh", "touch"]) symlinkSync(p.must("which", [tool]), join(bin, tool));
  if (hasClaude) symlinkSync(binaryOf(), join(bin, "claude"));
  const env = { ...hostEnvironment(p, model.url), PATH: bin };

  async function start(program: string, args: string[], more = {}, input = "") {
    const child = spawn(program, args, { cwd: p.root, env: { ...env, ...more } });
    child.stdin.end(input);
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, "close"),
    ]);
    expect(status, stderr).toBe(0);
    return { stdout, stderr };
  }
  const cli = (args: string[], more = {}, input = "") => start(process.execPath, [CLI, ...args], more, input);
  const validate = async (planText: string, more = {}) =>
    JSON.parse((await cli(["contract", "validate", p.savePlan(planText), "--json"], more)).stdout);
  return { ...p, model, start, cli, validate };
}

test("an unclear plan's steps come from Haiku once, are marked, and widen no contract", async () => {
  const p = await helped();
  p.model.reply = `Here they are:\n\`\`\`json\n${JSON.stringify(STEPS)}\n\`\`\``;
  const offline = await p.validate(LOOSE, { CI: "true" });
  expect(await p.validate(LOOSE)).toMatchObject({ steps: KEPT, stepsBy: "model", contract: offline.contract });
  expect((await p.cli(["approve", p.savePlan(LOOSE), "--yes"])).stdout).toContain("Steps (model-made)");
  expect((await p.cli(["report"])).stdout).toContain("## Steps (model-made)");
  expect(p.model.requests).toHaveLength(1);
  expect(JSON.parse(p.model.requests[0]).model).toContain("haiku");
  p.write({ "src/cart.ts": "1\n" });
  p.ship();
  expect(p.evidence()).toContain('"stepsBy":"model"');
  expect(p.verify().tasks[0].steps.map(({ status }) => status)).toEqual(["done", "skipped"]);

  const explicit = plan({}, `${LOOSE}It also bears on \`src/auth.ts\`.\n`);
  const { contract } = await p.validate(explicit, { CI: "true" });
  expect(await p.validate(explicit)).toMatchObject({ kind: "explicit", contract, steps: KEPT, stepsBy: "model" });
});

test("the nested claude has no tools, runs no hooks, and is sent no file and no secret", async () => {
  const p = await helped();
  const fired = join(p.dir, "fired");
  const hook = [{ hooks: [{ type: "command", command: `touch ${fired}` }] }];
  const hooks = { SessionStart: hook, UserPromptSubmit: hook, Stop: hook };
  p.write({
    [join(p.home, ".claude/settings.json")]: JSON.stringify({ hooks }),
    [join(p.home, ".claude/CLAUDE.md")]: "PRIVATE-MEMORY\n",
    [join(p.dir, "notes.txt")]: "PRIVATE-NOTES\n",
  });
  const token = `ghp_${"a1".repeat(18)}`;
  const mention = `See @${join(p.dir, "notes.txt")} for more.`;
  p.model.reply = JSON.stringify(STEPS);
  expect((await p.validate(`${LOOSE}${mention} Use ${token}.\n`)).stepsBy).toBe("model");
  const [request] = p.model.requests;
  expect(JSON.parse(request).tools ?? []).toEqual([]);
  expect(request).toContain("should take a discount");
  for (const hidden of ["PRIVATE-", token, p.root]) expect(request).not.toContain(hidden);
  expect(existsSync(fired)).toBe(false);

  // Run plainly, the same program does all of that.
  await p.start(binaryOf(), ["--print", mention]);
  expect(p.model.requests.at(-1)).toMatch(/PRIVATE-MEMORY/);
  expect(p.model.requests.at(-1)).toMatch(/PRIVATE-NOTES/);
  expect(existsSync(fired)).toBe(true);
});

test("nothing is asked without both consents, of a clear plan, in CI, or during a tool call", async () => {
  const [unset, unallowed, p] = [await helped({ consents: false }), await helped({ config: {} }), await helped()];
  expect((await unset.validate(LOOSE)).warnings).toEqual([expect.stringContaining("git config taskfence.modelHelp")]);
  unset.git("config", "taskfence.modelHelp", "false");
  expect((await unset.validate(LOOSE)).warnings).toEqual([]);
  await unallowed.validate(LOOSE);
  await p.validate(CLEAR);
  await p.validate(LOOSE, { CI: "true" });
  await p.validate(LOOSE, { CLAUDECODE: "1" });
  const dialog = (stage: string) => p.cli(["hook", "claude", "--plan"], {}, JSON.stringify({ stage, text: LOOSE }));
  expect((await dialog("offered")).stdout).toContain("To have a model read them");
  expect((await dialog("approved")).stdout).toContain("is active");
  p.write({ "src/auth.ts": "1\n" });
  p.ship();
  await p.cli(["verify", "--base", "main"]);
  expect([unset, unallowed, p].flatMap(({ model }) => model.requests)).toEqual([]);
});

test.each([
  ["prose", { reply: "I would start with the cart." }, "not in the form asked for"],
  ["JSON of another shape", { reply: '{"steps": [{"title": " "}]}' }, "not in the form asked for"],
  ["a refused request", { status: 400 }, "`claude` failed"],
  ["no claude", undefined, "no `claude` on the PATH"],
])("after %s the offline reading stands, and nothing is cached", async (_, behaviour, warning) => {
  const p = await helped({ hasClaude: behaviour !== undefined });
  const offline = await p.validate(LOOSE, { CI: "true" });
  Object.assign(p.model, behaviour);
  expect(await p.validate(LOOSE)).toEqual({ ...offline, warnings: [expect.stringContaining(warning)] });
  expect(await p.validate(LOOSE, { CLAUDECODE: "1" })).toEqual(offline);
});

test("report asks once about each unplanned change, and the opinion alters no judgement", async () => {
  const p = await helped();
  p.approve(CLEAR);
  p.write({ "src/auth.ts": "export const discounted = 1;\n", "README.md": "FORBIDDEN\n", "deploy.key": "UNSHAPED\n" });
  const changes = [
    { path: "src/auth.ts", step: "1", why: "It exposes the discount to @team." },
    { path: "deploy.key", step: null, why: "Unrelated." },
    { path: "README.md", step: "1", why: "Not asked." },
  ];
  const report = async (more = {}) => JSON.parse((await p.cli(["report", "--json"], more)).stdout);
  const offline = await report({ CI: "true" });

  p.model.reply = JSON.stringify({ changes: changes.map((change) => ({ ...change, step: "9" })) });
  expect(await report()).toEqual(offline);
  p.model.reply = JSON.stringify({ changes });
  expect(await report()).toEqual({ ...offline, modelOpinions: [changes[1], changes[0]] });
  expect(p.model.requests[1]).toContain("+export const discounted = 1;");
  expect(p.model.requests[1]).not.toMatch(/FORBIDDEN|UNSHAPED/);
  expect((await p.cli(["report"], { CLAUDECODE: "1" })).stdout).toMatch(
    /\(model-made\)[^]*\| `src\/auth.ts` +\| step 1 +\| It exposes the discount to `@team`/,
  );

  p.write({ "src/banner.ts": "export const banner = 1;\n" });
  p.model.reply = JSON.stringify({ changes: [{ path: "src/banner.ts", step: null, why: "Unrelated." }] });
  expect((await report()).modelOpinions).toHaveLength(3);
  expect(p.model.requests).toHaveLength(3);
  expect(p.model.requests[2]).toContain("+export const banner = 1;");
  expect(p.model.requests[2]).not.toContain("src/auth.ts");
});
