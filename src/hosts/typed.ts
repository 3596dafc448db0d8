/** The arguments of a slash command, where people leave the quotes off a title or a reason. */
import { resolve } from "node:path";
import type { Project } from "../state/project.js";
import { statOf } from "../system/file-times.js";
import { wordsOf } from "../system/shell-words.js";

// An apostrophe inside a word opens no quote.
const TOKEN = /(?:--\w+=)?(?:"[^"]*"|'[^']*')(?=\s|$)|(?:\\ |\S)+/g;
const OPTION = /^(--allow|--message|-m|--reason)(?:=(.*))?$/s;
const FLAG = /^(--adopt|--yes|-y|--json|--help)$/;

/** The arguments of `approve` or `amend`. Loose words are the plan's files or, for `approve`, a title. */
export function typedArguments({ root }: Project, command: "approve" | "amend", typed: string): string[] {
  const loose: string[] = [];
  const flags: string[] = [];
  const given = new Map<string, string[]>();
  let current = loose;
  for (const token of typed.match(TOKEN) ?? []) {
    const [, option, value] = OPTION.exec(token) ?? [];
    if (option !== undefined) {
      const name = option === "-m" ? "--message" : option;
      given.set(name, (current = given.get(name) ?? []));
      if (value !== undefined) current.push(value);
    } else if (FLAG.test(token)) {
      flags.push(token);
      current = loose;
    } else current.push(token);
  }

  const isThere = (path: string): boolean => statOf(resolve(root, path)) !== undefined;
  // The editor puts an @ before a path that it completes.
  const pathOf = (token: string): string => {
    const path = textOf([token]);
    return isThere(path.replace(/\/.*/s, "")) ? path : path.replace(/^@/, "");
  };
  const options = [...given].flatMap(([name, tokens]) =>
    name === "--allow" ? tokens.map((token) => `--allow=${pathOf(token)}`) : `${name}=${textOf(tokens)}`,
  );
  const paths = loose.map(pathOf);
  const isPlan = (paths.length === 1 && /^\S*[./]\S+$|\.md$/.test(paths.join())) || paths.every(isThere);
  const isTitle = command === "approve" && loose.length > 0 && !isPlan && !given.has("--message");
  return [...options, ...flags, ...(isTitle ? [`--message=${textOf(loose)}`] : paths)];
}

const textOf = (tokens: readonly string[]): string =>
  tokens.length === 1 && /^["']|\\/.test(tokens.join()) ? wordsOf(tokens.join()).join(" ") : tokens.join(" ");
