import { posix } from "node:path";
import { type Arguments, beyond, type Grammar, has, named, readArguments } from "../options.js";
import { combined, isSink, locate, type Targets, targets } from "../targets.js";
import type { ShellWrite } from "../types.js";
import { literal, type Value } from "../value.js";
import { fileCommand, type Nature, type Place, type Program, READ_ONLY } from "./nature.js";

type Known = Grammar & { short: string; names: string };

const RECURSIVE = "-r -R --recursive";
const INTO = { valued: "t", long: "target-directory" };

/** Programs that change the files they are given, and nothing else. */
export const FILE_COMMANDS: [string, Program][] = [
  program("rm", { short: "dfiIrRv", names: "dir force recursive verbose" }, (found, { cwd }) =>
    targets(found.operands, cwd, "delete", has(found, RECURSIVE)),
  ),
  program("unlink", { short: "", names: "" }, ({ operands }, { cwd }) => targets(operands, cwd, "delete")),
  program("rmdir", { short: "v", names: "verbose ignore-fail-on-non-empty" }, ({ operands }, { cwd }) =>
    targets(operands, cwd, "delete"),
  ),
  program(
    "mkdir",
    { short: "mpv", names: "mode parents verbose", valued: "m", long: "mode" },
    ({ operands }, { cwd }) => targets(operands, cwd, "mkdir"),
  ),
  program(
    "touch",
    { short: "acdmrt", names: "date no-create reference", valued: "drt", long: "date reference" },
    ({ operands }, { cwd }) => targets(operands, cwd, "write"),
  ),
  program("truncate", { short: "cs", names: "no-create size", valued: "s", long: "size" }, ({ operands }, { cwd }) =>
    targets(operands, cwd, "write"),
  ),
  program(
    "cp",
    { ...INTO, short: "afinprRtuv", names: "archive force no-clobber recursive target-directory verbose" },
    (found, place) => transfer(found, place, has(found, `${RECURSIVE} -a --archive`) ? "copy-all" : "copy"),
  ),
  program("mv", { ...INTO, short: "fintuv", names: "force no-clobber target-directory verbose" }, (found, place) =>
    transfer(found, place, "move"),
  ),
  program("ln", { short: "fnsv", names: "force no-dereference symbolic verbose" }, link),
  ["chmod", chmod],
  ["tee", tee],
];

/** The writes of cp, mv and git mv. */
export function transfer(found: Arguments, place: Place, how: "copy" | "copy-all" | "move"): Targets {
  const folder = named(found, "-t --target-directory").at(-1)?.value;
  const sources = folder === undefined ? found.operands.slice(0, -1) : found.operands;
  const last = folder ?? found.operands.at(-1);
  if (last === undefined || sources.length === 0) return { writes: [], why: "it needs a source and a destination" };
  // Of several matches the last would be the destination and the others sources.
  const to = locate(
    last.kind === "glob" && !/^[^*?]*$/.test(last.text) ? { ...last, kind: "dynamic" } : last,
    place.cwd,
  );
  const copies = sources.map((source): Targets => {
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
  return combined(how === "move" ? [targets(sources, place.cwd, "delete", true), ...copies] : copies);
}

function program(name: string, known: Known, effect: (found: Arguments, place: Place) => Targets): [string, Program] {
  return [
    name,
    (args, place) => {
      const found = readArguments(args, { ...known, trustsGlobs: true });
      const { writes, why } = effect(found, place);
      return fileCommand({ writes, why: why ?? beyond(found, known.short, known.names) });
    },
  ];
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
  const { writes, why } = targets(found.operands.slice(1), cwd, "write", has(found, "-R --recursive"));
  const mode = found.operands[0]?.kind === "literal" ? undefined : "the mode must be written out";
  return fileCommand({ writes, why: why ?? mode ?? beyond(found, "cfRv", "changes recursive verbose") });
}

function tee(args: readonly Value[], { cwd }: Place): Nature {
  const found = readArguments(args, { trustsGlobs: true });
  const files = found.operands.filter((word) => !isSink(word));
  const { writes, why = beyond(found, "aip", "append ignore-interrupts") } = targets(files, cwd, "write");
  return files.length === 0 && why === undefined ? READ_ONLY : fileCommand({ writes, why });
}
