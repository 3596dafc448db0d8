/** Secrets that are known by their own form, or by their place in a URL, a header or a command. */
import { type Span, spansOf } from "./span.js";
import { isBareLiteral, isLiteral, looksMadeUp } from "./values.js";

// So that matching takes linear time, each pattern starts only where a run of its characters does, and a part that
// can fail after a run is bounded. V8 runs `x{9}x*` without the stack that `x{9,}` needs for a long run.

const PRIVATE_KEY =
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----(?:(?:(?!-----BEGIN)[^]){0,16384}?-----END [A-Z ]{0,50}-----|[\sA-Za-z0-9+/=]*)/g;

/** What services put before their tokens. */
const PREFIXES =
  `gh[pousr]_ github_pat_ gl(?:pat|dt|rt|ptt|cbt|oas|soat|ft|agent)- npm_ pypi- rubygems_ dckr_pat_ hf_ r8_ gsk_ xai-
  pplx- sk- [sr]k_(?:live|test)_ whsec_ AIza GOCSPX- ya29\\. xox[a-z][-.] xapp- SG\\. shp(?:at|ss|ca|pa)_ sq0(?:atp|csp)- do[opr]_v1_
  dapi hv[sb]\\. lin_api_ ntn_ secret_ sntry[su]_ gl(?:sa|c)_ phx_ sbp_ sb_secret_ nfp_ pul- dp\\.(?:pt|st|sa)\\. tskey- PMAK- ATATT
  figd_ pscale_(?:pw|tkn)_ key- AGE-SECRET-KEY-`.replace(/\s+/g, "|");
const TOKEN = new RegExp(`(?<![\\w-])(?:${PREFIXES})(?=[\\w.-]{10})[\\w.+/=-]*[\\w=]`, "g");

const FORMS = [
  /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g,
  /\bIBAN:? ([A-Z]{2}\d\d(?: ?[A-Z\d]{4}){3,7}(?: ?\d{1,3})?)/g,
  /\bSSN:? (\d{3}-\d\d-\d{4})/g,
  /(?<![A-Za-z0-9])(?<!eyJ[\w-]{0,512})eyJ[\w-]{10}[\w-]*\.[\w-]*\.[\w.-]*[\w-]/g,
  /(?<![\w-])(?:bot)?(\d{8,10}:AA[\w-]{30}[\w-]*)/g,
  /(?<![\w$])\$(?:2[aby]|argon2i?d?|apr1|[56y])\$[\w$./+=,-]{20}[\w$./+=,-]*/g,
  /(?:hooks\.slack\.com\/(?:services|workflows|triggers)|discord(?:app)?\.com\/api(?:\/v\d+)?\/webhooks|office\.com\/webhook\w{0,2}|hooks\.zapier\.com\/hooks\/catch|open-apis\/bot\/v2\/hook|\/with\/key)\/([\w@/-]+)/g,
];

