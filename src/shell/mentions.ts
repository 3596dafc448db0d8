import { posix } from "node:path";
import { isInterpreter } from "../contract/authority.js";
import { gitCall } from "./programs/git.js";
import type { Reading } from "./reading.js";
import type { ShellState } from "./state.js";
import { texts, type Value } from "./value.js";

const MESSAGE_OPTION = /^(-[a-z]*m|--message|--(title|body|notes)|-[tb])$/;

/** Notes the path that a word would name. Where the folder is not known, the project's root is the best guess. */
export function mention(text: string, cwd: string | undefined, reading: Reading): void {
  if (text === "" || text.length > 4096 || text.includes("\n")) return;
  reading.mentions.push(posix.resolve(cwd ?? reading.policy.root, text));
}

export function mentionArguments(argv: readonly Value[], state: ShellState, reading: Reading): void {
  const words = texts(argv);
  const git = gitCall(argv, state.cwd);
  const takesMessages = words[0] === "gh" || /^(commit|tag|stash|merge|notes)$/.test(git?.command ?? "");
  const inCode = isInterpreter(words);
  const home = state.variables.get("HOME")?.text ?? "~";
  const expandHome = (text: string): string => text.replace(/^~(?=\/)/, () => home);
  const note = (text: string): void => mention(expandHome(text), state.cwd, reading);
  for (const [at, word] of words.entries()) {
    if (at === 0 && !word.includes("/")) continue;
    const isMessage = MESSAGE_OPTION.test(words[at - 1] ?? "") || /^(-m|--(message|title|body)=)/.test(word);
    if (takesMessages && isMessage) continue;
    if (!word.startsWith("-")) mention(word, state.cwd, reading);
    if (!word.startsWith("-") && git !== undefined && git.cwd !== state.cwd) mention(word, git.cwd, reading);
    // As in --file=path, if=path, -f/path, @path and file:///path.
    const attached = /^(?:[\w-]+=@?|-[a-zA-Z]+(?=[/~.])|@|file:\/\/)(.+)/s.exec(word)?.[1];
    if (attached !== undefined) note(attached);
    if (inCode) for (const [path] of word.matchAll(/(?<=['"`\s])(~|\.\.)?\/[^'"`\s]+/g)) note(path);
  }
}
