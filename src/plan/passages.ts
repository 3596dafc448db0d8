import { CONDITIONAL } from "./cues.js";
import { type Block, titleAmong } from "./outline.js";
import { plainText } from "./plain-text.js";
import { enter, labelOf, POSTPONED, type Section, sectionOf } from "./sections.js";
import { stepWord, withoutStepLabel } from "./step-labels.js";

/** A block of the plan, with what surrounds it and the `next` that goes on to speak of it. */
export type Passage = Surroundings & { block: Block; next?: Block | undefined };
/** It `isConditional` below a heading or item such as "If needed". `columns` are the headings of its table. */
type Surroundings = { file: string; section: Section; step?: Block; isConditional?: boolean; columns?: string[] };

const FIELD = /^\W*(file|location)\W*:|^\P{L}*\p{L}+\**:\** `[^`]+`$/iu;
const ACTION = /^\P{L}*(changes?|action|edits?|(変更|対応|改动|修改)(内容)?|조치|изменения)( needed)?\P{L}*$/iu;
const NONE = /^\P{L}*((none|no|no changes?|n\/a|なし|不要|无|없음|нет)(\P{L}*| [—–(-].*)|[—–-])$/iu;

/** Every block in reading order, with the section and the step that it lies in. */
export function findPassages(blocks: readonly Block[], steps: ReadonlySet<Block>, outer: Surroundings): Passage[] {
  const [title, last] = [titleAmong(blocks), blocks.findLastIndex((block) => steps.has(block))];
  let open: Block | undefined;
  return blocks.flatMap((block, index) => {
    const isStep = steps.has(block);
    // Writers often forget to indent a step's details, which then follow its list item instead of lying inside it.
    if (block.depth || isStep)
      open =
        isStep && !block.depth && (index < last || withoutStepLabel(block.text) !== block.text) ? block : undefined;
    const own = block === title ? undefined : (block.section ?? announcedBy(block, isStep, outer.columns));
    const section = enter(isStep && outer.section !== "files" ? "work" : outer.section, own);
    const here = { ...outer, section, step: isStep ? block : (open ?? outer.step) };
    const [first, second] = FIELD.test(block.text) ? [...block.children, blocks[index + 1]] : block.children;
    // A "File:" line only repeats its heading, so what follows it speaks of both.
    const below = block.depth && second && FIELD.test(first?.text ?? "") ? second : first;
    const next = /^\P{L}*(changes?\W*|\p{L}+\**:\**)$/iu.test(below?.text ?? "") ? below?.children[0] : below;
    const isOptional = block !== title && !!below && CONDITIONAL.test(block.text.slice(0, 200).toLowerCase());
    const columns = block.kind === "table" ? block.text.split("\t") : [];
    const within = { ...here, columns, isConditional: outer.isConditional || isOptional };
    return [{ ...here, block, next }, ...findPassages(block.children, steps, within)];
  });
}

function announcedBy({ kind, text, children }: Block, isStep: boolean, columns: string[] = []): Section | undefined {
  const column = columns.findIndex((head) => ACTION.test(head));
  if (kind === "code" || kind === "row") return NONE.test(text.split("\t")[column] ?? "") ? "leave-alone" : undefined;
  if (kind === "table") return sectionOf(text.split("\t")[0] ?? "") === "leave-alone" ? "leave-alone" : undefined;
  const label = kind === "heading" ? text : (labelOf(text) ?? (children.length > 0 ? text : ""));
  // A heading that names a file is about that file, and its wording is judged like any other sentence.
  if (label === "" || /`|\w\.[a-z]{1,5}\b/.test(label.split(/[(（]|(?<=^Reused \w+):/)[0] ?? "")) return undefined;
  const title = plainText(label);
  if (!isStep && stepWord(title) === undefined) return sectionOf(label);
  if (POSTPONED.test(/[(（]([^(（]*)[)）]$/.exec(title.toLowerCase())?.[1] ?? "")) return "deferred";
  // A step called "Validation", "Context" or "Keep the API unchanged" may well be about changing code.
  const section = sectionOf(withoutStepLabel(title));
  if (section === "checks") return /verif|検証|验证|проверка/i.test(title) ? section : undefined;
  return section === "leave-alone" && kind !== "heading" ? section : undefined;
}
