/** What the agent is told short of a refusal: each notice once, and never in `observe`. */
import type { TaskContext } from "../observe/observe.js";
import { type Notice, stepsLeft } from "../observe/step-order.js";
import { modeOf } from "../state/task.js";
import { fingerprint } from "../system/fingerprint.js";
import type { Answer } from "./call.js";
import { reminder, warning } from "./messages.js";

const REMEMBERED_NOTICES = 1000;

const speaks = ({ task, config }: TaskContext): boolean => modeOf(task, config) !== "observe";

export function tellOnce(context: TaskContext, notices: readonly Notice[]): Answer {
  if (!speaks(context)) return {};
  const told = new Set(context.task.told);
  const fresh: Notice[] = [];
  for (const notice of notices) {
    const key = fingerprint(notice.about).slice(0, 12);
    if (!told.has(key)) fresh.push(notice);
    told.add(key);
  }
  if (fresh.length === 0) return {};
  context.task.told = [...told].slice(-REMEMBERED_NOTICES);
  return { tellAgent: warning(fresh.map(({ text }) => text)) };
}

/** Once for each revision of the contract, so that an agent with a reason to stop can. */
export function remindOnce(context: TaskContext): Answer {
  const { task } = context;
  if (!speaks(context) || task.state !== "active" || task.reminded === task.revisions.length) return {};
  const left = stepsLeft(task);
  if (left.length === 0) return {};
  task.reminded = task.revisions.length;
  return { remind: reminder(left) };
}
