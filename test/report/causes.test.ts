/** A row tells a plain cause from a notable one by its words, so a rewording must fail here. */
import { expect, test } from "vitest";
import { fileFindings } from "../../src/audit/file-findings.js";
import type { JudgedFile } from "../../src/audit/files.js";
import { DEFAULT_CONFIG } from "../../src/contract/config.js";
import { createJudge } from "../../src/contract/judge.js";
import { readPlan } from "../../src/plan/read.js";
import { itemsOf } from "../../src/report/items.js";
import { shortPlan } from "../support/project";
import { audit, file, weakened } from "./audits.js";

const { terms } = readPlan([{ text: shortPlan({ leaveAlone: ["src/db.ts"] }), file: "plan.md" }], { paths: () => [] });

test.each([
  [".taskfence/notes", false, 0],
  ["src/auth.ts", false, 0],
  ["src/db.ts", false, 1],
  ["src/auth.ts", true, 1],
  ["src/db.ts", true, 2],
])("the judge's cause for %s (weakened: %s) leaves its row with %i notes", (path, isWeakened, amount) => {
  const { scope, reason } = createJudge([terms], DEFAULT_CONFIG)(path, "write");
  const changed = file(path, scope);
  const judged = { ...changed, reason, done: "write", judges: [], makers: [] } as unknown as JudgedFile;
  const findings = [...fileFindings(judged, undefined), ...(isWeakened ? [weakened(path, "A test is gone.")] : [])];
  expect(itemsOf(audit({ files: [changed], findings }))[0]?.notes).toHaveLength(amount);
});
