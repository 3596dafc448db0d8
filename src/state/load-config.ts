/** The project's config. Checking it takes longer than the rest of a hook, so what it last came to is kept. */
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { parseConfig } from "../contract/config-file.js";
import { type Config, DEFAULT_CONFIG } from "../contract/config.js";
import { CONFIG_FILE } from "../contract/layout.js";
import { readLeftOut } from "../git/sparse.js";
import { attempt, parseJson, succeeds } from "../system/attempt.js";
import { TaskfenceError } from "../system/error.js";
import { replaceFile } from "../system/write.js";
import { checkState, prepareStore, type Project } from "./project.js";

type Memo = { key: string; config: Config };

const memoFile = ({ store }: Project): string => join(store, "config");

/** The config of the worktree at `root`, with no memo read or written. */
export function readConfig(root: string): Config {
  const bytes = configBytes(root);
  return bytes === undefined ? DEFAULT_CONFIG : parseConfig(bytes);
}

function configBytes(root: string): Buffer | undefined {
  const file = join(root, CONFIG_FILE);
  if (!existsSync(file)) return readLeftOut(root, CONFIG_FILE);
  if (statSync(file).isFile()) return readFileSync(file);
  throw new TaskfenceError("invalid-config", `${CONFIG_FILE} is not a file.`, "Move it aside.");
}

export const hasConfig = ({ configRoot }: Project): boolean => configBytes(configRoot) !== undefined;

export function loadConfig(project: Project): Config {
  const bytes = configBytes(project.configRoot);
  if (bytes === undefined) return DEFAULT_CONFIG;
  const text = bytes.toString();
  // A sandbox's agent can write its store. And text with a replacement character may not tell what the bytes were.
  if (project.isSandboxed || text.includes("\ufffd")) return parseConfig(bytes);
  // Another release may have other defaults.
  const key = JSON.stringify(DEFAULT_CONFIG) + text;
  return recall(project, key) ?? remember(project, { key, config: parseConfig(bytes) });
}

function recall(project: Project, key: string): Config | undefined {
  const text = succeeds(checkState) ? attempt(() => readFileSync(memoFile(project), "utf8")) : undefined;
  const memo = parseJson(text) as Memo | undefined;
  return memo?.key === key ? memo.config : undefined;
}

function remember(project: Project, memo: Memo): Config {
  try {
    prepareStore(project);
    replaceFile(memoFile(project), JSON.stringify(memo), project.store);
  } catch {
    // The next run reads the config again.
  }
  return memo.config;
}
