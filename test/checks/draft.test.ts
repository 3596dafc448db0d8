import { expect, test } from "vitest";
import { DEFAULT_CONFIG } from "../../src/contract/config";
import { draftFor } from "../../src/lifecycle/drafting";
import { readPlan } from "../../src/plan/read";

const read = (tail: string) =>
  readPlan(
    [
      {
        text: `# Add discounts\n\n## Steps\n\n1. Edit \`src/cart.ts\`, and run \`npm run gen\`.\n\n${tail}\n`,
        file: "plan.md",
      },
    ],
    {
      paths: () => ["src/cart.ts"],
    },
  );
const drafted = (tail: string) => draftFor(undefined, read(tail), DEFAULT_CONFIG).checks ?? [];
const inBlock = (...lines: string[]) => drafted(["## Verification", "```bash", ...lines, "```"].join("\n"));

test.each(["## Verification", "## Testing", "### Test plan", "## How to verify", "**Verification:**", "## 検証"])(
  "the commands under %s are proposed, and are no part of the terms",
  (heading) => {
    const tail = `${heading}\n\n- Run \`npm test\` and see that \`applyDiscount()\` works.\n- \`npx tsc --noEmit\`, \`npm test\``;
    expect(drafted(tail)).toEqual(["npm test", "npx tsc --noEmit"]);
    expect(read(tail).terms.checks).toBeUndefined();
  },
);

test.each([
  "go test ./...",
  "CI=1 npm test",
  "npm run lint && npm test",
  "cd api && uv run pytest -k 'not slow'",
  "cargo fmt --check",
  "npx vitest run test/server.test.ts",
  "npm test -w api",
  "npx jest src/*.test.ts",
  "./gradlew test",
  "make check",
  "npm run test:db",
  "npm run test:migrations",
  "pytest tests/seed.py tests/test_reset.py",
])("`%s` is a check", (line) => expect(inBlock(line)).toEqual([line]));

test.each([
  "npm run dev",
  "npm start",
  "python manage.py runserver",
  "python -m http.server",
  "node server.js",
  "docker compose up -d",
  "npx jest --watch",
  "npx tsc -w",
  "npm run test:watch",
  "npm test &",
  "npm install",
  "npm ci && npm test",
  "pip install -e .",
  "npx prettier --write .",
  "npx vitest -u",
  "pytest <test file>",
  "pytest path/to/test.py",
  "npm test ...",
  "npm ERR! code 1",
  "npm test || true",
  "npm run db:reset",
  "npm run db:push",
  "npm run migrate:dev",
  "npm run seed",
  "make reset-db",
  "npx prisma db push",
  "python manage.py flush",
  "python scripts/seed_users.py",
  "bundle exec rake db:test:prepare",
  "uv run alembic upgrade head",
  "npm publish",
  "npx wrangler deploy",
  "npx vercel --prod",
  "npx taskfence check",
  "curl localhost:3000",
])("`%s` is none", (line) => expect(inBlock(line)).toEqual([]));

test("a block's prompts, output, comments and folders are understood", () => {
  expect(inBlock("$ npm test  # all green", "node v22 ok", "make: done", "$ cd api", "$ pytest \\", "  -q")).toEqual([
    "npm test",
    expect.stringMatching(/^cd api && pytest +-q$/),
  ]);
});

test("what must not be run, or undoes the work, is not proposed", () => {
  expect(drafted("## Testing\n\nDo not run `npm run e2e`.\n\n## Rollback plan\n\n- `make undo`")).toEqual([]);
});
