import { readShellLine, type ShellPolicy } from "../../src/shell/line.js";

export const POLICY: ShellPolicy = {
  root: "/p",
  cwd: "/p",
  variables: { HOME: "/home/dev" },
  commands: [
    { argv: ["npm", "test"], cwd: "." },
    { argv: ["make", "check"], cwd: "lib" },
    { argv: ["sh", "-c", "make all > build.log"], cwd: "." },
  ],
  allowCommands: ["git add", "git commit", "git switch -c", "git checkout -b", "git push", "gh pr create"],
  allowReadOnlyCommands: true,
};

export function read(line: string, policy: Partial<ShellPolicy> = {}) {
  return readShellLine(line, { ...POLICY, ...policy });
}

export function standings(line: string, policy: Partial<ShellPolicy> = {}) {
  return read(line, policy).commands.map(({ standing }) => standing);
}

export function refusals(line: string, policy: Partial<ShellPolicy> = {}) {
  return read(line, policy).commands.flatMap(({ why }) => why ?? []);
}

/** A table of shell lines, one to a row, as they would be typed. ⏎ is a line break and ＄ a dollar sign before a brace. */
export function lines(table: TemplateStringsArray): string[] {
  const rows = table.raw.join("").trim().split("\n");
  return rows.map((row) => row.trim().replaceAll("⏎", "\n").replaceAll("＄", "$").replaceAll("\\`", "`"));
}
