import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { audit } from "../../src/audit/audit";
import { canonical, linked, sha256 } from "../../src/evidence/chain";
import { project } from "../support/project";
import { runs } from "../support/property";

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
function relinked(lines: string[]): string[] {
  const chain: string[] = [];
  for (const line of lines) {
    const extent = { count: chain.length, hash: chain.length > 0 ? sha256(chain.at(-1)) : null };
    chain.push(canonical(linked(extent, JSON.parse(line))));
  }
  return chain;
}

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

function damagedBytes(bytes: Buffer): fc.Arbitrary<Buffer | null> {
  const offset = fc.nat(bytes.length - 1);
  const spliced = (at: number, length: number, ...added: number[]) =>
    Buffer.from([...bytes].toSpliced(at, length, ...added));
  return fc.oneof(
    fc.tuple(offset, fc.nat(7)).map(([at, bit]) => spliced(at, 1, bytes[at] ^ (1 << bit))),
    fc.tuple(offset, fc.constantFrom(0, 10, 13, 32, 255)).map(([at, byte]) => spliced(at, 0, byte)),
    fc.tuple(offset, fc.nat(79)).map(([at, more]) => spliced(at, 1 + more)),
    offset.map((at) => bytes.subarray(0, at)),
    fc.constant(null),
  );
}

test("no random damage to the evidence passes", { timeout: 0 }, () => {
  const p = project({ signers: true, config: { requireEvidence: "always" } });
  p.approve();
  p.agent.write("src/cart.ts", "changed\n");
  p.agent.write("src/auth.ts", "refused\n");
  p.ok("export");
  p.ok("amend", "--allow", "README.md", "--yes");
  p.write({ "README.md": "changed\n" });
  const honest = p.commit();
  const verdict = () => audit({ root: p.root, base: "main", head: "work" }).verdict;
  expect(verdict()).toBe("pass");

  const paths = p.git("ls-files", ".taskfence/tasks").split("\n");
  const logs = paths.filter((path) => path.endsWith(".jsonl"));
  const dotfiles = paths.filter((path) => !logs.includes(path));
  const intact = Object.fromEntries(paths.map((path) => [path, readFileSync(join(p.root, path))]));
  const damageTo = (damage: typeof damagedBytes) => (path: string) => fc.tuple(fc.constant(path), damage(intact[path]));
  const toBytes = fc.oneof(...paths.map(damageTo(damagedBytes)));
  const toLines = fc.oneof(...logs.map(damageTo(damagedLog)));
  const damage = fc.oneof(toBytes, toLines);
  const damages = fc.oneof(
    { arbitrary: fc.tuple(damage), weight: 3 },
    fc.array(damage, { minLength: 2, maxLength: 3 }),
  );

  const property = fc.property(fc.noBias(damages), (changes) => {
    const files = { ...intact, ...Object.fromEntries(changes) };
    const isIntact = (path: string) => files[path]?.equals(intact[path]);
    const isHarmless = logs.every(isIntact) && (dotfiles.every(isIntact) || dotfiles.every((path) => !files[path]));
    fc.pre(!isHarmless);
    p.write(intact);
    p.write(files);
    p.git("add", "-A");
    const commit = p.git("commit-tree", "-p", honest, "-m", "Damage", p.git("write-tree"));
    p.git("update-ref", "refs/heads/work", commit);
    expect(verdict()).toBe("fail");
  });
  fc.assert(property, runs(20));
});
