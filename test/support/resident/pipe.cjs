const { execFileSync } = require("node:child_process");
const { closeSync, openSync } = require("node:fs");

/** Both ends of a pipe. Unlike the pipes that Node makes, it can be read synchronously. */
exports.pipe = (path) => {
  execFileSync("mkfifo", [path]);
  // Opening either end waits for the other, unless something already holds both.
  const both = openSync(path, "r+");
  const ends = { reading: openSync(path, "r"), writing: openSync(path, "w") };
  closeSync(both);
  return ends;
};
