/** Git does not tell a `pre-commit` hook that the commit will replace HEAD. Only its command line shows that. */
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { attempt } from "../system/attempt.js";
import { askGit } from "./run.js";
import { trustedPath } from "./sandbox-clone.js";

// Hook managers put a few programs between git and its hook.
const MAX_ANCESTORS = 8;

type Process = { parent: number; argv: string[] };

/** The parent of the commit that is being made. A merge or a first commit that is amended counts as one on top. */
export function parentOfCommit(root: string, head: string | null): string | null {
  if (head === null || !callingGit()?.includes("--amend")) return head;
  const [parent, other] = askGit(root, ["rev-parse", `${head}^@`])?.split("\n") ?? [];
  return parent && other === undefined ? parent : head;
}

function callingGit(): string[] | undefined {
  let found = describe(process.ppid);
  for (let depth = 0; found && depth < MAX_ANCESTORS; depth++) {
    if (basename(found.argv[0] ?? "") === "git") return found.argv;
    found = describe(found.parent);
  }
  return undefined;
}

const describe = (pid: number): Process | undefined =>
  attempt(() => (process.platform === "linux" ? fromProc(pid) : fromPs(pid)));

function fromProc(pid: number): Process {
  const read = (name: string): string => readFileSync(`/proc/${pid}/${name}`, "utf8");
  return { parent: Number(/^PPid:\s*(\d+)/m.exec(read("status"))?.[1]), argv: read("cmdline").split("\0") };
}

function fromPs(pid: number): Process {
  const { stdout } = spawnSync("ps", ["-ww", "-o", "ppid=", "-o", "args=", "-p", String(pid)], {
    encoding: "utf8",
    env: { PATH: trustedPath() },
  });
  const [parent, ...argv] = stdout.trim().split(/\s+/);
  return { parent: Number(parent), argv };
}
