/** Letting a call through: what is noted of it beforehand, so that its changes can be told from other people's. */
import { copyTheirs } from "../checkpoint/theirs.js";
import { textAt } from "../observe/formatters.js";
import { watchNamed } from "../observe/ignored.js";
import type { TaskContext } from "../observe/observe.js";
import type { Project } from "../state/project.js";
import { type OpenCall, strictnessOfTask, type Task } from "../state/task.js";
import { statOf } from "../system/file-times.js";
import { likeness } from "../system/fingerprint.js";
import { inside } from "../system/paths.js";
import { parentOf } from "../system/segments.js";
import { type Forecast, openCall } from "./call.js";
import type { Intent } from "./intent.js";
import type { Target } from "./targets.js";

const MAX_WRITES = 1000;

const namedBy = (root: string, targets: readonly Target[]): string[] => [
  ...new Set(targets.flatMap(({ path, effect }) => (effect === "mkdir" ? [] : (inside(root, path) ?? [])))),
];

export function describe({ root, task, config }: TaskContext, { call, shell, targets }: Intent): OpenCall {
  const named = namedBy(root, targets);
  if (call.action.kind === "edit") return openCall(call, { paths: named });
  if (!shell) return openCall(call, {});
  const writes = named.length <= MAX_WRITES ? named : [...new Set(named.map((path) => parentOf(path) || path))];
  const unlisted = strictnessOfTask(task, config).runsFree ? "free" : "unapproved";
  return openCall(call, {
    commands: shell.commands.map(({ program, standing, rule }) => ({
      program,
      standing: standing === "unapproved" ? unlisted : standing,
      rule,
    })),
    writes: writes.filter(Boolean).slice(0, MAX_WRITES),
    mayRunTaskfence: shell.commits || (call.action.kind === "shell" && /taskfence/i.test(call.action.line)),
    switches: shell.git.some((use) => use.switch) || undefined,
  });
}

export function admit(project: Project, task: Task, { call: { action }, targets }: Intent, opened: OpenCall): void {
  const { root } = project;
  const { paths } = opened;
  const mayMeet = (other: OpenCall): boolean => !paths || (other.paths?.some((path) => paths.includes(path)) ?? true);
  const rivals = task.calls.filter(mayMeet);
  // Either of two calls may write a file first.
  for (const other of rivals) other.letters = undefined;
  if (action.kind === "edit") foresee(root, opened, targets, rivals.length > 0 ? { result: action.result } : action);

  const due = task.theirs?.filter(({ path, isDue }) => isDue && (paths?.includes(path) ?? true)) ?? [];
  if (due.length > 0) copyTheirs(project, task, due);
  const absent = targets.filter(({ path, effect, isNew }) => effect === "write" && (isNew || !statOf(path)));
  task.created = [...new Set([...task.created, ...namedBy(root, absent)])];
  if (!opened.found) watchNamed(root, task, namedBy(root, targets).filter(Boolean));
  task.calls.push(opened);
  task.recent = task.recent.filter((key) => key !== opened.key);
}

function foresee(root: string, opened: OpenCall, targets: readonly Target[], { result, letters }: Forecast): void {
  if (!result && !letters) return;
  const files = (opened.paths ?? []).map((path) => ({
    named: targets.find((target) => inside(root, target.path) === path)?.named ?? path,
    before: statOf(`${root}/${path}`) ? textAt(root, path) : "",
  }));
  const before = files[0]?.before;
  if (result && before !== undefined) opened.result = likeness(result(before));
  if (letters)
    opened.letters = files.map((file) =>
      file.before === undefined ? null : (letters(file.before, file.named) ?? null),
    );
}
