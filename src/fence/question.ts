/** Putting a call to the person in the host's own prompt. */
import { extendCheckpoint } from "../checkpoint/take.js";
import type { Ruling } from "../contract/judge.js";
import { selectorProblem } from "../contract/selector.js";
import { type ChangeKind, everyRight } from "../contract/terms.js";
import { ignoredAmong } from "../git/status.js";
import { isOwnIgnored } from "../observe/open-calls.js";
import type { Project } from "../state/project.js";
import { latestTerms, type Task } from "../state/task.js";
import { statOf } from "../system/file-times.js";
import { count, visibleLines } from "../system/text.js";
import { type Call, keyOf, nameOf } from "./call.js";
import type { Objection } from "./objection.js";

// A yes grants only what the question names, and a person must be able to read that.
const MAX_FILES = 50;
const MAX_QUESTIONS = 50;

const VERBS: Record<ChangeKind, string> = { create: "create", write: "change", delete: "delete" };

const filesOf = (objections: readonly Objection[]): string[] => [
  ...new Set(objections.flatMap(({ ruling }) => ruling?.path ?? [])),
];

// As a selector, a name with a star in it would grant more than itself.
const mayBeAdded = ({ path, scope, leftAlone }: Ruling): boolean =>
  scope !== "protected" && !leftAlone && !path.includes("*") && !selectorProblem(path);

/** Those of `objections` that keep a call from being asked about. */
export function beyondAsking(objections: readonly Objection[]): Objection[] {
  const files = filesOf(objections).length;
  const final = objections.filter(({ ruling, isFinal }) => isFinal || (ruling && !mayBeAdded(ruling)));
  if (final.length > 0 || files <= MAX_FILES) return final;
  return [{ text: `It needs ${files} files, and one question can name only ${MAX_FILES}.` }, ...objections];
}

/** Notes what a yes would grant, and returns the question. */
export function putQuestion(project: Project, task: Task, call: Call, objections: readonly Objection[]): string {
  const files = filesOf(objections);
  const reason = [...new Set(objections.flatMap((objection) => objection.reason ?? []))].join(" ") || undefined;
  const elsewhere = objections.flatMap((objection) => objection.elsewhere ?? []);
  const question = { call: nameOf(call), key: keyOf(call), files, elsewhere, reason };
  task.questions = [...(task.questions ?? []).slice(1 - MAX_QUESTIONS), question];
  saveIgnored(project, task, files);

  const [first, ...rest] = [
    ...aboutFiles(latestTerms(task).title, objections),
    ...(reason === undefined ? [] : [`Its reason: ${reason}`]),
    ...new Set(objections.flatMap(({ text, ruling }) => (ruling ? [] : text))),
  ];
  const them = files.length === 1 ? "it" : `these ${count(files.length, "file")}`;
  const effect = `Yes adds ${them} to the plan with your signature, marked in the pull request as added late.`;
  return visibleLines([`Taskfence: ${first}`, ...rest, files.length > 0 ? effect : undefined]);
}

function aboutFiles(title: string, objections: readonly Objection[]): string[] {
  const asked = objections.filter(({ reason }) => reason !== undefined);
  const changes = Object.entries(VERBS).flatMap(([change, verb]) => {
    const files = filesOf(objections.filter(({ ruling, reason }) => ruling?.change === change && reason === undefined));
    return files.length === 0 ? [] : `${verb} ${files.join(", ")}`;
  });
  return [
    ...(changes.length > 0 ? [`This would ${changes.join(", and ")}, which the plan "${title}" does not cover.`] : []),
    ...(asked.length > 0 ? [`The agent asks to add ${filesOf(asked).join(", ")} to the plan "${title}".`] : []),
  ];
}

/** The amendment comes after the call, which is too late to save an ignored file that it overwrites. */
function saveIgnored(project: Project, task: Task, files: readonly string[]): void {
  const { root } = project;
  const present = files.filter((path) => statOf(`${root}/${path}`));
  const ignored = [...ignoredAmong(root, present)];
  if (ignored.length === 0) return;
  extendCheckpoint(project, task.id, { ...everyRight(ignored), protected: [] }, (path) =>
    isOwnIgnored(root, task, path),
  );
}
