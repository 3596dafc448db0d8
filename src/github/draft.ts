/** The comment that the report offers, for a person to read and post. */
import type { AuditedFile, Draft } from "../audit/types.js";
import { draftContract } from "../contract/draft.js";
import { APPROVE_COMMAND } from "../contract/findings.js";
import { ownFilesOf } from "../contract/rights.js";
import { matcher, selectorProblem } from "../contract/selector.js";
import { grantedBy, type Step, type Terms } from "../contract/terms.js";
import type { ContractV2 } from "../contract/written.js";
import { withoutHidden } from "../evidence/masking/hidden.js";
import { type PlanFile, readPlan } from "../plan/read.js";
import { sideFilesOf } from "../plan/tools.js";
import { contractBlock } from "../report/blocks.js";
import { code, plain, prose } from "../report/escape.js";
import { attempt } from "../system/attempt.js";
import { type Ground, namesFiles, readApproval } from "./approval-text.js";

// It must fit in the report, whose own limit is that of one comment.
const MAX_LENGTH = 20_000;
const MAX_ON_LINE = 20;

/** Text that may hold a plan. Anyone may have written it. */
export type Source = Pick<Draft, "from" | "name"> & { files: PlanFile[] };

/** `terms` are what the comment would approve. */
export type Drafted = Omit<Draft, "uncovered"> & { terms: Terms };

/** From the first of `sources` that names files, or else from the changed `files` that a plan may cover. */
export function draftComment(
  sources: Iterable<Source>,
  files: readonly Pick<AuditedFile, "path">[],
  ground: Ground,
): Drafted | undefined {
  const paths = files.map(({ path }) => path);
  const fitting = (comment: string): Pick<Drafted, "comment" | "terms"> | undefined => {
    const read = comment.length <= MAX_LENGTH ? attempt(() => readApproval(comment, ground)) : undefined;
    return read && { comment, terms: read.terms };
  };
  for (const { files: parts, ...source } of sources) {
    const comment = fromPlan(parts, paths, ground);
    const draft = comment === undefined ? undefined : fitting(comment);
    if (draft) return { ...source, ...draft };
  }
  // A star in a file's name would be a wildcard.
  const exact = paths.filter((path) => !path.includes("*") && !selectorProblem(path));
  for (const depth of [Infinity, 4, 3, 2, 1]) {
    const change = [...new Set(exact.map((path) => cutTo(depth, path)))];
    const draft = change.length > 0 ? fitting(written({ version: 2, change }, ground)) : undefined;
    if (draft) return { from: "diff", ...draft };
  }
  return undefined;
}

function cutTo(depth: number, path: string): string {
  const names = path.split("/");
  return names.length > depth ? `${names.slice(0, depth).join("/")}/**` : path;
}

/** Only what was read from the plan is restated, so nothing else in its text is posted in a person's name. */
function fromPlan(parts: readonly PlanFile[], changed: readonly string[], ground: Ground): string | undefined {
  const shown = parts.map((part) => ({ ...part, text: withoutHidden(part.text) }));
  const terms = attempt(() => readPlan(shown, ground).terms);
  if (!terms || !namesFiles(terms)) return undefined;
  const { change, leaveAlone = [] } =
    terms.kind === "inferred"
      ? draftContract(terms, ground.paths())
      : { change: grantedBy(terms.contract), leaveAlone: [...terms.leaveAlone, ...terms.contract.protected] };

  const planParts = parts.flatMap(({ path }) => (path === undefined ? [] : { path, id: "" }));
  const sideFiles = planParts[0] ? sideFilesOf(planParts[0].path, changed) : [];
  const [isOwn, isCovered] = [
    ownFilesOf([{ ...terms, planFile: planParts[0], planParts, sideFiles }]),
    matcher(change),
  ];
  const own = changed.filter((path) => isOwn(path) && !isCovered(path) && !path.includes("*"));
  const contract: ContractV2 = { version: 2, change: [...change, ...own], ...(leaveAlone[0] && { leaveAlone }) };
  const commentWith = (isTold: (step: Step, index: number) => boolean): string =>
    written(contract, ground, [`# ${prose(terms.title)}`, ...stepLines(terms.steps, isTold)]);
  const byTitles =
    attempt(
      () =>
        readApproval(
          commentWith(() => true),
          ground,
        ).terms.steps,
    ) ?? [];
  return commentWith(({ files }, index) => files.every((file) => byTitles[index]?.files.includes(file)));
}

/** `isTold` is whether a step's title names its files well enough. */
function stepLines(steps: readonly Step[], isTold: (step: Step, index: number) => boolean): string[] {
  const lines = steps.flatMap((step, index) => {
    const number = `${index + 1}. `;
    const files = `${" ".repeat(number.length)}- Change ${step.files.map(code).join(", ")}`;
    return [`${number}${prose(step.title)}`, ...(isTold(step, index) ? [] : [files])];
  });
  return lines.length > 0 ? ["", ...lines] : [];
}

/** A few plain selectors go on the command's line. Any others need a contract block. */
function written(contract: ContractV2, ground: Ground, plan: readonly string[] = []): string {
  const { change, leaveAlone } = contract;
  const words = change.map((selector) =>
    /^[a-z\d.-]+(\/[a-z\d.-]+)*\.[a-z]+$/i.test(selector) ? selector : code(selector),
  );
  const line = [APPROVE_COMMAND, ...words].join(" ");
  const isShort = !leaveAlone && change.length <= MAX_ON_LINE;
  const isExact = isShort && attempt(() => readApproval(line, ground).terms.contract.write.join()) === change.join();
  const block = isExact ? [] : contractBlock(contract).map(plain);
  return [isExact ? line : APPROVE_COMMAND, ...(plan.length > 0 ? ["", ...plan] : []), ...block].join("\n");
}
