import type { Step } from "../contract/terms.js";
import { append } from "../system/lists.js";
import type { Claim } from "./choose.js";
import { CONDITIONAL, INSPECTS } from "./cues.js";
import type { Block } from "./outline.js";
import { stepTitle } from "./steps.js";

/** What the plan as a whole has settled about a selector. */
export type Standing = { mayChange: (selector: string) => boolean; isPlanned: (selector: string) => boolean };

const MAX_TITLE = 120;
// Git usually ignores these, so no diff would show them.
const UNTRACKED = /(^|\/)\.env(\.(?!example|sample|template)[\w.-]+)?$|\.local(\.\w+)?$/;

/** Each step with the files that it promises. A wrong promise reports honest work as skipped, so doubt leaves it out. */
export function stepsWithFiles(steps: readonly Block[], claims: readonly Claim[], standing: Standing): Step[] {
  const byStep = new Map<Block | undefined, Claim[]>();
  // A title's "CartTotal" is as good as a file's name when the plan surely changes that file.
  const isBorneOut = ({ target, passage, selector }: Claim): boolean =>
    target.kind === "guess" &&
    target.selectors.length === 1 &&
    passage.block === passage.step &&
    standing.isPlanned(selector);
  for (const claim of claims) {
    if (canShow(claim, standing) || isBorneOut(claim)) append(byStep, claim.passage.step, claim);
  }

  const promising = steps.map((step) => {
    const title = stepTitle(step);
    const own = byStep.get(step) ?? [];
    const optional = new Set(own.filter(({ intent }) => intent === "conditional").map(({ selector }) => selector));
    let promised = own.filter(({ intent }) => intent === "promised");
    if (promised.length === 0 && !INSPECTS.test(title.toLowerCase()) && !CONDITIONAL.test(title.toLowerCase())) {
      // With no verb that the reader knows, a step is about the files in its title, or those planned elsewhere.
      const isAbout = ({ selector, passage, target }: Claim): boolean =>
        (target.kind === "file" || target.kind === "guess") &&
        (passage.block === step || standing.isPlanned(selector)) &&
        !optional.has(selector);
      promised = own.filter(
        (claim) => claim.intent === "possible" && !claim.isMeans && !claim.passage.isConditional && isAbout(claim),
      );
    }
    return { title, files: promised.map(({ selector }) => selector) };
  });
  return numbered(promising);
}

/** For a plan with no list of steps: one step for each file that it promises. */
export function stepPerFile(claims: readonly Claim[], standing: Standing): Step[] {
  const promised = claims.filter((claim) => claim.intent === "promised" && canShow(claim, standing));
  const listed = promised.filter(({ passage }) => passage.section === "files");
  const selectors = new Set((listed.length > 0 ? listed : promised).map(({ selector }) => selector));
  return [...selectors].map((selector, index) => ({
    id: String(index + 1),
    title: shorten(`Change ${selector.replace(/^\*\*\//, "")}`),
    files: [selector],
  }));
}

/** The files that a step, or the plan's list of files, surely says it will change. */
export function filesPromised(claims: readonly Claim[]): string[] {
  const standing = { mayChange: (selector: string) => !selector.includes("*"), isPlanned: () => false };
  const isInWork = ({ passage }: Claim): boolean => passage.step !== undefined || passage.section === "files";
  const promised = claims.filter((claim) => claim.intent === "promised" && isInWork(claim) && canShow(claim, standing));
  return [...new Set(promised.filter(({ target }) => target.kind === "file").map(({ selector }) => selector))];
}

/** Gives each step its id and a title of one short line, and names each of its files once. */
export function numbered(steps: readonly Omit<Step, "id">[]): Step[] {
  return steps.map(({ title, files }, index) => ({
    id: String(index + 1),
    title: shorten(title.replace(/[\s\p{Cc}]+/gu, " ")),
    files: [...new Set(files)],
  }));
}

function canShow({ selector, isCertain, target, creates }: Claim, standing: Standing): boolean {
  // A pattern with no folder, such as "events-*.jsonl", is mostly what the program writes when it runs.
  const isLoose = target.kind === "pattern" && selector.startsWith("**/") && !creates;
  return isCertain && !isLoose && !UNTRACKED.test(selector) && standing.mayChange(selector);
}

export function shorten(title: string): string {
  const whole = title.toWellFormed().trim();
  if (whole.length <= MAX_TITLE) return whole;
  const start = whole.slice(0, MAX_TITLE - 1).replace(/[\ud800-\udbff]$/, "");
  return `${start.trimEnd()}…`;
}
