/** Every host's recorded payloads, whole and damaged. The hooks run in this process, so that there can be many. */
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { dispatch } from "../../src/hosts/dispatch.js";
import { HOSTS } from "../../src/hosts/index.js";
import { fields } from "../../src/hosts/payload.js";
import { runs } from "../support/property";
import { project } from "../support/project";
import { recorded } from "./recorded";

const HOOKS = Object.fromEntries(HOSTS.map((host) => [host.name, dispatch.bind(undefined, host)]));

/** Each is a call outside the usual contract, with the files that it is refused for. */
const STRAYS = {
  "claude/write-create.pre": [expect.any(String)],
  "codex/patch.pre": ["src/new.txt", "src/a.txt", "src/old.txt", "src/moved.txt", "src/gone.txt"],
  "codex/patch-in-command.pre": ["heredoc.txt"],
  "copilot/create.pre": ["src/new.txt"],
  "copilot/edit.pre": ["src/a.txt"],
  "cursor/write.pre": ["src/new.txt"],
  "vscode/replace.pre": ["src/a.txt", "src/b.txt"],
  "gemini/write.pre": [expect.any(String)],
  "opencode/patch.pre": ["src/new.txt", "src/a.txt", "src/old.txt", "src/moved.txt", "src/gone.txt"],
  "opencode/edit.pre": ["src/a.txt"],
  "pi/edit.pre": ["src/a.txt"],
  "omp/edit-hashline.pre": ["src/old.txt", "src/moved.txt", "src/gone.txt"],
  "omp/edit-patch.pre": ["src/a.txt", "src/b.txt"],
  "omp/hub-start.pre": ["hub.txt"],
  "omp/write-tagged.pre": ["src/hdr.txt"],
};

function fenced(config: object) {
  const shop = project({ config });
  for (const name of ["TASKFENCE_STATE_DIR", "XDG_STATE_HOME", "CLAUDE_PLUGIN_ROOT"]) vi.stubEnv(name, undefined);
  vi.stubEnv("HOME", shop.home);
  onTestFinished(() => void vi.unstubAllEnvs());
  const send = (fixture: string, payload: unknown) => HOOKS[fixture.split("/")[0]](fields(payload), shop.root);
  return { ...shop, send };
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

/** `value`, with one value at any depth replaced by `junk`. */
function damaged(value: unknown, junk: unknown[]): fc.Arbitrary<unknown> {
  const whole = fc.constantFrom(...junk);
  if (!(value instanceof Object)) return whole;
  const inside = Object.keys(value).map((key) =>
    damaged(value[key], junk).map((part) => Object.assign(structuredClone(value), { [key]: part })),
  );
  return inside.length === 0 ? whole : fc.oneof(whole, { arbitrary: fc.oneof(...inside), weight: 11 });
}

const isRefusal = ({ stdout, exitCode }) => exitCode === 2 || /"deny"/.test(stdout);

test("a stray call is refused for each file that it names, and Copilot CLI is told from Claude Code", () => {
  const shop = fenced({});
  shop.approve();
  for (const [fixture, paths] of Object.entries(STRAYS)) {
    const { stdout } = shop.send(fixture, recorded(fixture, shop.root));
    expect([...new Set(stdout.match(/\S+(?= is not approved)/g))], fixture).toEqual(paths);
  }

  const tool_input = { path: join(shop.root, "src/cart.ts"), old_str: "0", new_str: "1" };
  const input = JSON.stringify({ ...recorded("copilot/edit.pre", shop.root), tool_input });
  expect(shop.rawHook(["claude"], { input })).toEqual({ status: 0, stdout: "", stderr: "" });

  for (const fixture of Object.keys(STRAYS)) {
    const { tool_input, input, ...rest } = recorded(fixture, shop.root);
    const property = fc.property(damaged(tool_input ?? input, TEXTS), (args) => {
      const { stdout } = shop.send(fixture, { ...rest, tool_input: args, input: args });
      expect(stdout, fixture).not.toContain("could not check");
    });
    fc.assert(property, runs(2));
  }
  expect(shop.taskfence("receipts", "verify").status).toBe(0);
});

test("damage never breaks a hook, and a value of the wrong type opens no way", () => {
  const shop = fenced({ requirePlan: true });
  for (const fixture of Object.keys(STRAYS)) {
    const payload = recorded(fixture, shop.root);
    const replyTo = (sent: unknown) => {
      const reply = shop.send(fixture, sent);
      expect(reply.stdout, fixture).not.toContain("could not check");
      return reply;
    };
    const wrongText = fc.property(damaged(payload, TEXTS), (sent) => void replyTo(sent));
    const wrongType = fc.property(damaged(payload, JUNK), (sent) => {
      expect(isRefusal(replyTo(sent)), fixture).toBe(true);
    });
    fc.assert(wrongText, runs(20));
    fc.assert(wrongType, runs(20));
  }
});
