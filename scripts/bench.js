// Compiles one program in bench/ and runs it from the checkout's root. Usage: node scripts/bench.js <name> [argument ...]
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { buildSync } from "esbuild";

const root = join(import.meta.dirname, "..");
const [name, ...args] = process.argv.slice(2);
const outfile = join(root, ".bundle", `${name}.mjs`);
buildSync({
  entryPoints: [join(root, "bench", `${name}.ts`)],
  // The Node build of yaml is CommonJS, whose `require` of a built-in fails in an ES module.
  alias: { yaml: join(root, "node_modules/yaml/browser/index.js") },
  bundle: true,
  format: "esm",
  mainFields: ["module", "main"],
  outfile,
  platform: "node",
});
process.exitCode = spawnSync(process.execPath, [outfile, ...args], { cwd: root, stdio: "inherit" }).status ?? 1;
