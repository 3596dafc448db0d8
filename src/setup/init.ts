/** Setting a repository up. What is already there is kept, so it can be run again. */
import { DEFAULT_CONFIG } from "../contract/config.js";
import { parseConfig } from "../contract/config-file.js";
import { CONFIG_FILE, SIGNERS_FILE, TASKS_FOLDER } from "../contract/layout.js";
import { FIXED_FILES } from "../evidence/format.js";
import { parseSigners } from "../evidence/signers.js";
import { inside } from "../fence/paths.js";
import type { Project } from "../fence/project.js";
import { ignoredAmong } from "../git/status.js";
import { someOf } from "../text.js";
import { pathWarnings } from "./bundle.js";
import { projectFile, readText, writing } from "./files.js";
import { gitHookSteps } from "./git-hook.js";
import { installersFor } from "./installers.js";
import { setValue } from "./json-edit.js";
import { isListed, ownSigner } from "./signer.js";
import { joinSteps, NO_STEPS } from "./step.js";
import type { Steps } from "./step.js";
import { acceptWorkflowSteps, workflowSteps } from "./workflow.js";

export type InitOptions = { enforce?: boolean; action?: string };

const FIRST_CONFIG = { allowCommands: [...DEFAULT_CONFIG.allowCommands, "git push", "gh pr create"] };

export function initSteps(project: Project, hosts: readonly string[], options: InitOptions): Steps {
  const { enforce = false, action } = options;
  const installers = installersFor(hosts);
  const committed = joinSteps([
    configSteps(project, enforce),
    // Committed with the set-up, they are never untracked in one worktree and arriving by a merge from another.
    ...[...FIXED_FILES].map(([path, text]) =>
      writing(projectFile(project, path), text, "keep git's rules off the evidence"),
    ),
    workflowSteps(project, action),
    acceptWorkflowSteps(project),
    ...installers.map((installer) => installer.install(project)),
    enforce ? signerSteps(project) : NO_STEPS,
  ]);
  const warnings = [...ignoreWarnings(project, committed), ...pathWarnings(project)];
  return joinSteps([committed, gitHookSteps(project, { mayEditCommitted: true }), { steps: [], warnings }]);
}

function configSteps(project: Project, enforce: boolean): Steps {
  const file = projectFile(project, CONFIG_FILE);
  const existing = readText(file);
  const text = existing ?? `${JSON.stringify(FIRST_CONFIG, null, 2)}\n`;
  const { requireEvidence } = parseConfig(Buffer.from(text));
  if (!enforce || requireEvidence !== "never") return writing(file, text, "create the config");
  const does = `${existing === undefined ? "create the config, and " : ""}require evidence in agents' pull requests`;
  return writing(file, setValue(text, ["requireEvidence"], "agents"), does);
}

function signerSteps(project: Project): Steps {
  const file = projectFile(project, SIGNERS_FILE);
  const text = readText(file) ?? "";
  const signer = ownSigner(project);
  if (isListed(signer, parseSigners(Buffer.from(text), SIGNERS_FILE))) return NO_STEPS;
  const gap = text === "" || text.endsWith("\n") ? "" : "\n";
  return writing(file, `${text}${gap}${signer.line}\n`, `trust the key of ${signer.principal}`);
}

function ignoreWarnings({ root }: Project, { steps }: Steps): string[] {
  const paths = [...steps.flatMap(({ file }) => inside(root, file) ?? []), TASKS_FOLDER];
  const ignored = [...ignoredAmong(root, paths)];
  if (ignored.length === 0) return [];
  return [
    `Git ignores ${someOf(ignored)}, so teammates and CI would not get it. \`git check-ignore -v\` shows the rule.`,
  ];
}
