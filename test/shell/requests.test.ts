import { expect, test } from "vitest";
import { lines, read, standings } from "./kit.js";

const FILES = [
  { path: "/p/src/a.ts", glob: false },
  { path: "/p/src/b.ts", glob: false },
];

test.each(lines`
  taskfence request src/a.ts src/b.ts --reason "A rename"
  taskfence request --reason='A rename' -- src/{a,b}.ts
  cd src && timeout 9 npx -y taskfence@latest request a.ts b.ts --reason 'A rename' 2>&1 | tail
  cd /tmp && taskfence --root /p request src/a.ts src/b.ts --reason 'A rename'
  cd src && taskfence request a.ts b.ts --root .. --reason 'A rename'
  node /opt/taskfence/dist/cli/index.js request src/a.ts src/b.ts --reason 'A rename'
  pnpm exec taskfence request src/a.ts src/b.ts --json --reason 'A rename'
  sh -c "taskfence request src/a.ts src/b.ts --reason 'A rename'"
  taskfence request src/a.ts src/b.ts --reason "$(cat <<'END'⏎A rename⏎END⏎)"
`)("%s is a request", (line) => {
  expect(read(line)).toMatchObject({ authority: false, readOnly: false });
  expect(read(line).requests).toEqual([{ files: FILES, reason: "A rename" }]);
});

test.each(lines`
  taskfence request --help
  taskfence request src/a.ts -h
  taskfence help request
  echo taskfence request src/a.ts --reason x
  git commit -m "taskfence request src/a.ts --reason x"
`)("%s is none", (line) => expect(read(line).requests).toEqual([]));

test("a request is listed under every contract", () => {
  expect(standings("taskfence request src/*.ts --reason x")).toEqual(["listed"]);
  expect(read("taskfence request src/*.ts").requests).toEqual([
    { files: [{ path: "/p/src/*.ts", glob: true }], reason: undefined },
  ]);
});

test.each([
  ["taskfence request $(git ls-files) --reason x", "which file"],
  ['cd "$dir" && taskfence request a.ts --reason x', "working folder"],
  ['taskfence request a.ts --reason "$why"', "the reason is not known"],
])("%s has a problem", (line, problem) => expect(read(line).requests[0]?.problem).toContain(problem));
