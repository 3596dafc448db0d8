import { posix } from "node:path";
import { type Arguments, beyond, type Grammar, has, named, readArguments } from "../options.js";
import { combined, isSink, locate, type Targets, targets } from "../targets.js";
import type { ShellWrite } from "../types.js";
import { literal, type Value } from "../value.js";
import { fileCommand, type Nature, type Place, type Program, READ_ONLY } from "./nature.js";

type Effect = (found: Arguments, place: Place) => Targets;

const RECURSIVE = "-r -R --recursive";
const INTO = { valued: "t", long: "target-directory" };

const writes: Effect = ({ operands }, { cwd }) => targets(operands, cwd, "write");
const deletes: Effect = ({ operands }, { cwd }) => targets(operands, cwd, "delete");
const deletesAll: Effect = (found, { cwd }) => targets(found.operands, cwd, "delete", has(found, RECURSIVE));
const makesFolders: Effect = ({ operands }, { cwd }) => targets(operands, cwd, "mkdir");
const copies: Effect = (found, place) =>
  transfer(found, place, has(found, `${RECURSIVE} -a --archive`) ? "copy-all" : "copy");
export const moves: Effect = (found, place) => transfer(found, place, "move");

/** Programs that change the files they are given, and nothing else. */
export const FILE_COMMANDS: [string, Program][] = [
  ["rm", fileProgram(deletesAll, "dfiIrRv", "dir force recursive verbose")],
  ["unlink", fileProgram(deletes, "", "")],
  ["rmdir", fileProgram(deletes, "v", "verbose ignore-fail-on-non-empty")],
  ["mkdir", fileProgram(makesFolders, "mpv", "mode parents verbose", { valued: "m", long: "mode" })],
  ["touch", fileProgram(writes, "acdmrt", "date no-create reference", { valued: "drt", long: "date reference" })],
  ["truncate", fileProgram(writes, "cs", "no-create size", { valued: "s", long: "size" })],
  ["cp", fileProgram(copies, "afinprRtuv", "archive force no-clobber recursive target-directory verbose", INTO)],
  ["mv", fileProgram(moves, "fintuv", "force no-clobber target-directory verbose", INTO)],
  ["ln", fileProgram(link, "fnsv", "force no-dereference symbolic verbose")],
  ["chmod", chmod],
  ["tee", tee],
];

/** A program whose `effect` is known as long as it has no options but these short letters and long names. */
export function fileProgram(effect: Effect, short: string, long: string, grammar: Grammar = {}): Program {
  return (args, place) => {
    const found = readArguments(args, { ...grammar, trustsGlobs: true });
    return fileCommand(effect(found, place), beyond(found, short, long));
  };
}

/** The writes of cp, mv and git mv. */
function transfer(found: Arguments, place: Place, how: "copy" | "copy-all" | "move"): Targets {
  const folder = named(found, "-t --target-directory").at(-1)?.value;
  const sources = folder === undefined ? found.operands.slice(0, -1) : found.operands;
  const last = folder ?? found.operands.at(-1);
  if (last === undefined || sources.length === 0) return { writes: [], why: "it needs a source and a destination" };
  // Of several matches the last would be the destination and the others sources.
  const mayBeSeveral = last.kind === "glob" && /[*?]/.test(last.text);
  const to = locate(mayBeSeveral ? { ...last, kind: "dynamic" } : last, place.cwd);
  const arrivals = sources.map((source): Targets => {
    const from = locate(source, place.cwd);
    if (typeof to === "string") return { writes: [], why: to };
    if (typeof from === "string") return { writes: [], why: from };
    const contents = /(^|\/)\.\.?\/*$/.test(source.text);
    const write: ShellWrite = {
      path: place.made(to.path) && !contents ? posix.join(to.path, posix.basename(from.path)) : to.path,
      effect: "write",
      recursive: how !== "copy",
      glob: to.glob,
      from: contents ? `${from.path}/.` : from.path,
    };
    return { writes: [write] };
  });
  return combined(how === "move" ? [targets(sources, place.cwd, "delete", true), ...arrivals] : arrivals);
}

function link(found: Arguments, place: Place): Targets {
  const [source, name = literal("./"), ...more] = found.operands;
  if (source?.kind !== "literal" || name.kind !== "literal" || more.length > 0) {
    return { writes: [], why: "ln is followed only with one target and one name, both written out" };
  }
  const at = locate(name, place.cwd);
  if (typeof at === "string") return { writes: [], why: at };
  const inFolder = /(^|\/)\.{0,2}$/.test(name.text) || place.made(at.path);
  const path = inFolder ? posix.join(at.path, posix.basename(source.text)) : at.path;
  // A symbolic link's text is read from the link's own folder.
  const to = locate(source, has(found, "-s --symbolic") ? posix.dirname(path) : place.cwd);
  if (typeof to === "string") return { writes: [], why: to };
  return { writes: [{ path, effect: "write", recursive: false, glob: false, link: to.path }] };
}

function chmod(args: readonly Value[], { cwd }: Place): Nature {
  // A mode such as -x is not an option.
  const words = args.map((word) =>
    word.kind === "literal" && /^-[rwxXst]+$/.test(word.text) ? literal("mode") : word,
  );
  const found = readArguments(words, { trustsGlobs: true });
  const files = targets(found.operands.slice(1), cwd, "write", has(found, "-R --recursive"));
  const mode = found.operands[0]?.kind === "literal" ? undefined : "the mode must be written out";
  return fileCommand(files, mode ?? beyond(found, "cfRv", "changes recursive verbose"));
}

function tee(args: readonly Value[], { cwd }: Place): Nature {
  const found = readArguments(args, { trustsGlobs: true });
  const files = found.operands.filter((word) => !isSink(word));
  const why = beyond(found, "aip", "append ignore-interrupts");
  return files.length === 0 && why === undefined ? READ_ONLY : fileCommand(targets(files, cwd, "write"), why);
}
