/** Which files are a task's evidence, and reading them in either format. */
import { TASKS_FOLDER } from "../contract/layout.js";
import type { Approvals } from "./approvals.js";
import { FOLDER_NAME, SEGMENT_NAME } from "./format.js";
import { LOG_FILES, readLogs } from "./format-1.js";
import { BrokenEvidence, orBroken } from "./read-chain.js";
import { type Segment, verifySegment } from "./verify.js";

/** The id of the task whose evidence `path` is. Undefined for any other file. */
export function taskOfFile(path: string): string | undefined {
  const [folder = "", name = "", below] = path.startsWith(`${TASKS_FOLDER}/`) ? path.split("/").slice(2) : [];
  const task = FOLDER_NAME.exec(folder)?.[1];
  const isEvidence = LOG_FILES.includes(name) || (folder === task && SEGMENT_NAME.test(name));
  return isEvidence && below === undefined ? task : undefined;
}

/** A segment is written once. Anything else is a log of format 1, which grew. */
export const isSegmentFile = (path: string): boolean => SEGMENT_NAME.test(path.slice(path.lastIndexOf("/") + 1));

/** Gives a file's bytes; undefined when it is absent or no plain file. */
export type Read = (path: string) => Buffer | undefined;

/** `broken` has, for each fault, the files that it spoils. */
export type Reading = { segments: Segment[]; broken: { fault: BrokenEvidence; paths: string[] }[] };

/** Verifies what the files at `paths`, all of one task, add to the base's. The oldest segment comes first. */
export function readSegments(
  paths: Iterable<string>,
  read: Read,
  approvals: Approvals,
  onBase: Read = () => undefined,
): Reading {
  const reading: Reading = { segments: [], broken: [] };
  const units = new Set([...paths].map((path) => (isSegmentFile(path) ? path : path.slice(0, path.lastIndexOf("/")))));
  for (const unit of units) {
    const spoiled = isSegmentFile(unit) ? [unit] : LOG_FILES.map((name) => `${unit}/${name}`);
    const result = orBroken(() => {
      if (!isSegmentFile(unit)) return readLogs(unit, read, onBase, approvals);
      const bytes = read(unit);
      if (!bytes) throw new BrokenEvidence(unit, 1, "it is not a plain file.");
      return verifySegment(unit, bytes, approvals);
    });
    if (result instanceof BrokenEvidence) reading.broken.push({ fault: result, paths: spoiled });
    else if (result) reading.segments.push(result);
  }
  reading.segments.sort(byAge);
  return reading;
}

export const byAge = (a: Segment, b: Segment): number => (`${a.at} ${a.paths[0]}` < `${b.at} ${b.paths[0]}` ? -1 : 1);
