import { readPatch } from "../patch.js";
import { combined, targets } from "../targets.js";
import { literal } from "../value.js";
import { fileCommand, type Program } from "./nature.js";

/** Codex puts this on its commands' PATH. The patch is its one argument, or else its input. */
export const applyPatch: Program = (args, { cwd, input }) => {
  const [patch = input, ...rest] = args;
  if (patch?.kind !== "literal" || rest.length > 0) {
    return { kind: "other", why: "the patch is not known beforehand; give it in a here-document, as in <<'EOF'" };
  }
  return fileCommand(combined(readPatch(patch.text).map(({ path, effect }) => targets([literal(path)], cwd, effect))));
};
