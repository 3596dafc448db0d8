import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

/** A new home folder in `dir`, and an environment built from scratch. */
export function freshHome(dir: string) {
  const home = join(dir, "home");
  mkdirSync(home);
  writeFileSync(
    join(home, ".gitconfig"),
    "[user]\nname = Dev\nemail = dev@example.com\n[init]\ndefaultBranch = main\n[gc]\nauto = 0\n[maintenance]\nauto = false\n",
  );
  const env: Record<string, string> = { PATH: process.env.PATH ?? "", HOME: home, GIT_CONFIG_NOSYSTEM: "1" };
  return { home, env };
}

/** Runs programs and edits files in one folder. */
export function folder(root: string, env: Record<string, string>) {
  mkdirSync(root, { recursive: true });
  const run = (program: string, args: string[], options: { input?: string; env?: object; cwd?: string } = {}) => {
    const { status, stdout, stderr } = spawnSync(program, args, {
      cwd: options.cwd ?? root,
      env: { ...env, ...options.env },
      input: options.input,
      encoding: "utf8",
      maxBuffer: 256 * 1024 ** 2,
    });
    return { status, stdout, stderr };
  };
  const must = (program: string, args: string[]) => {
    const result = run(program, args);
    if (result.status !== 0) throw new Error(`${program} ${args.join(" ")}\n${result.stdout}${result.stderr}`);
    return result.stdout.trim();
  };
  const git = (...args: string[]) => must("git", args);
  return {
    root,
    run,
    must,
    git,
    read: (path: string) => readFileSync(join(root, path), "utf8"),
    /** Writes each file, or removes it when its content is null. */
    write(files: Record<string, string | Buffer | null>) {
      for (const [path, content] of Object.entries(files)) {
        const target = resolve(root, path);
        mkdirSync(dirname(target), { recursive: true });
        if (content === null) rmSync(target, { recursive: true });
        else writeFileSync(target, content);
      }
    },
    /** Commits everything. Pass `--no-verify` to keep Taskfence's git hook from sealing it. */
    commit(message = "Work", ...flags: string[]) {
      git("add", "-A");
      git("commit", "-q", "--allow-empty", "-m", message, ...flags);
      return git("rev-parse", "HEAD");
    },
  };
}
