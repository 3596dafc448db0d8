import * as z from "zod/mini";
import { TaskfenceError } from "../system/error.js";
import { branchSchema, commitSchema, type PullRequest, pullRequestSchema, type Subject } from "./pull-request.js";

export type Trigger =
  | { kind: "pull-request"; pull: PullRequest }
  | { kind: "merge-queue"; number: number }
  | { kind: "push"; subject: Subject }
  | { kind: "nothing"; reason: string };

const QUEUE_REF = /\/pr-(\d+)-[0-9a-f]+$/;
const NO_COMMIT = /^0+$/;

const pullRequestEvent = z.object({ pull_request: pullRequestSchema });

const mergeGroupEvent = z.object({
  merge_group: z.object({ head_ref: z.string().check(z.regex(QUEUE_REF, "expected a ref that names a pull request")) }),
});

const pushEvent = z.object({
  ref: z.string(),
  before: commitSchema,
  after: commitSchema,
  repository: z.object({ default_branch: branchSchema }),
  sender: z.nullish(z.object({ login: z.string() })),
});

/** What a workflow event asks to have audited. */
export function readEvent(name: string | undefined, payload: unknown): Trigger {
  switch (name) {
    case "pull_request":
    case "pull_request_target":
      return pullRequest(parse(pullRequestEvent, name, payload).pull_request);
    case "merge_group": {
      const { head_ref } = parse(mergeGroupEvent, name, payload).merge_group;
      return { kind: "merge-queue", number: Number(QUEUE_REF.exec(head_ref)?.[1]) };
    }
    case "push":
      return push(parse(pushEvent, name, payload));
    default:
      throw new TaskfenceError(
        "unsupported-event",
        name ? `The event \`${name}\` names no change to audit.` : "No workflow event was given.",
        "Run the Action on `pull_request`, `pull_request_target`, `merge_group` or `push`. Elsewhere, run `taskfence verify`.",
      );
  }
}

/** One that is only closed is still audited: it can be reopened, and must not come back with a check that passed. */
function pullRequest(pull: PullRequest): Trigger {
  return pull.merged
    ? { kind: "nothing", reason: "this pull request has been merged" }
    : { kind: "pull-request", pull };
}

function push({ ref, before, after, repository, sender }: z.infer<typeof pushEvent>): Trigger {
  if (NO_COMMIT.test(after)) return { kind: "nothing", reason: "this push deleted its branch or tag" };
  const branch = ref.replace(/^refs\/heads\//, "");
  const toDefault = branch === repository.default_branch;
  if (toDefault && NO_COMMIT.test(before)) return { kind: "nothing", reason: "this push created the default branch" };
  // On any other branch, `before` is the pusher's own work, and so is the policy in it.
  const base = toDefault ? { commit: before } : { branch: repository.default_branch };
  return { kind: "push", subject: { base, head: after, author: sender?.login, branch } };
}

function parse<T>(schema: z.ZodMiniType<T>, name: string, payload: unknown): T {
  const result = schema.safeParse(payload, {
    error: (issue) => ("expected" in issue ? `expected ${issue.expected}` : undefined),
  });
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`);
  throw new TaskfenceError(
    "bad-event",
    `The \`${name}\` event is not as GitHub sends it (${problems.join("; ")}).`,
    "If you wrote the event file yourself, as for act, mend those fields.",
  );
}
