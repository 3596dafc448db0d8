/** A plan on its way to approval: read, made fit to publish, and checked. Nothing here changes anything. */
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { commandWarnings } from "../contract/commands.js";
import type { Config } from "../contract/config.js";
import { createProtection } from "../contract/judge.js";
import { wayToChange } from "../contract/opening.js";
import { grantedBy, type Terms } from "../contract/terms.js";
import { type SignedTerms, toSigned } from "../contract/written.js";
import { holdsMask } from "../evidence/privacy.js";
import { idOfVersion } from "../git/objects.js";
import { versionsOnDisk } from "../git/staging.js";
import { ignoredAmong } from "../git/status.js";
import { MAX_PLAN_BYTES, type PlanReading, type PlanSource } from "../plan/read.js";
import type { ProjectRoot } from "../state/project.js";
import { TaskfenceError } from "../system/error.js";
import { statOf } from "../system/file-times.js";
import { inside, realPath } from "../system/paths.js";
import { decodeText, someOf } from "../system/text.js";
import { readMasked } from "./masked-plan.js";
import type { NextRevision } from "./revision.js";
import { leftOutOf, leftOutWarnings, scopeWarnings } from "./scope-warnings.js";
import { type Listing, listingOf, selectorWarnings } from "./selector-warnings.js";

/** `leftOut` are files that the steps change and the contract does not allow. `warnings` speaks of them. */
export type Proposal = PlanReading & NextRevision & { leftOut?: string[] };

/** `project` is undefined for a plan that is only being checked, outside any repository. */
export function proposeFile(
  project: ProjectRoot | undefined,
  file: string,
  config: Config,
  listing?: Listing,
): Proposal {
  const stats = statOf(realPath(resolve(file)));
  if (!stats?.isFile()) {
    throw new TaskfenceError(
      "no-plan",
      `${file} ${stats ? "is not a file" : "does not exist"}.`,
      "Give the path of a Markdown plan.",
    );
  }
  if (stats.size > MAX_PLAN_BYTES) throw planTooLarge(file);
  const proposal = propose(project, decodeText(readFileSync(file), file), file, config, listing);
  const planFile = project && planFileOf(project, file);
  if (!planFile) return proposal;
  // A masked password could be guessed against the file's id. Only a protected path needs that id.
  if (holdsMask(proposal.plan) && !createProtection([proposal.terms], config)(planFile.path)) planFile.id = "";
  return { ...proposal, terms: { ...proposal.terms, planFile } };
}

export const planTooLarge = (file: string): TaskfenceError =>
  new TaskfenceError("too-large", `${file} is over the limit of 8 MiB for a plan.`, "Shorten it, or split the task.");

export function propose(
  project: ProjectRoot | undefined,
  given: string,
  file: string,
  config: Config,
  listing = project && listingOf(project.root),
): Proposal {
  const text = given.replace(/\r\n?/g, "\n");
  const paths = (): readonly string[] => listing?.paths() ?? [];
  const reading = readMasked(text, { file, paths }, project?.places);
  const leftOut = project ? leftOutOf(project.root, reading, config) : [];
  const warnings = [
    ...reading.warnings,
    ...selectorWarnings(project?.root, reading.terms, config, listing, reading.told?.made),
    ...leftOutWarnings(leftOut),
    ...scopeWarnings(reading.terms, paths, config),
    ...contractWarnings(project, reading.terms, config),
  ];
  const terms = project ? withoutIgnoredFiles(project, reading.terms) : reading.terms;
  return { ...reading, terms, warnings, leftOut };
}

// No diff can show a file that git ignores, so a step that promised one could never be done.
export function withoutIgnoredFiles({ root }: ProjectRoot, terms: Terms): Terms {
  const ignored = ignoredAmong(root, [...new Set(terms.steps.flatMap(({ files }) => files))]);
  const steps = terms.steps.map((step) => ({ ...step, files: step.files.filter((file) => !ignored.has(file)) }));
  return { ...terms, steps };
}

function planFileOf({ root }: ProjectRoot, file: string): Terms["planFile"] {
  const path = inside(root, realPath(resolve(file)));
  // An ignored file can never be committed, and its id must not be published.
  if (!path || path.startsWith(".git/") || ignoredAmong(root, [path]).size > 0) return undefined;
  const version = versionsOnDisk(root, [{ path, version: null }]).get(path);
  return version ? { path, id: idOfVersion(version) } : undefined;
}

function contractWarnings(project: ProjectRoot | undefined, terms: Terms, config: Config): string[] {
  const { contract } = terms;
  const isProtected = createProtection([terms], config);
  const granted = grantedBy(contract);
  const onDisk = (path: string) => (project && !path.includes("*") ? statOf(`${project.root}/${path}`) : null);
  const warn = (selectors: string[], sentence: (names: string) => string): string[] =>
    selectors.length === 0 ? [] : [sentence(someOf(selectors))];
  const shielded = warn(
    granted.filter(isProtected),
    (names) =>
      `Protected, so the plan cannot change it: ${names}. ${wayToChange(granted.find(isProtected) ?? "", [terms])}`,
  );
  if (terms.kind === "inferred") return shielded;
  return [
    ...shielded,
    ...warn(
      contract.write.filter((path) => onDisk(path) === undefined && !contract.create.includes(path)),
      (names) => `Under "write" but not there yet, so it needs "create": ${names}.`,
    ),
    ...commandWarnings(contract),
  ];
}

/** A plan as `contract validate --json` prints it. */
export type Plan = Omit<SignedTerms, "planFile" | "alsoProtected" | "alsoLeftAlone" | "reason"> & {
  leaveAlone: string[];
  sources: PlanSource[];
  warnings: string[];
};

export function asPlan({ terms, sources, warnings }: Proposal): Plan {
  const { planFile: _, alsoProtected: _a, alsoLeftAlone: _b, reason: _c, ...shown } = toSigned(terms);
  return { ...shown, leaveAlone: terms.leaveAlone, sources, warnings };
}
