/** Where git takes ignore rules and attributes from, outside the worktree. */
import { join, resolve } from "node:path";
import { gitPath } from "./hooks.js";
import { askGit, gitRecords } from "./run.js";

/** The files need not exist. `configs` are those that could name others. */
export type RuleFiles = { ignore: string[]; attributes: string[]; configs: string[] };

export function ruleFiles(root: string): RuleFiles {
  const { XDG_CONFIG_HOME: shared, HOME: home } = process.env;
  const personal = `${shared || `${home}/.config`}/git`;
  const listed = gitRecords(root, ["config", "--list", "--show-origin", "--name-only", "-z"]);
  const origins = listed.filter((record) => record.startsWith("file:")).map((record) => resolve(root, record.slice(5)));
  const configs = [...new Set([...origins, `${home}/.gitconfig`, `${personal}/config`])];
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
  };
}
