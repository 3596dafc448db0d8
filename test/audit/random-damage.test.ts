import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { audit } from "../../src/audit/audit";
import { canonical, linked, sha256 } from "../../src/evidence/chain";
import { project } from "../support/project";
import { dice, seeds } from "../support/seeded";

type Dice = ReturnType<typeof dice>;
type Damage = (lines: string[], dice: Dice) => string[];

/** Changes or removes one value, at any depth. */
function mutated(value: unknown, rolls: Dice): unknown {
  const keys = value !== null && typeof value === "object" ? Object.keys(value) : [];
  if (keys.length === 0) return rolls.pick([null, 0, 1, -1, true, "", "**", "agent", [], {}, `${value} `]);
  const key = rolls.pick(keys);
  const entries = Object.entries(value).flatMap(([name, inner]) => {
    if (name !== key) return [[name, inner]];
    return rolls.below(6) === 0 ? [] : [[name, mutated(inner, rolls)]];
  });
  return Array.isArray(value) ? entries.map(([, inner]) => inner) : Object.fromEntries(entries);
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

const TO_LINES: Damage[] = [
  (lines, { below }) => lines.toSpliced(below(lines.length), 1),
  (lines, { below }) => lines.slice(0, below(lines.length)),
  (lines, { below, pick }) => lines.toSpliced(below(lines.length + 1), 0, pick(lines)),
  (lines, { below }) => {
    const [from, to] = [below(lines.length), below(lines.length)];
    return lines.with(from, lines[to]).with(to, lines[from]);
  },
  (lines, rolls) => {
    const at = rolls.below(lines.length);
    return lines.with(at, canonical(mutated(JSON.parse(lines[at]), rolls)));
  },
];

function damaged(bytes: Buffer, isLog: boolean, rolls: Dice): Buffer | null {
  const { below, pick } = rolls;
  if (isLog && below(3) > 0) {
    const lines = pick(TO_LINES)(bytes.toString().split("\n").slice(0, -1), rolls);
    return Buffer.from((below(3) > 0 ? relinked(lines) : lines).map((line) => `${line}\n`).join(""));
  }
  const at = below(bytes.length);
  const spliced = (length: number, ...added: number[]) => Buffer.from([...bytes].toSpliced(at, length, ...added));
  return pick([
    () => spliced(1, bytes[at] ^ (1 << below(8))),
    () => spliced(0, pick([0, 10, 13, 32, 255])),
    () => spliced(1 + below(80)),
    () => bytes.subarray(0, at),
    () => null,
  ])();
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
  for (const seed of seeds(20)) {
    const rolls = dice(seed);
    const files = { ...intact };
    const isHarmless = () =>
      logs.every((path) => files[path]?.equals(intact[path])) &&
      (dotfiles.every((path) => files[path]?.equals(intact[path])) || dotfiles.every((path) => !files[path]));
    do {
      const path = rolls.pick([...paths, ...logs, ...logs]);
      files[path] = damaged(intact[path], logs.includes(path), rolls);
    } while (rolls.below(4) === 0 || isHarmless());
    p.write(intact);
    p.write(files);
    p.git("add", "-A");
    const commit = p.git("commit-tree", "-p", honest, "-m", "Damage", p.git("write-tree"));
    p.git("update-ref", "refs/heads/work", commit);
    expect(verdict(), `seed ${seed}`).toBe("fail");
  }
});
