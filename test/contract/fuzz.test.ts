import { expect, test } from "vitest";
import { parseConfig } from "../../src/contract/config-file";
import { parseContract } from "../../src/contract/parse";
import { matcher } from "../../src/contract/selector";
import { TaskfenceError } from "../../src/system/error";
import { dice, seeds } from "../support/seeded";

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

function damaged(seed: number, value: object): string[] {
  const { below, pick } = dice(seed);
  const damage = (text: string) => {
    const at = below(text.length);
    return text.slice(0, at) + pick(PIECES).repeat(pick([0, 1, 1, 1, 2, 500])) + text.slice(at + pick([0, 0, 1, 4]));
  };
  const clean = JSON.stringify(value, null, 1);
  return Array.from({ length: 1000 }, () => (below(2) === 0 ? damage(clean) : damage(damage(clean))));
}

/** Each text that is read, with its value. Any other must be refused with its line and a remedy. */
function accepted<T>(texts: string[], read: (text: string) => T): [string, T][] {
  return texts.flatMap((text): [string, T][] => {
    try {
      return [[text, read(text)]];
    } catch (error) {
      expect(error, text.slice(0, 500)).toBeInstanceOf(TaskfenceError);
      expect(`${error.message}\n${error.remedy}`).toMatch(/^\S+:[1-9]\d*: .+\n./s);
      return [];
    }
  });
}

test.each(seeds(1))("a damaged contract is refused, or is its JSON and stays in the project (seed %i)", (seed) => {
  const read = accepted(damaged(seed, CONTRACT), (text) => parseContract(text, AT));
  expect(read.length).toBeGreaterThan(50);
  for (const [text, contract] of read) {
    expect(contract).toEqual(JSON.parse(text));
    const selectors = [...contract.write, ...contract.create, ...contract.delete, ...contract.protected];
    const paths = [...selectors, ...contract.commands.map(({ cwd }) => cwd)];
    expect(paths.filter((path) => /^\/|(^|\/)\.\.(\/|$)|\0/.test(path))).toEqual([]);
    expect(selectors.filter((selector) => !matcher([selector])(selector.replace(/\*+/g, "x")))).toEqual([]);
  }
});

test.each(seeds(1))("a damaged config is refused, or keeps its mode (seed %i)", (seed) => {
  const read = accepted(damaged(seed, CONFIG), (text) => parseConfig(Buffer.from(text)));
  expect(read.length).toBeGreaterThan(50);
  const uncommented = read.filter(([text]) => !/\/[/*]/.test(text.slice(0, text.indexOf("secrets"))));
  expect(uncommented.filter(([, { mode }]) => mode !== "strict")).toEqual([]);
});

test.each(["[},", '["\\"",', "[/*]*/"])("nesting that is hidden as %j is refused in the ordinary way", (opening) => {
  const text = opening.repeat(50_000);
  expect(accepted([text], (each) => parseContract(each, AT))).toEqual([]);
  expect(accepted([text], (each) => parseConfig(Buffer.from(each)))).toEqual([]);
});

test("brackets in a string are not nesting", () => {
  const commands = [{ argv: ["grep", `"${"[".repeat(40)}"`], cwd: "." }];
  expect(parseContract(JSON.stringify({ ...CONTRACT, commands }), AT).commands).toEqual(commands);
});
