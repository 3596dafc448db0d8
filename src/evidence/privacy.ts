/** What may be published of text that a person or an agent wrote. */

const MASK = "[redacted]";

// Where a pattern has a group, the group stays and the rest of the match goes.
const SECRETS = [
  /()-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----(?:[\sA-Za-z0-9+/=:,\\]|-(?!-))*(?:-----END [A-Z ]{0,50}-----)?/g,
  /\b()(?:gh[pousr]_[A-Za-z0-9]{30,}|github_pat_\w{30,}|glpat-[\w-]{20,}|npm_[A-Za-z0-9]{30,}|pypi-[\w-]{50,})/g,
  /\b()(?:sk-(?=[\w-]{0,200}\d)[\w-]{24,}|[sr]k_(?:live|test)_[A-Za-z0-9]{16,}|whsec_\w{24,}|hf_[A-Za-z0-9]{30,})/g,
  /\b()(?:(?:AKIA|ASIA)[A-Z0-9]{16}\b|AIza[\w-]{35}|xox[abeprs]-[\w-]{10,}|SG\.[\w-]{16,}\.[\w-]{16,})/g,
  /(?<![\w-])()eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{10,}/g,
  /(hooks\.slack\.com\/services\/)[\w/]+/g,
  /(:\/\/[^\s:/@]{0,100}:)(?![$<{*])[^\s/@]{1,200}(?=@)/g,
  /\b((?:Bearer|Basic) )(?=[\w.~+/-]{0,200}\d)[\w.~+/-]{20,}=*/g,
  /(\s(?:-u|--user)[ =]["']?[\w.@-]{1,100}:)(?![$<{*]|\d{1,6}\b)[^\s"'`]{1,200}/g,
  /(--(?:[a-z]{1,20}-)?(?:password|passwd|secret|token|api-?key)(?:[ =]["']?|",\s{0,40}"))(?![$<{*[-])[^\s"'`]{6,500}/gi,
  /((?:password|passwd|passphrase|secret)["']?[ \t]{0,5}[:=][ \t]{0,5}["'])(?![$<{*[])[^"'\n]{6,500}/gi,
  // Any other value counts when it has a digit and is not a file name or a call, as `token = readToken2()` is.
  /((?:secret|password|passwd|token|credentials?|[_ .-]key|(?:api|access|private|secret)key)["'`*]{0,3}[ \t]{0,5}[:=]\*{0,2}[ \t]{0,5}["'`]?)(?=[\w+/=!@#%^&.-]{0,200}\d)[\w+/=!@#%^&-]{8,500}(?:\.(?=[\w-]{0,200}\d)[\w-]{6,500}){0,4}(?![\w+/=!@#%^&(-]|\.\w)/gi,
];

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

/** Masks what looks like a credential, and gives the lines on which it did. */
export function redact(text: string): { text: string; lines: number[] } {
  // Line breaks inside a match stay, so that the two texts can be compared line by line.
  const masked = SECRETS.reduce(
    (sofar, pattern) => sofar.replace(pattern, (match, kept: string) => kept + MASK + match.replace(/[^\n]/g, "")),
    text,
  );
  if (masked === text) return { text, lines: [] };
  const before = text.split("\n");
  const lines = masked
    .split("\n")
    .flatMap((line, index) => (line !== before[index] && line.includes(MASK) ? [index + 1] : []));
  return { text: masked, lines };
}

export function publishable(text: string, places: Places): string {
  return redact(relativize(text.toWellFormed(), places)).text;
}

/** An argument is read with the one before it, which may be a flag such as `--token`. */
export function publishableArguments(argv: readonly string[], places: Places): string[] {
  return argv.map((argument, index) => {
    const flag = ` ${argv[index - 1] ?? ""} `;
    const together = /^ -[\w-]+ $/.test(flag) ? publishable(flag + argument, places) : "";
    return together.startsWith(flag) ? together.slice(flag.length) : publishable(argument, places);
  });
}
