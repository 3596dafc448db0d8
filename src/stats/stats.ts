/** Drift across the tasks in the history of one or more repositories, from git objects alone. */
import { checkedBase, noBase } from "../git/bases.js";
import { fullName } from "../git/branch.js";
import { resolveCommit } from "../git/history.js";
import { askGit } from "../git/run.js";
import { policyOf } from "../history/days.js";
import { MAX_UNSEALED_COMMITS } from "../history/landings.js";
import { lineOf, sinceFirstUse } from "../history/line.js";
import { readHistory } from "../history/read.js";
import { TaskfenceError } from "../system/error.js";
import { byPath } from "../system/lists.js";
import { byHost, byWeek, figuresOf, isCounted } from "./figures.js";
import { notesOn } from "./notes.js";
import { strayPaths } from "./paths.js";
import { tallyTasks } from "./tasks.js";
import type { PathStats, RepositoryStats, Stats, TaskStats } from "./types.js";

export type Source = { name: string; root: string };
export type StatsOptions = { base?: string | undefined; since?: Date | undefined };

type Reading = { repository: RepositoryStats; tasks: TaskStats[]; paths: PathStats[]; notes: string[] };

export function stats(sources: readonly Source[], { base, since }: StatsOptions): Stats {
  // A wrong name must not wait for the others' histories.
  const opened = sources.map((source) => ({ root: source.root, repository: open(source, base) }));
  const readings = opened.map(({ root, repository }) => read(root, repository, since));
  const repositories = readings.map(({ repository }) => repository);
  const tasks = readings.flatMap(({ tasks }) => tasks).sort((a, b) => (a.approvedAt < b.approvedAt ? 1 : -1));
  const counted = tasks.filter(isCounted);
  return {
    version: 1,
    since: since?.toISOString() ?? null,
    repositories,
    totals: figuresOf(counted),
    weeks: byWeek(counted),
    hosts: byHost(counted),
    paths: readings.flatMap(({ paths }) => paths).sort((a, b) => b.tasks - a.tasks || byPath(a, b)),
    tasks,
    notes: [...readings.flatMap(({ notes }) => notes), ...notesOn(repositories, tasks)],
  };
}

function open({ name, root }: Source, asked: string | undefined): RepositoryStats {
  const base = asked ?? checkedBase(root, null) ?? fullName(root, "main") ?? fullName(root, "master");
  if (base === undefined) throw new TaskfenceError("no-base", `${name}: ${noBase().message}`, noBase().remedy);
  const commit = resolveCommit(root, base);
  if (commit === undefined) {
    const remedy = "Fetch it (`git fetch origin`), or name another with --base.";
    throw new TaskfenceError("unknown-revision", `The base, "${base}", is not a commit in ${name}.`, remedy);
  }
  const shallow = askGit(root, ["rev-parse", "--is-shallow-repository"]) === "true";
  return { name, base: base.replace(/^refs\/(heads|remotes)\//, ""), commit, shallow };
}

function read(root: string, repository: RepositoryStats, since: Date | undefined): Reading {
  const { name, commit } = repository;
  const line = sinceFirstUse(root, lineOf(root, commit), MAX_UNSEALED_COMMITS);
  const { tallies, policyProblems } = tallyTasks(name, readHistory(root, line));
  const recent = tallies.filter(({ row }) => since === undefined || new Date(row.approvedAt) >= since);
  const counted = recent.filter(({ row }) => isCounted(row));
  return {
    repository,
    tasks: recent.map(({ row }) => row),
    paths: strayPaths(counted, policyOf(root, commit).config),
    notes: policyProblems.map((problem) => `The default config stands in for one that ${name} had. ${problem}`),
  };
}
