/**
 * Parameters for `fc.assert` and `fc.sample`. The seed is fixed, so every machine tries the same cases.
 * `TASKFENCE_SEEDS=20` tries twenty times as many, and `TASKFENCE_FIRST_SEED=17` tries other ones.
 */
export function runs(usualCount: number) {
  const { TASKFENCE_FIRST_SEED, TASKFENCE_SEEDS } = process.env;
  return { seed: Number(TASKFENCE_FIRST_SEED || 1), numRuns: usualCount * Number(TASKFENCE_SEEDS || 1) };
}
