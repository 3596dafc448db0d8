import type { Config } from "../contract/config.js";
import { SEVERITIES } from "../contract/findings.js";
import { isEvidencePath } from "../contract/layout.js";
import { markOfSteps, namesNoFiles } from "../contract/terms.js";
import { departures } from "../drift/events.js";
import { driftScore } from "../drift/score.js";
import { progressOf, stepsOf } from "../drift/steps.js";
import { isWithdrawn } from "../evidence/format.js";
import type { BrokenEvidence } from "../evidence/read-chain.js";
import { compare } from "../git/compare.js";
import { resolveCommit } from "../git/history.js";
import type { Change } from "../git/objects.js";
import { TaskfenceError } from "../system/error.js";
import { offerAcceptance } from "./acceptance.js";
import { collectEvidence, type HeldTask } from "./collect.js";
import { fileFindings } from "./file-findings.js";
import { type JudgedFile, judgeFiles } from "./files.js";
import { withoutLanded } from "./landed.js";
import { readPolicy } from "./policy.js";
import { brokenPolicyFindings, evidenceFindings, reviewFindings } from "./requirements.js";
import { isFirstSetupFile } from "./setup.js";
import { standingOf, type StandingTask, trustOf } from "./standing.js";
import { taskFindings, withdrawnFinding } from "./task-findings.js";
import type { Audit, AuditedTask, AuditRequest, Finding } from "./types.js";

/** Audits what `head` would add to `base`, from git objects alone. Throws when it cannot reach a verdict. */
export function audit(asked: AuditRequest): Audit {
  const { root } = asked;
  const request = { ...asked, base: commitOf(root, asked.base, "base"), head: commitOf(root, asked.head, "head") };
  const { config, signers, isSetUp } = readPolicy(root, request.base, "On the base branch");
  const comparison = compare(root, request.base, request.head);
  const work = { ...comparison, changes: comparison.changes.filter(({ path }) => !isEvidencePath(path)) };

  const held = collectEvidence(root, comparison, request.head);
  const trust = trustOf(signers, request);
  const standing = held.tasks.filter((task) => !isWithdrawn(task)).map((task) => standingOf(task, trust, config));
  const files = withoutLanded(root, work, judgeFiles(request, work, standing, config)).map((file) =>
    isUnfenced(file, isSetUp) ? { ...file, scope: "unfenced" as const } : file,
  );
  const listed = new Set(files.map(({ path }) => path));
  const changes = work.changes.filter(({ path }) => listed.has(path));
  const tasks = standing.map((task) => ({ task, report: describe(task, files) }));
  const exempt = config.exemptAuthors.some((name) => name.toLowerCase() === request.author?.toLowerCase());

  const brokenPolicy = brokenPolicyFindings(request, files);
  const graded = grade(config, [
    ...held.broken.map(tamperedFinding),
    ...(exempt ? [] : evidenceFindings(request, config, files)),
    ...files.flatMap(fileFindings),
    ...tasks.flatMap(({ task, report }) => taskFindings(task, report.steps, signers !== undefined)),
    ...held.tasks.filter(isWithdrawn).flatMap((task) => withdrawnFindings(task, changes, files)),
    ...reviewFindings(config, tasks.length),
  ]);
  // A policy that cannot be read would stop every later audit, so it is neither graded down nor accepted.
  const findings = [...brokenPolicy, ...graded];
  const enforceWith = settingToEnforce(config, files, findings);
  const reports = tasks.map(({ report }) => report);
  const acceptance =
    brokenPolicy.length > 0 ? undefined : offerAcceptance(root, { ...comparison, changes }, reports, findings);
  return {
    version: 1,
    verdict: findings.some(({ severity }) => severity === "error") ? "fail" : "pass",
    driftScore: driftScore(
      files.map(({ scope }) => scope),
      tasks.flatMap(({ report }) => report.steps.map(({ status }) => status)),
    ),
    findings,
    files: files.map(({ path, change, scope, origin }) => ({ path, change, scope, origin })),
    tasks: reports,
    base: request.base,
    head: request.head,
    exempt,
    ...(enforceWith !== undefined && { enforceWith }),
    ...(acceptance && { acceptance }),
  };
}

function commitOf(root: string, revision: string, role: "base" | "head"): string {
  const commit = resolveCommit(root, revision);
  if (commit !== undefined) return commit;
  throw new TaskfenceError(
    "unknown-revision",
    `The ${role}, "${revision}", is not a commit in this repository.`,
    `Fetch it (\`git fetch origin\`), or name another with --${role}.`,
  );
}

function isUnfenced({ path, scope, judges }: JudgedFile, isSetUp: boolean): boolean {
  if (scope === "allowed") return judges.every((task) => task.terms.some(namesNoFiles));
  return !isSetUp && isFirstSetupFile(path);
}

function tamperedFinding({ message, remedy, path, line }: BrokenEvidence): Finding {
  return { code: "evidence-tampered", severity: "error", message, remedy, path, line };
}

function withdrawnFindings(task: HeldTask, changes: readonly Change[], files: readonly JudgedFile[]): Finding[] {
  const sealed = new Set(task.files.map(({ path }) => path));
  const redone = new Set(files.filter(({ makers }) => makers.length > 0).map(({ path }) => path));
  const left = changes.map(({ path }) => path).filter((path) => sealed.has(path) && !redone.has(path));
  return left.length === 0 ? [] : [withdrawnFinding(task, left)];
}

function describe(task: StandingTask, files: readonly JudgedFile[]): AuditedTask {
  const changed = [...files.flatMap((file) => [file.path, ...file.aliases]), ...task.history.map(({ path }) => path)];
  return {
    id: task.id,
    title: task.revisions[0].terms.title,
    contract: task.strictness.kind,
    signer: task.signer,
    steps: progressOf(stepsOf(task.terms), changed),
    drift: departures(task.drift),
    state: task.state === "violated" || task.state === "completed" ? task.state : "active",
    namesNoFiles: task.terms.some(namesNoFiles),
    ...markOfSteps(task.terms),
    revisions: task.revisions.map(({ at, via, adopted, plan, terms }, index) => ({
      approvedAt: at,
      via,
      adopted,
      signer: task.signers[index] ?? task.signer,
      grants: task.terms.includes(terms),
      plan: plan ?? "",
      contract: terms.contract,
    })),
  };
}

/** Applies the config's severities, and puts the gravest first. */
function grade(config: Config, findings: readonly Finding[]): Finding[] {
  return findings
    .flatMap((finding) => {
      const severity = config.severity[finding.code] ?? finding.severity;
      return severity === "off" ? [] : [{ ...finding, severity }];
    })
    .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}

function settingToEnforce(
  config: Config,
  files: readonly JudgedFile[],
  findings: readonly Finding[],
): string | undefined {
  const failing = new Set(findings.filter(({ severity }) => severity === "error").map(({ path }) => path));
  const tolerated = files.find(
    ({ path, scope, doubtful }) => (scope === "outside" || scope === "protected") && !doubtful && !failing.has(path),
  );
  if (!tolerated) return undefined;
  const code = tolerated.scope === "outside" ? "out-of-scope" : "protected-path";
  return config.severity[code] === undefined ? '"mode": "strict"' : `"severity": { "${code}": "error" }`;
}
