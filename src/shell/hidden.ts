import {
  inlineScript,
  isAuthorityName,
  isInterpreter,
  isShell,
  runsAuthority,
  wrappedCommands,
} from "../contract/authority.js";
import { dynamic, texts, type Value } from "./value.js";

/** What a command that is not understood may still be seen to start. */
type Hidden = {
  authority: boolean;
  script: string | undefined;
  commands: Value[][];
  /** They may run in another folder. */
  elsewhere: boolean;
};

/** Reads through `sudo`, `sh -c`, `eval` and the like. `input` is the text on the command's standard input, if known. */
export function hiddenIn(argv: readonly Value[], input: Value | undefined, line: string): Hidden {
  const words = texts(argv);
  const readsScript = isShell(words) || /^(source|\.)$/.test(words[0] ?? "");
  const script = inlineScript(words) ?? (readsScript ? input?.text : undefined);
  const values = new Map(argv.map((word) => [word.text, word]));
  const commands = wrappedCommands(words).map((command) =>
    command.map((text) => (text.includes("{}") ? undefined : values.get(text)) ?? dynamic(text, "any")),
  );
  // An inner command or script is parsed later, which tells a commit message from a command better than words alone do.
  const handsOn = commands.length > 0 || (script !== undefined && (readsScript || words[0] === "eval"));
  const code = isInterpreter(words) && input !== undefined ? [input.text] : [];
  return {
    authority: (!handsOn && runsAuthority([...words, ...code])) || mayBeTaskfence(argv, line),
    script,
    commands,
    elsewhere: words.some((word) => /^(-[CD]|--chdir(=.*)?|-(exec|ok)dir)$/.test(word)),
  };
}

/** As in `$(which taskfence) approve`, or a variable that holds the whole command. */
function mayBeTaskfence(argv: readonly Value[], line: string): boolean {
  const [program, ...args] = argv;
  if (program === undefined || program.kind === "literal") return false;
  if (runsAuthority([...program.text.split(/\s+/), ...texts(args)])) return true;
  return /taskf|dist\/cli/i.test(line) && args.some(({ text }) => isAuthorityName(text));
}
