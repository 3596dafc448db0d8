/** A repository as a team has it: set up with `init --enforce`, with an `origin`, teammates and CI. */
import { join } from "node:path";
import { expect } from "vitest";
import { audit } from "../../src/audit/audit";
import { DEFAULT_CONFIG } from "../../src/contract/config";
import { FIXED_FILES } from "../../src/evidence/format";
import { freshHome } from "./folder";
import { FILES, plan, project, workplace } from "./project";
import { folder } from "./sandbox";

export const [CART, BILLING] = ["src/cart.ts", "src/billing.ts"];
export const TRAILER = "Co-Authored-By: Claude <noreply@anthropic.com>";

/** `text` with another value on one of its numbered lines. */
export const edited = (text: string, line: number, to = "edited") =>
  text.replace(new RegExp(`^(export const [a-z]+${line} = ).*`, "m"), `$1${to};`);

/** A plan whose contract allows only these files. Its one step names the first. */
export const planFor = (...write: string[]) =>
  plan(
    { write, create: [], delete: [], protected: [] },
    `# Add discounts\n\n1. Apply the discount in \`${write[0]}\`.\n`,
  );

type Options = { config?: object; allow?: string[]; files?: Record<string, string> };

export function team({ config = {}, allow = [], files = {} }: Options = {}) {
  const allowCommands = [...DEFAULT_CONFIG.allowCommands, "git push", ...allow];
  const p = project({
    signers: true,
    config: { requireEvidence: "agents", allowCommands, ...config },
    files: { [BILLING]: FILES[CART].replaceAll("cart", "bill"), ...Object.fromEntries(FIXED_FILES), ...files },
  });
  const origin = join(p.dir, "origin.git");
  p.git("init", "-q", "--bare", origin);
  p.git("remote", "add", "origin", origin);
  p.git("push", "-q", "origin", "main");
  p.git("remote", "set-head", "origin", "main");
  p.git("config", "core.editor", "true");

  let count = 0;
  /** A clone with a home, a key and a state folder of its own. */
  function teammate(branch = "main") {
    const dir = folder(join(p.dir, `teammate-${++count}`), p.env).root;
    p.git("clone", "-q", "--no-local", "-b", branch, origin, join(dir, "shop"));
    return workplace(join(dir, "shop"), freshHome(dir).env);
  }

  let other: ReturnType<typeof teammate> | undefined;
  /** Someone else pushes to a branch, and this clone fetches. A new branch starts from `main`. */
  function elsewhere(
    branch: string,
    work: (repo: ReturnType<typeof teammate>) => unknown,
    message = "Someone else's work",
  ) {
    other ??= teammate();
    other.git("fetch", "-q");
    const exists = other.git("branch", "-r", "--list", `origin/${branch}`) !== "";
    other.git("checkout", "-q", "-B", branch, exists ? `origin/${branch}` : "origin/main");
    work(other);
    if (other.git("status", "--porcelain") !== "") other.commit(message);
    other.git("push", "-q", "-f", "origin", branch);
    p.git("fetch", "-q");
    if (branch === "main" && p.git("branch", "--show-current") !== "main") p.git("branch", "-f", "main", "origin/main");
    return other.git("rev-parse", "HEAD");
  }

  /** The audit of `repo`'s HEAD, in a repository that has only what a push brings. */
  function report({ base = "main", branch = "work", repo = p } = {}) {
    const bare = folder(join(p.dir, `ci-${++count}`), p.env);
    bare.git("init", "-q", "--bare");
    bare.git("fetch", "-q", origin, `${base}:base`);
    repo.git("push", "-q", bare.root, "HEAD:refs/heads/head");
    return audit({ root: bare.root, base: "base", head: "head", branch });
  }

  /** The findings above a notice, and the files and programs that the drift log holds against the task. Empty when quiet. */
  function ci(options?: Parameters<typeof report>[0]) {
    const { findings, tasks } = report(options);
    const drift = tasks
      .flatMap((task) => task.drift)
      .filter(({ verdict, blocked }) => !blocked && /OUT|EXTRA/.test(verdict));
    return [
      ...findings
        .filter(({ severity }) => severity !== "notice")
        .map(({ severity, code, path }) => [severity, code, path ?? []].flat().join(" ")),
      ...drift.map(({ verdict, path, program }) => `${verdict} ${path ?? program}`),
    ];
  }

  /** The agent runs a line that must be let through, and gets no warning. Returns its exit code. */
  function sh(line: string, repo = p) {
    let status: number | undefined;
    const effect = () => void (status = repo.run("bash", ["-c", line], { env: { CLAUDECODE: "1" } }).status);
    const { denied, told } = p.agent.run(line, effect);
    expect({ line, denied, told }).toEqual({ line });
    return status;
  }
  const edit = (line: number, to?: string, path = CART) =>
    expect(p.agent.write(path, edited(p.read(path), line, to)).denied).toBeUndefined();
  const commit = (subject = "Add discounts") =>
    expect(sh(`git add -A && git commit -q -m '${subject}' -m '${TRAILER}'`)).toBe(0);

  return {
    ...p,
    origin,
    teammate,
    elsewhere,
    report,
    ci,
    sh,
    edit,
    agentCommit: commit,
    /** Someone changes one line on `main`. */
    onMain: (line: number, path = CART, to = "theirs") =>
      elsewhere("main", (repo) => repo.write({ [path]: edited(repo.read(path), line, to) })),
    /** The task is approved, and the agent has made one commit. */
    begin(text = planFor(CART)) {
      p.approve(text);
      edit(2);
      commit();
    },
    /** One side of each conflict, with its first line changed so that it is neither's. */
    resolved: (path = CART) =>
      p.read(path).replace(/^<<<<<<<.*\n(.* = ).*\n([^]*?)^=======\n[^]*?^>>>>>>>.*\n/gm, "$1resolved;\n$2"),
    isFenced: () => p.agent.write(BILLING, "stray\n").denied !== undefined,
  };
}
