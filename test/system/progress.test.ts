import { afterEach, expect, test, vi } from "vitest";
import { counted, showProgressOn } from "../../src/system/progress";

afterEach(() => {
  showProgressOn(undefined);
  vi.useRealTimers();
});

test("only long work is counted aloud, and the line is cleared even when the work fails", () => {
  vi.useFakeTimers();
  const shown: string[] = [];
  showProgressOn((text) => shown.push(text));
  expect([...counted("Quick", [1, 2, 3])]).toEqual([1, 2, 3]);
  expect(() => {
    for (const item of counted("Slow", [1, 2, 3, 4, 5])) {
      if (item === 4) throw new Error("full");
      vi.advanceTimersByTime(300);
    }
  }).toThrow("full");
  expect(shown).toEqual(["Slow: 2 of 5", "Slow: 3 of 5", ""]);
});
