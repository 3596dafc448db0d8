import { CHANGES, CONDITIONAL, CREATES, FILE, STAYS, TAKES_FOLDER } from "./cues.js";
import { intentOf } from "./intent.js";
import type { Intent, Place } from "./intent.js";
import { pathsInCode } from "./listings.js";
import { findNames } from "./names.js";
import type { Name } from "./names.js";
import { plainText } from "./outline.js";
import type { Block } from "./outline.js";
import { resolveName } from "./resolve.js";
import type { Target } from "./resolve.js";
import { enter, labelOf, sectionOf } from "./sections.js";
import type { Section } from "./sections.js";
import { stepWord } from "./step-labels.js";
import { isTitle } from "./steps.js";
import type { Tree } from "./tree.js";
import { wordingIn } from "./wording.js";

/** A block of the plan, with what surrounds it. */
export type Passage = Place & { block: Block; step: Block | undefined };

/** One place where the plan names something in the project. */
export type Mention = {
  target: Target;
  intent: Intent;
  line: number;
  passage: Passage;
  creates: boolean;
  /** A folder is meant whole, and not as the address of files that the plan goes on to name. */
  takesFolder: boolean;
};

export function findPassages(roots: readonly Block[], steps: ReadonlySet<Block>): Passage[] {
  const visit = (blocks: readonly Block[], outer: Omit<Passage, "block">): Passage[] => {
    const first = blocks.find(({ depth }) => depth === 1);
    const title = first && isTitle(first, blocks) ? first : undefined;
    return blocks.flatMap((block) => {
      const isStep = steps.has(block);
      const own = block === title ? undefined : announcedBy(block, isStep);
      const section = enter(isStep && outer.section !== "files" ? "work" : outer.section, own);
      const step = isStep ? block : outer.step;
      const place = { section, step, inStep: step !== undefined, isConditional: outer.isConditional };
      const isOptional =
        block.children.length > 0 && block !== title && CONDITIONAL.test(block.text.slice(0, 200).toLowerCase());
      const inner = { ...place, isConditional: outer.isConditional || isOptional };
      return [{ ...place, block }, ...visit(block.children, inner)];
    });
  };
  return visit(roots, { section: "work", step: undefined, inStep: false, isConditional: false });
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
  const section = sectionOf(label);
  // A step called "Validation" or "Context" may well be about code of that name.
  const isWork = isStep || stepWord(plainText(label)) !== undefined;
  return isWork && section !== "files" && section !== "leave-alone" ? undefined : section;
}

export function findMentions(passages: readonly Passage[], tree: Tree): Mention[] {
  const known = new Map<string, Target | undefined>();
  const resolve: Resolve = (name) => {
    const key = `${name.form} ${name.marked} ${name.text}`;
    if (!known.has(key)) known.set(key, resolveName(name, tree));
    return known.get(key);
  };
  return passages.flatMap((passage) => (passage.block.kind === "code" ? inCode : inText)(passage, resolve));
}

type Resolve = (name: Name) => Target | undefined;

function inText(passage: Passage, resolve: Resolve): Mention[] {
  const { block } = passage;
  const named = findNames(block.text).flatMap((name) => {
    const target = resolve(name) ?? newModule(name, block.text);
    return target ? [{ name, target }] : [];
  });
  if (named.length === 0) return [];
  // A guess must not come between a file and the words that speak of it.
  const files = named.filter(({ target }) => target.kind !== "guess");
  const aroundFile = wordingIn(
    block,
    files.map(({ name }) => name),
  );
  const aroundGuess =
    files.length === named.length
      ? aroundFile
      : wordingIn(
          block,
          named.map(({ name }) => name),
        );
  let line = block.line;
  let counted = 0;
  return named.map(({ name, target }) => {
    line += block.text.slice(counted, name.start).split("\n").length - 1;
    counted = name.start;
    const wording = (target.kind === "guess" ? aroundGuess : aroundFile)(name);
    const nearby = `${wording.before.slice(-40)}${FILE}${wording.after.slice(0, 20)}`;
    const intent = intentOf(wording, passage, target.selectors[0] ?? "");
    return {
      target,
      intent: target.kind === "guess" ? asGuess(intent, name, wording.isSubject, wording.before) : intent,
      line,
      passage,
      creates: CREATES.test(nearby),
      takesFolder: TAKES_FOLDER.test(nearby),
    };
  });
}

function asGuess(intent: Intent, name: Name, isSubject: boolean, before: string): Intent {
  if (name.form === "group" && !CHANGES.test(before) && !isSubject) return "cited";
  if (intent === "promised" || intent === "conditional" || intent === "possible") return "possible";
  return intent === "forbidden" && name.form === "symbol" ? "deferred" : "cited";
}

/** "Create a `CartBadge` component" plans a file whose folder and extension are still open. */
function newModule({ text, form, start, end }: Name, sentence: string): Target | undefined {
  if (form !== "symbol" || !/[a-z][A-Z]/.test(text)) return undefined;
  const isCreated = /(\b(create|new|add|extract)( an?| the)?( new)?|新建|新規|新增) ?\**$/i.test(
    sentence.slice(Math.max(start - 24, 0), start),
  );
  const isModule = /^\** ?(component|hook|composable|module|class|service|page|screen|view|组件|コンポーネント)/i.test(
    sentence.slice(end, end + 16),
  );
  return isCreated && isModule ? { selectors: [`**/${text}.*`], kind: "guess", isNew: true } : undefined;
}

function inCode(passage: Passage, resolve: Resolve): Mention[] {
  const { section } = passage;
  return pathsInCode(passage.block).flatMap(({ path, line, note, isListing }) => {
    const [name] = findNames(`\`${path}\``);
    const target = name?.form === "path" ? resolve(name) : undefined;
    if (!target || target.kind === "guess") return [];
    const isWork = section === "files" || section === "work" || section === "steps";
    // A tree shows its neighbours too, so an entry needs a reason to count.
    const counts = !isListing || target.isNew || section === "files" || CHANGES.test(note);
    const stays = section === "leave-alone" || STAYS.test(note);
    const intent = stays ? "forbidden" : isWork ? (counts ? "possible" : "background") : "cited";
    return [{ target, intent, line, passage, creates: false, takesFolder: false }];
  });
}
