import type { Config } from "../contract/config.js";
import type { Judgement } from "../contract/judge.js";
import { changeKind } from "../contract/terms.js";
import type { ChangeKind } from "../contract/terms.js";
import type { Comparison } from "../git/compare.js";
import { AS_A_MERGE_DOES, formerNames, holdsPath } from "../git/history.js";
import { idOfVersion } from "../git/objects.js";
import { findRoutes } from "./routes.js";
import type { TaskHop } from "./routes.js";
import type { StandingTask } from "./standing.js";
import type { AuditedFile } from "./types.js";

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

/** Matches each change to the seals, and has it judged. */
export function judgeFiles(root: string, comparison: Comparison, tasks: StandingTask[], config: Config): JudgedFile[] {
  const formerName = createRenames(root, comparison.from);
  const laterNames = tasks.length > 0 ? movesSinceFork(root, comparison) : new Map<string, string>();
  const sought = comparison.changes.map((change) => {
    const aliasIn = (task: StandingTask): string[] => (change.before === null ? [] : formerName(task, change.path));
    const id = change.after === null ? undefined : idOfVersion(change.after);
    const later = laterNames.get(change.path);
    const judgeAs = (names: string[], task: StandingTask, done: ChangeKind): Ruling => {
      const isNew = change.before === null || wasCreatedEarlier(root, task, names);
      const kinds = isNew ? [done, "create" as const] : [done];
      const rulings = names.flatMap((name) => kinds.map((each) => task.judge(name, each, id))).sort(byScope);
      return { ...(rulings.find(({ scope }) => scope === "protected") ?? rulings[0] ?? NOT_COVERED), done };
    };
    const judge = (task: StandingTask, done: ChangeKind): Ruling => {
      const own = judgeAs([change.path, ...aliasIn(task)], task, done);
      if (later === undefined) return own;
      // The merge will change the file under its later name. If the plan knew it by that name, the old one grants nothing.
      const landing = judgeAs([later], task, done);
      const decides = landing.scope === "protected" || (own.scope !== "protected" && aliasIn(task).includes(later));
      if (!decides) return own;
      return { ...landing, reason: `the base has moved it to ${later}, and ${landing.reason}` };
    };
    const isEntitled = (hop: TaskHop): boolean => judge(hop.task, kindOf(hop, hop)).scope === "allowed";
    return { change, aliases: [...new Set(tasks.flatMap(aliasIn))], judge, isEntitled };
  });
  const files = findRoutes(root, comparison, sought, tasks);

  // Where evidence is required, a task copied in from elsewhere must not widen the one that did the work.
  const atWork = new Set(files.flatMap(({ route = [] }) => route.map(({ task }) => approvedAs(task))));
  const isIdle = (task: StandingTask): boolean =>
    config.requireEvidence !== "never" && atWork.size > 0 && !atWork.has(approvedAs(task));

  return files.map(({ change, aliases, judge, hops, route }) => {
    const { path } = change;
    const kind = changeKind(change.before !== null, change.after !== null);
    if (tasks.length === 0) {
      const nobody = { reason: "", done: kind, judges: [], makers: [], wasSealed: false, aliases: [] };
      return { path, change: kind, scope: "unfenced", origin: "unreceipted", ...nobody };
    }

    const sealers = [...new Set((route ?? hops).map((hop) => hop.task))];
    const judges = sealers.length > 0 ? sealers : tasks;
    const rulings = route
      ? legsOf(route).map((leg) => judge(leg.task, leg.kind))
      : judges.flatMap((task) => {
          const ruling = judge(task, kind);
          return sealers.length === 0 && isIdle(task) && ruling.scope !== "protected" ? [] : ruling;
        });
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

/** The same for every folder of a continued task. */
const approvedAs = (task: StandingTask): string => task.revisions[0].task;

function kindOf(first: TaskHop, last: TaskHop): ChangeKind {
  return changeKind(first.before !== null, last.after !== null);
}

/** The route cut where it passes from one task to another. */
function legsOf(route: readonly TaskHop[]): { task: StandingTask; kind: ChangeKind }[] {
  const legs: { first: TaskHop; last: TaskHop }[] = [];
  for (const hop of route) {
    const leg = legs.at(-1);
    if (leg && approvedAs(leg.last.task) === approvedAs(hop.task)) leg.last = hop;
    else legs.push({ first: hop, last: hop });
  }
  return legs.map(({ first, last }) => ({ task: last.task, kind: kindOf(first, last) }));
}

/**
 * Whether the task created the file in an earlier, merged pull request. Whoever holds the task key could seal that
 * falsely, so the tree that the user signed must lack the file too.
 */
function wasCreatedEarlier(root: string, task: StandingTask, names: readonly string[]): boolean {
  const first = task.history.find((file) => names.includes(file.path));
  const { baseTree } = task.revisions[0];
  return first?.before === null && (baseTree === null || !holdsPath(root, baseTree, first.path));
}

/** Old name to new, for the files that the base has moved since the branch left it. */
function movesSinceFork(root: string, { from, base }: Comparison): Map<string, string> {
  const moves = from === base ? [] : formerNames(root, from, base, AS_A_MERGE_DOES);
  return new Map([...moves].map(([name, former]) => [former, name]));
}

/** The name that a file had when a task was approved, if the base has moved it since. */
function createRenames(root: string, from: string): (task: StandingTask, path: string) => string[] {
  const byTree = new Map<string, Map<string, string>>();
  return ({ revisions: [{ baseTree }] }, path) => {
    if (baseTree === null) return [];
    if (!byTree.has(baseTree)) byTree.set(baseTree, formerNames(root, baseTree, from, AS_A_MERGE_DOES));
    const name = byTree.get(baseTree)?.get(path);
    return name === undefined ? [] : [name];
  };
}
