import * as z from "zod";
import type { AuditRequest } from "../audit/types.js";
import { type Base, type Credentials, fetchForAudit } from "../git/fetch.js";
import { TaskfenceError } from "../system/error.js";
import { failureOf, type GitHub } from "./client.js";

export const commitSchema = z.string().regex(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/, "expected a commit id");
// It becomes part of a refspec, where these characters have meanings of their own.
export const branchSchema = z.string().regex(/^[^\p{Cc} :*?[\\^~]+$/u, "expected a branch name");

/** The part of a pull request that events and the REST API have in common. */
export const pullRequestSchema = z.object({
  number: z.int().positive(),
  user: z.object({ login: z.string() }).nullish(),
  base: z.object({
    ref: branchSchema,
    sha: commitSchema,
    repo: z.object({ default_branch: branchSchema.optional() }).nullish(),
  }),
  head: z.object({ ref: z.string().optional(), sha: commitSchema }),
});

export type PullRequest = z.infer<typeof pullRequestSchema>;

/** What to audit, before anything has been fetched. */
export type Subject = { base: Base; head: string; author?: string | undefined; branch?: string | undefined };

export function subjectOf({ base, head, user }: PullRequest): Subject {
  // `base.sha` lags behind the branch, and would bring back a signer or a setting that has since been removed.
  const tip = { branch: base.ref, lastSeen: base.sha, trunk: base.repo?.default_branch };
  return { base: tip, head: head.sha, author: user?.login, branch: head.ref };
}

export function fetchSubject(root: string, subject: Subject, credentials?: Credentials): AuditRequest {
  return { ...subject, root, base: fetchForAudit(root, subject.base, subject.head, credentials) };
}

export async function readPullRequest({ api, repo }: GitHub, number: number): Promise<PullRequest> {
  try {
    const { data } = await api.rest.pulls.get({ ...repo, pull_number: number });
    return pullRequestSchema.parse(data);
  } catch (cause) {
    const why = cause instanceof z.ZodError ? "the answer is not a pull request" : failureOf(cause);
    throw new TaskfenceError(
      "pull-request-unreadable",
      `Could not read pull request ${number} of ${repo.owner}/${repo.repo}: ${why}.`,
      "Check the number, and that the token may read pull requests (`pull-requests: read`), then run again.",
      cause,
    );
  }
}
