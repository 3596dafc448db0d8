import * as z from "zod/mini";
import { PACKAGE_MANAGERS } from "./terms.js";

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
