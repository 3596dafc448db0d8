import { isPlain, type Value } from "./value.js";
import { arithmeticProblem } from "./zsh.js";

// Any variable may mean something to some program, so those that may be handed to one are listed.
const HARMLESS = new RegExp(
  "^(CI|NO_COLOR|FORCE_COLOR|CLICOLOR(_FORCE)?|COLORTERM|TERM|COLUMNS|LINES|LANG|LANGUAGE|LC_[A-Z]+|TZ|DEBUG|VERBOSE|" +
    "LOG_LEVEL|NODE_ENV|NODE_NO_WARNINGS|RUST_BACKTRACE|RUST_LOG|CARGO_TERM_COLOR|" +
    "PYTHON(UNBUFFERED|DONTWRITEBYTECODE|HASHSEED|UTF8))$",
);

// A plain assignment reaches programs only if the variable is exported already. These usually are, or else the shell
// itself acts on them, evaluates them or ignores what they are given.
const SPECIAL = new RegExp(
  "^(_|IFS|HOME|ENV|PS\\d|PROMPT.*|(OLD)?PWD|SHELL(OPTS)?|S?RANDOM|SECONDS|LINENO|OPTIND|E?UID|PPID|GROUPS|FUNCNAME|" +
    "DIRSTACK|PIPESTATUS|MAILCHECK|TMPDIR|EDITOR|VISUAL|POSIXLY_CORRECT|(READ)?NULLCMD|ZDOTDIR|HUSKY|SKIP|" +
    "TMPPREFIX|(cd|f|module_)path|dirstack|[a-z]+_functions|" +
    "(CD|F|MAN|GO|CLASS)?PATH|.*(PAGER|IGNORE|_OPTIONS|_OPTS|FLAGS|_HOME|_PROXY|_proxy)|" +
    "(BASH|HIST|EPOCH|GIT_|GH_|SSH_|LD_|DYLD_|NODE_|NPM_|npm_|YARN_|PYTHON|PERL|RUBY|CARGO_|RIPGREP_|XDG_|TASKFENCE_).*)$",
);

// zsh evaluates what these are given.
const NUMERIC = /^(COLUMNS|LINES|SHLVL|SAVEHIST|KEYTIMEOUT|LISTMAX|FUNCNEST|TMOUT)$/;
// In zsh, a list that is assigned to one of these redefines commands. A single word is an error.
const TABLES = /^(commands|functions|options|[gs]?aliases|nameddirs)$/;

/** Whether a program may be given this variable and still count as the program that was approved. */
export function isHarmlessEnvironment(name: string, value: Value): boolean {
  if (NUMERIC.test(name) && arithmeticProblem([value]) !== undefined) return false;
  const off = value.kind === "literal" && /^(cat)?$/.test(value.text);
  const isNoEditor =
    value.kind === "literal" && /^(true|:)$/.test(value.text) && /^(GIT_(SEQUENCE_)?)?EDITOR$/.test(name);
  return HARMLESS.test(name) || isNoEditor || (off && /^(GIT_|GH_)?PAGER$/.test(name));
}

/** Whether the line may keep this value under this name without changing what later commands do. */
export function isOrdinaryVariable(name: string, value: Value): boolean {
  // zsh ties `path` to PATH. With a file's name there, no program is found at all.
  if (name === "path")
    return value.kind !== "dynamic" && /[^/.]\.\w{2,}$/.test(value.text) && !value.text.includes(":");
  if (TABLES.test(name)) return isPlain(value);
  if (NUMERIC.test(name)) return arithmeticProblem([value]) === undefined;
  return /^[A-Za-z_]\w*$/.test(name) && (HARMLESS.test(name) || !SPECIAL.test(name));
}
