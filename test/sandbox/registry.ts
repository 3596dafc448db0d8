/** An npm registry on loopback with one package, the real package managers, and a project that needs both. */
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { folder, sandbox } from "../support/sandbox";

const MANIFEST = { name: "add-up", version: "1.0.0", main: "index.js" };

export const DEPENDENCIES = { [MANIFEST.name]: MANIFEST.version };

const SERVER = `
  const { appendFileSync, readFileSync } = require("node:fs");
  const [manifest, integrity] = [JSON.parse(readFileSync("package/package.json")), process.argv[1]];
  const { name, version } = manifest;
  const path = "/" + name + "/-/" + name + "-" + version + ".tgz";
  const server = require("node:http").createServer(({ url, headers }, response) => {
    appendFileSync("requests", JSON.stringify({ url, authorization: headers.authorization }) + "\\n");
    if (url === path) return response.end(readFileSync("package.tgz"));
    const versions = { [version]: { ...manifest, dist: { tarball: "http://" + headers.host + path, integrity } } };
    const time = { [version]: "2020-01-01T00:00:00.000Z", modified: "2020-01-01T00:00:00.000Z" };
    response.writeHead(url === "/" + name ? 200 : 404, { "content-type": "application/json" });
    response.end(JSON.stringify({ name, versions, time, "dist-tags": { latest: version } }));
  });
  server.listen(0, "127.0.0.1", () => console.log(server.address().port));`;

/** It has a process of its own, so a test may wait for a program that uses it. It stops when the test ends. */
export async function npmRegistry() {
  const { dir, env } = sandbox();
  const files = folder(dir, env);
  files.write({
    "package/package.json": JSON.stringify(MANIFEST),
    "package/index.js": "module.exports = (a, b) => a + b;\n",
    requests: "",
  });
  files.must("tar", ["-czf", "package.tgz", "package"]);
  const hash = createHash("sha512").update(readFileSync(join(dir, "package.tgz")));
  const integrity = `sha512-${hash.digest("base64")}`;
  const server = spawn(process.execPath, ["-e", SERVER, integrity], { cwd: dir, env });
  onTestFinished(() => void server.kill());
  const [port] = await once(server.stdout, "data");
  const host = `127.0.0.1:${Number(port)}`;
  return { host, url: `http://${host}/`, integrity, requests: () => files.read("requests") };
}

export type Registry = Awaited<ReturnType<typeof npmRegistry>>;

const MANAGERS = {
  pnpm: "pnpm/bin/pnpm.mjs",
  yarn: "yarn/bin/yarn.js",
  berry: "@yarnpkg/cli-dist/bin/yarn.js",
};

/** Puts the pinned `pnpm`, `yarn` (release 1) and `berry` (Yarn 4) on a project's PATH. */
export function addPackageManagers({ program }: { program: (name: string, script: string) => string }) {
  for (const [name, script] of Object.entries(MANAGERS)) {
    program(name, `exec "${process.execPath}" "${join(import.meta.dirname, "node_modules", script)}" "$@"`);
  }
}

/** A test script that prints `total 5` once the dependency is installed. */
export const TOTAL_TEST = 'console.log("total", require("add-up")(2, 3));\n';

/** The files of a pnpm workspace, for `project({ files })`. `pnpm test` runs the test in `packages/cart`. */
export function pnpmWorkspace({ integrity }: Registry): Record<string, string> {
  const cart = { name: "cart", version: "1.0.0", scripts: { test: "node test.js" }, dependencies: DEPENDENCIES };
  return {
    ".gitignore": ".env\nnode_modules/\n",
    "package.json": JSON.stringify({ name: "shop", private: true, scripts: { test: "pnpm --recursive test" } }),
    "pnpm-workspace.yaml": "packages:\n  - packages/*\n",
    "packages/cart/package.json": JSON.stringify(cart),
    "packages/cart/test.js": TOTAL_TEST,
    "pnpm-lock.yaml": `lockfileVersion: '9.0'

settings:
  autoInstallPeers: true
  excludeLinksFromLockfile: false

importers:

  .: {}

  packages/cart:
    dependencies:
      add-up:
        specifier: 1.0.0
        version: 1.0.0

packages:

  add-up@1.0.0:
    resolution: {integrity: ${integrity}}

snapshots:

  add-up@1.0.0: {}
`,
  };
}
