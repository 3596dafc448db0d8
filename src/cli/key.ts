import { userInfo } from "node:os";
import { NAMESPACE } from "../evidence/format.js";
import { publicKeyOf } from "../evidence/user-key.js";
import { userKey } from "../fence/keys.js";
import { findProject } from "../fence/project.js";
import { askGit } from "../git/run.js";
import { answer } from "./terminal.js";
import type { Common } from "./terminal.js";

export function keyCommand(options: Common): void {
  const project = findProject(options.root);
  const publicKey = publicKeyOf(userKey(project));
  const name = askGit(project?.root ?? ".", ["config", "user.email"]) || userInfo().username;
  // These would split the field, or make a pattern of it.
  const principal = name.replace(/[\s",*?!#]/g, "_");
  const line = `${principal} namespaces="${NAMESPACE}" ${publicKey}`;
  answer(options, { line, principal, publicKey }, [line]);
}
