import * as z from "zod/mini";
import { acceptCommand } from "../audit/acceptance.js";
import { failureOf, type GitHub, ignoreMissing, listComments } from "./client.js";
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
    if (!user || writerOf(body) || !hasLine(body, command)) continue;
    const refuse = (why: string) => refusals.add(refusal(user.login, why));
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
    } else {
      // Anyone with write access can edit another person's comment, and it keeps that person's name.
      const doubt = updated_at === created_at ? undefined : await doubtAboutEdits(github, node_id);
      if (doubt === undefined) return { acceptor: user.login, refusals: [] };
      refuse(`${doubt}, so post it again`);
    }
  }
  return { acceptor: undefined, refusals: [...refusals] };
}

/** A sentence for each person who put the command in a review, which sets off no new run and is listed apart. */
export async function findMisplaced({ api, repo }: GitHub, pull: PullRequest, digest: string): Promise<string[]> {
  const asked = { ...repo, pull_number: pull.number, per_page: 100 };
  const lists = await Promise.all([
    api.paginate(api.rest.pulls.listReviews, asked).catch(ignoreMissing),
    api.paginate(api.rest.pulls.listReviewComments, asked).catch(ignoreMissing),
  ]);
  const writers = lists
    .flatMap((list): { user: { login: string } | null; body: string | null }[] => list ?? [])
    .flatMap(({ user, body }) => (user && hasLine(body ?? "", acceptCommand(digest)) ? user.login : []));
  const why = "it is in a review, so post it as a comment on the pull request's Conversation tab";
  return [...new Set(writers)].map((login) => refusal(login, why));
}

const refusal = (login: string, why: string): string => `The acceptance by ${login} does not count: ${why}.`;

const hasLine = (body: string, command: string): boolean => body.split("\n").some((line) => line.trim() === command);

async function mayWrite({ api, repo }: GitHub, username: string): Promise<boolean> {
  const reply = await api.rest.repos.getCollaboratorPermissionLevel({ ...repo, username }).catch(ignoreMissing);
  // GitHub folds the maintain role into "write", and triage into "read".
  return reply?.data.permission === "admin" || reply?.data.permission === "write";
}

const editsSchema = z.object({ data: z.object({ node: z.object({ lastEditedAt: z.nullable(z.string()) }) }) });
const errorsSchema = z.object({ errors: z.array(z.object({ message: z.string() })) });

/** `updated_at` can move with no edit, even as a comment is posted. Only GraphQL tells the two apart. */
async function doubtAboutEdits({ api, graphqlUrl }: GitHub, id: string): Promise<string | undefined> {
  const query = "query($id: ID!) { node(id: $id) { ... on IssueComment { lastEditedAt } } }";
  try {
    const { data } = await api.request(`POST ${graphqlUrl}`, { query, variables: { id } });
    const answer = editsSchema.safeParse(data).data;
    // GraphQL reports its failures with status 200.
    if (!answer)
      throw new Error(errorsSchema.safeParse(data).data?.errors[0]?.message ?? "it does not know the comment");
    return answer.data.node.lastEditedAt === null ? undefined : "the comment was edited";
  } catch (error) {
    return `its time has moved, and GraphQL could not say why, as ${failureOf(error)}`;
  }
}
