/** The lines of the three logs. */
import * as z from "zod/mini";
import { termsSchema } from "../contract/terms-schema.js";
import type { DriftEvent } from "../drift/events.js";
import { FORMAT_VERSION, TASK_STATES } from "./format.js";

const hash = z.string().check(z.regex(/^[0-9a-f]{64}$/));
const natural = z.int().check(z.gte(0));
const version = z.nullable(z.string().check(z.regex(/^(100644|100755|120000|160000) ([0-9a-f]{40}|[0-9a-f]{64})$/)));
const origin = z.enum(["agent", "external"]);
const changes = z.array(z.object({ path: z.string(), change: z.enum(["create", "write", "delete"]) }));

/** What every line holds. `prev` is the hash of the line before it in the same file. */
const link = { v: z.literal(FORMAT_VERSION), seq: natural, prev: z.nullable(hash) };
export const linkSchema = z.object(link);

const approval = z.object({
  type: z.literal("approval"),
  at: z.string(),
  task: z.string(),
  taskKey: z.string(),
  plan: z.string(),
  terms: termsSchema,
  via: z.string(),
  adopted: z.boolean(),
  /** The tree that the branch forked from, from which the base's renames are followed. */
  baseTree: z.nullable(z.string().check(z.regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/))),
});

export const commandSchema = z.object({ program: z.string(), standing: z.string(), rule: z.optional(natural) });

const call = z.object({
  type: z.literal("call"),
  at: z.string(),
  host: z.string(),
  tool: z.string(),
  call: z.optional(z.string()),
  outcome: z.enum(["blocked", "ran", "failed", "unknown"]),
  exit: z.optional(z.int()),
  commands: z.optional(z.array(commandSchema)),
  /** What changed; for a blocked call, what it was refused. */
  changes: z.optional(changes),
});

const external = z.object({ type: z.literal("external"), at: z.string(), changes });
const state = z.object({
  type: z.literal("state"),
  at: z.string(),
  state: z.enum(TASK_STATES),
  reason: z.optional(z.string()),
});
const marker = z.object({ type: z.enum(["sealed", "continued"]), at: z.string() });

export const receiptSchema = z.discriminatedUnion("type", [approval, call, external, state, marker]);
export const RECEIPT_TYPES: readonly string[] = ["approval", "call", "external", "state", "sealed", "continued"];

export const driftSchema: z.ZodMiniType<DriftEvent> = z.object({
  verdict: z.enum(["MATCH", "OUT", "EXTRA", "JUMP", "SKIP"]),
  blocked: z.boolean(),
  path: z.optional(z.string()),
  step: z.optional(z.string()),
  program: z.optional(z.string()),
});

const sealedFile = z.object({
  path: z.string(),
  before: version,
  after: version,
  origin,
  /** `before` is another task's change, carried onto a newer version of the base. */
  carried: z.optional(z.object({ before: version, after: version, onto: version })),
});
const extent = z.object({ count: natural, hash: z.nullable(hash) });

const seal = z.object({
  type: z.literal("seal"),
  task: z.string(),
  receipts: extent,
  drift: extent,
  files: z.array(sealedFile),
  signature: z.string(),
});

// No seal need follow this line, so it may hold nothing that is not checked.
const userSignature = z.strictObject({
  ...link,
  type: z.literal("signature"),
  approval: natural,
  signature: z.string(),
});

export const sealLineSchema = z.discriminatedUnion("type", [seal, userSignature]);

export type Link = z.infer<typeof linkSchema>;
export type Origin = z.infer<typeof origin>;
export type Approval = z.infer<typeof approval>;
export type CallReceipt = z.infer<typeof call>;
export type Receipt = z.infer<typeof receiptSchema>;
export type SealedFile = z.infer<typeof sealedFile>;
export type Seal = z.infer<typeof seal>;
/** The length of a log and the hash of its last line. */
export type Extent = z.infer<typeof extent>;
