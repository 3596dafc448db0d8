import type { Config } from "../contract/config.js";
import { createJudge, createProtection } from "../contract/judge.js";
import type { Judge } from "../contract/judge.js";
import type { Terms } from "../contract/terms.js";
import type { UserSignature } from "../evidence/signers.js";
import type { HeldTask } from "./collect.js";
import type { Signer } from "./types.js";

/** A task with the question of trust settled: who stands behind each revision, and so what it may do. */
export type StandingTask = HeldTask & {
  /** One for each revision. */
  signers: Signer[];
  /** The weakest of them. */
  signer: Signer;
  /** The revisions that count. */
  terms: Terms[];
  isExplicit: boolean;
  judge: Judge;
};

type Trust = (signed: UserSignature) => string | undefined;

export function standingOf(task: HeldTask, trust: Trust, config: Config): StandingTask {
  // Anyone can append a signature, so the last line must stand on its own key.
  const signers = task.revisions.map(({ signatures }) => {
    const last = signatures.filter((signed) => signed === task.lastSignature);
    return signerOf(last.length > 0 ? last : signatures, trust);
  });
  const ranks = signers.map(rank);
  // Whoever holds the task key can write an amendment. One that is less well signed than the rest must grant nothing.
  const best = Math.max(...ranks);
  const terms = task.revisions.filter((_, index) => ranks[index] === best).map((revision) => revision.terms);
  const grants = createJudge(terms, config);
  const all = task.revisions.map((revision) => revision.terms);
  const [isProtected, isProtectedAnyway] = [createProtection(all, config), createProtection(terms, config)];
  return {
    ...task,
    signers,
    signer: signers[ranks.lastIndexOf(Math.min(...ranks))] ?? UNSIGNED,
    terms,
    isExplicit: terms.some(({ kind }) => kind === "explicit"),
    judge: (path, change, id) =>
      terms.length < all.length && isProtected(path) && !isProtectedAnyway(path)
        ? { scope: "protected", reason: "it is protected" }
        : grants(path, change, id),
  };
}

const UNSIGNED: Signer = { fingerprint: null, trusted: false };

function signerOf(signatures: readonly UserSignature[], trust: Trust): Signer {
  for (const signed of signatures) {
    const principal = trust(signed);
    if (principal !== undefined) return { fingerprint: signed.fingerprint, trusted: true, principal };
  }
  return { ...UNSIGNED, fingerprint: signatures.at(-1)?.fingerprint ?? null };
}

function rank({ fingerprint, trusted }: Signer): number {
  return trusted ? 2 : fingerprint === null ? 0 : 1;
}
