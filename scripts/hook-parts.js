// Cuts the hook into `main.cjs`, which every call needs, and parts that are loaded when one of their functions is first
// called. Importing anything but a function from a module that is named here fails the build.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { transformSync } from "esbuild";

const BUILT_IN = {
  "node:child_process": "spawn spawnSync",
  "node:crypto": "createHash createPrivateKey createPublicKey generateKeyPairSync randomBytes sign verify",
  "node:os": "homedir tmpdir",
};
const PICOMATCH = "picomatch/posix.js";
const PARTS = Object.entries({
  shell: "contract/authority shell/line",
  patterns: `contract/minor ${PICOMATCH}`,
  hosts: "hosts/codex hosts/copilot hosts/plugin-hosts",
  rest: `contract/config-file evidence/privacy git/bases git/merge fence/briefing fence/checkpoint/recover
    fence/continuation fence/export fence/keys fence/report fence/restate fence/seal fence/turn fence/worktree-task
    hosts/claude-cli hosts/claude-transcript hosts/cli hosts/git hosts/windows`,
}).map(([part, modules]) => ({ part, modules: modules.split(/\s+/) }));

const FUNCTION = /^export (?:function\*? (\w+)|const (\w+)(?:: \w+)? = \()/gm;

const partOf = (module) => PARTS.find(({ modules }) => modules.includes(module))?.part;
const keyOf = (module, name) => `${module.replace(/\W/g, "_")}_${name}`;

/** esbuild's options. Each part imports the main code, which thereby becomes the one chunk that they all share. */
export function inParts(root) {
  const pathOf = (module) => (module === PICOMATCH ? module : `./src/${module}.ts`);
  const functionsOf = (module) => {
    if (module in BUILT_IN) return BUILT_IN[module].split(" ");
    if (module === PICOMATCH) return ["default"];
    const source = readFileSync(join(root, pathOf(module)), "utf8");
    return [...source.matchAll(FUNCTION)].map(([, declared, assigned]) => declared ?? assigned);
  };
  const stub = (module) =>
    functionsOf(module).map((name) => {
      const real =
        module in BUILT_IN ? `load("${module}").${name}` : `load("./${partOf(module)}.js").${keyOf(module, name)}`;
      return `export ${name === "default" ? "default function" : `function ${name}`}(...args) { return ${real}(...args); }`;
    });
  const entry = (part) => [
    'import "start:";',
    ...PARTS.find((each) => each.part === part).modules.flatMap((module) =>
      functionsOf(module).map((name) => `export { ${name} as ${keyOf(module, name)} } from "${pathOf(module)}";`),
    ),
  ];
  const start = () => ['import { main } from "./src/hosts/main.ts";', "hook.main = main;"];

  const setup = (build) => {
    build.onResolve({ filter: /^(part|start):/ }, ({ path }) => {
      const [namespace, name] = path.split(":");
      return { namespace, path: name || namespace };
    });
    build.onResolve({ filter: /./ }, ({ path, resolveDir, namespace }) => {
      const module = path.startsWith(".")
        ? relative(join(root, "src"), join(resolveDir, path)).replace(/\.js$/, "")
        : path;
      return namespace === "file" && (module in BUILT_IN || partOf(module))
        ? { namespace: "stub", path: module }
        : undefined;
    });
    for (const [namespace, linesOf] of Object.entries({ stub, part: entry, start })) {
      build.onLoad({ filter: /./, namespace }, ({ path }) => ({
        contents: linesOf(path).join("\n"),
        resolveDir: root,
      }));
    }
  };
  return {
    entryPoints: Object.fromEntries(PARTS.map(({ part }) => [part, `part:${part}`])),
    splitting: true,
    outdir: "out",
    plugins: [{ name: "hook-parts", setup }],
  };
}

/** Turns esbuild's modules into the scripts that `src/hook.ts` runs, by file name. */
export function asScripts({ outputFiles, metafile }) {
  const [main] = Object.entries(metafile.outputs).find(([, { inputs }]) => "start:start" in inputs);
  const renamed = (text) => text.replaceAll(basename(main), "main.js");
  const scripts = outputFiles.map(({ path, text }) => [
    renamed(basename(path)).replace(/js$/, "cjs"),
    script(renamed(text)),
  ]);
  const hash = createHash("sha256").update(JSON.stringify(scripts)).digest("hex").slice(0, 16);
  return Object.fromEntries(scripts.map(([file, text]) => [file, `// ${hash}\n${text}`]));
}

// Exports are only listed when another part asks for them. As getters, they would slow every call.
function script(module) {
  const [statement, list] = /export\{([^}]*)\};\s*$/.exec(module);
  const fields = list.split(",").map((each) => each.split(" as ").reverse().join(":"));
  const body = `${module.slice(0, -statement.length)};provide(()=>({${fields}}));`;
  const { code } = transformSync(body, { format: "cjs", minifyWhitespace: true, target: "node20" });
  // ASCII is the quickest to decode, and esbuild leaves regular expressions unescaped.
  const ascii = code.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return `(function (require, provide, hook) {"use strict";const load=require;\n${ascii}});\n`;
}
