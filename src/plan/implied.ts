import { baseName, parentOf, parentsOf } from "../system/segments.js";
import { anyOf } from "../system/text.js";
import { ADDS_DEPENDENCY, ADDS_MIGRATION, ADDS_TRANSLATION, NEGATION } from "./cues.js";
import type { Passage } from "./passages.js";
import { isSelector } from "./resolve.js";
import type { PlanSource } from "./scope.js";
import { isWork } from "./sections.js";
import type { Tree } from "./tree.js";

const MANIFESTS = `package.json Cargo.toml go.mod pyproject.toml requirements.txt Gemfile composer.json pubspec.yaml
  Pipfile mix.exs Package.swift pom.xml build.gradle build.gradle.kts gradle/libs.versions.toml`.split(/\s+/);
const MIGRATIONS = ["migrations", "Migrations", "db/migrate", "db/migration", "alembic/versions", "drizzle"];
const TRANSLATIONS = ["locales", "locale", "translations", "i18n", "l10n"];
const LOCKFILES =
  `package-lock.json npm-shrinkwrap.json pnpm-lock.yaml yarn.lock bun.lock bun.lockb Cargo.lock go.sum uv.lock
  poetry.lock pdm.lock Pipfile.lock Gemfile.lock composer.lock pubspec.lock mix.lock Package.resolved`.split(/\s+/);
/** A header, the file that a module's folder replaces, a view's code, or a component's template and styles. */
const COMPANIONS: [RegExp, string[]][] = [
  [/\.(c|cc|cpp|cxx|m|mm)$/, [".h", ".hpp"]],
  [/\/(mod\.rs|__init__\.py|\*\*)$/, [".rs", ".py"]],
  [/(?<=\.(a?xaml|razor|cshtml))$/, [".cs"]],
  [/(?<=\.(component|page|element))\.ts$/, [".html", ".css", ".scss", ".less"]],
];
const HEADER = /^(?!vendor|third|ext)(.*\/)?inc(lude)?\/.*\.h(pp)?$/i;
// As in `pnpm add --filter web x`, where the workspace has a manifest of its own.
const WORKSPACE =
  /\b(?:p?npm|yarn|bun|cargo|uv)\b[^`\n]{0,80}? (?:--filter|-[FwpC]|--package|--prefix|(?:--)?workspace)[ =](?:@[\w.-]+\/|\.\/)?([\w./-]+)/g;
const CHANGES_LOCKFILE = /\b(updat|regenerat|refresh|commit)\w*\b[^.;]{0,80}\block ?files?\b/;
const CLAUSE_END = /[.;] |。/;
const BUMPS =
  /\bversion bump|\bbump\b.{0,60}\b(version|major|minor|patch|\d+\.\d)|\bv?\d+\.\d+\.\w+ ?(→|->) ?v?\d+\.\d/;
const BUMPS_ALL = /\bbump\b.{0,30}\b(all|every)( \w+){0,2} (packages?|libs|libraries|crates?|projects?)\b/;

/** Files that go with the work, and that plans therefore seldom name: manifests, migrations, translations and the like. */
export function impliedSources(passages: readonly Passage[], stated: readonly PlanSource[], tree: Tree): PlanSource[] {
  const decided = new Set(stated.map(({ selector }) => selector));
  const planned = stated.filter(({ role }) => role === "change");
  const busy = new Set(["", ...planned.flatMap(({ selector }) => parentsOf(selector))]);
  const work = passages.filter(({ section }) => isWork(section) || section === "background");
  const implied = (at: Pick<PlanSource, "file" | "line">, selectors: readonly string[]): PlanSource[] =>
    selectors
      .filter((selector) => isSelector(selector) && !decided.has(selector))
      .map((selector) => ({ selector, file: at.file, line: at.line, role: "change", confidence: "doubtful" }));
  const ifSaid = (cue: RegExp, selectors: readonly string[]): PlanSource[] => {
    const says = (clause: string): boolean => cue.test(clause) && !NEGATION.test(clause);
    const found = work.find(({ block }) => block.text.toLowerCase().split(CLAUSE_END).some(says));
    return found ? implied({ ...found, line: found.block.line }, selectors) : [];
  };

  const workspaces = work.flatMap(({ block }) => [...block.text.matchAll(WORKSPACE)]);
  const homes = new Set([...busy, ...workspaces.flatMap(([, name = ""]) => tree.foldersEndingIn(name))]);
  const nearWork = (names: readonly string[]): string[] =>
    [...homes].flatMap((folder) => names.map((name) => (folder ? `${folder}/${name}` : name))).filter(tree.hasFile);
  // A folder in which the plan names a file needs no guess. `first` is for a project that has none of them yet.
  const foldersCalled = (names: readonly string[], first: string[] = []): string[] => {
    const all = names.flatMap((name) => tree.foldersEndingIn(name));
    const near = all.filter((folder) => !busy.has(folder) && (all.length === 1 || busy.has(parentOf(folder))));
    return (all.length > 0 ? near : first).map((folder) => `${folder}/**`);
  };
  const companions = planned.flatMap(({ selector, ...at }) => {
    const [ending, others = []] = COMPANIONS.find(([pattern]) => pattern.test(selector)) ?? [];
    const beside = others.map((other) => selector.replace(ending ?? "", other));
    const apart = beside.flatMap((path) => tree.filesEndingIn(baseName(path))).filter((path) => HEADER.test(path));
    return implied(at, [...beside.filter(tree.hasFile), ...(apart[1] ? [] : apart)]);
  });
  const manifests = MANIFESTS.filter((name) => tree.filesEndingIn(name)[0]).map((name) => `**/${name}`);
  return [
    ...companions,
    ...ifSaid(anyOf(ADDS_DEPENDENCY, BUMPS), nearWork(MANIFESTS)),
    ...ifSaid(anyOf(ADDS_DEPENDENCY, CHANGES_LOCKFILE), nearWork(LOCKFILES)),
    ...ifSaid(BUMPS_ALL, tree.hasExtension("csproj") ? [...manifests, "**/*.csproj"] : manifests),
    ...ifSaid(ADDS_MIGRATION, foldersCalled(MIGRATIONS, ["**/migrations"])),
    ...ifSaid(ADDS_TRANSLATION, foldersCalled(TRANSLATIONS)),
  ];
}
