/** Tries the selectors of a plan and of the config on the project's files. `root` is undefined outside a project. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "../contract/config.js";
import { createProtection } from "../contract/judge.js";
import { CONFIG_FILE } from "../contract/layout.js";
import { doubtsAbout, type Files, type SelectorList } from "../contract/selector-doubts.js";
import { EXCLUSIONS, quoted } from "../contract/selector-habits.js";
import { guarded, matcher, type Matcher } from "../contract/selector.js";
import { grantedBy, protectedBy, type Terms } from "../contract/terms.js";
import { projectFiles, readStatus } from "../git/status.js";
import { attempt, once } from "../system/attempt.js";
import { statOf } from "../system/file-times.js";

const CONFIG_LISTS = [
  { key: "protected", role: "guard", exclusion: 'List the exception under "unprotect".' },
  { key: "unprotect", role: "grant", exclusion: "Name only what tasks may change." },
  { key: "alwaysAllow", role: "grant", exclusion: EXCLUSIONS.grant },
] as const;

const isPattern = (selector: string): boolean => selector.includes("*");

/** Sentences on each entry of the config that does not do what it seems to. */
export const configWarnings = (root: string, config: Config): string[] => aboutConfig(config, filesOf(root));

/** The same for an approval of `terms`, and for their own selectors. `paths` are the files that git does not ignore. */
export function selectorWarnings(
  root: string | undefined,
  terms: Terms,
  config: Config,
  paths?: () => readonly string[],
): string[] {
  const files = filesOf(root, paths);
  const isExposed = exposedBy(grantedBy(terms.contract), [terms], config);
  return [
    ...listsOf(terms).flatMap((list) => doubtsAbout(list, files, isExposed)),
    ...aboutConfig(config, files, isExposed),
  ];
}

/** The same for an amendment that adds `selectors` to the `revisions` of a task. */
export function allowWarnings(
  root: string,
  selectors: readonly string[],
  revisions: readonly Terms[],
  config: Config,
): string[] {
  const files = filesOf(root);
  const given: SelectorList = { name: "--allow", role: "grant", selectors, exclusion: "Name only what may change." };
  const names = { ...given, role: "promise", selectors: selectors.filter((each) => !isPattern(each)) } as const;
  return [
    ...doubtsAbout(names, files),
    ...doubtsAbout({ ...given, selectors: selectors.filter(isPattern) }, files),
    ...aboutConfig(config, files, exposedBy(selectors, revisions, config)),
  ];
}

/** Matches the files that one of the wildcards among `granted` lets change. */
function exposedBy(granted: readonly string[], revisions: readonly Terms[], config: Config): Matcher {
  const isCovered = matcher(granted.filter(isPattern));
  const isProtected = createProtection(revisions, config);
  return (path) => isCovered(path) && !isProtected(path);
}

function listsOf(terms: Terms): SelectorList[] {
  const { kind, contract, steps, leaveAlone } = terms;
  const seen = new Set<string>();
  // Each selector is spoken of once, so one that is to be created is not missed under "write".
  const opening = (name: string, role: SelectorList["role"], all: readonly string[]): SelectorList => {
    const selectors = all.filter((selector) => !seen.has(selector) && seen.add(selector));
    return { name, role, selectors, exclusion: EXCLUSIONS.grant };
  };
  if (kind === "inferred") return [opening("the plan", "promise", [...grantedBy(contract), ...leaveAlone])];
  // Terms that were signed without all that their guards stand for are read to the letter, as a grant is.
  const role = protectedBy(terms).length < guarded(contract.protected).length ? "grant" : "guard";
  return [
    { name: `the contract's "protected"`, role, selectors: contract.protected, exclusion: EXCLUSIONS.guard },
    opening("the contract", "promise", contract.create),
    opening("the contract", "grant", grantedBy(contract).filter(isPattern)),
    opening("the contract", "promise", grantedBy(contract)),
    opening(
      "the steps",
      "promise",
      steps.flatMap(({ files }) => files),
    ),
  ];
}

function aboutConfig(config: Config, files: Files, isExposed?: Matcher): string[] {
  const nameOf = (key: keyof Config): string => `"${key}" of ${CONFIG_FILE}`;
  return [
    ...CONFIG_LISTS.flatMap(({ key, ...list }) =>
      doubtsAbout({ ...list, name: nameOf(key), selectors: config[key] }, files, isExposed),
    ),
    // A tool's name has none of the marks that a file's can.
    ...config.allowTools
      .filter((pattern) => /[!{[(|?\s,^$\\]|\.\*/.test(pattern))
      .map((pattern) => `In ${nameOf("allowTools")}, ${quoted(pattern)} is no tool's name. Only * is special.`),
  ];
}

function filesOf(root: string | undefined, paths?: () => readonly string[]): Files {
  if (root === undefined) return { kindOf: () => undefined, namesIn: () => [], find: () => undefined };
  const listed = paths ?? once(() => projectFiles(root));
  const ignored = once(() => readStatus(root).ignored.map((entry) => entry.replace(/\/$/, "")));
  return {
    kindOf(path) {
      const stats = statOf(join(root, path));
      return stats && (stats.isDirectory() && !statOf(join(root, path, ".git")) ? "folder" : "file");
    },
    namesIn: (folder) => attempt(() => readdirSync(join(root, folder))) ?? [],
    find: (matches) => listed().find(matches) ?? ignored().find(matches),
  };
}
