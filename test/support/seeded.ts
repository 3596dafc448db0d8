import { createHash } from "node:crypto";

/** `TASKFENCE_SEEDS=200` runs that many seeds, and `TASKFENCE_FIRST_SEED=17` says where to begin. */
export function seeds(usualCount: number): number[] {
  const first = Number(process.env.TASKFENCE_FIRST_SEED ?? 1);
  return Array.from({ length: Number(process.env.TASKFENCE_SEEDS ?? usualCount) }, (_, index) => first + index);
}

/** The same choices for the same seed, on any machine. */
export function dice(seed: number) {
  let rolls = 0;
  const below = (limit: number) => createHash("sha256").update(`${seed} ${rolls++}`).digest().readUInt32BE() % limit;
  return { below, pick: <T>(choices: readonly T[]): T => choices[below(choices.length)] };
}
