/** A plan's secrets reach neither the branch nor a report, by any way. */
import { expect, test } from "vitest";
import { plan, project } from "../support/project";

/** All that others get to see once the work is committed. */
function published(p) {
  p.agent.write("src/cart.ts", "x\n");
  p.git("add", "src");
  p.git("commit", "-qm", "Work");
  const reports = ["json", "markdown", "sarif"].map((format) => p.ok("verify", "--base", "main", "--format", format));
  return [p.git("log", "-p", "--text", "--", ".taskfence"), ...reports].join("\n");
}

const PROSE = `# Refund sam.fake@example.com <!-- fake aside -->

1. Change \`src/cart.ts\`, as /Users/fake/shop/notes does. Log in with the password \`FakeFake123\`.
2. ${"Wait and ".repeat(8)}set DB_PASSWORD=${"fake".repeat(40)} in \`src/old.ts\`.
3. Run \`mysql -u app -pFakeFake456 shop\`, then \`npm test -- --token=FakeFake789\`.
4. Add AWS_SECRET_ACCESS_KEY=src/fake7/fake.ts and ghs_12345_eyJFAKEFAKEFAKE.eyJFAKEFAKEFAKE.FAKEFAKEFAKE.

<!--
5. Create \`src/fake-acquisition.ts\`.
-->
`;
const commands = [
  ["mysql", "-u", "app", "-pFakeFake456", "shop"],
  ["./login", "FakeFake123"],
].map((argv) => ({ argv, cwd: "." }));
const CONTRACT = plan({ commands }, "");

test.each([
  ["prose", PROSE],
  ["a contract", PROSE + CONTRACT],
  ["a contract that masking cuts into", `${PROSE}-----BEGIN PRIVATE KEY-----${CONTRACT}-----END PRIVATE KEY-----`],
  ["a contract with a quoted secret", PROSE + CONTRACT.replace('"shop"', String.raw`"\"Cookie: a=fake\" b"`)],
])("in its text, title, folder, steps or commands: %s", (_, text) => {
  const p = project({ signers: true, config: {} });
  expect(p.taskfence("approve", p.savePlan(text), "--yes").stderr).toContain("masked in the published plan");
  p.ok("amend", p.savePlan("# More\n\n1. Also change `README.md`.\n"), "--yes");
  p.agent.run("FakeFake123 --help", () => {});
  const all = published(p);
  p.ok("revoke", "--yes", "--reason", "Leaked DB_PASS=FakeFake0 to sam.fake@example.com");
  expect(all + p.evidence()).not.toMatch(/fake/i);
  expect(p.evidence()).toContain("Leaked DB_PASS=[redacted]");
  expect(all).toContain("as ~/shop/notes does");
  expect(p.folders()).toEqual([expect.stringMatching(/-refund-redacted-\w{6}$/)]);
});

test("the fence still allows a command whose secret is masked", () => {
  const p = project({ config: {} });
  p.approve(PROSE + CONTRACT);
  expect(p.agent.run("./login FakeFake123", () => {}).denied).toBeUndefined();
  expect(p.agent.run("./login Other", () => {}).denied).toBeDefined();
});

test("nor through the id of the plan's file, against which a password could be guessed", () => {
  const p = project({ signers: true, config: {} });
  p.write({ "plan.md": "# Discounts\n\n1. Change `src/cart.ts`, with DB_PASSWORD=hunter2.\n" });
  p.ok("approve", "plan.md", "--yes");
  expect(published(p)).not.toContain(p.git("hash-object", "plan.md"));
  p.commit();
  expect(p.verify().problems).toEqual([]);
});
