import * as z from "zod/mini";
import type { Source } from "../system/error.js";
import { ruleProblem } from "./commands.js";
import { type Document, readDocument } from "./json.js";
import { changeableUnder } from "./rights.js";
import { EXCLUSIONS, NEGATION, quoted } from "./selector-habits.js";
import { choicesOf, matcher, selectorProblem } from "./selector.js";
import { CHANGE_KINDS, type Contract, PACKAGE_MANAGERS, type Step } from "./terms.js";

export const MAX_STEPS = 500;

const MAX_ENTRIES = 10_000;
const MAX_ARGUMENTS = 1024;
const MAX_STRING = 65_536;

const LISTS = [...CHANGE_KINDS, "protected"] as const;

const selectors = z.array(z.string()).check(z.maxLength(MAX_ENTRIES));
const word = z.string().check(z.minLength(1), z.maxLength(MAX_STRING));
const rule = z.strictObject({ argv: z.array(word).check(z.minLength(1), z.maxLength(MAX_ARGUMENTS)), cwd: word });

const blockSchema = z.strictObject({
  version: z.literal(1),
  write: selectors,
  create: selectors,
  delete: selectors,
  protected: selectors,
  commands: z.array(rule).check(z.maxLength(MAX_ENTRIES)),
  packageManager: z.enum(PACKAGE_MANAGERS),
});

const stepsSchema = z
  .array(z.strictObject({ title: z.string(), files: selectors }))
  .check(z.minLength(1), z.maxLength(MAX_STEPS));

/** Reads the body of a contract block. `at` is where its first line stands in the plan. */
export function parseContract(json: string, at: Source): Contract {
  const document = readDocument(json, at, {
    code: "invalid-contract",
    name: "the contract",
    schema: blockSchema,
    comments: false,
    fields: (inside) =>
      inside.length === 0
        ? `A contract has exactly these fields: ${Object.keys(blockSchema.shape).join(", ")}. A list may be [].`
        : 'Write a command as { "argv": ["npm", "test"], "cwd": "." }.',
  });
  const contract = document.value;
  checkSelectors(document, LISTS);
  for (const key of LISTS) checkNegation(document, key);
  checkChoices(document);
  for (const [index, command] of contract.commands.entries()) {
    const folder = command.cwd === "." ? undefined : selectorProblem(command.cwd.replaceAll("*", "_"));
    if (folder) {
      throw document.error(["commands", index, "cwd"], folder.problem, 'Write "." or a folder such as "packages/api".');
    }
    if (command.argv.some((argument) => argument.includes("\0") || !argument.isWellFormed())) {
      throw document.error(["commands", index, "argv"], "holds a character that no command can", "Remove it.");
    }
    const refused = ruleProblem(command, contract.packageManager);
    if (refused) throw document.error(["commands", index], refused.problem, refused.remedy);
  }
  return contract;
}

/** Reads the body of a steps block. With a `contract`, a step may promise only what that lets change. */
export function parseSteps(json: string, at: Source, contract: Contract | undefined): Omit<Step, "id">[] {
  const document = readDocument(json, at, {
    code: "invalid-plan",
    name: "the list of steps",
    schema: stepsSchema,
    comments: false,
    fields: () => 'Write a step as { "title": "Add the discount", "files": ["src/cart.ts"] }. "files" may be [].',
  });
  const mayChange = contract ? changeableUnder(contract) : () => true;
  for (const [step, { files }] of document.value.entries()) {
    checkList(document, [step, "files"], files);
    const closed = files.findIndex((selector) => !mayChange(selector));
    if (closed < 0) continue;
    throw document.error(
      [step, "files", closed],
      `(${quoted(files[closed] ?? "")}) is not a file that the contract lets change`,
      "Take it out of the step, or allow it in the contract.",
    );
  }
  return document.value;
}

export function checkSelectors<Key extends string>(
  document: Document<Record<Key, string[]>>,
  keys: readonly Key[],
): void {
  for (const key of keys) checkList(document, [key], document.value[key]);
}

/** A name can start with "!", but not one that reads as a hole in its own list. */
function checkNegation(document: Document<Contract>, key: (typeof LISTS)[number]): void {
  const list = document.value[key];
  const isListed = matcher(list);
  const index = list.findIndex((selector) => {
    const rest = selector.replace(NEGATION.mark, "");
    return rest !== selector && (rest.startsWith("*") || isListed(rest));
  });
  if (index < 0) return;
  const remedy = key === "protected" ? EXCLUSIONS.guard : EXCLUSIONS.grant;
  throw document.error([key, index], `(${quoted(list[index] ?? "")}) ${NEGATION.problem}`, remedy);
}

/** Each choice in a guard's braces is signed as a selector of its own. */
function checkChoices(document: Document<Contract>): void {
  let total = 0;
  const index = document.value.protected.findIndex((guard) => (total += choicesOf(guard)?.length ?? 1) > MAX_ENTRIES);
  if (index < 0) return;
  const problem = `makes more than ${MAX_ENTRIES} entries, with each choice in braces counted`;
  throw document.error(["protected", index], problem, "Protect whole folders, or use *.");
}

function checkList(document: Document<unknown>, at: PropertyKey[], list: readonly string[]): void {
  for (const [index, selector] of list.entries()) {
    const fault = selectorProblem(selector);
    if (fault) throw document.error([...at, index], `(${quoted(selector)}) ${fault.problem}`, fault.remedy);
  }
}
