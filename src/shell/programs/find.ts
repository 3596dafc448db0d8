import { doubtAbout } from "../options.js";
import { quote } from "../reading.js";
import { dynamic, isPlain, mayHideOption, type Value } from "../value.js";
import { type Nature, READ_ONLY, readOnlyUnless } from "./nature.js";

const VALUED = new RegExp(
  "^-(i?(l?name|path|wholename|regex)|x?type|(max|min)depth|[acmB](min|time|newer)|newer([aBcm][aBcmt])?|size|perm|" +
    "user|group|[ug]id|links|inum|samefile|fstype|regextype|used|printf)$",
);
const BARE = new RegExp(
  "^-([HLPEXadosx]|and|or|not|print0?|ls|prune|quit|empty|depth|true|false|readable|writable|executable|follow|mount|" +
    "xdev|daystart|no(user|group|leaf|warn)|-version)$",
);

export function find(args: readonly Value[]): Nature {
  const commands: Value[][] = [];
  let elsewhere = false;
  for (let at = 0; at < args.length; at++) {
    const word = args[at];
    if (word === undefined) break;
    if (mayHideOption(word)) return readOnlyUnless(doubt(word));
    if (!word.lead.startsWith("-") || BARE.test(word.text)) continue;
    if (VALUED.test(word.text)) {
      const value = args[++at];
      if (value !== undefined && value.count !== "one") return readOnlyUnless(`${quote(value.text)} needs quotes`);
    } else if (word.text === "-exec" || word.text === "-execdir") {
      const start = at + 1;
      const end = args.findIndex(
        ({ text }, index) => index > start && (text === ";" || (text === "+" && args[index - 1]?.text === "{}")),
      );
      if (end < 0) return readOnlyUnless(`${word.text} is not closed with \\; or {} +`);
      const command = args.slice(start, end);
      // Such a word could close the command, and the words after it would be find's own. BSD's goes by its first sign.
      const closes = ({ lead }: Value, index: number): boolean =>
        lead.startsWith(";") || (lead.startsWith("+") && command[index - 1]?.text === "{}");
      const early = command.find(closes);
      if (early !== undefined) return readOnlyUnless(`on macOS, ${quote(early.text)} would close ${word.text}`);
      const open = command.find((part) => !isPlain(part) && (part.count === "any" || /^[+{]?$/.test(part.lead)));
      if (open !== undefined) return readOnlyUnless(doubt(open));
      commands.push(command.map((part) => withFoundPath(part, args[end]?.text === "+")));
      elsewhere ||= word.text === "-execdir";
      at = end;
    } else return readOnlyUnless(`${quote(word.text)} may change files`);
  }
  return commands.length === 0 ? READ_ONLY : { kind: "runs", commands, reads: true, elsewhere };
}

function withFoundPath(word: Value, several: boolean): Value {
  const hole = word.text.indexOf("{}");
  if (hole < 0) return word;
  // A found path starts with one of find's starting points, none of which starts with a dash.
  return dynamic(word.text, several ? "alike" : word.count, word.lead.slice(0, hole) || "./");
}

function doubt(word: Value): string {
  return word.kind === "glob" ? doubtAbout(word) : `${quote(word.text)} could become an action of find; write it out`;
}
