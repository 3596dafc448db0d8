import type { Terms } from "../contract/terms.js";
import { shellWord, someOf } from "../text.js";

/** What a person is asked to approve, as lines of plain text. `most` bounds each list. */
export function describeTerms({ title, kind, contract, steps, leaveAlone }: Terms, most = Infinity): string[] {
  const commands = contract.commands.map(
    ({ argv, cwd }) => argv.map(shellWord).join(" ") + (cwd === "." ? "" : ` (in ${cwd})`),
  );
  const rights: [string, string[]][] =
    kind === "explicit"
      ? [
          ["write", contract.write],
          ["create", contract.create],
          ["delete", contract.delete],
        ]
      : [
          ["change", contract.write],
          ["leave alone", leaveAlone],
        ];
  const rows = [...rights, ["protected", contract.protected] as const, ["commands", commands] as const]
    .filter(([, items]) => items.length > 0)
    .map(([label, items]) => `  ${label.padEnd(12)}${someOf(items, most)}`);
  return [
    `${title} (${kind === "explicit" ? "explicit contract" : "contract inferred from the plan"})`,
    ...(rows.length > 0 ? rows : ["  It names no files and no commands."]),
    ...(steps.length > 0 ? ["Steps"] : []),
    ...steps
      .slice(0, most)
      .map(({ id, title, files }) => `  ${id}. ${title}${files.length > 0 ? ` [${someOf(files, most)}]` : ""}`),
    ...(steps.length > most ? [`  and ${steps.length - most} more`] : []),
  ];
}
