/** Gets from `origin` what the audit of a pull request reads. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { TaskfenceError } from "../../system/error.js";
import { shellWord } from "../../system/text.js";
import { isAncestor } from "../branch.js";
import { resolveCommit } from "../history.js";
import { askGit, git, tryGit } from "../run.js";
import { type Credentials, originOf } from "./origin.js";
import { createOutline } from "./outline.js";
import { type Past, pastOf } from "./past.js";
import { cutAt, newRepository } from "./repositories.js";

export type Sought = {
  /** A commit id, or a branch on `origin` with the commit at which it was last seen. */
  base: { commit: string } | { branch: string; lastSeen?: string };
  head: string;
  /** The branch whose config and signers count, if that is not the base. */
  policyBranch?: string | undefined;
  /** Origin's default branch. */
  trunk?: string | undefined;
};

/** A repository, and commits in it. */
export type AuditStore = { root: string; base: string; policy?: string | undefined; past?: Past };

/** A whole clone is brought up to date and read where it is. Any other checkout is left alone. */
export async function withAuditStore<T>(
  root: string,
  sought: Sought,
  credentials: Credentials | undefined,
  work: (store: AuditStore) => T | Promise<T>,
): Promise<T> {
  const { isShallow, objects } = checkoutAt(root);
  const isPartial = askGit(root, ["config", "--get-regexp", PARTIAL]) !== undefined;
  if (askGit(root, ["remote", "get-url", "origin"]) === undefined) return work(asItIs(root, sought));
  if (!isShallow && !isPartial) {
    update(root, sought, credentials);
    return work(asItIs(root, sought));
  }

  const folder = resolve(mkdtempSync(join(tmpdir(), "taskfence-")));
  try {
    // In a partial clone, one object says nothing of those that it names. So none of them is used.
    const store = newRepository(join(folder, "store"), sought.head, isPartial ? undefined : objects);
    return await work(fill(root, store, isPartial ? [] : endsOf(root), sought, credentials));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const PARTIAL = "^(extensions\\.partialclone|remote\\..*\\.promisor)$";

function checkoutAt(root: string): { isShallow: boolean; objects: string } {
  const args = ["rev-parse", "--is-shallow-repository", "--path-format=absolute", "--git-path", "objects"];
  const { status, stdout, stderr } = tryGit(root, args);
  if (stderr.includes("dubious ownership")) {
    throw new TaskfenceError(
      "no-checkout",
      "Git will not read the checkout, because another user owns it, as in a container job.",
      `If you trust that user, first run \`git config --global --add safe.directory ${shellWord(root)}\`.`,
    );
  }
  if (status !== 0) {
    throw new TaskfenceError(
      "no-checkout",
      `There is no git repository to audit: ${stderr}`,
      "Check the repository out first. In a workflow, run actions/checkout before Taskfence.",
    );
  }
  const [shallow, objects = ""] = stdout.toString().split("\n");
  return { isShallow: shallow === "true", objects };
}

/** The checkout's newest commit and its oldest, since an earlier step may have made one that origin does not know. */
function endsOf(root: string): string[] {
  const line = askGit(root, ["rev-list", "--first-parent", "HEAD", "--"])?.split("\n") ?? [];
  return line.filter((_, index) => index === 0 || index === line.length - 1);
}

/** Fetches the commits since the fork into `store`, with all their files. `held` are commits that it has already. */
function fill(root: string, store: string, held: string[], sought: Sought, credentials?: Credentials): AuditStore {
  const origin = originOf(root, credentials, store);
  const outline = createOutline(origin, store, sought.head, held);
  let base = outline.start(sought.base, "base");
  const head = outline.start({ commit: sought.head }, "head");
  let span = outline.settle(base, head);
  const lastSeen = span.ahead.size === 0 ? beforeTheMerge(sought) : undefined;
  if (lastSeen !== undefined) {
    base = outline.start({ commit: lastSeen }, "base");
    span = outline.settle(base, head);
  }
  const policy = sought.policyBranch === undefined ? base : outline.start({ branch: sought.policyBranch }, "alone");

  const tips: [string, ...string[]] = [base, head, policy];
  const cuts = [...span.edge, ...(span.inside.has(policy) ? [] : [policy])];
  // Origin takes a held commit to have no parents, so these must be asked for by name.
  const hidden = held.flatMap((commit) => (span.inside.has(commit) && outline.parents.get(commit)) || []);
  cutAt(store, [...held, ...cuts]);
  origin.fetch(store, { wanted: [...new Set([...tips, ...hidden])], held });
  cutAt(store, span.cuts);

  const isBase = "branch" in sought.base && sought.base.branch === sought.trunk;
  const past = pastOf(origin, store, { tips, span, cuts, depth: outline.depth() }, isBase ? undefined : sought.trunk);
  // Git walks by date and gives up early. With dates out of order, it can be wrong where a whole clone is right.
  const count = (range: string): number => Number(git(store, ["rev-list", "--count", range]).toString());
  const isReadRightly = (): boolean =>
    count(`${base}..${head}`) === span.ahead.size && count(`${head}..${base}`) === span.behind.size;
  if (!isReadRightly()) past.deepen(isReadRightly);
  past.prepareMerge(base, head);
  return { root: store, base, policy, past };
}

/** Once the head is merged, the tip would show no change at all, and a re-run would turn any failure into a pass. */
const beforeTheMerge = ({ base }: Sought): string | undefined => ("branch" in base ? base.lastSeen : undefined);

function update(root: string, { base, head, policyBranch, trunk }: Sought, credentials?: Credentials): void {
  const commits = ["commit" in base ? base.commit : [], head].flat();
  const branches = new Set(["branch" in base ? base.branch : [], policyBranch ?? []].flat());
  // As a pattern, so that a default branch which has been renamed since the event is no error.
  if (trunk !== undefined && !branches.has(trunk)) branches.add(`${trunk}*`);
  const wanted = [
    ...[...branches].map((branch) => `+refs/heads/${branch}:${tracking(branch)}`),
    ...commits.filter((commit) => resolveCommit(root, commit) === undefined),
  ];
  if (wanted.length > 0) originOf(root, credentials).fetch(root, { wanted });
}

function asItIs(root: string, sought: Sought): AuditStore {
  const commitOf = (name: string | undefined): string | undefined => name && resolveCommit(root, name);
  const tipOf = (branch: string): string | undefined => commitOf(tracking(branch)) ?? commitOf(`refs/heads/${branch}`);
  const { base, policyBranch } = sought;
  const head = commitOf(sought.head) ?? missing(sought.head);
  const lastSeen = (): string | undefined => commitOf(beforeTheMerge(sought));
  const tip =
    "commit" in base
      ? (commitOf(base.commit) ?? missing(base.commit))
      : (tipOf(base.branch) ?? lastSeen() ?? missing(base.branch));
  const policy = policyBranch && (tipOf(policyBranch) ?? missing(policyBranch));
  return { root, base: (isAncestor(root, head, tip) && lastSeen()) || tip, policy };
}

const tracking = (branch: string): string => `refs/remotes/origin/${branch}`;

function missing(name: string): never {
  throw new TaskfenceError(
    "commit-missing",
    `${name} is not in this repository, and there is no origin to fetch it from.`,
    "Add a remote named origin, or check out the whole history (`fetch-depth: 0`).",
  );
}
