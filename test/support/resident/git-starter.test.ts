import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, sandbox } from "../sandbox";

const alias = (line: string) => ["-c", `alias.probe=!${line}`, "probe"];
const EVERY_BYTE = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));

/** A call with a time limit is always started by Node. */
function bothWays(args: string[], input?: Buffer) {
  const { dir, env } = sandbox();
  const cwd = folder(join(dir, "it's $here"), env).root;
  return [undefined, 60_000].map((timeout) => {
    const options = { cwd, env: { ...env, ODD: "a 'b'\n$(c) \\é" }, input, maxBuffer: Infinity, timeout };
    const { pid, status, stdout, stderr } = spawnSync("git", args, options);
    expect(pid === undefined, "started by the shell").toBe(timeout === undefined);
    return { status, stdout: stdout.toString("latin1"), stderr: stderr.toString("latin1") };
  });
}

test.for<[string, string[], Buffer?]>([
  ["arguments", ["rev-parse", "--sq-quote", "", "a 'b'\n", "$HOME", "*", "\\é"]],
  ["folder and environment", alias("pwd; env | grep -v ^SHLVL= | sort")],
  ["input", ["hash-object", "--stdin"], EVERY_BYTE],
  ["outputs and status", alias("cat; echo failed >&2; exit 3"), EVERY_BYTE],
])("git has the same %s whether the shell starts it or Node", ([, args, input]) => {
  const [byShell, byNode] = bothWays(args, input);
  expect(byNode.stdout).not.toBe("");
  expect(byShell).toEqual(byNode);
});
