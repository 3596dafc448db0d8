import { beyond, readArguments } from "../options.js";
import { quote } from "../reading.js";
import { isPlain, type Value } from "../value.js";
import { type Nature, readOnlyUnless } from "./nature.js";

const STRING = /"(?:\\.|[^"\\\n])*"/y;
// Versions of awk disagree on whether a slash in brackets ends the expression, so none is accepted there.
const REGEX = /\/(?:\\.|\[\^?\]?(?:\[:\w+:\]|\\[^\]\n]|[^\]/\\\n[])*\]|[^/\\\n[])*\//y;
const TOKEN = /#[^\n]*|[A-Za-z_]\w*|[\d.]+|\|\||\+\+|--|[^]/y;

export function awk(args: readonly Value[]): Nature {
  const found = readArguments(args, { valued: "Fv", ordered: true });
  const [program] = found.operands;
  const why = beyond(found, "Fv");
  if (why !== undefined || program === undefined) return readOnlyUnless(why);
  const shown = `the awk program ${quote(program.text)}`;
  if (!isPlain(program)) return readOnlyUnless(`${shown} is not known beforehand; pass values with -v`);
  return readOnlyUnless(onlyPrints(program.text) ? undefined : `${shown} may write a file or run a command`);
}

/** Whether the program has no system(), no pipe, no redirect after print, and none of gawk's @ forms. */
function onlyPrints(program: string): boolean {
  let previous = "";
  let depth = 0;
  let printingAt: number | undefined;
  for (let at = 0; at < program.length;) {
    const slash = program[at] === "/";
    // After these, a slash divides in some places and starts a regular expression in others.
    if (slash && /^(\+\+|--|length|getline|in|case|\$)$/.test(previous)) return false;
    if (slash && previous === ")" && /\b(if|while|for)\b/.test(program)) return isBland(program);
    const divides = /^[\w.")\]]|^\/./.test(previous) && !/^(print|printf|return|exit|else|do)$/.test(previous);
    const pattern = program[at] === '"' ? STRING : slash && !divides ? REGEX : TOKEN;
    pattern.lastIndex = at;
    const token = pattern.exec(program)?.[0];
    if (token === undefined || /^(\w*system|[|@\\])$/.test(token)) return false;
    at += token.length;
    if (/^[ \t\r#]/.test(token)) continue;
    if (token === "(") depth++;
    else if (token === ")") depth--;
    else if (/^\w*printf?$/.test(token)) printingAt = Math.max(printingAt ?? 0, depth);
    else if (token === ";" || token === "}") printingAt = undefined;
    else if (token === ">" && printingAt !== undefined && depth <= printingAt) return false;
    previous = token;
  }
  return true;
}

/** A stricter test that needs no idea of where strings and regular expressions lie. */
function isBland(program: string): boolean {
  const printed = program.includes("print") ? program.slice(program.indexOf("print")) : "";
  return !/system|[|@]|\\\n/.test(program.replaceAll("||", "")) && !printed.includes(">");
}
