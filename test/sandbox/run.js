// Installs the pinned sandbox and runs its tests on the built dist/. Arguments go to vitest.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { installPackages, stop, testOnLoopback } from "../support/suite.js";

const PACKAGES = {
  python3: "python3",
  bwrap: "bubblewrap",
  rg: "ripgrep",
  socat: "socat",
  zsh: "zsh",
  fish: "fish",
  "git-lfs": "git-lfs",
  "mkfs.exfat": "exfatprogs",
  "mount.exfat-fuse": "exfat-fuse",
};

const here = import.meta.dirname;
const missing = Object.keys(PACKAGES).filter(
  (program) => spawnSync("sh", ["-c", `PATH="$PATH:/usr/sbin:/sbin" command -v ${program}`]).status !== 0,
);
if (missing.length > 0)
  stop(`These tests need the packages ${missing.map((program) => PACKAGES[program]).join(", ")}.`);

installPackages(here);
// Claude Code and Gemini CLI are the ones that the host tests pin.
for (const host of [".", "gemini"]) installPackages(join(here, "../real-hosts", host));
testOnLoopback(here);
