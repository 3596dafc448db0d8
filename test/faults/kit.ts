import { readdirSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect } from "vitest";
import { audit } from "../../src/audit/audit";
import { runs } from "../support/property";
import type { Shop } from "../rollback/kit";

export const INJECT = join(import.meta.dirname, "inject.cjs");

/** A program of the product, with its arguments and input. */
export type Act = { args: string[]; input?: string; env?: object };

/**
 * Runs `act` again and again from the same start, each time with a fault at another seeded point, and then `check`.
 * `share` is how many points get each fault. `p` is `built`, so that `act` finds the compiled code that it would in use.
 */
export function atManyPoints(p: Shop, act: Act, share: Record<string, number>, check: () => void) {
  const run = (env: object) =>
    p.run(process.execPath, ["-r", INJECT, ...act.args], { input: act.input, env: { ...act.env, ...env } });
  // Scratch folders that a killed process leaves go with the test's own.
  p.write({ "../scratch/.keep": "" });
  p.env.TMPDIR = join(p.dir, "scratch");
  const live = ["shop", "home"];
  p.must("sh", ["-ec", `cd .. && mkdir saved && cp -a ${live.join(" ")} saved`]);
  const restore = () => p.run("sh", ["-ec", `rm -rf ${live.join(" ")} && cp -a saved/. .`], { cwd: p.dir });

  p.leaveBundles();
  restore();
  expect(run({ FAULT_COUNT_FILE: join(p.dir, "count") }).status).toBe(0);
  const total = Number(p.read("../count"));
  const kills: boolean[] = [];
  const everyPoint = Array.from({ length: total }, (_, index) => index + 1);
  const [shuffled] = fc.sample(fc.noBias(fc.shuffledSubarray(everyPoint, { minLength: total })), runs(1));
  for (const [fault, count] of Object.entries(share)) {
    const isExhaustive = process.env.TASKFENCE_EVERY_POINT && fault === "kill";
    for (const point of isExhaustive ? everyPoint : shuffled.slice(0, runs(count).numRuns)) {
      restore();
      const { status, stdout, stderr } = run({ FAULT: fault, FAULT_AT: point });
      try {
        if (fault === "kill") kills.push(status === null);
        else expect(stdout + stderr).not.toMatch(/fault in Taskfence|\n +at /);
        check();
      } catch (error) {
        error.message = `After ${fault} at point ${point} of ${total}: ${error.message}`;
        throw error;
      }
    }
  }
  // The count of points varies a little, as when a file is fresh enough to be read again, so a run may end before one.
  expect(kills.filter(Boolean).length).toBeGreaterThanOrEqual(Math.ceil(kills.length * 0.6));
}

/** Commits everything, which seals it, and gives what the audit has against the branch. */
export function problemsOnceCommitted(p: Shop): string[] {
  p.commit();
  expect(readdirSync(join(p.root, ".taskfence/tasks")).length).toBeGreaterThan(2);
  return audit({ root: p.root, base: "main", head: "HEAD" })
    .findings.filter(({ severity }) => severity !== "notice")
    .map(({ code, path }) => `${code} ${path ?? ""}`.trim());
}
