import { expect } from "vitest";
import { audit } from "../../src/audit/audit";
import { canonical, linked, sha256 } from "../../src/evidence/chain";
import { signWithTaskKey } from "../../src/evidence/sshsig";
import { prepare } from "../support/prepared";
import { FILES, project } from "../support/project";

export const textOf = (lines: string[]) => lines.map((line) => `${line}\n`).join("");

/** `records` as a chain, which anyone can make. With a `key`, the last is sealed. */
export function chained(records: object[], v: number, key?): string[] {
  const lines: string[] = [];
  for (const record of records) {
    const line = linked({ count: lines.length, hash: lines.length > 0 ? sha256(lines.at(-1)) : null }, record, v);
    const isSealed = key && record === records.at(-1);
    const signature = isSealed && signWithTaskKey(key, canonical({ ...line, signature: undefined }));
    lines.push(canonical(isSealed ? { ...line, signature } : line));
  }
  return lines;
}

/** Commits `files` on top of the branch, audits that, and goes back. */
export function verifyWith(p, files: Record<string, string | Buffer | null>, base = "main") {
  p.write(files);
  p.commit("Damage");
  const result = audit({ root: p.root, base, head: "HEAD" });
  p.git("reset", "-q", "--hard", "HEAD^");
  const problems = result.findings
    .filter((f) => f.severity !== "notice")
    .map((f) => [f.severity, f.code, f.path ?? []].flat().join(" "));
  return { ...result, problems };
}

/** A passing branch with two segments. The second has an amendment, a refused call and drift. */
export function honest() {
  const p = project({ signers: true });
  prepare(p, "an honest branch, amended", () => {
    p.approve();
    p.agent.write("src/cart.ts", `${FILES["src/cart.ts"]}// more\n`);
    p.commit();
    p.agent.write("src/auth.ts", "refused\n");
    p.ok("amend", "--allow", "README.md", "--yes");
    p.agent.write("README.md", "# Discounts\n");
    p.commit();
  });
  expect(p.verify().findings).toMatchObject([{ code: "call-blocked" }]);
  p.git("config", "core.hooksPath", "/dev/null");
  const [[folder], [first, last]] = [p.folders(), p.segments()];
  const lines = (path: string) => p.read(path).split("\n").slice(0, -1);
  /** The file that holds `text`, under its right name. */
  const named = (text: string) => ({ [`${folder}/${sha256(text)}.jsonl`]: text });
  return { ...p, folder, first, last, lines, named };
}
