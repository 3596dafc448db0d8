import { expect, test } from "vitest";
import { indexTree } from "../../src/plan/tree.js";
import { parentsOf } from "../../src/system/segments.js";

// Git lists untracked files first, so a folder can come up twice.
const PATHS =
  "a/b/new.ts x.ts .env a/.env a/b.ts a/b/x.ts a/b/a/b/x.ts a/bb/x.ts a/x.test.ts b/x.ts b/X b/cart-total.ts".split(
    " ",
  );

test("the index answers as a search of every path would", () => {
  const tree = indexTree(PATHS);
  for (const suffix of [...PATHS, "b/a/b/x.ts", "bb/x.ts", "c/x.ts", "X", "x"]) {
    expect(tree.filesEndingIn(suffix)).toEqual(PATHS.filter((path) => `/${path}`.endsWith(`/${suffix}`)));
    expect(tree.hasFile(suffix)).toBe(PATHS.includes(suffix));
  }
  for (const folder of [...PATHS.flatMap(parentsOf), "c", "x.ts"]) {
    expect(tree.sizeOf(folder)).toBe(PATHS.filter((path) => path.startsWith(`${folder}/`)).length);
  }
  expect(tree.foldersEndingIn("a/b").toSorted()).toEqual(["a/b", "a/b/a/b"]);
  expect(tree.filesNamedAfter("CartTotal")).toEqual(["b/cart-total.ts"]);
  expect(tree.filesNamedAfter("x")).toEqual(["x.ts", "a/b/x.ts", "a/b/a/b/x.ts", "a/bb/x.ts", "b/x.ts"]);
  expect(tree.filesNamedAfter("_")).toEqual([]);
  expect(indexTree(["cafe\u0301/menu.ts"]).hasFile("caf\u00e9/menu.ts")).toBe(true);
});
