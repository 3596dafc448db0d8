import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { audit } from "../../src/audit/audit";
import { canonical, sha256 } from "../../src/evidence/chain";
import { createJudge } from "../../src/contract/judge";
import { DEFAULT_CONFIG } from "../../src/contract/config";
import { plan, project } from "../support/project";
import { runs } from "../support/property";
import { chained, honest } from "./honest-branch";

/** `value`, with one value at any depth changed or removed. */
function mutated(value: unknown): fc.Arbitrary<unknown> {
  const entries = value instanceof Object ? Object.entries(value) : [];
  if (entries.length === 0) return fc.constantFrom(null, 0, 1, -1, true, "", "**", "agent", [], {}, `${value} `);
  const rebuilt = (kept: [string, unknown][]) =>
    Array.isArray(value) ? kept.map(([, inner]) => inner) : Object.fromEntries(kept);
  return fc.nat(entries.length - 1).chain((at) => {
    const [name, inner] = entries[at];
    const changed = mutated(inner).map((other) => entries.with(at, [name, other]));
    return fc.oneof(fc.constant(entries.toSpliced(at, 1)), { arbitrary: changed, weight: 5 }).map(rebuilt);
  });
}

/** Anyone can mend the hashes, so the signatures must catch what the chain no longer shows. */
const relinked = (lines: string[]) =>
  chained(
    lines.map((line) => JSON.parse(line)),
    2,
  );

function damagedLog(bytes: Buffer): fc.Arbitrary<Buffer> {
  const lines = bytes.toString().split("\n").slice(0, -1);
  const line = fc.nat(lines.length - 1);
  const changed = fc.oneof(
    line.map((at) => lines.toSpliced(at, 1)),
    line.map((at) => lines.slice(0, at)),
    fc.tuple(line, fc.nat(lines.length)).map(([from, to]) => lines.toSpliced(to, 0, lines[from])),
    fc.tuple(line, line).map(([from, to]) => lines.with(from, lines[to]).with(to, lines[from])),
    line.chain((at) => mutated(JSON.parse(lines[at])).map((record) => lines.with(at, canonical(record)))),
  );
  return fc
    .oneof(changed, { arbitrary: changed.map(relinked), weight: 2 })
    .map((kept) => Buffer.from(kept.map((each) => `${each}\n`).join("")));
}

function damagedBytes(bytes: Buffer): fc.Arbitrary<Buffer> {
  const offset = fc.nat(bytes.length - 1);
  const spliced = (at: number, length: number, ...added: number[]) =>
    Buffer.from([...bytes].toSpliced(at, length, ...added));
  return fc.oneof(
    fc.tuple(offset, fc.nat(7)).map(([at, bit]) => spliced(at, 1, bytes[at] ^ (1 << bit))),
    fc.tuple(offset, fc.constantFrom(0, 10, 13, 32, 255)).map(([at, byte]) => spliced(at, 0, byte)),
    fc.tuple(offset, fc.nat(79)).map(([at, more]) => spliced(at, 1 + more)),
    offset.map((at) => bytes.subarray(0, at)),
  );
}

/** Audits the worktree as a commit on `parent`. */
function auditOn(p, parent: string) {
  p.git("add", "-A");
  const head = p.git("commit-tree", "-p", parent, "-m", "Damage", p.git("write-tree"));
  const result = audit({ root: p.root, base: "main", head });
  p.git("reset", "-q", "--hard");
  return result;
}

test("any damage to a segment is tampering, with its file and line, whatever it is then named", { timeout: 0 }, () => {
  const p = honest();
  const damage = fc.oneof(
    ...[p.first, p.last].map((path) => {
      const intact = readFileSync(join(p.root, path));
      const bytes = fc.oneof(damagedBytes(intact), damagedLog(intact)).filter((each) => !each.equals(intact));
      return fc.record({ path: fc.constant(path), bytes, isRenamed: fc.boolean() });
    }),
  );
  const property = fc.property(fc.noBias(damage), ({ path, bytes, isRenamed }) => {
    const name = isRenamed ? `${p.folder}/${sha256(bytes)}.jsonl` : path;
    p.write({ [path]: null });
    p.write({ [name]: bytes });
    const { verdict, findings } = auditOn(p, "HEAD");
    expect([verdict, findings[0]]).toMatchObject([
      "fail",
      { code: "evidence-tampered", path: name, line: expect.any(Number) },
    ]);
  });
  fc.assert(property, runs(60));
});

test("taking away any segments never allows a path that no signed approval allows", { timeout: 0 }, () => {
  const p = project({ signers: true, config: { requireEvidence: "always" } });
  const PATHS = [
    "src/cart.ts",
    "src/auth.ts",
    "src/old.ts",
    "README.md",
    "lib/a.ts",
    "lib/b.ts",
    "lib/c.ts",
    "lib/unsigned.ts",
    "secrets/prod.json",
    "other.ts",
  ];
  const work = (path: string) => (p.write({ [path]: `${path}\n` }), p.commit());
  p.approve(plan({ write: ["src/**"] }));
  work("src/cart.ts");
  p.ok("amend", p.savePlan(plan({ protected: [".env", "secrets/**", "src/auth.ts"] })), "--yes");
  work("src/old.ts");
  for (const path of ["README.md", "lib/a.ts", "lib/b.ts", "lib/c.ts"]) {
    p.ok("amend", "--allow", path, "--yes");
    work(path);
  }
  p.git("config", "gpg.format", "ssh");
  p.git("config", "user.signingKey", "no-such-key");
  p.ok("amend", "--allow", "lib/unsigned.ts", "--yes");
  for (const path of ["lib/unsigned.ts", "src/auth.ts", "secrets/prod.json", "other.ts"]) work(path);

  const signed = p.records("approval").filter(({ signatures }) => signatures.length > 0);
  const judges = signed.map(({ approval }) => createJudge([approval.terms], DEFAULT_CONFIG));
  const isAllowed = ({ path, change }) => judges.some((judge) => judge(path, change).scope === "allowed");
  const allowedIn = ({ files }) => files.filter(({ scope }) => scope === "allowed");
  const whole = auditOn(p, "HEAD");
  expect([whole.files.length, allowedIn(whole).length]).toEqual([PATHS.length, 6]);

  const property = fc.property(fc.subarray(p.segments()), fc.boolean(), (taken, isSquashed) => {
    p.write(Object.fromEntries(taken.map((path) => [path, null])));
    const result = auditOn(p, isSquashed ? "main" : "HEAD");
    expect(result.verdict).toBe("fail");
    expect(allowedIn(result).filter((file) => !isAllowed(file))).toEqual([]);
    // While the commits show what was taken, nothing is wider than it was.
    if (!isSquashed)
      expect(allowedIn(whole).map(({ path }) => path)).toEqual(
        expect.arrayContaining(allowedIn(result).map(({ path }) => path)),
      );
  });
  fc.assert(property, runs(40));
});
