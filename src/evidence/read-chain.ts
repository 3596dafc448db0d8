import { isUtf8 } from "node:buffer";
import type * as z from "zod/mini";
import { COMMIT_EVIDENCE } from "../contract/findings.js";
import { TaskfenceError } from "../system/error.js";
import type { Spend } from "./allowance.js";
import { canonical, sha256 } from "./chain.js";
import { FORMAT_VERSION } from "./format.js";
import { MAX_LINE_BYTES, shapeOf } from "./line-shape.js";

const MEND = `Where the task ran, run ${COMMIT_EVIDENCE}.`;

/** Evidence that does not hold, and where. */
export class BrokenEvidence extends TaskfenceError {
  readonly path: string;
  readonly line: number;

  constructor(path: string, line: number, problem: string, remedy = MEND) {
    super("evidence-tampered", `${path}:${line}: ${problem}`, remedy);
    this.path = path;
    this.line = line;
  }
}

export class NewerEvidence extends BrokenEvidence {
  constructor(path: string, line: number, version: number) {
    super(path, line, `the line claims format version ${version}.`, "If a newer Taskfence wrote it, upgrade this one.");
  }
}

/** What `read` gives, or why the evidence does not hold. */
export function orBroken<T>(read: () => T): T | BrokenEvidence {
  try {
    return read();
  } catch (error) {
    if (error instanceof BrokenEvidence) return error;
    throw error;
  }
}

export type Line = {
  seq: number;
  hash: string;
  value: Record<string, unknown>;
  /** The line, or a `part` of it, as `schema` types it. */
  as<T>(schema: z.ZodMiniType<T>, part?: unknown): T;
  /** For what it costs to check the line further. */
  spend: Spend;
  broken(problem: string): BrokenEvidence;
};

// Otherwise zod keeps an issue for each of a million bad entries. Its own `validate` sets this too, but names no field.
const FIRST_FAULT: object = { abortEarly: true };

/**
 * The lines of a log, each checked to be canonical, to have the version `v` and to follow the one before. Only a
 * task's own ledger is read with no `allowance`.
 */
export function* readChain(path: string, bytes: Buffer, v: number, allowance?: Spend): Generator<Line> {
  const spend = allowance ?? ((): void => undefined);
  if (allowance) spendOnLines(bytes, allowance);
  const names = new Set<string>();
  let prev: string | null = null;
  for (let seq = 0, start = 0; start < bytes.length; seq++) {
    const broken = (problem: string): BrokenEvidence => new BrokenEvidence(path, seq + 1, problem);
    const end = bytes.indexOf(0x0a, start);
    if (end === -1) throw broken("the line is cut short: it has no line ending.");
    if (end - start > MAX_LINE_BYTES) throw broken("the line is over the limit of 64 MiB.");
    const raw = bytes.subarray(start, end);
    const text = raw.toString();
    if (text.endsWith("\r")) throw broken("the line ends in CRLF, so something converted the file.");
    const shape = allowance && shapeOf(text, names);
    if (typeof shape === "string") throw broken(`the line is over the limit of ${shape}.`);
    spend("values", shape?.values ?? 0);
    spend("longStrings", shape?.longStrings ?? 0);
    const value = isUtf8(raw) ? parseCanonical(text) : undefined;
    if (!value) throw broken("the line is not canonical JSON, so it was edited or reformatted.");
    if (typeof value.v === "number" && value.v > FORMAT_VERSION) throw new NewerEvidence(path, seq + 1, value.v);
    const as = <T>(schema: z.ZodMiniType<T>, part: unknown = value): T => {
      const parsed = schema.safeParse(part, FIRST_FAULT);
      if (parsed.success) return parsed.data;
      throw broken(`the field "${parsed.error.issues[0]?.path.join(".")}" is not as the format requires.`);
    };
    if (value.v !== v) throw broken('the field "v" is not as the format requires.');
    if (value.seq !== seq || value.prev !== prev) {
      throw broken("the chain breaks here: this line or the one before was edited, added, dropped or moved.");
    }
    prev = sha256(raw);
    yield { seq, hash: prev, value, as, spend, broken };
    start = end + 1;
  }
}

/** Before any is parsed, so that too many are refused at once. Reading will stop at one that ends no object. */
function spendOnLines(bytes: Buffer, spend: Spend): void {
  for (let end = bytes.indexOf(0x0a); bytes[end - 1] === 0x7d; end = bytes.indexOf(0x0a, end + 1)) spend("lines");
}

function parseCanonical(text: string): Record<string, unknown> | undefined {
  try {
    const value = JSON.parse(text) as Record<string, unknown>;
    return text.startsWith("{") && isCanonical(value, text) ? value : undefined;
  } catch {
    return undefined;
  }
}

// RFC 8785 is `JSON.stringify` with sorted keys and no lone surrogate, which is several times quicker to check than to
// write. JavaScript reorders keys that are numbers, so only writing it can show that a line is not canonical.
function isCanonical(value: object, text: string): boolean {
  return (JSON.stringify(value) === text && !text.includes("\\ud") && isSorted(value)) || canonical(value) === text;
}

function isSorted(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return true;
  if (Array.isArray(value)) return value.every(isSorted);
  let last = "";
  for (const key in value) {
    if (key < last || !isSorted((value as Record<string, unknown>)[key])) return false;
    last = key;
  }
  return true;
}
