import { CONDITIONAL } from "./cues.js";
import type { Block } from "./outline.js";
import { plainText } from "./plain-text.js";
import { enter, labelOf, type Section, sectionOf } from "./sections.js";
import { stepWord, withoutStepLabel } from "./step-labels.js";
import { titleAmong } from "./steps.js";

/** A block of the plan, with what surrounds it. It `isConditional` below a heading or item such as "If needed". */
export type Passage = { block: Block; section: Section; step: Block | undefined; isConditional: boolean };

/** Every block in reading order, with the section and the step that it lies in. */
export function findPassages(roots: readonly Block[], steps: ReadonlySet<Block>): Passage[] {
  const visit = (blocks: readonly Block[], outer: Omit<Passage, "block">): Passage[] => {
    const title = titleAmong(blocks);
    const lastStep = blocks.findLastIndex((block) => steps.has(block));
    let open: Block | undefined;
    return blocks.flatMap((block, index) => {
      const isStep = steps.has(block);
      // Writers often forget to indent a step's details, which then follow its list item instead of lying inside it.
      if (block.kind === "heading") open = undefined;
      else if (isStep) open = index < lastStep || stepWord(plainText(block.text)) ? block : undefined;
      const own = block === title ? undefined : announcedBy(block, isStep);
      const section = enter(isStep && outer.section !== "files" ? "work" : outer.section, own);
      const step = isStep ? block : (open ?? outer.step);
      const isOptional =
        block.children.length > 0 && block !== title && CONDITIONAL.test(block.text.slice(0, 200).toLowerCase());
      const inner = visit(block.children, { section, step, isConditional: outer.isConditional || isOptional });
      return [{ block, section, step, isConditional: outer.isConditional }, ...inner];
    });
  };
  return visit(roots, { section: "work", step: undefined, isConditional: false });
}

function announcedBy(block: Block, isStep: boolean): Section | undefined {
  if (block.kind === "code" || block.kind === "row") return undefined;
  if (block.kind === "table") {
    const columns = block.text.split("\t").map(sectionOf);
    return columns[0] === "leave-alone" || columns[0] === "reference" ? columns[0] : undefined;
  }
  const label =
    block.kind === "heading"
      ? block.text
      : (labelOf(block.text) ?? (block.children.length > 0 ? block.text : undefined));
  // A heading that names a file is about that file, and its wording is judged like any other sentence.
  if (label === undefined || /`|\w\.[a-z]{1,5}\b/.test(label.split(/[(（]/)[0] ?? "")) return undefined;
  const title = plainText(label);
  if (!isStep && stepWord(title) === undefined) return sectionOf(label);
  // A step called "Validation", "Context" or "Keep the API unchanged" may well be about changing code.
  const section = sectionOf(withoutStepLabel(title));
  if (section === "checks") return /verif|検証|验证|проверка/i.test(title) ? section : undefined;
  return section === "files" || (section === "leave-alone" && block.kind !== "heading") ? section : undefined;
}
