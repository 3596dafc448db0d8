/** The base as it stood before each change: its policy, and what it had moved. */
import { type Policy, readPolicy } from "../audit/policy.js";
import { isPolicyFile } from "../audit/setup.js";
import { type Trust, trustOf } from "../audit/standing.js";
import { DEFAULT_CONFIG } from "../contract/config.js";
import type { Change } from "../git/objects.js";
import { TaskfenceError } from "../system/error.js";
import type { LineCommit } from "./line.js";

/** `problem` says why the defaults stand in for a policy that cannot be read. */
export type PolicyOfDay = Policy & { trust: Trust; problem?: string };

export type Days = {
  /** `commit` is where the base stands. Git is asked only once for each policy. */
  policyAt(commit: string): PolicyOfDay;
  /** A file that was moved has been created under its new name. A tree that is not the line's own proves nothing. */
  isUnmovedSince(tree: string, changes: readonly Change[]): boolean;
  /** Moves the base on by one commit. */
  pass(commit: LineCommit): void;
};

export function createDays(root: string): Days {
  const [treeAt, createdAt] = [new Map<string, number>(), new Map<string, number>()];
  let position = 0;
  let policy: PolicyOfDay | undefined;
  return {
    policyAt: (commit) => (policy ??= policyOf(root, commit)),
    isUnmovedSince(tree, changes) {
      const since = treeAt.get(tree);
      const isOlder = ({ path, before }: Change): boolean =>
        before === null || (createdAt.get(path) ?? 0) <= (since ?? 0);
      return since !== undefined && changes.every(isOlder);
    },
    pass({ tree, changes }) {
      treeAt.set(tree, ++position);
      for (const { path, before } of changes) {
        if (before === null) createdAt.set(path, position);
        if (isPolicyFile(path)) policy = undefined;
      }
    },
  };
}

export function policyOf(root: string, commit: string): PolicyOfDay {
  const withTrust = (policy: Policy): PolicyOfDay => ({ ...policy, trust: trustOf(policy.signers, {}) });
  try {
    return withTrust(readPolicy(root, commit, `In ${commit.slice(0, 7)}`));
  } catch (error) {
    if (!(error instanceof TaskfenceError)) throw error;
    return { ...withTrust({ config: DEFAULT_CONFIG, signers: undefined, isSetUp: true }), problem: error.message };
  }
}
