/** A plan as it will be published. Its title and steps are read from that text, so that they hold nothing which it lacks. */
import { type Places, redact, relativize } from "../evidence/privacy.js";
import { type PlanContext, type PlanReading, readPlan } from "../plan/read.js";
import { attempt } from "../system/attempt.js";
import { someOf } from "../system/text.js";

/** `plan` is the text as it will be published. `places` is undefined outside any repository. */
export function readMasked(
  text: string,
  context: PlanContext,
  places: Places | undefined,
): PlanReading & { plan: string } {
  const { text: plan, lines } = redact(places ? relativize(text.toWellFormed(), places) : text);
  const literal = readPlan(text, context);
  if (plan === text) return { ...literal, plan };
  const reading = literal.terms.kind === "inferred" ? readPlan(plan, context) : reworded(literal, plan, context);
  const masked = `What looks like a secret is masked in the published plan (line ${someOf(lines.map(String))}). The file itself is unchanged.`;
  return { ...reading, plan, warnings: [...reading.warnings, ...(lines.length > 0 ? [masked] : [])] };
}

/** A contract block means what it says, absolute paths and all. Masking may have cut into it. */
function reworded(literal: PlanReading, plan: string, context: PlanContext): PlanReading {
  const shown = attempt(() => readPlan(plan, context))?.terms;
  const steps =
    shown?.kind === "explicit"
      ? shown.steps
      : literal.terms.steps.map((step) => ({ ...step, title: `Step ${step.id}` }));
  return { ...literal, terms: { ...literal.terms, title: shown?.title ?? "Untitled plan", steps } };
}
