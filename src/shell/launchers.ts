/** Package runners and their like, which find a program and start it. */
import { programName } from "../contract/authority.js";
import { type Grammar, has, readArguments } from "./options.js";
import type { Value } from "./value.js";

type Launcher = Grammar & {
  /** One of these comes before the command, unless they are `optional`. A `*` stands for any word. */
  verbs?: string;
  optional?: boolean;
  /** With one of these options, the next word is not started. */
  unless?: string;
};

const NODE: Grammar = { valued: "pCF", long: "package prefix workspace filter dir cwd registry cache loglevel" };
const PYTHON: Grammar = {
  valued: "pnew",
  long: "from with python spec project directory package group extra env-file index name prefix environment",
};
const SECRETS: Grammar = { valued: "ecfpv", long: "env env-file file config project path" };

const LAUNCHERS: [names: string, Launcher][] = [
  ["npx", { ...NODE, valued: "pw" }],
  ["pnpx bunx corepack", NODE],
  ["npm", { ...NODE, valued: "pwC", verbs: "exec|x" }],
  ["pnpm", { ...NODE, verbs: "exec|dlx", optional: true }],
  ["yarn yarnpkg", { ...NODE, verbs: "exec|dlx|run|workspace *|workspaces foreach", optional: true }],
  ["bun", { ...NODE, verbs: "x|run", optional: true }],
  ["node nodejs tsx", { valued: "r", long: "require import", unless: "-c -e -p --check --eval --print --test" }],
  ["python py", { valued: "WX", unless: "-c" }],
  ["sh bash zsh", { valued: "o", unless: "-c -n" }],
  ["deno go", { verbs: "run" }],
  ["uvx", PYTHON],
  ["uv", { ...PYTHON, verbs: "run|tool run" }],
  ["pipx poetry pipenv pdm hatch rye pixi conda mamba micromamba", { ...PYTHON, verbs: "run" }],
  ["bundle asdf rbenv pyenv fnm", { verbs: "exec" }],
  ["direnv aws-vault", { verbs: "exec *" }],
  ["mise", { verbs: "exec *@|x *@|exec|x" }],
  ["volta", { long: "node npm", verbs: "run" }],
  ["dotenv env-cmd", SECRETS],
  ["dotenvx doppler op infisical", { ...SECRETS, verbs: "run" }],
];

const BY_NAME = new Map(LAUNCHERS.flatMap(([names, launcher]) => names.split(" ").map((name) => [name, launcher])));

/** The command itself, then the one that it launches, and so on. */
export function withLaunched(argv: readonly Value[]): (readonly Value[])[] {
  const chain = [];
  for (let next = argv; next.length > 0 && chain.length < 8; next = launchedBy(next)) chain.push(next);
  return chain;
}

function launchedBy([program, ...args]: readonly Value[]): readonly Value[] {
  const launcher = BY_NAME.get(programName([program?.text ?? ""]).replace(/(?<=^python)[\d.]+$/, ""));
  if (launcher === undefined) return [];
  const pastOptions = (words: readonly Value[]): readonly Value[] => {
    const found = readArguments(words, { ...launcher, ordered: true });
    return has(found, `--help --version ${launcher.unless ?? ""}`) ? [] : found.operands;
  };
  const words = pastOptions(args);
  const verb = launcher.verbs
    ?.split("|")
    .map((each) => each.split(" "))
    .find((parts) => parts.every((part, at) => fits(words[at], part)));
  if (verb !== undefined) return pastOptions(words.slice(verb.length));
  return launcher.verbs === undefined || launcher.optional ? words : [];
}

/** `*@` is a tool with its version, such as node@22. */
const fits = (word: Value | undefined, part: string): boolean =>
  word !== undefined && (part.startsWith("*") ? word.text.includes(part.slice(1)) : word.text === part);
