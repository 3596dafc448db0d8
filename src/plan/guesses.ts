/** Files that a plan points at without giving their path: by a class, a package, an import or a description. */
import { minorKind } from "../contract/minor.js";
import { baseName, parentOf, parentsOf } from "../system/segments.js";
import { LIKEWISE, MAKES } from "./cues.js";
import type { Name } from "./names.js";
import type { Passage } from "./passages.js";
import { extensionOf, snakeCase, squash, type Tree } from "./tree.js";

const SOURCE_EXTENSIONS = `ts tsx mts cts js jsx mjs cjs vue svelte astro py rb go rs java kt swift cs php dart scala
  ex exs c cc cpp h hpp m mm hs lua elm erl clj fs ml zig nim jl sol gd sv v vhd`.split(/\s+/);
export const isSource = (path: string): boolean => SOURCE_EXTENSIONS.includes(extensionOf(path));
const ROUTE = /\b(page|route|endpoint)s?\b/i;
const ROUTE_FILES = ["page.tsx", "page.jsx", "route.ts", "route.js", "+page.svelte", "+server.ts"];
const MAX_GROUP = 40;
const MAX_WORDS = 40;
const MAX_ALIKE = 3;
// The parts of a route or an address describe nothing.
const PLAIN_WORD = /(?<![\w-]|(?<!(^| )[a-z]+(\/[a-z]+)*)\/)(?!and\b)[a-z][\w-]{2,}/gi;
const REWORKS = /^\W*(?:update|change|modify|extend|fix|refactor|rework|in) (?:the )?([\w-]+)/i;
const POINTS_ELSEWHERE = /\w\.\w|`\W*\w*\/|\b(like|similar|way|as|per|see|follow\w*|match\w*|mirror\w*|reus\w*)\b/;
const COMPOUND = /[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[a-z][-_][a-z]/;
const NO_GROUP = /^(test|file|doc|step|task|spec|change|script|package|app|source|type|example|asset|workflow)s?$/i;
const PACKAGE = /package|module|folder|directory|crate|namespace|paquete|pacote|paket|пакет|パッケージ|包|패키지/i;
// A class of such a kind has a file to itself. If the project has none, the plan makes it.
const HAS_OWN_FILE =
  /(Dialog|Modal|Service|Resolver|Controller|Repository|Store|Provider|View|ViewModel|Page|Card|Panel|Manager|Handler|Client|Validator|Policy|Middleware|Form|Screen|Settings|Job|Adapter)$/;
const MEMBER = /^\W*(field|prop|method|func|flag|option|param|const|variant|case|enum|type|event|state|key|to |on )/;

const singular = (word: string): string => squash(word.replace(/ies$/i, "y")).replace(/s$/, "");

/** The source files named after a class or a component, with its template and styles. */
export function filesOfSymbol(symbol: string, tree: Tree): string[] {
  // One plain word, such as "config" or "Update", is too weak a likeness unless a file has the very same capital.
  const isNamed = (file: string): boolean =>
    COMPOUND.test(symbol) || (/^[A-Z]/.test(baseName(file)) && baseName(file).startsWith(`${symbol}.`));
  const files = tree.filesNamedAfter(symbol).filter((file) => isSource(file) && isNamed(file));
  if (files.length === 0) return tree.filesNamedAfter(`${symbol}component`).filter(isSource);
  // A component may have a folder of its own name.
  const folders = files.map(parentOf).filter((folder) => /^[A-Z]/.test(symbol) && baseName(folder) === symbol);
  return [...files, ...folders.map((folder) => `${folder}/*`)];
}

/** "Every gateway" is what the `gateways` folder holds. */
export function filesOfGroup(noun: string, tree: Tree): string[] {
  const folders = NO_GROUP.test(noun) ? [] : tree.foldersEndingIn(noun.toLowerCase().replace(/s?$/, "s"));
  return folders.filter((folder) => tree.sizeOf(folder) <= MAX_GROUP).map((folder) => `${folder}/**`);
}

/** The files whose path a text spells: "the orders router" is routers/orders.py, orders/router.go or OrdersRouter.kt. */
export function filesDescribed(text: string, tree: Tree, isWholeStep = false): string[] {
  const words = (text.match(PLAIN_WORD) ?? []).slice(0, MAX_WORDS).map(singular);
  const runsAt = (at: number): string[] => [1, 2, 3].map((size) => words.slice(at, at + size).join(""));
  const object = singular(REWORKS.exec(text)?.[1] ?? "");
  const said = new Set(words.flatMap((_, at) => runsAt(at)));
  const sources = (stem: string): string[] => tree.filesNamedAfter(stem).slice(0, MAX_GROUP).filter(isSource);
  const named = (stem: string): string[] => [stem, `${stem.replace(/y$/, "ie")}s`].flatMap(sources);
  // A step that names no file, nor has one as its object, may be about any that one of its words alone fits.
  const isLoose = isWholeStep && named(object).length === 0 && !POINTS_ELSEWHERE.test(text);
  const about = (subject: string, roles: readonly string[]): string[] => {
    // A name alone is too weak a likeness, unless the text has the file's folder too, or orders the one such file changed.
    const isMeant = roles[0] === "module" || ((isLoose || subject === object) && named(subject).length === 1);
    const isSaid = (folder: string): boolean => folder !== subject && said.has(folder);
    const isPlaced = (file: string): boolean => file.split("/").slice(-3, -1).map(singular).some(isSaid);
    const joined = roles.slice(0, 3).flatMap((role) => [...named(subject + role), ...named(`${subject}s${role}`)]);
    return [...joined, ...named(subject).filter((file) => isMeant || isPlaced(file))];
  };
  const aboutAt = (at: number): string[][] => runsAt(at).map((run, more) => about(run, words.slice(at + more + 1)));
  const found = words.flatMap((_, at) => aboutAt(at));
  return [...new Set(found.filter(({ length }) => length <= MAX_ALIKE).flat())].filter((file) => !minorKind(file));
}

