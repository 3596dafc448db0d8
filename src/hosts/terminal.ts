/** For a host whose agent types into one lasting shell, and that does not say which folder that shell is in. */
import type { Answer, Call } from "../fence/call.js";
import { readShellLine } from "../shell/line.js";
import { dropNote, leaveNote, readNote, type Subject } from "../state/notes.js";
import type { Project } from "../state/project.js";
import { parseJson } from "../system/attempt.js";
import { statOf } from "../system/file-times.js";
import { homeFolder } from "../system/paths.js";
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

/** Notes where a command that is let through leaves the shell. */
export function followTerminal(project: Project, call: Omit<Call, "host">, answer: Answer): void {
  const { action, cwd, id } = call;
  if (answer.deny !== undefined || action.kind !== "shell" || !/\b(cd|pushd|popd)\b/.test(action.line)) return;
  const rules = { commands: [], allowCommands: [], askCommands: [], allowReadOnlyCommands: true };
  const { endsIn } = readShellLine(action.line, {
    root: project.root,
    cwd,
    variables: { HOME: homeFolder() },
    ...rules,
  });
  dropNote(project, subjectOf(call));
  leaveNote(project, subjectOf(call), JSON.stringify({ id, from: cwd, to: endsIn }));
}
