import type { FindingCode, Severity } from "./findings.js";
import { kindOf, type Terms } from "./terms.js";

export const MODES = ["observe", "warn", "strict"] as const;
export type Mode = (typeof MODES)[number];

export type Config = {
  mode?: Mode | undefined;
  requirePlan: boolean;
  protected: string[];
  unprotect: string[];
  alwaysAllow: string[];
  allowCommands: string[];
  allowReadOnlyCommands: boolean;
  allowTools: string[];
  ignoreMinorExtras: boolean;
  modelHelp: boolean;
  requireEvidence: "never" | "agents" | "always";
  exemptAuthors: string[];
  requireReview: boolean;
  severity: Partial<Record<FindingCode, Severity | "off" | undefined>>;
};

export const DEFAULT_CONFIG: Config = {
  requirePlan: false,
  protected: [],
  unprotect: [],
  alwaysAllow: [],
  allowCommands: ["git add", "git commit", "git switch -c", "git checkout -b"],
  allowReadOnlyCommands: true,
  allowTools: [],
  ignoreMinorExtras: true,
  modelHelp: false,
  requireEvidence: "never",
  exemptAuthors: ["dependabot[bot]", "renovate[bot]"],
  requireReview: false,
  severity: {},
};

/** `mode` is what the fence does about a change outside the contract. `isEnforced` says that the audit fails one. */
export type Strictness = { kind: Terms["kind"]; mode: Mode; isEnforced: boolean };

/** How strict a task is, for the hook and the audit alike. */
export function strictnessOf(revisions: readonly Pick<Terms, "kind">[], config: Config): Strictness {
  const kind = kindOf(revisions);
  const mode = config.mode ?? (kind === "explicit" ? "strict" : "observe");
  return { kind, mode, isEnforced: kind === "explicit" || mode === "strict" };
}
