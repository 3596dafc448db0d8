/** No sandbox: a clone and the fence, with the user's state and key as in any project. */
import { supplyBeside } from "./agents/folder.js";
import type { Backend } from "./backend.js";
import { userShell } from "./programs.js";

export const none: Backend = {
  needs: { sandbox: [], agent: true },
  forwardsSshAgent: false,
  hidesKey: false,
  excludes: () => [],
  create: (workspace) => none.prepare(workspace),
  prepare: (workspace) => supplyBeside(workspace, { onlyPersonal: true }),
  agent: (workspace, argv) => none.exec(workspace, argv),
  shell: (workspace) => none.exec(workspace, [userShell()]),
  exec: ({ clone }, argv) => ({ argv, cwd: clone }),
  remove: () => undefined,
};
