/** Finds, for each changed file, the sealed changes that give its content. */
import type { SealedFile } from "../evidence/schema.js";
import type { Comparison } from "../git/compare.js";
import { formerNames, pastNames } from "../git/history.js";
import type { Merge } from "../git/merge.js";
import type { Change } from "../git/objects.js";
import { append } from "../system/lists.js";
import { account, accountMove } from "./accounting.js";
import type { StandingTask } from "./standing.js";
import type { AuditRequest } from "./types.js";

/** A sealed change to one file, and the task that sealed it. */
export type TaskHop = SealedFile & { task: StandingTask };

/** `aliases` are the file's names in the plans, where the base has renamed it since. */
export type Sought = { change: Change; aliases: string[]; isEntitled(hop: TaskHop): boolean };

/** `hops` is all that was sealed for the file, and `route` the part that accounts for it. */
export type Found = { hops: TaskHop[]; route: TaskHop[] | undefined };

export function findRoutes<File extends Sought>(
  { root, past }: AuditRequest,
  { from, to }: Comparison,
  files: readonly File[],
  tasks: readonly StandingTask[],
  merge: Merge,
): (File & Found)[] {
  const sealed = new Map<string, TaskHop[]>();
  for (const task of tasks) {
    for (const file of task.files) append(sealed, file.path, { ...file, task });
  }
  const sealedAs = (names: string[]): TaskHop[] => names.flatMap((name) => sealed.get(name) ?? []);

  const namesBefore = new Map<string, string[]>();
  const found = merge.each(files, (file) => {
    const { change, aliases, isEntitled } = file;
    // Several routes can lead to one content, as when a task's stray edit was undone and a later task made it anew.
    const routeAmong = (all: TaskHop[]): TaskHop[] | undefined => {
      const entitled = all.filter(isEntitled);
      return (entitled.length < all.length && account(change, entitled, merge)) || account(change, all, merge);
    };
    const hops = sealedAs([...aliases, change.path]);
    let route = routeAmong(hops);
    // A file that the base moved twice may have been sealed under the name that it had in between.
    if (!route && aliases.length > 0) {
      past?.deepen();
      const names = namesBefore.get(change.path) ?? pastNames(root, from, change.path);
      namesBefore.set(change.path, names);
      const between = names.filter((name) => sealed.has(name) && !aliases.includes(name));
      if (between.length > 0) route = routeAmong(sealedAs([...aliases, ...between, change.path]));
    }
    return { ...file, hops, route };
  });

  const mayHaveMoved = ({ change, hops, route }: Sought & Found): boolean =>
    !route && hops.length > 0 && (change.before === null || change.after === null);
  if (found.some(mayHaveMoved)) routeMoves(found, formerNames(root, from, to), merge);
  return found;
}

function routeMoves(files: readonly (Sought & Found)[], moves: ReadonlyMap<string, string>, merge: Merge): void {
  const byPath = new Map(files.map((file) => [file.change.path, file]));
  merge.each(moves, ([name, former]) => {
    const [gone, arrived] = [byPath.get(former), byPath.get(name)];
    if (gone?.change.after !== null || arrived?.change.before !== null || (gone.route && arrived.route)) return;
    const change = { before: gone.change.before, after: arrived.change.after };
    const routes = accountMove(change, { gone: gone.hops, arrived: arrived.hops }, merge);
    gone.route ??= routes?.gone;
    arrived.route ??= routes?.arrived;
  });
}
