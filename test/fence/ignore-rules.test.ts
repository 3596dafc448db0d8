/** Git is not asked about a new file that no ignore rule could match. So git must never ignore such a file. */
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { mayBeIgnored } from "../../src/git/ignore-rules";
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

test.each(["usual", "configured"])(
  "a file that the clone or the user's %s rules ignore is never published",
  (place) => {
    const p = project();
    p.write({ "../rules": "*.mine\n", ".git/info/exclude": "*.local\n", "../home/.config/git/other": "" });
    if (place === "usual") symlinkSync(join(p.dir, "rules"), join(p.home, ".config/git/ignore"));
    else p.git("config", "core.excludesFile", "~/../rules");
    p.approve(plan({ create: ["src/**"] }));
    p.agent.run("npm test", () => {});
    for (const name of ["a.ts", "b.mine", "c.local"]) p.agent.write(`src/${name}`, "x\n");
    expect(p.receipts().flatMap(({ changes = [] }) => changes)).toEqual([{ path: "src/a.ts", change: "create" }]);
  },
);
