/** OMP's `edit` takes several shapes under one name. The `paths` that the host adds leave out where a file moves to. */
import { type FileEdit, readPatch } from "../../shell/patch.js";
import { fields, type Input, textOf } from "../payload.js";

/** One file's part of an edit, and what becomes of the file. */
type Section = { path: string; isRemoved?: boolean; movesTo?: string | undefined };

export function editsOf({ input, path, edits }: Input): FileEdit[] {
  if (typeof input === "string") {
    const patch = readPatch(input);
    // A line of a patch's context can look like a section's header, so the two are never read together.
    return patch.length > 0 ? patch : sectionsOf(input).flatMap(effectsOf);
  }
  if (typeof path !== "string") return [];
  const entries = Array.isArray(edits) && edits.length > 0 ? edits.map((entry) => fields(entry)) : [{}];
  return entries.flatMap(({ op, rename }: Input) =>
    effectsOf({ path, isRemoved: op === "delete", movesTo: op === "create" ? undefined : textOf(rename) }),
  );
}

/** Sections are headed `[path#TAG]`, and their new text is in lines that start with a plus. Or else `<SM:EDIT path="">`. */
function sectionsOf(input: string): Section[] {
  const lines = input.split("\n").map((line) => line.trim());
  const tagged = lines.flatMap((line) => /^<SM:EDIT\b.*?\bpath=(["'])(.+?)\1/i.exec(line)?.[2] ?? []);
  if (tagged.length > 0) return tagged.map((path) => ({ path }));
  const sections: Section[] = [];
  for (const line of lines) {
    const open = sections.at(-1);
    if (line.startsWith("[") && line.endsWith("]")) {
      sections.push({ path: unquoted(line.slice(1, -1).replace(/#[\da-f]{4}$/i, "")) });
    } else if (open && /^REM\b/.test(line)) open.isRemoved = true;
    else if (open && /^MV\s/.test(line)) open.movesTo = unquoted(line.slice(2));
  }
  return sections;
}

const unquoted = (word: string): string => word.trim().replace(/^(["'])(.*)\1$/s, "$2");

function effectsOf({ path, isRemoved, movesTo }: Section): FileEdit[] {
  const isGone = isRemoved || (movesTo !== undefined && movesTo !== path);
  const own: FileEdit = { path, effect: isGone ? "delete" : "write" };
  return movesTo === undefined ? [own] : [own, { path: movesTo, effect: "write" }];
}
