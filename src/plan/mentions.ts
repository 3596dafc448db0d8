import { AT_ROOT, CHANGES, CREATES, FILE, FILES_PLAN, GIVES_FIX, STAYS, TAKES_FOLDER } from "./cues.js";
import { type Intent, intentOf, isInWork, isMeans } from "./intent.js";
import { pathsInCode } from "./listings.js";
import { codeSpans, findNames, type Name } from "./names.js";
import type { Passage } from "./passages.js";
import { isSelector, resolveName, type Target } from "./resolve.js";
import { isWork } from "./sections.js";
import { snakeCase, type Tree } from "./tree.js";
import { wordingIn } from "./wording.js";

export const MAX_MENTIONS = 5000;

// In these, a class's file is named after it in snake case.
const SNAKE_CASE_LANGUAGES = ["rb", "dart", "ex"];
const MODULE_NOUN = /^\** ?(component|hook|composable|module|class|service|page|screen|view|组件|コンポーネント)/i;

/** One place where the plan names something in the project. */
export type Mention = {
  target: Target;
  intent: Intent;
  line: number;
  passage: Passage;
  creates: boolean;
  /** The name is what its heading, list item or table row is about. */
  isSubject: boolean;
  /** The work only uses it. */
  isMeans: boolean;
  /** A folder is meant whole, and not as the address of files that the plan goes on to name. */
  takesFolder: boolean;
  /** It is called the root's, as in "the root `package.json`". */
  isAtRoot?: boolean;
};

/** `planName` is the name of the plan's own file. */
export function findMentions(passages: readonly Passage[], tree: Tree, planName: string): Mention[] {
  const known = new Map<string, Target | undefined>();
  const resolve: Resolve = (name) => {
    const key = `${name.form} ${name.marked} ${name.text}`;
    if (!known.has(key)) known.set(key, resolveName(name, tree));
    return known.get(key);
  };
  const stepTitles = passages.flatMap(({ block, step }) => (block === step ? block.text : []));
  const subjects = new Set(stepTitles.flatMap(codeSpans).map(({ code }) => code.replace("()", "")));
  const mentions: Mention[] = [];
  for (const passage of passages) {
    if (mentions.length >= MAX_MENTIONS) break;
    const found =
      passage.block.kind === "code" ? inCode(passage, resolve) : inText(passage, { resolve, subjects, planName, tree });
    mentions.push(...found.slice(0, MAX_MENTIONS - mentions.length));
  }
  return mentions;
}

type Resolve = (name: Name) => Target | undefined;

/** `subjects` holds the code that the steps' titles name. */
type Lookup = { resolve: Resolve; subjects: ReadonlySet<string>; planName: string; tree: Tree };

