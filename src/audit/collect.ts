import { isEvidencePath, TASKS_FOLDER } from "../contract/layout.js";
import { FIXED_FILES, FOLDER_NAME, type LogName, LOGS, type Logs } from "../evidence/format.js";
import { BrokenEvidence } from "../evidence/read-chain.js";
import type { SealedFile } from "../evidence/schema.js";
import { sealedFilesIn } from "../evidence/sealed-files.js";
import { type Evidence, verifyEvidence } from "../evidence/verify.js";
import type { Comparison } from "../git/compare.js";
import {
  blobSizes,
  type Change,
  holdsExactly,
  idOfVersion,
  isRegularFile,
  listFolder,
  listTree,
  readBlobs,
  type Version,
} from "../git/objects.js";
import { TaskfenceError } from "../system/error.js";

const MAX_TASKS = 500;
const MAX_EVIDENCE_BYTES = 512 * 1024 ** 2;

/** A task that the pull request holds. Its calls, drift and seals are only those that the pull request adds. */
export type HeldTask = Evidence & {
  /** What the same task sealed in pull requests that are already on the base. */
  history: SealedFile[];
};

export type Collected = { tasks: HeldTask[]; broken: BrokenEvidence[] };

/** Finds and verifies the evidence that the comparison adds. Task folders that it does not touch are never read. */
export function collectEvidence(root: string, { from, changes }: Comparison): Collected {
  const touched = changes.filter(({ path }) => isEvidencePath(path));
  if (touched.length === 0) return { tasks: [], broken: [] };

  const folders = new Set(touched.flatMap(({ path }) => folderOfLog(path) ?? []));
  const [before, after] = withChanges(onBase(root, from, folders), touched);
  const kept = [...folders].filter((folder) => LOGS.some((log) => after.get(logPath(folder, log))));
  const read = createReader(root, kept, before, after);

  const broken: BrokenEvidence[] = touched
    .filter((change) => change.after !== null && !folderOfLog(change.path) && !FIXED_FILES.has(change.path))
    .map(({ path }) => new StrayFile(path));
  if (kept.length > 0 || touched.some(({ path }) => FIXED_FILES.has(path))) broken.push(...faultyFixedFiles(after));

  const tasks: HeldTask[] = [];
  for (const folder of kept) {
    try {
      const task = readTask(folder, read, before);
      if (task.seals.length > 0) tasks.push(task);
    } catch (error) {
      if (!(error instanceof BrokenEvidence)) throw error;
      broken.push(error);
    }
  }
  return { tasks: tasks.sort((a, b) => (a.revisions[0].at < b.revisions[0].at ? -1 : 1)), broken };
}

type Tree = Map<string, Version>;

/**
 * One commit adds all the fixed files, so having none is honest after a revert or a cherry-pick. Having some is not.
 */
function faultyFixedFiles(tree: Tree): BrokenEvidence[] {
  if (![...FIXED_FILES.keys()].some((path) => tree.get(path))) return [];
  return [...FIXED_FILES].flatMap(([path, content]) => {
    const version = tree.get(path) ?? null;
    if (holdsExactly(version, Buffer.from(content))) return [];
    return new BrokenEvidence(path, undefined, version ? "the file was edited." : "the file is missing.");
  });
}

/** The base's files that lie beside the task folders, and those in any folder of the same tasks as `folders`. */
function onBase(root: string, from: string, folders: ReadonlySet<string>): Tree {
  const tasks = new Set([...folders].map(taskOfFolder));
  const entries = [...listFolder(root, from, TASKS_FOLDER)];
  const related = entries.map(([path]) => path).filter((path) => tasks.has(taskOfFolder(path.split("/")[2]) ?? ""));
  // A pull request that prunes many tasks would otherwise name more folders than a command line holds.
  const inside =
    related.length === 0 ? [] : listTree(root, from, related.length > MAX_TASKS ? [TASKS_FOLDER] : related);
  return new Map([...entries.filter(([path]) => FIXED_FILES.has(path)), ...inside]);
}

function withChanges(before: Tree, changes: readonly Change[]): [before: Tree, after: Tree] {
  return [before, new Map([...before, ...changes.map(({ path, after }) => [path, after] as const)])];
}

