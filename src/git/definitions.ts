import { append } from "../system/lists.js";
import { tryGit } from "./run.js";

const KEYWORDS =
  "function\\*?|def|defp|func|fn|fun|sub|class|struct|enum|interface|trait|type|record|module|const|let|var|val";
// In Go a receiver may come before the name, and in Ruby "self.".
const DECLARED = `(^|[^[:alnum:]_])(${KEYWORDS}) +(\\([^)]*\\) +|self\\.)?`;
// The languages of C's family open a definition with modifiers and a type, or with nothing but its name.
const MODIFIED = "^[[:space:]]*(public|private|protected|internal|static|async|void|int|bool) ([^=(]* )?[*&]?";
const TIME_LIMIT_MS = 5000;

/** The files of `commit`, or else the tracked ones, in which each of `symbols`, which are plain words, seems to be defined. */
export function definitionsIn(root: string, symbols: readonly string[], commit?: string): Map<string, string[]> {
  const name = `(${symbols.join("|")})`;
  const patterns = [
    `${DECLARED}${name}([^[:alnum:]_]|$)`,
    `${MODIFIED}${name} ?[(<]`,
    `^[[:space:]]+${name}\\([^()]*\\)(: [^=;]+)? \\{`,
  ];
  const flags = ["-IEoz", "--no-full-name", "--no-color", "--no-line-number", "--no-column", "--no-recurse-submodules"];
  const args = ["grep", ...flags, ...patterns.flatMap((each) => ["-e", each]), ...(commit ? [commit, "--"] : [])];
  const { stdout } = tryGit(root, args, { timeout: TIME_LIMIT_MS });
  const found = new Map<string, string[]>();
  const defined = new RegExp(`\\b${name}\\b(?![^(]*\\) \\w)`);
  for (const [, file = "", text = ""] of stdout.toString().matchAll(/([^\0]*)\0(.*)\n/g)) {
    const path = commit ? file.slice(`${commit}:`.length) : file;
    const symbol = defined.exec(text)?.[1];
    if (symbol !== undefined && found.get(symbol)?.at(-1) !== path) append(found, symbol, path);
  }
  return found;
}
