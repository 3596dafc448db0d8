import * as z from "zod/mini";

export const PACKAGE_MANAGERS = ["npm", "pnpm", "yarn", "bun", "none"] as const;

const strings = z.array(z.string());

const commandRuleSchema = z.object({ argv: strings, cwd: z.string() });

const contractSchema = z.object({
  version: z.literal(1),
  write: strings,
  create: strings,
  delete: strings,
  protected: strings,
  commands: z.array(commandRuleSchema),
  packageManager: z.enum(PACKAGE_MANAGERS),
});

const stepSchema = z.object({
  id: z.string(),
  title: z.string(),
  /** Selectors of the files that the step promises to change. Empty when no diff can show the step. */
  files: strings,
});

/** Everything that a person approves, and so everything that the judge may rely on. */
export const termsSchema = z.object({
  title: z.string(),
  kind: z.enum(["explicit", "inferred"]),
  contract: contractSchema,
  steps: z.array(stepSchema),
  /** Selectors that an inferred plan says not to touch. They beat its wildcards, and are never minor extras. */
  leaveAlone: strings,
  /** Those selectors of an inferred contract, and of `leaveAlone`, that the reader was not sure of. */
  doubtful: z.optional(strings),
  /** Selectors of files that an inferred contract does not allow, though the plan may have meant them. */
  mayMean: z.optional(strings),
  /** Set when a model, and not the offline reader or a person, gave the steps. */
  stepsBy: z.optional(z.literal("model")),
  /** The plan's own file, when it lies in the project: its path, and the git object id of the approved text. */
  planFile: z.optional(z.object({ path: z.string(), id: z.string() })),
});

export type CommandRule = z.infer<typeof commandRuleSchema>;
export type Contract = z.infer<typeof contractSchema>;
export type Step = z.infer<typeof stepSchema>;
export type Terms = z.infer<typeof termsSchema>;

/** What happened to a path, which is also the name of the right that it needs. */
export const CHANGE_KINDS = ["write", "create", "delete"] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

/** Removing a file that was not there at the start falls under `create`, the right that made it. */
export function changeKind(existedAtStart: boolean, existsNow: boolean): ChangeKind {
  return existedAtStart ? (existsNow ? "write" : "delete") : "create";
}

/** What a plan that names no files allows, so that it does not flag everything. */
export const ANY_FILE = "**";

/** Every selector under any of the three rights. */
export function grantedBy(contract: Contract): string[] {
  return [...new Set(CHANGE_KINDS.flatMap((right) => contract[right]))];
}

export function namesNoFiles({ kind, contract }: Terms): boolean {
  return kind === "inferred" && contract.write.includes(ANY_FILE);
}

/** The mark on the steps in force, to spread into whatever shows them. */
export function markOfSteps(revisions: readonly Terms[]): Pick<Terms, "stepsBy"> {
  const stepsBy = revisions.findLast(({ steps }) => steps.length > 0)?.stepsBy;
  return stepsBy ? { stepsBy } : {};
}
