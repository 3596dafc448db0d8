/** A generated repository, set up as `taskfence init` leaves one, and the built product to drive it with. */
import { mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { openProject } from "../../src/state/project.js";
import { latestTaskId, updateTask } from "../../src/state/store.js";
import { addReceipt } from "../../src/state/task.js";
import { CLAUDE } from "../../src/hosts/claude/descriptor.js";
import { hookCommand } from "../../src/hosts/install/hook-command.js";
import { folder, freshHome } from "../../test/support/folder.js";
import { execute } from "./measure.js";
import type { Run } from "./measure.js";

const CONTRACT = { version: 2, change: ["src/**"], leaveAlone: ["src/legacy/**"], checks: ["npm test"] };

const dir = realpathSync(mkdtempSync(join(tmpdir(), "taskfence-bench-")));
process.on("exit", () => rmSync(dir, { recursive: true, force: true }));
const { env, home } = freshHome(dir);
symlinkSync(resolve("dist/cli/index.js"), join(dir, "taskfence"));
// `addCalls` runs in this process.
process.env.TASKFENCE_STATE_DIR = join(home, ".local/state/taskfence");

export const pathOf = (index: number): string => `src/part-${Math.floor(index / 100)}/file-${index}.ts`;
export const textOf = (index: number, edition = 0): string =>
  `// ${index}, edition ${edition}\n${"export const price = (item: Item): number => item.cents / 100;\n".repeat(60)}`;

export const editions = (count: number, edition: number): Record<string, string> =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [pathOf(index), textOf(index, edition)]));

/** An empty repository, and the built CLI. */
export function bareRepository() {
  const repo = folder(join(dir, `project-${++serial}`), env);
  repo.git("init", "-q", "--bare");
  const cli = (...args: string[]): Run => ({ cwd: repo.root, env, args: [resolve("dist/cli/index.js"), ...args] });
  return { ...repo, cli };
}

export type Repository = ReturnType<typeof repository>;

let serial = 0;

export function repository(files: number, prose = "") {
  const repo = folder(join(dir, `project-${++serial}`), env);
  const cli = (...args: string[]): Run => ({ cwd: repo.root, env, args: [resolve("dist/cli/index.js"), ...args] });
  const plan = join(dir, "plan.md");
  const steps = [0, 1, 2].map((index) => `${index + 1}. Round the prices in \`${pathOf(index)}\`.\n`).join("");
  repo.write({
    [plan]: `# Round prices\n\n${steps}\n${prose}\n\n\`\`\`taskfence-contract\n${JSON.stringify(CONTRACT)}\n\`\`\`\n`,
  });
  repo.git("init", "-q");
  repo.write({ ...editions(files, 0), ".gitignore": ".env\n", ".env": "REGION=north\n" });
  execute(cli("init", "claude", "--enforce", "--yes"));
  repo.commit("Start", "--no-verify");
  repo.git("gc", "-q");
  repo.git("checkout", "-q", "-b", "work");
  // Git reads again every file that is as new as its index, which no checkout in real use is.
  repo.must("sleep", ["2"]);
  repo.git("update-index", "--really-refresh", "--force-write-index");

  return {
    ...repo,
    cli,
    approve: cli("approve", plan, "--yes"),
    preCommit: {
      cwd: repo.root,
      env: { ...env, GIT_INDEX_FILE: ".git/index" },
      args: [resolve("dist/hook/index.cjs"), "git", "pre-commit"],
    } satisfies Run,
    status: { cwd: repo.root, env, program: "git", args: ["--no-optional-locks", "status"] } satisfies Run,
    /** The hook, given one of the payloads that were recorded from Claude Code. */
    hook(fixture: string, call: number, tool_input: object): Run {
      const recorded = readFileSync(`fixtures/claude/${fixture}.json`, "utf8").replaceAll(
        "/home/dev/project",
        repo.root,
      );
      const tool_use_id = `toolu_${String(call).padStart(24, "0")}`;
      return {
        cwd: repo.root,
        env: { ...env, CLAUDE_PROJECT_DIR: repo.root },
        args: [resolve("dist/hook/index.cjs"), "claude"],
        input: JSON.stringify({ ...(JSON.parse(recorded) as object), tool_input, tool_use_id }),
      };
    },
    /** The same call of the hook, made as the project's settings make it. */
    installed(run: Run): Run {
      const args = ["-c", hookCommand(CLAUDE, openProject(repo.root))];
      return { ...run, program: "/bin/sh", args, env: { ...run.env, PATH: `${dir}:${env.PATH}` } };
    },
    /** Lengthens the chain with the product's own writer, which is quicker than as many hooks. */
    addCalls(count: number): void {
      const project = openProject(repo.root);
      const id = latestTaskId(project) ?? "";
      updateTask(project, id, (task) => {
        for (let index = 0; index < count; index++) {
          const changes = [{ path: pathOf(index % files), change: "write" as const }];
          const call = `toolu_${String(index).padStart(24, "0")}`;
          addReceipt(task, { type: "call", host: "claude", tool: "Edit", call, outcome: "ran", changes });
        }
      });
      updateTask(project, id, (task) => addReceipt(task, { type: "external", changes: [] }));
    },
  };
}
