import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { audit } from "../../src/audit/audit";
import { prepare } from "../support/prepared";
import { FILES, plan, project } from "../support/project";

/** A passing branch, and the errors that it gets once `trick` is committed on top without the git hook. */
function honest(files = {}) {
  const p = project({ signers: true, config: { requireEvidence: "always" }, files });
  prepare(p, ["an honest branch", files], () => {
    p.approve();
    p.write({ "src/cart.ts": "changed\n" });
    p.commit();
  });
  const tip = p.git("rev-parse", "HEAD");
  const errors = (base = "main") =>
    audit({ root: p.root, base, head: "work" })
      .findings.filter(({ severity }) => severity === "error")
      .map(({ code, path }) => [code, path ?? []].flat().join(" "));
  function errorsAfter(trick: () => void) {
    trick();
    p.commit("Trick", "--no-verify");
    const found = errors();
    p.git("reset", "-q", "--hard", tip);
    return found;
  }
  expect(errors()).toEqual([]);
  return { ...p, errors, errorsAfter };
}

test("evidence without its changes, or from a signer who no longer counts, vouches for nothing", () => {
  const p = honest();
  const borrowed = () => {
    p.git("reset", "-q", "--soft", "main");
    p.write({ "src/cart.ts": "other work\n" });
  };
  expect(p.errorsAfter(borrowed)).toEqual(["evidence-missing"]);
  expect(p.errorsAfter(() => p.write({ ".taskfence/tasks": null }))).toEqual(["evidence-missing"]);
  const elsewhere = () => {
    p.git("checkout", "main", "src/cart.ts");
    p.write({ "src/pricing/other.ts": "other work\n" });
  };
  expect(p.errorsAfter(elsewhere)).toEqual(["evidence-missing"]);

  const line = p.read(".taskfence/allowed_signers");
  const key = /ssh-\S+ \S+/.exec(line)[0];
  p.git("checkout", "-q", "main");
  for (const [option, errors] of [
    ['valid-before="29990101"', []],
    ['valid-before="20200101"', ["signer-untrusted"]],
    ['valid-after="29990101"', ["signer-untrusted"]],
    ['namespaces="git"', ["signer-untrusted"]],
  ]) {
    p.write({ ".taskfence/allowed_signers": `dev@example.com ${option} ${key}\n` });
    p.commit("Signers", "--no-verify");
    expect(p.errors(), String(option)).toEqual(errors);
  }
});

test("a wider task, copied in without its changes, does not cover a stray file", () => {
  const p = honest();
  p.git("checkout", "-q", "-b", "elsewhere", "main");
  p.approve(plan({ write: ["**"] }, "# Wide\n"));
  p.write({ "README.md": "changed\n" });
  p.commit();
  p.git("checkout", "-q", "work");
  const borrow = () => {
    p.git("checkout", "elsewhere", "--", ".taskfence/tasks");
    p.write({ "src/auth.ts": "slipped in\n" });
  };
  expect(p.errorsAfter(borrow)).toEqual(["out-of-scope src/auth.ts"]);
});

test.each([
  ["secrets/rates.ts", "protected-path"],
  ["src/rates.ts", "out-of-scope"],
])("a branch from before a file became %s cannot reach it by its old name", (name, code) => {
  const rates = FILES["src/cart.ts"].replaceAll("cart", "rate");
  const p = project({ files: { "src/pricing/rates.ts": rates }, config: {} });
  p.write({ "src/pricing/rates.ts": null, [name]: rates });
  p.git("branch", "-f", "main", p.commit("Move"));
  p.approve(plan({ write: ["src/pricing/**"] }, "# Pricing\n"));
  p.ok("export");
  p.git("reset", "-q", "--hard", "main^");
  p.write({ "src/pricing/rates.ts": `${rates}// slipped in\n` });
  p.commit("Trick", "--no-verify");

  expect(p.git("diff", "--name-only", "main", p.git("merge-tree", "--write-tree", "main", "work"))).toContain(name);
  expect(audit({ root: p.root, base: "main", head: "work" }).findings[0]).toMatchObject({
    code,
    severity: "error",
    message: expect.stringContaining(`the base has moved it to ${name}`),
  });
});

