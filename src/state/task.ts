import type { Terms } from "../contract/terms.js";
import type { DriftEvent } from "../drift/events.js";
import { canonical, linked, sha256 } from "../evidence/chain.js";
import type { LogName, TaskState } from "../evidence/format.js";
import type { CommandRecord, Extent, Origin, Receipt } from "../evidence/schema.js";
import type { Version } from "../git/objects.js";

export const STATE_FORMAT = 1;

/** A task's live state. It is saved as JSON, and a later release must be able to open it. */
export type Task = {
  format: typeof STATE_FORMAT;
  /** The name of its evidence folder. */
  id: string;
  /** The full name of its branch; null on a detached HEAD. */
  branch: string | null;
  state: TaskState;
  /** In milliseconds. */
  approvedAt: number;
  /** HEAD at approval. */
  startCommit: string | null;
  /** `terms` are as approved. The copy in the chain has private text taken out. */
  revisions: { seq: number; terms: Terms; signedBy: string[] }[];
  /** The public half of the key that seals. */
  taskKey: string;
  logs: Record<LogName, Log>;
  /** The count of receipts under the last seal. */
  sealedReceipts: number;
  /** Something that a reviewer would see differently has happened since the last export. */
  unexported: boolean;
  /** HEAD at the last export. */
  exportedHead?: string | null;
  /** The worktree at the last scan. */
  snapshot: Snapshot;
  /** When a hook last began a scan of the whole worktree, in milliseconds. */
  lookedAt?: number;
  /** Folders that have not been moved or replaced since that scan, each as "<inode> <path>". */
  folders?: string[];
  /** Where the branch leaves the default branch. */
  fork: string | null;
  baseTree: string | null;
  /** Files that the base has moved since approval, as [new name, old name]. */
  renames: [string, string][];
  files: TouchedFile[];
  /** Paths that a call was let create. Git may ignore them, and then `files` never hears of them. */
  created: string[];
  /** Git-ignored files that are watched all the same, and the protected selectors at the last scan. */
  hidden: HiddenFile[];
  watching: string[];
  /** The commit that was being merged in at the last scan. */
  merging?: string | undefined;
  /** In an agent's worktree, the task of the main worktree that this one carries on. */
  mirrors?: string;
  calls: OpenCall[];
  /** Keys of the latest recorded calls, so that a hook installed twice records once. */
  recent: string[];
  /** How many calls have passed over each step that was left untouched. */
  passed?: Record<string, number>;
  /** Fingerprints of the notices that the agent has been given. */
  told?: string[];
  /** The count of revisions when the agent was last reminded of steps undone. */
  reminded?: number;
  /** Programs that an inferred plan does not name, and that are in the drift log already. */
  extraPrograms?: string[];
};

/** `tail` is the lines that this version of the state added; `bytes` is the length of the file with them. */
export type Log = Extent & { bytes: number; tail: string };

/** The worktree as git would commit it, stated as a commit and the files that differ from it. */
export type Snapshot = { head: string | null; dirty: DirtyFile[] };

export type DirtyFile = {
  path: string;
  head: Version;
  now: Version;
  /** Lets the next snapshot skip reading a file that has not been touched. */
  stamp?: string;
  /** The file's stamp when it was last read, however fresh it was. */
  seen?: string;
};

export type TouchedFile = {
  path: string;
  /** Whether it was there at approval, which decides the right that it needs. */
  existed: boolean;
  /** Its version without the task's work, at the last seal, and at the last scan. */
  start: Version;
  sealed: Version;
  now: Version;
  /** Who made the changes since `sealed`, and since `start`. */
  unsealedBy: Origin[];
  changedBy: Origin[];
};

/**
 * `start`, `now` and `made` are digests that never leave this machine. `made` is the last that a call left.
 * `stamp` spares reading a file that has not been touched.
 */
export type HiddenFile = {
  path: string;
  start: string | null;
  now: string | null;
  made?: string | null;
  stamp?: string | undefined;
};

/** The fields that make the next seal state a file's change again, from `version` on. */
export const unsealedSince = (file: TouchedFile, version: Version): Pick<TouchedFile, "sealed" | "unsealedBy"> => ({
  sealed: version,
  unsealedBy: [...file.changedBy],
});

export const originOf = (authors: readonly Origin[]): Origin => (authors.join() === "agent" ? "agent" : "external");

export const isChangedByAgent = ({ start, now, made }: HiddenFile): boolean => now !== start && now === made;

/** A call that was let through, and whose end the host has not reported. It may never do so. */
export type OpenCall = {
  key: string;
  host: string;
  tool: string;
  call?: string;
  agent: string;
  openedAt: number;
  /** The files that an edit names. A command may change any, and has none. */
  paths?: string[];
  /** Their stamps before the edit, or null for one that was absent. Set only while no full scan has been made since. */
  found?: (string | null)[] | undefined;
  /** The text that an edit will leave in its file, or the fingerprint of a long one. */
  result?: string;
  commands?: CommandRecord[];
  /** It commits, or starts Taskfence, so a scan may be made from inside it. */
  mayRunTaskfence?: boolean;
};

export const EMPTY_LOG: Log = { count: 0, hash: null, bytes: 0, tail: "" };

/** The id under which a task was approved. A folder that carries it on adds a suffix to that. */
export const approvedId = (id: string): string => id.split(".")[0] ?? id;

export const isOpen = ({ state }: Task): boolean => state === "active" || state === "violated";

export const isSigned = ({ revisions }: Task): boolean => revisions.every(({ signedBy }) => signedBy.length > 0);

/** It changed nothing and was never exported, so the branch need not hear of it. */
export const leftNoTrace = (task: Task): boolean => task.exportedHead === undefined && changedFiles(task).length === 0;

export function termsOf(task: Task): Terms[] {
  return task.revisions.map(({ terms }) => terms);
}

export function latestTerms(task: Task): Terms {
  const latest = task.revisions.at(-1);
  if (!latest) throw new Error(`Task ${task.id} has no approval.`);
  return latest.terms;
}

export function changedFiles(task: Task): TouchedFile[] {
  return task.files.filter(({ start, now }) => start !== now);
}

/** Adds a line, already linked, to one of the task's logs. */
export function appendLine(task: Task, name: LogName, value: object): void {
  const line = canonical(value);
  const { count, bytes, tail } = task.logs[name];
  task.logs[name] = {
    count: count + 1,
    hash: sha256(line),
    bytes: bytes + Buffer.byteLength(line) + 1,
    tail: `${tail}${line}\n`,
  };
}

type Untimed<R> = R extends Receipt ? Omit<R, "at"> : never;

export function addReceipt(task: Task, receipt: Untimed<Receipt>): void {
  appendLine(task, "receipts", linked(task.logs.receipts, { ...receipt, at: new Date().toISOString() }));
}

export function addDrift(task: Task, event: DriftEvent): void {
  appendLine(task, "drift", linked(task.logs.drift, event));
  task.unexported = true;
}

export function setState(task: Task, state: TaskState, reason?: string): void {
  if (task.state === state) return;
  task.state = state;
  addReceipt(task, { type: "state", state, reason });
}
