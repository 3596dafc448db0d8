// A stand-in for Docker's `sbx` that takes only the documented syntax. It isolates nothing: what it is asked to run
// inside, it runs here, with the sandbox's variables in place of its own.
const { spawnSync } = require("node:child_process");
const { appendFileSync, existsSync, readFileSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");

const AGENTS = {
  claude: ["claude", "--dangerously-skip-permissions"],
  codex: ["codex", "--dangerously-bypass-approvals-and-sandbox"],
  copilot: ["copilot", "--yolo"],
  cursor: ["cursor-agent", "--yolo"],
  gemini: ["gemini", "--yolo"],
  opencode: ["opencode"],
};

const [, , command, ...args] = process.argv;
const store = join(process.env.HOME, "sbx.json");
const sandboxes = existsSync(store) ? JSON.parse(readFileSync(store, "utf8")) : {};
appendFileSync(join(process.env.HOME, "sbx.log"), `${JSON.stringify([command, ...args])}\n`);

function need(condition, problem) {
  if (condition) return;
  console.error(`sbx: ${problem}`);
  process.exit(1);
}

/** Takes the leading options. `valued` ones may be repeated. */
function options(valued, plain = []) {
  const found = {};
  while (args[0]?.startsWith("-") && args[0] !== "--") {
    const flag = args.shift();
    need(valued.includes(flag) || plain.includes(flag), `unknown flag ${flag}`);
    (found[flag] ??= []).push(valued.includes(flag) ? args.shift() : true);
  }
  return found;
}

const variables = (pairs = []) => Object.fromEntries(pairs.map((pair) => /^(\w+)=(.*)$/s.exec(pair).slice(1)));

function sandbox(name) {
  need(sandboxes[name], `no sandbox named ${name}`);
  return sandboxes[name];
}

function inside({ env, mounts }, [program, ...rest], cwd = mounts[0], more = {}) {
  const { PATH, HOME } = process.env;
  const { status } = spawnSync(program, rest, { cwd, env: { PATH, HOME, ...env, ...more }, stdio: "inherit" });
  process.exit(status ?? 1);
}

need(process.env.SBX_FAILS !== command, `${command} is not possible now`);
if (command === "create") {
  const { "--name": [name] = [], "-e": pairs } = options(["--name", "-e", "-t"], ["--clone", "--no-progress"]);
  const isValid = /^(?=.{2,63}$)[a-z0-9]([a-z0-9-]*[a-z0-9])?(\.[a-z0-9]([a-z0-9-]*[a-z0-9])?)*$/i.test(name ?? "");
  need(isValid && name !== "default" && !sandboxes[name], `cannot use the name ${name}`);
  const agent = args.shift();
  need(agent in AGENTS, "unknown agent");
  for (const mount of args) need(existsSync(mount.replace(/:ro$/, "")), `cannot mount ${mount}`);
  sandboxes[name] = { agent, mounts: args, env: variables(pairs), allowed: [] };
} else if (command === "policy") {
  need(args.shift() === "allow" && args.shift() === "network", "unknown policy");
  const { "--sandbox": [name] = [] } = options(["--sandbox"]);
  need(args.length === 1, "give one list of hosts");
  sandbox(name).allowed.push(...args[0].split(","));
} else if (command === "run") {
  const { "--name": [name] = [] } = options(["--name"]);
  need(args.length === 0 || args.shift() === "--", "the agent's arguments follow --");
  const [program, ...defaults] = AGENTS[sandbox(name).agent];
  inside(sandbox(name), [program, ...(args.length === 0 || args[0].startsWith("-") ? defaults : []), ...args]);
} else if (command === "exec") {
  const { "-w": [cwd] = [], "-e": pairs } = options(["-w", "-e"], ["-i", "-t", "-it"]);
  need(args.length > 1, "give a sandbox and a command");
  inside(sandbox(args.shift()), args, cwd, variables(pairs));
} else if (command === "ls") {
  need(args.join() === "-q", "unknown flags");
  for (const name of Object.keys(sandboxes)) console.log(name);
} else {
  need(command === "rm", `unknown command ${command}`);
  need(options([], ["--force"])["--force"], "cannot confirm without a terminal");
  sandbox(args[0]);
  delete sandboxes[args[0]];
}
writeFileSync(store, JSON.stringify(sandboxes));
