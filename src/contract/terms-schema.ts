import * as z from "zod/mini";
import { PACKAGE_MANAGERS, STEP_KINDS, type Terms } from "./terms.js";
import type { SignedTerms } from "./written.js";

const strings = z.array(z.string());
const maybeStrings = z.optional(strings);

const kinds = z.optional(z.array(z.enum(STEP_KINDS)).check(z.maxLength(STEP_KINDS.length)));
const planFile = z.object({ path: z.string(), id: z.string() });

const rights = {
  write: strings,
  create: strings,
  delete: strings,
  protected: strings,
  commands: z.array(z.object({ argv: strings, cwd: z.string() })),
  packageManager: z.enum(PACKAGE_MANAGERS),
};

const common = {
  title: z.string(),
  kind: z.enum(["explicit", "inferred"]),
  steps: z.array(z.object({ id: z.string(), title: z.string(), files: strings, kinds, undoes: maybeStrings })),
  alsoProtected: maybeStrings,
  alsoLeftAlone: maybeStrings,
  doubtful: maybeStrings,
  mayMean: maybeStrings,
  eitherRight: maybeStrings,
  stepsBy: z.optional(z.literal("model")),
  planFile: z.optional(planFile),
  planParts: z.optional(z.array(planFile)),
  sideFiles: maybeStrings,
  reason: z.optional(z.string()),
};

export const termsSchema: z.ZodMiniType<Terms> = z.object({
  ...common,
  contract: z.object(rights),
  filesOnly: z.optional(z.literal(true)),
  leaveAlone: strings,
  checks: maybeStrings,
});

export const signedTermsSchema: z.ZodMiniType<SignedTerms> = z.object({
  ...common,
  contract: z.discriminatedUnion("version", [
    z.object({ version: z.literal(1), ...rights }),
    z.object({ version: z.literal(2), change: strings, leaveAlone: maybeStrings, checks: maybeStrings }),
  ]),
  leaveAlone: maybeStrings,
});
