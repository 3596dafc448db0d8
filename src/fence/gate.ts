/** The fence at work: before a call, after it, and when the agent's turn ends. */
import { readFileSync } from "node:fs";
import { modeOf } from "../contract/config.js";
import type { Config } from "../contract/config.js";
import { strayDrift } from "../drift/events.js";
import { sha256 } from "../evidence/chain.js";
import { heardFrom, keyOf, openCall } from "./call.js";
import type { Answer, Call } from "./call.js";
import { currentTask, settle } from "./current.js";
import { exportIfDue } from "./export.js";
import { watchNamed } from "./ignored.js";
import { PLAN_REQUIRED, refusal, violation, warning } from "./messages.js";
import { intentOf, mayChange, objectionsTo, trespass } from "./objections.js";
import type { Intent, Objection } from "./objections.js";
import { observe, recordCall } from "./observe.js";
import type { Scene } from "./observe.js";
import { inside } from "./paths.js";
import { loadConfig } from "./project.js";
import type { Project } from "./project.js";
import { breaches, isStray } from "./rulings.js";
import { statOf } from "./snapshot.js";
import { updateTask } from "./store.js";
import { addDrift, isOpen, latestTerms } from "./task.js";
import type { OpenCall, Task } from "./task.js";
import { projectOf } from "./worktrees.js";

const MAX_PREDICTED_BYTES = 4n * 1024n * 1024n;
const MAX_LOGGED_OBJECTIONS = 50;

export function beforeCall(main: Project, call: Call): Answer {
  if (call.action.kind === "harmless") return {};
  const project = projectOf(main, call.action.kind === "edit" ? call.action.path : call.cwd);
  const { root } = project;
  const config = loadConfig(project);
  let task = openTask(project);
  const intent = intentOf(root, call, task, config);
  const forbidden = trespass(intent);
  const objects = task && objectionsTo({ root, task, config }, intent).length > 0;
  // A task that was forgotten, and whose work is merged, must not stand in the way.
  if (task && objects) task = openOnly(settle(project, task));
  const changes = mayChange(root, intent);

  if (!task) {
    const needsPlan =
      config.requirePlan && changes && intent.shell?.commands.every(({ standing }) => standing === "listed") !== true;
    return forbidden ? { deny: forbidden } : needsPlan ? { deny: PLAN_REQUIRED } : {};
  }
  if (!forbidden && !objects && !changes) return {};

  return updateTask(project, task.id, (draft): Answer => {
    const scene = { root, task: draft, config };
    const mode = modeOf(config, latestTerms(draft));
    const opened = describe(root, intent);
    // With the hook installed twice, the second run finds the call already open.
    draft.calls = draft.calls.filter(({ key }) => key !== opened.key);
    if (changes) observe(scene, heardFrom(call.agent));

    const objections = objectionsTo(scene, intent);
    const stopped = changes && draft.state === "violated" ? violation(breaches(draft, config)) : undefined;
    const deny =
      forbidden ?? stopped ?? (mode === "strict" && objections.length > 0 ? refusal(draft, objections) : undefined);
    if (deny !== undefined) {
      recordRefusal(draft, opened, objections);
      return { deny };
    }
    if (changes) admit(scene, intent, opened);
    return mode === "warn" && objections.length > 0 ? { tellAgent: warning(objections.map(({ text }) => text)) } : {};
  }).result;
}

export function afterCall(
  main: Project,
  call: Call,
  end: { outcome: "ran" | "failed"; exit?: number | undefined },
): Answer {
  if (call.action.kind === "harmless" || call.action.kind === "read") return {};
  const project = projectOf(main, call.action.kind === "edit" ? call.action.path : call.cwd);
  const { root } = project;
  const task = openTask(project);
  if (!task) return {};
  const config = loadConfig(project);
  const intent = intentOf(root, call, task, config);
  const key = keyOf(call);
  const looks = mayChange(root, intent) || task.calls.some((open) => open.key === key);
  if (!looks && !intent.shell) return {};

  return updateTask(project, task.id, (draft): Answer => {
    const open = draft.calls.find((each) => each.key === key);
    if (!open && draft.recent.includes(key)) return {};
    const ended = { call: open ?? describe(root, intent), ...end };
    if (!looks) {
      recordCall(draft, ended.call, end);
      return {};
    }
    const wasViolated = draft.state === "violated";
    const strays = observe({ root, task: draft, config }, { ...heardFrom(call.agent), ended }).filter(isStray);
    recordUnapproved(draft, ended.call);
    if (draft.state === "violated" && !wasViolated) {
      const message = violation(breaches(draft, config));
      return { tellAgent: message, tellPerson: message };
    }
    // What the call named was mentioned before it ran.
    const unforeseen = strays.filter(
      ({ path }) => !intent.targets.some((target) => inside(root, target.path) === path),
    );
    if (modeOf(config, latestTerms(draft)) !== "warn" || unforeseen.length === 0) return {};
    return { tellAgent: warning(unforeseen.map(({ path, reason }) => `That call changed ${path}, but ${reason}.`)) };
  }).result;
}

