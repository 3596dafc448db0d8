/** Whether a value that stands where a secret could is one, or only code or words about one. */
import { anyOf } from "../../system/text.js";

// No name, path or placeholder is longer.
export const MAX_PLAIN = 256;

const PLACEHOLDER = anyOf(
  /^(?:\$[{(]|\$(?:env:|this->)?[A-Za-z_]+\d?(?:_\w+)?(?:$|[/.[-])|\$\d$|[<{[(]|%[\w(]*[%)]|%[sv]$|#\{|\\)/,
  /^(?:[*•.…_xX-]+$|(?:your|YOUR|Your)[_ -]|(?:op|vault|arn|env|secret):)|(?:\.\.\.|…)$|\$\{\w.*\}/,
);
const KEYWORD = new RegExp(
  `^(?:${`string str text varchar char bytes int integer number bool boolean any unknown object true false null nil none
  undefined yes no on off required optional empty unset hidden hashed encrypted masked redacted missing invalid same unchanged
  await async new function lambda typeof read write include omit inherit bearer basic todo tbd n/a`.replace(
    /\s+/g,
    "|",
  )})$`,
  "i",
);
const OBJECT = /^(?:process\.env|import\.meta|os|env|secrets|var|this|self|config|settings)\.[\w.]+!?$/;
const CODE = anyOf(
  /^[&*!]?[A-Za-z_][\w.:?$>-]*(?:\((?:$|[)"'{]|[\w.$]+[,(]|.*\)[\w.?!()]*$)|\[(?:$|["']|.*\]$)|<.*[>,]$)/,
  /^[&*!@]?[A-Za-z_]+(?:(?:[?!]?\.|::|->)[A-Za-z_]+(?:\d[A-Za-z_]*)?)+!?$/,
  OBJECT,
);
const PLACE = anyOf(
  /^(?:\.{1,2}\/|~\/|[a-z]+:\/\/|[A-Z]:\\|\/[a-z._:{}-]+(?:\/|$))/,
  /^[\w@./*[\]-]*\/[\w.*[\]-]*(?:\.[a-z]{1,6}|\/|\*)(?::[\d-]+)?$/,
  /^[\w.-]+\.(?:[cm]?[jt]sx?|py|go|rs|rb|java|php|sh|json|ya?ml|toml|md|txt|env|pem|key|sql|html|css)(?::[\d-]+)?$/,
);
const NAMES_A_SECRET = /(?:^|_)(?:pass(?:word|wd|phrase)|secret|token|credential|api_?key)s?(?:_|$)/i;
const TERM =
  /^(?:(?:sha|md|aes|[her]s|base|utf|u?int|argon|pbkdf|oauth|ed|x|ipv|v|rfc|iso|uuidv?)-?\d+[a-z]{0,3}\d{0,3}|\d+-?[a-z]{1,10})$/i;

/** Anything but a placeholder. */
export const isLiteral = (value: string): boolean =>
  value.length > MAX_PLAIN || (value !== "" && !PLACEHOLDER.test(value) && !KEYWORD.test(value));

/** A literal, and not code or a path, as which it could be read where it has no quotes. */
export const isBareLiteral = (value: string): boolean =>
  value.length > MAX_PLAIN || (isLiteral(value) && !CODE.test(value) && !PLACE.test(value));

/** After `NAME=`, as the environment is set. There is no code but an expansion, a call or a well-known object. */
export const isSettingValue = (value: string): boolean =>
  value.length > 3 &&
  (isLiteral(value) || /^\(\w+$/.test(value)) &&
  !/^(?:[~.]{0,2}\/[a-z]+\/|[\w.]+[([](?:$|[)"']))/.test(value) &&
  !OBJECT.test(value);

/** Such as `hashedPassword` or `DB_HOST`. */
export const isVariable = (value: string): boolean =>
  /^[A-Z]+(?:_[A-Z]+\d?)+$/.test(value) ||
  (/^[A-Za-z_]+$/.test(value) && NAMES_A_SECRET.test(value.replace(/([a-z])(?=[A-Z])/g, "$1_")));

/** Unlike a word, a number or a name made of words. */
export function looksMadeUp(value: string, shortest: number): boolean {
  if (value.length > MAX_PLAIN) return !/\s/.test(value);
  if (value.length < shortest || !isBareLiteral(value) || /[^!-~]/.test(value) || TERM.test(value)) return false;
  const parts = value.split(/[-_/.:]/);
  if (parts.length > 1 && parts.every((part) => /^(?:[A-Za-z]*|\d{1,2})$/.test(part) || TERM.test(part))) return false;
  const humps = value.match(/[a-z][A-Z]/g)?.length ?? 0;
  return /[A-Za-z]/.test(value) ? /\d|.[!@#$%^&*+]./.test(value) || humps > 4 : /^\d+$/.test(value);
}
