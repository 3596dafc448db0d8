import { userInfo } from "node:os";
import { NAMESPACE } from "../evidence/format.js";
import { publicKeyOf } from "../evidence/user-key.js";
import { askGit } from "../git/run.js";
import { userKey } from "../state/keys.js";
import type { Project } from "../state/project.js";

export type Signer = { line: string; principal: string; publicKey: string };

/** The user's line for `allowed_signers`. */
export function ownSigner(project: Project | undefined): Signer {
  const publicKey = publicKeyOf(userKey(project));
  const name = askGit(project?.root ?? ".", ["config", "user.email"]) || userInfo().username;
  // These would split the field, or make a pattern of it.
  const principal = name.replace(/[\s",*?!#]/g, "_");
  return { line: `${principal} namespaces="${NAMESPACE}" ${publicKey}`, principal, publicKey };
}
