/** What may be published of text that a person or an agent wrote. */
import { secretsIn, secretsInCommand, secretsInLists } from "./masking/commands.js";
import { withoutHidden } from "./masking/hidden.js";
import { joined, replaceSpans, type Span, spansOf } from "./masking/span.js";
import { secretsInTables } from "./masking/tables.js";
import { looksMadeUp } from "./masking/values.js";

const MASK = "[redacted]";

export const holdsMask = (text: string): boolean => text.includes(MASK);

export type Places = { roots: readonly string[]; home: string };

/** Makes paths in the project relative to it, and those in the home folder relative to `~`. */
export function relativize(text: string, { roots, home }: Places): string {
  const swap = (from: string, folder: string, below: string, alone: string): string => {
    if (folder.length <= 1) return from;
    const literal = folder.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    const pattern = new RegExp(`(?:file://|(?<![\\w.~-]))${literal}(/(?=[^\\s"'\`])|/?(?![\\w-]|\\.\\w))`, "g");
    return from.replace(pattern, (match, slash: string, offset: number) =>
      slash !== "" && /[^\s"'`]/.test(from[offset + match.length] ?? " ") ? below : alone,
    );
  };
  const fromHome = roots.filter((root) => root.startsWith(`${home}/`)).map((root) => `~${root.slice(home.length)}`);
  const relative = [...roots, ...fromHome].reduce((sofar, root) => swap(sofar, root, "", "."), text);
  return swap(relative, home, "~/", "~");
}

// A plan may come from another machine. The names that are left out are nobody's, and a route is no folder.
const ANY_HOME =
  /(?<![\w.~/}\])-]|\b(?:GET|PUT|POST|PATCH|DELETE|[Rr]oute|[Ee]ndpoint):? `?)(?:file:\/\/)?(?:(?:\/mnt\/[a-z]|\/[a-z]|\/?[A-Z]:)?(?:\/|\\{1,2})Users(?:\/|\\{1,2})(?!Shared\b|Public\b)[A-Za-z](?:[\w.-]{0,40}\w)?|\/home\/(?!(?:runner|node|app|user|ubuntu|vscode|linuxbrew)\/)[a-z][\w.-]{0,40}(?=\/)|(?<=\bcd |HOME=)\/home\/[a-z](?:[\w.-]{0,40}\w)?)(?![\w-])/g;

/** `lines` are those on which something was masked. */
export type Redacted = { text: string; lines: number[] };

/** A plan without its secrets, and without what it hides when it is rendered. Every line keeps its number. */
export function redact(plan: string): Redacted {
  const shown = withoutHidden(plan);
  const text = mask(shown);
  if (text === shown) return { text, lines: [] };
  const before = shown.split("\n");
  const lines = text
    .split("\n")
    .flatMap((line, index) => (line !== before[index] && holdsMask(line) ? [index + 1] : []));
  return { text, lines };
}

export function publishable(text: string, places: Places): string {
  return mask(relativize(text.toWellFormed(), places));
}

/** One of the config's checks. It goes by the line alone, so that the audit comes to the same text. */
export const publicCheck = (line: string): string => mask(line.trim());

const WORD = /[^\s"'`=:,;()<>[\]|*\\]*[^\s"'`=:,;()<>[\]|*\\.]|[.]+/g;

/** `plans` are the published texts that the commands come from. What they do not show was masked there, by its place. */
export function publishableCommands(
  commands: readonly string[][],
  places: Places,
  plans: readonly string[],
): string[][] {
  const shown = new Set(commands.length === 0 ? [] : plans.flatMap((plan) => plan.match(WORD) ?? []));
  return commands.map((argv) => {
    const words = argv.map((word) => relativize(word.toWellFormed(), places));
    const inCommand = secretsInCommand(words);
    return words
      .map((word, index) => mask(word, inCommand[index]))
      .map((word) => word.replace(WORD, (part) => (!shown.has(part) && isTelling(part) ? MASK : part)));
  });
}

const isTelling = (word: string): boolean => looksMadeUp(word, 8);

function mask(text: string, known: readonly Span[] = []): string {
  const found = joined([...known, ...secretsIn(text), ...secretsInLists(text), ...secretsInTables(text)]);
  // The backslash before a closing quote stays, so that JSON around a secret can still be read.
  for (const span of found) if (text.startsWith('\\"', span[1] - 1)) span[1]--;
  // A secret that was known by its place is one wherever else it stands, unless it could as well be a word.
  const telling = new Set(found.map((span) => text.slice(...span)).filter(isTelling));
  const repeats = telling.size === 0 ? [] : spansOf(text, WORD, (word) => telling.has(word));
  return replaceSpans(text, [...found, ...repeats], MASK).replace(ANY_HOME, "~");
}
