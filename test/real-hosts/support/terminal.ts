/** Runs a host's terminal interface under tmux, and plays the person who looks at it and types. */
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { onTestFinished } from "vitest";

type Launch = { program: string; args: string[]; env: Record<string, string> };

const PATIENCE = 60_000;

/** The tmux server has a socket of its own in `dir`, and knows only the host's environment. */
export function terminal({ dir, root }: { dir: string; root: string }, { program, args, env }: Launch) {
  const socket = join(mkdtempSync(join(dir, "tmux-")), "socket");
  const tmux = (...words: string[]) =>
    execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", socket, ...words], {
      env: { LANG: "C.UTF-8", ...env },
      encoding: "utf8",
    });
  const start = ["new-session", "-d", "-x", "100", "-y", "50", "-c", root, program, ...args];
  tmux("set-option", "-g", "remain-on-exit", "on", ";", ...start);
  const pid = Number(tmux("display-message", "-p", "#{pane_pid}"));
  const isRunning = () => tmux("display-message", "-p", "#{pane_dead}").trim() === "0";
  onTestFinished(() => {
    if (isRunning()) process.kill(-pid, "SIGKILL");
    tmux("kill-server");
  });
  const screen = () => tmux("capture-pane", "-p").trimEnd();

  /** Waits for something to be so, and shows the screen if it never is. */
  async function until(isSo: () => unknown, what = String(isSo)): Promise<void> {
    for (const end = Date.now() + PATIENCE; ; await setTimeout(100)) {
      const isLastLook = Date.now() > end || !isRunning();
      if (isSo()) return;
      if (isLastLook) throw new Error(`Waited in vain for ${what}. The screen shows:\n${screen()}`);
    }
  }

  /** Returns the screen's words, without the frames and line breaks that the host puts between them. */
  async function shows(wanted: RegExp): Promise<string> {
    await until(() => wanted.test(wordsOf(screen())), String(wanted));
    // The rest may still be being drawn, and a dialog ignores keys for its first moments.
    await setTimeout(500);
    return wordsOf(screen());
  }

  async function types(line: string): Promise<void> {
    tmux("send-keys", "-l", line);
    await until(() => screen().includes(line), "the typed line");
    await setTimeout(200);
    tmux("send-keys", "Enter");
  }

  return {
    screen,
    types,
    until,
    shows,
    /** One key at a time, or the host would take them for pasted text. */
    async press(...keys: string[]) {
      for (const key of keys) {
        tmux("send-keys", key);
        await setTimeout(200);
      }
    },
    async quits() {
      await types("/quit");
      await until(() => !isRunning(), "the host to end");
    },
    /** Saves the screen in the folder that TASKFENCE_SCREENS names, for a person to look at. */
    keep(name: string) {
      const folder = process.env.TASKFENCE_SCREENS;
      if (!folder) return;
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, `${name}.txt`), `${screen()}\n`);
    },
  };
}

const wordsOf = (screen: string) => screen.replace(/[\s\u2500-\u259f]+/g, " ");
