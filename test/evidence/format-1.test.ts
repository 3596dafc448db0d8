/** The reader of format 1, on a sample that release 0.1.0 wrote. */
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { canonical } from "../../src/evidence/chain";
import { generateTaskKey, signWithTaskKey } from "../../src/evidence/sshsig";
import { chained, textOf, verifyWith } from "../audit/honest-branch";
import { linesOf } from "../support/project";
import { CHECKOUT, folder, sandbox } from "../support/sandbox";

function sample() {
  const box = sandbox();
  const repo = folder(join(box.dir, "shop"), box.env);
  repo.git("clone", "-q", "-b", "honest", join(CHECKOUT, "fixtures/evidence/v1.bundle"), ".");
  repo.git("branch", "main", "origin/main");
  const task = repo.git("ls-files", "*/seals.jsonl").replace("/seals.jsonl", "");
  const records = (log: string) => linesOf(repo.read(`${task}/${log}.jsonl`));
  const verify = (log: string, text: string | null) => verifyWith(repo, { [`${task}/${log}.jsonl`]: text });
  return { ...repo, task, records, verify };
}

test.each(["receipts", "drift", "seals"])("an edited, dropped, moved or added line of %s.jsonl fails", (log) => {
  const p = sample();
  const records = p.records(log);
  const asIs = (all: object[]) => textOf(all.map(canonical));
  const whole = asIs(records);
  for (const text of [
    ...[0, records.length - 1]
      .flatMap((at) => [records.with(at, { ...records[at], note: "edited" }), records.toSpliced(at, 1)])
      .map(asIs),
    asIs([...records, records.at(-1)]),
    textOf(chained([...records, records.at(-1)], 1)),
    textOf(chained([...records, records[0]], 1)),
    whole.slice(0, -20),
    whole.replaceAll("\n", "\r\n"),
    "",
    null,
  ]) {
    const { tasks, findings } = p.verify(log, text);
    expect([tasks, findings[0].code], String(text)).toEqual([[], "evidence-tampered"]);
    expect(findings[0].message).toMatch(/\.jsonl:\d+: /);
  }
});

test("a stranger's signature, appended and well chained, fails", () => {
  const p = sample();
  const signature = signWithTaskKey(generateTaskKey(), canonical(p.records("receipts")[0]));
  const lines = chained([...p.records("seals"), { type: "signature", approval: 0, signature }], 1);
  expect(p.verify("seals", textOf(lines)).problems).toContain("error signer-untrusted");
});

test("a chain cannot be given a wider contract, or bring a revoked task back", () => {
  const p = sample();
  const receipts = p.records("receipts");
  const revived = [...receipts, ...["revoked", "active"].map((state) => ({ type: "state", state }))];
  expect(p.verify("receipts", textOf(chained(revived, 1))).findings[0].message).toContain("after it was revoked");
  receipts[0].terms.contract.write.push("**");
  expect(p.verify("receipts", textOf(chained(receipts, 1))).findings[0].message).toContain("does not fit the approval");
});

test("logs on the base may be deleted together, but not rewritten or copied to a new folder", () => {
  const p = sample();
  p.git("branch", "-f", "main");
  expect(verifyWith(p, { [p.task]: null }).findings).toEqual([]);
  expect(p.verify("drift", null).problems).toEqual([`error evidence-tampered ${p.task}/drift.jsonl`]);
  const receipts = p.records("receipts");
  receipts[0].plan = "Another plan";
  expect(p.verify("receipts", textOf(chained(receipts, 1))).findings[0].message).toContain("was rewritten");
  for (const copy of [`${p.task}.abc`, ".taskfence/tasks/2026-01-01-other-abcdef"]) {
    cpSync(join(p.root, p.task), join(p.root, copy), { recursive: true });
    expect(verifyWith(p, {}).findings).toMatchObject([{ code: "evidence-tampered" }]);
  }
});

test.each([
  [["revoked"], "fail"],
  [["rolled_back"], "fail"],
  [["rolled_back", "active"], "pass"],
])("earlier logs are put back after a commit that says %j: %s", (states, verdict) => {
  const p = sample();
  const receipts = p.records("receipts");
  const later = states.map((state) => ({ type: "state", state, at: "2999", reason: '"state":"revoked"' }));
  p.write({ [`${p.task}/receipts.jsonl`]: textOf(chained([...receipts, ...later], 1)) });
  p.commit();
  const result = p.verify("receipts", textOf(chained(receipts, 1)));
  expect([result.verdict, result.problems.includes("warning task-withdrawn")]).toEqual([verdict, verdict === "fail"]);
});