/** After `rates/france.yml`, "likewise for Spain" is the file whose path has that word in place of one of its own. */
export function filesLike(path: string, text: string, tree: Tree): string[] {
  const plain = text.toLowerCase().replace(/`[^`]*[./][^`]*`|\b(but|except|not)\b[^.;]*/g, "");
  const words = LIKEWISE.exec(plain)?.[0].match(/\w+/g) ?? [];
  const swapped = path.split(/[/._-]/).flatMap((part) => words.map((word) => path.replace(part, word)));
  return swapped.filter((file) => file !== path && tree.hasFile(file));
}

/** The files that an import may mean: "pricing/tax", "@shop/money/round", "shop.models.order" or "crate::pay::card". */
export function filesOfModule(name: string, tree: Tree): string[] {
  const at = (path: string): string[] => SOURCE_EXTENSIONS.flatMap((ending) => tree.filesEndingIn(`${path}.${ending}`));
  const [, folder, inner] = /^@[\w.-]+\/([\w.-]+)\/(.+)/.exec(name) ?? [];
  if (inner) return [inner, `${inner}/index`].flatMap(at).filter((file) => `/${file}`.includes(`/${folder}/`));
  const path = name.includes("/") ? name : name.replace(/^crate::/, "").replace(/\.|::/g, "/");
  // In JavaScript, dots are members and never folders.
  const files = [...new Set([path, snakeCase(path), `${path}/__init__`].flatMap(at))];
  return path === name ? files : files.filter((file) => !/\.([cm]?[jt]sx?|go|swift)$/.test(file));
}

/** What the plan makes under a name that is no path of the project's: a class with a file to itself, a route or a package. */
export function newFiles({ text, form, marked, start, end }: Name, { block, step }: Passage, tree: Tree): string[] {
  const [before, after] = [block.text.slice(0, start).slice(-40).toLowerCase(), block.text.slice(end, end + 20)];
  // Where folders are routes, as in Next.js and SvelteKit, "the `/login` page" lies in a `login` folder.
  const isRoute = marked && /^\/[a-z][\w/[\]-]*$/.test(text) && ROUTE.test(block.text) && !/\b(to|from) $/.test(before);
  if (isRoute) return ROUTE_FILES.filter((name) => tree.filesEndingIn(name)[0]).map((name) => `**${text}/${name}`);
  if (!/^[\w.-]+(\/[\w.-]+)*$/.test(text)) return [];
  if (marked && /\.[a-z\d]+$/.test(text) && /\bfile\**:[* ]+$|\bnew file[* ]+$/.test(before))
    return [text.includes("/") ? text : `**/${text}`];
  const isMade = MAKES.test(before) || /^ ?(を|를|을)?.{0,8}(作成|新規|생성)/.test(after);
  const isTitle = (block.depth ?? 0) > (block === step ? 0 : 1) || (start === 2 && block.text.startsWith("**"));
  const isClass = form === "symbol" && /^([A-Z]\w*[a-z]|use)[A-Z]|^[A-Z]{3,}[a-z]{2}/.test(text) && !MEMBER.test(after);
  if (isClass && (isMade || isTitle || HAS_OWN_FILE.test(text))) {
    const isSnakeCase = ["rb", "dart", "ex", "py"].some(tree.hasExtension) && !tree.hasExtension("tsx");
    const stems = [text, isSnakeCase && snakeCase(text), tree.hasKebabCase() && snakeCase(text).replaceAll("_", "-")];
    return stems.flatMap((stem) => (stem ? `**/${stem}.*` : []));
  }
  const isPackage = PACKAGE.test(`${before.slice(-14)} ${after.slice(0, 12)}`);
  if (!isMade || (!isPackage && !(marked && text.includes("/") && /\b(create|new)\W*$/.test(before)))) return [];
  if (form === "symbol") return marked ? [`**/${text}/**`, `**/${text}.*`] : [];
  return placesFor(text.includes("/") ? text : text.replaceAll(".", "/"), tree).map((folder) => `${folder}/**`);
}

/** Where a new path would lie: below the deepest of its folders that the project has somewhere. */
export function placesFor(path: string, tree: Tree): string[] {
  if (tree.sizeOf(path.split("/")[0] ?? "") > 0) return [path];
  const folder = parentsOf(path).find((each) => tree.foldersEndingIn(each).length > 0);
  return folder ? tree.foldersEndingIn(folder).map((home) => home + path.slice(folder.length)) : [path];
}
