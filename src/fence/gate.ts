/** The fence at work: before a call, and after it. */
import type { Config } from "../contract/config.js";
import { absenceNotice } from "../lifecycle/absence.js";
import { openTask, sleepingTask } from "../lifecycle/current.js";
import { projectOf } from "../lifecycle/follow/worktrees.js";
import type { End } from "../observe/open-calls.js";
import { loadConfig } from "../state/load-config.js";
import type { Project } from "../state/project.js";
import { latestTaskId, lostClaim } from "../state/store.js";
import { endAsleep, holdOn } from "./asleep.js";
import { type Answer, type Call, isIdle, together } from "./call.js";
import { alwaysRefused, type Intent, intentOf, mayChange, onlyMoves } from "./intent.js";
import { admitCall, endCall } from "./task-call.js";
import { tellOfAbsence, warnOfPush } from "./warnings.js";

const PLAN_REQUIRED = "Taskfence refused this call: this project allows no change without an approved plan.";
const WRITE_A_PLAN = "Write a plan, and ask the user to approve it with `taskfence approve <plan>`.";

export function beforeCall(main: Project, call: Call): Answer {
  if (isIdle(call) && alwaysRefused({ call, shell: undefined, targets: [] }) === undefined) {
    return latestTaskId(main) === undefined && lostClaim(main) ? tellOfAbsence(main, call) : {};
  }
  const project = projectOf(main, placeOf(call), call.action.kind === "edit");
  const config = loadConfig(project);
  const task = openTask(project);
  const intent = intentOf(project.root, call, task, config);
  const answer = (task && admitCall(project, task, config, intent)) ?? withoutTask(main, project, config, intent);
  // A line that commits first is tried once it has run.
  const pushesNow = answer.deny === undefined && pushes(intent) && !intent.shell?.commits;
  return pushesNow ? together(answer, warnOfPush(project)) : answer;
}

function withoutTask(main: Project, project: Project, config: Config, intent: Intent): Answer {
  const forbidden = alwaysRefused(intent);
  if (forbidden) return { deny: forbidden };
  const asleep = project === main || !openTask(main) ? sleepingTask(main) : undefined;
  const held = asleep && holdOn(main, asleep);
  const changes = mayChange(project.root, intent);
  if (held && changes && !onlyMoves(intent)) return { deny: held };

  const absence = tellOfAbsence(project, intent.call);
  const isRefused = config.requirePlan && changes && !onlyMoves(intent, ({ standing }) => standing === "listed");
  return isRefused
    ? { tellPerson: absence.tellPerson, deny: `${PLAN_REQUIRED} ${absenceNotice(project) ?? WRITE_A_PLAN}` }
    : absence;
}

export function afterCall(main: Project, call: Call, end: End): Answer {
  if (isIdle(call)) return {};
  const { action } = call;
  const project = projectOf(main, placeOf(call));
  const task = openTask(project);
  const asleep = task || action.kind === "edit" ? undefined : sleepingTask(project);
  const answer = task ? endCall(project, task, call, end) : asleep ? endAsleep(project, asleep, call) : {};
  const intent =
    action.kind === "shell" && /\bpush\b/.test(action.line)
      ? intentOf(project.root, call, task, loadConfig(project))
      : undefined;
  return intent?.shell?.commits && pushes(intent) ? together(answer, warnOfPush(project)) : answer;
}

const pushes = ({ shell }: Intent): boolean => shell?.git.some(({ push }) => push) ?? false;

const placeOf = ({ action, cwd }: Call): string | undefined => (action.kind === "edit" ? action.files[0]?.path : cwd);
