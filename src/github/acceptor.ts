import * as z from "zod";
import { acceptCommand } from "../audit/acceptance.js";
import { type GitHub, ignoreMissing, listComments } from "./client.js";
import { writerOf } from "./marker.js";
import type { PullRequest } from "./pull-request.js";
import { spokenLines } from "./spoken-lines.js";

/** `refusals` says why each comment that holds the command did not count. */
export type Search = { acceptor: string | undefined; refusals: string[] };

/** Looks for the first person who accepted `digest` and was entitled to. Throws when GitHub cannot say. */
export async function findAcceptor(github: GitHub, pull: PullRequest, digest: string): Promise<Search> {
  const comments = await listComments(github, pull.number);
  const command = acceptCommand(digest);
  const refusals = new Set<string>();
  const readers = new Set<string>();
  for (const { user, body = "", node_id, created_at, updated_at } of comments) {
    if (!user || writerOf(body) || !body.split("\n").some((line) => line.trim() === command)) continue;
    const refuse = (why: string) => refusals.add(`The acceptance by ${user.login} does not count: ${why}.`);
    if (!pull.user) refuse("the pull request's author is unknown");
    else if (user.login.toLowerCase() === pull.user.login.toLowerCase()) refuse("they opened the pull request");
    // An author can have a workflow comment for them.
    else if (user.type === "Bot") refuse("it comes from a bot");
    else if (readers.has(user.login) || !(await mayWrite(github, user.login))) {
      readers.add(user.login);
      refuse("they have no write access");
    } else if (!spokenLines(body).includes(command)) {
      // Markdown can be made slow to read, so this comes after the check that keeps strangers out.
      refuse("the command is not in a plain paragraph, so post it by itself");
    } else if (updated_at === created_at || (await wasNeverEdited(github, node_id))) {
      return { acceptor: user.login, refusals: [] };
    } else {
      // Anyone with write access can edit another person's comment, and it keeps that person's name.
      refuse("the comment was edited, so post it again");
    }
  }
  return { acceptor: undefined, refusals: [...refusals] };
}

async function mayWrite({ api, repo }: GitHub, username: string): Promise<boolean> {
  const reply = await api.rest.repos.getCollaboratorPermissionLevel({ ...repo, username }).catch(ignoreMissing);
  // GitHub folds the maintain role into "write", and triage into "read".
  return reply?.data.permission === "admin" || reply?.data.permission === "write";
}

const neverEditedSchema = z.object({ data: z.object({ node: z.object({ lastEditedAt: z.null() }) }) });

/** `updated_at` can move with no edit, even as a comment is posted. Only GraphQL tells the two apart. */
async function wasNeverEdited({ api, graphqlUrl }: GitHub, id: string): Promise<boolean> {
  const query = "query($id: ID!) { node(id: $id) { ... on IssueComment { lastEditedAt } } }";
  const reply = await api.request(`POST ${graphqlUrl}`, { query, variables: { id } }).catch(() => undefined);
  return neverEditedSchema.safeParse(reply?.data).success;
}
