// Installs act, Gitea, the linters and the pinned schemas, and checks the built dist/ with them. Arguments go to vitest.
import { spawnSync } from "node:child_process";
import { delimiter, join } from "node:path";
import { installPackages, run, stop, testOnLoopback } from "../support/suite.js";

// actionlint reads a workflow's scripts with shellcheck. The workflows themselves call curl, gh and jq.
const PACKAGES = [
  "act=0.2.87",
  "actionlint=1.7.12",
  "zizmor=1.23.1",
  "gitea=1.25.5",
  "shellcheck",
  "curl",
  "gh",
  "jq",
  "typos",
  "codespell",
  "pre-commit",
];

const here = import.meta.dirname;
const isOnPath = (program) => spawnSync("sh", ["-c", `command -v ${program}`]).status === 0;
const programOf = (spec) => spec.split("=")[0];

const missing = PACKAGES.filter((spec) => !isOnPath(programOf(spec)));
if (missing.length > 0 && !isOnPath("micromamba")) {
  const names = missing.map(programOf).join(", ");
  stop(`These tests need ${names}. Put them on PATH, or install micromamba, which gets them from conda-forge.`);
}
installPackages(here);
if (missing.length > 0) {
  const prefix = join(here, "node_modules/.programs");
  run(here, "micromamba", ["create", "-qy", "-p", prefix, "--override-channels", "-c", "conda-forge", ...missing]);
  process.env.PATH += delimiter + join(prefix, "bin");
}
testOnLoopback(here);
