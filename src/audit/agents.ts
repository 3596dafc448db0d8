/** The marks by which `requireEvidence: "agents"` knows a coding agent's work. docs/config.md lists them. */
import type { CommitMarks } from "../git/history.js";

const BRANCH = /^(claude|codex|copilot|cursor|devin|jules|opencode|openhands)\//i;

// By address or bot account, and never by first name alone: people are called Claude, Jules and Devin too.
const IDENTITY = new RegExp(
  [
    "noreply@anthropic\\.com",
    "(noreply|codex)@openai\\.com",
    "cursoragent@cursor\\.com",
    "noreply@opencode\\.ai",
    "(noreply|aider)@aider\\.chat",
    "openhands@all-hands\\.dev",
    "amp@ampcode\\.com",
    "\\+copilot@users\\.noreply\\.github\\.com",
    "\\(aider\\)",
    "^copilot$",
    "(claude|chatgpt-codex-connector|copilot-swe-agent|cursor|devin-ai-integration|google-labs-jules|opencode-agent)\\[bot\\]",
  ].join("|"),
  "i",
);

const TRAILER = /^(co-authored-by|assisted-by|generated-by):(.*)$/gim;

/** What shows that an agent worked on the pull request, as a phrase; undefined when nothing does. */
export function agentMark(
  pull: { author?: string | undefined; branch?: string | undefined },
  commits: readonly CommitMarks[],
): string | undefined {
  if (BRANCH.test(pull.branch ?? "")) return "its branch name";
  if (IDENTITY.test(pull.author ?? "")) return "its author";
  for (const { author, message } of commits) {
    if (IDENTITY.test(author)) return "a commit's author";
    for (const [, name = "", value = ""] of message.matchAll(TRAILER)) {
      if (name.toLowerCase() !== "co-authored-by" || IDENTITY.test(value)) return `a commit's ${name} trailer`;
    }
  }
  return undefined;
}
