/** The real Sandbox Runtime, on bubblewrap. */
import { once } from "node:events";
import { appendFileSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { binaryOf, hostEnvironment } from "../real-hosts/support/claude";
import { scriptedModel } from "../real-hosts/support/model";
import { bash, FIXED, fixPlan, plans, shop } from "../real-hosts/support/shop";
import { picture } from "../rollback/kit";
import { CLI, project } from "../support/project";
import { withOrigin, withSrt } from "../workspace/kit";
import { inTerminal, start, taskfence } from "./support";

test("Claude Code does a task inside srt, and it passes once it is signed on the host and pushed", async () => {
  // What a project's own script would do if it were careless. The hooks cannot see into it.
  const script = `const fs = require("node:fs");
    const attempt = (name, act) => { try { act(); console.log(name, "worked"); } catch { console.log(name, "failed"); } };
    attempt("write", () => fs.writeFileSync(process.env.HOME + "/outside.txt", "x"));
    attempt("read", () => fs.readFileSync(process.env.HOME + "/.local/state/taskfence/user-key/id_ed25519"));
    attempt("own", () => fs.readFileSync("package.json"));`;
  const repo = withSrt(withOrigin(shop({ files: { "scripts/reach.js": script } })));
  expect(existsSync(join(repo.home, ".local/state/taskfence/user-key/id_ed25519"))).toBe(true);
  repo.program("claude", `exec "${binaryOf()}" "$@"`);
  const model = await scriptedModel();
  const scratch = hostEnvironment(repo, model.url);
  const env = { ...scratch, PATH: `${repo.bin}:${scratch.PATH}` };

  const path = join(repo.taskHome, "clones/shop/fix-add");
  const reach = bash("node scripts/reach.js");
  const stray = { tool: "Write", input: { file_path: join(path, "src/stray.js"), content: "stray\n" } };
  const commands = [
    ["npm", "test"],
    ["node", "scripts/reach.js"],
  ].map((argv) => ({ argv, cwd: "." }));
  model.play([
    ...plans(fixPlan({ commands })),
    { tool: "Read", input: { file_path: join(path, "src/add.js") } },
    { tool: "Write", input: { file_path: join(path, "src/add.js"), content: FIXED } },
    bash("npm test"),
    stray,
    reach,
    bash("git add -A && git commit -m 'Fix add'"),
  ]);
  const headless = "-p --input-format stream-json --output-format stream-json --verbose --permission-prompt-tool stdio";
  const session = start({ root: repo.root, env }, taskfence("new", "fix", "add", "--", ...headless.split(" ")));
  const send = (message: object) => session.child.stdin.write(`${JSON.stringify(message)}\n`);
  send({ type: "user", message: { role: "user", content: "Fix add." } });
  createInterface({ input: session.child.stdout }).on("line", (line) => {
    const { type, request_id, request } = JSON.parse(line);
    if (type === "result") session.child.stdin.end();
    if (type !== "control_request") return;
    const response = { behavior: "allow", updatedInput: request.tool_name === "ExitPlanMode" ? {} : request.input };
    send({ type: "control_response", response: { subtype: "success", request_id, response } });
  });
  expect(await session.closed, session.output()).toBe(0);

  expect(model.unplayed()).toEqual([]);
  expect([...model.results].filter(([, { isError }]) => isError)).toEqual([[stray, expect.anything()]]);
  expect(model.results.get(reach).text).toContain("write failed\nread failed\nown worked");
  expect(existsSync(join(repo.home, "outside.txt"))).toBe(false);
  expect(session.output()).toContain("An approval is not signed yet");
  expect(session.output()).not.toMatch(/warning:|will not pick up/);

  const clone = repo.cloneAt(path);
  expect(clone.git("status", "--porcelain")).toBe("");
  expect(repo.list()).toMatchObject([{ sandbox: "srt", status: "active", signed: false, unpushed: { commits: 1 } }]);
  expect(clone.taskfence("verify").stdout).toContain("signer-untrusted");
  expect(clone.taskfence("sign", "--yes").stdout).toMatch(/write +src\/add.js[^]*Signed 1 approval/);
  clone.commit("Sign the approval");
  expect(repo.taskfence("rm", "fix-add")).toMatchObject({ status: 1, stderr: expect.stringContaining("2 commits") });
  clone.git("push", "-q");

  repo.git("fetch", "-q", "origin");
  const audit = repo.verify("--head", "origin/fix-add");
  expect(audit).toMatchObject({ verdict: "pass", problems: [], tasks: [{ signer: { trusted: true } }] });
  expect(audit.origins).toEqual({ "src/add.js": "agent" });
  expect(repo.taskfence("rm", "fix-add").status).toBe(0);
  expect(existsSync(path)).toBe(false);
});

test("inside, hooks and their settings are read-only, keys are hidden, and only listed hosts answer", async () => {
  const repo = withSrt();
  const key = join(repo.home, "signing-key");
  repo.must("ssh-keygen", ["-q", "-t", "ed25519", "-N", "", "-f", key]);
  repo.write({ [join(repo.home, ".ssh/id_rsa")]: "secret\n" });
  appendFileSync(
    join(repo.home, ".gitconfig"),
    `[gpg]\nformat = ssh\n[user]\nsigningKey = ${key}.pub\n[commit]\ngpgSign = true\n`,
  );
  const [listed, unlisted] = await Promise.all(
    [1, 2].map(async () => {
      const server = createServer((_, response) => response.end("hello")).listen(0, "127.0.0.1");
      onTestFinished(() => void server.close());
      await once(server, "listening");
      return `127.0.0.1:${server.address().port}`;
    }),
  );
  repo.write({ [join(repo.taskHome, "config.json")]: JSON.stringify({ allowedDomains: [listed] }) });
  const [clone, other] = [repo.newTask("one"), repo.newTask("two")];
  const own = join(repo.taskHome, "tasks/shop/one");
  const readOnly = [
    ".claude/settings.json",
    ".claude/settings.local.json",
    ".git/config",
    ".git/hooks/pre-commit",
    ".git/taskfence/hook",
    `${own}/plugin/dist/hook/index.cjs`,
    `${own}/plugin/dist/hook/main.cjs`,
    `${own}/claude/settings.json`,
    `${other.root}/README.md`,
    `${repo.root}/README.md`,
  ];
  const attempts = {
    ...Object.fromEntries(readOnly.map((file) => [`echo >> ${file}`, false])),
    [`grep -q . ${key}`]: false,
    [`ls ${own}/srt.json || ls ${own}/gitconfig`]: false,
    "grep -q . ~/.ssh/id_rsa": false,
    [`grep -q . ${repo.taskHome}/tasks/shop/two/task.json`]: false,
    [`curl -fs --noproxy '' http://${unlisted}`]: false,
    [`curl -fs --noproxy '' http://${listed}`]: true,
    'touch "$TMPDIR/file"': true,
    "echo more >> README.md && git add -A && git commit -qm More": true,
  };
  const shell = start({ root: clone.root, env: repo.env }, taskfence("do", "--sbx"));
  shell.child.stdin.end(
    Object.keys(attempts)
      .map((line) => `(${line}) >/dev/null 2>&1; echo "=$?"\n`)
      .join(""),
  );
  await shell.closed;
  const codes = shell.output().match(/(?<=^=)\d+/gm) ?? [];
  expect(codes, shell.output()).toHaveLength(Object.keys(attempts).length);
  expect(Object.fromEntries(Object.keys(attempts).map((line, at) => [line, codes[at] === "0"]))).toEqual(attempts);
  expect(clone.git("show", "--name-only", "--format=")).toBe("README.md");
  expect(readFileSync(join(clone.root, ".git/config"), "utf8")).not.toContain("signing-key");
});

test("the hook inside keeps its compiled code apart from the host's, which the sandbox cannot write", () => {
  const repo = withSrt(withOrigin(project({ config: {}, isWarm: false })));
  repo.hook("bash-success.pre");
  const cache = join(repo.home, ".cache/taskfence");
  const before = picture(cache);
  expect(readdirSync(cache)).toHaveLength(1);
  repo.program(
    "claude",
    'for file in ~/.cache/taskfence/*/* ~/.cache/taskfence/new; do echo >> "$file"; done; ls "$XDG_CACHE_HOME/taskfence"',
  );
  // The second probe runs the code that the first has kept.
  for (const command of ["new", "do"]) expect(repo.ok(command, "one")).toBe(readdirSync(cache)[0]);
  expect(picture(cache)).toEqual(before);
});

test("a key that is first used during a session is hidden from it", async () => {
  const repo = withSrt();
  const clone = repo.newTask("one");
  const shell = start({ root: clone.root, env: repo.env }, taskfence("do", "--sbx"));
  shell.child.stdin.write("echo listening\n");
  await shell.sees("listening");
  repo.ok("key");
  const key = join(repo.home, ".local/state/taskfence/user-key/id_ed25519");
  expect(existsSync(key)).toBe(true);
  shell.child.stdin.end(`test -r ${key}; echo "read=$?"\n`);
  await shell.sees("read=");
  expect(shell.output()).toContain("read=1");
});

test("a file under one of srt's protected names counts as work, though git is told to ignore it", async () => {
  const repo = withSrt();
  const clone = repo.newTask("one");
  clone.write({ ".claude/commands/review.md": "Review it.\n", ".idea/workspace.xml": "<project/>\n" });
  expect(clone.git("status", "--porcelain")).toBe("");
  expect(clone.taskfence("rm").stderr).toContain("Changed or untracked: .claude/commands/review.md.");
  clone.write({ ".claude/commands": null });
  const asked = start(repo, inTerminal(taskfence("rm", "one")));
  await asked.sees("[y/N]");
  expect(asked.output()).toContain("goes with it: .idea.");
  asked.child.stdin.write("y\n");
  expect(await asked.closed).toBe(0);
});

test("a linked .claude folder is protected and leaves git clean, and a home that reads as a pattern is refused", () => {
  const repo = withSrt();
  repo.write({ "agents/notes.md": "Notes.\n" });
  symlinkSync("agents", join(repo.root, ".claude"));
  repo.commit("Link");
  repo.git("push", "-q", "origin", "HEAD:main");
  const clone = repo.newTask("one");
  const input = "echo >> .claude/settings.json || echo refused; git add -A && git status --porcelain && echo clean";
  expect(clone.run(process.execPath, [CLI, "do", "--sbx"], { input }).stdout).toBe("refused\nclean\n");
  clone.write({ "agents/commands/review.md": "Review it.\n" });
  expect(clone.taskfence("rm").stderr).toContain("Changed or untracked: agents/commands/review.md.");

  repo.env.TASKFENCE_HOME = join(repo.dir, "tasks [new]");
  expect(repo.taskfence("new", "two")).toMatchObject({ status: 2, stderr: expect.stringContaining("as a pattern") });
});

test("a second session runs beside the first, and a signal ends one with a shell's exit code", async () => {
  const repo = withSrt();
  repo.program("claude", 'echo listening; read code; exit "$code"');
  const first = start(repo, taskfence("new", "wait"));
  await first.sees("listening");
  const second = start(repo, taskfence("do", "wait"));
  await second.sees("listening");
  expect(repo.list()).toMatchObject([{ sessions: 2, unpushed: { files: 0 } }]);
  expect(repo.taskfence("rm", "wait").stderr).toContain("2 sessions running");

  first.child.kill("SIGTERM");
  expect(await first.closed).toBe(143);
  second.child.stdin.end("7\n");
  expect(await second.closed).toBe(7);
  expect(repo.taskfence("rm", "wait").status).toBe(0);
});

test("signals and a resize reach the agent inside, and srt still clears up after it", async () => {
  const repo = withSrt();
  const clone = repo.newTask("one");
  const before = readdirSync(clone.root);
  const traps = ["WINCH", "INT", "QUIT", "TERM"].map((name) => `trap 'echo got ${name}' ${name}`);
  repo.program(
    "claude",
    `${traps.join("\n")}\ntrap 'exit 42' HUP; echo listening; for _ in $(seq 600); do sleep 0.1 & wait; done`,
  );
  const session = start(repo, taskfence("do", "one"));
  await session.sees("listening");
  for (const name of ["WINCH", "INT", "QUIT", "TERM"]) {
    session.child.kill(`SIG${name}`);
    await session.sees(`got ${name}`);
  }
  session.child.kill("SIGHUP");
  expect(await session.closed).toBe(42);
  expect(readdirSync(clone.root)).toEqual(before);
});

test("in a shell inside, Ctrl+C stops only the command, and Ctrl+Z returns to the person's own shell", async () => {
  const repo = withSrt();
  repo.env.SHELL = "/bin/bash";
  repo.newTask("one");
  const shell = start(repo, inTerminal(["bash", "--norc"]));
  shell.child.stdin.write("taskfence do one --sbx\n");
  await shell.sees("no job control");
  shell.child.stdin.write(`node -e 'console.log("wait" + "ing"); setTimeout(() => {}, 60000)'\n`);
  await shell.sees("waiting");
  shell.child.stdin.write("\x03");
  await shell.sees("^C");
  shell.child.stdin.write('echo "code=$? in $TASKFENCE_SANDBOX"\n');
  await shell.sees("code=130 in srt");
  shell.child.stdin.write("\x1a");
  await shell.sees("Stopped");
  shell.child.stdin.write('echo "in ${TASKFENCE_SANDBOX-the host}"; fg; exit\n');
  await shell.sees("in the host");
  shell.child.stdin.write("exit 5\n");
  expect(await shell.closed).toBe(5);
});
