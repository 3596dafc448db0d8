/** Gemini CLI under test. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { GEMINI_API } from "../support/gemini-api";
import { pinned } from "../support/host";
import type { Host, Stage } from "../support/host";
import { DELEGATED } from "../support/openai";
import { BROKEN } from "../support/shop";

const SETTINGS = {
  // With no model named, it would first ask one which to use.
  model: { name: "gemini-2.5-pro" },
  security: { auth: { selectedType: "gemini-api-key" } },
  general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
  privacy: { usageStatisticsEnabled: false },
  telemetry: { enabled: false },
};

export const command = ({ model, dir }: Stage, ...args: string[]) => ({
  program: process.execPath,
  args: [pinned("gemini", "@google/gemini-cli/bundle/gemini.js"), ...args],
  env: {
    GEMINI_API_KEY: "dummy",
    GOOGLE_GEMINI_BASE_URL: new URL(model.url).origin,
    // The machine's own settings stay out of the test.
    GEMINI_CLI_SYSTEM_SETTINGS_PATH: join(dir, "system/settings.json"),
    // It would load its 20 MB of code twice, to start again with a larger heap.
    GEMINI_CLI_NO_RELAUNCH: "true",
  },
});

export const gemini: Host = {
  name: "gemini",
  api: GEMINI_API,
  prepare({ home, root, write }) {
    const file = join(home, ".gemini/settings.json");
    const installed = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
    write({
      [file]: JSON.stringify({ ...installed, ...SETTINGS }),
      [join(home, ".gemini/trustedFolders.json")]: JSON.stringify({ [root]: "TRUST_FOLDER" }),
    });
  },
  headless: (stage, prompt) => command(stage, "--yolo", "-p", prompt),
  interactive: (stage) => command(stage, "--yolo"),
  greeting: /Type your message/,
  writes: (file_path, content) =>
    file_path === "src/add.js"
      ? { tool: "replace", input: { file_path, instruction: "Fix it", old_string: BROKEN, new_string: content } }
      : { tool: "write_file", input: { file_path, content } },
  runs: (command) => ({ tool: "run_shell_command", input: { command } }),
  delegates: (inner) => [
    {
      tool: "invoke_agent",
      input: { agent_name: "generalist", prompt: DELEGATED },
      inner: [...inner, { tool: "complete_task", input: { result: { response: "Done." } } }],
    },
  ],
};
