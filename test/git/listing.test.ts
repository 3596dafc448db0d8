/** Looking a file up in the kept listing must give what git gives. */
import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { listedVersions } from "../../src/git/listing";
import { listTree } from "../../src/git/objects";
import { project } from "../support/project";

// Git's order differs from JavaScript's for the last two, and a folder sorts as if it ended in a slash.
const NAMES = ["a", "a-b", "a.b/c", "a0", "b/c", "b.c", "b0", "tab\tb0", "new\nline", " x", "é", "\uff21", "😀"];
const DEEP = `${"long-name/".repeat(150)}x`;

test.each(["sha1", "sha256"])("every file of a commit is found, and no other (%s)", (format) => {
  const files = Object.fromEntries([...NAMES, DEEP].map((name) => [name, name]));
  const p = project({ files, init: [`--object-format=${format}`] });
  const [file, commit] = [join(p.dir, "listing"), p.git("rev-parse", "HEAD")];
  const all = listTree(p.root, commit);
  const absent = ["b", "a.b", "c", "!", "\u{10ffff}", ...[...all.keys()].map((path) => `${path}~`)];
  expect(all.size).toBeGreaterThan(NAMES.length);
  expect(listedVersions(p.root, file, commit, [...all.keys(), ...absent])).toEqual(all);
});

test("a listing that is cut short, or is of another commit, is made again", () => {
  const p = project();
  const file = join(p.dir, "listing");
  const lookUp = (commit: string) => listedVersions(p.root, file, commit, ["src/old.ts"]);
  const first = p.git("rev-parse", "HEAD");
  const found = lookUp(first);
  expect(found).toEqual(listTree(p.root, first, ["src/old.ts"]));
  for (const size of [0, 10, 100]) {
    truncateSync(file, size);
    expect(lookUp(first)).toEqual(found);
  }
  // A folder stands for any place that cannot be read or written.
  expect(listedVersions(p.root, p.home, first, ["src/old.ts"])).toEqual(found);
  p.write({ "src/old.ts": null });
  expect(lookUp(p.commit())).toEqual(new Map());
  expect(lookUp("1".repeat(40))).toBeUndefined();
});
