import * as z from "zod/mini";
import { decodeText } from "../text.js";
import { FINDING_CODES, SEVERITIES } from "./findings.js";
import type { FindingCode } from "./findings.js";
import { readDocument } from "./json.js";
import { CONFIG_FILE } from "./layout.js";
import { checkSelectors } from "./parse.js";
import type { Terms } from "./terms.js";

const MODES = ["observe", "warn", "strict"] as const;
const ALLOW_COMMANDS = ["git add", "git commit", "git switch -c", "git checkout -b"];

const list = (description: string, fallback: string[] = []) =>
  z._default(z.array(z.string().check(z.minLength(1))), fallback).check(z.describe(description));
const flag = (description: string, fallback: boolean) =>
  z._default(z.boolean(), fallback).check(z.describe(description));

const level = z.optional(z.enum([...SEVERITIES, "off"]));
const levels = Object.fromEntries(
  FINDING_CODES.map((code) => [code, code === "evidence-tampered" ? z.optional(z.literal("error")) : level]),
) as Record<FindingCode, typeof level>;

export const configSchema = z.strictObject({
  $schema: z.optional(z.string()),
  mode: z
    .optional(z.enum(MODES))
    .check(z.describe("observe records, warn also tells the agent, strict blocks. Unset: strict if explicit.")),
  requirePlan: flag("Refuse changes while no task is active.", false),
  protected: list("Selectors that no task may change."),
  unprotect: list("Exceptions to protected and to the agent hosts' folders. Never opens .git or .taskfence."),
  alwaysAllow: list("Selectors that every task may change."),
  allowCommands: list("Command prefixes for every task, never with --force or --no-verify.", ALLOW_COMMANDS),
  allowReadOnlyCommands: flag("false leaves only the listed commands.", true),
  allowTools: list("Name patterns of MCP and other unknown tools that strict lets through."),
  ignoreMinorExtras: flag("Outside an inferred contract, tests, docs and the like are only a notice.", true),
  modelHelp: flag("Ask Haiku when a plan is unclear, for those who also set git's taskfence.modelHelp.", false),
  requireEvidence: z
    ._default(z.enum(["never", "agents", "always"]), "never")
    .check(z.describe("Which pull requests must hold a task.")),
  exemptAuthors: list("Pull request authors who need no evidence and get no comment.", [
    "dependabot[bot]",
    "renovate[bot]",
  ]),
  requireReview: flag("A second person must accept the contract.", false),
  severity: z._default(z.strictObject(levels), {}).check(z.describe("The severity of each kind of finding.")),
});

export type Config = z.infer<typeof configSchema>;
export type Mode = (typeof MODES)[number];

export const DEFAULT_CONFIG: Config = configSchema.parse({});

/** `file` is how messages name this copy of the config. */
export function parseConfig(bytes: Uint8Array, file = CONFIG_FILE): Config {
  const document = readDocument(
    decodeText(bytes, file),
    { file, line: 1 },
    {
      code: "invalid-config",
      name: "the config",
      schema: configSchema,
      comments: true,
      fields: (inside) =>
        `Use only these: ${Object.keys(inside.length === 0 ? configSchema.shape : levels).join(", ")}.`,
    },
  );
  checkSelectors(document, ["protected", "unprotect", "alwaysAllow"]);
  return document.value;
}

export function modeOf(config: Config, terms: Pick<Terms, "kind">): Mode {
  return config.mode ?? (terms.kind === "explicit" ? "strict" : "observe");
}
