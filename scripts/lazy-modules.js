// An esbuild plugin for the hook. Each module below is loaded when one of its functions is first called, since most
// calls need none of them. Importing anything but a function from one fails the build.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative } from "node:path";

const BUILT_IN = ["node:child_process", "node:crypto", "node:os"];
const PACKAGES = ["picomatch/posix.js"];
const OWN = `contract/authority contract/config-file contract/minor evidence/privacy git/bases git/merge shell/line
  fence/briefing fence/checkpoint/recover fence/continuation fence/export fence/keys fence/report
  fence/restate fence/seal fence/turn fence/worktree-task hosts/claude-cli hosts/claude-transcript hosts/cli
  hosts/codex hosts/copilot hosts/git hosts/plugin-hosts hosts/windows`.split(/\s+/);

const require = createRequire(import.meta.url);
const FUNCTION = /^export (?:function\*? (\w+)|const (\w+)(?:: \w+)? = \()/gm;

function functionsOf(path) {
  if (PACKAGES.includes(path)) return ["default"];
  if (BUILT_IN.includes(path)) {
    const exported = Object.entries(Object.getOwnPropertyDescriptors(require(path)));
    return exported
      .filter(([, { value }]) => typeof value === "function")
      .map(([name]) => name)
      .sort();
  }
  return [...readFileSync(path, "utf8").matchAll(FUNCTION)].map(([, declared, assigned]) => declared ?? assigned);
}

function stub(path, name) {
  const loaded = `require(${JSON.stringify(path)})`;
  if (name === "default") return `export default function (...args) { return ${loaded}(...args); }`;
  return `export function ${name}(...args) { return ${loaded}.${name}(...args); }`;
}

export function lazyModules(root) {
  return {
    name: "lazy-modules",
    setup(build) {
      build.onResolve({ filter: /./ }, ({ path, resolveDir, kind }) => {
        if (kind !== "import-statement") return undefined;
        if (BUILT_IN.includes(path) || PACKAGES.includes(path)) return { path, namespace: "lazy" };
        const own = relative(join(root, "src"), join(resolveDir, path)).replace(/\.js$/, "");
        return OWN.includes(own) ? { path: `./src/${own}.ts`, namespace: "lazy" } : undefined;
      });
      build.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => {
        const names = functionsOf(path.startsWith("./") ? join(root, path) : path);
        return { contents: names.map((name) => stub(path, name)).join("\n"), resolveDir: root };
      });
    },
  };
}
