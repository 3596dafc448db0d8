/** Approvals, and the users' signatures on them. */
import * as z from "zod/mini";
import { selectorProblem } from "../contract/selector.js";
import { leftAloneBy, protectedBy, type Terms } from "../contract/terms.js";
import { fromSigned } from "../contract/written.js";
import type { Spend } from "./allowance.js";
import { canonical, sha256 } from "./chain.js";
import type { Line } from "./read-chain.js";
import { approvalFields, hash } from "./schema.js";
import type { UserSignature } from "./signers.js";
import { fingerprintOf } from "./ssh-keygen.js";
import { signingKeyOf } from "./sshsig.js";

/** How many keys may sign one approval. */
export const MAX_SIGNERS = 16;

// A signature holds only for the bytes that were signed. So a task that began in format 1, where an approval had the
// plan's text in it, repeats that approval as it was.
const approvalSchema = z.discriminatedUnion("v", [
  z.object({ ...approvalFields, v: z.literal(2), planHash: hash }),
  z.object({ ...approvalFields, v: z.literal(1), plan: z.string() }),
]);

/** An approval or amendment. `text` is what users sign, and `id` its hash. `plan` is undefined while its text is not at hand. */
export type Revision = Omit<z.infer<z.ZodMiniObject<typeof approvalFields>>, "terms"> & {
  terms: Terms;
  text: string;
  id: string;
  planHash: string;
  plan: string | undefined;
  signatures: UserSignature[];
};

/** Each method blames `line` for what does not hold. */
export type Approvals = {
  read(line: Line, approval: unknown): Revision;
  addSignature(line: Line, revision: Revision, signature: string): UserSignature;
};

/** For the approvals of one task. Its segments repeat them, so each is checked once. */
export function approvalsOf(task: string): Approvals {
  const known = new Map<string, Revision>();
  const good = new Map<string, UserSignature>();

  function check(line: Line, approval: unknown): Revision {
    const data = line.as(approvalSchema, approval);
    line.spend("approvals");
    const terms = fromSigned(data.terms);
    spendOnTerms(terms, line.spend);
    if (data.task !== task) throw line.broken("the approval is for another task.");
    if (selectorsOf(terms).some(selectorProblem)) throw line.broken("the approval holds an invalid selector.");
    const plan =
      data.v === 1 ? { plan: data.plan, planHash: sha256(data.plan) } : { plan: undefined, planHash: data.planHash };
    const text = canonical(approval as object);
    return { ...data, ...plan, terms, text, id: sha256(text), signatures: [] };
  }

  function verify(line: Line, message: string, signature: string): UserSignature {
    const key = signingKeyOf(signature);
    line.spend("signatures");
    line.spend("signedBytes", message.length);
    const fingerprint = fingerprintOf(message, signature, line.spend);
    if (!key || !fingerprint) throw line.broken("the signature does not fit the approval.");
    return { message, signature, key, fingerprint };
  }

  return {
    read(line, approval) {
      const key = sha256(JSON.stringify(approval ?? null));
      const revision = known.get(key) ?? check(line, approval ?? null);
      known.set(key, revision);
      return { ...revision, signatures: [] };
    },
    addSignature(line, revision, signature) {
      if (revision.signatures.length >= MAX_SIGNERS) throw line.broken(`over ${MAX_SIGNERS} keys sign the approval.`);
      const earlier = good.get(signature);
      const signed = earlier?.message === revision.text ? earlier : verify(line, revision.text, signature);
      good.set(signature, signed);
      if (revision.signatures.some(({ key }) => key === signed.key)) throw line.broken("this key has already signed.");
      revision.signatures.push(signed);
      return signed;
    },
  };
}

/** For what it costs to judge by `terms`. */
export function spendOnTerms(terms: Terms, spend: Spend): void {
  spend("steps", terms.steps.length);
  spend(
    "titleBytes",
    terms.steps.reduce((sum, { title }) => sum + title.length, terms.title.length + (terms.reason?.length ?? 0)),
  );
  spend("selectors", everySelector(terms).length);
  spend("patterns", patternsIn(terms));
}

/** Each is tried on each changed file. */
export const patternsIn = (terms: Terms): number =>
  everySelector(terms).filter((selector) => selector.replace(/\/\*\*$/, "").includes("*")).length;

const everySelector = (terms: Terms): string[] =>
  [
    selectorsOf(terms),
    terms.mayMean ?? [],
    terms.doubtful ?? [],
    terms.sideFiles ?? [],
    (terms.planParts ?? []).map(({ path }) => path),
  ].flat();

function selectorsOf(terms: Terms): string[] {
  const { contract, steps } = terms;
  const stepFiles = steps.flatMap((step) => step.files);
  return [contract.write, contract.create, contract.delete, protectedBy(terms), leftAloneBy(terms), stepFiles].flat();
}
