import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { audit as auditOf } from "../../src/audit/audit";
import { canonical, linked, sha256 } from "../../src/evidence/chain";
import { generateTaskKey, signWithTaskKey } from "../../src/evidence/sshsig";
import { FILES } from "../support/project";
import { honest } from "./honest-branch";

const LOGS = ["receipts", "drift", "seals"];

test.each(LOGS)("any edited, dropped, moved or added line of %s.jsonl fails", (log) => {
  const p = honest();
  const lines = p.lines(log);
  expect(lines.length).toBeGreaterThan(1);
  const last = { count: lines.length, hash: sha256(lines.at(-1)) };
  const edit = (line: string) => canonical({ ...JSON.parse(line), note: "edited" });
  const damaged = [
    ...lines.map((line, at) => lines.with(at, edit(line))),
    ...lines.map((_, at) => lines.toSpliced(at, 1)),
    [lines[1], lines[0], ...lines.slice(2)],
    [...lines, lines.at(-1)],
    [...lines, canonical(linked(last, JSON.parse(lines.at(-1))))],
    [...lines, canonical(linked(last, JSON.parse(lines[0])))],
    [...lines, ""],
    [],
  ].map(p.text);
  const whole = p.text(lines);
  for (const content of [...damaged, whole.slice(0, -20), whole.replaceAll("\n", "\r\n"), `\ufeff${whole}`, null]) {
    const audit = p.verifyWith({ [`${p.folder}/${log}.jsonl`]: content }, () =>
      auditOf({ root: p.root, base: "main", head: "HEAD" }),
    );
    expect(audit, String(content)).toMatchObject({ verdict: "fail", tasks: [], files: [{ scope: "unfenced" }] });
    expect(audit.findings[0]).toMatchObject({
      code: "evidence-tampered",
      remedy: expect.stringContaining("taskfence export"),
    });
    if (content !== null) expect(audit.findings[0].message).toMatch(/^\.taskfence\/tasks\/.*\.jsonl:\d+: /);
  }
});

test("a stranger's signature, appended and well chained, fails", () => {
  const p = honest();
  const lines = p.lines("seals");
  const signature = signWithTaskKey(generateTaskKey(), p.lines("receipts")[0]);
  const line = linked(
    { count: lines.length, hash: sha256(lines.at(-1)) },
    { type: "signature", approval: 0, signature },
  );
  const audit = p.verifyWith({ [`${p.folder}/seals.jsonl`]: p.text([...lines, canonical(line)]) });
  expect(audit.problems).toEqual(["error signer-untrusted"]);
});

test("a stray, edited or missing file beside the logs fails", () => {
  const p = honest();
  for (const [path, content] of [
    [`${p.folder}/payload.sh`, "echo"],
    [".taskfence/tasks/notes.md", "notes"],
    [".taskfence/tasks/.gitattributes", "* filter=lfs\n"],
    [".taskfence/tasks/.gitignore", null],
  ]) {
    expect(p.verifyWith({ [path]: content }).problems).toEqual([`error evidence-tampered ${path}`]);
  }
});

/** Writes the receipts as a fresh chain under a fresh task key, as an agent with no user key could. */
function rebuilt(p, change: (receipts) => void, keepsSignatures: boolean, claims: object[] = []) {
  const key = generateTaskKey();
  const receipts = p.lines("receipts").map((line) => JSON.parse(line));
  const old = p.lines("seals").map((line) => JSON.parse(line));
  change(receipts);
  receipts.findLast(({ type }) => type === "approval").taskKey = key.publicKey;
  const logs = { receipts: [], seals: [] };
  const extent = (lines: string[]) => ({ count: lines.length, hash: lines.length > 0 ? sha256(lines.at(-1)) : null });
  for (const receipt of receipts) logs.receipts.push(canonical(linked(extent(logs.receipts), receipt)));
  for (const line of old.filter(({ type }) => keepsSignatures && type === "signature")) {
    logs.seals.push(canonical(linked(extent(logs.seals), line)));
  }
  const { task, drift } = old.at(-1);
  const files = [...old.flatMap((line) => line.files ?? []), ...claims];
  const seal = linked(extent(logs.seals), { type: "seal", task, drift, files, receipts: extent(logs.receipts) });
  logs.seals.push(canonical({ ...seal, signature: signWithTaskKey(key, canonical(seal)) }));
  return p.verifyWith({
    "src/auth.ts": "slipped in\n",
    [`${p.folder}/receipts.jsonl`]: p.text(logs.receipts),
    [`${p.folder}/seals.jsonl`]: p.text(logs.seals),
  });
}

