/** The requests to GitHub's and GitLab's APIs that do what `gh pr merge` and its like do. */
import type { ForgeRequest } from "../forge/request.js";
import type { Effect } from "../types.js";

const REPOSITORY = String.raw`(repos/([^/]+/[^/]+|\$[^/]+)|projects/[^/]+)`;

// Each is matched against the method and the path, as in `PUT repos/o/r/pulls/1/merge`.
const ENDPOINTS: [Effect, string][] = [
  ["merges", "(PUT|POST) .*/(pulls|merge_requests)/[^/]+/merge(-async)?"],
  ["merges", `POST ${REPOSITORY}/merges`],
  ["publishes", `(POST|PATCH|PUT) ${REPOSITORY}/releases(?!/generate-notes)(/.*)?`],
  ["withdraws", `DELETE ${REPOSITORY}/releases/.*`],
  ["deploys", `POST ${REPOSITORY}/deployments`],
  ["changesRepository", "(DELETE|PATCH) repos/([^/]+/[^/]+|\\$[^/]+)|DELETE projects/[^/]+"],
  [
    "changesRepository",
    `(PUT|POST|PATCH|DELETE) ${REPOSITORY}/(transfer|contents|git/refs|collaborators|rulesets|branches/.+/protection|actions/secrets|repository/(files|tags))(/.*)?`,
  ],
];

const MUTATIONS: [Effect, string][] = [
  ["merges", "mergePullRequest|enablePullRequestAutoMerge|enqueuePullRequest|mergeBranch|mergeRequestAccept"],
  ["changesRepository", "(update|archive)Repository|(create|update|delete)Refs?|createCommitOnBranch|deleteIssue"],
];

export function effectOfRequest(request: ForgeRequest): { effect: Effect; form: string; shown: string[] } | undefined {
  const { verb, method, path, fields, isLocal } = request;
  if (isLocal) return undefined;
  if (path === "graphql") {
    const query = fields.map(({ text }) => text).join("\n");
    for (const [effect, form] of /\bmutation\b/.test(query) ? MUTATIONS : []) {
      const name = new RegExp(`\\b(${form})\\s*\\(`).exec(query)?.[1];
      if (name !== undefined) return { effect, form, shown: [...verb, path, name] };
    }
    return undefined;
  }
  const [effect, form = ""] = ENDPOINTS.find(([, each]) => new RegExp(`^(${each})$`).test(`${method} ${path}`)) ?? [];
  return effect && { effect, form, shown: [...verb, "-X", method, path] };
}
