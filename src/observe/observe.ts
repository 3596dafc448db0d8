/** Reads what happened from the worktree, and says whose doing it was. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "../contract/config.js";
import type { Ruling } from "../contract/judge.js";
import { changeKind } from "../contract/terms.js";
import { stepDrift, strayDrift } from "../drift/events.js";
import type { Origin } from "../evidence/schema.js";
import type { Change } from "../git/objects.js";
import { readStatus } from "../git/status.js";
import type { CallReceipt } from "../state/receipts.js";
import { addDrift, addReceipt, isOpen, type OpenCall, setState, type Task, type TouchedFile } from "../state/task.js";
import { statOf } from "../system/file-times.js";
import { likeness } from "../system/fingerprint.js";
import { readChanges } from "./changes.js";
import { endEditScan, noteFullScan, scanAfterEdit } from "./edit-scan.js";
import type { Released } from "./held-back.js";
import { watchIgnored } from "./ignored.js";
import type { ScanOptions } from "./open-calls.js";
import { breaches, judgeOf, progress, rulingOn } from "./rulings.js";
import { countPassing } from "./step-order.js";

export type TaskContext = { root: string; task: Task; config: Config };

/** `isShared` where someone else had changed the file, unseen, before the call `by` began. */
type Credited = Released & { by?: OpenCall | undefined; isShared?: boolean };

/**
 * Records every change since the last scan. Returns the rulings on files that a call has changed for the first time.
 */
export function observe(context: TaskContext, scan: ScanOptions): Ruling[] {
  const { root, task } = context;
  const { ended } = scan;
  const edited = ended && scanAfterEdit(root, task, ended.call, scan.isRunning);
  if (edited) {
    const { call, outcome, exit } = ended;
    task.calls = task.calls.filter(({ key }) => key !== call.key);
    recordCall(task, call, { outcome, exit, ...listed(edited) });
    const credited = edited.map((change) => ({ ...change, by: call }));
    return recordChanges(context, credited);
  }
  const editedFiles = task.calls.flatMap((call) => endEditScan(root, task, call));
  const others = task.calls.filter(({ key }) => key !== ended?.call.key);
  task.calls = others.filter(scan.isRunning);
  const lapsed = others.filter((call) => !task.calls.includes(call));

  // A call that is over with no reported end may have been declined, so it is credited only with a file that holds
  // exactly what it asked to write.
  const suspects = [...(ended ? [ended.call] : []), ...task.calls];
  const culprit = (path: string): OpenCall | undefined => {
    const names = (call: OpenCall): boolean => call.paths?.includes(path) ?? false;
    return (
      suspects.find(names) ??
      lapsed.find((call) => names(call) && leftItsResult(root, call, path)) ??
      suspects.find((call) => call.paths === undefined)
    );
  };
  const credit = (change: Released): Credited => {
    if (change.origin) return change;
    const by = culprit(change.path);
    const found = editedFiles.find(({ path, call }) => path === change.path && call === by);
    if (!found) return { ...change, by };
    return found.isTouched() ? { ...change, by, isShared: found.wasPresent !== (change.before !== null) } : change;
  };
  task.leftFor = undefined;
  if (ended) noteFullScan(root, task, ended.call);
  const status = scan.status ?? readStatus(root);
  const isAgents = (path: string): boolean => culprit(path) !== undefined;
  const changes = readChanges(root, task, context.config, { status, concludes: scan.concludes, isAgents }).map(credit);
  const exposed = watchIgnored(context, status.ignored, isAgents);

  if (isOpen(task)) {
    for (const { path } of exposed) addDrift(task, { verdict: "OUT", blocked: false, path });
    const external = changes.filter((change) => originOfChange(change) === "external" || change.isShared);
    if (external.length > 0) addReceipt(task, { type: "external", changes: kindsOf(external) });
    for (const call of [...lapsed, ...suspects]) {
      const own = changes.filter(({ by }) => by === call);
      if (call === ended?.call) recordCall(task, call, { outcome: ended.outcome, exit: ended.exit, ...listed(own) });
      else if (own.length > 0 || lapsed.includes(call)) recordCall(task, call, { outcome: "unknown", ...listed(own) });
    }
  }
  return [...recordChanges(context, changes), ...exposed];
}

/** Takes `changes` into the task's files, logs their drift, and settles whether the task is violated. */
export function recordChanges(context: TaskContext, changes: readonly Credited[]): Ruling[] {
  const { task, config } = context;
  const files = new Map(task.files.map((file) => [file.path, file]));
  const committed = new Map(changes.length > 0 ? task.uncommitted : []);
  const fresh: TouchedFile[] = [];
  const freshlyByAgent = new Set<string>();
  for (const change of changes) {
    const { path, before, after, by, isShared } = change;
    const untouched = { start: before, sealed: before, now: before, changedBy: [] };
    const file = files.get(path) ?? { path, existed: before !== null && !task.created.includes(path), ...untouched };
    if (!files.has(path)) task.files.push(file);
    if (file.changedBy.length === 0) fresh.push(file);
    if (by && !file.changedBy.includes("agent")) freshlyByAgent.add(path);
    const authors: Origin[] = isShared ? ["external", "agent"] : [originOfChange(change)];
    file.now = after;
    if (after === file.start) delete file.isRestarted;
    else if (after === committed.get(path)) file.isRestarted = true;
    file.changedBy = after === file.start ? [] : [...new Set([...file.changedBy, ...authors])];
  }
  if (!isOpen(task)) return [];
  if (changes.length === 0) {
    judgeState(context);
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
  const byAgent = changes.flatMap(({ path, by }) => (by ? path : []));
  countPassing(task, byAgent);
  judgeState(context);
  return task.files
    .filter((file) => freshlyByAgent.has(file.path) && file.now !== file.start)
    .map((file) => rulingOn(file, judge));
}

const originOfChange = ({ origin, by }: Credited): Origin => origin ?? (by ? "agent" : "external");

function judgeState({ task, config }: TaskContext): void {
  setState(task, breaches(task, config).length > 0 ? "violated" : "active");
}

const REMEMBERED_CALLS = 20;

export function recordCall(task: Task, call: OpenCall, end: Pick<CallReceipt, "outcome" | "exit" | "changes">): void {
  const { host, tool, isForeign, commands } = call;
  addReceipt(task, { type: "call", host, tool, isForeign, call: call.call, commands, ...end });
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
