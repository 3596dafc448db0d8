import type { FindingCode, Severity } from "./findings.js";
import type { Terms } from "./terms.js";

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

export function modeOf(config: Config, terms: Pick<Terms, "kind">): Mode {
  return config.mode ?? (terms.kind === "explicit" ? "strict" : "observe");
}
