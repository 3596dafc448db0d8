/** The contract and steps that were read from a plan, as code blocks that a person can edit and put in it. */
import { type Config, strictnessOf } from "../contract/config.js";
import { grantedBy, type Step, type Terms } from "../contract/terms.js";
import type { Contract } from "../contract/written.js";
import { INFOS } from "../plan/block.js";

const MAX_LINE = 100;

/** Each block opens with an empty line, so that it can be appended to a plan that has no final newline. */
function block(info: string, json: string): string[] {
  return ["", `\`\`\`${info}`, ...json.split("\n"), "```"];
}

export function contractBlock(contract: Contract): string[] {
  const fields = Object.entries(contract).map(([key, value]: [string, unknown]) => {
    const short = `  "${key}": ${inOneLine(value)}`;
    if (short.length < MAX_LINE || !Array.isArray(value)) return short;
    return `  "${key}": [\n${value.map((item) => `    ${inOneLine(item)}`).join(",\n")}\n  ]`;
  });
  return block(INFOS.contract, `{\n${fields.join(",\n")}\n}`);
}

// JSON escapes the line breaks in a string, so these are all between its parts.
function inOneLine(value: unknown): string {
  return JSON.stringify(value, null, 1)
    .replace(/(?<=\[)\n *|\n *(?=\])/g, "")
    .replace(/\n */g, " ");
}

/** With no steps, there is one to fill in. */
export function stepsBlock({ title, steps }: Pick<Terms, "title" | "steps">): string[] {
  const row = ({ title, files, kinds }: Omit<Step, "id">): string => `  ${inOneLine({ title, files, kinds })}`;
  return block(INFOS.steps, `[\n${(steps.length > 0 ? steps : [{ title, files: [] }]).map(row).join(",\n")}\n]`);
}

/** How the printed contract would differ from the inferred `terms`. */
export function describeDifferences(terms: Terms, config: Config): string[] {
  if (terms.kind === "explicit") return [];
  const before = strictnessOf([terms], config).mode;
  const after = strictnessOf([{ kind: "explicit", filesOnly: true }], config).mode;
  return [
    ...(grantedBy(terms.contract).length > 0 ? [] : ['The plan names no file to change. List them under "change".']),
    "A change outside it fails the audit, with no allowance for doubt.",
    ...(before === after ? [] : [`The mode goes from ${before} to ${after}, so such a change needs your yes first.`]),
  ];
}
