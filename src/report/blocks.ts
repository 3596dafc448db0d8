/** The contract and steps that were read from a plan, as code blocks that a person can edit and put in it. */
import { type Config, strictnessOf } from "../contract/config.js";
import type { Difference } from "../contract/explicit.js";
import type { Scope } from "../contract/judge.js";
import type { Step, Terms } from "../contract/terms.js";
import type { Contract } from "../contract/written.js";
import { INFOS } from "../plan/block.js";
import { append } from "../system/lists.js";
import { count, someOf } from "../system/text.js";

const SCOPES: Record<Scope, string> = {
  allowed: "allowed",
  minor: "minor extra",
  outside: "out of scope",
  protected: "protected",
};

/** Each block opens with an empty line, so that it can be appended to a plan that has no final newline. */
function block(info: string, json: string): string[] {
  return ["", `\`\`\`${info}`, ...json.split("\n"), "```"];
}

export function contractBlock(contract: Contract): string[] {
  // A command reads best on one line.
  const inOneLine = (rule: string): string => rule.replace(/(?<=\[)\n *|\n *(?=\])/g, "").replace(/\n */g, " ");
  const json = JSON.stringify(contract, null, 2).replace(/^ {4}\{\n[^]*?\n {4}\}/gm, inOneLine);
  return block(INFOS.contract, json);
}

/** With no steps, there is one to fill in. */
export function stepsBlock({ title, steps }: Pick<Terms, "title" | "steps">): string[] {
  const row = ({ title, files }: Omit<Step, "id">): string =>
    `  { "title": ${JSON.stringify(title)}, "files": [${files.map((file) => JSON.stringify(file)).join(", ")}] }`;
  return block(INFOS.steps, `[\n${(steps.length > 0 ? steps : [{ title, files: [] }]).map(row).join(",\n")}\n]`);
}

/** How the printed contract, unedited, would differ from the inferred `terms`. */
export function describeDifferences(terms: Terms, differences: readonly Difference[], config: Config): string[] {
  if (terms.kind === "explicit") return [];
  const [before, after] = [strictnessOf([terms], config).mode, strictnessOf([{ kind: "explicit" }], config).mode];
  const moves = new Map<string, string[]>();
  for (const { path, from, to } of differences) append(moves, `${SCOPES[from]} to ${SCOPES[to]}`, path);
  return [
    "A change outside it fails the audit, with no allowance for doubt.",
    ...(before === after ? [] : [`The mode goes from ${before} to ${after}, so such a change is also blocked.`]),
    "Its commands are enforced: add any others that the work needs.",
    ...(config.ignoreMinorExtras ? ["It has no minor extras: add the tests, docs and lockfiles that may change."] : []),
    ...[...moves].map(([move, paths]) => `From ${move}, ${count(paths.length, "file")}: ${someOf(paths)}.`),
  ];
}
