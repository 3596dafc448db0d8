import type { Contract, Terms } from "./terms-schema.js";

export type { CommandRule, Contract, Step, Terms } from "./terms-schema.js";

export const PACKAGE_MANAGERS = ["npm", "pnpm", "yarn", "bun", "none"] as const;

/** What happened to a path, which is also the name of the right that it needs. */
export const CHANGE_KINDS = ["write", "create", "delete"] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

/** Removing a file that was not there at the start falls under `create`, the right that made it. */
export function changeKind(existedAtStart: boolean, existsNow: boolean): ChangeKind {
  return existedAtStart ? (existsNow ? "write" : "delete") : "create";
}

/** What a plan that names no files allows, so that it does not flag everything. */
export const ANY_FILE = "**";

/** Every selector under any of the three rights. */
export function grantedBy(contract: Contract): string[] {
  return [...new Set(CHANGE_KINDS.flatMap((right) => contract[right]))];
}

export function namesNoFiles({ kind, contract }: Terms): boolean {
  return kind === "inferred" && contract.write.includes(ANY_FILE);
}

/** The mark on the steps in force, to spread into whatever shows them. */
export function markOfSteps(revisions: readonly Terms[]): Pick<Terms, "stepsBy"> {
  const stepsBy = revisions.findLast(({ steps }) => steps.length > 0)?.stepsBy;
  return stepsBy ? { stepsBy } : {};
}
