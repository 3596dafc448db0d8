import type { Audit, Draft } from "../audit/types.js";
import type { TaskfenceError } from "../system/error.js";
import { CHECK_RESULTS, checkLine, CHECKS_LEAD } from "./checks.js";
import { draftCoverage, draftLead } from "./comments.js";
import { code, codeBlock, prose } from "./escape.js";
import { createLinker, type Linker } from "./links.js";
import { details, detailsSummary } from "./markdown-details.js";
import { bullets, firstOf, folded, ICONS, page, type Room } from "./markdown-parts.js";
import { rowsInFull, rowTable } from "./markdown-rows.js";
import { type Outline, outlineOf } from "./outline.js";
import { remediesOf } from "./remedies.js";
import { context, type FailOn, headline, howToEnforce, invitation } from "./verdict.js";
import { wayBack } from "./way-back.js";

/** What the place where a report is shown adds to the audit. */
export type Setting = { failOn?: FailOn; diffUrl?: string | undefined };

type Report = Outline & { audit: Audit; failOn: FailOn; link: Linker };

const CHECKS_IN_VIEW = 6;
const MOST_REMEDIES = 20;
const MOST_ORDERS = 50;
const MOST_UNCOVERED = 30;

const EVERYTHING: Room = { rows: Infinity, plan: Infinity };
const SMALLER: Room[] = [
  { rows: 1000, plan: 100_000 },
  { rows: 200, plan: 30_000 },
  { rows: 100, plan: 10_000 },
  { rows: 25, plan: 3000 },
  { rows: 8, plan: 1000 },
  { rows: 2, plan: 200 },
];
const WHOLE_REPORT = "`taskfence verify --format markdown` prints the whole report.";

/** The report for a pull request comment or a job summary, in at most `limit` characters. */
export function renderMarkdown(audit: Audit, options: Setting & { limit?: number } = {}): string {
  const { limit = Infinity, failOn = "error", diffUrl } = options;
  const report = { ...outlineOf(audit, failOn), audit, failOn, link: createLinker(diffUrl) };
  const whole = page(blocks(report, EVERYTHING));
  if (whole.length <= limit) return whole;
  // Cutting the finished text could leave a code block open, so the report is built again with less in it.
  for (const room of SMALLER) {
    const shorter = page(blocks(report, room));
    if (shorter.length <= limit) return shorter;
  }
  const { tone, text } = headline(audit, failOn);
  const least = [`### ${ICONS[tone]} ${text}`, `*Everything else was left out to fit.* ${WHOLE_REPORT}`];
  return page(least).slice(0, Math.max(0, limit));
}

/** What stands in for the report when there is no audit. */
export function renderUnfinished({ message, remedy }: TaskfenceError): string {
  return page([
    `### ${ICONS.error} Taskfence could not finish: nothing was verified`,
    bullets([prose(message), `**What to do:** ${prose(remedy)}`]),
  ]);
}

function blocks(report: Report, room: Room): string[] {
  const { audit, rows, quiet, link } = report;
  const orders = wayBack(audit, rows, Math.min(room.rows, MOST_ORDERS));
  const cut = room === EVERYTHING ? [] : [`*Long lists and plans were cut to fit.* ${WHOLE_REPORT}`];
  return [
    ...top(report, room),
    ...rowTable(rows, link, room),
    ...rowsInFull(rows, link, room),
    ...(audit.remarks ? [bullets(firstOf(audit.remarks, room.rows, prose))] : []),
    ...(audit.draft ? draftBlocks(audit.draft, room) : []),
    ...(orders.length > 0 ? [folded("To send it back, paste this to the agent", [codeBlock(orders.join("\n"))])] : []),
    ...waysOn(report, room),
    folded(detailsSummary(audit, quiet), [...details(audit, quiet, link, room), ...cut]),
  ];
}

/** A pass with nothing to look at takes one quiet line. */
function top({ audit, failOn, isClean }: Report, room: Room): string[] {
  const { tone, text } = headline(audit, failOn);
  const sentences = context(audit, failOn);
  const under = sentences.length > 0 ? [sentences.map(prose).join(" ")] : [];
  const line = checkLine(audit);
  const checks = firstOf(line.checks, Math.min(room.rows, CHECKS_IN_VIEW), ({ command, result }) => {
    const icon = isClean ? "" : `${ICONS[result === "passed" ? "pass" : "neutral"]} `;
    return `${icon}${code(command)} ${CHECK_RESULTS[result]}`;
  });
  if (isClean) {
    const claim = checks.length > 0 ? ` · ${checks.join(", ")}, ${CHECKS_LEAD}` : "";
    return [`${ICONS[tone]} **${text}**${claim}`, ...under];
  }
  const claim = checks.length > 0 ? [`**${line.name}**, ${CHECKS_LEAD}: ${checks.join(" · ")}`] : [];
  return [`### ${ICONS[tone]} ${text}`, ...under, ...claim];
}

/** In a code block the comment gets a copy button, and nothing in it is rendered. */
function draftBlocks(draft: Draft, room: Room): string[] {
  const names = firstOf(draft.uncovered, Math.min(room.rows, MOST_UNCOVERED), code);
  return [prose(draftLead(draft)), codeBlock(draft.comment), [draftCoverage(draft), names.join(", ")].join(" ").trim()];
}

/** What a person can do. A remedy keeps its `<path>`, since the table has the paths. */
function waysOn({ audit, failOn }: Report, room: Room): string[] {
  const remedies = firstOf(remediesOf(audit.findings), Math.min(room.rows * 2, MOST_REMEDIES), (each) => {
    return `${code(each.code)}: ${prose(each.remedy)}`;
  });
  const offer = invitation(audit, failOn);
  const parts = [
    ...(remedies.length > 0 ? [bullets(remedies)] : []),
    ...howToEnforce(audit, failOn).map(prose),
    // In a code block the command gets a copy button, and a pasted report does not accept itself.
    ...(offer ? [offer.lead, codeBlock(offer.command)] : []),
  ];
  return parts.length > 0 ? [folded(`How to ${offer ? "mend or accept" : "mend"} this`, parts)] : [];
}
