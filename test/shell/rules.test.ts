import { expect, test } from "vitest";
import { commandWarnings, ruleProblem } from "../../src/contract/commands.js";
import type { Contract } from "../../src/contract/terms.js";

function warnings(line: string, terms: Partial<Contract> = {}, cwd = ".") {
  const empty = { write: [], create: [], delete: [], protected: [] };
  const commands = [{ argv: line.split(" "), cwd }];
  return commandWarnings({ version: 1, packageManager: "npm", ...empty, commands, ...terms });
}

test.each([
  ["pnpm test", "npm", 'names pnpm, but packageManager is "npm"'],
  ["/usr/bin/NPX vitest", "yarn", 'names npx, but packageManager is "yarn"'],
  ["bunx tsc", "none", 'names bunx, but packageManager is "none"'],
  ["npx taskfence approve", "npm", "runs a Taskfence command that only a person may run"],
  ["yarnpkg test", "yarn", undefined],
  ["grep pnpm README.md", "npm", undefined],
  ["sudo sh -c anything", "none", undefined],
  ["taskfence export", "none", undefined],
] as const)("%s under %s", (line, manager, problem) => {
  expect(ruleProblem({ argv: line.split(" "), cwd: "." }, manager)?.problem).toBe(problem);
});

test.each([
  ["bash -lc make", "runs a shell script"],
  ["env CI=1 node -e 1", "runs inline code"],
  ["python3 -c 1", "runs inline code"],
  ["sudo make", "runs as another user"],
  ["bash", "runs whatever it is given as input"],
  ["npm install left-pad", "may change the lockfile package-lock.json"],
  ["yarn", "may change the lockfile yarn.lock"],
  ["pnpm -C web add a", "may change the lockfile web/pnpm-lock.yaml"],
])("%s draws a warning", (line, clause) => {
  expect(warnings(line)).toEqual([expect.stringContaining(`commands[0] (${line}) ${clause}`)]);
});

test.each([
  "npm test",
  "npm ci",
  "npm run install",
  "pnpm install --frozen-lockfile",
  "node script.js -e",
  "python -m pytest -c setup.cfg",
  "bash scripts/check.sh -c config",
  "npx eslint -c config.js",
  "npm test -- -c config.js",
])("%s draws none", (line) => {
  expect(warnings(line)).toEqual([]);
});

test("a lockfile must be writable and not protected, in the package or above it", () => {
  expect(warnings("npm i", { write: ["package-lock.json"] }, "packages/a")).toEqual([]);
  expect(warnings("npm i", { create: ["web/**"] }, "web")).toEqual([]);
  expect(warnings("npm i", { write: ["**"], protected: ["*.json"] })).toHaveLength(1);
});
