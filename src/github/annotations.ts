import type { Finding } from "../audit/types.js";
import { SEVERITIES, type Severity } from "../contract/findings.js";
import { excerpt } from "../report/escape.js";
import { sentences } from "../report/groups.js";
import { count } from "../system/text.js";

export type Annotation = { level: Severity; message: string; title: string; file?: string; startLine?: number };

// GitHub shows ten of each level from one run of an action. One is kept for the verdict, or for trouble with the comment.
const PER_LEVEL = 9;
const MESSAGE_LIMIT = 600;

export function annotationsFor(findings: readonly Finding[]): Annotation[] {
  return SEVERITIES.flatMap((level) => {
    const all = findings.filter(({ severity }) => severity === level);
    if (all.length <= PER_LEVEL) return all.map(annotation);
    const shown = all.slice(0, PER_LEVEL - 1);
    const message = `No room to annotate ${count(all.length - shown.length, `more ${level}`)}. See the job summary.`;
    return [...shown.map(annotation), { level, title: "Taskfence", message }];
  });
}

function annotation(finding: Finding): Annotation {
  const { code, severity, path, line } = finding;
  return {
    level: severity,
    title: `Taskfence: ${code}`,
    message: excerpt(sentences(finding), MESSAGE_LIMIT),
    ...(path !== undefined && { file: excerpt(path, 4096), startLine: line ?? 1 }),
  };
}
