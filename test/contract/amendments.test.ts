import { expect, test } from "vitest";
import { DEFAULT_CONFIG } from "../../src/contract/config";
import { createJudge, isBreach } from "../../src/contract/judge";
import { addition, revised } from "../../src/contract/revise";
import { readPlan } from "../../src/plan/read";
import { describeFence } from "../../src/report/terms";

const paths = () => ["src/cart.ts", "src/auth.ts", "src/tax.ts", "src/db.ts"];
const read = (text: string) => readPlan([{ file: "plan.md", text }], { paths }).terms;

test("an amendment that only closes a file leaves a firm task firm, through later amendments too", () => {
  const config = { ...DEFAULT_CONFIG, mode: "strict" as const };
  const first = read("1. Change `src/cart.ts`.");
  const second = revised([first], first, read("Do not touch `src/auth.ts`."));
  const all = [first, second, addition(second, ["src/tax.ts"])];

  expect(isBreach(createJudge(all, config)("src/db.ts", "write"))).toBe(true);
  expect(describeFence(all, config)).toBe(describeFence([first], config));
});
