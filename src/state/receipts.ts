/** The lines of a task's live log of receipts. They never leave this machine as they are: see `seal/receipts.ts`. */
import * as z from "zod/mini";
import { TASK_STATES } from "../evidence/format.js";
import { approvalFields, callFields, changesSchema, hash, natural } from "../evidence/schema.js";

const at = z.string();
/** Runs of lines in a log, each from its first to just past its last. */
const runs = z.array(z.tuple([natural, natural]));

/** An approval from before format 2 has no `planHash`, and its whole line is what was signed. */
const approval = z.object({ ...approvalFields, plan: z.string(), planHash: z.optional(hash) });

const call = z.object({
  type: z.literal("call"),
  at,
  ...callFields,
  /** The host's id for it. */
  call: z.optional(z.string()),
  /** The tool is not one of the host's own. */
  isForeign: z.optional(z.boolean()),
});

/** A segment names this line by its hash. */
const sealed = z.object({
  type: z.literal("sealed"),
  at,
  /** Keeps that hash from confirming a guess at the private lines before. */
  nonce: z.optional(z.string()),
  /** The lines that the segment has dealt with. */
  covers: z.optional(z.object({ receipts: runs, drift: runs })),
  /** Of the segment's content, so that the same is not sealed twice. */
  digest: z.optional(hash),
  /** A person ran `export`. */
  isAskedFor: z.optional(z.boolean()),
});

export const receiptSchema = z.discriminatedUnion("type", [
  approval,
  call,
  sealed,
  z.object({ type: z.literal("external"), at, changes: changesSchema }),
  z.object({ type: z.literal("state"), at, state: z.enum(TASK_STATES), reason: z.optional(z.string()) }),
  // The receipts before this one are a copy of another ledger's, which publishes them.
  z.object({ type: z.literal("continued"), at }),
]);

export type Receipt = z.infer<typeof receiptSchema>;
export type CallReceipt = z.infer<typeof call>;
export type SealedReceipt = z.infer<typeof sealed>;
export type Runs = z.infer<typeof runs>;
