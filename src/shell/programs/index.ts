import type { ShellPolicy } from "../types.js";
import type { Value } from "../value.js";
import { applyPatch } from "./apply-patch.js";
import { awk } from "./awk.js";
import { FILE_COMMANDS } from "./files.js";
import { find } from "./find.js";
import { git } from "./git.js";
import { each, type Nature, OTHER, type Place, type Program, READ_ONLY } from "./nature.js";
import { asksVersion, READERS } from "./readers.js";
import { sed } from "./sed.js";
import { launchedTaskfence, taskfence } from "./taskfence.js";
import { WRAPPERS } from "./wrappers.js";

const PROGRAMS = new Map<string, Program>([
  ...READERS,
  ...FILE_COMMANDS,
  ...WRAPPERS,
  ...each("awk gawk mawk nawk", awk),
  ...each("apply_patch applypatch", applyPatch),
  ["sed", sed],
  ["find", find],
  ["git", git],
  ["taskfence", taskfence],
]);

/** The name of a program that is found on PATH or in a system folder. A script that is merely named `ls` has none. */
export function systemName(program: Value | undefined): string | undefined {
  if (program?.kind !== "literal") return undefined;
  return /^(?:(?:\/usr(?:\/local)?|\/opt\/homebrew)?\/bin\/)?([^/]+)$/.exec(program.text)?.[1];
}

export function natureOf(argv: readonly Value[], place: Place, policy: ShellPolicy): Nature {
  const name = systemName(argv[0]);
  if (name === undefined) return OTHER;
  const program = PROGRAMS.get(name);
  // With other words, these would take --version for a file, a command or a name.
  const builtin = /^(\.|source|eval|exec|trap|alias|let|coproc)$/.test(name);
  if (!builtin && asksVersion(argv)) return READ_ONLY;
  return program?.(argv.slice(1), place) ?? launchedTaskfence(argv, place.cwd, policy);
}
