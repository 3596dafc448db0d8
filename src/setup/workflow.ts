import { ACCEPT_WORKFLOW_FILE, WORKFLOW_FILE } from "../audit/setup.js";
import type { Project } from "../state/project.js";
import { TaskfenceError } from "../system/error.js";
import { type FileChanges, NO_CHANGES, projectFile, readText, writing } from "../system/file-changes.js";
import { ACCEPT_WORKFLOW } from "./accept-workflow.js";

export { WORKFLOW_FILE };
export const PLACEHOLDER = "OWNER/taskfence@v0";
export const PLACEHOLDER_FAULT = `${WORKFLOW_FILE} names the placeholder ${PLACEHOLDER}, and cannot run until it is replaced.`;
export const PLACEHOLDER_REMEDY = "Run `taskfence init --action <owner/repo@ref>` with the Action's repository.";

const workflow = (action: string): string => `name: Taskfence

on:
  pull_request:
    types: [opened, synchronize, reopened, edited] # edited: the base branch was changed
  merge_group:

permissions:
  contents: read
  issues: read
  pull-requests: write

concurrency:
  group: taskfence-\${{ github.event.pull_request.number || github.ref }}

jobs:
  taskfence:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@d23441a48e516b6c34aea4fa41551a30e30af803 # v6.1.0
        with:
          persist-credentials: false
      - uses: ${action}
`;

function checkAction(action: string): void {
  const ref = /^\w[\w.-]*(?:\/[\w.-]+)+@([\w./-]+)$/.exec(action)?.[1];
  if (ref === undefined) {
    throw new TaskfenceError("usage", `"${action}" does not name an Action.`, "Give it as owner/repo@ref.");
  }
  if (/^[0-9a-f]{7,39}$/i.test(ref)) {
    throw new TaskfenceError(
      "usage",
      `"${ref}" looks like a short commit id, and GitHub runs no Action by one.`,
      `Give the full id of 40 characters. For a tag or branch of that name, give what \`git rev-parse ${ref}^{commit}\` prints.`,
    );
  }
}

/** A workflow that is already there is its owner's. Only the placeholder in it is ever replaced. */
export function workflowChanges(project: Project, action: string | undefined): FileChanges {
  if (action !== undefined) checkAction(action);
  const file = projectFile(project, WORKFLOW_FILE);
  const existing = readText(file);
  const text = (existing ?? workflow(PLACEHOLDER)).replaceAll(PLACEHOLDER, action ?? PLACEHOLDER);
  if (action !== undefined && !text.includes(action)) {
    return { ...NO_CHANGES, warnings: [`${WORKFLOW_FILE} names another Action, and was left as it is.`] };
  }
  const { changes } = writing(file, text, existing === undefined ? "audit each pull request" : `use ${action}`);
  return { changes, warnings: text.includes(PLACEHOLDER) ? [`${PLACEHOLDER_FAULT} ${PLACEHOLDER_REMEDY}`] : [] };
}

export function acceptWorkflowChanges(project: Project): FileChanges {
  const file = projectFile(project, ACCEPT_WORKFLOW_FILE);
  return writing(file, readText(file) ?? ACCEPT_WORKFLOW, "re-run the check when someone approves or accepts");
}
