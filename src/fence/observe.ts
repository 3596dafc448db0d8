/** Reads what happened from the worktree, and says whose doing it was. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "../contract/config.js";
import { changeKind } from "../contract/terms.js";
import { stepDrift, strayDrift } from "../drift/events.js";
import { likeness } from "../fingerprint.js";
import type { CallReceipt, Origin } from "../evidence/format.js";
import type { Change } from "../git/objects.js";
import { readStatus } from "../git/status.js";
import type { Status } from "../git/status.js";
import type { End } from "./call.js";
import { readChanges } from "./changes.js";
import { endGlance, glanceAfter, noteLook } from "./glance.js";
import { watchIgnored } from "./ignored.js";
import { countPassing } from "./order.js";
import { breaches, judgeOf, progress, rulingOn } from "./rulings.js";
import type { Ruling } from "./rulings.js";
import { statOf } from "./stamps.js";
import { addDrift, addReceipt, isOpen, setState } from "./task.js";
import type { OpenCall, Task, TouchedFile } from "./task.js";

export type Scene = { root: string; task: Task; config: Config };

export type Look = {
  /** A call that the host has just reported over, and the file in which a glance at it keeps the list of HEAD's files. */
  ended?: End & { call: OpenCall; listing: string };
  /** Guesses stand, and a few more may be made, to spare starting git again. Never before a seal. */
  mayGuess?: boolean;
  /** Whether a call with no reported end can still be at work. One that cannot is closed. */
  isRunning(call: OpenCall): boolean;
  /** What git has just said, where the caller needs it too. */
  status?: Status;
};

/** `isShared` where someone else had changed the file, unseen, before the call `by` began. */
type Credited = Change & { by?: OpenCall | undefined; isShared?: boolean };

/** Records every change since the last look. Returns the rulings on files that a call has changed for the first time. */
export function observe(scene: Scene, look: Look): Ruling[] {
  const { root, task } = scene;
  const { ended } = look;
  const glanced = ended && glanceAfter(root, task, ended.call, look.isRunning, ended.listing);
  if (glanced) {
    const { call, outcome, exit } = ended;
    task.calls = task.calls.filter(({ key }) => key !== call.key);
    recordCall(task, call, { outcome, exit, ...listed(glanced) });
    return recordChanges(
      scene,
      glanced.map((change) => ({ ...change, by: call })),
    );
  }
  const glimpses = task.calls.flatMap((call) => endGlance(root, task, call));
  const others = task.calls.filter(({ key }) => key !== ended?.call.key);
  task.calls = others.filter(look.isRunning);
  const lapsed = others.filter((call) => !task.calls.includes(call));

  // A lapsed call may have been declined and never have run, so only an edit's exact result is put down to it.
  const suspects = [...(ended ? [ended.call] : []), ...task.calls];
  const culprit = (path: string): OpenCall | undefined => {
    const names = (call: OpenCall): boolean => call.paths?.includes(path) ?? false;
    return (
      suspects.find(names) ??
      lapsed.find((call) => names(call) && leftItsResult(root, call, path)) ??
      suspects.find((call) => call.paths === undefined)
    );
  };
  const credit = (change: Change): Credited => {
    const by = culprit(change.path);
    const glimpse = glimpses.find(({ path, call }) => path === change.path && call === by);
    if (!glimpse) return { ...change, by };
    return glimpse.isTouched() ? { ...change, by, isShared: glimpse.wasPresent !== (change.before !== null) } : change;
  };
  if (ended) noteLook(root, task, ended.call);
  const status = look.status ?? readStatus(root);
  const changes = readChanges(root, task, status, look.mayGuess).map(credit);
  const exposed = watchIgnored(scene, status.ignored, (path) => culprit(path) !== undefined);

  if (isOpen(task)) {
    for (const { path } of exposed) addDrift(task, { verdict: "OUT", blocked: false, path });
    const external = changes.filter(({ by, isShared }) => !by || isShared);
    if (external.length > 0) addReceipt(task, { type: "external", changes: kindsOf(external) });
    for (const call of [...lapsed, ...suspects]) {
      const own = changes.filter(({ by }) => by === call);
      if (call === ended?.call) recordCall(task, call, { outcome: ended.outcome, exit: ended.exit, ...listed(own) });
      else if (own.length > 0 || lapsed.includes(call)) recordCall(task, call, { outcome: "unknown", ...listed(own) });
    }
  }
  return [...recordChanges(scene, changes), ...exposed];
}