/** With the test that the value must pass. */
const PLACES: [RegExp, (value: string) => boolean][] = [
  // The password runs to the last "@" before the host. A port and a path with an "@" in it are none.
  [/:\/\/[^\s:/"'`]{0,100}:(?!\d{1,5}[/?#,)])([^\s"`]{1,256})(?=@[\w[$<{])/g, isLiteral],
  [/:\/\/([\w.~%-]{16,256})(?=(?::x-oauth-basic|:)?@)/g, (value) => looksMadeUp(value, 16)],
  [/(?<![\w/])\w{1,64}:([^\s"'`]{1,256})(?=@(?:tcp|unix)\()/g, isLiteral],
  [/[?&;](?:[\w-]{1,20}-)?(?:sig|signature|hmac)=([^\s"'`&#)>]+)/gi, isLiteral],
  [/[?&](?:code|key|ticket|jwt)=([^\s"'`&#)>]+)/gi, (value) => looksMadeUp(value, 10)],
  [/\/(?:web)?hooks?\/(?<=:\/\/\S{1,200})([\w-]{20}[\w-]*)/g, (value) => looksMadeUp(value, 20)],
  [/\bAuthorization["']?: ?["'`]?[A-Z]\w{1,12} ([\w.~+/:=-]{7}[\w.~+/:=-]*[\w=])/gi, isBareLiteral],
  [/\b(?:Bearer|Basic) ([\w.~+/-]{11}[\w.~+/-]*\w=*)/g, (value) => looksMadeUp(value, 12) || value.endsWith("=")],
  [/(?:\b(?:sqlplus|expdp|impdp) |:thin:)\w{1,64}\/([^\s"'`@]{1,256})(?=@)/g, isLiteral],
  [/\b(?:auth ?= ?|BasicAuth|[lL]og[iI]n|[sS]ignIn|authenticate)\(["'][^"'\n]{1,100}["'], ?["']([^"'\n]+)/g, isLiteral],
  [/\b(?:IDENTIFIED (?:WITH \w{1,40} )?BY|SET PASSWORD FOR \S{1,100} =) ["']([^"'\n]+)/gi, isLiteral],
  [
    /["'`]([^\s"'`]{6,256})(?=["'`] (?:as|is) (?:[\w']{1,20} ){1,3}(?:password|passphrase|secret|token|API key)\b)/gi,
    (value) => looksMadeUp(value, 6),
  ],
  [/\buser(?:name)?:? \S{1,64} (?:and )?pass `?([^\s"'`]{0,255}[^\s"'`.,)])/gi, (value) => looksMadeUp(value, 6)],
  [
    /(?:password|secret|token|key)[`"']? from \S{1,256} to [`"']?([^\s"'`]{0,255}[^\s"'`.,)])/gi,
    (value) => looksMadeUp(value, 8),
  ],
  [/(?<![\w-])-pass(?:in|out)? pass:([^\s"'`]+)/g, isLiteral],
  [
    /\b(?:echo|printf) (?:-n )?["']?([^\s"'`]{1,256})(?=["']? ?\|[^\n|]{0,200}(?:-stdin|--with-token|sudo -S|chpasswd| secret ))/g,
    isLiteral,
  ],
  [
    /\b(?:creds|credentials|(?:log|sign) ?in(?: as| with)?):? `?[\w.@+-]{2,64}`?(?: \/ |[:/])`?([^\s"'`]{0,255}[^\s"'`.,)])/gi,
    (value) => looksMadeUp(value, 6),
  ],
];

/** Programs, and the option after which each takes a password. */
const OPTIONS: [programs: string, option: string][] = [
  ["mysql\\w{0,10}|mariadb[\\w-]{0,10}|7z[az]?|(?:un)?rar", "-p"],
  ["sshpass", "-p ?"],
  ["mongo\\w{0,10}|(?:docker|podman|az|oc|cf|registry) login", "-p "],
  ["(?:redis|valkey)-cli", "-a "],
  ["sqlcmd|bcp|(?:un)?zip|mosquitto_[ps]ub|ipmitool", "-P ?"],
  ["ldap\\w{1,10}", "-w ?"],
  ["openssl", "-[kK] "],
  ["keytool|jarsigner", "-\\w{0,4}(?:store|key)pass "],
  ["ssh-keygen", "-[NP] "],
  ["htpasswd", "-\\w{0,4}b\\w{0,4} (?:\\S{1,200} ){1,2}(?=\\S{1,256}(?:$|[\\n`]))"],
  ["gh secret set", "(?:-b|--body)[ =]"],
  ["smbclient", "-U ?[\\w\\\\/.-]{1,100}%"],
  ["curl|https?|xh", "(?:-[a-zA-Z]{0,4}[uUa] ?|--(?:proxy-)?user[ =]|--auth[ =])[\"']?[\\w.@+-]{0,100}:"],
];
const ARGUMENT = `((?<=")[^"\\n]{1,256}(?=")|(?<=')[^'\\n]{1,256}(?=')|[^\\s"'\`]+)`;
// The first such option is the program's own. A later one may be that of a program which it runs.
const IN_COMMANDS = OPTIONS.map(
  ([programs, option]) =>
    new RegExp(`(?<![\\w-])(?:${programs})(?= )(?:[^\\n\`|;&]|(?<=\\\\)\\n){0,300}?\\s${option}["']?${ARGUMENT}`, "g"),
);

const COOKIES =
  /(?:\b(?:set-)?cookie["'`*]{0,2}:\*{0,2}|--cookie|\bcurl(?= )[^\n]{0,200}? -b) ?["'`]?([\w.-]{1,100}=[^\n"'`]+)/gi;
const COOKIE = /(?:^|; ?)(?!(?:path|domain|expires|max-age|samesite)=)[\w.-]{1,100}=([^\s;]+)/gi;

// A name such as logo@2x.png, a version such as vite@5.x and git@github.com are no addresses.
const ADDRESS =
  /(?<![\w.+%-])(?!git@|no-?reply@)[\p{L}\d][\p{L}\w.+%-]{0,63}@(?<!:\/\/[^\s]{1,360})(?!\dx\.|v?\d+\.|tcp\()(?:[\p{L}\d-]{1,63}\.){1,6}(?!(?:[cm]?[jt]sx?|json|service|png|svg|patch)\b)\p{L}{2,24}(?![\w-]|\.\w|:[\w~/])/gu;
const CARD = /(?<![\w.-])(?<!\d )[2-6]\d{3}(?:\d{9,15}|[ -]\d{6}[ -]\d{4,5}|(?:[ -]\d{4}){3})(?![\w-]|\.\d)/g;

export function shapedSecrets(text: string): Span[] {
  return [
    ...shapedCredentials(text),
    ...(text.includes("@") ? spansOf(text, ADDRESS) : []),
    ...spansOf(text, CARD, isCardNumber),
  ];
}

/** Without e-mail addresses and card numbers, which open nothing. */
export function shapedCredentials(text: string): Span[] {
  const cookies = spansOf(text, COOKIES).flatMap(([at, end]) =>
    spansOf(text.slice(at, end), COOKIE, isLiteral).map(([from, to]): Span => [at + from, at + to]),
  );
  return [
    ...spansOf(text, PRIVATE_KEY),
    ...spansOf(text, TOKEN, isToken).filter((span) => !isInPath(text, span)),
    ...FORMS.flatMap((pattern) => spansOf(text, pattern)),
    ...PLACES.flatMap(([pattern, isSecret]) => spansOf(text, pattern, isSecret)),
    ...IN_COMMANDS.flatMap((pattern) => spansOf(text, pattern, isLiteral)),
    ...cookies,
  ];
}

/** A name may start as a token does, as `npm_config_registry` or `sk-learn-pipeline` do, but it is made of short words. */
function isToken(value: string): boolean {
  const parts = value.split(/[-_./]/);
  return (
    value.length >= 20 && parts.some((part) => part.length >= 20 || (part.length >= 10 && /\d|[A-Z]{4}/.test(part)))
  );
}

/** A file or folder, such as `src/key-management2024/`, must keep its name, or work on it would be out of scope. */
function isInPath(text: string, [start, end]: Span): boolean {
  const before =
    text
      .slice(Math.max(start - 100, 0), start)
      .split(/\s/)
      .at(-1) ?? "";
  const isBelow = before.endsWith("/") && !/:\/\/|\w\.[a-z]{2,10}\//.test(before);
  const name = text.slice(start, end);
  return !/[A-Za-z\d]{24}/.test(name) && (isBelow || text[end] === "/" || /\.[a-z]{1,4}$/.test(name));
}

/** By its last digit, which is a Luhn checksum. Times in milliseconds start with 1, and so are never taken for one. */
function isCardNumber(value: string): boolean {
  const digits = [...value.replace(/\D/g, "")].reverse().map(Number);
  const sum = digits.reduce((total, digit, at) => total + (at % 2 === 0 ? digit : 2 * digit - (digit > 4 ? 9 : 0)), 0);
  return sum % 10 === 0 && !/^20[0-4]\d{11}$/.test(value);
}
