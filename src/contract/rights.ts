import { createHash } from "node:crypto";
import { HOST_FOLDERS } from "./hosts.generated.js";
import { guardMatcher, matcher, type Matcher } from "./selector.js";
import { type ChangeKind, grantedBy, leftAloneBy, planFilesOf, type Terms } from "./terms.js";

/** Whether terms let a path, or a step's selector, change in some way. */
export function changeableUnder(terms: Terms): Matcher {
  const isGranted = matcher(grantedBy(terms.contract));
  const isProtected = guardMatcher(terms.contract.protected);
  const isLeftAlone = matcher(terms.kind === "explicit" ? leftAloneBy(terms) : []);
  return (selector) => isGranted(selector) && !isProtected(selector) && !isLeftAlone(selector);
}

// Code, and what steers an agent or a build, is judged wherever it lies.
const DOCUMENT = /\.(md|txt|ya?ml|json|graphql|gql|proto|xsd|http|kiro|diff|mmd|puml|png|svg)$/i;
const RUNS_OR_STEERS = /(^|\/)((agents|claude|gemini|skill)(\.\w+)?\.md|(package|tsconfig|\.?mcp)\.json)$/i;

// A star in the date's place would also take in another plan, whose name ends in this one's.
const DATE = /(?<=\/(?:archive|specs)\/)\d{4}-\d\d-\d\d(?=-)/;

/** Matches a tool's side files, in whose selectors `YYYY-MM-DD` stands for any date. */
export function sideMatcher(selectors: readonly string[]): Matcher {
  const isNamed = matcher(selectors);
  return (path) => isNamed(path) || isNamed(path.replace(DATE, "YYYY-MM-DD"));
}

/** Whether a path is one of the documents that the plan's tool writes beside it. */
export function sideFilesIn(revisions: readonly Terms[]): Matcher {
  const isBeside = sideMatcher(revisions.flatMap(({ sideFiles = [] }) => sideFiles));
  return (path) => isBeside(path) && DOCUMENT.test(path) && !RUNS_OR_STEERS.test(path);
}

/** Whether a path is one of the plan's own files, or a side file of its tool. */
export function ownFilesOf(revisions: readonly Terms[]): Matcher {
  const paths = new Set(revisions.flatMap(planFilesOf).map(({ path }) => path));
  const isSideFile = sideFilesIn(revisions);
  return (path) => paths.has(path) || isSideFile(path);
}

// A hidden folder further down may be a host's again, with commands and skills of its own.
const IN_PLANS_FOLDER = /^([^/]+)\/plans(\/[^./][^/]*)+\.md$/;

/** Those of the plan's own files that lie in a host's `plans` folder, and that the host neither runs nor obeys. */
export function plansKeptByHosts(revisions: readonly Terms[]): string[] {
  const paths = revisions.flatMap(planFilesOf).map(({ path }) => path);
  return paths.filter(
    (path) => HOST_FOLDERS.includes(IN_PLANS_FOLDER.exec(path)?.[1] ?? "") && !RUNS_OR_STEERS.test(path),
  );
}

/** Whether one revision grants a right on a path. */
export function rightsIn(terms: Terms): (path: string, right: ChangeKind) => boolean {
  const { kind, contract, eitherRight } = terms;
  const isLeftAlone = matcher(leftAloneBy(terms));
  const granting = (right: ChangeKind): Matcher => {
    const isGranted = matcher(contract[right]);
    const isExcepted = matcher(kind === "inferred" ? contract[right].filter((each) => !each.includes("*")) : []);
    return (path) => isGranted(path) && (isExcepted(path) || !isLeftAlone(path));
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
