import type { Judgement } from "../contract/judge.js";
import { changeKind } from "../contract/terms.js";
import type { ChangeKind } from "../contract/terms.js";
import type { SealedFile } from "../evidence/format.js";
import { formerNames, holdsPath, pastNames } from "../git/history.js";
import { createMerge } from "../git/merge.js";
import { idOfVersion } from "../git/objects.js";
import type { Change } from "../git/objects.js";
import { account } from "./accounting.js";
import type { StandingTask } from "./standing.js";
import type { AuditedFile } from "./types.js";

/** A sealed change to one file, and the task that sealed it. */
type TaskHop = SealedFile & { task: StandingTask };
type Ruling = Judgement & { done?: ChangeKind };

/** A changed file, with what led to its scope and origin. */
export type JudgedFile = AuditedFile & {
  reason: string;
  /** The judgement rests on a doubtful reading of a plan. */
  doubtful?: true | undefined;
  /** The change that `reason` is about. One task's part can differ from the whole. */
  done: ChangeKind;
  /** The tasks that judged it. */
  judges: StandingTask[];
  /** The tasks whose sealed changes give its content. */
  makers: StandingTask[];
  wasSealed: boolean;
  /** Its names in the plans, where the base has renamed it since. */
  aliases: string[];
};

const ORDER = ["allowed", "minor", "outside", "protected"];
const gravity = ({ scope, doubtful }: Judgement): number => ORDER.indexOf(scope) - (doubtful ? 0.5 : 0);
const byScope = (a: Judgement, b: Judgement): number => gravity(a) - gravity(b);

/** Matches each change to the seals, and has it judged. `from` is the commit that the changes start from. */
export function judgeFiles(
  root: string,
  from: string,
  changes: readonly Change[],
  tasks: StandingTask[],
): JudgedFile[] {
  const merge = createMerge(root);
  const formerName = createRenames(root, from);
  const sealed = new Map<string, TaskHop[]>();
  for (const task of tasks) {
    for (const file of task.seals.flatMap((seal) => seal.files)) {
      const hops = sealed.get(file.path) ?? [];
      hops.push({ ...file, task });
      sealed.set(file.path, hops);
    }
  }

  return changes.map((change) => {
    const { path } = change;
    const kind = changeKind(change.before !== null, change.after !== null);
    if (tasks.length === 0) {
      const nobody = { reason: "", done: kind, judges: [], makers: [], wasSealed: false, aliases: [] };
      return { path, change: kind, scope: "unfenced", origin: "unreceipted", ...nobody };
    }

    const aliasIn = (task: StandingTask): string[] => (change.before === null ? [] : formerName(task, path));
    const aliases = [...new Set(tasks.flatMap(aliasIn))];
    const hops = [...aliases, path].flatMap((name) => sealed.get(name) ?? []);
    const id = change.after === null ? undefined : idOfVersion(change.after);
    const judge = (task: StandingTask, done: ChangeKind): Ruling => {
      const names = [path, ...aliasIn(task)];
      const isNew = change.before === null || wasCreatedEarlier(root, task, names);
      const kinds = isNew ? [done, "create" as const] : [done];
      const rulings = names.flatMap((name) => kinds.map((each) => task.judge(name, each, id))).sort(byScope);
      return { ...(rulings.find(({ scope }) => scope === "protected") ?? rulings[0] ?? NOT_COVERED), done };
    };

    // Several routes can lead to one content, as when a task's stray edit was undone and a later task made it anew.
    const routeUnder = (names: string[]): TaskHop[] | undefined => {
      const all = names.flatMap((name) => sealed.get(name) ?? []);
      const entitled = all.filter((hop) => judge(hop.task, kindOf(hop, hop)).scope === "allowed");
      return (entitled.length < all.length && account(change, entitled, merge)) || account(change, all, merge);
    };
    let route = routeUnder([...aliases, path]);
    // A file that the base moved twice may have been sealed under the name that it had in between.
    if (!route && aliases.length > 0) {
      const between = pastNames(root, from, path).filter((name) => sealed.has(name) && !aliases.includes(name));
      if (between.length > 0) route = routeUnder([...aliases, ...between, path]);
    }

    const sealers = [...new Set((route ?? hops).map((hop) => hop.task))];
    const judges = sealers.length > 0 ? sealers : tasks;
    const rulings = route
      ? legsOf(route).map((leg) => judge(leg.task, leg.kind))
      : judges.map((task) => judge(task, kind));
    rulings.sort(byScope);
    // Every task on the route answers for its own part. With no route, one task's consent is enough.
    const worst = rulings.at(-1);
    const { done = kind, ...ruling } = (route || worst?.scope === "protected" ? worst : rulings[0]) ?? NOT_COVERED;
    const origin = route ? (route.every((hop) => hop.origin === "agent") ? "agent" : "external") : "unreceipted";
    const makers = route ? sealers : [];
    return { path, change: kind, ...ruling, origin, done, judges, makers, wasSealed: hops.length > 0, aliases };
  });
}

const NOT_COVERED: Ruling = { scope: "outside", reason: "the plan does not cover it" };

function kindOf(first: TaskHop, last: TaskHop): ChangeKind {
  return changeKind(first.before !== null, last.after !== null);
}

/** The route cut where it passes from one task to another. The folders of a continued task are one task. */
function legsOf(route: readonly TaskHop[]): { task: StandingTask; kind: ChangeKind }[] {
  const legs: { first: TaskHop; last: TaskHop }[] = [];
  for (const hop of route) {
    const leg = legs.at(-1);
    if (leg?.last.task.revisions[0].task === hop.task.revisions[0].task) leg.last = hop;
    else legs.push({ first: hop, last: hop });
  }
  return legs.map(({ first, last }) => ({ task: last.task, kind: kindOf(first, last) }));
}

/** Seals are the task key's word, so the tree that the user signed for must agree that the file is new. */
function wasCreatedEarlier(root: string, task: StandingTask, names: readonly string[]): boolean {
  const first = task.history.find((file) => names.includes(file.path));
  const { baseTree } = task.revisions[0];
  return first?.before === null && (baseTree === null || !holdsPath(root, baseTree, first.path));
}

/** The name that a file had when a task was approved, if the base has moved it since. */
function createRenames(root: string, from: string): (task: StandingTask, path: string) => string[] {
  const byTree = new Map<string, Map<string, string>>();
  return ({ revisions: [{ baseTree }] }, path) => {
    if (baseTree === null) return [];
    if (!byTree.has(baseTree)) byTree.set(baseTree, formerNames(root, baseTree, from));
    const name = byTree.get(baseTree)?.get(path);
    return name === undefined ? [] : [name];
  };
}
