/** Whose doing a change is, going by the calls that could have made it. */
import type { Origin } from "../evidence/schema.js";
import { modeOfVersion } from "../git/objects.js";
import type { Status } from "../git/status.js";
import { isChangedByAgent, type OpenCall, type Task } from "../state/task.js";
import { once } from "../system/attempt.js";
import { stampOf, statOf } from "../system/file-times.js";
import { letterSum, likeness, textIn, wordingOf } from "../system/fingerprint.js";
import { isAtOrBelow, parentsOf } from "../system/segments.js";
import { isBystander, isScratch } from "./bystanders.js";
import type { EditedFile } from "./edit-scan.js";
import { hookChange, textAt } from "./formatters.js";
import type { Released } from "./held-back.js";
import { isMadeByCalls, type ScanOptions } from "./open-calls.js";

/** `isShared` where someone else has surely had a hand in it too, and `isInDoubt` where that cannot be known. */
type Author = { by?: OpenCall | undefined; origin?: Origin; isShared?: boolean; isInDoubt?: boolean };
export type Credited = Released & Author;

export const originOfChange = ({ origin, by }: Author): Origin => origin ?? (by ? "agent" : "external");

/** `lapsed` are the calls that are over with no reported end. An edit scan has no `status`. */
type Found = { lapsed: readonly OpenCall[]; editedFiles: readonly EditedFile[]; status: Status | undefined };

// A command that is over sooner left nobody the time to save the very file that it wrote.
const BRIEF_MS = 5000;

export function createCredit(
  root: string,
  task: Task,
  { ended, isInTurn = false }: ScanOptions,
  { lapsed, editedFiles, status }: Found,
): { credit(change: Released): Credited; isAgents(path: string): boolean } {
  const suspects = [...(ended ? [ended.call] : []), ...task.calls];
  const commands = suspects.filter(({ paths }) => paths === undefined);
  const writes = new Map(commands.map((call) => [call, new Set(call.writes)]));
  const untracked = once(() => new Set(status?.untracked));
  const ignoredNow = once(() => new Set(status?.ignored.map((path) => path.replace(/\/$/, ""))));
  const wasIgnored = once(() => new Map(task.ignored?.map((entry) => [entry.path, entry])));
  const wasUntracked = new Set(task.snapshot.dirty.flatMap(({ path, head }) => (head === null ? path : [])));

  function byEdit(call: OpenCall, path: string): Author | undefined {
    if (!call.paths?.includes(path)) return undefined;
    const letters = call.letters?.[call.paths.indexOf(path)] ?? undefined;
    const text = once(() => textAt(root, path) ?? "");
    const hasLetters = (): boolean => letterSum(text()) === letters;
    const isReworded = (): boolean => {
      const foreseen = call.result === undefined ? undefined : textIn(call.result);
      return foreseen === undefined ? call.result !== undefined : wordingOf(foreseen, path) !== wordingOf(text(), path);
    };
    if (call === ended?.call && ended.outcome === "ran") {
      if (letters === undefined || likeness(text()) === call.result) return { by: call };
      return hasLetters() ? { by: call, isInDoubt: isReworded() } : { by: call, isShared: true };
    }
    // It has failed, is waiting for permission or may have been declined, so only the file shows whether it was made.
    if (call.result !== undefined && likeness(text()) === call.result) return { by: call };
    if (lapsed.includes(call)) return undefined;
    if (letters !== undefined) return hasLetters() ? { by: call, isInDoubt: isReworded() } : undefined;
    return call.result === undefined ? { by: call, isInDoubt: true } : undefined;
  }

  function byCommand(path: string): Author | undefined {
    const naming = commands.find((call) => isAtOrBelow(writes.get(call) ?? new Set(), path));
    if (naming)
      return { by: naming, isInDoubt: Date.now() - naming.openedAt > BRIEF_MS && !task.created.includes(path) };
    const [by] = commands;
    if (!by) return undefined;
    if (!isBystander(path)) return { by, isInDoubt: true };
    if (untracked().has(path)) return {};
    if (statOf(`${root}/${path}`)) return isAtOrBelow(ignoredNow(), path) ? {} : { by, isInDoubt: true };
    if (!wasUntracked.has(path)) return { by, isInDoubt: true };
    // As by `git clean`. No call is blamed, but a rollback brings it back.
    return isScratch(path) ? {} : { origin: "agent", isInDoubt: true };
  }

  /** Somebody else's file is new to git once a command stops it being ignored, but that command did not make it. */
  function unignored(path: string, by: OpenCall): Author | undefined {
    const entry = [path, ...parentsOf(path)].map((each) => wasIgnored().get(each)).find(Boolean);
    const stats = entry && statOf(`${root}/${path}`);
    if (!stats || isMadeByCalls(task, stats, entry)) return undefined;
    if (task.hidden.some((file) => file.path === path && isChangedByAgent(file))) return undefined;
    const isUntouched = entry.path === path ? stampOf(stats) === entry.stamp : stats.ctimeMs < by.openedAt;
    if (isUntouched) return {};
    return task.theirs?.some((file) => file.path === path) ? { by, isShared: true } : undefined;
  }

  function findAuthor(path: string): Author {
    for (const call of [...suspects, ...lapsed]) {
      const author = byEdit(call, path);
      if (author) return author;
    }
    const command = byCommand(path);
    const hook = command ? undefined : hookChange(root, task, path, isInTurn);
    return command ?? (hook ? { origin: "agent", isInDoubt: hook === "mended" } : {});
  }

  const authors = new Map<string, Author>();
  function authorOf(path: string): Author {
    const author = authors.get(path) ?? findAuthor(path);
    authors.set(path, author);
    return author;
  }

  function credit(change: Released): Credited {
    if (change.origin) return change;
    const [command] = change.before === null ? commands : [];
    const author = (command && unignored(change.path, command)) ?? authorOf(change.path);
    const modes = new Set([change.before, change.after].flatMap((version) => (version ? modeOfVersion(version) : [])));
    // No formatter changes a file's mode.
    if (author.origin && modes.size > 1) return change;
    const found = editedFiles.find(({ path, call }) => path === change.path && call === author.by);
    if (!found) return { ...change, ...author };
    const cameOrWent = found.wasPresent !== (change.before !== null);
    return found.isTouched() ? { ...change, ...author, isShared: author.isShared || cameOrWent } : change;
  }

  return { credit, isAgents: (path) => originOfChange(authorOf(path)) === "agent" };
}
