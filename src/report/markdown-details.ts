import type { Audit, AuditedTask } from "../audit/types.js";
import type { CommandRule } from "../contract/terms.js";
import { type Contract, readContract } from "../contract/written.js";
import { count, shellWord } from "../system/text.js";
import { code, codeBlock, prose } from "./escape.js";
import { bullets, firstOf, folded, type Room, table } from "./markdown-parts.js";
import * as say from "./wording.js";

const STEP_ICONS = { done: "✓", partial: "◐", skipped: "⚠️", unchecked: "–" };

const ORIGIN_LEGEND =
  "agent: changed by hooked calls only · external: sealed, but changed some other way · unreceipted: matches no seal";
const PLAN_WIDTH = 100;

export function stepTable({ steps }: Pick<AuditedTask, "steps">, room: Room, words = say.STEP_STATUS): string {
  return table(["Step", "Status", "Files"], steps, room.rows, ({ id, title, status, files }) => [
    prose(`${id}. ${title}`),
    `${STEP_ICONS[status]} ${words[status]}`,
    firstOf(files, 3, code).join(", "),
  ]);
}

export function taskTitle({ title }: AuditedTask): string {
  return `“${prose(title)}”`;
}

/** The folded sections at the end of the report. */
export function details(audit: Audit, room: Room): string[] {
  const { tasks, files } = audit;
  if (tasks.length === 0) return files.length > 0 && audit.findings.length > 0 ? [fileList(audit, room)] : [];
  const each = (some: AuditedTask[], blocks: (task: AuditedTask) => string[]) =>
    firstOf(some, room.rows, (task) =>
      [...(tasks.length > 1 ? [`**Plan** ${taskTitle(task)}`] : []), ...blocks(task)].join("\n\n"),
    );
  const drifted = tasks.filter(({ drift }) => drift.length > 0);
  const events = drifted.reduce((sum, { drift }) => sum + drift.length, 0);
  const plans = each(tasks, (task) => plan(task, room));
  const logs = each(drifted, (task) => [driftLog(task, files, room)]);
  return [
    folded(tasks.length > 1 ? "Plans and contracts" : "Plan and contract", plans),
    ...(files.length > 0 ? [fileList(audit, room)] : []),
    ...(events > 0 ? [folded(`Drift log: ${count(events, "event")}`, logs)] : []),
    folded("Who approved", [...each(tasks, (task) => [approvals(task, room)]), say.SIGNATURE_CAVEAT]),
  ];
}

function plan(task: AuditedTask, room: Room): string[] {
  const clauses = newClauses(task, room);
  const revisions = firstOf(task.revisions, room.rows, (revision, index) => {
    const before = task.revisions[index - 1];
    const rights = clauses[index] ?? [];
    const label = before ? `**Amendment ${index}**` : `**The ${task.contract} contract**`;
    const verb = before ? " adds" : "";
    const lead = revision.grants ? verb : " is less well signed, so it does not grant what it asks for";
    return [
      ...(revision.plan === before?.plan ? [] : planText(revision.plan, room)),
      rights.length > 0 ? `${label}${lead}:\n\n${bullets(rights)}` : `${label} adds no rights.`,
    ].join("\n\n");
  });
  // A task with open steps has its table in the main part of the report.
  return task.steps.length === 0 || say.hasOpenSteps(task) ? revisions : [stepTable(task, room), ...revisions];
}

function planText(text: string, room: Room): string[] {
  if (text === "") return ["*The plan's text is not in this branch. Its signed terms hold all the same.*"];
  const rest = text.length - room.plan;
  const block = codeBlock(text.slice(0, room.plan).trimEnd().split("\n").flatMap(wrapped).join("\n"));
  return rest > 0 ? [block, `*and ${count(rest, "more character")} of the plan*`] : [block];
}

/** A code block scrolls sideways, which would hide the end of every paragraph. */
function wrapped(line: string): string[] {
  const lines: string[] = [];
  let start = 0;
  while (line.length - start > PLAN_WIDTH) {
    const space = line.slice(start, start + PLAN_WIDTH + 1).lastIndexOf(" ");
    const end = space > 0 ? start + space : line.indexOf(" ", start + PLAN_WIDTH);
    if (end === -1) break;
    lines.push(line.slice(start, end));
    start = end + 1;
  }
  return [...lines, line.slice(start)];
}

const commandLine = ({ argv, cwd }: CommandRule): string =>
  `${cwd === "." ? "" : `cd ${shellWord(cwd)} && `}${argv.map(shellWord).join(" ")}`;

/** Each thing that a contract says, with the words that lead it. */
function clausesOf(written: Contract): [lead: string, items: string[]][] {
  const { contract, filesOnly, leaveAlone, checks = [] } = readContract(written);
  return [
    ["May change", contract.write],
    ["May create", filesOnly ? [] : contract.create],
    ["May delete", filesOnly ? [] : contract.delete],
    ["May run", contract.commands.map(commandLine)],
    ["Must not touch", [...contract.protected, ...leaveAlone]],
    ["Is to be checked with", checks],
  ];
}

/** For each revision, what it says that none before it does. */
function newClauses({ revisions }: AuditedTask, room: Room): string[][] {
  const known = new Set<string>();
  return revisions.slice(0, room.rows).map(({ contract }) =>
    clausesOf(contract).flatMap(([lead, items]) => {
      const added = items.filter((item) => !known.has(`${lead} ${item}`) && known.add(`${lead} ${item}`));
      return added.length > 0 ? `${lead} ${firstOf(added, room.rows, code).join(", ")}` : [];
    }),
  );
}

function fileList({ files }: Audit, room: Room): string {
  return folded(count(files.length, "changed file"), [
    table(["File", "Change", "Plan", "Origin"], say.worstFirst(files), room.rows, (file) => [
      code(file.path),
      say.CHANGES[file.change],
      say.isStray(file) ? `**${file.scope}**` : say.scopeOf(file),
      file.origin,
    ]),
    `<sub>${ORIGIN_LEGEND}</sub>`,
  ]);
}

export function driftLog({ drift }: Pick<AuditedTask, "drift">, files: readonly say.Scoped[], room: Room): string {
  const minor = say.minorPaths(files);
  return table(["Drift", "Where", "Fence"], drift, room.rows, ({ verdict, blocked, path, step, program }) => [
    `${code(verdict)} ${path !== undefined && minor.has(path) ? say.SCOPES.minor : say.DRIFTS[verdict]}`,
    [
      path !== undefined && code(path),
      program !== undefined && `command ${code(program)}`,
      step !== undefined && prose(`step ${step}`),
    ]
      .filter(Boolean)
      .join(", "),
    blocked ? "refused" : "recorded",
  ]);
}

function approvals({ revisions }: AuditedTask, room: Room): string {
  const items = firstOf(revisions, room.rows, (revision, index) => {
    const { signer, firstSignedBy } = revision;
    const first =
      firstSignedBy === undefined ? [] : [`First signed with ${code(firstSignedBy)}, and taken over since.`];
    return [prose(say.approval(revision, index)), ...first, ...say.signature(signer, code), say.trust(signer)].join(
      " ",
    );
  });
  return bullets(items);
}
