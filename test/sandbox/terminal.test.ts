/** What the CLI does only on a terminal. Node cannot open one, so Python does. */
import { expect, test } from "vitest";
import { plan, project } from "../support/project";
import { inTerminal, start, taskfence } from "./support";

test("authority can take its yes from a terminal", () => {
  const p = project();
  const [program, ...args] = inTerminal(taskfence("approve", p.savePlan(plan())));
  const answer = (input: string) => p.run(program, args, { input });
  expect(answer("n\n")).toMatchObject({ status: 3, stdout: expect.stringContaining("src/pricing/**") });
  expect(p.status()).toEqual({ status: "none", task: null });
  expect(answer("y\n").status).toBe(0);
  expect(p.receipts()[0].via).toBe("prompt");
});

test("a plan on standard input leaves the terminal for the answer", () => {
  const p = project();
  const piped = ["sh", "-c", 'file=$1; shift; cat "$file" | timeout --foreground 30 "$@"', "sh", p.savePlan(plan())];
  const [program, ...args] = inTerminal([...piped, ...taskfence("approve", "-")]);
  expect(p.run(program, args, { input: "n\n" }).status).toBe(3);
  expect(p.run(program, args, { input: "y\n" }).status).toBe(0);
  expect(p.receipts()[0].via).toBe("prompt");
});

test("status --watch fits a small terminal, and gives it back on Ctrl-C", async () => {
  const p = project({ config: {} });
  p.approve(`# Add discounts

1. Remove the old flag from \`src/old.ts\`.
2. Update \`src/cart.ts\` to apply the discount.
3. Create \`src/coupon.ts\` and \`src/rules.ts\`.
4. Deploy to staging.
`);
  const small = ["sh", "-c", 'stty cols 40 rows 6 && exec env TERM=xterm "$@"', "sh"];
  const watch = start(p, inTerminal([...small, ...taskfence("status", "--watch")]));
  await watch.sees("2. Update");
  watch.child.stdin.write("\x03");
  expect(await watch.closed).toBe(0);
  const [, frame = "", after] = watch.output().split(/\u001b\[J|(?:\^C)?\u001b\[\?7h/);
  expect(frame.split("\r\n").slice(3)).toEqual([
    "Steps (2 of 4)",
    "  to do              1. Remove the old …",
    "  to do              2. Update src/cart…",
  ]);
  expect(after).toContain("\u001b[?1049l");
});
