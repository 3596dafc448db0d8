import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { CHECKOUT, folder, sandbox } from "../../support/sandbox.js";

/** Runs a program without blocking, so that a server in this process can answer it. */
export async function runBeside(program: string, args: string[], options: { cwd: string; env: NodeJS.ProcessEnv }) {
  const child = spawn(program, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { status, log: stdout + stderr };
}

/** A repository that holds what a release of Taskfence holds. */
export function releasedCopy() {
  const { dir, env } = sandbox();
  const copy = folder(join(dir, "taskfence"), env);
  const { files } = JSON.parse(readFileSync(join(CHECKOUT, "package.json"), "utf8"));
  for (const entry of ["package.json", ".claude-plugin", ...files]) {
    cpSync(join(CHECKOUT, entry), join(copy.root, entry), { recursive: true });
  }
  copy.git("init", "-q");
  copy.commit();
  return { ...copy, dir, env };
}

/** Each YAML block in a Markdown file. */
export function yamlBlocks(file: string): string[] {
  const blocks = readFileSync(join(CHECKOUT, file), "utf8").matchAll(/^( *)```ya?ml\n(.*?)^\1```/gms);
  return [...blocks].map(([, indent, block = ""]) => block.replace(new RegExp(`^${indent}`, "gm"), ""));
}
