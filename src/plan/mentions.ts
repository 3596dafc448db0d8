import { minorKind } from "../contract/minor.js";
import { sideMatcher } from "../contract/rights.js";
import { once } from "../system/attempt.js";
import { baseName, parentOf } from "../system/segments.js";
import { CHANGES, CREATES, FILE, FILES_PLAN, MAKES_INSIDE, NEGATION, SPLITS, STAYS, TAKES_FOLDER } from "./cues.js";
import { filesDescribed, filesLike, isSource, newFiles } from "./guesses.js";
import { type Intent, intentOf, isInWork, isMeans, rulesOut, type Wording } from "./intent.js";
import { pathsInCode } from "./listings.js";
import { findNames, type Name } from "./names.js";
import type { Passage } from "./passages.js";
import type { Prose } from "./prose.js";
import { guess, isSelector, resolveName, type Target } from "./resolve.js";
import { isWork } from "./sections.js";
import { sideFilesOf } from "./tools.js";
import { cached, type Definitions, type Tree } from "./tree.js";
import { wordingIn } from "./wording.js";

export const MAX_MENTIONS = 5000;
const MAX_SYMBOLS = 50;
const ADDS = /\b(add|write|implement) $/;
const ASKS = new RegExp(`${CHANGES.source}|\` (should|must) (?!not|stay|remain)`, "u");
const SIDE_FILE = /^([a-z-]+\.md$|(contracts|checklists)\/.*\.(md|ya?ml|json)$)/;
const SYMBOLS = /(?<=`)\w+(?=[`(])/g;
const REWORKED = /^\W*(?:update|change|modify|extend|rewrite|refactor|fix|remove) (?:the )?`\w+./i;

/** One place where the plan names something in the project. */
export type Mention = {
  target: Target;
  intent: Intent;
  line: number;
  passage: Passage;
  creates?: boolean;
  /** The name is what its heading, list item or table row is about. */
  isSubject?: boolean;
  /** The work only uses it. */
  isMeans?: boolean;
  /** A folder may be meant whole, and not as an address. New files may be meant in a folder, or like a file. */
  takes?: "whole" | "new files" | "a namesake";
};

type Lookup = { resolve: (name: Name) => Target | undefined; planName: string; tree: Tree; inSteps: Set<string> };

export function findMentions({ passages, steps, path }: Prose, tree: Tree, define?: Definitions): Mention[] {
  // What a plan says of its own files is no work on the project.
  const isOwn = sideMatcher(sideFilesOf(path));
  const lookUp = (name: Name): Target | undefined => {
    const isBeside = SIDE_FILE.test(name.text) && !tree.hasFile(name.text) && isOwn(`${parentOf(path)}/${name.text}`);
    const target = isBeside ? undefined : resolveName(name, tree);
    return target?.selectors.every(isOwn) ? undefined : target;
  };
  const resolve = cached(lookUp, ({ form, marked, text }) => `${form} ${marked} ${text}`);
  const orders = passages.flatMap(({ block, step }) => (step && REWORKED.exec(block.text)) || []);
  const inSteps = new Set([...steps.map(({ text }) => text), ...orders].join().match(SYMBOLS));
  const lookup = { resolve, planName: baseName(path), tree, inSteps };
  const mentions: Mention[] = [];
  for (const passage of passages) {
    if (mentions.length >= MAX_MENTIONS) break;
    mentions.push(...(passage.block.kind === "code" ? inCode(passage, lookup) : inText(passage, lookup)));
    mentions.push(...byLikeness(passage, mentions.at(-1), tree));
  }
  const open = namingNoFile(passages, mentions);
  // Loose likenesses add to what a plan names. On their own they would make a poor boundary.
  const hasNames = mentions.some(({ intent }) => isInWork(intent));
  const described = hasNames ? open.flatMap((passage) => byDescription(passage, tree)) : [];
  return [...mentions, ...described, ...(define ? byDefinition(open, lookup, define) : [])].slice(0, MAX_MENTIONS);
}

/** The orders to change something that have no file's name in them, nor elsewhere in their step. */
function namingNoFile(passages: readonly Passage[], mentions: readonly Mention[]): Passage[] {
  const named = mentions.filter(({ intent, target }) => isInWork(intent) && target.kind === "file");
  const placed = new Set(named.map(({ passage }) => passage.step ?? passage.block));
  const work = passages.filter(({ section, block }) => isWork(section) && block.kind !== "code");
  return work.filter(({ block, step }) => !placed.has(step ?? block) && ASKS.test(block.text.toLowerCase()));
}

/** Where a step names no file, it means those whose paths its words spell. */
function byDescription(passage: Passage, tree: Tree): Mention[] {
  const text = passage.block.text.toLowerCase();
  const isOrder = passage.step && !STAYS.test(text) && !NEGATION.test(text);
  return guessedIn(passage, isOrder ? filesDescribed(text, tree, true) : []);
}

function byLikeness(passage: Passage, last: Mention | undefined, tree: Tree): Mention[] {
  const [path, other] = last?.intent === "promised" && passage.block.kind !== "code" ? last.target.selectors : [];
  return guessedIn(passage, path && !other && isWork(passage.section) ? filesLike(path, passage.block.text, tree) : []);
}

const guessedIn = (passage: Passage, files: readonly string[]): Mention[] =>
  files.map((file) => ({ target: guess([file]), intent: "possible", line: passage.block.line, passage }));

/** Where work names no file, the function that it changes stands for the one file that defines it. */
function byDefinition(open: readonly Passage[], lookup: Lookup, define: Definitions): Mention[] {
  // Searching is slow, so each symbol first stands in for its file, to see whether the work changes it.
  const resolve = (name: Name): Target | undefined => {
    const symbol = name.marked || /[a-z][A-Z]/.test(name.text) ? /(?:^|\.)(\w{4,})$/.exec(name.text)?.[1] : undefined;
    return symbol && !lookup.resolve(name) ? guess([symbol]) : undefined;
  };
  const found = open.flatMap((passage) => inText(passage, { ...lookup, resolve }));
  const changed = found.filter(({ intent, target, isMeans }) => isInWork(intent) && !isMeans && !target.isNew);
  const symbols = [...new Set(changed.flatMap(({ target }) => target.selectors))].slice(0, MAX_SYMBOLS);
  const homes = symbols.length > 0 ? define(symbols) : undefined;
  return changed.flatMap((mention) => {
    const files = homes?.get(mention.target.selectors.join())?.filter((file) => isSource(file) && !minorKind(file));
    return files?.length === 1 ? { ...mention, target: guess(files) } : [];
  });
}

function inText(passage: Passage, { resolve, planName, tree, inSteps }: Lookup): Mention[] {
  const { block } = passage;
  const named = findNames(block.text).flatMap((name) => {
    const known = resolve(name);
    const made = known ? [] : newFiles(name, passage, tree).filter(isSelector);
    const exact = made.length > 0 ? guess(made, true) : known;
    const target = exact ?? broadTarget(name, tree);
    return target ? [{ name, target, isBroad: !exact }] : [];
  });
  // A guess must not come between a file and the words that speak of it.
  const all = named.map(({ name }) => name);
  const files = all.filter((_, at) => named[at]?.target.kind !== "guess");
  const [aroundFile, aroundGuess] = [once(() => wordingIn(passage, files)), once(() => wordingIn(passage, all))];
  let [line, counted] = [block.line, 0];
  return named.map(({ name, target, isBroad }): Mention => {
    line += block.text.slice(counted, name.start).split("\n").length - 1;
    counted = name.start;
    const wording = (target.kind === "guess" ? aroundGuess : aroundFile)()(name);
    const { before, after, isSubject } = wording;
    const nearby = `${before.slice(-40)}${FILE}${after.slice(0, 20)}`;
    const mention: Mention = { target, line, passage, isSubject, creates: CREATES.test(nearby), intent: "cited" };
    if (target.kind === "folder" && FILES_PLAN.test(before)) {
      const selectors = target.selectors.map((folder) => folder.slice(0, -"**".length) + planName);
      return { ...mention, target: { selectors, kind: "file", isNew: true }, intent: "conditional" };
    }
    if ((target.kind === "folder" ? MAKES_INSIDE : SPLITS).test(before + FILE + after)) mention.takes = "new files";
    else if (TAKES_FOLDER.test(nearby)) mention.takes = "whole";
    const intent = intentOf(wording, passage, target.selectors[0] ?? "");
    const column = block.kind === "row" && passage.columns?.[block.text.slice(0, name.start).split("\t").length - 1];
    if (column && /^\W*(out.of|not.in).scope/i.test(column)) return { ...mention, intent: "deferred" };
    if (name.isNegated) return { ...mention, intent: isSubject ? "forbidden" : "deferred" };
    if (isBroad) return intent === "forbidden" ? { ...mention, intent } : mention;
    mention.isMeans = isMeans(wording);
    if (target.kind === "guess") return { ...mention, intent: asGuess(intent, name, wording) };
    // The background says where a function lives, and a step then names only the function.
    const symbols = block.text.slice(Math.max(name.start - 40, 0), name.end + 40).match(SYMBOLS) ?? [];
    if (intent === "background" && symbols.some((each) => inSteps.has(each))) return { ...mention, intent: "hinted" };
    // What the project lacks, and the plan names only in passing or to remove it, is often written at run time.
    const isBare = !name.text.includes("/") && target.kind === "file";
    const isMeant = mention.creates || passage.section === "files" || (isSubject && block.depth) || ADDS.test(before);
    const isTransient = target.kind === "folder" ? /\b(delete|remove) $/.test(before) : isBare && !isMeant;
    // "Create `package.json`" cannot mean one that is there.
    if (isBare && !target.isNew && /\bcreate:? $/.test(before)) mention.takes = "a namesake";
    const isDoubted = intent === "promised" && (target.isNew ? isTransient : mention.takes === "a namesake");
    return isDoubted ? { ...mention, intent: "possible", isMeans: true } : { ...mention, intent };
  });
}

/** A guess promises nothing. A description counts only as what is being changed. */
function asGuess(intent: Intent, { form, text }: Name, { before, after, isSubject }: Wording): Intent {
  // The verb may come last, as in Japanese. "Moves" only describes.
  const isChanged = CHANGES.test(before + after.replace(isSubject ? /^ \w+s .*/ : /[ -~]/g, ""));
  if (!isChanged && (form === "group" || (form === "phrase" && !isSubject))) return "cited";
  if (isInWork(intent)) return intent === "promised" && isChanged ? "conditional" : "possible";
  // To spare `Order.total` is not to spare the rest of `Order`.
  return rulesOut(intent) && form !== "group" && !/^[A-Z]\w+\./.test(text) ? intent : "cited";
}

/** `*.tf`, or a top folder's bare name, says too little to open files. It is enough to close them. */
function broadTarget({ text, marked }: Name, tree: Tree): Target | undefined {
  const extension = /^(?:\*\*\/)?\*\.(\w+)$/.exec(text)?.[1];
  if (extension !== undefined && tree.hasExtension(extension)) return guess([`**/*.${extension}`]);
  return marked && /^[\w-]+$/.test(text) && tree.sizeOf(text) > 0 ? guess([`${text}/**`]) : undefined;
}

function inCode(passage: Passage, { resolve, tree }: Lookup): Mention[] {
  const { section } = passage;
  return pathsInCode(passage.block, tree).flatMap(({ path, line, note, isInTree }) => {
    const [name] = findNames(`\`${path}\``);
    const target = name?.form === "path" ? resolve(name) : undefined;
    if (!target || target.kind === "guess") return [];
    const stays = section === "leave-alone" || STAYS.test(note);
    // A tree shows its neighbours too, so an entry needs a reason to count.
    const isMarked = target.isNew || (section === "files" && target.kind !== "folder") || CHANGES.test(note);
    const inWork = isMarked ? "conditional" : isInTree ? "background" : "possible";
    return { target, intent: stays ? "forbidden" : isWork(section) ? inWork : "cited", line, passage, isSubject: true };
  });
}
