import type { Step } from "../contract/terms.js";
import { type Block, descendants } from "./outline.js";
import { readProse } from "./prose.js";
import { stepTitle } from "./step-labels.js";
import { unwrap } from "./unwrap.js";

/** Those of the approved `steps` that the task list at `path` ticks off. Notes may have been added to it since. */
export function tickedSteps(steps: readonly Step[], path: string, text: string): Step[] {
  const listed = readProse([{ file: path, path, lines: unwrap(text.split("\n")) }]).steps;
  const titles = listed.map(stepTitle);
  return steps.filter(({ title }, index) => {
    const isSame = (other = ""): boolean => other.startsWith(title.replace(/[.…]$/, ""));
    const named = isSame(titles[index]) ? index : titles.findIndex(isSame);
    const block = listed[named < 0 && listed.length === steps.length ? index : named];
    return block !== undefined && isTicked(block);
  });
}

function isTicked(step: Block): boolean {
  const boxes = descendants(step.children).filter(({ box, text }) => box && !text.endsWith("(optional)"));
  return step.box === "ticked" || (boxes.length > 0 && boxes.every(({ box }) => box === "ticked"));
}