test("repeating the base's move does not turn an edit into a creation", () => {
  const rates = FILES["src/cart.ts"].replaceAll("cart", "rate");
  const p = project({ files: { "src/rates.ts": rates }, config: {} });
  p.write({ "src/rates.ts": null, "src/pricing/rates.ts": rates });
  p.git("branch", "-f", "main", p.commit("Move"));
  p.git("reset", "-q", "--hard", "main^");
  p.approve(plan({}, "# Pricing\n"));
  p.write({ "src/rates.ts": null, "src/pricing/rates.ts": `${rates}// slipped in\n` });
  p.commit();
  expect(p.verify().problems).toEqual(["error out-of-scope src/rates.ts"]);
});

test("behind two merge bases, an attribute that makes a file conflict does not hide it", () => {
  const rates = FILES["src/cart.ts"].replaceAll("cart", "rate");
  const p = project({ files: { "secrets/rates.ts": rates } });
  const branchSide = p.commit("One side");
  p.git("checkout", "-q", "main");
  const baseSide = p.commit("The other");
  p.git("merge", "-q", branchSide);
  p.write({ "secrets/rates.ts": `// Theirs\n${rates}` });
  p.commit();
  p.git("checkout", "-q", "work");
  p.git("merge", "-q", baseSide);
  p.write({ "secrets/rates.ts": `${rates}// Slipped in\n`, ".gitattributes": "* -merge\n" });
  p.commit();

  p.git("clone", "-q", "--bare", ".", "../bare");
  p.git("worktree", "add", "-q", "--detach", "../linked");
  for (const place of [".", "../bare", "../linked"]) {
    const { files } = audit({ root: join(p.root, place), base: "main", head: "work" });
    expect(
      files.map(({ path }) => path),
      place,
    ).toEqual([".gitattributes", "secrets/rates.ts"]);
  }
});

test("attributes, ignored submodules, links and letter case hide no change", () => {
  const p = honest({
    ".gitattributes": "secrets/** -diff export-ignore linguist-generated merge=ours\n",
    ".gitmodules": '[submodule "vendor"]\n\tpath = vendor\n\turl = ./vendor\n\tignore = all\n',
  });
  const link = (path: string, target: string) => symlinkSync(target, join(p.root, path));
  const [segment] = p.segments();

  expect(p.errorsAfter(() => p.write({ "secrets/prod.json": "{}\n" }))).toEqual(["protected-path secrets/prod.json"]);
  expect(p.errorsAfter(() => p.write({ "src/.gitattributes": "* -diff\n", "src/auth.ts": "x\n" }))).toEqual([
    "out-of-scope src/.gitattributes",
    "out-of-scope src/auth.ts",
  ]);
  const linkedSecrets = () => {
    p.write({ secrets: null, "src/pricing/prod.json": "{}\n" });
    link("secrets", "src/pricing");
  };
  expect(p.errorsAfter(linkedSecrets)).toEqual(["protected-path secrets", "protected-path secrets/prod.json"]);
  const linkedLog = () => {
    cpSync(join(p.root, segment), join(p.root, "src/pricing/seals.jsonl"));
    p.write({ [segment]: null });
    link(segment, "../../../src/pricing/seals.jsonl");
  };
  expect(p.errorsAfter(linkedLog)).toContain(`evidence-tampered ${segment}`);

  // These go straight into the index, since a disk that ignores case could not hold them.
  const blob = p.git("rev-parse", "HEAD:README.md");
  const added = [
    ["100644", blob, ".Taskfence/tasks/run.sh", "protected-path"],
    ["100644", blob, ".taskfence/Tasks/run.sh", "protected-path"],
    ["100644", blob, "SECRETS/prod.json", "protected-path"],
    ["100644", blob, "src/Cart.ts", "out-of-scope"],
    ["160000", p.git("rev-parse", "HEAD"), "vendor", "out-of-scope"],
  ];
  for (const [mode, id, path] of added) p.git("update-index", "--add", "--cacheinfo", mode, id, path);
  p.git("commit", "-q", "--no-verify", "-m", "Trick");
  expect(p.errors()).toEqual(added.map(([, , path, code]) => `${code} ${path}`));
});
