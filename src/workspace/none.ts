/** No sandbox: a clone and the fence, with the user's state and key as in any project. */
import type { Backend } from "./backend.js";
import { userShell } from "./programs.js";

export const none: Backend = {
  needs: { sandbox: [], agent: true },
  forwardsSshAgent: false,
  hidesKey: false,
  excludes: () => [],
  create: () => undefined,
  prepare: () => undefined,
  agent: (workspace, argv) => none.exec(workspace, argv),
  shell: (workspace) => none.exec(workspace, [userShell()]),
  exec: ({ clone }, argv) => ({ argv, cwd: clone }),
  remove: () => undefined,
};
