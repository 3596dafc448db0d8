/** A plan as it will be published. Its title and steps are read from that text, so that they hold nothing which it lacks. */
import type { Terms } from "../contract/terms.js";
import { checkApprovable } from "../evidence/approvable.js";
import { type Places, publishable, publishableCommands, redact, relativize } from "../evidence/privacy.js";
import { type PlanContext, type PlanReading, readPlan } from "../plan/read.js";
import { readLedger } from "../state/ledger.js";
import type { Project } from "../state/project.js";
import type { Task } from "../state/task.js";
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

/** The terms of the next revision of `task`, whose text is `plan`. It may repeat the commands of earlier ones. */
export function publicTerms(project: Project, task: Task, terms: Terms, plan: string): Terms {
  const clean = (text: string): string => publishable(text, project.places);
  const { commands } = terms.contract;
  const earlier = task.logs.receipts.count > 0 ? readLedger(project, task).revisions : [];
  const lines = publishableCommands(
    commands.map(({ argv }) => argv),
    project.places,
    [...earlier.flatMap((revision) => revision.plan ?? []), plan],
  );
  const published = {
    ...terms,
    title: clean(terms.title),
    steps: terms.steps.map((step) => ({ ...step, title: clean(step.title) })),
    contract: { ...terms.contract, commands: commands.map(({ cwd }, at) => ({ argv: lines[at] ?? [], cwd })) },
  };
  checkApprovable(earlier, { terms: published, plan });
  return published;
}
