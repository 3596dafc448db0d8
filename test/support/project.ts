import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { inject } from "vitest";
import { lendCaches } from "./caches";
import { prepare } from "./prepared";
import { BUNDLES, runProduct, type Launch } from "./product";
import { CHECKOUT, folder, sandbox } from "./sandbox";

export const { cli: CLI, hook: HOOK } = BUNDLES;

export const FILES = {
  "src/cart.ts": Array.from({ length: 30 }, (_, line) => `export const cart${line} = ${line};\n`).join(""),
  "src/auth.ts": "export const auth = true;\n",
  "src/old.ts": "export const old = true;\n",
  "secrets/prod.json": '{ "region": "north" }\n',
  "README.md": "# Shop\n",
  ".gitignore": ".env\nbuild/\n",
};

const PROSE = "# Add discounts\n\n1. Apply the discount in `src/cart.ts`.\n";

const withBlock = (prose: string, block: object) =>
  `${prose}\n\`\`\`taskfence-contract\n${JSON.stringify(block, null, 2)}\n\`\`\`\n`;

/** A plan with a version 2 contract. `contract` overrides fields of the usual one. */
export const shortPlan = (contract: object = {}, prose = PROSE) =>
  withBlock(prose, { version: 2, change: ["src/cart.ts", "src/pricing/**"], ...contract });

/** The same with a version 1 contract. */
export function plan(contract: object = {}, prose = PROSE) {
  const block = {
    version: 1,
    write: ["src/cart.ts"],
    create: ["src/pricing/**", "test/cart.test.ts"],
    delete: ["src/old.ts"],
    protected: [".env", "secrets/**"],
    commands: [{ argv: ["npm", "test"], cwd: "." }],
    packageManager: "npm",
    ...contract,
  };
  return withBlock(prose, block);
}

/** A folder, and the product to run in it. With `built`, every run starts a bundle. */
export function workplace(root: string, env: Record<string, string>, built = false) {
  const usual = { cwd: root, built };
  const launcher =
    (program: "cli" | "hook") =>
    (args: string[], launch: Partial<Launch> = {}) =>
      runProduct(program, args, { ...usual, ...launch, env: { ...env, ...launch.env } });
  const cli = launcher("cli");
  return {
    ...folder(root, env),
    cli,
    /** From now on, runs start no bundle where the suite has a resident process. */
    leaveBundles: () => void (usual.built = false),
    rawHook: launcher("hook"),
    taskfence: (...args: string[]) => cli(args),
    ok(...args: string[]) {
      const { status, stdout, stderr } = cli(args);
      if (status !== 0) throw new Error(`taskfence ${args.join(" ")}\n${stdout}${stderr}`);
      return stdout.trim();
    },
  };
}

export const linesOf = (text: string) =>
  text
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line));

type Options = {
  files?: Record<string, string>;
  config?: object;
  signers?: boolean;
  init?: string[];
  built?: boolean;
  at?: string;
  /** Whether its home gets the caches of earlier tests. It does in the suites that start a bundle for every run. */
  isWarm?: boolean;
};

