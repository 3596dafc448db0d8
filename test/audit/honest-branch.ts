import { expect } from "vitest";
import { prepare } from "../support/prepared";
import { FILES, project } from "../support/project";

/** A passing branch whose three logs each have several lines, with an amendment and two seals. */
export function honest() {
  const p = project({ signers: true });
  prepare(p, "an honest branch, amended", () => {
    p.approve();
    p.agent.write("src/cart.ts", `${FILES["src/cart.ts"]}// more\n`);
    p.agent.write("src/auth.ts", "refused\n");
    p.ok("export");
    p.ok("amend", "--allow", "README.md", "--yes");
    p.commit();
  });
  expect(p.verify().problems).toEqual([]);
  // The git hook would mend the damage.
  p.git("config", "core.hooksPath", "/dev/null");
  const [folder] = p.folders();
  const lines = (log: string) => p.read(`${folder}/${log}.jsonl`).split("\n").slice(0, -1);
  const text = (all: string[]) => all.map((line) => `${line}\n`).join("");
  /** Commits `files` on top of the honest branch, audits that, and goes back. */
  function verifyWith(files: Record<string, string | null>, verify = () => p.verify()) {
    p.write(files);
    p.commit("Damage");
    const audit = verify();
    p.git("reset", "-q", "--hard", "HEAD^");
    return audit;
  }
  return { ...p, folder, lines, text, verifyWith };
}
