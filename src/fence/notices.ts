/** What the agent is told short of a refusal: each matter once, and never in `observe`. */
import { modeOf } from "../contract/config.js";
import { fingerprint } from "../fingerprint.js";
import type { Answer } from "./call.js";
import { reminder, warning } from "./messages.js";
import type { Scene } from "./observe.js";
import { stepsLeft } from "./order.js";
import { latestTerms } from "./task.js";

const REMEMBERED_MATTERS = 1000;

/** Two remarks with the same `about` are one matter. */
export type Matter = { about: string; text: string };

const speaks = ({ task, config }: Scene): boolean => modeOf(config, latestTerms(task)) !== "observe";

export function tellOnce(scene: Scene, matters: readonly Matter[]): Answer {
  if (!speaks(scene)) return {};
  const told = new Set(scene.task.told);
  const news = matters.filter(({ about }) => {
    const key = fingerprint(about).slice(0, 12);
    return !told.has(key) && told.add(key);
  });
  if (news.length === 0) return {};
  scene.task.told = [...told].slice(-REMEMBERED_MATTERS);
  return { tellAgent: warning(news.map(({ text }) => text)) };
}

/** Once for each revision of the contract, so that an agent with a reason to stop can. */
export function remindOnce(scene: Scene): Answer {
  const { task } = scene;
  if (!speaks(scene) || task.state !== "active" || task.reminded === task.revisions.length) return {};
  const left = stepsLeft(task);
  if (left.length === 0) return {};
  task.reminded = task.revisions.length;
  return { remind: reminder(left) };
}
