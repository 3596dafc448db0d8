/** Decides whether a task needs a new segment, and makes it. */
import { randomBytes } from "node:crypto";
import { basename } from "node:path";
import { canonical, sha256 } from "../evidence/chain.js";
import { stateIn } from "../evidence/join.js";
import type { TaskKey } from "../evidence/sshsig.js";
import { isSegmentFile } from "../evidence/task-files.js";
import { type Segment, segmentName } from "../evidence/verify.js";
import { type Content, writeSegment } from "../evidence/write.js";
import { workOf } from "../observe/rulings.js";
import { type Ledger, readLedger } from "../state/ledger.js";
import type { Project } from "../state/project.js";
import type { SealedReceipt } from "../state/receipts.js";
import { updateTask } from "../state/store.js";
import { addReceipt, approvedId, isOpen, type Task } from "../state/task.js";
import { neededApprovals, newApprovals } from "./approvals.js";
import type { Others } from "./earlier-tasks.js";
import { filesToSeal } from "./files.js";
import { evidenceFolder, type Held } from "./held.js";
import { publicNames } from "./names.js";
import { recordsFor } from "./receipts.js";
import type { Target } from "./targets.js";
import { isAsOnBase, type View } from "./view.js";

/** `isAskedFor` says that a person ran `export`. */
export type Occasion = { project: Project; view: View; isAskedFor: boolean };

/** What a task's next segment would hold. `drafts` are its own segments that are not committed, which that replaces. */
export type Due = {
  ledger: Ledger;
  drafts: Segment[];
  /** Undefined when the branch needs none. */
  content: Content | undefined;
  sealing: Pick<SealedReceipt, "covers" | "isAskedFor">;
  latest: Segment | undefined;
};

export function segmentDue(
  { project, view, isAskedFor }: Occasion,
  task: Task,
  held: Held,
  targets: readonly Target[],
  others: Others,
): Due {
  const ledger = readLedger(project, task);
  const isDraft = ({ paths: [path = ""], ledger: mark }: Segment): boolean =>
    isSegmentFile(path) && !held.committed.has(path) && ledger.sealings.has(mark);
  const drafts = held.segments.filter(isDraft);
  const kept = held.segments.filter((segment) => !isDraft(segment));
  const isLanded = ({ paths }: Segment): boolean =>
    paths.every((path) => held.committed.has(path) && isAsOnBase(view, path));

  const inBranch = kept.filter((segment) => !isLanded(segment)).flatMap((segment) => segment.files);
  const files = filesToSeal(view, task, targets, inBranch, others);
  const paths = {
    before: new Set(kept.flatMap((segment) => segment.files.map(({ path }) => path))),
    now: new Set(files.map(({ path }) => path)),
  };
  const names = publicNames(
    ledger.revisions.map(({ plan = "" }) => plan),
    () => [...view.tree().keys(), ...paths.now],
  );
  const covered = kept.flatMap((segment) => ledger.sealings.get(segment.ledger)?.covers ?? []);
  const { receipts, drift, covers, isNews } = recordsFor(view, task, ledger, covered, paths, names);
  const fresh = newApprovals(ledger.revisions, kept);

  // A plan is published only with work that was done under it, or because a person asked.
  const isWanted =
    isAskedFor || (isOpen(task) && drafts.some((draft) => ledger.sealings.get(draft.ledger)?.isAskedFor));
  const work = workOf(
    task,
    targets.map(({ file }) => file),
  );
  const isPublished = kept.length > 0 || isWanted || work.some(({ path }) => paths.now.has(path));
  // Receipts of calls that changed nothing are no reason to touch the evidence.
  const hasMore = fresh.length > 0 || stateIn(kept) !== task.state || isNews || (isWanted && receipts.length > 0);
  const isDue = isPublished && (files.length > 0 || (hasMore && (task.unexported || isAskedFor || drafts.length > 0)));

  const latest = kept.at(-1);
  const due = { ledger, drafts, sealing: { covers, ...(isWanted && { isAskedFor: true }) }, latest };
  if (!isDue) return { ...due, content: undefined };
  const formerly = new Map(task.renames);
  const needed = neededApprovals(
    ledger.revisions,
    [...paths.now].flatMap((path) => [path, formerly.get(path) ?? path]),
  );
  const content = {
    task: approvedId(task.id),
    follows: kept.flatMap(({ paths: [path = ""] }) => (isSegmentFile(path) ? basename(path) : [])).at(-1) ?? null,
    revisions: ledger.revisions.filter((revision) => needed.has(revision) || fresh.includes(revision)),
    plans: missingPlans(ledger, kept),
    receipts,
    drift,
    state: task.state,
    files,
  };
  return { ...due, content };
}

function missingPlans({ revisions }: Ledger, kept: readonly Segment[]): string[] {
  const held = new Set(kept.flatMap(({ plans }) => [...plans.keys()]));
  // An approval from format 1 has the text in it.
  const isMissing = ({ planHash, text }: Ledger["revisions"][number]): boolean =>
    !held.has(planHash) && text.includes(planHash);
  return [...new Set(revisions.filter(isMissing).flatMap(({ plan }) => plan ?? []))];
}

/** `bytes` is undefined when a draft at `path` says the same already. */
export type Sealed = { task: Task; path: string; bytes: Buffer | undefined };

/** The ledger hears of a segment before the worktree does, so that a kill in between loses nothing. */
export function seal(
  { project, view }: Occasion,
  task: Task,
  key: TaskKey,
  content: Content,
  { ledger, drafts, sealing, latest }: Due,
): Sealed {
  const digest = sha256(canonical({ content, isAskedFor: sealing.isAskedFor }));
  const same = drafts.find((draft) => ledger.sealings.get(draft.ledger)?.digest === digest)?.paths[0];
  const saved = updateTask(project, task.id, (draft) => {
    draft.exportedHead = view.head;
    if (!same) addReceipt(draft, { type: "sealed", nonce: randomBytes(16).toString("hex"), digest, ...sealing });
  }).task;
  if (same) return { task: saved, path: same, bytes: undefined };
  // The latest word on the task's state counts, so time must not run backwards.
  const at = new Date(Math.max(Date.now(), (Date.parse(latest?.at ?? "") || 0) + 1)).toISOString();
  const bytes = writeSegment(content, {
    key,
    at,
    ledger: saved.logs.receipts.hash ?? "",
    number: ledger.sealings.size,
  });
  return { task: saved, path: `${evidenceFolder(task)}/${segmentName(bytes)}`, bytes };
}