function inText(passage: Passage, { resolve, subjects, planName, tree }: Lookup): Mention[] {
  const { block } = passage;
  const named = findNames(block.text).flatMap((name) => {
    const exact = resolve(name) ?? newModule(name, block.text, tree) ?? newPath(name, block.text);
    const target = exact ?? broadTarget(name, tree);
    return target ? [{ name, target, isBroad: !exact }] : [];
  });
  if (named.length === 0) return [];
  // A guess must not come between a file and the words that speak of it.
  const files = named.flatMap(({ name, target }) => (target.kind === "guess" ? [] : name));
  const all = named.map(({ name }) => name);
  const aroundFile = wordingIn(block, files);
  const aroundGuess = files.length === all.length ? aroundFile : wordingIn(block, all);
  const givesFix = GIVES_FIX.test(block.text.toLowerCase());
  let line = block.line;
  let counted = 0;
  return named.map(({ name, target, isBroad }): Mention => {
    line += block.text.slice(counted, name.start).split("\n").length - 1;
    counted = name.start;
    const wording = (target.kind === "guess" ? aroundGuess : aroundFile)(name);
    const nearby = `${wording.before.slice(-40)}${FILE}${wording.after.slice(0, 20)}`;
    const { isSubject } = wording;
    const [creates, takesFolder] = [CREATES.test(nearby), target.kind === "folder" && TAKES_FOLDER.test(nearby)];
    const isAtRoot = name.text.startsWith("./") || AT_ROOT.test(nearby);
    const mention = { target, line, passage, isSubject, isMeans: isMeans(wording), creates, takesFolder, isAtRoot };
    if (target.kind === "folder" && FILES_PLAN.test(wording.before)) {
      const selectors = target.selectors.map((folder) => folder.slice(0, -"**".length) + planName);
      return { ...mention, target: { selectors, kind: "file", isNew: true }, intent: "conditional" };
    }
    const intent = intentOf(wording, passage, target.selectors[0] ?? "");
    if (name.isNegated)
      return { ...mention, intent: isSubject ? "forbidden" : isInWork(intent) ? "deferred" : "cited" };
    if (isBroad) return { ...mention, intent: intent === "forbidden" ? intent : "cited" };
    if (target.kind === "guess") return { ...mention, intent: asGuess(intent, name, isSubject, wording.before) };
    // What the project lacks, and the plan names only in passing, is often written at run time.
    const isPassing = !name.marked && !isSubject && !creates && !/\b(add|write|implement) $/.test(wording.before);
    if (intent === "promised" && isPassing && target.isNew && !name.text.includes("/"))
      return { ...mention, intent: "possible", isMeans: true };
    // The background says where a function lives, and a step then names only the function.
    const lead = block.text.slice(Math.max(name.start - 80, 0), name.start);
    const resident = /`(\w+)(?:\(\))?` ?(?:[(（]|in )$/.exec(lead)?.[1];
    const isHinted = intent === "background" && (subjects.has(resident ?? "") || givesFix);
    return { ...mention, intent: isHinted ? "hinted" : intent };
  });
}

function asGuess(intent: Intent, name: Name, isSubject: boolean, before: string): Intent {
  if (name.form === "group" && !CHANGES.test(before) && !isSubject) return "cited";
  if (isInWork(intent)) return "possible";
  return intent === "forbidden" && name.form === "symbol" ? "deferred" : "cited";
}

/** `*.tf`, or a top folder's bare name, says too little to open files. It is enough to close them. */
function broadTarget({ text, marked }: Name, tree: Tree): Target | undefined {
  const extension = /^(?:\*\*\/)?\*\.(\w+)$/.exec(text)?.[1];
  if (extension !== undefined && tree.hasExtension(extension))
    return { selectors: [`**/*.${extension}`], kind: "guess", isNew: false };
  const isFolder = marked && /^[\w-]+$/.test(text) && tree.sizeOf(text) > 0;
  return isFolder ? { selectors: [`${text}/**`], kind: "guess", isNew: false } : undefined;
}

/** "Create a `CartBadge` component" plans a file whose folder and extension are still open. */
function newModule({ text, form, start, end }: Name, sentence: string, tree: Tree): Target | undefined {
  if (form !== "symbol" || !/[a-z][A-Z]/.test(text)) return undefined;
  const before = sentence.slice(Math.max(start - 24, 0), start);
  // Such a class mostly gets a file to itself, whereas what is only added may be a field.
  const isClass =
    /^[A-Z]/.test(text) &&
    /(\b(create|new|introduce|nuev[oa]|nov[oa]|crear|criar)( an?| the)?|新建) ?\**$/i.test(before);
  const isCreated = /(\b(create|new|add|extract)( an?| the)?( new)?|新建|新規|新增) ?\**$/i.test(before);
  const after = sentence.slice(end, end + 120);
  const isPlaced = /^\** (in|under) `?[\w./-]+\/(?![\w[(])/.test(after);
  const isModule = MODULE_NOUN.test(after.slice(0, 16));
  if (!isClass && !(isCreated && (isModule || isPlaced))) return undefined;
  const stems = SNAKE_CASE_LANGUAGES.some(tree.hasExtension) ? [text, snakeCase(text)] : [text];
  return { selectors: stems.map((stem) => `**/${stem}.*`), kind: "guess", isNew: true };
}

/** "Create `scripts/release`" plans a file or folder, however little it looks like one of the project's. */
function newPath({ text, marked, start }: Name, sentence: string): Target | undefined {
  if (!marked || !/^[\w.-]+(\/[\w.-]+)*$/.test(text) || !isSelector(text)) return undefined;
  const before = sentence.slice(Math.max(start - 24, 0), start);
  const isFile = /\.[a-z\d]+$/.test(text);
  if (isFile && /\bfile\**:[* ]+$|\bnew file[* ]+$/i.test(before))
    return { selectors: [text.includes("/") ? text : `**/${text}`], kind: "guess", isNew: true };
  if (!/^[\w-]+\//.test(text)) return undefined;
  const isCreated = /\b(create|new( file)?)[:* ]+$/i.test(before);
  return isCreated ? { selectors: [isFile ? text : `${text}/**`], kind: "guess", isNew: true } : undefined;
}

function inCode(passage: Passage, resolve: Resolve): Mention[] {
  const { section } = passage;
  return pathsInCode(passage.block).flatMap(({ path, line, note, isListing }) => {
    const [name] = findNames(`\`${path}\``);
    const target = name?.form === "path" ? resolve(name) : undefined;
    if (!target || target.kind === "guess") return [];
    const isOnlyShown = isListing && target.kind === "folder" && !target.isNew;
    if (isOnlyShown && !CHANGES.test(note) && !STAYS.test(note) && section !== "leave-alone") return [];
    // A tree shows its neighbours too, so an entry needs a reason to count.
    const counts = !isListing || target.isNew || section === "files" || CHANGES.test(note);
    const stays = section === "leave-alone" || STAYS.test(note);
    const intent = stays ? "forbidden" : isWork(section) ? (counts ? "possible" : "background") : "cited";
    return { target, intent, line, passage, isSubject: isListing, isMeans: false, creates: false, takesFolder: false };
  });
}
