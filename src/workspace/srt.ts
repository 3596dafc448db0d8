/** Anthropic's Sandbox Runtime. It wraps one process, so the sandbox is only a settings file. */
import { appendFileSync, existsSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { LAUNCHER } from "../git/hooks.js";
import { userKey } from "../state/keys.js";
import { openProject, prepareState } from "../state/project.js";
import { TaskfenceError } from "../system/error.js";
import { inside, realPath } from "../system/paths.js";
import { replaceFile } from "../system/write.js";
import { assignments, type Backend, fenceVariables } from "./backend.js";
import { fromHome, readPreferences, taskHome } from "./home.js";
import { pluginFolder } from "./plugin.js";
import { userShell } from "./programs.js";
import { agentSide, HOOK_SETTINGS, prepareAgent } from "./srt-agent.js";
import type { Workspace } from "./workspace.js";

const SECRETS = ["~/.ssh", "~/.gnupg", "~/.git-credentials", "~/.config/git/credentials", "~/.netrc", "~/.config/gh"];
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
const scratchFolder = ({ folder }: Workspace): string => join(folder, "tmp");

export const srt: Backend = {
  needs: { sandbox: process.platform === "linux" ? ["srt", "bwrap", "socat", "rg"] : ["srt"], agent: true },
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
    mkdirSync(dirname(join(project.root, ".git", LAUNCHER)), { recursive: true });
    mkdirSync(scratchFolder(workspace), { mode: 0o700 });
    prepare(workspace, { isNew: true });
  },
  prepare: (workspace) => prepare(workspace, { isNew: false }),
  agent: (workspace, argv) => srt.exec(workspace, argv),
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

function prepare(workspace: Workspace, when: { isNew: boolean }): void {
  prepareAgent(workspace, when);
  replaceFile(settingsFile(workspace), `${JSON.stringify(settingsOf(workspace), null, 2)}\n`, workspace.folder);
}

/** Git follows no link, and some repositories make `.claude` one. */
function asGitSees(clone: string, paths: readonly string[]): string[] {
  return paths.flatMap((path) => inside(clone, realPath(join(clone, path))) || []);
}

function settingsOf(workspace: Workspace): object {
  const { allowedDomains = [], denyRead = [] } = readPreferences();
  const { clone, state } = workspace;
  const agent = agentSide(workspace, scratchFolder(workspace));
  const writable = [state, ...agent.writable, scratchFolder(workspace)];
  // This makes the key if there is none yet: on Linux, srt hides only what exists when it starts.
  const key = userKey(openProject(clone));
  const keyFiles = "file" in key ? [key.file.replace(/\.pub$/, "")] : [];
  return {
    network: { allowedDomains: [...agent.domains, ...allowedDomains], deniedDomains: [] },
    filesystem: {
      denyRead: [
        prepareState(undefined),
        join(taskHome(), "tasks"),
        ...agent.hidden,
        ...[...keyFiles, ...SECRETS, ...denyRead].map(fromHome),
      ],
      allowRead: [pluginFolder(workspace), ...agent.shown, ...writable],
      allowWrite: [clone, ...writable],
      denyWrite: [...agent.readOnly, dirname(join(clone, ".git", LAUNCHER)), ...SHARED_FOLDERS.map(fromHome)],
    },
    allowPty: true,
  };
}

function variables(workspace: Workspace): Record<string, string> {
  const scratch = scratchFolder(workspace);
  return {
    ...fenceVariables(workspace),
    ...agentSide(workspace, scratch).variables,
    TMPDIR: scratch,
    XDG_CACHE_HOME: join(scratch, "cache"),
    npm_config_cache: join(scratch, "cache/npm"),
  };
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
