import { TaskfenceError } from "../system/error.js";
import type { Backend } from "./backend.js";
import { readPreferences } from "./home.js";
import { none } from "./none.js";
import { findProgram } from "./programs.js";
import { sbx } from "./sbx.js";
import { srt } from "./srt.js";
import type { BackendName } from "./workspace.js";

export const BACKENDS: Record<BackendName, Backend> = { sbx, srt, none };

const GET_SBX = "Docker Sandboxes (https://docs.docker.com/ai/sandboxes/)";
const GET_SRT =
  "Sandbox Runtime (`npm install --global @anthropic-ai/sandbox-runtime`; on Linux also bubblewrap, socat and ripgrep)";
const GET: Record<string, string> = {
  sbx: GET_SBX,
  srt: GET_SRT,
  claude: "Claude Code",
  bwrap: "bubblewrap",
  rg: "ripgrep",
};

/** `none` is never a fallback. */
export function chooseBackend(asked: BackendName | undefined): BackendName {
  const name = asked ?? readPreferences().sandbox ?? (["sbx", "srt"] as const).find((each) => findProgram(each));
  if (name !== undefined) return name;
  throw new TaskfenceError(
    "no-sandbox",
    "No sandbox is installed: neither sbx nor srt is on PATH.",
    `Install ${GET_SBX} or ${GET_SRT}. To work without one, add --sandbox none.`,
  );
}

export function checkInstalled(name: BackendName, { withAgent }: { withAgent: boolean }): void {
  const { sandbox, agent } = BACKENDS[name].needs;
  const missing = [...sandbox, ...(withAgent && agent ? ["claude"] : [])].filter((program) => !findProgram(program));
  if (missing.length === 0) return;
  throw new TaskfenceError(
    "program-missing",
    `Not on PATH: ${missing.join(", ")}.`,
    `Install ${missing.map((program) => GET[program] ?? program).join(" and ")}.`,
  );
}
