/** Each script follows the typed words down to a level of the command tree, and offers what that level takes. */
import { shellWord } from "../system/text.js";

export type Values = readonly string[] | "files" | "tasks";

/** `path` is the words that lead here. An option without `values` takes none. */
export type Level = {
  path: string;
  commands: { name: string; description: string }[];
  options: { flags: string[]; description: string; values: Values | undefined }[];
  operands: Values;
};

/** How a shell offers each kind of word. */
type Offers = { described(items: [string, string][]): string; values(values: Values): string };

const names = (shell: string): string => `command taskfence completion ${shell} --names 2>/dev/null`;

/** The places at which an option's value is due, as "<path> <flag>". */
function valued(levels: readonly Level[]): { at: string[]; values: Values }[] {
  return levels.flatMap(({ path, options }) =>
    options.flatMap(({ flags, values }) => (values ? { at: flags.map((flag) => `${path} ${flag}`), values } : [])),
  );
}

/** The part that bash and zsh share. It reads the finished words from `typed`, and the unfinished one from `current`. */
function dispatch(levels: readonly Level[], offer: Offers): string {
  const either = (texts: string[]): string => texts.map(shellWord).join("|");
  const options = valued(levels);
  const cases = [
    ...options.map(
      ({ at, values }) => `${at.map((each) => `${shellWord(`${each}:`)}*`).join("|")}) ${offer.values(values)}`,
    ),
    ...levels.flatMap(({ path, commands, options: own, operands }) => [
      `${shellWord(`${path}:-`)}*) ${offer.described(own.flatMap(({ flags, description }) => flags.map((flag): [string, string] => [flag, description])))}`,
      `${shellWord(`${path}:`)}*) ${commands.length > 0 ? offer.described(commands.map(({ name, description }) => [name, description])) : offer.values(operands)}`,
    ]),
  ];
  return `  local at=taskfence flag= word
  for word in "\${typed[@]}"; do
    if [ -n "$flag" ]; then
      [ "$word" = "=" ] || flag=
      continue
    fi
    case "$at $word" in
      ${either(levels.slice(1).map(({ path }) => path))}) at="$at $word" ;;
      ${either(options.flatMap(({ at }) => at))}) flag=" $word" ;;
    esac
  done
  case "$at$flag:$current" in
${cases.map((each) => `    ${each} ;;`).join("\n")}
  esac`;
}

export function bashScript(levels: readonly Level[]): string {
  const offer = (words: readonly string[]): string => `offered=${shellWord(words.join(" "))}`;
  const body = dispatch(levels, {
    described: (items) => offer(items.map(([word]) => word)),
    values(values) {
      if (values === "files") return "files=yes";
      return values === "tasks" ? `offered=$(${names("bash")})` : offer(values);
    },
  });
  return `# Add to ~/.bashrc: eval "$(taskfence completion bash)"
_taskfence() {
  local current=\${COMP_WORDS[COMP_CWORD]} offered= files= typed=("\${COMP_WORDS[@]:1:COMP_CWORD-1}")
  [ "$current" != "=" ] || current=
${body}
  COMPREPLY=()
  if [ -n "$files" ]; then
    compopt -o filenames 2>/dev/null
    while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -f -- "$current")
  fi
  for word in $offered; do
    case $word in "$current"*) COMPREPLY+=("$word") ;; esac
  done
}
complete -F _taskfence taskfence
`;
}

export function zshScript(levels: readonly Level[]): string {
  const body = dispatch(levels, {
    described: (items) => `offered=(${items.map((item) => shellWord(item.join(":"))).join(" ")})`,
    values(values) {
      if (values === "files") return "_files; return";
      return `offered=(${values === "tasks" ? `$(${names("zsh")})` : values.map(shellWord).join(" ")})`;
    },
  });
  return `#compdef taskfence
# Add to ~/.zshrc, after compinit: eval "$(taskfence completion zsh)"
_taskfence() {
  local current=$words[CURRENT]
  local -a offered typed
  typed=("\${(@)words[2,CURRENT-1]}")
  if compset -P 1 '--*='; then
    typed+=("\${current%%=*}")
    current=\${current#*=}
  fi
${body}
  _describe taskfence offered
}
if [ "$funcstack[1]" = _taskfence ]; then _taskfence "$@"; else compdef _taskfence taskfence; fi
`;
}

export function fishScript(levels: readonly Level[]): string {
  const quote = (text: string): string => `'${text.replace(/['\\]/g, "\\$&")}'`;
  const offer = (values: Values): string =>
    values === "files" ? "-F" : `-a ${quote(values === "tasks" ? `(${names("fish")})` : values.join(" "))}`;
  const lines = levels.flatMap(({ path, commands, options, operands }) =>
    [
      ...commands.map(({ name, description }) => `-a ${name} -d ${quote(description)}`),
      ...options.map(({ flags, description, values }) => {
        const spelt = flags.map((flag) => flag.replace(/^--?/, (dashes) => (dashes === "-" ? "-s " : "-l ")));
        const value = values === undefined ? [] : [values === "files" ? "-r" : "-x", offer(values)];
        return [...spelt, ...value, "-d", quote(description)].join(" ");
      }),
      ...(operands.length > 0 ? [offer(operands)] : []),
    ].map((rest) => `complete -c taskfence -n '__taskfence_at ${path}' ${rest}`),
  );
  return `# Add to ~/.config/fish/config.fish: taskfence completion fish | source
function __taskfence_at
    set -l at taskfence
    set -l flag
    for word in (commandline -opc)[2..]
        if test -n "$flag"
            set flag
        else if contains -- "$at $word" ${levels.map(({ path }) => quote(path)).join(" ")}
            set at "$at $word"
        else if contains -- "$at $word" ${valued(levels)
          .flatMap(({ at }) => at.map(quote))
          .join(" ")}
            set flag $word
        end
    end
    test "$at" = "$argv"
end
complete -c taskfence -e
complete -c taskfence -f
${lines.join("\n")}
`;
}
