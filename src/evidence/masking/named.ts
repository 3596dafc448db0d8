/** Secrets that are known by the name before them, in settings, code or a sentence. */
import type { Span } from "./span.js";
import { type Value, valueAt } from "./value-at.js";
import { isBareLiteral, isLiteral, isSettingValue, isVariable, looksMadeUp, MAX_PLAIN } from "./values.js";

/** What follows a `sure` name is a secret unless it is plainly not. After the others, it has to look like one. */
type Rank = "sure" | "likely" | "possible";

const RANKS: [Rank, RegExp][] = [
  ["possible", /(?:^| )(?:next|page|cancel|cancellation|design|color|max|first|second|last) (?:token|pass)$/],
  [
    "sure",
    /(?:pass(?:word|wd|phrase|code|wort)|kennwort|contrase[nñ]a|senha|mot de passe|пароль|密码|密碼|パスワード|비밀번호)$/,
  ],
  [
    "sure",
    /(?:. (?:pass|pwd?|psk)|(?:ssh|db|pg|admin|root|user|require)(?:pass|pwd)|.secret|secret key base|(?:php|j)sess(?:ion)?id|webhook url)$/,
  ],
  ["sure", /(?:api|access|auth|bearer|bot|refresh|session) ?token$/],
  ["sure", /(?:api|access|account|app|encryption|license|master|private|secret|signing|subscription) ?key$/],
  ["likely", /(?:^| )(?:pass|pwd?|pin|secret|creds|credentials?|login)$|token$/],
  ["possible", /(?:^| )(?:key|auth|authorization|cookie|salt|sig|signature|sid|pat|key data)$|sess(?:ion)? ?(?:id)?$/],
];
const HINT =
  /pass|pw|psk|pin|secret|token|key|cred|login|auth|cookie|hook|s(?:alt|ig|id|ess|enha)|pat|kennw|contras|[^ -~]/i;
const NAME = /(?<![\w-])(?:mot de passe|contraseña|[\w-]+)|пароль|密[码碼]|パスワード|비밀번호/gi;
// Such as `DB_PASSWORD_REPLICA` or `API_KEYS`. As often, it names something about a secret.
const WITHIN = /(?:^|_)(?:passw(?:or)?d|secret|token|(?:api|access|private)_?key)(?:s$|s?_)/i;
const QUALIFIER =
  /(?: (?:\d+|prod|production|dev|staging|test|local|old|new|value|hash|confirm|confirmation|b64|base64))+$/;

