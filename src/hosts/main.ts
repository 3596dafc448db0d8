/** What the installed hook runs. */
import { runGitHook } from "./git.js";
import { runHook } from "./run.js";

export function main([host, flag, root]: readonly string[], input: string): void {
  if (host === "git") runGitHook(flag);
  else runHook(host, flag === "--root" ? root : undefined, input);
}
