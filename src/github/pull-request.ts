import * as z from "zod";
import type { AuditRequest } from "../audit/types.js";
import { type Sought, withAuditStore } from "../git/fetch/audit-store.js";
import type { Credentials } from "../git/fetch/origin.js";
import { TaskfenceError } from "../system/error.js";
import { failureOf, type GitHub } from "./client.js";

export const commitSchema = z.string().regex(/^(?:[0-9a-f]{40}|[0-9a-f]{64})$/, "expected a commit id");
// It becomes part of a refspec, where these characters have meanings of their own.
export const branchSchema = z.string().regex(/^[^\p{Cc} :*?[\\^~]+$/u, "expected a branch name");

/** The part of a pull request that events and the REST API have in common. */
export const pullRequestSchema = z.object({
  number: z.int().positive(),
  state: z.string().optional(),
  merged: z.boolean().nullish(),
  user: z.object({ login: z.string() }).nullish(),
  base: z.object({
    ref: branchSchema,
    sha: commitSchema,
    repo: z.object({ default_branch: branchSchema.optional() }).nullish(),
  }),
  head: z.object({ ref: z.string().optional(), sha: commitSchema }),
  stack: z.object({ base: z.object({ ref: branchSchema }) }).nullish(),
});

export type PullRequest = z.infer<typeof pullRequestSchema>;

/** What to audit, before anything has been fetched. */
export type Subject = Sought & { author?: string | undefined; branch?: string | undefined };

export function subjectOf({ base, head, user, stack }: PullRequest): Subject {
  return {
    // `base.sha` lags behind the branch, and would bring back a signer or a setting that has since been removed.
    base: { branch: base.ref, lastSeen: base.sha },
    head: head.sha,
    // In a stack, the base is another pull request, and nobody has yet accepted its policy.
    policyBranch: stack?.base.ref === base.ref ? undefined : stack?.base.ref,
    trunk: base.repo?.default_branch,
    author: user?.login,
    branch: head.ref,
  };
}

/** Fetches from `origin` what an audit needs. The request holds good until `work` ends. */
export function withFetched<T>(
  root: string,
  subject: Subject,
  credentials: Credentials | undefined,
  work: (request: AuditRequest) => T | Promise<T>,
): Promise<T> {
  const { head, author, branch } = subject;
  return withAuditStore(root, subject, credentials, (store) => work({ ...store, head, author, branch }));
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
