import fc from "fast-check";
import { expect, test } from "vitest";
import { parseConfig } from "../../src/contract/config-file";
import { parseContract } from "../../src/contract/parse";
import { matcher } from "../../src/contract/selector";
import { TaskfenceError } from "../../src/system/error";
import { runs } from "../support/property";

const AT = { file: "plan.md", line: 1 };
const CONTRACT = {
  version: 1,
  write: ["src/cart.ts", "src/*/**"],
  create: ["**/*.md", "app/(shop)/[id]/page.tsx"],
  delete: [],
  protected: [".env"],
  commands: [{ argv: ["npm", "test"], cwd: "." }],
  packageManager: "npm",
};
const CONFIG = {
  mode: "strict",
  protected: ["secrets/**"],
  allowCommands: ["git add"],
  severity: { "call-blocked": "off" },
};
const PIECES = [...'{}[]",:\\/*.~ \n\r\0é\ud800\ufeff', "../", "**", "//", "/*", "null", "1e999", "\\u0000", "\\ud800"];

const splice = fc.record({
  at: fc.noBias(fc.nat()),
  piece: fc.constantFrom(...PIECES),
  times: fc.constantFrom(0, 1, 1, 1, 2, 500),
  removed: fc.constantFrom(0, 0, 1, 4),
});

/** The JSON of `value`, damaged in one or two places. */
const damaged = (value: object) =>
  fc.array(splice, { minLength: 1, maxLength: 2 }).map((splices) =>
    splices.reduce(
      (text, { at, piece, times, removed }) => {
        const start = at % text.length;
        return text.slice(0, start) + piece.repeat(times) + text.slice(start + removed);
      },
      JSON.stringify(value, null, 1),
    ),
  );

/** What the text is read as. If it is refused, that must be with its line and a remedy. */
function accepted<T>(text: string, read: (text: string) => T): T | undefined {
  try {
    return read(text);
  } catch (error) {
    expect(error).toBeInstanceOf(TaskfenceError);
    expect(`${error.message}\n${error.remedy}`).toMatch(/^\S+:[1-9]\d*: .+\n./s);
  }
}

const asContract = (text: string) => parseContract(text, AT);
const asConfig = (text: string) => parseConfig(Buffer.from(text));

test("a damaged contract is refused, or is its JSON and stays in the project", () => {
  let read = 0;
  const property = fc.property(damaged(CONTRACT), (text) => {
    const contract = accepted(text, asContract);
    if (!contract) return;
    read++;
    expect(contract).toEqual(JSON.parse(text));
    const selectors = [...contract.write, ...contract.create, ...contract.delete, ...contract.protected];
    const paths = [...selectors, ...contract.commands.map(({ cwd }) => cwd)];
    expect(paths.filter((path) => /^\/|(^|\/)\.\.(\/|$)|\0/.test(path))).toEqual([]);
    expect(selectors.filter((selector) => !matcher([selector])(selector.replace(/\*+/g, "x")))).toEqual([]);
  });
  fc.assert(property, runs(1000));
  expect(read).toBeGreaterThan(50);
});

test("a damaged config is refused, or keeps its mode", () => {
  let read = 0;
  const property = fc.property(damaged(CONFIG), (text) => {
    const config = accepted(text, asConfig);
    if (!config) return;
    read++;
    const mayBeCommentedOut = /\/[/*]/.test(text.slice(0, text.indexOf("secrets")));
    if (!mayBeCommentedOut) expect(config.mode).toBe("strict");
  });
  fc.assert(property, runs(1000));
  expect(read).toBeGreaterThan(50);
});

test.each(["[},", '["\\"",', "[/*]*/"])("nesting that is hidden as %j is refused in the ordinary way", (opening) => {
  const text = opening.repeat(50_000);
  expect(accepted(text, asContract)).toBeUndefined();
  expect(accepted(text, asConfig)).toBeUndefined();
});

test("brackets in a string are not nesting", () => {
  const commands = [{ argv: ["grep", `"${"[".repeat(40)}"`], cwd: "." }];
  expect(parseContract(JSON.stringify({ ...CONTRACT, commands }), AT).commands).toEqual(commands);
});
