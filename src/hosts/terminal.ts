/** For an editor: its agent types into one lasting shell, whose folder it does not name, and may have several projects open. */
import { dirname, isAbsolute } from "node:path";
import type { Answer, Call } from "../fence/call.js";
import { openTask } from "../lifecycle/current.js";
import { readShellLine } from "../shell/line.js";
import { dropNote, leaveNote, readNote, type Subject } from "../state/notes.js";
import { findProject, type Project } from "../state/project.js";
import { attempt, parseJson } from "../system/attempt.js";
import { statOf } from "../system/file-times.js";
import { homeFolder } from "../system/paths.js";
import { visible } from "../system/text.js";
import { fields, text } from "./payload.js";

type Turn = Pick<Call, "session" | "id">;

const subjectOf = ({ session }: Turn): Subject => ["shell-folder", session];

/** Where the call's command starts, if an earlier one has left the folder that the shell began in. */
export function terminalFolder(project: Project, call: Turn): string | undefined {
  const { id, from, to } = fields(parseJson(readNote(project, subjectOf(call))));
  // The call that moved is heard of again: at its end, and by a second hook.
  const folder = text(id === call.id ? from : to);
  return folder !== undefined && statOf(folder) ? folder : undefined;
}

/** Notes where a command that is let through leaves the shell. A refusal says where the shell was taken to be. */
export function followTerminal(project: Project, call: Omit<Call, "host">, answer: Answer): Answer {
  const { action, cwd, id } = call;
  if (action.kind !== "shell") return answer;
  if (answer.deny !== undefined) {
    if (terminalFolder(project, call) === undefined || cwd === project.root) return answer;
    const guess = `The shell is taken to be in ${cwd}. If it is not, start the command with \`cd\` and a whole path.`;
    return { ...answer, deny: `${answer.deny}\n${visible(guess)}` };
  }
  if (!/\b(cd|pushd|popd)\b/.test(action.line)) return answer;
  const rules = { commands: [], allowCommands: [], askCommands: [], allowReadOnlyCommands: true };
  const { endsIn } = readShellLine(action.line, {
    root: project.root,
    cwd,
    variables: { HOME: homeFolder() },
    ...rules,
  });
  noteMove(project, call, { id, from: cwd, to: endsIn });
  return answer;
}

/** For a command that the person did not let run. */
export function undoMove(project: Project, call: Turn): void {
  const { id, from } = fields(parseJson(readNote(project, subjectOf(call))));
  if (id === call.id) noteMove(project, call, { id, from, to: from });
}

function noteMove(project: Project, call: Turn, move: { id: unknown; from: unknown; to: unknown }): void {
  dropNote(project, subjectOf(call));
  leaveNote(project, subjectOf(call), JSON.stringify(move));
}

/** The project of a call that is about `file`: that file's own if it has an open task, and else the workspace's. */
export function folderFor(file: unknown, workspace: string | undefined): string | undefined {
  const own = typeof file === "string" && isAbsolute(file) ? findProject(dirname(file)) : undefined;
  if (!own || own.root === findProject(workspace ?? ".")?.root) return workspace;
  return workspace === undefined || attempt(() => openTask(own)) ? own.root : workspace;
}