export function endTurn(main: Project, { agent, cwd }: Call): Answer {
  for (const project of new Set([main, projectOf(main, cwd)])) {
    const task = openTask(project);
    if (!task) continue;
    const config = loadConfig(project);
    const look = heardFrom(agent);
    const seen = updateTask(project, task.id, (draft) =>
      observe({ root: project.root, task: draft, config }, look),
    ).task;
    exportIfDue(project, seen.unexported ? settle(project, seen) : seen, config, look);
  }
  return {};
}

/** Whether a call must be refused when the fence itself has failed. Anything that cannot be read counts as strict. */
export function failsClosed(project: Project): boolean {
  const attempt = <T>(read: () => T): T | "unreadable" => {
    try {
      return read();
    } catch {
      return "unreadable";
    }
  };
  const config = attempt<Config>(() => loadConfig(project));
  const task = attempt(() => openTask(project));
  if (task === undefined) return config !== "unreadable" && config.requirePlan;
  if (config === "unreadable") return true;
  return modeOf(config, task === "unreadable" ? { kind: "explicit" } : latestTerms(task)) === "strict";
}

const openOnly = (task: Task | undefined): Task | undefined => (task && isOpen(task) ? task : undefined);
const openTask = (project: Project): Task | undefined => openOnly(currentTask(project));

function describe(root: string, { call, shell, targets }: Intent): OpenCall {
  if (call.action.kind === "edit")
    return openCall(call, { paths: targets.flatMap(({ path }) => inside(root, path) ?? []) });
  const commands = shell?.commands.map(({ program, standing, rule }) => ({ program, standing, rule }));
  return openCall(call, commands ? { commands } : {});
}

function admit({ root, task }: Scene, { call: { action }, targets }: Intent, opened: OpenCall): void {
  const [target] = targets;
  const stats = target && statOf(target.path);
  if (
    action.kind === "edit" &&
    action.result &&
    target &&
    (!stats || (stats.isFile() && stats.size < MAX_PREDICTED_BYTES))
  ) {
    opened.result = sha256(action.result(stats ? readFileSync(target.path, "utf8") : ""));
  }
  const absent = targets.filter(({ path, effect }) => effect === "write" && !statOf(path));
  task.created = [...new Set([...task.created, ...absent.flatMap(({ path }) => inside(root, path) ?? [])])];
  const present = targets.filter(({ path }) => statOf(path)).flatMap(({ path }) => inside(root, path) || []);
  watchNamed(root, task, present);
  task.calls.push(opened);
  task.recent = task.recent.filter((key) => key !== opened.key);
}

function recordRefusal(task: Task, call: OpenCall, all: readonly Objection[]): void {
  if (task.recent.includes(call.key)) return;
  const objections = all.slice(0, MAX_LOGGED_OBJECTIONS);
  const rulings = objections.flatMap(({ ruling }) => (ruling ? [{ ...ruling, path: ruling.path.toWellFormed() }] : []));
  recordCall(task, call, { outcome: "blocked", changes: rulings.map(({ path, change }) => ({ path, change })) });
  for (const { path, change, scope } of rulings) addDrift(task, { ...strayDrift(path, change, scope), blocked: true });
  for (const { program } of objections)
    if (program !== undefined) addDrift(task, { verdict: "EXTRA", blocked: true, program });
  task.unexported = true;
}

function recordUnapproved(task: Task, { commands = [] }: OpenCall): void {
  if (latestTerms(task).kind !== "explicit") return;
  const programs = new Set(commands.filter(({ standing }) => standing === "unapproved").map(({ program }) => program));
  for (const program of programs) addDrift(task, { verdict: "EXTRA", blocked: false, program });
}
