/** A task sleeps while another branch is checked out. Where the fence blocks, only a person can lift the fence that way. */

import { blocks } from "../contract/config.js";
import { currentBranch } from "../git/branch.js";
import { hasLanded } from "../lifecycle/auto-complete.js";
import { isSwitching } from "../lifecycle/follow/branch.js";
import { recordCall } from "../observe/observe.js";
import { loadConfig } from "../state/load-config.js";
import type { Project } from "../state/project.js";
import { updateTask } from "../state/store.js";
import type { Task } from "../state/task-schema.js";
import { modeOf } from "../state/task.js";
import { type Answer, type Call, keyOf, tellBoth } from "./call.js";
import { asleepNotice, heldNotice } from "./messages.js";

const placeOf = ({ root }: Project): string => currentBranch(root) ?? "HEAD";

const holds = (project: Project, task: Task): boolean =>
  blocks(modeOf(task, loadConfig(project))) && !hasLanded(project.root, task);

/** Before a call: why the agent may change nothing here, if that is so. */
export function holdOn(project: Project, asleep: Task): string | undefined {
  const here = placeOf(project);
  const unasked = { ...asleep, calls: asleep.calls.filter(({ isAsked }) => !isAsked) };
  // The host may have lost the end of the call that left.
  const isAgents = asleep.leftFor === here || (asleep.leftFor === undefined && isSwitching(unasked));
  const leftFor = isAgents && holds(project, asleep) ? here : undefined;
  updateTask(project, asleep.id, (task) => {
    task.leftFor = leftFor;
    if (isAgents) task.calls = [];
  });
  return leftFor && heldNotice(asleep);
}

export const isVisiting = (project: Project, asleep: Task): boolean =>
  asleep.visiting === placeOf(project) && !hasLanded(project.root, asleep);

/** After a call: says so when it took the agent to a branch where the task does not follow. */
export function endAsleep(project: Project, asleep: Task, call: Call): Answer {
  const open = asleep.calls.find(({ key }) => key === keyOf(call));
  if (!open && asleep.leftFor === undefined) return {};
  const isAgreed = open?.isAsked && open.switches;
  const isHeld = !isAgreed && holds(project, asleep);
  updateTask(project, asleep.id, (task) => {
    task.leftFor = isHeld ? placeOf(project) : undefined;
    task.visiting = isAgreed ? placeOf(project) : undefined;
    task.calls = task.calls.filter(({ key }) => key !== open?.key);
    if (open) recordCall(task, open, { outcome: "ran" });
  });
  return open ? tellBoth(isHeld ? heldNotice(asleep) : asleepNotice(asleep)) : {};
}
