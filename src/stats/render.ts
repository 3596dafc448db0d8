/** The figures as text or Markdown. Both show the same tables. */
import { markdownTable } from "markdown-table";
import { cell, code, excerpt, joinLines, prose } from "../report/escape.js";
import { count } from "../system/text.js";
import type { Figures, PathStats, Share, Stats } from "./types.js";

const MOST = { weeks: 12, paths: 10, unverified: 10 };

/** `head` has the table's name first. `more` says what is left to the JSON. */
type Table = { head: string[]; rows: string[][]; more?: number };

/** `name` and `sentence` make text from a repository harmless. */
type Style = {
  title(text: string): string;
  name(text: string): string;
  sentence(text: string): string;
  table(rows: string[][]): string[];
};

const STYLES = {
  text: { title: (text) => text, name: (text) => excerpt(text), sentence: (text) => excerpt(text), table: columns },
  markdown: {
    title: (text) => `## ${text}`,
    name: code,
    sentence: prose,
    table: (rows) => [markdownTable(rows.map((row) => row.map(cell)))],
  },
} satisfies Record<string, Style>;

const QUESTIONS: { key: Exclude<keyof Figures, "tasks">; label: string; column: string }[] = [
  { key: "inside", label: "Stayed inside the plan", column: "Inside" },
  { key: "late", label: "Added scope late", column: "Late" },
  { key: "skippedSteps", label: "Skipped a step", column: "Skipped" },
  { key: "failedChecks", label: "Ended on a failed check", column: "Failed" },
  { key: "blocked", label: "Had a call refused", column: "Refused" },
];

export function renderStats(stats: Stats, format: keyof typeof STYLES): string {
  const style: Style = STYLES[format];
  const where = stats.repositories.map(({ name, base }) => `${style.name(name)} (${style.name(base)})`).join(", ");
  const since = stats.since === null ? "" : `, approved since ${stats.since.replace("T00:00:00.000Z", "")}`;
  const tables = [...figureTables(stats, style), pathTable(stats, style), unverifiedTable(stats, style)]
    .filter(({ rows }) => rows.length > 0)
    .map(({ head, rows, more = 0 }) => [
      ...style.table([head, ...rows]),
      ...(more > 0 ? ["", `The JSON has ${more} more.`] : []),
    ]);
  const blocks = [
    [style.title(`${count(stats.tasks.length, "task")} in ${where}${since}`)],
    ...tables,
    stats.notes.map((note) => `- ${style.sentence(note)}`),
  ];
  return joinLines(blocks.flatMap((lines) => ["", ...lines]).slice(1));
}

/** Only all is 100%, and only none is 0%. */
export function percent({ tasks, of }: Share): string {
  if (of === 0) return "-";
  const rounded = Math.round((100 * tasks) / of);
  return `${tasks === 0 || tasks === of ? rounded : Math.min(Math.max(rounded, 1), 99)}%`;
}

function figureTables({ totals, weeks, hosts }: Stats, { name }: Style): Table[] {
  const head = ["Tasks", ...QUESTIONS.map(({ column }) => column)];
  const cells = (figures: Figures): string[] => [
    `${figures.tasks}`,
    ...QUESTIONS.map(({ key }) => percent(figures[key])),
  ];
  const asked = QUESTIONS.filter(({ key }) => totals[key].of > 0);
  return [
    {
      head: ["Tasks that", "Share", "Count"],
      rows: asked.map(({ key, label }) => [label, percent(totals[key]), `${totals[key].tasks} of ${totals[key].of}`]),
    },
    {
      head: ["Week of", ...head],
      rows: weeks.slice(-MOST.weeks).map((each) => [each.week, ...cells(each)]),
      more: weeks.length - MOST.weeks,
    },
    {
      head: ["Host", ...head],
      rows: hosts.map((each) => [each.host === null ? "(none seen)" : name(each.host), ...cells(each)]),
    },
  ];
}

const placed = ({ repositories }: Stats, repository: string, name: string): string =>
  repositories.length > 1 ? `${repository}: ${name}` : name;

function pathTable(stats: Stats, { name }: Style): Table {
  const remedy = ({ config, settled }: PathStats): string => {
    if (config !== null) return name(config);
    return settled ? "(allowed now)" : "(no setting allows it)";
  };
  const rows = stats.paths
    .slice(0, MOST.paths)
    .map((each) => [name(placed(stats, each.repository, each.path)), `${each.outside}`, `${each.late}`, remedy(each)]);
  const head = ["Strayed into", "Outside", "Late", "To allow it, add to the config"];
  return { head, rows, more: stats.paths.length - MOST.paths };
}

function unverifiedTable(stats: Stats, { name, sentence }: Style): Table {
  const tasks = stats.tasks.filter(({ verified }) => !verified);
  const rows = tasks.slice(0, MOST.unverified).map(({ repository, id, commit, problem = "" }) => [
    name(placed(stats, repository, id)),
    name(commit.slice(0, 7)),
    // The id and the commit locate it, and a segment's name would fill the line.
    sentence(problem.replace(/^\S+:\d+: /, "")),
  ]);
  return { head: ["Does not verify", "Commit", "Why"], rows, more: tasks.length - MOST.unverified };
}

function columns(rows: string[][]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const line = (row: string[]): string => row.map((text, column) => text.padEnd(widthOf(column))).join("  ");
  return rows.map((row) => line(row).trimEnd());
}
