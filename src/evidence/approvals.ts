/** Approvals, and the users' signatures on them. */
import * as z from "zod/mini";
import { selectorProblem } from "../contract/selector.js";
import { protectedBy, type Terms } from "../contract/terms.js";
import { canonical, sha256 } from "./chain.js";
import type { Line } from "./read-chain.js";
import { approvalFields, hash } from "./schema.js";
import type { UserSignature } from "./signers.js";
import { fingerprintOf } from "./ssh-keygen.js";
import { signingKeyOf } from "./sshsig.js";

// Each can cost a run of ssh-keygen.
const MAX_SIGNATURES = 1000;

// A signature holds only for the bytes that were signed. So a task that began in format 1, where an approval had the
// plan's text in it, repeats that approval as it was.
const approvalSchema = z.discriminatedUnion("v", [
  z.object({ ...approvalFields, v: z.literal(2), planHash: hash }),
  z.object({ ...approvalFields, v: z.literal(1), plan: z.string() }),
]);

/** An approval or amendment. `text` is what users sign, and `plan` is undefined while its text is not at hand. */
export type Revision = z.infer<z.ZodMiniObject<typeof approvalFields>> & {
  text: string;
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
    const { data, error } = approvalSchema.safeParse(approval);
    if (error)
      throw line.broken(`the approval's field "${error.issues[0]?.path.join(".")}" is not as the format requires.`);
    if (data.task !== task) throw line.broken("the approval is for another task.");
    if (selectorsOf(data.terms).some(selectorProblem)) throw line.broken("the approval holds an invalid selector.");
    const plan =
      data.v === 1 ? { plan: data.plan, planHash: sha256(data.plan) } : { plan: undefined, planHash: data.planHash };
    return { ...data, ...plan, text: canonical(approval as object), signatures: [] };
  }

  function verify(line: Line, message: string, signature: string): UserSignature {
    if (good.size >= MAX_SIGNATURES) throw line.broken(`a task may hold at most ${MAX_SIGNATURES} signatures.`);
    const key = signingKeyOf(signature);
    const fingerprint = fingerprintOf(message, signature);
    if (!key || !fingerprint) throw line.broken("the signature does not fit the approval.");
    return { message, signature, key, fingerprint };
  }

  return {
    read(line, approval) {
      const text = JSON.stringify(approval);
      const revision = known.get(text) ?? check(line, approval);
      known.set(text, revision);
      return { ...revision, signatures: [] };
    },
    addSignature(line, revision, signature) {
      const earlier = good.get(signature);
      const signed = earlier?.message === revision.text ? earlier : verify(line, revision.text, signature);
      good.set(signature, signed);
      if (revision.signatures.some(({ key }) => key === signed.key)) throw line.broken("this key has already signed.");
      revision.signatures.push(signed);
      return signed;
    },
  };
}

function selectorsOf(terms: Terms): string[] {
  const { contract, leaveAlone, steps } = terms;
  const stepFiles = steps.flatMap((step) => step.files);
  return [contract.write, contract.create, contract.delete, protectedBy(terms), leaveAlone, stepFiles].flat();
}
