import type { Audit, Finding } from "../audit/types.js";
import { SEVERITIES, type Severity } from "../contract/findings.js";
import { excerpt } from "../report/escape.js";
import { byFolder } from "../report/folders.js";
import { byCode, type Item, itemsOf } from "../report/items.js";
import { sentences } from "../report/remedies.js";
import { type Row, rowsOf } from "../report/rows.js";
import { labelOf } from "../report/topics.js";
import { groupBy } from "../system/lists.js";
import { capitalised, count } from "../system/text.js";

export type Annotation = { level: Severity; message: string; title: string; file?: string; startLine?: number };

// GitHub shows ten of each level from one run of an action. One is kept for the verdict, or for trouble with the comment.
const PER_LEVEL = 9;
const MESSAGE_LIMIT = 600;

/** In the order of the report's rows. Each row gets one annotation of a level before any gets a second. */
export function annotationsFor(audit: Audit): Annotation[] {
  const rows = rowsOf(itemsOf(audit).filter(({ findings }) => findings.length > 0)).map(annotationsOn);
  return SEVERITIES.flatMap((level) => {
    const all = rows
      .flatMap((row) => row.filter((each) => each.level === level).map((each, turn) => ({ each, turn })))
      .sort((one, other) => one.turn - other.turn)
      .map(({ each }) => each);
    if (all.length <= PER_LEVEL) return all;
    const shown = all.slice(0, PER_LEVEL - 1);
    const message = `No room to annotate ${count(all.length - shown.length, `more ${level}`)}. See the job summary.`;
    return [...shown, { level, title: "Taskfence", message }];
  });
}

function annotationsOn({ items }: Row): Annotation[] {
  const findings = items.flatMap((item) => item.findings).sort(byCode);
  if (items.length === 1) return findings.map((finding) => annotation(finding, items[0]));
  return groupBy(findings, ({ severity, code }) => `${severity} ${code}`).map((same) => {
    const [first] = same;
    const paths = [...new Set(same.flatMap(({ path }) => path ?? []))];
    const what = paths.length > 0 ? byFolder(paths, (name) => name) : `${same.length} more`;
    const message = `${capitalised(labelOf(first.code))}: ${what}. The job summary lists them.`;
    return { level: first.severity, title: `Taskfence: ${first.code}`, message: excerpt(message, MESSAGE_LIMIT) };
  });
}

function annotation(finding: Finding, { file }: Item): Annotation {
  const { code, severity, path, line, side } = finding;
  // An annotation's line counts in the head.
  const isGone = side === "base" || file?.change === "delete";
  return {
    level: severity,
    title: `Taskfence: ${code}`,
    message: excerpt(sentences(finding), MESSAGE_LIMIT),
    ...(path !== undefined && { file: excerpt(path, 4096), ...(!isGone && { startLine: line ?? 1 }) }),
  };
}
