import { selectorProblem } from "../contract/selector.js";
import { baseName, parentOf, parentsOf } from "../system/segments.js";
import { filesDescribed, filesOfGroup, filesOfModule, filesOfSymbol, isSource, placesFor } from "./guesses.js";
import type { Name } from "./names.js";
import { extensionOf, type Tree } from "./tree.js";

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
  pem ron storyboard template templ tpl tscn tsv xib`.split(/\s+/),
);
const WELL_KNOWN_FILE =
  /^((Docker|Container|Make|[Jj]ust|Proc|Gem|Rake|Jenkins|Caddy)file(\.[\w-]+)?|LICENSE|CODEOWNERS|go\.(mod|sum)|\.env(\.[\w.-]+)?|\.\w+(ignore|rc)|\.editorconfig|\.gitattributes|\.gitkeep)$/;
// On their own, ".test.ts" is a kind of file and "res.json" is code.
const LOOK_ALIKE = /^\.(\w+$|(test|spec|d)\.)|^(re(s|q|sponse|quest)\.(json|html|sql)|([rc]|this|self)\.\w+)$/;
const LIBRARY = /^(node|next|nuxt|vue|react|express|nest|three|d3|chart|alpine|ember|angular|solid|p5|pdf)\.js$/i;
const NOT_SOURCE = /^(\.git|dist|build|out|target|coverage|tmp|\.next|\.venv)\/|(^|\/)(node_modules|__pycache__)\//;
const NUMBER_TO_COME =
  /(?<![A-Za-z])(YYYY[-_YMDHS]*[DMS]|N{2,}|(X{2,}|x{3,})([-_][xX]{2,})*|\d+[xXN]{1,3}(?=[-_]))(?![A-Za-z])/g;
const TOP_FOLDER =
  /^(\..*|src|lib|app|bin|cmd|tests?|spec|e2e|bench(es|marks)?|scripts|tools|examples|docs|config|public|shared|api|web|server|client|backend|frontend)$/;

/** Files of the project that a name only resembles. */
export const guess = (selectors: readonly string[], isNew = false): Target => ({ selectors, kind: "guess", isNew });

/** A target may have no selectors, and then stands for nothing. */
export function resolveName(name: Name, tree: Tree): Target | undefined {
  if (name.form === "path") return resolvePath(name, tree);
  if (name.form === "symbol") return resolveSymbol(name, tree);
  return guess((name.form === "group" ? filesOfGroup : filesDescribed)(name.text, tree));
}

export const isSelector = (selector: string): boolean => selectorProblem(selector) === undefined;

function resolvePath({ text, marked }: Name, tree: Tree): Target | undefined {
  const slashed = text.replaceAll("\\", "/").replace(/^[a-z]:(?=\/)/i, "");
  // After "~/", "$ROOT/" or "<repo>/" comes an import alias's path, or one in a checkout that lies elsewhere.
  const rooted = /^(?:~|\$[A-Z_]*|<(?:repo|root|project)[\w-]*>)\/(.*)/.exec(slashed)?.[1];
  if (rooted !== undefined) {
    const file = rooted.includes("/") ? existing(rooted, false, tree) : undefined;
    return file?.kind === "file" ? file : inAnotherCheckout(rooted, tree, /^~\/[^.]/.test(slashed));
  }
  const isAbsolute = slashed.startsWith("/");
  const path = slashed.replace(/^(\/|\.\.?\/|[@#]\/|…\/|\.\.\.\/)+/, "").replace(/\/$/, "");
  if (!isSelector(path.replaceAll("/.../", "/"))) return undefined;
  // Claude Code and Cursor write "@src/cart.ts" for a file, but some folders really start with "@".
  const known = existing(path, slashed.endsWith("/"), tree) ?? existing(path.replace(/^@/, ""), false, tree);
  if (known?.kind === "file" && (!isAbsolute || known.partial === undefined)) return known;
  if (isAbsolute) return inAnotherCheckout(path, tree);
  if (known && (marked || slashed.endsWith("/") || known.partial === undefined)) return known;
  if (/^@[\w.-]+\/[\w.-]+\//.test(path)) return guess(filesOfModule(path.replace(/\.[jt]sx?$/, ""), tree));
  // The project's own folders may have any name.
  const unknown = path.slice(parentsOf(path).find((folder) => tree.sizeOf(folder) > 0)?.length ?? 0);
  if (/[\s:@]|\((?![^/]*\)\/)/.test(unknown.replace(/\/@/g, "/")) || LIBRARY.test(path)) return undefined;
  if (NOT_SOURCE.test(`${path}/`) && tree.sizeOf(path.split("/")[0] ?? "") === 0) return undefined;

  const pattern = withWildcards(path);
  if (pattern.includes("*")) return resolvePattern(slashed.endsWith("/") ? `${pattern}/**` : pattern, tree);
  // A name that starts a sentence may have been given a capital.
  const lowered = marked ? [] : tree.filesEndingIn(path.replace(/^[A-Z](?!.*\/)/, (first) => first.toLowerCase()));
  if (lowered.length > 0) return guess(lowered);
  if (isFileName(baseName(path), path.includes("/"), tree)) return newFile(path, tree);
  const isRooted = tree.sizeOf(parentOf(path)) > 0;
  const modules = marked && !slashed.endsWith("/") ? filesOfModule(isRooted ? `/${path}` : path, tree) : [];
  if (modules.length > 0) return guess(modules);
  // With no slash at its end, "tools/cli" is a folder to be made only if the project has a "tools".
  const isBelow = /^[\w/-]+$/.test(path) && tree.foldersEndingIn(parentOf(path)).length > 0;
  if (isBelow || (marked && slashed.endsWith("/"))) {
    const folders = path.includes("/") || TOP_FOLDER.test(path) ? placesFor(path, tree) : [`**/${path}`];
    const kind = slashed.endsWith("/") || (marked && isRooted) ? "folder" : "guess";
    return { selectors: folders.map((folder) => `${folder}/**`), kind, isNew: true };
  }
  // An unknown extension, or else a package's function, as in Go's "internal/auth.verify".
  if (marked && unknown !== path && /\w\.[a-z][a-z\d]*$/.test(path)) return guess([path], true);
  // "CartService.total" names a member of something that may have a file of its own.
  const owner = /^(\p{Lu}\w+|[a-z]+\p{Lu}\w+)(\.\w+)+$/u.exec(path)?.[1];
  return marked && owner ? guess(filesOfSymbol(owner, tree)) : undefined;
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
function inAnotherCheckout(path: string, tree: Tree, isBelowHome = false): Target | undefined {
  const segments = path.split("/");
  const tails = segments.map((_, index) => segments.slice(index).join("/"));
  const isHome = /^(home|Users|workspaces?)\/[^/]+\/[^.]/.test(path) || path.includes("worktrees/");
  const found = tails.find((tail) => (isHome || tail === path || tail.includes("/")) && tree.hasFile(tail));
  if (found) return { selectors: [found], kind: "file", isNew: false };
  // A new file's path starts at the project's root or at its name. In a home folder, it may start anywhere.
  const isAnywhere = isHome || isBelowHome;
  const starts = isAnywhere ? tails : tails.slice(0, 2);
  const inFolder = starts.find((tail) => tree.sizeOf(parentOf(tail)) > 0);
  const belowTop = starts.findLast((tail) => isAnywhere && tree.sizeOf(tail.split("/")[0] ?? "") > 0);
  const planned = EXTENSIONS.has(extensionOf(path)) && (inFolder ?? belowTop);
  return planned ? { selectors: [planned], kind: "file", isNew: true } : undefined;
}

function isFileName(name: string, hasFolder: boolean, tree: Tree): boolean {
  if (WELL_KNOWN_FILE.test(name)) return true;
  const extension = extensionOf(name.replace(/(?<=\.\w+)\.(example|sample|dist)$/, ""));
  return EXTENSIONS.has(extension) ? hasFolder || !LOOK_ALIKE.test(name) : hasFolder && tree.hasExtension(extension);
}

function newFile(path: string, tree: Tree): Target | undefined {
  if (!path.includes("/")) return { selectors: [`**/${path}`], kind: "file", isNew: true, partial: path };
  const [first = "", ...rest] = path.split("/");
  // "assets/new.js" may lie in the root's "assets", or in that of the package at work.
  const namesakes = tree.foldersEndingIn(parentOf(path)).map((folder) => `${folder}/${baseName(path)}`);
  if (tree.sizeOf(first) > 0) return { selectors: [...new Set([path, ...namesakes])], kind: "file", isNew: true };
  // "github.com/org/repo/main.go" and "a.ts/b.ts".
  if (/\w\.[a-z]+$/.test(first) && tree.foldersEndingIn(first).length === 0) return undefined;
  // Its folder exists deeper down. Or it is "billing/mod.rs", more often a package's new module than the root's.
  const isModule =
    rest.length === 1 && !TOP_FOLDER.test(first) && isSource(path) && tree.hasExtension(extensionOf(path));
  const isDeeper = isModule || placesFor(path, tree)[0] !== path;
  return { selectors: [isDeeper ? `**/${path}` : path], kind: "file", isNew: true, partial: path };
}

const withWildcards = (path: string): string =>
  path
    .replace(/\/(\.\.\.|…)(?=\/)/g, "/**")
    .replace(/<[^<>/]+>|\$?\{[^{}/]+\}|\[(timestamp|date)\](?=[-_])/g, "*")
    .replace(NUMBER_TO_COME, "*")
    .replace(/(?<=[^/*])\*+|\*+(?=[^/*])/g, "*");

function resolvePattern(pattern: string, tree: Tree): Target {
  const isFile = EXTENSIONS.has(extensionOf(pattern));
  const fixed = parentOf(pattern.slice(0, pattern.indexOf("*") + 1));
  if (fixed === "") {
    // "*.ts" would open the whole project; "*.service.ts" and "Cart*.tsx" are specific enough.
    const isSpecific = /[\p{L}\d]{3}.*\.\w+$/u.test(pattern) && /^[^.]|^\.\w+\./.test(pattern);
    const selectors = isSpecific && isFile ? [pattern.replace(/^(\*\*\/)?/, "**/")] : [];
    return { selectors, kind: "pattern", isNew: false };
  }
  const homes = tree.sizeOf(fixed) > 0 ? [fixed] : tree.foldersEndingIn(fixed);
  const isPlausible = tree.sizeOf(fixed.split("/")[0] ?? "") > 0 || isFile || pattern.endsWith("/**");
  const folders = homes.length === 0 && isPlausible ? [fixed] : homes;
  const selectors = folders.map((folder) => folder + pattern.slice(fixed.length));
  return { selectors, kind: "pattern", isNew: homes.length === 0 };
}

function resolveSymbol({ text, marked }: Name, tree: Tree): Target | undefined {
  const files = tree.filesEndingIn(/^(README|CHANGELOG|CONTRIBUTING)$/.test(text) ? `${text}.md` : text);
  const isWellKnown = WELL_KNOWN_FILE.test(text);
  const partial = baseName(files[0] ?? text);
  if (files.length > 0 && (marked || isWellKnown || partial !== text))
    return { selectors: files, kind: "file", isNew: false, partial };
  if (isWellKnown) return { selectors: [`**/${text}`], kind: "file", isNew: true, partial };
  return guess(text.includes("::") ? filesOfModule(text, tree) : filesOfSymbol(text, tree));
}
