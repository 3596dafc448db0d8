import { runsAuthority } from "../contract/authority.js";
import type { ShellLine, ShellPolicy } from "./types.js";

export type { ShellCommand, ShellLine, ShellPolicy, ShellWrite } from "./types.js";

/** What a shell line runs, writes and names. It never throws: what cannot be understood is unapproved. */
export function readShellLine(line: string, policy: ShellPolicy): ShellLine {
  const rule = policy.commands.findIndex(({ argv, cwd }) => argv.join(" ") === line && cwd === ".");
  return {
    commands: [
      rule < 0
        ? { program: "?", standing: "unapproved", why: "it is not a rule" }
        : { program: "?", standing: "rule", rule },
    ],
    writes: [],
    mentions: [],
    authority: runsAuthority(["sh", "-c", line]),
    commits: false,
    readOnly: false,
  };
}
