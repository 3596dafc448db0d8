/** Anthropic's Sandbox Runtime. It wraps one process, so the sandbox is only a settings file. */
import { appendFileSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { isIP } from "node:net";
import { dirname, join } from "node:path";
import { HOST_SETTINGS, PERSONAL_HOST_SETTINGS } from "../contract/hosts.generated.js";
import { LAUNCHER } from "../git/hooks.js";
import { claudeFolder } from "../hosts/claude/files.js";
import { userKey } from "../state/keys.js";
import { openProject, prepareState } from "../state/project.js";
import { TaskfenceError } from "../system/error.js";
import { projectFile } from "../system/file-changes.js";
import { inside, realPath } from "../system/paths.js";
import { replaceFile } from "../system/write.js";
import { assignments, type Backend, fenceVariables } from "./backend.js";
import { fromHome, readPreferences, taskHome } from "./home.js";
import { pluginFolder } from "./plugin.js";
import { userShell } from "./programs.js";
import type { Workspace } from "./workspace.js";

const MODEL_HOSTS = ["api.anthropic.com", "claude.ai", "platform.claude.com", "console.anthropic.com"];
const SECRETS = ["~/.ssh", "~/.gnupg", "~/.git-credentials", "~/.config/git/credentials", "~/.netrc", "~/.config/gh"];
const HOOK_SETTINGS = [...HOST_SETTINGS, ...PERSONAL_HOST_SETTINGS].filter((path) => path.startsWith(".claude/"));
/** What srt leaves writable unless it is told otherwise. */
const SHARED_FOLDERS = ["/tmp/claude", "~/.npm/_logs", "~/.claude/debug"];

/** On Linux, srt protects each of these that is absent by putting a device in its place, which git cannot add. */
const PLACEHOLDERS = [
  ...".gitconfig .gitmodules .bashrc .bash_profile .zshrc .zprofile .profile .ripgreprc .mcp.json".split(" "),
  ...".vscode .idea .claude/commands .claude/agents".split(" "),
];

const COVERED = [...HOOK_SETTINGS, ...PLACEHOLDERS];

/** Editors and Claude Code write these unasked. */
const PERSONAL = [".vscode", ".idea", ".claude/settings.local.json"];
const MAY_HOLD_WORK = COVERED.filter((path) => !PERSONAL.includes(path));

const settingsFile = ({ folder }: Workspace): string => join(folder, "srt.json");
const agentFolder = ({ folder }: Workspace): string => join(folder, "claude");
const scratchFolder = ({ folder }: Workspace): string => join(folder, "tmp");

export const srt: Backend = {
  needs: { sandbox: process.platform === "linux" ? ["srt", "bwrap", "socat", "rg"] : ["srt"], agent: ["claude"] },
  forwardsSshAgent: false,
  hidesKey: true,
  excludes: ({ clone }) => asGitSees(clone, MAY_HOLD_WORK),
  create(workspace) {
    if (/[*?[\]]/.test(workspace.clone)) {
      throw new TaskfenceError(
        "unusable-home",
        `srt would read ${workspace.clone} as a pattern, because the path has *, ? or a square bracket in it.`,
        "Set TASKFENCE_HOME to a path without one.",
      );
    }
    const project = openProject(workspace.clone);
    const absent = asGitSees(project.root, COVERED).filter((path) => !existsSync(join(project.root, path)));
    const rules = absent.map((path) => `/${path.replace(/[\\*?[]/g, "\\$&")}\n`);
    const exclude = join(project.root, ".git/info/exclude");
    mkdirSync(dirname(exclude), { recursive: true });
    appendFileSync(exclude, `\n# The sandbox's own files.\n${rules.join("")}`);
    // Real files, because a placeholder goes when any session ends, and would leave the other sessions unprotected.
    const settings = HOOK_SETTINGS.map((path) => projectFile(project, path));
    for (const file of [...settings, join(agentFolder(workspace), "settings.json")]) {
      mkdirSync(dirname(file), { recursive: true });
      if (!existsSync(file)) writeFileSync(file, "{}\n");
    }
    writeFileSync(join(agentFolder(workspace), ".claude.json"), '{ "hasCompletedOnboarding": true }\n');
    mkdirSync(dirname(join(project.root, ".git", LAUNCHER)), { recursive: true });
    mkdirSync(scratchFolder(workspace), { mode: 0o700 });
    srt.prepare(workspace);
  },
  prepare(workspace) {
    replaceFile(settingsFile(workspace), `${JSON.stringify(settingsOf(workspace), null, 2)}\n`, workspace.folder);
  },
  agent: (workspace, args) => srt.exec(workspace, ["claude", ...args]),
  shell: (workspace) => srt.exec(workspace, [userShell()]),
  exec: (workspace, argv) => ({
    // The variables are set inside, since srt sets some of the same ones, and keeps its own sockets in TMPDIR.
    argv: ["srt", "--settings", settingsFile(workspace), "--", "env", ...assignments(variables(workspace)), ...argv],
    cwd: workspace.clone,
    env: { SSH_AUTH_SOCK: undefined, ...withoutGitSigning() },
    hidesSignals: true,
  }),
  remove: () => undefined,
};

/** Git follows no link, and some repositories make `.claude` one. */
function asGitSees(clone: string, paths: readonly string[]): string[] {
  return paths.flatMap((path) => inside(clone, realPath(join(clone, path))) || []);
}

function settingsOf(workspace: Workspace): object {
  const { allowedDomains = [], denyRead = [] } = readPreferences();
  const { clone, state } = workspace;
  const writable = [state, agentFolder(workspace), scratchFolder(workspace)];
  // This makes the key if there is none yet: on Linux, srt hides only what exists when it starts.
  const key = userKey(openProject(clone));
  const keyFiles = "file" in key ? [key.file.replace(/\.pub$/, "")] : [];
  const gateway = modelGateway();
  const modelHosts = gateway ? [...MODEL_HOSTS, gateway.host] : MODEL_HOSTS;
  return {
    network: { allowedDomains: [...modelHosts, ...allowedDomains], deniedDomains: [] },
    filesystem: {
      denyRead: [
        prepareState(undefined),
        join(taskHome(), "tasks"),
        join(claudeFolder(), ".credentials.json"),
        ...[...keyFiles, ...SECRETS, ...denyRead].map(fromHome),
      ],
      allowRead: [pluginFolder(workspace), ...writable],
      allowWrite: [clone, ...writable],
      denyWrite: [
        ...HOOK_SETTINGS.map((path) => join(clone, path)),
        dirname(join(clone, ".git", LAUNCHER)),
        join(agentFolder(workspace), "settings.json"),
        ...SHARED_FOLDERS.map(fromHome),
      ],
    },
    allowPty: true,
  };
}

function variables(workspace: Workspace): Record<string, string> {
  const scratch = scratchFolder(workspace);
  const host = modelGateway()?.hostname.replace(/^\[|\]$/g, "") ?? "";
  // srt sends local and private addresses past its proxy, and from inside they lead nowhere.
  const direct = ["localhost", "127.0.0.1", "::1"].filter((each) => each !== host).join();
  return {
    ...fenceVariables(workspace),
    CLAUDE_CONFIG_DIR: agentFolder(workspace),
    CLAUDE_CODE_TMPDIR: scratch,
    TMPDIR: scratch,
    XDG_CACHE_HOME: join(scratch, "cache"),
    npm_config_cache: join(scratch, "cache/npm"),
    ...((host === "localhost" || isIP(host) !== 0) && { NO_PROXY: direct, no_proxy: direct }),
  };
}

function modelGateway(): URL | undefined {
  const url = process.env.ANTHROPIC_BASE_URL ?? "";
  return URL.canParse(url) ? new URL(url) : undefined;
}

/** The user's git config is read inside, and with the key out of reach, signing would fail every commit. */
function withoutGitSigning(): Record<string, string> {
  const first = Number(process.env.GIT_CONFIG_COUNT) || 0;
  const keys = ["commit.gpgSign", "tag.gpgSign"];
  const pairs = keys.flatMap((key, index) => [
    [`GIT_CONFIG_KEY_${first + index}`, key],
    [`GIT_CONFIG_VALUE_${first + index}`, "false"],
  ]);
  return { ...Object.fromEntries(pairs), GIT_CONFIG_COUNT: String(first + keys.length) };
}
