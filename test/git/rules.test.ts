/** Git is not asked about a file that no rule could match. So git must never ignore or convert such a file. */
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { mayBeConverted, mayBeIgnored } from "../../src/git/rules";
import { chooser } from "../shell/kit";
import { plan, project } from "../support/project";

const NAMES = ["a", "B", "ab", ".log", "é", " ", "#", "!", "]", "-"];
const MARKS = ["*", "**", "?", "/", "/", "[ab]", "[!a]", "[]a]", "[a-b]", "[[:alpha:]]", "\\", "\\ ", "\\#", "\\a"];

test("no file that git ignores is ruled out", () => {
  const p = project();
  const { pick, some } = chooser(3);
  const segment = () => `${pick(NAMES)}${some(NAMES, 1).join("")}`;
  const paths = Array.from({ length: 300 }, () => [...some(["src", "a", "B"], 2), segment()].join("/"));
  const counts = { ignored: 0, ruledOut: 0 };
  for (let round = 0; round < 150; round++) {
    const rules = some([0], 3).map(() => some([...NAMES, ...MARKS], 4).join(""));
    const text = pick(["", "", "\ufeff"]) + rules.join(pick(["\n", "\r\n"]));
    p.write({ ".gitignore": "", "src/.gitignore": "", [pick([".gitignore", "src/.gitignore"])]: text });
    const args = ["-c", `core.ignoreCase=${pick([true, false])}`, "check-ignore", "-z", "--stdin", "--no-index"];
    const ignored = p.run("git", args, { input: paths.join("\0") }).stdout.split("\0");
    const ruledOut = paths.filter((path) => !mayBeIgnored(p.root, [], path));
    expect(
      ruledOut.filter((path) => ignored.includes(path)),
      JSON.stringify(text),
    ).toEqual([]);
    counts.ignored += ignored.length - 1;
    counts.ruledOut += ruledOut.length;
  }
  expect(Math.min(counts.ignored, counts.ruledOut)).toBeGreaterThan(1000);
});

test.each([
  ["*.psd filter=lfs diff=lfs -text", false],
  ["*.ts text eol=lf", false],
  ["\ufeff  src/*.[jt]s\tident\r\n", true],
  ['"src/c\\141rt.ts" filter=up', true],
  ["[attr]loud filter=up\n*.ts loud", true],
  ["cart.* working-tree-encoding=UTF-16", true],
])("under the attributes %j, git is asked: %s", (text, isAsked) => {
  const p = project();
  p.write({ ".gitattributes": text });
  expect(/ (filter|ident|working-tree-encoding): /.test(p.git("check-attr", "-a", "src/cart.ts"))).toBe(isAsked);
  expect(mayBeConverted(p.root, [], "src/cart.ts", Buffer.from("x\n"))).toBe(isAsked);
});

test.each(["usual", "configured"])(
  "a file that the clone or the user's %s rules ignore is never published",
  (place) => {
    const p = project();
    p.write({ "../rules": "*.mine\n", ".git/info/exclude": "*.local\n", "../home/.config/git/other": "" });
    p.approve(plan({ create: ["src/**"] }));
    p.agent.run("npm test", () => {});
    p.agent.write("src/a.ts", "x\n");
    if (place === "usual") symlinkSync(join(p.dir, "rules"), join(p.home, ".config/git/ignore"));
    else p.git("config", "--global", "core.excludesFile", "~/../rules");
    for (const name of ["b.mine", "c.local"]) p.agent.write(`src/${name}`, "x\n");
    expect(p.receipts().flatMap(({ changes = [] }) => changes)).toEqual([{ path: "src/a.ts", change: "create" }]);
  },
);
