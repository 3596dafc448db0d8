/** Every host's recorded payloads, whole and damaged. The hooks run in this process, so that there can be many. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { dispatch } from "../../src/hosts/dispatch.js";
import { HOSTS } from "../../src/hosts/index.js";
import { dice, seeds } from "../support/seeded";
import { HOOK, project } from "../support/project";
import { CHECKOUT } from "../support/sandbox";

const HOOKS = Object.fromEntries(HOSTS.map((host) => [host.name, dispatch.bind(undefined, host)]));

/** Each is a call outside the usual contract, with the files that it is refused for. */
const STRAYS = {
  "claude/write-create.pre": [expect.any(String)],
  "codex/patch.pre": ["src/new.txt", "src/a.txt", "src/old.txt", "src/moved.txt", "src/gone.txt"],
  "codex/patch-in-command.pre": ["heredoc.txt"],
  "copilot/create.pre": ["src/new.txt"],
  "copilot/edit.pre": ["src/a.txt"],
  "opencode/patch.pre": ["src/new.txt", "src/a.txt", "src/old.txt", "src/moved.txt", "src/gone.txt"],
  "opencode/edit.pre": ["src/a.txt"],
  "pi/edit.pre": ["src/a.txt"],
  "omp/edit-hashline.pre": ["src/old.txt", "src/moved.txt", "src/gone.txt"],
  "omp/edit-patch.pre": ["src/a.txt", "src/b.txt"],
  "omp/hub-start.pre": ["hub.txt"],
  "omp/write-tagged.pre": ["src/hdr.txt"],
};

/** As it reaches the hook, which for a host with a plugin is in the plugin's words. */
function recorded(fixture: string, cwd: string) {
  const text = readFileSync(join(CHECKOUT, "fixtures", `${fixture}.json`), "utf8");
  const payload = JSON.parse(text.replaceAll("/home/dev/project", cwd));
  if (payload.hook_event_name) return payload;
  const { toolName: tool = payload.input.tool, output } = payload;
  return { at: "before", cwd, agent: "main", id: fixture, tool, input: output?.args ?? payload.input };
}

function fenced(config: object) {
  const shop = project({ config });
  for (const name of ["TASKFENCE_STATE_DIR", "XDG_STATE_HOME", "CLAUDE_PLUGIN_ROOT"]) vi.stubEnv(name, undefined);
  vi.stubEnv("HOME", shop.home);
  onTestFinished(() => void vi.unstubAllEnvs());
  return { ...shop, send: (fixture: string, payload: unknown) => HOOKS[fixture.split("/")[0]](payload, shop.root) };
}

const JUNK = [undefined, null, 7, 1e99, true, [], [null], {}, { path: {} }, [{ op: [], rename: 1 }]];
const TEXTS = [
  "",
  " ",
  "\0",
  "\ud800",
  "~",
  "@",
  "/",
  "../..",
  "file://x/%",
  "file:///%00",
  "xd://",
  "[#]",
  "__proto__",
];

/** Replaces one value, at any depth. */
function damaged(value: unknown, junk: unknown, { below, pick }: ReturnType<typeof dice>): unknown {
  if (!(value instanceof Object) || Object.keys(value).length === 0 || below(12) === 0) return junk;
  const key = pick(Object.keys(value));
  return Object.assign(structuredClone(value), { [key]: damaged(value[key], junk, { below, pick }) });
}

const isRefusal = ({ stdout, exitCode }) => exitCode === 2 || /"deny"/.test(stdout);

test("a stray call is refused for each file that it names, and Copilot CLI is told from Claude Code", () => {
  const shop = fenced({});
  shop.approve();
  for (const [fixture, paths] of Object.entries(STRAYS)) {
    const { stdout } = shop.send(fixture, recorded(fixture, shop.root));
    expect(stdout.match(/\S+(?= is not approved)/g), fixture).toEqual(paths);
  }

  const tool_input = { path: join(shop.root, "src/cart.ts"), old_str: "0", new_str: "1" };
  const input = JSON.stringify({ ...recorded("copilot/edit.pre", shop.root), tool_input });
  expect(shop.run(process.execPath, [HOOK, "claude"], { input })).toEqual({ status: 0, stdout: "", stderr: "" });

  const roll = dice(seeds(1)[0]);
  for (const fixture of Object.keys(STRAYS)) {
    const { tool_input, input, ...rest } = recorded(fixture, shop.root);
    const args = damaged(tool_input ?? input, roll.pick(TEXTS), roll);
    const { stdout } = shop.send(fixture, { ...rest, tool_input: args, input: args });
    expect(stdout, JSON.stringify(args)).not.toContain("could not check");
  }
  expect(shop.taskfence("receipts", "verify").status).toBe(0);
});

test.each(seeds(1))("damage never breaks a hook, and a value of the wrong type opens no way (seed %i)", (seed) => {
  const shop = fenced({ requirePlan: true });
  const roll = dice(seed);
  for (const fixture of Object.keys(STRAYS)) {
    const payload = recorded(fixture, shop.root);
    for (let round = 0; round < 40; round++) {
      const junk = roll.pick(round % 2 ? TEXTS : JUNK);
      const sent = damaged(payload, junk, roll);
      const reply = shop.send(fixture, sent);
      const story = `${fixture} ${JSON.stringify(sent)}`;
      expect(reply.stdout, story).not.toContain("could not check");
      if (typeof junk !== "string") expect(isRefusal(reply), story).toBe(true);
    }
  }
});
