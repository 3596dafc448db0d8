/** Where a pull request's plan may be written down. */
import type { Comparison } from "../git/compare.js";
import { blobSizes, idOfVersion, isRegularFile, readBlobs } from "../git/objects.js";
import { inReadingOrder, MARKDOWN, MAX_FILES, partsAmong, plansAdded } from "../lifecycle/plan-paths.js";
import { toolAt } from "../plan/tools.js";
import { parentOf } from "../system/segments.js";
import type { Source } from "./draft.js";
import type { LinkedIssue } from "./linked-issues.js";
import type { PullRequest } from "./pull-request.js";

const MAX_BYTES = 1024 ** 2;

/** The earliest written first: an agent rewrites its description to suit what it did. */
export function* sourcesOf(
  root: string,
  { changes }: Comparison,
  pull: PullRequest,
  issues: readonly LinkedIssue[],
): Generator<Source> {
  for (const { number, text } of issues)
    yield { from: "issue", name: String(number), files: [{ file: "the issue", text }] };

  const added = new Map(
    changes.flatMap(({ path, before, after }) =>
      before === null && isRegularFile(after) && MARKDOWN.test(path) ? [[path, idOfVersion(after)] as const] : [],
    ),
  );
  const sizes = blobSizes(root, [...added.values()]);
  const read = (path: string): string => {
    const id = added.get(path) ?? "";
    return (sizes.get(id) ?? Infinity) <= MAX_BYTES ? String(readBlobs(root, [id]).get(id)) : "";
  };
  const [plan, another] = plansAdded([...added.keys()], read);
  if (plan !== undefined && another === undefined) {
    const inFolder = [...added.keys()].filter((path) => parentOf(path) === plan);
    const parts = added.has(plan) ? [plan] : partsAmong(inFolder, (path) => toolAt(path)?.files !== undefined);
    const files = inReadingOrder(parts).slice(0, MAX_FILES);
    yield { from: "plan", name: plan, files: files.map((path) => ({ file: path, path, text: read(path) })) };
  }

  const text = `${pull.title ? `# ${pull.title}\n\n` : ""}${pull.body ?? ""}`;
  yield { from: "description", files: [{ file: "the description", text }] };
}
