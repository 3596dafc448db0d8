// Preloaded into the product. Each change to the disk and each program started is a point. At the one that FAULT_AT
// counts to, the process dies, or with FAULT=<error code> that change and all later ones fail. A write is cut in half.
// FAULT_BELOW keeps all this to one folder.
const fs = require("node:fs");
const processes = require("node:child_process");

const { FAULT, FAULT_AT, FAULT_BELOW = "", FAULT_COUNT_FILE } = process.env;
const { writeFileSync } = fs;
const NEEDS_NO_SPACE = ["unlinkSync", "rmSync", "rmdirSync", "spawnSync"];
let points = 0;
let depth = 0;

// The hook saves its compiled code again when the dice fall low, which would add points to some runs.
const { random } = Math;
Math.random = () => 0.5 + random() / 2;

function strike(name, path, half) {
  if (FAULT === "ENOSPC" && NEEDS_NO_SPACE.includes(name)) return;
  half?.();
  if (FAULT === "kill") process.kill(process.pid, "SIGKILL");
  if (name !== "spawnSync") throw Object.assign(new Error(`${FAULT}: ${name} ${path}`), { code: FAULT, syscall: name });
}

function watch(owner, name, { when = () => true, half } = {}) {
  const real = owner[name];
  owner[name] = (...args) => {
    const isPoint = depth === 0 && String(args[0]).startsWith(FAULT_BELOW) && when(...args);
    depth++;
    try {
      if (isPoint && ++points >= Number(FAULT_AT)) strike(name, args[0], half && (() => half(real, ...args)));
      return real(...args);
    } finally {
      depth--;
    }
  };
}

for (const name of [
  "rename",
  "unlink",
  "rm",
  "rmdir",
  "mkdtemp",
  "link",
  "symlink",
  "chmod",
  "fchmod",
  "fsync",
  "copyFile",
]) {
  watch(fs, `${name}Sync`);
}
watch(fs, "mkdirSync", { when: (path) => !fs.existsSync(path) });
watch(fs, "openSync", {
  when: (path, flags) => (/^[wa]/.test(flags) || flags & fs.constants.O_CREAT) && !fs.existsSync(path),
});
for (const name of ["writeFileSync", "appendFileSync"]) {
  watch(fs, name, { half: (real, file, data, options) => real(file, data.slice(0, data.length >> 1), options) });
}
watch(fs, "writeSync", {
  when: (file) => file > 2,
  half: (real, file, data, offset, length, position) => real(file, data, offset, length >> 1, position),
});
watch(processes, "spawnSync");
require("node:module").syncBuiltinESMExports();

if (FAULT_COUNT_FILE) {
  process.on("exit", () => {
    depth++;
    writeFileSync(FAULT_COUNT_FILE, String(points));
  });
}
