/** What CI systems say about the pull request that they are building. */
import { DEFAULT_BRANCHES, existingRefs } from "../git/history.js";
import { askGit } from "../git/run.js";
import { TaskfenceError } from "../system/error.js";
import { shellWord } from "../system/text.js";

// GitHub Actions, GitLab, Bitbucket, Azure Pipelines, Buildkite, Jenkins.
const VARIABLES = [
  { base: "GITHUB_BASE_REF", branch: "GITHUB_HEAD_REF" },
  { base: "CI_MERGE_REQUEST_TARGET_BRANCH_NAME", branch: "CI_MERGE_REQUEST_SOURCE_BRANCH_NAME" },
  { base: "BITBUCKET_PR_DESTINATION_BRANCH", branch: "BITBUCKET_BRANCH" },
  { base: "SYSTEM_PULLREQUEST_TARGETBRANCH", branch: "SYSTEM_PULLREQUEST_SOURCEBRANCH" },
  { base: "BUILDKITE_PULL_REQUEST_BASE_BRANCH", branch: "BUILDKITE_BRANCH" },
  { base: "CHANGE_TARGET", branch: "CHANGE_BRANCH" },
];

function named(role: "base" | "branch"): string | undefined {
  const system = VARIABLES.find(({ base }) => process.env[base]);
  return system && process.env[system[role]]?.replace(/^refs\/heads\//, "");
}

export function defaultBase(root: string): string {
  const name = named("base");
  const [ref] = existingRefs(
    root,
    name === undefined ? DEFAULT_BRANCHES : [`refs/remotes/origin/${name}`, `refs/heads/${name}`],
  );
  if (ref !== undefined) return ref;
  if (name === undefined) {
    throw new TaskfenceError(
      "no-base",
      "Neither CI nor origin/HEAD names a base branch.",
      "Name it, as in `taskfence verify --base main`.",
    );
  }
  const refspec = shellWord(`+refs/heads/${name}:refs/remotes/origin/${name}`);
  throw new TaskfenceError(
    "no-base",
    `CI names "${name}" as the base, but this clone lacks it.`,
    `Run \`git fetch origin ${refspec}\` first.`,
  );
}

export function headBranch(root: string, head: string): string | undefined {
  const full = askGit(root, ["rev-parse", "--verify", "--symbolic-full-name", "--end-of-options", head]);
  return named("branch") ?? /^refs\/(?:heads|remotes\/[^/]+)\/(.+)/.exec(full ?? "")?.[1];
}
