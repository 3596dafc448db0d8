import { mkdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI } from "../support/project";
import { withOrigin } from "../workspace/kit";
import { start, taskfence } from "./support";

test("do opens a shell in the clone or in the sandbox, and makes the sandbox again if it has gone", () => {
  const repo = withOrigin();
  const clone = repo.newTask("fix login");
  const typed = { input: 'echo "$PWD in ${TASKFENCE_SANDBOX-the host}"; exit 5', env: { SHELL: "/bin/sh" } };
  expect(repo.run(process.execPath, [CLI, "do", "fix login", "--shell"], typed)).toMatchObject({
    status: 5,
    stdout: `${clone.root} in the host\n`,
    stderr: "",
  });
  rmSync(join(repo.home, "sbx.json"));
  expect(clone.run(process.execPath, [CLI, "do", "--sbx"], { ...typed, cwd: join(clone.root, "src") })).toMatchObject({
    status: 5,
    stdout: `${clone.root} in sbx\n`,
    stderr: "",
  });
  expect(clone.taskfence("do", "--sbx", "--", "-c", "ls").stderr).toContain("are for the agent");
  const managing = ["ls", "rm --force", "do", "new other"].map((words) => `taskfence ${words}`).join("; ");
  const inside = clone.run(process.execPath, [CLI, "do", "--sbx"], { input: managing });
  expect(inside.stderr.match(/Tasks are managed on the host/g)).toHaveLength(4);
  expect(repo.taskfence("do").stderr).toMatch(/not in a task's clone[^]*fix-login/);

  clone.git("config", "core.pager", "./pager");
  clone.write({ ".git/hooks/pre-push": "#!/bin/sh\n" });
  expect(clone.run(process.execPath, [CLI, "do", "--shell"], typed).stderr).toContain(
    "changed: core.pager, .git/hooks/pre-push.",
  );
});

test("signals reach the agent, and its exit code comes back", async () => {
  const repo = withOrigin();
  repo.program("claude", "trap 'exit 42' TERM; echo listening; for _ in $(seq 300); do sleep 0.1; done");
  const session = start(repo, taskfence("new", "wait", "--sandbox", "none"));
  await session.sees("listening");
  session.child.kill("SIGTERM");
  expect(await session.closed).toBe(42);
  repo.program("claude", "kill -HUP $$");
  expect(repo.taskfence("do", "wait").status).toBe(129);
});

test("the first --ide asks, offering Toolbox's launchers too, and the answer is kept", () => {
  const repo = withOrigin();
  repo.env.TASKFENCE_HOME = join(repo.dir, "it's $HOME");
  const clone = repo.newTask("fix login");
  const config = join(repo.env.TASKFENCE_HOME, "config.json");
  const toolbox = join(repo.home, "Library/Application Support/JetBrains/Toolbox/scripts");
  mkdirSync(toolbox, { recursive: true });
  symlinkSync(repo.program("code", `printf '[%s]' "$@"`), join(toolbox, "webstorm"));
  repo.write({ [config]: '{\n  // Mine.\n  "sandbox": "sbx"\n}\n' });
  const open = (input: string) => clone.run(process.execPath, [CLI, "do", "--ide"], { input });

  const unanswered = open("");
  expect(unanswered).toMatchObject({ status: 2, stderr: expect.stringContaining("1. code") });
  const [, number] = /(\d+)\. '.*webstorm'/.exec(unanswered.stderr);
  expect(open(`${number}\n`).stdout).toBe(`[${clone.root}]`);
  expect(readFileSync(config, "utf8")).toMatch(/Mine[^]*"ide": "'.*webstorm'"/);
  expect(open("")).toMatchObject({ status: 0, stdout: `[${clone.root}]`, stderr: "" });
  repo.write({ [config]: '{ "ide": "code --new-window" }' });
  expect(open("").stdout).toBe(`[--new-window][${clone.root}]`);
  repo.write({ [config]: '{ "ide": "no-such-editor" }' });
  expect(open("")).toMatchObject({ status: 2, stderr: expect.stringContaining('Mend "ide"') });
});

test("a signing key in the SSH agent is warned of, and one that the sandbox can read stops the start", async () => {
  const repo = withOrigin();
  const [key, socket] = [join(repo.dir, "key"), join(repo.dir, "agent")];
  repo.must("ssh-keygen", ["-q", "-t", "ed25519", "-N", "", "-f", key]);
  repo.git("config", "gpg.format", "ssh");
  repo.git("config", "user.signingKey", `${key}.pub`);
  repo.program("claude", "echo the agent ran");
  await start(repo, ["ssh-agent", "-D", "-a", socket]).sees("SSH_AUTH_SOCK");
  repo.env.SSH_AUTH_SOCK = socket;
  const clone = repo.newTask("fix login");
  expect(clone.taskfence("key").stdout).toBe(repo.taskfence("key").stdout);
  expect(clone.taskfence("do")).toMatchObject({ status: 0, stdout: "the agent ran\n", stderr: "" });
  repo.must("ssh-add", [key]);
  expect(clone.taskfence("do").stderr).toContain("Your signing key is in the SSH agent");

  repo.program("srt", 'shift 3; exec "$@"');
  expect(repo.taskfence("new", "unwalled", "--sandbox", "srt")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("can read"),
  });
});
