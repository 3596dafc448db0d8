/** What there is to say against a call before it runs. Whether that stops it is the mode's business. */
import { homedir } from "node:os";
import { join } from "node:path";
import { cacheFolder } from "../cache.js";
import { spellsAuthority } from "../contract/authority.js";
import { createProtection } from "../contract/judge.js";
import { matcher } from "../contract/selector.js";
import { changeKind } from "../contract/terms.js";
import type { ChangeKind } from "../contract/terms.js";
import type { Config } from "../contract/config.js";
import { redact } from "../evidence/privacy.js";
import { ignoredAmong } from "../git/status.js";
import { readShellLine } from "../shell/line.js";
import type { ShellLine } from "../shell/line.js";
import { shellWord, someOf } from "../text.js";
import type { Call } from "./call.js";
import type { Scene } from "./observe.js";
import { inside, realPath } from "./paths.js";
import { stateFolder } from "./project.js";
import { isStray, judgeOf } from "./rulings.js";
import type { Ruling } from "./rulings.js";
import { statOf } from "./snapshot.js";
import { editTargets, expand, shellTargets } from "./targets.js";
import type { Target } from "./targets.js";
import { latestTerms, termsOf } from "./task.js";
import type { Task } from "./task.js";

/** A call, with its shell line read and the files that it names found. */
export type Intent = { call: Call; shell: ShellLine | undefined; targets: Target[] };

export type Objection = { text: string; ruling?: Ruling; program?: string };

export function intentOf(root: string, call: Call, task: Task | undefined, config: Config): Intent {
  const { action } = call;
  if (action.kind !== "shell")
    return { call, shell: undefined, targets: action.kind === "edit" ? editTargets(action.files) : [] };
  const { TASKFENCE_STATE_DIR, XDG_STATE_HOME, TMPDIR } = process.env;
  const variables = Object.entries({ HOME: homedir(), TASKFENCE_STATE_DIR, XDG_STATE_HOME, TMPDIR });
  const shell = readShellLine(action.line, {
    root,
    cwd: call.cwd === undefined ? undefined : realPath(call.cwd),
    variables: Object.fromEntries(variables.filter((entry): entry is [string, string] => Boolean(entry[1]))),
    commands: task ? latestTerms(task).contract.commands : [],
    allowCommands: config.allowCommands,
    allowReadOnlyCommands: config.allowReadOnlyCommands,
  });
  // A token pasted where a command belongs would be published as the name of a program. None is so short and plain.
  for (const command of shell.commands) {
    if (!/^[\w.+-]{0,14}$/.test(command.program)) command.program = redact(command.program).text;
  }
  return { call, shell, targets: shellTargets(shell.writes) };
}

/** What the agent is refused in every mode, task or no task. */
export function trespass({ call, shell, targets }: Intent): string | undefined {
  if (shell?.authority || (call.action.kind === "opaque" && spellsAuthority(call.action.code))) {
    return "Taskfence refused this call: only a person may run that Taskfence command. Tell the user what you need, and why.";
  }
  const read = call.action.kind === "read" && call.action.path !== undefined ? [call.action.path] : [];
  const paths = [
    ...read,
    ...(shell?.mentions ?? []).flatMap((path) => expand(path, true)),
    ...targets.map(({ path }) => path),
  ];
  if (paths.length === 0) return undefined;
  const own = [stateFolder(), cacheFolder() ?? []].flat().map((folder) => realPath(folder));
  if (!paths.some((path) => own.some((folder) => inside(folder, realPath(path)) !== undefined))) return undefined;
  return "Taskfence refused this call: its keys and state are not for the agent. `taskfence status` shows the task.";
}

/** Whether the call may change the project. */
export function mayChange(root: string, { call, shell, targets }: Intent): boolean {
  if (call.action.kind === "edit")
    return targets.some(({ path }) => !call.isHostFile(path) && inside(root, path) !== undefined);
  return shell ? !shell.readOnly : call.action.kind !== "read" && call.action.kind !== "harmless";
}

export function objectionsTo(scene: Scene, { call, shell, targets }: Intent): Objection[] {
  const { task, config } = scene;
  if (call.action.kind === "malformed")
    return [{ text: `This ${call.tool} call cannot be judged: ${call.action.problem}.` }];
  if (call.action.kind === "unknown" && !matcher(config.allowTools)(call.tool)) {
    return [
      {
        text: `Taskfence cannot tell what the tool ${call.tool} changes. The user can list it under "allowTools" in .taskfence/config.json.`,
      },
    ];
  }
  const { kind, contract } = latestTerms(task);
  const unapproved =
    kind === "explicit" ? (shell?.commands ?? []).filter(({ standing }) => standing === "unapproved") : [];
  const rules = contract.commands.map(
    ({ argv, cwd }) => `\`${argv.map(shellWord).join(" ")}\`${cwd === "." ? "" : ` in ${cwd}`}`,
  );
  const offer = rules.length === 0 ? "The contract lists no commands." : `The contract lists ${someOf(rules, 10)}.`;
  return [
    ...unapproved.map(({ program, why }, index) => ({
      text: `The command ${program} is not approved: ${why}.${index === unapproved.length - 1 ? ` ${offer}` : ""}`,
      program,
    })),
    ...fileObjections(
      scene,
      targets.filter(({ path }) => !call.isHostFile(path)),
      shell !== undefined,
    ),
  ];
}

const DOING: Record<ChangeKind, string> = { create: "Creating", write: "Changing", delete: "Deleting" };

function fileObjections({ root, task, config }: Scene, targets: readonly Target[], byShell: boolean): Objection[] {
  if (targets.length === 0) return [];
  const judge = judgeOf(task, config);
  const isProtected = createProtection(termsOf(task), config);
  const existed = new Map([
    ...task.created.map((path) => [path, false] as const),
    ...task.files.map((file) => [file.path, file.existed] as const),
  ]);
  const objections = targets.flatMap(({ path: absolute, named, effect }): Objection[] => {
    const path = inside(root, absolute);
    if (path === undefined) return [{ text: `${named} ${named === absolute ? "is" : "leads"} outside the project.` }];
    const stats = statOf(absolute);
    const change = changeKind(existed.get(path) ?? stats !== undefined, effect !== "delete");
    const alias = inside(root, named);
    const judged =
      alias && isProtected(alias) ? { path: alias, ...judge(alias, change) } : { path, ...judge(path, change) };
    const ruling = { ...judged, change };
    // Git records no folders, so making one matters only where nothing may be.
    if (effect === "mkdir" ? ruling.scope === "protected" : isStray(ruling)) {
      return [{ text: `${DOING[change]} ${ruling.path} is not approved: ${ruling.reason}.`, ruling }];
    }
    if (effect !== "write" || !stats?.isFile() || stats.nlink === 1n) return [];
    return [
      {
        text: `${path} has other hard links, so a write would change files elsewhere. Replace it with a copy of itself first.`,
      },
    ];
  });

  // Ignored output is not drift, so a command may write or clear it. What was there before the task may be anyone's
  // data, and the checkpoint may not hold it.
  const isNew = ({ path, change }: Ruling): boolean =>
    change === "create" || Number(statOf(join(root, path))?.birthtimeMs ?? 0) > task.approvedAt;
  const outside = objections.flatMap(({ ruling }) =>
    byShell && ruling?.scope === "outside" && isNew(ruling) ? ruling.path : [],
  );
  const ignored = ignoredAmong(root, outside);
  return objections.filter(({ ruling }) => !ruling || !ignored.has(ruling.path));
}
