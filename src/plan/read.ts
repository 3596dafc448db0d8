import { Lexer } from "marked";
import { parseContract } from "../contract/parse.js";
import type { Terms } from "../contract/terms.js";

export const MAX_PLAN_BYTES = 8 * 1024 * 1024;

export type PlanSource = {
  selector: string;
  line: number;
  role: "change" | "leave-alone";
  confidence: "sure" | "doubtful";
};
export type PlanReading = { terms: Terms; sources: PlanSource[]; warnings: string[] };
export type PlanContext = { file: string; paths: () => readonly string[] };

export function readPlan(text: string, context: PlanContext): PlanReading {
  const title = (text.trim().split("\n")[0] ?? "").replace(/^#+\s*/, "").slice(0, 120);
  let line = 1;
  for (const token of new Lexer().blockTokens(text)) {
    if (token.type === "code" && token.lang === "taskfence-contract") {
      const contract = parseContract(token.text, { file: context.file, line: line + 1 });
      return { terms: { title, kind: "explicit", contract, steps: [], leaveAlone: [] }, sources: [], warnings: [] };
    }
    line += token.raw.split("\n").length - 1;
  }
  const files = [...new Set(text.match(/(?<=`)[\w-]+(\/[\w-]+)*(\.\w+)+(?=`)/g))];
  const rights = { write: files, create: files, delete: files };
  const contract: Terms["contract"] = { version: 1, ...rights, protected: [], commands: [], packageManager: "none" };
  return { terms: { title, kind: "inferred", contract, steps: [], leaveAlone: [] }, sources: [], warnings: [] };
}
