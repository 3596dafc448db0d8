import { quote } from "./reading.js";
import { absolute } from "./state.js";
import type { ShellWrite } from "./types.js";
import { type Value, WILDCARD } from "./value.js";

/** Writes that could be placed, and a clause about the first that could not. */
export type Targets = { writes: ShellWrite[]; why?: string | undefined };

export const UNKNOWN_FOLDER = "the working folder is not known there; start with cd to an absolute path, then &&";

/** Whether writing to this word leaves every file alone. */
export function isSink(value: Value): boolean {
  if (value.kind !== "literal") return value.text === "/dev/fd/$pipe" && value.lead === "/dev/fd/";
  return /^\/dev\/(null|stdout|stderr|tty|fd\/[12])$/.test(value.text);
}

/** The absolute path or pattern that a word names, or a clause saying why that is not known. */
export function locate(value: Value, cwd: string | undefined): { path: string; glob: boolean } | string {
  const glob = value.kind === "glob";
  const literalFolder = glob && !value.text.startsWith("/") && WILDCARD.test(cwd ?? "");
  if ((value.kind !== "literal" && !glob) || value.text === "" || literalFolder) {
    return `it is not known beforehand which file ${quote(value.text)} names; write the path out`;
  }
  const path = absolute(value.text, cwd);
  return path === undefined ? UNKNOWN_FOLDER : { path, glob };
}

export function targets(
  values: readonly Value[],
  cwd: string | undefined,
  effect: ShellWrite["effect"],
  recursive = false,
): Targets {
  return combined(
    values.map((value): Targets => {
      const place = locate(value, cwd);
      if (typeof place === "string") return { writes: [], why: place };
      // `rm -r link/` empties the folder that the link leads to.
      const finalLink = effect === "delete" && /\/\.?$/.test(value.text) ? "followed" : undefined;
      return { writes: [{ ...place, effect, recursive, finalLink }] };
    }),
  );
}

export function combined(all: readonly Targets[]): Targets {
  return { writes: all.flatMap(({ writes }) => writes), why: all.find(({ why }) => why !== undefined)?.why };
}
