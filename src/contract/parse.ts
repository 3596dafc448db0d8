import * as z from "zod/mini";
import type { Source } from "../system/error.js";
import { runsAuthority } from "./authority.js";
import { characterProblem, checkProblem } from "./checks.js";
import { AUTHORITY, ruleProblem } from "./commands.js";
import { CORRECT_BLOCK } from "./example.js";
import { type Document, readDocument } from "./json.js";
import { changeableUnder } from "./rights.js";
import { EXCLUSIONS, quoted } from "./selector-habits.js";
import { checkList, checkLists, MAX_ENTRIES } from "./selector-lists.js";
import { selectorProblem } from "./selector.js";
import { CHANGE_KINDS, PACKAGE_MANAGERS, type Step, STEP_KINDS } from "./terms.js";
import { type Contract, type ContractV1, type ContractV2, explicitTerms } from "./written.js";

export const MAX_STEPS = 500;

const MAX_CHECKS = 100;
const MAX_ARGUMENTS = 1024;
const MAX_STRING = 65_536;

const selectors = z.array(z.string()).check(z.maxLength(MAX_ENTRIES));
const word = z.string().check(z.minLength(1), z.maxLength(MAX_STRING));
const rule = z.strictObject({ argv: z.array(word).check(z.minLength(1), z.maxLength(MAX_ARGUMENTS)), cwd: word });

const version2 = z.strictObject({
  version: z.literal(2),
  change: selectors,
  leaveAlone: z.optional(selectors),
  checks: z.optional(z.array(z.string().check(z.maxLength(MAX_STRING))).check(z.maxLength(MAX_CHECKS))),
});

const version1 = z.strictObject({
  version: z.literal(1),
  write: selectors,
  create: selectors,
  delete: selectors,
  protected: selectors,
  commands: z.array(rule).check(z.maxLength(MAX_ENTRIES)),
  packageManager: z.enum(PACKAGE_MANAGERS),
});

const versioned = z.object({ version: z.literal([2, 1]) });

const FIELDS_OF_2 = 'A contract has "version": 2 and "change", and may have "leaveAlone" and "checks".';

/** What has become of version 1's fields. */
const SUCCESSORS: Record<Exclude<keyof ContractV1, "version">, string> = {
  write: 'List those files under "change".',
  create: 'List those files under "change".',
  delete: 'List those files under "change".',
  protected: 'List those files under "leaveAlone".',
  commands: 'Commands need no listing. Put those that test the work under "checks".',
  packageManager: "Take it out.",
};

const stepsSchema = z
  .array(z.strictObject({ title: z.string(), files: selectors, kinds: z.optional(z.array(z.enum(STEP_KINDS))) }))
  .check(z.minLength(1), z.maxLength(MAX_STEPS));

/** Reads the body of a contract block. `at` is where its first line stands in the plan. */
export function parseContract(json: string, at: Source): Contract {
  // Only the wording of an error rests on this, since it is also for text that is not JSON.
  const isMeantAs1 = /"version"\s*:\s*1\b/.test(json) && !/"(change|leaveAlone|checks)"\s*:/.test(json);
  const example = isMeantAs1 ? [] : CORRECT_BLOCK;
  const format = { code: "invalid-contract", name: "the contract", comments: false, example } as const;
  const { version } = readDocument(json, at, { ...format, schema: versioned, fields: () => FIELDS_OF_2 }).value;
  if (version === 2) {
    const document = readDocument(json, at, { ...format, schema: version2, fields: fieldsOf2 });
    checkVersion2(document);
    return document.value;
  }
  const document = readDocument(json, at, { ...format, schema: version1, fields: fieldsOf1 });
  checkVersion1(document);
  return document.value;
}

function fieldsOf2(_: unknown, unknown?: string): string {
  const successor = Object.entries(SUCCESSORS).find(([key]) => key === unknown)?.[1];
  return successor === undefined ? FIELDS_OF_2 : `It belongs to version 1. ${successor}`;
}

function fieldsOf1(inside: readonly unknown[], unknown = ""): string {
  if (inside.length > 0) return 'Write a command as { "argv": ["npm", "test"], "cwd": "." }.';
  if (Object.hasOwn(version2.shape, unknown)) return `It belongs to version 2. ${FIELDS_OF_2}`;
  return `A contract has exactly these fields: ${Object.keys(version1.shape).join(", ")}. A list may be [].`;
}

function checkVersion2({ value: { change, leaveAlone = [], checks = [] }, error }: Document<ContractV2>): void {
  if (change.length === 0) {
    throw error(["change"], "is empty", "List the files that the work will create, edit or delete.");
  }
  checkLists({ value: { change, leaveAlone }, error }, ["change"], "leaveAlone", EXCLUSIONS.change);
  for (const [index, check] of checks.entries()) {
    const fault = checkProblem(check) ?? (runsAuthority(["eval", check]) ? AUTHORITY : undefined);
    if (fault) throw error(["checks", index], fault.problem, fault.remedy);
  }
}

function checkVersion1(document: Document<ContractV1>): void {
  const contract = document.value;
  checkLists(document, CHANGE_KINDS, "protected", EXCLUSIONS.grant);
  for (const [index, command] of contract.commands.entries()) {
    const folder = command.cwd === "." ? undefined : selectorProblem(command.cwd.replaceAll("*", "_"));
    if (folder) {
      throw document.error(["commands", index, "cwd"], folder.problem, 'Write "." or a folder such as "packages/api".');
    }
    const unspeakable = characterProblem(command.argv.join(" "));
    if (unspeakable) throw document.error(["commands", index, "argv"], unspeakable.problem, unspeakable.remedy);
    const refused = ruleProblem(command, contract.packageManager);
    if (refused) throw document.error(["commands", index], refused.problem, refused.remedy);
  }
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
  const mayChange = contract ? changeableUnder(explicitTerms("", contract, [])) : () => true;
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
