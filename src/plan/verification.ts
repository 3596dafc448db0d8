/** The commands that a plan gives for checking its work. They are only ever proposed, in a draft contract. */
import { chainedCommands } from "../system/shell-words.js";
import { anyOf } from "../system/text.js";
import { commandLines, isCommand } from "./commands.js";
import type { Passage } from "./passages.js";

const MAX_CHECKS = 10;
const MAX_LENGTH = 400;

/** These go on until they are stopped, or wait for a person. */
const NEVER_ENDS = anyOf(
  /(^| |:)(dev|start|serve|server|runserver|watch|preview|storybook|studio|up|repl|console|shell|open|bootRun)($| |:)/,
  / --(watch(All)?|ui|headed|debug|inspect\S*|looponfail|continuous|interactive)( |=true|$)/,
  /\b(tsc|mocha) (.* )?-w( |$)/,
  /\b(uvicorn|gunicorn|nodemon|http[.-]server|streamlit|jupyter|ptw)\b/,
  /^(cargo|go|dotnet|flutter|swift|dart) run\b|\b(flask|spring-boot)[ :]run\b|\brails [sc]$|\bphx\.server|^php -S|^(npx )?vite$/,
  /\b(server|app|main|index)\.[a-z]+$(?<=^(node|tsx|bun|python3?) \S+)/,
);

/** These prepare for the work, or change it. */
const SETS_UP = anyOf(
  /^(npm|pnpm|yarn|bun) (ci|i|add|update|link|remove|init|create)\b|^(uv|poetry|pdm|cargo|go|dotnet|composer) (sync|add|get|lock|restore|update)\b/,
  /(^| |:)(install|setup|generate|deploy|release|publish|clean|fix|tidy|venv|pub get)($| |:|\.sh)/,
  // These change a database. A test of one, such as `test:db` or `tests/seed.py`, is still a check.
  /(^| |(?<!test):|\.\/|scripts\/)(reset|(re)?seed|(make)?migrat(e|ions)|drop|wipe|truncate|rollback|flush|loaddata|(up|down)grade)($|[ :._-])/,
  /(^| )(db|database)[ :_-](?!test$|check|lint)|\bdrizzle-kit push\b/,
  / (--(write|fix|update|update-?[sS]napshots?)|-u)( |$)|^gofmt |^pip3? |^docker (?!compose (run|exec) |build )/,
  /(^| )(format|fmt|black)($| )(?!.*--(check|diff|verify))/,
);

const PLACEHOLDER = /<[\w -]+>|\{\{|\[[\w -]+\]|\.\.\.(?<!\/\.\.\.)|…|path\/to\/|\b(your|YOUR)[-_]|\b(XXX|TODO)\b/;

/** The words that a tool echoes as it runs, and its own report. */
const OUTPUT =
  /^\S+ (ERR!|WARN|warn|error|notice|v?\d+\.\d+|-+>|(is|was|should|passed|failed|passes|exited)\b)|\s(→|=>|->)\s/;

export function findChecks(passages: readonly Passage[]): string[] {
  const lines = passages.filter(({ section }) => section === "checks").flatMap(linesIn);
  return [...new Set(lines.filter(isCheck))].slice(0, MAX_CHECKS);
}

function linesIn(passage: Passage): string[] {
  const all = commandLines(passage).map((line) => line.trim());
  // In a transcript, whatever has no prompt before it is output.
  const isTranscript = passage.block.kind === "code" && all.some((line) => line.startsWith("$ "));
  const lines = all
    .filter((line) => line.length <= MAX_LENGTH && (!isTranscript || line.startsWith("$ ")))
    .map((line) => line.replace(/^\$ +/, "").replace(/\s+#\s[^"']*$/, ""));
  if (passage.block.kind !== "code") return lines;

  // Each check starts at the root, so it must repeat the way to its folder.
  const way: string[] = [];
  return lines.flatMap((line) => {
    const whole = [...way, line].join(" && ");
    const [move] = /^cd [^&;|]*[^&;|\s]/.exec(line) ?? [];
    if (move !== undefined) way.push(move);
    return way.length > MAX_CHECKS ? [] : whole;
  });
}

function isCheck(line: string): boolean {
  if (!line.isWellFormed() || PLACEHOLDER.test(line) || OUTPUT.test(line) || /\||\bcd [/~$]/.test(line)) return false;
  const commands = chainedCommands(line).filter(({ argv }) => argv[0] !== "cd");
  const checks = (argv: readonly string[]): boolean =>
    isCommand(argv) && !NEVER_ENDS.test(argv.join(" ")) && !SETS_UP.test(argv.join(" "));
  return commands.length > 0 && commands.every(({ argv }) => checks(argv));
}