// Each leads from the end of a name to its value.
const TIGHT = /=(?![=>])/y;
const SET = new RegExp(
  [
    /(?:\\?["'`\]*]){0,3}(?: \([\w ]{1,30}\))?(?:: ?&?\w{1,12}(?= =))?[ \t]{0,40}(?::=|=>|[?]?=(?!=)|:(?!:)|：)\*{0,2}[ \t]{0,40}/,
    /["']?\n[ \t]{0,40}value: /,
    /\((?=["'])|["'] value=|(?<=<[\w:-]{1,60})>/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "y",
);
const CELL = /`? {0,40}\| {0,40}(?=`?[^\s|]{8,256}`? {0,40}\|[ ]{0,40}(?:\n|$))/y;
const BELOW = /["'`*]{0,3}(?: is)?:\*{0,2}(?: [>|][-+]?)?[ \t]{0,40}\n\s{0,40}(?:```\w{0,20}\n\s{0,40})?/y;
const AFTER_A_FLAG = /^(?:flag|option|argument|and|or|is|to|for|from|with|when)$/;
const FALLBACK = /["']\]?\)?(?:, ?| (?:\|\||\?\?|or) )(?=["'])| (?:\|\||\?\?) (?=["'])|:-/y;
const SAID =
  /["'`*]{0,3}(?: (?:for|of|on|in)(?: [\w`'@.-]{1,40}){1,4}?(?=:| is | to ))?(?: {0,40}\| {0,40}|(?: (?:is|was|to|from|as|be|will|now|set|stays|becomes|ist|es|est|[-–—=→])){0,3}(?::|,(?= \S{6,256},))? {1,3}\(?(?:e\.g\.,? |currently |now )?|(?<![ -~])[は是为]? ?)\*{0,2}/y;

export function namedSecrets(text: string): Span[] {
  const spans: Span[] = [];
  for (const { 0: name, index } of text.matchAll(NAME)) {
    if (name.length > MAX_PLAIN || index < (spans.at(-1)?.[1] ?? 0) || !HINT.test(name)) continue;
    const rank = rankOf(name, text.slice(Math.max(index - 16, 0), index));
    const value = rank && secretAfter(text, name, index + name.length, rank);
    if (value) spans.push([value.start, value.start + value.text.length]);
  }
  return spans;
}

export function namesASecret(heading: string): boolean {
  const rank = heading.length > MAX_PLAIN ? undefined : rankOf(heading.replace(/[*`]/g, "").trim(), "");
  return rank === "sure" || rank === "likely";
}

/** In prose, the word `before` is part of the name, as in "API key". */
function rankOf(name: string, before: string): Rank | undefined {
  const lead = /^key$/i.test(name) ? (/[a-z]+ $/i.exec(before)?.[0] ?? "") : "";
  const words = (lead + name)
    .replace(/([a-z])(?=[A-Z\d])/g, "$1 ")
    .replace(/[_-]+/g, " ")
    .toLowerCase()
    .trim()
    .replace(QUALIFIER, "");
  const rank = RANKS.find(([, pattern]) => pattern.test(words))?.[0];
  if (!rank) return WITHIN.test(name) ? "possible" : undefined;
  return rank === "likely" && /^[A-Z\d_]+_[A-Z\d]+$/.test(name) ? "sure" : rank;
}

/** `end` is where the name ends. */
function secretAfter(text: string, name: string, end: number, rank: Rank): Value | undefined {
  const before = text.slice(Math.max(end - name.length - 2, 0), end - name.length);
  const valueAfter = (link: RegExp): Value | undefined => {
    link.lastIndex = end;
    return link.test(text) ? valueAt(text, link.lastIndex, before.slice(-1)) : undefined;
  };
  const isSetting = name === name.toUpperCase() && /[A-Z]/.test(name);
  const isMadeUp = ({ text: value }: Value): boolean => {
    if (rank !== "possible") return looksMadeUp(value, 6);
    if (!isSetting || !name.includes("_")) return looksMadeUp(value, 12);
    return /^[A-Za-z]{16,256}$/.test(value) || looksMadeUp(value, /[A-Za-z]/.test(value) ? 8 : 12);
  };

  const isFlag = /^--\w/.test(name) && rank !== "possible";
  const isInDockerfile = text.endsWith("ENV ", end - name.length);
  const given = valueAfter(TIGHT) ?? (isFlag || isInDockerfile ? valueAfter(/ (?!-)/y) : undefined);
  if (given) {
    const isInQuery = /[?&#]$/.test(before);
    const isSure = rank === "sure" || (rank === "likely" && (isSetting || isFlag || isInQuery || /^p/i.test(name)));
    const isWord = isFlag && text[end] === " " && AFTER_A_FLAG.test(given.text);
    if (isMadeUp(given) || (isSure && isSetting && isSettingValue(given.text))) return given;
    return isSure && !isWord && isWritten(given) ? given : undefined;
  }

  const set = valueAfter(FALLBACK) ?? valueAfter(SET) ?? (isSetting ? valueAfter(CELL) : undefined);
  if (set && !/^[>|][-+]?$/.test(set.text)) {
    const isSure =
      rank === "sure" || name === "secret" || (rank === "likely" && set.isQuoted && /^(?:p|secret)/i.test(name));
    const isListed = text[end + 1] === "," && !/\(["']$/.test(before);
    const standsAlone = !isListed && (set.isQuoted || set.isSpan || set.endsLine);
    return isMadeUp(set) || (isSure && standsAlone && isWritten(set)) ? set : undefined;
  }

  const below = rank === "possible" ? undefined : valueAfter(BELOW);
  if (below && (below.endsLine || below.isQuoted || below.isSpan) && isMadeUp(below)) return below;

  const isVerb = /^[Pp](?:ass|in)$/.test(name) && !text.startsWith(" is ", end);
  const said = isVerb ? undefined : valueAfter(SAID);
  if (!said || (rank === "possible" && said.text.length < 16)) return undefined;
  if (isMadeUp(said)) return said;
  // A word is a password if it is set apart as one, or is no word of the sentence by its capitals or its length.
  const isApart = said.isQuoted || (said.isSpan && /^[A-Za-z]{6,256}$/.test(said.text));
  const isOdd =
    /^[A-Z]{2,256}[a-z]{4,256}$|^[a-z]{12,256}$/.test(said.text) &&
    !/(?:ed|ly|ing|ion|ment|ity|ble|ive|al|s)$/.test(said.text);
  return rank === "sure" && /pass/i.test(name) && (isApart || isOdd) && isWritten(said) ? said : undefined;
}

/** Whether it is the value itself. A label such as "Enter your password" is not, nor is another variable. */
function isWritten({ text, isQuoted }: Value): boolean {
  if (text.length < 4) return false;
  if (!isQuoted) return isBareLiteral(text) && !isVariable(text);
  return isLiteral(text) && !(text.includes(" ") && /password|secret|token|required|must/i.test(text));
}
