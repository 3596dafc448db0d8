/** Starts the real Claude Code's terminal interface. */
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { binaryOf, hostEnvironment, pluginCopy } from "./claude";
import type { Repo } from "./host";
import { scriptedModel } from "./model";
import { terminal } from "./terminal";

const NOBODY = "65534";

export async function claudeInTerminal(repo: Repo, mode: string, more: string[] = []) {
  const model = await scriptedModel();
  const env = hostEnvironment(repo, model.url);
  // What a person would have answered at its first start.
  const state = {
    hasCompletedOnboarding: true,
    customApiKeyResponses: { approved: [env.ANTHROPIC_API_KEY.slice(-20)] },
    projects: { [repo.root]: { hasTrustDialogAccepted: true } },
  };
  const settings = { skipDangerousModePermissionPrompt: true, ...(mode !== "auto" && { disableAutoMode: "disable" }) };
  repo.write({
    [join(env.CLAUDE_CONFIG_DIR, ".claude.json")]: JSON.stringify(state),
    [join(env.CLAUDE_CONFIG_DIR, "settings.json")]: JSON.stringify(settings),
  });
  const flags = ["--permission-mode", mode, "--plugin-dir", pluginCopy(repo), ...more];
  const user = mode === "bypassPermissions" ? otherThanRoot(repo) : { command: [binaryOf()] };
  const [program, ...args] = [...user.command, ...flags];
  const ui = terminal(repo, { program, args, env });
  await ui.shows(/Claude Code v[^]*❯/);

  return {
    ...ui,
    model,
    /** Picks the dialog's choice that is called `label`. */
    picks: (label: string) => ui.press(new RegExp(`(\\d)\\. ${label}`).exec(ui.screen())[1]),
    /** Ends the host, after which the test may look at the repository through git again. */
    async quits() {
      await ui.quits();
      user.giveBack?.();
    },
  };
}

/** The host does not skip permissions for root. */
function otherThanRoot({ dir }: Repo): { command: string[]; giveBack?: () => void } {
  if (process.getuid() !== 0) return { command: [binaryOf()] };
  // An ordinary user is root only in the namespace that was made for the tests' network.
  const [, outside] = readFileSync("/proc/self/uid_map", "utf8").trim().split(/\s+/);
  if (outside !== "0") return { command: ["unshare", `--map-user=${outside}`, binaryOf()] };

  // The checkout may lie where nobody else can read.
  const copy = join(dir, "claude");
  copyFileSync(binaryOf(), copy);
  const giveTo = (id: string) => void execFileSync("chown", ["-R", `${id}:${id}`, dir]);
  giveTo(NOBODY);
  return {
    command: ["setpriv", `--reuid=${NOBODY}`, `--regid=${NOBODY}`, "--clear-groups", copy],
    giveBack: () => giveTo("0"),
  };
}
