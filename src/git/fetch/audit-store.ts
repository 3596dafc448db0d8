import { TaskfenceError } from "../system/error.js";
import { shellWord } from "../system/text.js";
import { isAncestor } from "./branch.js";
import { resolveCommit } from "./history.js";
import { askGit, tryGit } from "./run.js";

/**
 * A commit id, or a branch on `origin` with the commit at which it was last seen. `trunk` is origin's default branch,
 * which is fetched too: work that is cherry-picked from it onto another base was sealed against its content.
 */
export type Base = { commit: string } | { branch: string; lastSeen?: string; trunk?: string | undefined };
export type Credentials = { serverUrl: string; token: string };

/** A fetch that brings objects and does nothing else. */
export const FETCH_OPTIONS = [
  "--quiet",
  "--no-tags",
  "--no-recurse-submodules",
  "--no-auto-gc",
  "--no-write-fetch-head",
];

/** Brings `base` and `head` into the object store with their whole history, and returns the commit to audit against. */
export function fetchForAudit(root: string, base: Base, head: string, credentials?: Credentials): string {
  const repository = tryGit(root, ["rev-parse", "--is-shallow-repository"]);
  if (repository.stderr.includes("dubious ownership")) {
    throw new TaskfenceError(
      "no-checkout",
      "Git will not read the checkout, because another user owns it, as in a container job.",
      `If you trust that user, first run \`git config --global --add safe.directory ${shellWord(root)}\`.`,
    );
  }
  if (repository.status !== 0) {
    throw new TaskfenceError(
      "no-checkout",
      `There is no git repository to audit: ${repository.stderr}`,
      "Check the repository out first. In a workflow, run actions/checkout before Taskfence.",
    );
  }
  const shallow = repository.stdout.toString().trim() === "true";
  if (askGit(root, ["remote", "get-url", "origin"]) !== undefined) fetch(root, base, head, shallow, credentials);
  if (resolveCommit(root, head) === undefined) throw missing(head);

  const names = "commit" in base ? [base.commit] : [tracking(base.branch), `refs/heads/${base.branch}`, base.lastSeen];
  const known = names.flatMap((name) => (name === undefined ? [] : (resolveCommit(root, name) ?? [])));
  // Once the head is merged, the tip would show no change at all, and a re-run would turn any failure into a pass.
  const chosen = known[0] !== undefined && isAncestor(root, head, known[0]) ? known.at(-1) : known[0];
  if (chosen === undefined) throw missing("commit" in base ? base.commit : base.branch);
  return chosen;
}

/**
 * Fetches all history with its blobs. A depth limit can hide the true merge base without any error. A blob filter
 * would be quicker, but the audit reads old blobs to follow renames, and asks after sealed ones that may exist nowhere:
 * in a partial clone each of those is a request to `origin`, and a failed request looks just like a missing blob.
 */
function fetch(root: string, base: Base, head: string, shallow: boolean, credentials?: Credentials): void {
  const partial = askGit(root, ["config", "--type=bool", "remote.origin.promisor"]) === "true";
  const commits = ["commit" in base ? base.commit : [], head].flat();
  const branches = "branch" in base ? [...new Set([base.branch, base.trunk ?? base.branch])] : [];
  const wanted = [
    ...branches.map((branch) => `+refs/heads/${branch}:${tracking(branch)}`),
    ...commits.filter((commit) => shallow || partial || resolveCommit(root, commit) === undefined),
  ];
  if (wanted.length === 0) return;
  const options = [
    ...FETCH_OPTIONS,
    ...(shallow ? ["--unshallow"] : []),
    ...(partial ? ["--refetch", "--no-filter"] : []),
  ];
  // Only protocol 2 lets a client ask for a commit by id, which is how a fork's head is reached.
  const result = tryGit(root, ["-c", "protocol.version=2", "fetch", ...options, "origin", "--", ...wanted], {
    env: credentials ? authorization(root, credentials) : {},
  });
  if (result.status === 0) return;
  // A re-run's event may name a default branch that has been renamed since.
  if ("branch" in base && branches.length > 1 && result.stderr.includes("couldn't find remote ref")) {
    return fetch(root, { branch: base.branch }, head, shallow, credentials);
  }
  throw new TaskfenceError(
    "fetch-failed",
    `Could not fetch the history to audit from origin: ${result.stderr.replace(/\s+/g, " ")}`,
    /not our ref|couldn't find remote ref/.test(result.stderr)
      ? "A branch was force-pushed or deleted after this run began. Use the run for the newest commit."
      : "Check that origin can be reached and read (in a workflow, `contents: read`), then run again.",
  );
}

/** For `persist-credentials: false`. The token goes in the environment, where no file or process list shows it. */
function authorization(root: string, { serverUrl, token }: Credentials): Record<string, string> {
  const scope = `${serverUrl.replace(/\/+$/, "")}/`;
  // GitHub refuses a request that has two Authorization headers.
  if (askGit(root, ["config", "--get-urlmatch", "http.extraheader", scope])) return {};
  const index = Number(process.env.GIT_CONFIG_COUNT) || 0;
  return {
    GIT_CONFIG_COUNT: String(index + 1),
    [`GIT_CONFIG_KEY_${index}`]: `http.${scope}.extraheader`,
    [`GIT_CONFIG_VALUE_${index}`]: `Authorization: basic ${Buffer.from(`x-access-token:${token}`).toString("base64")}`,
  };
}

function tracking(branch: string): string {
  return `refs/remotes/origin/${branch}`;
}

function missing(name: string): TaskfenceError {
  return new TaskfenceError(
    "commit-missing",
    `${name} is not in this repository, and there is no origin to fetch it from.`,
    "Add a remote named origin, or check out the whole history (`fetch-depth: 0`).",
  );
}
