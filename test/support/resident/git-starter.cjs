// Node starts a program by copying its own process, which costs about as much as a small git command. A shell does not.
const processes = require("node:child_process");
const fs = require("node:fs");
const { syncBuiltinESMExports } = require("node:module");
const { join } = require("node:path");
const { pipe } = require("./pipe.cjs");

const KNOWN_OPTIONS = new Set(["cwd", "env", "input", "encoding", "maxBuffer"]);
const NO_LIMIT = 256 * 1024 ** 2;
const LONGEST = 64 * 1024;

const quoted = (word) => `'${String(word).replaceAll("'", "'\\''")}'`;
const inOctal = (input) => Array.from(Buffer.from(input), (byte) => `\\${byte.toString(8)}`).join("");

function drain(file) {
  const bytes = Buffer.allocUnsafe(fs.fstatSync(file).size);
  if (bytes.length === 0) return bytes;
  fs.readSync(file, bytes, 0, bytes.length, 0);
  fs.ftruncateSync(file);
  return bytes;
}

/** Gives a function that runs one line, in a shell that ends when this process does. */
function startShell(folder) {
  const dir = fs.mkdtempSync(join(folder, "shell-"));
  const [lines, statuses] = [pipe(join(dir, "lines")), pipe(join(dir, "statuses"))];
  const [stdout, stderr] = ["stdout", "stderr"].map((name) => fs.openSync(join(dir, name), "a+"));
  const stdio = [lines.reading, statuses.writing, "ignore", stdout, stderr];
  processes.spawn("/bin/sh", { env: {}, stdio }).unref();
  for (const theirs of [lines.reading, statuses.writing]) fs.closeSync(theirs);

  const reply = Buffer.alloc(8);
  return (line) => {
    // A shell that stayed in the folder would keep its disk from being unmounted.
    fs.writeFileSync(lines.writing, `${line} >&3 2>&4 3>&- 4>&-; set -- $?; cd /; echo $1\n`);
    const length = fs.readSync(statuses.reading, reply);
    if (length === 0) throw new Error("The shell that starts git has ended.");
    const status = Number(reply.toString("utf8", 0, length));
    return { status, stdout: drain(stdout), stderr: drain(stderr) };
  };
}

/** The line for a call. There is none where the way of starting could matter: a limit, an odd variable, a missing folder. */
function lineFor(args, options) {
  const { cwd = process.cwd(), env, input = "", maxBuffer = 0 } = options;
  const variables = Object.entries(env).filter(([, value]) => value !== undefined);
  const isPlain =
    Object.entries(options).every(([name, value]) => value === undefined || KNOWN_OPTIONS.has(name)) &&
    maxBuffer >= NO_LIMIT &&
    input.length < LONGEST / 4 &&
    variables.every(([name]) => /^[a-z_]\w*$/i.test(name)) &&
    fs.existsSync(cwd);
  if (!isPlain) return undefined;
  const git = [...variables.map(([name, value]) => `${name}=${quoted(value)}`), "git", ...args.map(quoted)].join(" ");
  // Git reads a file differently from a pipe.
  const fed = input.length > 0 ? `printf '${inOctal(input)}' | ${git}` : `${git} </dev/null`;
  const line = `cd -P ${quoted(cwd)} && unset PWD OLDPWD && ${fed}`;
  return line.length < LONGEST && !line.includes("\0") ? line : undefined;
}

/** From now on, a shell starts the git that is on `path` for `spawnSync`. Its files go in `folder`. */
exports.startGitFromShell = (folder, path) => {
  const { spawnSync } = processes;
  if (spawnSync.name === "viaShell") return;
  let run;
  processes.spawnSync = function viaShell(...call) {
    const [program, args, options] = call;
    const line = program === "git" && options?.env?.PATH === path && lineFor(args, options);
    if (!line) return spawnSync(...call);
    run ??= startShell(folder);
    const { status, stdout, stderr } = run(line);
    const decoded = (bytes) => (options.encoding ? bytes.toString(options.encoding) : bytes);
    return { status, signal: null, stdout: decoded(stdout), stderr: decoded(stderr) };
  };
  syncBuiltinESMExports();
};
