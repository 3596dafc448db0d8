import type { Audit, AuditedTask } from "../audit/types.js";
import { count, someOf } from "../system/text.js";
import { excerpt, joinLines } from "./escape.js";
import { type Group, groupFindings } from "./groups.js";
import { lateFiles } from "./late.js";
import * as say from "./wording.js";

const STYLES = { pass: "1;32", warning: "1;33", error: "1;31", notice: "36", neutral: "1", faint: "2" };
const STEP_STYLES = { done: "pass", partial: "warning", skipped: "warning", unchecked: "faint" } as const;
const STEP_MARKS = { done: "✓", partial: "~", skipped: "✗", unchecked: "-" };
const MOST_CAUSES = 10;
const MOST_ROWS = 20;

type Paint = (style: keyof typeof STYLES, text: string) => string;

/** The report for a terminal or a CI log. Nothing folds there, so the plan's text and the drift log are left out. */
export function renderText(audit: Audit, options: { color: boolean }): string {
  const paint: Paint = (style, text) => (options.color ? `\u001b[${STYLES[style]}m${text}\u001b[0m` : text);
  const { tone, text } = say.headline(audit);
  const note = say.caveat(audit);
  const offer = say.invitation(audit);
  const score = audit.tasks.length > 0 ? `Drift score ${audit.driftScore} of 100. ` : "";
  const footer = [`${score}${excerpt(audit.head.slice(0, 7))} checked against ${excerpt(audit.base.slice(0, 7))}.`];
  if (audit.tasks.some(({ signer }) => signer.fingerprint !== null)) footer.push(say.SIGNATURE_CAVEAT);
  const sections = [
    [paint(tone, text), ...(note === undefined ? [] : [excerpt(note)])],
    ...groupFindings(audit.findings).map((group) => findings(group, paint)),
    // On one line with its lead, so that a pasted report does not accept itself.
    ...(offer ? [[`${offer.lead} ${paint("neutral", offer.command)}`]] : []),
    ...audit.tasks.map((task) => taskLines(task, paint)),
    ...(audit.files.some(({ late }) => late) ? [lateLines(audit, paint)] : []),
    ...(audit.tasks.length > 0 && audit.files.length > 0 ? [fileLines(audit, paint)] : []),
    footer.map((line) => paint("faint", line)),
  ];
  return joinLines(sections.flatMap((lines, index) => (index === 0 ? lines : ["", ...lines])));
}

function firstOf<T>(items: readonly T[], most: number, indent: string, lines: (item: T) => string[]): string[] {
  const rest = items.length > most ? [`and ${items.length - most} more (--format json lists them)`] : [];
  return [...items.slice(0, most).flatMap(lines), ...rest].map((line) => indent + line);
}

function findings(group: Group, paint: Paint): string[] {
  return [
    `${paint(group.severity, `${group.severity}: ${group.title}`)} ${paint("faint", `(${group.code})`)}`,
    // The bullets keep a path or a message from starting a line, where it could pass for the report's own words.
    ...firstOf(group.causes, MOST_CAUSES, "  ", ({ message, paths, times }) => {
      if (paths.length === 0) return [`- ${excerpt(message)}${times > 1 ? ` (${times} times)` : ""}`];
      if (paths.every((path) => message.startsWith(`${path}:`))) return [`- ${excerpt(message)}`];
      if (paths.length === 1) return paths.map((path) => `- ${excerpt(path)}: ${excerpt(message)}`);
      return [`- ${excerpt(message)}`, ...firstOf(paths, MOST_CAUSES, "    ", (path) => [`- ${excerpt(path)}`])];
    }),
    ...firstOf(group.remedies, 3, "  ", (remedy) => [`${paint("neutral", "What to do:")} ${excerpt(remedy)}`]),
  ];
}

function taskLines(task: AuditedTask, paint: Paint): string[] {
  const refused = task.drift.filter(({ blocked }) => blocked).length;
  const notes = [
    ...task.revisions.map((revision, index) => say.approval(revision, index).replaceAll("`", "")),
    ...say.signature(task.signer),
    say.trust(task.signer),
    ...(task.drift.length > 0 ? [`Drift log: ${count(task.drift.length, "event")}, ${refused} refused.`] : []),
  ];
  return [
    `${paint("neutral", `Plan "${excerpt(task.title)}"`)}: ${say.taskFacts(task).join(", ")}`,
    ...firstOf(task.steps, MOST_ROWS, "  ", ({ id, title, status }) => {
      const label = status === "done" ? "" : ` (${say.STEP_STATUS[status]})`;
      return [`${paint(STEP_STYLES[status], STEP_MARKS[status])} ${excerpt(id)}. ${excerpt(title)}${label}`];
    }),
    ...notes.map((line) => `  ${paint("faint", excerpt(line))}`),
  ];
}

function lateLines(audit: Audit, paint: Paint): string[] {
  return [
    paint("neutral", "Added late, after the plan was approved"),
    ...firstOf(lateFiles(audit), MOST_CAUSES, "  ", ({ paths, reason }) => [
      `- ${excerpt(someOf(paths, MOST_CAUSES))}${reason === undefined ? "" : ` (reason given: "${excerpt(reason)}")`}`,
    ]),
  ];
}

function fileLines({ files }: Audit, paint: Paint): string[] {
  const width = files.reduce((most, file) => Math.max(most, say.scopeOf(file).length), 0);
  return [
    paint("neutral", count(files.length, "changed file")),
    ...firstOf(say.worstFirst(files), MOST_ROWS, "  ", (file) => [
      `${say.scopeOf(file).padEnd(width)}  ${say.CHANGES[file.change].padEnd(7)}  ${excerpt(file.path)} ${paint("faint", `(${file.origin})`)}`,
    ]),
  ];
}
