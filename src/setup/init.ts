/** Setting a repository up. What is already there is kept, so it can be run again. */
import { DEFAULT_CONFIG } from "../contract/config.js";
import { parseConfig } from "../contract/config-file.js";
import { CONFIG_FILE, SIGNERS_FILE, TASKS_FOLDER } from "../contract/layout.js";
import { FIXED_FILES } from "../evidence/format.js";
import { parseSigners, wouldTrust } from "../evidence/signers.js";
import { ignoredAmong } from "../git/status.js";
import { pathWarnings } from "../hosts/install/bundle.js";
import { userKey } from "../state/keys.js";
import type { Project } from "../state/project.js";
import { type FileChanges, joinChanges, NO_CHANGES, projectFile, readText, writing } from "../system/file-changes.js";
import { setValue } from "../system/json-edit.js";
import { inside } from "../system/paths.js";
import { someOf } from "../system/text.js";
import { gitHookChanges } from "./git-hook.js";
import { chooseHosts } from "./installers.js";
import { linterChanges } from "./linters.js";
import { gitGrepChanges, ignoreFileChanges } from "./searches.js";
import { ownSigner } from "./signer.js";
import { acceptWorkflowChanges, workflowChanges } from "./workflow.js";

export type InitOptions = { enforce?: boolean; action?: string };

const FIRST_CONFIG = { allowCommands: [...DEFAULT_CONFIG.allowCommands, "git push", "gh pr create"] };

export function initChanges(project: Project, hosts: readonly string[], options: InitOptions): FileChanges {
  const { enforce = false, action } = options;
  const installers = chooseHosts(hosts).map((host) => host.installer(host));
  const committed = joinChanges([
    configChanges(project, enforce),
    // Committing these now keeps a merge from bringing them into a worktree that has them untracked, which git refuses.
    ...[...FIXED_FILES].map(([path, text]) =>
      writing(projectFile(project, path), text, "keep git's rules off the evidence"),
    ),
    ignoreFileChanges(project),
    linterChanges(project),
    workflowChanges(project, action),
    acceptWorkflowChanges(project),
    ...installers.map((installer) => installer.install(project)),
    enforce ? signerChanges(project) : NO_CHANGES,
  ]);
  const warnings = [...ignoreWarnings(project, committed), ...pathWarnings(project)];
  const local = [gitHookChanges(project, { mayEditCommitted: true }), gitGrepChanges(project)];
  return joinChanges([committed, ...local, { changes: [], warnings }]);
}

function configChanges(project: Project, enforce: boolean): FileChanges {
  const file = projectFile(project, CONFIG_FILE);
  const existing = readText(file);
  const text = existing ?? `${JSON.stringify(FIRST_CONFIG, null, 2)}\n`;
  const { requireEvidence } = parseConfig(Buffer.from(text));
  if (!enforce || requireEvidence !== "never") return writing(file, text, "create the config");
  const does = `${existing === undefined ? "create the config, and " : ""}require evidence in agents' pull requests`;
  return writing(file, setValue(text, ["requireEvidence"], "agents"), does);
}

function signerChanges(project: Project): FileChanges {
  const file = projectFile(project, SIGNERS_FILE);
  const text = readText(file) ?? "";
  const signer = ownSigner(project);
  if (wouldTrust(parseSigners(Buffer.from(text), SIGNERS_FILE), userKey(project))) return NO_CHANGES;
  const gap = text === "" || text.endsWith("\n") ? "" : "\n";
  return writing(file, `${text}${gap}${signer.line}\n`, `trust the key of ${signer.principal}`);
}

function ignoreWarnings({ root }: Project, { changes }: FileChanges): string[] {
  const paths = [...changes.flatMap(({ file }) => inside(root, file) ?? []), TASKS_FOLDER];
  const ignored = [...ignoredAmong(root, paths)];
  if (ignored.length === 0) return [];
  return [
    `Git ignores ${someOf(ignored)}, so teammates and CI would not get it. \`git check-ignore -v\` shows the rule.`,
  ];
}
