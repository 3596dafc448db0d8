import { expect, test } from "vitest";
import { plan, project } from "../support/project";

const bytes = (p) => Buffer.byteLength(p.evidence());
// The padding starts at a random length and wraps around, which would hide or mimic growth.
const unpadded = (p) => Buffer.byteLength(p.evidence().replaceAll(/"_":"-{0,63}"/g, ""));

test("a 10 KB plan, 500 calls and 20 commits take at most 150 KB, and the last ten no more than the first", () => {
  const p = project({ signers: true, config: {} });
  const steps = Array.from(
    { length: 12 },
    (_, at) => `${at + 1}. Add the pricing rule in \`src/pricing/${at}.ts\`.\n\n   ${"Some detail. ".repeat(60)}\n`,
  );
  const text = plan({}, `# Pricing rules\n\n${steps.join("")}`);
  expect(text.length).toBeGreaterThan(10_000);
  p.approve(text);
  const sizes = Array.from({ length: 20 }, (_, commit) => {
    for (let call = 0; call < 25; call++) {
      if (call % 2) p.agent.run(call % 4 === 1 ? "npm test" : "git status", () => {});
      else p.agent.write(`src/pricing/${(commit + (call % 3)) % 12}.ts`, `${commit} ${call}\n`);
    }
    p.commit();
    return bytes(p);
  });
  expect(p.records("calls").flatMap(({ at }) => at)).toHaveLength(500);
  expect(p.records("plan")).toHaveLength(1);
  expect(sizes[19]).toBeLessThan(150_000);
  expect(sizes[19] - sizes[9]).toBeLessThan(sizes[9]);
  expect(p.verify().findings).toEqual([]);
});

test.each([false, true])("an amendment stores what it adds; with a commit after each: %s", (isCommitted) => {
  const p = project({ signers: true, config: {} });
  p.approve();
  p.agent.write("src/cart.ts", "x\n");
  const sizes = Array.from({ length: 30 }, (_, index) => {
    p.ok("amend", "--allow", `lib/file-${index + 10}.ts`, "--yes");
    if (!isCommitted) return unpadded(p);
    p.write({ [`lib/file-${index + 10}.ts`]: "x\n" });
    p.commit();
    return unpadded(p);
  });
  expect(sizes[29] - sizes[19]).toBeLessThan((sizes[19] - sizes[9]) * 1.05);

  // The last segment alone allows what it seals, though the amendment for that is long past.
  p.write({ "lib/file-10.ts": "again\n" });
  p.commit();
  expect(p.verify()).toMatchObject({ problems: [], tasks: [{ revisions: { length: 31 } }] });
  p.git("reset", "-q", "--mixed", "main");
  p.git("add", "lib/file-10.ts", "src/cart.ts", p.segments().at(-1));
  p.git("commit", "-qnm", "Alone");
  expect(p.verify().files.map(({ scope }) => scope)).toEqual(["allowed", "allowed"]);
});
