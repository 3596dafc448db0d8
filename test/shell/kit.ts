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

/** Seeded choices, so that a failure can be repeated. */
export function chooser(seed: number) {
  let state = seed;
  const below = (limit: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const pick = <T>(items: readonly T[]) => items[below(items.length)] as T;
  const some = <T>(items: readonly T[], most: number) => Array.from({ length: below(most + 1) }, () => pick(items));
  return { below, pick, some };
}
