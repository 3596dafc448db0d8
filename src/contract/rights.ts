import { createHash } from "node:crypto";
import { guarded, guardMatcher, matcher, type Matcher } from "./selector.js";
import { type ChangeKind, type Contract, grantedBy, type Step, type Terms } from "./terms.js";

/** Whether a contract lets a path, or a step's selector, change in some way. */
export function changeableUnder(contract: Contract): Matcher {
  const isGranted = matcher(grantedBy(contract));
  const isProtected = guardMatcher(contract.protected);
  return (selector) => isGranted(selector) && !isProtected(selector);
}

/** The terms of a contract that a person wrote. */
export function explicitTerms(title: string, contract: Contract, steps: Step[]): Terms {
  const written = new Set(contract.protected);
  const alsoProtected = guarded(contract.protected).filter((selector) => !written.has(selector));
  return {
    title,
    kind: "explicit",
    contract,
    steps,
    ...(alsoProtected.length > 0 && { alsoProtected }),
    leaveAlone: [],
  };
}

/** Whether one revision grants a right on a path. */
export function rightsIn({ contract, leaveAlone, eitherRight }: Terms): (path: string, right: ChangeKind) => boolean {
  const isLeftAlone = matcher(leaveAlone);
  const granting = (right: ChangeKind): Matcher => {
    const named = matcher(contract[right].filter((selector) => !selector.includes("*")));
    const covered = matcher(contract[right].filter((selector) => selector.includes("*")));
    return (path) => named(path) || (covered(path) && !isLeftAlone(path));
  };
  const grants = { write: granting("write"), create: granting("create"), delete: granting("delete") };
  const alike = new Set(eitherRight);
  return (path, right) => {
    if (grants[right](path)) return true;
    if (right === "delete" || alike.size === 0) return false;
    return (grants.write(path) || grants.create(path)) && alike.has(hashOf(path));
  };
}

/**
 * `paths` are files that the branch had added or removed by the first approval. A change to one is a `write` in
 * the worktree and a `create` in the pull request, or the reverse. Only the approver's signature can tell CI which
 * files those are, so the terms list the ones on which they grant just one of the two rights.
 */
export function withEitherRight(given: Terms, paths: readonly string[]): Terms {
  const { eitherRight: _, ...terms } = given;
  const eitherRight = withOneRight(terms, paths).map(hashOf);
  return eitherRight.length === 0 ? terms : { ...terms, eitherRight };
}

export function withOneRight(terms: Terms, paths: readonly string[]): string[] {
  const grants = rightsIn(terms);
  return paths.filter((path) => grants(path, "write") !== grants(path, "create"));
}

// The terms are published, and one of these files may be private and never committed.
const hashOf = (path: string): string => createHash("sha256").update(path).digest("hex").slice(0, 32);
