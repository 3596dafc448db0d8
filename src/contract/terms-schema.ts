import * as z from "zod/mini";
import { PACKAGE_MANAGERS, type Terms } from "./terms.js";

const strings = z.array(z.string());

export const termsSchema: z.ZodMiniType<Terms> = z.object({
  title: z.string(),
  kind: z.enum(["explicit", "inferred"]),
  contract: z.object({
    version: z.literal(1),
    write: strings,
    create: strings,
    delete: strings,
    protected: strings,
    commands: z.array(z.object({ argv: strings, cwd: z.string() })),
    packageManager: z.enum(PACKAGE_MANAGERS),
  }),
  steps: z.array(z.object({ id: z.string(), title: z.string(), files: strings, undoes: z.optional(strings) })),
  alsoProtected: z.optional(strings),
  leaveAlone: strings,
  doubtful: z.optional(strings),
  mayMean: z.optional(strings),
  eitherRight: z.optional(strings),
  stepsBy: z.optional(z.literal("model")),
  planFile: z.optional(z.object({ path: z.string(), id: z.string() })),
});
