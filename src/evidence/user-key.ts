import { existsSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { askGit } from "../git/run.js";
import { TaskfenceError } from "../system/error.js";
import { inScratch } from "../system/scratch.js";
import { NAMESPACE } from "./format.js";
import { sshKeygen } from "./ssh-keygen.js";

/** A key file, or a public key whose private half is in the SSH agent. */
export type UserKey = { file: string } | { publicKey: string };

const PUBLIC_KEY = /^(?:ssh|ecdsa|sk)-\S+ AAAA\S+/;

/** Git's SSH signing key, if one is configured. */
export function gitSigningKey(root: string): UserKey | undefined {
  if (askGit(root, ["config", "gpg.format"]) !== "ssh") return undefined;
  const setting = askGit(root, ["config", "--type=path", "user.signingKey"]);
  if (!setting) return undefined;
  const publicKey = PUBLIC_KEY.exec(setting.replace(/^key::/, ""))?.[0];
  return publicKey === undefined ? { file: resolve(root, setting) } : { publicKey };
}

/** The key in `folder`, which is made on first use. */
export function generatedKey(folder: string): UserKey {
  const file = join(folder, "id_ed25519");
  if (existsSync(file)) return { file };
  const draft = mkdtempSync(join(dirname(folder), "key-"));
  try {
    const made = sshKeygen(["-q", "-t", "ed25519", "-N", "", "-C", NAMESPACE, "-f", join(draft, "id_ed25519")]);
    if (!made.ok) throw keyError("make a key", made.stderr);
    renameSync(draft, folder);
  } catch (error) {
    // The rename fails when another process has just made the key, and then that one serves.
    if (!existsSync(file)) throw error;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return { file };
}

/** The key's type and base64 text. */
export function publicKeyOf(key: UserKey): string {
  if ("publicKey" in key) return key.publicKey;
  for (const file of [key.file, `${key.file}.pub`].filter((path) => existsSync(path))) {
    const found = PUBLIC_KEY.exec(readFileSync(file, "utf8"))?.[0];
    if (found !== undefined) return found;
  }
  const derived = sshKeygen(["-y", "-f", key.file]);
  const found = PUBLIC_KEY.exec(derived.stdout)?.[0];
  if (found === undefined) throw keyError("read your signing key", derived.stderr);
  return found;
}

/** May ask for a passphrase or a touch. `timeout` bounds the wait where nobody may be there to answer. */
export function signAsUser(key: UserKey, message: string, timeout?: number): string {
  const result = inScratch((folder) => {
    const file = "file" in key ? key.file : join(folder, "key.pub");
    if ("publicKey" in key) writeFileSync(file, `${key.publicKey}\n`);
    return sshKeygen(["-q", "-Y", "sign", "-n", NAMESPACE, "-f", file], message, timeout);
  });
  if (!result.ok) throw keyError("sign with your key", result.stderr || "it waited for an answer");
  return result.stdout;
}

function keyError(action: string, detail: string): TaskfenceError {
  return new TaskfenceError(
    "key-unusable",
    `ssh-keygen could not ${action}: ${detail}`,
    "Check `git config user.signingKey`, unlock the key with `ssh-add`, then run `taskfence sign` in a terminal.",
  );
}
