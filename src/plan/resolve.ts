import { selectorProblem } from "../contract/selector.js";
import { baseName, parentOf, parentsOf } from "../system/segments.js";
import type { Name } from "./names.js";
import { extensionOf, snakeCase, type Tree } from "./tree.js";

/** What a name may stand for. With several selectors, the rest of the plan has to choose. */
export type Target = {
  selectors: readonly string[];
  kind: "file" | "folder" | "pattern" | "guess";
  /** Not in the project yet. */
  isNew: boolean;
  /** The name, when it was not a whole path: a fuller spelling elsewhere in the plan may end with it. */
  partial?: string;
};

export const EXTENSIONS = new Set(
  `astro bash bat c cc cfg cjs clj cmake conf cpp cs csproj css csv cts dart ejs erb ex exs fish go gql gradle graphql
  h hbs hcl hpp hs html ini ipynb j2 java jpg js json jsonc jsx kt kts less lock lua md mdc mdx mjs mts nix php plist
  png prisma properties proto ps1 py pyi rb rs rst sass scala scss sh snap sol sql svelte svg swift tf tmpl toml ts
  tsx txt vue xml yaml yml zig zsh arb avsc bicep cshtml gif glsl ico jpeg jsonl liquid nim pug qml razor resx sbt sln
  tfvars twig webp wgsl woff2 xaml xcstrings cljs cu cxx eex elm erl fsproj gd groovy haml heex jinja jl mli njk R Rmd
  ron storyboard templ tpl tscn tsv xib`.split(/\s+/),
);
const WELL_KNOWN_FILE =
  /^((Docker|Container|Make|[Jj]ust|Proc|Gem|Rake|Jenkins|Caddy)file(\.[\w-]+)?|LICENSE|CODEOWNERS|go\.(mod|sum)|\.env(\.[\w.-]+)?|\.\w+(ignore|rc)|\.editorconfig|\.gitattributes|\.gitkeep)$/;
const LIBRARY = /^(node|next|nuxt|vue|react|express|nest|three|d3|chart|alpine|ember|angular|solid|p5|pdf)\.js$/i;
const NOT_SOURCE = /^(\.git|dist|build|out|target|coverage|tmp|\.next|\.venv)\/|(^|\/)(node_modules|__pycache__)\//;
const SOURCE_EXTENSIONS = `ts tsx mts cts js jsx mjs cjs vue svelte astro py rb go rs java kt swift cs php dart scala
  ex exs c cc cpp h`.split(/\s+/);
const SOURCE = new RegExp(`\\.(${SOURCE_EXTENSIONS.join("|")})$`);
const TOP_FOLDER =
  /^(\..*|src|lib|app|bin|cmd|tests?|spec|e2e|bench(es|marks)?|scripts|tools|examples|docs|config|public|shared|api|web|server|client|backend|frontend)$/;
const MAX_GROUP = 40;

const RESOLVERS = { path: resolvePath, symbol: resolveSymbol, group: resolveGroup, role: resolveRole };

/** Files of the project that a name only resembles. */
const guess = (selectors: readonly string[]): Target => ({ selectors, kind: "guess", isNew: false });

export function resolveName(name: Name, tree: Tree): Target | undefined {
  const target = RESOLVERS[name.form](name, tree);
  return target && target.selectors.length > 0 ? target : undefined;
}

export function isSelector(selector: string): boolean {
  return selectorProblem(selector) === undefined;
}

