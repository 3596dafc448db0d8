import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { execute, measure, row } from "./measure.js";
import type { Timer } from "./measure.js";
import { pathOf, repository, textOf } from "./repository.js";
import type { Repository } from "./repository.js";

const READ = "Hook on a read";
const BEFORE_EDIT = "Hook before an edit";
const AFTER_EDIT = "Hook after an edit";
const AFTER_FIRST = "Hook after the first edit to a file";
const AFTER_NEW = "Hook after an edit that makes a file";
const READ_ONLY = "Hook before a read-only shell line";
const BEFORE_COMMAND = "Hook before a command that may write";
const AFTER_COMMAND = "Hook after a command that may write";

const AFTER_WRITER = "Hook after a command that wrote a file";
const QUESTION = "Hook that asks about a file";
const YES = "Hook after a yes, with its signature";

const untimed: Timer = (_, run) => execute(run).stdout;

/** A hook that refuses or complains has not done the work that is being timed. */
function quietly(time: Timer, suffix: string): Timer {
  return (name, run) => {
    const said = time(`${name}${suffix}`, run);
    if (said !== "") throw new Error(`${name}${suffix}: ${said}`);
    return said;
  };
}

function write(repo: Repository, time: Timer, call: number, path: string, after: string): void {
  const input = { file_path: join(repo.root, path), content: textOf(call, 1) };
  time(BEFORE_EDIT, repo.hook("write-overwrite.pre", call, input));
  repo.write({ [path]: input.content });
  time(after, repo.hook("write-create.post", call, input));
}

// Every other edit is the first to touch its file.
function edit(repo: Repository, time: Timer, call: number): void {
  write(repo, time, call, pathOf(call >> 1), call % 2 === 0 ? AFTER_FIRST : AFTER_EDIT);
}

function otherCalls(repo: Repository, time: Timer, call: number): void {
  time(READ, repo.hook("read.pre", call, { file_path: join(repo.root, pathOf(0)) }));
  time(READ_ONLY, repo.hook("bash-success.pre", call, { command: "grep -rn price src | head -20" }));
  time(BEFORE_COMMAND, repo.hook("bash-success.pre", call, { command: "npm test" }));
  time(AFTER_COMMAND, repo.hook("bash-success.post", call, { command: "npm test" }));
  const writer = { command: `echo // ${call} >> ${pathOf(400 + (call % 10))}` };
  execute(repo.hook("bash-success.pre", call, writer));
  repo.must("sh", ["-c", writer.command]);
  time(AFTER_WRITER, repo.hook("bash-success.post", call, writer));
}

function yes(repo: Repository, time: Timer, call: number): void {
  const path = `lib/late-${call}.ts`;
  const input = { file_path: join(repo.root, path), content: textOf(call, 1) };
  const asked = time(QUESTION, repo.hook("write-overwrite.pre", call, input));
  repo.write({ [path]: input.content });
  const said = time(YES, repo.hook("write-create.post", call, input));
  if (!asked.includes('"ask"') || !said.includes(`added ${path} to the task."`)) throw new Error(`${asked}${said}`);
}

/** Each round adds an amendment, so the last has as many before it as there are rounds. */
export function questions(rounds: number): void {
  const [fresh, long] = [repository(5000), repository(5000)];
  for (const repo of [fresh, long]) execute(repo.approve);
  long.addCalls(10_000);
  const LONG = ", at 10,000 receipts";
  const timings = measure(rounds, (time, call) => {
    yes(fresh, time, call);
    yes(long, (name, run) => time(`${name}${LONG}`, run), call);
  });
  for (const name of [QUESTION, YES, `${YES}${LONG}`]) {
    row(name, timings(name).times, "×", name === QUESTION ? undefined : 5, timings(name).ms);
  }
}

export function hooks(rounds: number): void {
  const [idle, small, long, wide] = [repository(5000), repository(5000), repository(5000), repository(50_000)];
  for (const repo of [idle, small, long, wide]) execute(repo.approve);
  // Between tasks there is more to read than in a project that has never had one.
  execute(idle.cli("complete", "--yes"));
  long.addCalls(10_000);
  const [IDLE, LONG, WIDE] = [", with no task", ", at 10,000 receipts", ", at 50,000 files"];
  const INSTALLED = "Hook on a read, through the shell line that init writes";
  const timings = measure(rounds, (time, call) => {
    for (const [repo, suffix] of [
      [idle, IDLE],
      [small, ""],
      [long, LONG],
      [wide, WIDE],
    ] as const) {
      edit(repo, quietly(time, suffix), call);
      if (call % 2 === 0) write(repo, quietly(time, suffix), call, `src/part-1/new-${call}.ts`, AFTER_NEW);
      if (repo !== wide) otherCalls(repo, quietly(time, suffix), call);
    }
    quietly(time, "")(
      INSTALLED,
      small.installed(small.hook("read.pre", call, { file_path: join(small.root, pathOf(0)) })),
    );
    time("git status", small.status);
  });

  const aroundCommand = 1.6 + 1.5 * timings("git status").times;
  const targets = new Map([
    [READ, 1.2],
    [BEFORE_EDIT, 1.4],
    [AFTER_EDIT, 2.2],
    [AFTER_FIRST, 2.2],
    [AFTER_NEW, 2.2],
    [READ_ONLY, 1.5],
    [BEFORE_COMMAND, aroundCommand],
    [AFTER_COMMAND, aroundCommand],
    [AFTER_WRITER, aroundCommand],
  ]);
  const show = (name: string, target?: number): void => row(name, timings(name).times, "×", target, timings(name).ms);
  show("node -e 0");
  show("git status");
  show(INSTALLED);
  for (const [name, target] of targets) show(name, target);
  for (const name of targets.keys()) show(`${name}${IDLE}`, name === READ_ONLY || name === BEFORE_COMMAND ? 1.5 : 1.2);
  for (const name of targets.keys()) show(`${name}${LONG}`, timings(name).times * 1.1);
  for (const name of [BEFORE_EDIT, AFTER_EDIT, AFTER_FIRST, AFTER_NEW])
    show(`${name}${WIDE}`, timings(name).times * 1.1);
}

/** A 10 KB plan; 250 edits to fifty files, 125 test runs and 125 searches; 20 commits. */
export function evidenceSize(): void {
  const repo = repository(100, "Some detail of the plan. ".repeat(400));
  execute(repo.approve);
  for (let call = 0; call < 250; call++) {
    edit(repo, quietly(untimed, ""), call);
    const command = call % 2 === 0 ? "npm test" : "grep -rn price src | head -20";
    for (const event of ["pre", "post"]) execute(repo.hook(`bash-success.${event}`, call, { command }));
    if (call % 25 === 12 || call % 25 === 24) repo.commit();
  }
  const tasks = join(repo.root, ".taskfence/tasks");
  const files = readdirSync(tasks, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".jsonl"));
  const bytes = files.reduce((sum, name) => sum + statSync(join(tasks, name)).size, 0);
  row("Evidence for a 10 KB plan, 500 calls and 20 commits", bytes / 1000, "KB", 150);
}
