/** Where git takes ignore rules and attributes from, outside the worktree. */
import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { gitPath } from "./hooks.js";
import { askGit, gitRecords } from "./run.js";

/** The files need not exist. `configs` are those that could name others, and `stamp` is how they were. */
export type RuleFiles = { ignore: string[]; attributes: string[]; configs: string[]; stamp: string };

function stampOfAll(root: string, files: readonly string[]): string {
  const stats = files.map((file) => (existsSync(file) ? statSync(file, { bigint: true }) : undefined));
  return [root, ...stats.map((each) => each && `${each.ino} ${each.size} ${each.ctimeNs}`)].join();
}

/** Asks git only if its config has changed since `known`. */
export function ruleFiles(root: string, known: RuleFiles | undefined): RuleFiles {
  if (known && known.stamp === stampOfAll(root, known.configs)) return known;
  const { XDG_CONFIG_HOME: shared, HOME: home } = process.env;
  const personal = `${shared || `${home}/.config`}/git`;
  const listed = gitRecords(root, ["config", "--list", "--show-origin", "--name-only", "-z"]);
  const origins = listed.filter((record) => record.startsWith("file:")).map((record) => resolve(root, record.slice(5)));
  const configs = [...new Set([...origins, `${home}/.gitconfig`, `${personal}/config`])];
  const stamp = stampOfAll(root, configs);
  const info = gitPath(root, "info") ?? join(root, ".git/info");
  const named = (key: string): string | undefined =>
    listed.includes(key) ? askGit(root, ["config", "--type=path", key]) : undefined;
  // The system's attributes lie beside its config.
  const system = ["/etc/gitconfig", ...origins].flatMap((file) =>
    file.endsWith("/gitconfig") ? join(file, "../gitattributes") : [],
  );
  return {
    ignore: [resolve(root, named("core.excludesfile") ?? `${personal}/ignore`), join(info, "exclude")],
    attributes: [
      resolve(root, named("core.attributesfile") ?? `${personal}/attributes`),
      join(info, "attributes"),
      ...new Set(system),
    ],
    configs,
    stamp,
  };
}
