// Preloaded into the CLI. It dies just before it renames or removes a path that matches KILL_AT.
const fs = require("node:fs");

for (const name of ["renameSync", "unlinkSync"]) {
  const real = fs[name];
  fs[name] = (...paths) => {
    if (new RegExp(process.env.KILL_AT).test(paths.join(" "))) process.kill(process.pid, "SIGKILL");
    return real(...paths);
  };
}
require("node:module").syncBuiltinESMExports();