function resolvePath({ text, marked }: Name, tree: Tree): Target | undefined {
  const slashed = text.replaceAll("\\", "/").replace(/^[a-z]:(?=\/)/i, "");
  // After "~/", "$ROOT/" or "<repo>/" comes an import alias's path, or one in a checkout that lies elsewhere.
  const rooted = /^(?:~|\$[A-Z_]*|<(?:repo|root|project)[\w-]*>)\/(.*)/.exec(slashed)?.[1];
  if (rooted !== undefined) {
    const file = rooted.includes("/") ? existing(rooted, false, tree) : undefined;
    return file?.kind === "file" ? file : inAnotherCheckout(rooted, tree);
  }
  const isAbsolute = slashed.startsWith("/");
  const path = slashed.replace(/^(\/|\.\.?\/|[@#]\/|…\/|\.\.\.\/)+/, "").replace(/\/$/, "");
  if (!isSelector(path.replaceAll("/.../", "/"))) return undefined;
  // Claude Code and Cursor write "@src/cart.ts" for a file, but some folders really start with "@".
  const known = existing(path, slashed.endsWith("/"), tree) ?? existing(path.replace(/^@/, ""), false, tree);
  if (known?.kind === "file" && (!isAbsolute || known.partial === undefined)) return known;
  if (isAbsolute) return inAnotherCheckout(path, tree);
  if (known && (marked || slashed.endsWith("/") || known.partial === undefined)) return known;
  // The project's own folders may have any name.
  const unknown = path.slice(parentsOf(path).find((folder) => tree.sizeOf(folder) > 0)?.length ?? 0);
  if (/[\s:@]|\((?![^/]*\)\/)/.test(unknown.replace(/\/@/g, "/")) || LIBRARY.test(path)) return undefined;
  if (NOT_SOURCE.test(`${path}/`) && tree.sizeOf(path.split("/")[0] ?? "") === 0) return undefined;

  const pattern = withWildcards(path);
  if (pattern.includes("*")) return resolvePattern(slashed.endsWith("/") ? `${pattern}/**` : pattern, tree);
  if (isFileName(baseName(path), path.includes("/"), tree)) return newFile(path, marked, tree);
  const isRooted = tree.sizeOf(parentOf(path)) > 0;
  if (slashed.endsWith("/") ? marked || isRooted : marked && isRooted && !baseName(path).includes(".")) {
    const modules = modulesAt(`/${path}`, tree);
    if (modules.length > 0 && !slashed.endsWith("/")) return guess(modules);
    return { selectors: place(path, tree).map((folder) => `${folder}/**`), kind: "folder", isNew: true };
  }
  const modules = marked && path.includes("/") ? modulesAt(path, tree) : [];
  if (modules.length > 0) return guess(modules);
  // An unknown extension, or else a package's function, as in Go's "internal/auth.verify".
  if (marked && isRooted && /\w\.[a-z][a-z\d]*$/.test(path)) return { selectors: [path], kind: "guess", isNew: true };
  // "CartService.total" names a member of something that may have a file of its own.
  const owner = /^(\p{Lu}\w+)\.\w+$/u.exec(path)?.[1];
  if (!marked) return undefined;
  return owner ? resolveSymbol({ text: owner, marked }, tree) : resolveModule(path, tree);
}

/** The source files that an import of `path` may mean. With a leading slash, it is a whole path. */
function modulesAt(path: string, tree: Tree): string[] {
  return SOURCE_EXTENSIONS.flatMap((extension) => tree.filesEndingIn(`${path}.${extension}`));
}

function existing(path: string, isFolder: boolean, tree: Tree): Target | undefined {
  // TypeScript imports name the compiled file.
  for (const file of isFolder ? [] : [path, path.replace(/(?<=\/.*)\.([cm]?)js(x?)$/, ".$1ts$2")]) {
    if (file.includes("/") && tree.hasFile(file)) return { selectors: [file], kind: "file", isNew: false };
    const files = tree.filesEndingIn(file);
    if (files.length === 0) continue;
    // With a "src" at the root, "src/index.ts" is either new there or short for a package's.
    const mayBeNew = tree.sizeOf(parentOf(file)) > 0;
    return { selectors: mayBeNew ? [file, ...files] : files, kind: "file", isNew: mayBeNew, partial: file };
  }
  if (tree.sizeOf(path) > 0) return { selectors: [`${path}/**`], kind: "folder", isNew: false };
  const folders = tree.foldersEndingIn(path).map((folder) => `${folder}/**`);
  return folders.length > 0 ? { selectors: folders, kind: "folder", isNew: false, partial: `${path}/**` } : undefined;
}

// Routes and system files are absolute too, so only a long tail that fits the project counts.
function inAnotherCheckout(path: string, tree: Tree): Target | undefined {
  if (/^(etc|usr|var|dev|proc|sys|api)\//.test(path)) return undefined;
  const segments = path.split("/");
  const tails = segments.map((_, index) => segments.slice(index).join("/"));
  const isHome = /^(home|Users|workspaces?)\/[^/]+\/[^.]/.test(path) || path.includes("worktrees/");
  const found = tails.find((tail) => (isHome || tail === path || tail.includes("/")) && tree.hasFile(tail));
  if (found) return { selectors: [found], kind: "file", isNew: false };
  const isNewFile = (tail: string): boolean => tree.sizeOf(parentOf(tail)) > 0 && EXTENSIONS.has(extensionOf(tail));
  const planned = tails.find((tail) => (isHome || tail === path) && isNewFile(tail));
  return planned ? { selectors: [planned], kind: "file", isNew: true } : undefined;
}

function isFileName(name: string, hasFolder: boolean, tree: Tree): boolean {
  if (WELL_KNOWN_FILE.test(name)) return true;
  const extension = extensionOf(name);
  // On their own, ".test.ts" is a kind of file and "res.json" or "console.log" is code.
  if (!hasFolder && /^\.(\w+$|(test|spec|d)\.)|^(res|req|response|request|r|c|this|self|express)\.\w+$/.test(name)) {
    return false;
  }
  return EXTENSIONS.has(extension) || (hasFolder && extension !== "" && tree.hasExtension(extension));
}

function newFile(path: string, marked: boolean, tree: Tree): Target | undefined {
  if (!path.includes("/")) {
    // A name that starts a sentence may have been given a capital.
    const lowered = tree.filesEndingIn(path.charAt(0).toLowerCase() + path.slice(1));
    if (lowered.length > 0 && !marked) return guess(lowered);
    return { selectors: [`**/${path}`], kind: "file", isNew: true, partial: path };
  }
  const [first = "", ...rest] = path.split("/");
  if (tree.sizeOf(first) > 0) return { selectors: [path], kind: "file", isNew: true };
  // "github.com/org/repo/main.go" and "a.ts/b.ts".
  if (/\w\.[a-z]+$/.test(first) && tree.foldersEndingIn(first).length === 0) return undefined;
  // Its folder exists, but deeper down, and the path may yet be meant from the root.
  if (place(path, tree).length > 1) return { selectors: [`**/${path}`], kind: "file", isNew: true, partial: path };
  // The plan may start its paths with the repository's name.
  const tail = rest.join("/");
  if (rest.length > 1 && tree.hasFile(tail)) return { selectors: [path, tail], kind: "file", isNew: true };
  // "billing/mod.rs" is a new module of some package more often than a new folder at the root.
  const isModule =
    rest.length === 1 && !TOP_FOLDER.test(first) && SOURCE.test(path) && tree.hasExtension(extensionOf(path));
  return { selectors: [isModule ? `**/${path}` : path], kind: "file", isNew: true, partial: path };
}

/** Where a new path would lie: below the deepest of its folders that the project has somewhere. */
function place(path: string, tree: Tree): string[] {
  if (tree.sizeOf(path.split("/")[0] ?? "") > 0) return [path];
  for (const folder of parentsOf(path)) {
    const homes = tree.foldersEndingIn(folder);
    if (homes.length > 0) return [...homes.map((home) => home + path.slice(folder.length)), path];
  }
  return [path];
}

function withWildcards(path: string): string {
  return path
    .replace(/\/(\.\.\.|…)(?=\/)/g, "/**")
    .replace(/<[^<>/]+>|\$?\{[^{}/]+\}|\[(timestamp|date)\](?=[-_])/g, "*")
    .replace(
      /(?<![A-Za-z])(YYYY[-_YMDHS]*[DMS]|N{2,}|(X{2,}|x{3,})([-_][xX]{2,})*|\d+[xXN]{1,3}(?=[-_]))(?![A-Za-z])/g,
      "*",
    )
    .replace(/(?<=[^/*])\*+|\*+(?=[^/*])/g, "*");
}

function resolvePattern(pattern: string, tree: Tree): Target | undefined {
  const fixed = parentOf(pattern.slice(0, pattern.indexOf("*") + 1));
  if (fixed === "") {
    // "*.ts" would open the whole project; "*.service.ts" and "Cart*.tsx" are specific enough.
    const isSpecific = /[\p{L}\d]{3}.*\.(\w+|\*)$/u.test(pattern) && /^[^.]|^\.\w+\./.test(pattern);
    const selector = pattern.startsWith("**/") ? pattern : `**/${pattern}`;
    const isFile = pattern.endsWith(".*")
      ? tree.filesNamedAfter(pattern.slice(0, -2)).length > 0
      : EXTENSIONS.has(extensionOf(pattern));
    return isSpecific && isFile ? { selectors: [selector], kind: "pattern", isNew: false } : undefined;
  }
  const homes = tree.sizeOf(fixed) > 0 ? [fixed] : tree.foldersEndingIn(fixed);
  const isPlausible =
    tree.sizeOf(fixed.split("/")[0] ?? "") > 0 || EXTENSIONS.has(extensionOf(pattern)) || pattern.endsWith("/**");
  const folders = homes.length === 0 && isPlausible ? [fixed] : homes;
  const selectors = folders.map((folder) => folder + pattern.slice(fixed.length));
  return { selectors, kind: "pattern", isNew: homes.length === 0 };
}

function resolveSymbol({ text, marked }: Pick<Name, "text" | "marked">, tree: Tree): Target | undefined {
  const files = tree.filesEndingIn(text);
  const isWellKnown = WELL_KNOWN_FILE.test(text);
  if (files.length > 0 && (marked || isWellKnown))
    return { selectors: files, kind: "file", isNew: false, partial: text };
  if (isWellKnown) return { selectors: [`**/${text}`], kind: "file", isNew: true, partial: text };

  const namesakes = tree.filesNamedAfter(text);
  const isExact = (file: string): boolean => baseName(file).startsWith(`${text}.`);
  if (/^(README|CHANGELOG|CONTRIBUTING)$/.test(text)) {
    const documents = namesakes.filter(isExact);
    return { selectors: documents, kind: "file", isNew: false, partial: baseName(documents[0] ?? text) };
  }
  // One plain word, such as "config" or "Update", is too weak a likeness unless a file has the very same capital.
  const isCompound = /[a-z\d][A-Z]|[a-z][-_][a-z]/.test(text);
  const isNamed = (file: string): boolean =>
    SOURCE.test(file) && (isCompound || (/^[A-Z]/.test(text) && isExact(file)));
  return guess(namesakes.filter(isNamed));
}

function resolveGroup({ text }: Name, tree: Tree): Target | undefined {
  if (/^(test|file|doc|step|task|spec|change|script|package|app|source|type|example|asset)s?$/.test(text))
    return undefined;
  const folders = tree.foldersEndingIn(text.endsWith("s") ? text : `${text}s`);
  const small = folders.filter((folder) => tree.sizeOf(folder) <= MAX_GROUP && !/(^|\/)(tests?|docs)\//.test(folder));
  return guess(small.map((folder) => `${folder}/**`));
}

/** "The orders router" is routers/orders.py, orders_router.py or OrdersRouter.kt. */
function resolveRole({ text }: Name, tree: Tree): Target {
  const [role = "", subject = ""] = text.split("/");
  const folder = new RegExp(`(^|/)${role.replace(/y$/, "(y|ie)")}s?/`, "i");
  const files = [
    ...tree.filesNamedAfter(subject).filter((file) => folder.test(file)),
    ...tree.filesNamedAfter(subject + role),
  ];
  return guess(files.filter((file) => SOURCE.test(file)));
}

/** Python's "app.models.order", Java's "shop.cart.Total" and Elixir's "Shop.Cart.Total" spell a path with dots. */
function resolveModule(name: string, tree: Tree): Target | undefined {
  if (!/^\w+(\.\w+)+$/.test(name)) return undefined;
  const path = name.replaceAll(".", "/");
  const spellings = [`${path}.py`, `${path}.java`, `${path}.kt`, `${snakeCase(path)}.ex`];
  return guess(spellings.flatMap((file) => tree.filesEndingIn(file)));
}
