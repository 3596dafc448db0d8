import { MAX_STEPS } from "../contract/parse.js";
import { type Step, STEP_KINDS } from "../contract/terms.js";
import { groupBy } from "../system/lists.js";
import { type Claim, isFolder } from "./choose.js";
import { CONDITIONAL, INSPECTS, WRITES } from "./cues.js";
import { isInWork } from "./intent.js";
import type { Block } from "./outline.js";
import { shorten } from "./plain-text.js";
import { stepTitle } from "./step-labels.js";
import { isOrder } from "./steps.js";
import type { Tree } from "./tree.js";

/** What the plan as a whole has settled about a selector. */
export type Standing = { mayChange: (selector: string) => boolean; isPlanned: (selector: string) => boolean };

// Git usually ignores these, so no diff would show them.
const UNTRACKED = /(^|\/)\.env(\.(?!example|sample|template)[\w.-]+)?$|\.local(\.\w+)?$/;

/** Each step with the files that it promises. A wrong promise reports honest work as skipped, so doubt leaves it out. */
export function stepsWithFiles(steps: readonly Block[], claims: Claim[], standing: Standing, tree: Tree): Step[] {
  // A title's "CartTotal" is as good as a file's name when the plan surely changes that file.
  const isBorneOut = ({ target, passage, selector }: Claim): boolean =>
    target.selectors.length === 1 && passage.block === passage.step && standing.isPlanned(selector);
  const shown = claims.filter((each) => (each.target.kind === "guess" ? isBorneOut(each) : canShow(each, standing)));
  const byStep = new Map(groupBy(shown, ({ passage }) => passage.step).map((own) => [own[0].passage.step, own]));
  // Rust keeps its tests in the files that they test.
  const shows = (kind: string): boolean => kind !== "test" || !tree.hasExtension("rs");
  const promising = steps.map((step) => {
    const [title, own = []] = [stepTitle(step), byStep.get(step)];
    const isSure = !INSPECTS.test(title.toLowerCase()) && !CONDITIONAL.test(title.toLowerCase());
    // With no verb that the reader knows, a step is about the files that it opens with, or those planned elsewhere.
    const isAbout = ({ selector, intent, isMeans, passage: { block, isConditional }, target }: Claim): boolean => {
      if (isMeans || isConditional || !isSure) return false;
      if (target.kind === "guess") return isInWork(intent);
      const isFirst = block === step || (block === step.children[0] && !target.isNew);
      return intent === "possible" && target.kind === "file" && (isFirst || standing.isPlanned(selector));
    };
    const isMade = ({ takes, selector }: Claim): boolean => takes === "a namesake" && standing.isPlanned(selector);
    const promised = own.filter((claim) => claim.intent === "promised" || isMade(claim));
    const files = (promised.length > 0 ? promised : own.filter(isAbout)).map(({ selector }) => selector);
    // "Tests" over "Add a case for zero" says what "Add tests" says.
    const isLabel = /^(\w+ )?(tests|docs|documentation)$/i.test(title) && step.children.some(isOrder);
    const wording = isSure && files.length === 0 ? `${isLabel ? "add " : ""}${title.toLowerCase()}` : "";
    return { title, files, kinds: STEP_KINDS.filter((kind) => WRITES[kind].test(wording) && shows(kind)) };
  });
  return numbered(promising);
}

/** For a plan with no list of steps: one step for each file that it promises. */
export function stepPerFile(claims: readonly Claim[], standing: Standing): Step[] {
  const isEdit = ({ intent, isSubject, isMeans, passage }: Claim): boolean =>
    intent === "promised" || (intent === "possible" && passage.section === "steps" && !!isSubject && !isMeans);
  const promised = claims.filter((claim) => isEdit(claim) && !isFolder(claim) && canShow(claim, standing));
  const selectors = [...new Set(promised.map(({ selector }) => selector))].slice(0, MAX_STEPS);
  return numbered(selectors.map((file) => ({ title: `Change ${file.replace(/^\*\*\//, "")}`, files: [file] })));
}

/** The files that a step, or the plan's list of files, surely says it will change. */
export function filesPromised(claims: readonly Claim[]): string[] {
  const standing = { mayChange: (selector: string) => !selector.includes("*"), isPlanned: () => false };
  const isPlaced = ({ passage }: Claim): boolean => passage.step !== undefined || passage.section === "files";
  const promised = claims.filter((claim) => claim.intent === "promised" && isPlaced(claim) && canShow(claim, standing));
  return [...new Set(promised.filter(({ target }) => target.kind === "file").map(({ selector }) => selector))];
}

/** Gives each step its id and a title of one short line, and names each of its files once. */
export function numbered(steps: readonly Omit<Step, "id">[]): Step[] {
  return steps.map(({ title, files, kinds = [] }, index) => ({
    id: String(index + 1),
    title: shorten(title),
    files: [...new Set(files)],
    ...(kinds.length > 0 && { kinds: [...new Set(kinds)] }),
  }));
}

function canShow({ selector, isCertain, target, creates }: Claim, standing: Standing): boolean {
  // A pattern with no folder, such as "events-*.jsonl", is mostly what the program writes when it runs.
  const isLoose = target.kind === "pattern" && selector.startsWith("**/") && !creates;
  return isCertain && !isLoose && !UNTRACKED.test(selector) && standing.mayChange(selector);
}
