import { accept } from "../audit/acceptance.js";
import { audit } from "../audit/audit.js";
import { readPolicy } from "../audit/policy.js";
import type { Audit, AuditRequest } from "../audit/types.js";
import { excerpt } from "../report/escape.js";
import { findAcceptor, findMisplaced } from "./acceptor.js";
import { failureOf, type GitHub, ignoreMissing } from "./client.js";
import type { PullRequest } from "./pull-request.js";

/** `notes` are printable sentences on what GitHub could not say, and on acceptances that did not count. */
export type PullAudit = { result: Audit; notes: string[] };

/**
 * The audit, with what only GitHub knows: the author's signing keys, and who accepted. Each is asked for only when it
 * could matter, and a failure to get it leaves the audit as it is without it.
 */
export async function auditPullRequest(github: GitHub, pull: PullRequest, request: AuditRequest): Promise<PullAudit> {
  const notes: string[] = [];
  const couldNotRead = (what: string) => (error: unknown) => {
    notes.push(`Could not read ${what}: ${failureOf(error)}.`);
    return undefined;
  };

  let result = audit(request);
  if (pull.user && wantsAuthorKeys(request, result)) {
    const authorKeys = await signingKeys(github, pull.user.login).catch(couldNotRead("the author's signing keys"));
    if (authorKeys?.length) result = audit({ ...request, authorKeys });
  }
  if (result.acceptance) {
    const { digest } = result.acceptance;
    const search = await findAcceptor(github, pull, digest).catch(couldNotRead("who has accepted"));
    if (search?.acceptor !== undefined) result = accept(result, search.acceptor);
    else if (search) {
      const misplaced = await findMisplaced(github, pull, digest).catch(couldNotRead("the reviews"));
      notes.push(...search.refusals, ...(misplaced ?? []));
    }
  }
  return { result, notes: notes.map((note) => excerpt(note)) };
}

function wantsAuthorKeys({ root, policy }: AuditRequest, { tasks, base }: Audit): boolean {
  const hasUnknownKey = tasks.some(({ revisions }) =>
    revisions.some(({ signer }) => signer.fingerprint !== null && !signer.trusted),
  );
  return hasUnknownKey && readPolicy(root, policy ?? base, "On the base branch").signers === undefined;
}

async function signingKeys({ api }: GitHub, username: string): Promise<string[]> {
  const request = api.paginate(api.rest.users.listSshSigningKeysForUser, { username, per_page: 100 });
  // An author that is no user account, such as an app, has no keys.
  const keys = (await request.catch(ignoreMissing)) ?? [];
  return keys.map(({ key }) => key);
}
