import { resolve } from "node:path";
import { realPath, withHome } from "../../system/paths.js";
import type { Workspace } from "../workspace.js";
import { personalFile } from "./checkout.js";
import { AGENTS } from "./index.js";

/** The real paths of every host's logins and tokens, whichever host a task runs. */
export function hostSecrets(workspace: Workspace): string[] {
  const paths = AGENTS.flatMap(({ host, secrets }) => [
    ...secrets().map((path) => resolve(host.userFolder(), withHome(path))),
    ...(host.settings?.personal ?? []).flatMap((path) => personalFile(workspace, path) ?? []),
  ]);
  return [...new Set(paths.map((path) => realPath(path)))];
}
