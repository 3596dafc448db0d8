/** What the agent needs of an srt sandbox: a folder of its own, its model's hosts, and hook settings that it cannot change. */
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { isIP } from "node:net";
import { dirname, join } from "node:path";
import { HOST_SETTINGS, PERSONAL_HOST_SETTINGS } from "../contract/hosts.generated.js";
import { claudeFolder } from "../hosts/claude/files.js";
import { openProject } from "../state/project.js";
import { projectFile } from "../system/file-changes.js";
import type { Workspace } from "./workspace.js";

export type AgentSide = {
  domains: string[];
  writable: string[];
  readOnly: string[];
  /** Paths to show again below a hidden one. */
  shown: string[];
  hidden: string[];
  variables: Record<string, string>;
  /** Variables of the host's that the agent needs, though they hold a secret. */
  passed: string[];
};

const MODEL_HOSTS = ["api.anthropic.com", "claude.ai", "platform.claude.com", "console.anthropic.com"];

/** Paths in the clone. */
export const HOOK_SETTINGS = [...HOST_SETTINGS, ...PERSONAL_HOST_SETTINGS].filter((path) =>
  path.startsWith(".claude/"),
);

const agentFolder = ({ folder }: Workspace): string => join(folder, "claude");

/** Runs before each session. */
export function prepareAgent(workspace: Workspace, { isNew }: { isNew: boolean }): void {
  if (!isNew) return;
  const project = openProject(workspace.clone);
  // Real files, because a placeholder goes when any session ends, and would leave the other sessions unprotected.
  const settings = HOOK_SETTINGS.map((path) => projectFile(project, path));
  for (const file of [...settings, join(agentFolder(workspace), "settings.json")]) {
    mkdirSync(dirname(file), { recursive: true });
    if (!existsSync(file)) writeFileSync(file, "{}\n");
  }
  writeFileSync(join(agentFolder(workspace), ".claude.json"), '{ "hasCompletedOnboarding": true }\n');
}

export function agentSide(workspace: Workspace, scratch: string): AgentSide {
  const folder = agentFolder(workspace);
  const gateway = modelGateway();
  const host = gateway?.hostname.replace(/^\[|\]$/g, "") ?? "";
  // srt sends local and private addresses past its proxy, and from inside they lead nowhere.
  const direct = ["localhost", "127.0.0.1", "::1"].filter((each) => each !== host).join();
  return {
    domains: gateway ? [...MODEL_HOSTS, gateway.host] : MODEL_HOSTS,
    writable: [folder],
    readOnly: [...HOOK_SETTINGS.map((path) => join(workspace.clone, path)), join(folder, "settings.json")],
    shown: [],
    hidden: [join(claudeFolder(), ".credentials.json")],
    variables: {
      CLAUDE_CONFIG_DIR: folder,
      CLAUDE_CODE_TMPDIR: scratch,
      ...((host === "localhost" || isIP(host) !== 0) && { NO_PROXY: direct, no_proxy: direct }),
    },
    passed: ["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "CLAUDE_CODE_OAUTH_TOKEN"],
  };
}

function modelGateway(): URL | undefined {
  const url = process.env.ANTHROPIC_BASE_URL ?? "";
  return URL.canParse(url) ? new URL(url) : undefined;
}
