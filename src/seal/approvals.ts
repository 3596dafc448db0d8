/** Which approvals a segment holds. Were it all of them, the evidence would grow with amendments times commits. */
import { ownFilesOf, rightsIn } from "../contract/rights.js";
import { CHANGE_KINDS, leftAloneBy, protectedBy, type Terms } from "../contract/terms.js";
import type { Revision } from "../evidence/approvals.js";

// The last names the key. With a few more, a dropped commit seldom takes the only copy of one along.
const LATEST = 4;

/** Those with which a segment that seals `paths` gives the same verdict on them, and forbids as much, alone. */
export function neededApprovals(revisions: readonly Revision[], paths: readonly string[]): Set<Revision | undefined> {
  const needed = new Set([
    revisions[0],
    ...revisions.slice(-LATEST),
    revisions.findLast(({ terms }) => terms.steps.length > 0),
  ]);
  if (revisions.every((revision) => needed.has(revision))) return needed;

  const restraints = new Set<string>();
  for (const revision of [...revisions.filter((each) => needed.has(each)), ...revisions.toReversed()]) {
    const { size } = restraints;
    for (const restraint of listRestraints(revision.terms)) restraints.add(restraint);
    if (restraints.size > size) needed.add(revision);
  }

  const granting = revisions.map((revision) => ({ revision, grants: rightsIn(revision.terms) }));
  const owning = revisions.map((revision) => ({ revision, isOwn: ownFilesOf([revision.terms]) }));
  for (const path of new Set(paths)) {
    for (const right of CHANGE_KINDS) needed.add(granting.find(({ grants }) => grants(path, right))?.revision);
    needed.add(owning.findLast(({ isOwn }) => isOwn(path))?.revision);
  }
  return needed;
}

function listRestraints(terms: Terms): string[] {
  const { kind, filesOnly, doubtful = [] } = terms;
  return [
    filesOnly ? "files only" : kind,
    ...protectedBy(terms).map((selector) => `protect ${selector}`),
    ...leftAloneBy(terms).map((selector) => `${doubtful.includes(selector) ? "doubt" : "leave"} ${selector}`),
  ];
}
