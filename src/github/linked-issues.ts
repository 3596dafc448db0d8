/** The issues on which a pull request's plan may have been approved. */
import { type Comment, failureOf, type GitHub, ignoreMissing, isReadOnly } from "./client.js";
import { issuesClosedBy, ownWords } from "./description.js";
import { type Forum, isSameLogin } from "./forum.js";
import type { PullRequest } from "./pull-request.js";

const MAX_ISSUES = 10;

/** `bar` is why no approval on it counts, as a clause. */
export type LinkedIssue = { number: number; text: string; comments: Comment[]; bar: string | undefined };

/** `failures` are sentences on the issues that were not read. */
export async function readLinkedIssues(
  forum: Forum,
  pull: PullRequest,
): Promise<{ issues: LinkedIssue[]; failures: string[] }> {
  const { api, repo } = forum.github;
  const numbers = issuesClosedBy(ownWords(pull.body), repo, pull.html_url);
  const issues: LinkedIssue[] = [];
  const failures: string[] = [];
  if (numbers.length > MAX_ISSUES) {
    failures.push(
      `The description closes ${numbers.length} issues, and only the first ${MAX_ISSUES} were read. Approve the rest of the plan on the pull request.`,
    );
  }
  for (const number of numbers.slice(0, MAX_ISSUES)) {
    try {
      const issue = (await api.rest.issues.get({ ...repo, issue_number: number }).catch(ignoreMissing))?.data;
      if (!issue) failures.push(`Issue ${number}, which the description closes, was not found.`);
      // A pull request has an issue's number, and its approvals are for itself alone.
      if (!issue || issue.pull_request) continue;
      const bar = barToPull(pull, repo) ?? barToIssue(issue, pull, repo);
      const text = `# ${issue.title}\n\n${issue.body ?? ""}`;
      issues.push({ number, text, comments: await forum.comments(number), bar });
    } catch (error) {
      const remedy = isReadOnly(error) ? " The workflow needs `issues: read`." : "";
      failures.push(`Could not read issue ${number}, so nothing on it is approved: ${failureOf(error)}.${remedy}`);
    }
  }
  return { issues, failures };
}

const HERE = "so post it on the pull request";

function barToPull({ head, base, stack }: PullRequest, { owner, repo }: GitHub["repo"]): string | undefined {
  // Anyone can open one from a fork, and say that it closes an issue.
  if (!isSameLogin(`${owner}/${repo}`, head.repo?.full_name)) return `the pull request comes from a fork, ${HERE}`;
  const landsOn = stack?.base.ref ?? base.ref;
  const closes = landsOn === (base.repo?.default_branch ?? landsOn);
  return closes ? undefined : `only a pull request into the default branch closes an issue, ${HERE}`;
}

type Issue = { state: string; closed_at: string | null; html_url: string };

function barToIssue(issue: Issue, { merged_at }: PullRequest, { owner, repo }: GitHub["repo"]): string | undefined {
  const wasOpenAtMerge = Date.parse(issue.closed_at ?? "") >= Date.parse(merged_at ?? "");
  if (issue.state !== "open" && !wasOpenAtMerge) return `the issue is closed, ${HERE}`;
  // GitHub follows an issue that was transferred.
  const home = /\/([^/]+\/[^/]+)\/issues\/\d+$/.exec(issue.html_url)?.[1] ?? `${owner}/${repo}`;
  return isSameLogin(`${owner}/${repo}`, home) ? undefined : `the issue has moved to another repository, ${HERE}`;
}
