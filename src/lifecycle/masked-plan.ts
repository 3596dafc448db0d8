/** A plan as it will be published. Its title and steps are read from that text, so that they hold nothing which it lacks. */
import { type Places, redact, relativize } from "../evidence/privacy.js";
import { type PlanContext, type PlanFile, type PlanReading, readPlan } from "../plan/read.js";
import { attempt } from "../system/attempt.js";
import { baseName } from "../system/segments.js";
import { someOf } from "../system/text.js";

/** `plan` is the text as it will be published, and `files` are its parts. */
export type MaskedReading = PlanReading & { plan: string; files: PlanFile[] };

/** `places` is undefined outside any repository. */
export function readMasked(
  given: readonly PlanFile[],
  context: PlanContext,
  places: Places | undefined,
): MaskedReading {
  const files = given.map((each) => ({
    ...each,
    ...redact(places ? relativize(each.text.toWellFormed(), places) : each.text),
  }));
  const isOne = files.length === 1;
  const plan = files.map(({ file, text }) => (isOne ? text : `==> ${baseName(file)} <==\n\n${text}`)).join("\n");
  const literal = readPlan(given, context);
  if (files.every(({ text }, at) => text === given[at]?.text)) return { ...literal, plan, files };
  const reading = literal.terms.kind === "inferred" ? readPlan(files, context) : reworded(literal, files, context);
  const masked = files
    .filter(({ lines }) => lines.length > 0)
    .map(({ file, lines }) => `line ${someOf(lines.map(String))}${isOne ? "" : ` of ${file}`}`);
  const warning = `What looks like a secret is masked in the published plan (${masked.join("; ")}). The file itself is unchanged.`;
  return { ...reading, plan, files, warnings: [...reading.warnings, ...(masked.length > 0 ? [warning] : [])] };
}

/** A contract block means what it says, absolute paths and all. Masking may have cut into it. */
function reworded(literal: PlanReading, files: readonly PlanFile[], context: PlanContext): PlanReading {
  const shown = attempt(() => readPlan(files, context))?.terms;
  const steps =
    shown?.kind === "explicit"
      ? shown.steps
      : literal.terms.steps.map((step) => ({ ...step, title: `Step ${step.id}` }));
  return { ...literal, terms: { ...literal.terms, title: shown?.title ?? "Untitled plan", steps } };
}
