/** Evidence that is on neither side of a comparison, but in one of the pull request's commits or on the base's tip. */
import type { Spend } from "../evidence/allowance.js";
import { type Withdrawal, withdrawalIn } from "../evidence/format-1.js";
import { readBlobs } from "../git/objects.js";
import { append, inBatches } from "../system/lists.js";

const BATCH_BYTES = 32 * 1024 ** 2;

/** `segments` are by task, and not yet verified. `withdrawals` are what logs of format 1 say. */
export type Passing = { segments: Map<string, Buffer[]>; withdrawals: Withdrawal[] };

/** A file is known by its content, since a commit can give it any name on its way out. `sizes` are by object id. */
export function readPassing(
  root: string,
  sizes: ReadonlyMap<string, number>,
  isWanted: (task: string) => boolean,
  spend: Spend,
): Passing {
  const passing: Passing = { segments: new Map(), withdrawals: [] };
  for (const size of sizes.values()) {
    spend("passingBytes", size);
    // One that fills more than a batch is held whole, as the head's files are.
    if (size > BATCH_BYTES) spend("bytes", size - BATCH_BYTES);
  }
  for (const batch of inBatches(sizes.keys(), BATCH_BYTES, (id) => sizes.get(id) ?? 0)) {
    for (const bytes of readBlobs(root, batch).values()) {
      const task = /"task":"([^"]*)","type":"segment"/.exec(bytes.toString("latin1", 0, 400))?.[1];
      const withdrawal = task === undefined && withdrawalIn(bytes);
      if (withdrawal) passing.withdrawals.push(withdrawal);
      if (task === undefined || !isWanted(task)) continue;
      spend("bytes", bytes.length);
      // A copy, so that the rest of the batch can be freed.
      append(passing.segments, task, Buffer.from(bytes));
    }
  }
  return passing;
}
