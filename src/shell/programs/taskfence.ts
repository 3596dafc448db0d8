import { posix } from "node:path";
import { taskfenceArguments, taskfenceCommand } from "../../contract/authority.js";
import { absolute } from "../state.js";
import type { ShellPolicy } from "../types.js";
import { isPlain, texts, type Value } from "../value.js";
import { type Nature, OTHER, READ_ONLY } from "./nature.js";

const READS = /^(help|status|report|receipts|verify|key|doctor|contract|ls|completion)$/;

export function taskfence(args: readonly Value[]): Nature {
  const command = taskfenceCommand(texts(args));
  if (!args.every(isPlain)) return OTHER;
  if (command === "export") return { kind: "listed" };
  return READS.test(command) ? READ_ONLY : OTHER;
}

/**
 * Taskfence's harmless commands by way of npx, or of node and the plugin's entry script. What runs is known only by its
 * name, so it is never read-only, and a script counts only where the agent cannot have written it.
 */
export function launchedTaskfence(
  argv: readonly Value[],
  cwd: string | undefined,
  policy: ShellPolicy,
): Nature | undefined {
  const [launcher, entry, ...args] = argv;
  if (launcher === undefined || entry?.kind !== "literal") return undefined;
  const installed = launcher.text === "npx" && entry.text === "taskfence";
  if (!installed) {
    const script = absolute(entry.text, cwd);
    if (launcher.text !== "node" || script === undefined || taskfenceArguments([script])?.length !== 0)
      return undefined;
    const writable = [policy.root, "/tmp", "/private/tmp", "/var/tmp", policy.variables["TMPDIR"] ?? "/tmp"];
    if (writable.some((folder) => !posix.relative(folder, script).startsWith("../"))) return undefined;
  }
  return taskfence(args).kind === "other" ? undefined : { kind: "listed" };
}
