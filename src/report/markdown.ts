import type { Audit } from "../audit/types.js";
import type { TaskfenceError } from "../system/error.js";
import { code, codeBlock, prose } from "./escape.js";
import { type Group, groupFindings } from "./groups.js";
import { lateFiles } from "./late.js";
import { details, stepTable, taskTitle } from "./markdown-details.js";
import { bullets, firstOf, folded, page, type Room } from "./markdown-parts.js";
import { capitalised, caveat, hasOpenSteps, headline, invitation, taskFacts } from "./wording.js";

const ICONS = { pass: "✅", warning: "⚠️", error: "❌", neutral: "➖", notice: "ℹ️" };
const IN_VIEW = 8;
const ON_ONE_LINE = 2;

const EVERYTHING: Room = { rows: Infinity, plan: Infinity };
const SMALLER: Room[] = [
  { rows: 2000, plan: 100_000 },
  { rows: 300, plan: 30_000 },
  { rows: 100, plan: 10_000 },
  { rows: 25, plan: 3000 },
  { rows: 8, plan: 1000 },
  { rows: 2, plan: 200 },
];
const WHOLE_REPORT = "`taskfence verify --format markdown` prints the whole report.";

/** The report for a pull request comment or a job summary, in at most `limit` characters. */
export function renderMarkdown(audit: Audit, { limit = Infinity }: { limit?: number } = {}): string {
  const groups = groupFindings(audit.findings);
  const whole = page(report(audit, groups, EVERYTHING));
  if (whole.length <= limit) return whole;
  // Cutting the finished text could leave a code block open, so the report is built again with less in it.
  for (const room of SMALLER) {
    const shorter = page([...report(audit, groups, room), `*Long lists and plans were cut to fit.* ${WHOLE_REPORT}`]);
    if (shorter.length <= limit) return shorter;
  }
  return page([heading(audit), `*Everything else was left out to fit.* ${WHOLE_REPORT}`]).slice(0, Math.max(0, limit));
}

/** What stands in for the report when there is no audit. */
export function renderUnfinished({ message, remedy }: TaskfenceError): string {
  return page([
    `### ${ICONS.error} Taskfence could not finish: nothing was verified`,
    bullets([prose(message), `**What to do:** ${prose(remedy)}`]),
  ]);
}

function heading(audit: Audit): string {
  const { tone, text } = headline(audit);
  return `### ${ICONS[tone]} ${text}`;
}

function report(audit: Audit, groups: readonly Group[], room: Room): string[] {
  const note = caveat(audit);
  const serious = groups.filter(({ severity }) => severity !== "notice");
  const notices = groups.filter(({ severity }) => severity === "notice");
  const score = audit.tasks.length > 0 ? `Drift score ${audit.driftScore} of 100 · ` : "";
  return [
    heading(audit),
    ...(note === undefined ? [] : [prose(note)]),
    ...serious.map((group) => findings(group, room)),
    ...howToAccept(audit),
    ...(serious.length > 0 && audit.tasks.length > 0 ? ["---"] : []),
    ...firstOf(audit.tasks, room.rows, (task) => {
      const line = [`**Plan** ${taskTitle(task)}`, ...taskFacts(task)].join(" · ");
      return hasOpenSteps(task) ? `${line}\n\n${stepTable(task, room)}` : line;
    }),
    ...lateList(audit, room),
    ...noticeList(notices, room),
    ...details(audit, room),
    `<sub>${score}${code(audit.head.slice(0, 7))} checked against ${code(audit.base.slice(0, 7))}</sub>`,
  ];
}

/** In a code block the command gets a copy button, and a pasted report does not accept itself. */
function howToAccept(audit: Audit): string[] {
  const offer = invitation(audit);
  return offer ? [offer.lead, codeBlock(offer.command)] : [];
}

function lateList(audit: Audit, room: Room): string[] {
  const most = Math.min(room.rows, IN_VIEW);
  const items = firstOf(lateFiles(audit), most, ({ paths, reason }) => {
    const names = firstOf(paths, most, code).join(", ");
    return reason === undefined ? names : `${names} — reason given: “${prose(reason)}”`;
  });
  return items.length === 0 ? [] : [`**Added late**, after the plan was approved\n\n${bullets(items)}`];
}

function noticeList(notices: readonly Group[], room: Room): string[] {
  if (notices.length === 0) return [];
  const blocks = notices.map((group) => findings(group, room));
  return [folded(`Notices: ${notices.map(({ title }) => title).join(", ")}`, blocks)];
}

function findings(group: Group, room: Room): string {
  const most = Math.min(room.rows, IN_VIEW);
  const causes = firstOf(group.causes, most, ({ message, paths, times }) => {
    if (paths.length === 0) return `${prose(message)}${times > 1 ? ` (${times} times)` : ""}`;
    // A message that points at a line starts with its file.
    if (paths.every((path) => message.startsWith(`${path}:`))) return prose(message);
    if (paths.length <= Math.min(most, ON_ONE_LINE)) return `${paths.map(code).join(", ")} — ${prose(message)}`;
    return [prose(message), ...firstOf(paths, most, code)].join("\n  - ");
  });
  const remedies = firstOf(group.remedies, Math.min(most, 3), (remedy) => `**What to do:** ${prose(remedy)}`);
  const title = `${ICONS[group.severity]} **${capitalised(group.title)}** · ${code(group.code)}`;
  return `${title}\n\n${bullets([...causes, ...remedies])}`;
}
