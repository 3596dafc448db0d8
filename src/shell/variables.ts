import type { Value } from "./value.js";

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
    "(CD|F|MAN|GO|CLASS)?PATH|.*(PAGER|IGNORE|_OPTIONS|_OPTS|FLAGS|_HOME|_PROXY|_proxy)|" +
    "(BASH|HIST|EPOCH|GIT_|GH_|SSH_|LD_|DYLD_|NODE_|NPM_|npm_|YARN_|PYTHON|PERL|RUBY|CARGO_|RIPGREP_|XDG_|TASKFENCE_).*)$",
);

/** Whether a program may be given this variable and still count as the program that was approved. */
export function isHarmlessEnvironment(name: string, value: Value): boolean {
  const off = value.kind === "literal" && /^(cat)?$/.test(value.text);
  const isNoEditor =
    value.kind === "literal" && /^(true|:)$/.test(value.text) && /^(GIT_(SEQUENCE_)?)?EDITOR$/.test(name);
  return HARMLESS.test(name) || isNoEditor || (off && /^(GIT_|GH_)?PAGER$/.test(name));
}

/** Whether the line may keep a value under this name without changing what later commands do. */
export function isOrdinaryVariable(name: string): boolean {
  return /^[A-Za-z_]\w*$/.test(name) && (HARMLESS.test(name) || !SPECIAL.test(name));
}