test("a chain rebuilt with a wider contract fails, with the old signatures or without", () => {
  const p = honest();
  const widen = (receipts) => receipts[0].terms.contract.write.push("**");
  expect(rebuilt(p, widen, true).findings[0].message).toContain("the signature does not fit the approval on line 1");
  expect(rebuilt(p, widen, false).problems).toContain("error signer-untrusted");
});

test("an amendment that no user key signed grants nothing", () => {
  const p = honest();
  const append = (receipts) => {
    const amendment = structuredClone(receipts[0]);
    amendment.terms.contract.write.push("**");
    receipts.push(amendment);
  };
  const { problems } = rebuilt(p, append, true);
  expect(problems.slice(0, 2)).toEqual(["error out-of-scope src/auth.ts", "error signer-untrusted"]);
});

test("a well-sealed chain cannot bring a revoked task back, or grant a path outside the project", () => {
  const p = honest();
  const revive = (receipts) =>
    receipts.push(...["revoked", "active"].map((state) => ({ type: "state", at: receipts[0].at, state })));
  expect(rebuilt(p, revive, true).findings[0].message).toContain("changes state after it was revoked");
  const escape = (receipts) => receipts[0].terms.contract.write.push("../**");
  expect(rebuilt(p, escape, false).findings[0].message).toContain("invalid selector");
});

test("a seal cannot pass an overwrite off as a creation by what it says was carried", () => {
  const p = honest();
  const version = (input: string) => `100644 ${p.run("git", ["hash-object", "--stdin"], { input }).stdout.trim()}`;
  const [onto, draft, after] = [FILES["src/auth.ts"], "draft\n", "slipped in\n"].map(version);
  const claim = { path: "src/auth.ts", origin: "agent" };
  const claims = [
    { ...claim, before: null, after: draft },
    { ...claim, before: draft, after, carried: { before: null, after: draft, onto } },
  ];
  const mayCreate = (receipts) => receipts[0].terms.contract.create.push("src/**");
  expect(rebuilt(p, mayCreate, false, claims).problems).toContain("error out-of-scope src/auth.ts");
});

test("evidence on the base may be deleted whole, but not rewritten or copied to a new folder", () => {
  const p = honest();
  p.git("branch", "-f", "main");
  expect(p.verifyWith({ [p.folder]: null })).toMatchObject({ exit: 0, findings: [] });
  expect(rebuilt(p, (receipts) => (receipts[0].plan = "Another plan"), false).findings[0].message).toContain(
    "was rewritten",
  );
  for (const copy of [`${p.folder}.abc`, ".taskfence/tasks/2026-01-01-other-abcdef"]) {
    cpSync(join(p.root, p.folder), join(p.root, copy), { recursive: true });
    expect(p.verifyWith({}).findings).toMatchObject([{ code: "evidence-tampered" }]);
  }
});

test("export mends a damaged copy, which receipts verify points out", () => {
  const p = honest();
  p.write({
    [`${p.folder}/receipts.jsonl`]: p.text(p.lines("receipts").toSpliced(1, 1)),
    [`${p.folder}/drift.jsonl`]: "",
  });
  expect(p.taskfence("receipts", "verify")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("receipts.jsonl:2"),
  });
  p.ok("export");
  expect(p.git("status", "--short")).toBe("");
  expect(p.ok("receipts", "verify")).toContain("holds");
});
