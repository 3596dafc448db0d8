/** How much evidence one reading may take on. Anyone who can open a pull request chooses what it holds. */
import { TaskfenceError } from "../system/error.js";

const MIB = 1024 ** 2;

export const LIMITS = {
  tasks: [500, "tasks"],
  files: [10_000, "files"],
  bytes: [128 * MIB, "text"],
  // What its commits held on the way is read a part at a time, and most of it is passed over.
  passingFiles: [50_000, "files that its commits held on the way"],
  passingBytes: [512 * MIB, "files that its commits held on the way"],
  lines: [500_000, "lines"],
  values: [8_000_000, "JSON values"],
  // V8 hashes such a string by its length alone, so a set of them takes quadratic time.
  longStrings: [512, "very long strings"],
  approvals: [5000, "approvals and amendments"],
  steps: [100_000, "steps"],
  selectors: [500_000, "selectors"],
  titleBytes: [16 * MIB, "steps' titles"],
  patterns: [50_000, "selectors with wildcards"],
  matches: [20_000_000, "wildcards times changed files"],
  // The audit repeats a plan's text for each approval that names it.
  planBytes: [64 * MIB, "plans"],
  signatures: [20_000, "signatures and seals"],
  signedBytes: [256 * MIB, "signed text"],
  keygenRuns: [2000, "signatures by other keys than Ed25519"],
} as const;

/** Throws once more of one kind is spent than `LIMITS` allows. */
export type Spend = (kind: keyof typeof LIMITS, amount?: number) => void;

/** `times` multiplies the limits. `subject` and `remedy` are for the error. */
export function createAllowance(
  times = 1,
  subject = "The evidence",
  remedy = "Split it into smaller pull requests.",
): Spend {
  const spent = new Map<string, number>();
  return (kind, amount = 1) => {
    const [limit, what] = [Math.floor(LIMITS[kind][0] * times), LIMITS[kind][1]];
    const total = (spent.get(kind) ?? 0) + amount;
    spent.set(kind, total);
    if (total <= limit) return;
    const size = /bytes/i.test(kind) ? `${Math.floor(limit / MIB)} MiB of` : limit.toLocaleString("en");
    throw new TaskfenceError("too-large", `${subject} is over the limit of ${size} ${what}.`, remedy);
  };
}
