/** Deletes by programs whose other effects are not followed. Inside the project, the scan after the call finds them. */
import { programName } from "../contract/authority.js";
import { readArguments } from "./options.js";
import { targets } from "./targets.js";
import type { ShellWrite } from "./types.js";
import { texts, type Value } from "./value.js";

export function deletesOutside(argv: readonly Value[], cwd: string | undefined, root: string): ShellWrite[] {
  const overlaps = (path: string): boolean =>
    `${path}/`.startsWith(`${root}/`) || root.startsWith(path.replace(/\/?$/, "/"));
  return targets(deletedBy(argv), cwd, "delete", true).writes.filter(({ path }) => !overlaps(path));
}

function deletedBy([program, ...args]: readonly Value[]): Value[] {
  const name = programName([program?.text ?? ""]);
  if (/^(rimraf|trash|trash-put|shred)$/.test(name)) return readArguments(args, { valued: "ns" }).operands;
  if (name !== "find" || !/ -delete\b| -exec(dir)? (\S*\/)?(rm|unlink|shred) /.test(` ${texts(args).join(" ")}`))
    return [];
  const words = args.filter(({ text }) => !/^-[HLP]$/.test(text));
  return words.slice(
    0,
    words.findIndex(({ text }) => /^[-(!]/.test(text)),
  );
}
