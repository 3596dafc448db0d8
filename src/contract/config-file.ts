/** Reads .taskfence/config.json. */
import * as z from "zod/mini";
import { decodeText } from "../system/text.js";
import { checkProblem } from "./checks.js";
import { type Config, DEFAULT_CONFIG, HOME_KEYS, MODES } from "./config.js";
import { FINDING_CODES, type FindingCode, SEVERITIES } from "./findings.js";
import { readDocument } from "./json.js";
import { CONFIG_FILE } from "./layout.js";
import { checkSelectors } from "./selector-lists.js";

type KeyOf<Value> = { [Key in keyof Config]-?: Config[Key] extends Value ? Key : never }[keyof Config];

const list = (key: KeyOf<string[]>, description: string) =>
  z._default(z.array(z.string().check(z.minLength(1))), DEFAULT_CONFIG[key]).check(z.describe(description));
const flag = (key: KeyOf<boolean>, description: string) =>
  z._default(z.boolean(), DEFAULT_CONFIG[key]).check(z.describe(description));

const level = z.optional(z.enum([...SEVERITIES, "off"]));
const levels = Object.fromEntries(
  FINDING_CODES.map((code) => [code, code === "evidence-tampered" ? z.optional(z.literal("error")) : level]),
) as Record<FindingCode, typeof level>;

export const configSchema = z.strictObject({
  $schema: z.optional(z.string()),
  mode: z
    .optional(z.enum(MODES))
    .check(z.describe("observe records, warn tells the agent, ask asks you, strict refuses. Unset: by the contract.")),
  requirePlan: flag("requirePlan", "Refuse changes while no task is active."),
  protected: list("protected", "Selectors that no task may change."),
  unprotect: list(
    "unprotect",
    "Exceptions to protected and to the agent hosts' folders. Never opens .git or .taskfence.",
  ),
  alwaysAllow: list("alwaysAllow", "Selectors that every task may change."),
  allowCommands: list("allowCommands", "Command prefixes that run unasked. Each covers only the risk that it spells."),
  askCommands: list("askCommands", "Command prefixes to ask about, beside those that no rollback can undo."),
  checks: list("checks", "Shell lines that `taskfence check` runs for every task, beside its contract's."),
  setup: z
    .optional(z.string())
    .check(z.describe("A shell line that `taskfence new` runs once in a task's sandbox, before the agent starts.")),
  allowReadOnlyCommands: flag("allowReadOnlyCommands", "false leaves a version 1 contract only its listed commands."),
  allowTools: list(
    "allowTools",
    "Name patterns of MCP and other unknown tools that a strict version 1 or prose plan may use.",
  ),
  ignoreMinorExtras: flag(
    "ignoreMinorExtras",
    "Tests, docs and the like outside the contract are only a notice, except under version 1.",
  ),
  modelHelp: flag("modelHelp", "Ask Haiku when a plan is unclear, for those who also set git's taskfence.modelHelp."),
  requireEvidence: z
    ._default(z.enum(["never", "agents", "always"]), DEFAULT_CONFIG.requireEvidence)
    .check(z.describe("Which pull requests must hold a task.")),
  exemptAuthors: list("exemptAuthors", "Pull request authors who need no evidence and get no comment."),
  requireReview: flag("requireReview", "A second person must accept the contract."),
  commentApprovals: flag("commentApprovals", "A writer's `/taskfence approve` comment approves a plan."),
  severity: z._default(z.strictObject(levels), {}).check(z.describe("The severity of each kind of finding.")),
});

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
      fields: (inside, unknown) =>
        HOME_KEYS.some((key) => key === unknown)
          ? "A project cannot set it. It goes in your own ~/.taskfence/config.json, or the one in TASKFENCE_HOME."
          : `Use only these: ${Object.keys(inside.length === 0 ? configSchema.shape : levels).join(", ")}.`,
    },
  );
  checkSelectors(document, ["protected", "unprotect", "alwaysAllow"]);
  for (const [index, line] of document.value.checks.entries()) {
    const fault = checkProblem(line);
    if (fault) throw document.error(["checks", index], fault.problem, fault.remedy);
  }
  const { setup } = document.value;
  const fault = setup === undefined ? undefined : checkProblem(setup);
  if (fault) throw document.error(["setup"], fault.problem, fault.remedy);
  return document.value;
}
