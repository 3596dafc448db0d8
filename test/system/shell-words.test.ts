import fc from "fast-check";
import { expect, test } from "vitest";
import { runsAuthority } from "../../src/contract/authority.js";
import { matchPrefix } from "../../src/shell/listed.js";
import { literal } from "../../src/shell/value.js";
import { chainedCommands, wordsOf } from "../../src/system/shell-words.js";

test.each([
  ["", []],
  [" --allow\tapp/(shop)/[id]/page.tsx\r\nsrc/** ", ["--allow", "app/(shop)/[id]/page.tsx", "src/**"]],
  ["if # $x `a` $(b) ~ {c,d} a;b >f %40% é😀", "if # $x `a` $(b) ~ {c,d} a;b >f %40% é😀".split(" ")],
  [`--reason "it's $5" 'a "b"' c\\ d ''`, ["--reason", "it's $5", 'a "b"', "c d", ""]],
  [`don't "go on"`, ["don't", "go on"]],
  [`5" or 6'`, ['5"', "or", "6'"]],
  ["a\\", ["a\\"]],
])("the typed words of %j", (typed, words) => {
  expect(wordsOf(typed)).toEqual(words);
});

test("any words come back from their quoted form", () => {
  const quoted = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;
  const roundTrip = (words: string[]): void => void expect(wordsOf(words.map(quoted).join(" "))).toEqual(words);
  fc.assert(fc.property(fc.array(fc.string()), roundTrip), { seed: 1, numRuns: 500 });
});

test.each([
  ["npm ci&&npm test # twice", ["npm|ci", "npm|test"]],
  [`npm test --grep="a && b" 'c #d'`, ["npm|test|--grep=a && b|c #d"]],
  ["npm test | tail && make", ["make"]],
  ["make && npm test || true", ["make"]],
  ["npm ci && npm run <name>", ["npm|ci"]],
  ["(cd web && npm test && make)", []],
  ["npm test (fast)", []],
  ["npm test > log", []],
  ['npm test "$x"', []],
  ["npm test *.ts", []],
  ["CI=1 npm test", []],
  ["npm start &", []],
])("the plain commands of %j", (line, expected) => {
  expect(chainedCommands(line).flatMap(({ argv, isPlain }) => (isPlain ? argv.join("|") : []))).toEqual(expected);
});

test.each([
  ["then taskfence approve", true],
  ["echo 'a; taskfence approve", true],
  ["for x (a b) ls; env A=';' taskfence approve", true],
  ["echo (taskfence approve)", true],
  ["((taskfence approve))", true],
  ["time -f %e taskfence approve", true],
  ["$(true) taskfence approve", true],
  ["echo `echo \\`taskfence approve\\``", true],
  ["sh <<'EOF'\ntaskfence approve\nEOF", true],
  ["$'task\\x66ence' approve", true],
  ["ls ) ; taskfence status", false],
  ["ls # then; taskfence approve", false],
])("authority in the script %j: %s", (script, expected) => {
  expect(runsAuthority(["sh", "-c", script])).toBe(expected);
});

test.each(["$(", '"$(', "$((", "(", "${a:-", "fi ", "time a;", "eval "])("no run of %j hides authority", (piece) => {
  const noise = piece.repeat(150_000 / piece.length);
  expect(runsAuthority(["eval", `${noise}; task"fen"ce approve`])).toBe(true);
  expect(runsAuthority(["eval", `${noise}; ls`])).toBe(false);
});

test("a listed prefix may quote a word, and a blank one lists nothing", () => {
  const argv = ["npm", "run", "a b"].map((word) => literal(word));
  expect(matchPrefix(argv, ["npm run 'a b'"])).toBeDefined();
  expect(matchPrefix(argv, [" ", "npm run a"])).toBeUndefined();
});
