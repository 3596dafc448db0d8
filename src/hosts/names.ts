export const HOSTS = ["claude", "codex", "opencode", "pi", "omp", "copilot"] as const;

export type Host = (typeof HOSTS)[number];
