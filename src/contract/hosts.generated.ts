// Made by `npm run bundle` from the descriptors in src/hosts/. The judge and the audit need these facts, and may not
// import the descriptors, which hold each host's adapter and installer.
export const HOST_NAMES: readonly string[] = [
  "claude",
  "codex",
  "opencode",
  "pi",
  "omp",
  "copilot",
  "vscode",
  "cursor",
  "gemini",
];
export const HOST_FOLDERS: readonly string[] = [".claude", ".codex", ".opencode", ".pi", ".omp"];
export const HOST_GUARDS: readonly string[] = [
  ".github/hooks/**",
  ".cursor/hooks.json",
  ".cursor/hooks/**",
  ".gemini/settings.json",
  ".gemini/.env",
  ".gemini/hooks/**",
  ".gemini/policies/**",
  ".gemini/extensions/**",
  ".gemini/agents/**",
  ".gemini/sandbox*",
  ".gemini/sandbox*/**",
];
export const HOST_SETTINGS: readonly string[] = [
  ".claude/settings.json",
  ".codex/hooks.json",
  ".codex/config.toml",
  ".opencode/plugins/taskfence.js",
  ".pi/extensions/taskfence.js",
  ".omp/extensions/taskfence.js",
  ".github/hooks/taskfence.json",
  ".cursor/hooks.json",
  ".gemini/settings.json",
];
export const PERSONAL_HOST_SETTINGS: readonly string[] = [".claude/settings.local.json"];
export const HOST_MARKS: readonly string[] = [
  "CLAUDECODE",
  "CODEX_THREAD_ID",
  "OPENCODE",
  "PI_CODING_AGENT",
  "OMPCODE",
  "COPILOT_CLI",
  "COPILOT_AGENT",
  "CURSOR_AGENT",
  "GEMINI_CLI",
];
export const PROJECT_VARIABLES: readonly string[] = ["CLAUDE_PROJECT_DIR", "COPILOT_PROJECT_DIR", "GEMINI_PROJECT_DIR"];
