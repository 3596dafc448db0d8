/** Which files a checkpoint is about. */
import { isEvidencePath } from "../contract/layout.js";
import { guarded, matcher } from "../contract/selector.js";
import { type FileRights, grantedBy } from "../contract/terms.js";
import type { Status } from "../git/status.js";
import type { Listing } from "../git/worktree-files.js";
import { isAtOrBelow, parentOf } from "../system/segments.js";
import type { Disk } from "./disk.js";
import { ignoredFolders, smallFolders } from "./ignored.js";

// A contract that protects `node_modules/**` must not make every approval copy it.
export const MAX_NAMED_FILES = 10_000;

/** `named` is the selectors whose files are all in `files`, even those below a `closed` folder. `tooWide` reach too many. */
export type Scan = { files: string[]; closed: string[]; named: string[]; tooWide: string[] };

/** A selector names a file in an ignored folder only if it spells that folder out, so `**` reaches into none. */
export function scan(listing: Listing, disk: Disk, selectors: readonly string[]): Scan {
  const closed = new Set(listing.closed);
  const files = new Set(listing.files);
  const named: string[] = [];
  const tooWide: string[] = [];
  for (const selector of new Set(selectors)) {
    const stem = stemOf(selector);
    if (stem === "" || !isAtOrBelow(closed, stem)) continue;
    const found = upTo(MAX_NAMED_FILES, disk.leaves(stem));
    (found ? named : tooWide).push(selector);
    for (const path of found?.filter(matcher([selector])) ?? []) files.add(path);
  }
  return { files: [...files].filter(isRestorable), closed: listing.closed.filter(isRestorable), named, tooWide };
}

/** What a selector spells out before its first wildcard. */
export function stemOf(selector: string): string {
  const star = selector.indexOf("*");
  return star === -1 ? selector : parentOf(selector.slice(0, star));
}

export const selectorsOf = (contract: FileRights): string[] => [...grantedBy(contract), ...guarded(contract.protected)];

/** Selectors for the ignored folders that every checkpoint keeps. */
export const smallSelectors = (root: string, status: Status): string[] =>
  [...smallFolders(root, ignoredFolders(status).filter(isRestorable)).keys()].map((folder) => `${folder}/**`);

/** History and evidence only ever move forward. */
export function isRestorable(path: string): boolean {
  return !isEvidencePath(path) && !/(^|\/)(\.git|\.\.?|)(\/|$)/i.test(path);
}

function upTo(limit: number, paths: Iterable<string>): string[] | undefined {
  const found: string[] = [];
  for (const path of paths) if (found.push(path) > limit) return undefined;
  return found;
}
