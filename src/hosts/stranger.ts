/** Input that is no event of any host that Taskfence knows. Other programs, too, run Claude Code's hooks. */
import { failsClosed } from "../fence/fail-closed.js";
import { openTask } from "../lifecycle/current.js";
import { loadConfig } from "../state/load-config.js";
import { leaveNote } from "../state/notes.js";
import type { Project } from "../state/project.js";
import { modeOf } from "../state/task.js";
import { attempt } from "../system/attempt.js";
import { TaskfenceError } from "../system/error.js";
import { type Input, text } from "./payload.js";
import { failure, type HookReply, jsonReply } from "./reply.js";

const UNKNOWN = "Taskfence does not know the agent host that is calling its hook";
const NOT_FENCED = `${UNKNOWN}, so this work is not fenced. The audit still judges what it changes.`;
const REFUSED = `${UNKNOWN}, so it cannot judge this call, and this project allows none unjudged. Tell the user: they can use a host that \`taskfence install --help\` lists.`;

// To refuse one of these would swallow a person's prompt, or keep the agent from ever stopping.
const NO_CALL = /stop|end$|idle|after|post|session|prompt|notif|compact/i;

/** Exit 2 with a reason is the one refusal that hosts have in common. */
export function toStranger(project: Project, json: Input): HookReply {
  const event = text(json.hook_event_name ?? json.event ?? json.agent_action_name) ?? "";
  const task = attempt(() => openTask(project));
  const mode = task && attempt(() => modeOf(task, loadConfig(project)));
  const isStrict = mode ? mode === "strict" : failsClosed(project);
  if (isStrict && !NO_CALL.test(event)) return { stdout: "", stderr: `${REFUSED}\n`, exitCode: 2 };
  if (!task || !leaveNote(project, ["stranger", task.id, text(json.session_id)])) return jsonReply({});
  const message = isStrict ? `${UNKNOWN}, so its calls will be refused.` : NOT_FENCED;
  return { ...jsonReply({ systemMessage: message }), stderr: `${message}\n` };
}

/** The reply to input that is damaged, from the host with this `title`. */
export function notAnEvent(project: Project, title: string): HookReply {
  const problem = `The hook's input is not an event from ${title}.`;
  const error = new TaskfenceError(
    "invalid-payload",
    problem,
    `Run it only as a hook of ${title}. \`taskfence doctor\` checks that.`,
  );
  return { stdout: "", stderr: `${failure(error)}\n`, exitCode: failsClosed(project) ? 2 : 0 };
}
