/** Which files a checkpoint is about. */
import { isEvidencePath } from "../contract/layout.js";
import { matcher } from "../contract/selector.js";
import type { Listing } from "../git/worktree-files.js";
import { isAtOrBelow, parentOf } from "../system/segments.js";
import type { Disk } from "./disk.js";

// A contract that protects `node_modules/**` must not make every approval copy it.
const MAX_NAMED_FILES = 10_000;

/** `named` is the selectors whose files are all in `files`, even those below a `closed` folder. */
export type Scan = { files: string[]; closed: string[]; named: string[] };

/** A selector names a file in an ignored folder only if it spells that folder out, so `**` reaches into none. */
export function scan(listing: Listing, disk: Disk, selectors: readonly string[]): Scan {
  const closed = new Set(listing.closed);
  const files = new Set(listing.files);
  const named: string[] = [];
  for (const selector of new Set(selectors)) {
    const star = selector.indexOf("*");
    const stem = star === -1 ? selector : parentOf(selector.slice(0, star));
    if (stem === "" || !isAtOrBelow(closed, stem)) continue;
    const found = upTo(MAX_NAMED_FILES, disk.leaves(stem));
    if (!found) continue;
    named.push(selector);
    for (const path of found.filter(matcher([selector]))) files.add(path);
  }
  return { files: [...files].filter(isRestorable), closed: listing.closed.filter(isRestorable), named };
}

/** History and evidence only ever move forward. */
export function isRestorable(path: string): boolean {
  return !isEvidencePath(path) && !/(^|\/)(\.git|\.\.?|)(\/|$)/i.test(path);
}

function upTo(limit: number, paths: Iterable<string>): string[] | undefined {
  const found: string[] = [];
  for (const path of paths) if (found.push(path) > limit) return undefined;
  return found;
}