class StrayFile extends BrokenEvidence {
  override readonly remedy = `Remove it, or move it out of ${TASKS_FOLDER}.`;

  constructor(path: string) {
    super(path, undefined, "this is not an evidence file.");
  }
}

const logPath = (folder: string, log: LogName): string => `${TASKS_FOLDER}/${folder}/${log}.jsonl`;
const taskOfFolder = (folder: string | undefined): string | undefined => FOLDER_NAME.exec(folder ?? "")?.[1];

function folderOfLog(path: string): string | undefined {
  const folder = path.split("/")[2] ?? "";
  return FOLDER_NAME.test(folder) && LOGS.some((log) => path === logPath(folder, log)) ? folder : undefined;
}

type Reader = Record<"before" | "after", (path: string) => Buffer | undefined>;

function createReader(root: string, folders: string[], before: Tree, after: Tree): Reader {
  const tasks = new Set(folders.map(taskOfFolder));
  const wanted = [...before, ...after].filter(([path]) => tasks.has(taskOfFolder(folderOfLog(path))));
  const ids = [...new Set(wanted.flatMap(([, version]) => (isRegularFile(version) ? [idOfVersion(version)] : [])))];
  const sizes = blobSizes(root, ids);
  if (folders.length > MAX_TASKS || [...sizes.values()].reduce((sum, size) => sum + size, 0) > MAX_EVIDENCE_BYTES) {
    throw new TaskfenceError(
      "too-large",
      `The pull request is over the limit of ${MAX_TASKS} tasks or 512 MiB of evidence.`,
      "Split it into smaller pull requests.",
    );
  }
  if (sizes.size < ids.length) {
    throw new TaskfenceError("missing-object", "This clone lacks some evidence files.", "Fetch without --filter.");
  }
  const blobs = readBlobs(root, ids);
  const from = (versions: Tree) => (path: string) => {
    const version = versions.get(path) ?? null;
    return isRegularFile(version) ? blobs.get(idOfVersion(version)) : undefined;
  };
  return { before: from(before), after: from(after) };
}

function readTask(folder: string, read: Reader, base: Tree): HeldTask {
  const load = (log: LogName): Buffer => {
    const path = logPath(folder, log);
    const bytes = read.after(path);
    if (!bytes) throw new BrokenEvidence(path, undefined, "the file is missing, or is not a plain file.");
    checkNotRewritten(path, read.before(path) ?? Buffer.alloc(0), bytes);
    return bytes;
  };
  const logs: Logs = { receipts: load("receipts"), drift: load("drift"), seals: load("seals") };
  const evidence = verifyEvidence(`${TASKS_FOLDER}/${folder}`, logs);
  const old = (log: LogName): number => countLines(read.before(logPath(folder, log)));
  const [oldReceipts, oldSeals] = [old("receipts"), old("seals")];
  const earlierSeals = [...base.keys()].filter(
    (path) => path.endsWith("/seals.jsonl") && taskOfFolder(folderOfLog(path)) === taskOfFolder(folder),
  );
  return {
    ...evidence,
    notableCalls: evidence.notableCalls.filter(({ seq }) => seq >= oldReceipts),
    drift: evidence.drift.slice(old("drift")),
    seals: evidence.seals.filter(({ seq }) => seq >= oldSeals),
    history: earlierSeals.flatMap((path) => sealedFilesIn(path, read.before(path) ?? Buffer.alloc(0))),
  };
}

function checkNotRewritten(path: string, before: Buffer, after: Buffer): void {
  const shared = Math.min(before.length, after.length);
  if (before.subarray(0, shared).equals(after.subarray(0, shared))) return;
  const differsAt = before.findIndex((byte, at) => byte !== after[at]);
  const line = countLines(before.subarray(0, differsAt)) + 1;
  throw new BrokenEvidence(path, line, "this line is on the base branch, and was rewritten.");
}

function countLines(bytes: Buffer | undefined): number {
  let lines = 0;
  for (let at = bytes?.indexOf(0x0a) ?? -1; bytes && at !== -1; at = bytes.indexOf(0x0a, at + 1)) lines++;
  return lines;
}