/** Takes `changes` into the task's files, logs their drift, and settles whether the task is violated. */
export function recordChanges(scene: Scene, changes: readonly Credited[]): Ruling[] {
  const { task, config } = scene;
  const files = new Map(task.files.map((file) => [file.path, file]));
  const fresh: TouchedFile[] = [];
  const freshlyByAgent = new Set<string>();
  for (const { path, before, after, by, isShared } of changes) {
    const untouched = { start: before, sealed: before, now: before, unsealedBy: [], changedBy: [] };
    const file = files.get(path) ?? { path, existed: before !== null && !task.created.includes(path), ...untouched };
    if (!files.has(path)) task.files.push(file);
    if (file.changedBy.length === 0) fresh.push(file);
    if (by && !file.changedBy.includes("agent")) freshlyByAgent.add(path);
    const authors: Origin[] = isShared ? ["external", "agent"] : [by ? "agent" : "external"];
    const add = (origins: Origin[]): Origin[] => [...new Set([...origins, ...authors])];
    file.now = after;
    file.unsealedBy = after === file.sealed ? [] : add(file.unsealedBy);
    file.changedBy = after === file.start ? [] : add(file.changedBy);
  }
  if (!isOpen(task)) return [];
  if (changes.length === 0) {
    judgeState(scene);
    return [];
  }

  const judge = judgeOf(task, config);
  task.unexported = true;
  const rulings = fresh.map((file) => rulingOn(file, judge));
  const planned = rulings.filter(({ scope }) => scope === "allowed").map(({ path }) => path);
  const strays = rulings.filter(({ scope }) => scope !== "allowed");
  for (const drift of planned.length > 0 ? stepDrift(planned, progress(task)) : [])
    addDrift(task, { ...drift, blocked: false });
  for (const { path, change, scope } of strays) addDrift(task, { ...strayDrift(path, change, scope), blocked: false });
  countPassing(
    task,
    changes.flatMap(({ path, by }) => (by ? path : [])),
  );
  judgeState(scene);
  return task.files
    .filter((file) => freshlyByAgent.has(file.path) && file.now !== file.start)
    .map((file) => rulingOn(file, judge));
}

function judgeState({ task, config }: Scene): void {
  setState(task, breaches(task, config).length > 0 ? "violated" : "active");
}

const REMEMBERED_CALLS = 20;

export function recordCall(task: Task, call: OpenCall, end: Pick<CallReceipt, "outcome" | "exit" | "changes">): void {
  const { host, tool, commands } = call;
  addReceipt(task, { type: "call", host, tool, call: call.call, commands, ...end });
  if (end.outcome === "unknown") return;
  task.recent = [...task.recent, call.key].slice(-REMEMBERED_CALLS);
}

export function kindsOf(changes: readonly Change[]): NonNullable<CallReceipt["changes"]> {
  return changes.map(({ path, before, after }) => ({ path, change: changeKind(before !== null, after !== null) }));
}

function listed(changes: readonly Change[]): Pick<CallReceipt, "changes"> {
  return changes.length === 0 ? {} : { changes: kindsOf(changes) };
}

function leftItsResult(root: string, call: OpenCall, path: string): boolean {
  const file = join(root, path);
  return (
    call.result !== undefined && statOf(file)?.isFile() === true && likeness(readFileSync(file, "utf8")) === call.result
  );
}
