import { DEFAULT_CONFIG } from "../../src/contract/config.js";
import { createJudge } from "../../src/contract/judge.js";
import { readPlan } from "../../src/plan/read.js";
import type { PlanReading } from "../../src/plan/read.js";

export const TREE = [
  ".github/workflows/ci.yml",
  "Dockerfile",
  "README.md",
  "api/shop/routers/orders.py",
  "app/(shop)/[id]/page.tsx",
  "db/migrations/001_orders.sql",
  "docs/README.md",
  "docs/done/old.md",
  "docs/user guide.md",
  "package.json",
  "src/auth/index.ts",
  "src/auth/session.ts",
  "src/cart.ts",
  "src/gateways/card.ts",
  "src/gateways/cash.ts",
  "src/pricing/index.ts",
  "src/pricing/tax.ts",
  "src/ui/OrderSummary.tsx",
  "test/cart.test.ts",
];

export const CONTRACT = {
  version: 1,
  write: ["src/cart.ts", "src/pricing/**"],
  create: ["test/coupon.test.ts"],
  delete: [],
  protected: ["src/pricing/index.ts"],
  commands: [{ argv: ["npm", "test"], cwd: "." }],
  packageManager: "npm",
};

export function read(...lines: string[]): PlanReading {
  return readPlan([{ text: lines.join("\n"), file: "plans/coupons.md" }], { paths: () => TREE });
}

export function scopeOf({ terms }: PlanReading, path: string): string {
  return createJudge([terms], DEFAULT_CONFIG)(path, TREE.includes(path) ? "write" : "create").scope;
}
