/** The fence at work: before a call, and after it. */
import { openTask, sleepingTask } from "../lifecycle/current.js";
import { projectOf } from "../lifecycle/worktrees.js";
import type { End } from "../observe/open-calls.js";
import { loadConfig } from "../state/load-config.js";
import type { Project } from "../state/project.js";
import { type Answer, type Call, isIdle, keyOf } from "./call.js";
import { alwaysRefused, intentOf, mayChange } from "./intent.js";
import { admitCall, endAsleep, endCall } from "./task-call.js";

const PLAN_REQUIRED =
  "Taskfence refused this call: this project allows no change without an approved plan. " +
  "Write a plan, and ask the user to approve it with `taskfence approve <plan>`.";

export function beforeCall(main: Project, call: Call): Answer {
  if (call.action.kind === "harmless") return {};
  if (call.action.kind === "read" && alwaysRefused({ call, shell: undefined, targets: [] }) === undefined) return {};
  const project = projectOf(main, placeOf(call));
  const { root } = project;
  const config = loadConfig(project);
  const task = openTask(project);
  const intent = intentOf(root, call, task, config);
  const answer = task && admitCall(project, task, config, intent);
  if (answer) return answer;

  const forbidden = alwaysRefused(intent);
  if (forbidden) return { deny: forbidden };
  const isListed = intent.shell?.commands.every(({ standing }) => standing === "listed");
  return config.requirePlan && !isListed && mayChange(root, intent) ? { deny: PLAN_REQUIRED } : {};
}

export function afterCall(main: Project, call: Call, end: End): Answer {
  if (isIdle(call)) return {};
  const project = projectOf(main, placeOf(call));
  const task = openTask(project);
  return task ? endCall(project, task, call, end) : leftBehind(project, call);
}

const placeOf = ({ action, cwd }: Call): string | undefined => (action.kind === "edit" ? action.files[0]?.path : cwd);

/** Says so when this very call took the agent to a branch where the task does not follow. */
function leftBehind(project: Project, call: Call): Answer {
  const asleep = call.action.kind === "shell" ? sleepingTask(project) : undefined;
  const open = asleep?.calls.find(({ key }) => key === keyOf(call));
  return asleep && open ? endAsleep(project, asleep, open) : {};
}
