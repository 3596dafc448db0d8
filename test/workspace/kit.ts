import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI, project, workplace } from "../support/project";

type Project = ReturnType<typeof project>;

/** A repository with a bare origin, and a folder of programs at the front of PATH that has the stand-in `sbx`. */
export function withOrigin<P extends Project>(repo: P = project({ config: {} }) as P) {
  const [origin, bin] = [join(repo.dir, "shop.git"), join(repo.dir, "bin")];
  repo.git("clone", "-q", "--bare", "--branch=main", ".", origin);
  repo.git("remote", "add", "origin", origin);
  mkdirSync(bin);
  repo.env.PATH = `${bin}:${repo.env.PATH}`;
  const program = (name: string, script: string) => {
    writeFileSync(join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    return join(bin, name);
  };
  program("sbx", `exec "${process.execPath}" "${join(import.meta.dirname, "sbx.cjs")}" "$@"`);
  program("taskfence", `exec "${process.execPath}" "${CLI}" "$@"`);
  // No test may come upon a real agent by chance.
  program("claude", "exit 99");

  const cloneAt = (path: string) => workplace(path, repo.env);
  return {
    ...repo,
    origin,
    bin,
    program,
    cloneAt,
    taskHome: join(repo.home, ".taskfence"),
    /** Makes a task without starting its agent, and returns its clone. */
    newTask: (...args: string[]) => cloneAt(JSON.parse(repo.ok("new", "--no-start", "--json", ...args)).path),
    /** Writes the user's own config for sandboxes. */
    prefer: (config: object) => repo.write({ [join(repo.home, ".taskfence/config.json")]: JSON.stringify(config) }),
    list: () => JSON.parse(repo.ok("ls", "--json")),
    sandboxes: () => JSON.parse(readFileSync(join(repo.home, "sbx.json"), "utf8")),
  };
}

/** The same with the real `srt` in place of `sbx`. Only the sandbox suite installs it. */
export function withSrt(repo = withOrigin()) {
  rmSync(join(repo.bin, "sbx"));
  symlinkSync(join(import.meta.dirname, "../sandbox/node_modules/.bin/srt"), join(repo.bin, "srt"));
  return repo;
}
