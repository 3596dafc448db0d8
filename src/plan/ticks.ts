import type { Step } from "../contract/terms.js";
import { type Block, descendants } from "./outline.js";
import { readProse } from "./prose.js";
import { stepTitle } from "./step-labels.js";
import { unwrap } from "./unwrap.js";

/** Those of the approved `steps` that the task list at `path` ticks off. Notes may have been added to it since. */
export function tickedSteps(steps: readonly Step[], path: string, text: string): Step[] {
  const { steps: listed, passages } = readProse([{ file: path, path, lines: unwrap(text.split(/\r?\n/)) }]);
  // An ExecPlan ticks its milestones in a log.
  const milestone = ({ text }: Block): string | undefined => /\bMilestone (\w+)/.exec(text)?.[1];
  const logged = new Set(passages.flatMap(({ block }) => (block.box === "ticked" && milestone(block)) || []));
  const titles = listed.map(stepTitle);
  return steps.filter(({ title }, index) => {
    const isSame = (other = ""): boolean => other.startsWith(title.replace(/[.…]$/, ""));
    const step = listed[isSame(titles[index]) ? index : titles.findIndex(isSame)];
    const boxes = descendants(step ? [step] : []).filter(({ box, text }) => box && !text.endsWith("(optional)"));
    if (step?.box === "ticked" || (step?.depth && logged.has(milestone(step) ?? ""))) return true;
    return boxes.length > 0 && boxes.every(({ box }) => box === "ticked");
  });
}