/** A repository with one commit on `main`, checked out on `work`, and the product to drive it with. */
export function project(options: Options = {}) {
  const box = sandbox();
  const repo = workplace(join(options.at ?? box.dir, "shop"), box.env, options.built);
  const { ok } = repo;

  prepare({ ...box, ...repo }, options, () => {
    repo.git("init", "-q", ...(options.init ?? []));
    repo.write({ ...FILES, ...options.files });
    if (options.config) repo.write({ ".taskfence/config.json": JSON.stringify(options.config) });
    if (options.signers) repo.write({ ".taskfence/allowed_signers": `${ok("key")}\n` });
    // A task follows a branch that was made in the second of its approval, so `main` must be older than that.
    const earlier = folder(repo.root, { ...box.env, GIT_COMMITTER_DATE: new Date(Date.now() - 60_000).toISOString() });
    earlier.git("add", "-A");
    earlier.git("commit", "-q", "-m", "Start");
    earlier.git("checkout", "-q", "-b", "work");
  });
  if (options.isWarm ?? !inject("residentScript")) lendCaches(box.home);

  /** A recorded Claude Code payload, moved to this project. */
  function payload(fixture: string, overrides: object = {}) {
    const recorded = readFileSync(join(CHECKOUT, "fixtures/claude", `${fixture}.json`), "utf8");
    return JSON.stringify({ ...JSON.parse(recorded.replaceAll("/home/dev/project", repo.root)), ...overrides });
  }

  /** Sends one to the hook. */
  function hook(fixture: string, overrides: object = {}) {
    const input = payload(fixture, overrides);
    const env = { CLAUDE_PROJECT_DIR: repo.root };
    const { status, stdout, stderr } = repo.rawHook(["claude"], { input, env });
    if (status !== 0) throw new Error(`The hook exited with ${status}: ${stderr}`);
    const output = stdout === "" ? {} : JSON.parse(stdout);
    const { permissionDecision, permissionDecisionReason, additionalContext: told } = output.hookSpecificOutput ?? {};
    const [denied, asked] = ["deny", "ask"].map((each) =>
      each === permissionDecision ? permissionDecisionReason : undefined,
    );
    return { output, denied, asked, told };
  }

  let calls = 0;
  /** An agent whose person gives this answer to every question. */
  function agentWith(answer: "yes" | "no") {
    /** One tool call as the host makes it: the hook before, the effect if it may run, the hook after. */
    function call(pre: string, post: string, tool_input: object, effect: () => void) {
      const overrides = { tool_input, tool_use_id: `toolu_${++calls}` };
      const before = hook(pre, overrides);
      if (before.denied || (before.asked && answer === "no")) return before;
      effect();
      const after = hook(post, overrides);
      return { ...after, asked: before.asked, told: before.asked ? after.told : (before.told ?? after.told) };
    }
    return {
      write: (path: string, content: string) =>
        call("write-create.pre", "write-create.post", { file_path: join(repo.root, path), content }, () =>
          repo.write({ [path]: content }),
        ),
      /** Replaces a text. `meanwhile` happens while the call waits for permission. */
      edit(path: string, old_string: string, new_string: string, meanwhile = () => {}) {
        return call("edit.pre", "edit.post", { file_path: join(repo.root, path), old_string, new_string }, () => {
          meanwhile();
          repo.write({ [path]: repo.read(path).replace(old_string, () => new_string) });
        });
      },
      stop: () => hook("stop"),
      /** Really runs `command` in bash, unless `effect` stands in for it. */
      run: (command: string, effect = () => void repo.run("bash", ["-c", command])) =>
        call("bash-success.pre", "bash-success.post", { command }, effect),
    };
  }

  const savePlan = (text: string) => {
    folder(box.dir, box.env).write({ "plan.md": text });
    return join(box.dir, "plan.md");
  };

  /** The evidence folders, relative to the project. */
  function folders() {
    const tasks = join(repo.root, ".taskfence/tasks");
    return (existsSync(tasks) ? readdirSync(tasks) : [])
      .filter((name) => !name.startsWith("."))
      .map((name) => `.taskfence/tasks/${name}`);
  }

  /** The files in them, the oldest first. */
  function segments() {
    const paths = folders().flatMap((each) => readdirSync(join(repo.root, each)).map((name) => `${each}/${name}`));
    const sealedAt = new Map(paths.map((path) => [path, /"at":"([^"]+)","files"/.exec(repo.read(path))?.[1] ?? ""]));
    return paths.sort((a, b) => (sealedAt.get(a) < sealedAt.get(b) ? -1 : 1));
  }

  return {
    ...box,
    ...repo,
    payload,
    hook,
    savePlan,
    agent: agentWith("no"),
    agreeing: agentWith("yes"),
    approve: (text = plan(), ...flags: string[]) => ok("approve", savePlan(text), "--yes", ...flags),
    status: () => JSON.parse(ok("status", "--json")),
    receipts: () => JSON.parse(ok("receipts", "list", "--json")),
    /** Exports and commits everything. */
    ship() {
      ok("export");
      return repo.commit();
    },
    folders,
    segments,
    /** The text of all the segments in the worktree. */
    evidence: () => segments().map(repo.read).join(""),
    /** Their lines of one type, parsed. */
    records: (type: string) =>
      segments()
        .flatMap((path) => linesOf(repo.read(path)))
        .filter((line) => line.type === type),
    /** Audits as CI would: with no home folder, so no state and no key. */
    verify(...args: string[]) {
      const flags = ["verify", "--base", "main", "--format", "json", ...args];
      const { status, stdout, stderr } = repo.cli(flags, { env: { HOME: join(box.dir, "nowhere") } });
      if (status !== 0 && status !== 1) throw new Error(`verify exited with ${status}: ${stderr}`);
      const audit = JSON.parse(stdout);
      return {
        ...audit,
        exit: status,
        /** Each finding above a notice, as "severity code path". */
        problems: audit.findings
          .filter((f) => f.severity !== "notice")
          .map((f) => [f.severity, f.code, f.path ?? []].flat().join(" ")),
        origins: Object.fromEntries(audit.files.map((file) => [file.path, file.origin])),
      };
    },
  };
}
