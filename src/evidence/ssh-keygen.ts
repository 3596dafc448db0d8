import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { trustedPath } from "../git/sandbox-clone.js";
import { systemCode, TaskfenceError } from "../system/error.js";
import { inScratch } from "../system/scratch.js";
import { NAMESPACE } from "./format.js";

export type KeygenResult = { ok: boolean; stdout: string; stderr: string };

export function sshKeygen(args: readonly string[], input = "", timeout?: number): KeygenResult {
  const env = { ...process.env, PATH: trustedPath() };
  const result = spawnSync("ssh-keygen", args, { env, input, encoding: "utf8", timeout });
  const stopped = ["EPIPE", "ETIMEDOUT"].includes(systemCode(result.error) ?? "");
  if ((result.error && !stopped) || /(illegal|unknown|invalid) option/.test(result.stderr)) {
    throw new TaskfenceError(
      "ssh-keygen-unavailable",
      `Could not run ssh-keygen: ${result.error?.message ?? "it is too old to sign"}.`,
      "Install OpenSSH 8.7 or newer (the package openssh-client on Debian and Ubuntu).",
      result.error,
    );
  }
  return { ok: result.status === 0, stdout: result.stdout, stderr: result.stderr.trim() };
}

/** The fingerprint of the key that made `signature` over `message`; undefined when it is no such signature. */
export function checkSignature(message: string, signature: string): string | undefined {
  const result = inScratch((folder) => {
    writeFileSync(join(folder, "signature"), signature);
    return sshKeygen(["-Y", "check-novalidate", "-n", NAMESPACE, "-s", join(folder, "signature")], message);
  });
  return result.ok ? /SHA256:\S+/.exec(result.stdout)?.[0] : undefined;
}

/** The name under which one line of an `allowed_signers` file accepts `signature` at this moment, if it does. */
export function acceptedAs(signerLine: string, message: string, signature: string): string | undefined {
  return inScratch((folder) => {
    writeFileSync(join(folder, "signature"), signature);
    writeFileSync(join(folder, "signers"), `${signerLine}\n`);
    const files = ["-f", join(folder, "signers"), "-s", join(folder, "signature")];
    const accepts = (name: string): boolean =>
      name !== "" && sshKeygen(["-Y", "verify", "-n", NAMESPACE, "-I", name, ...files], message).ok;
    // A line with one plain name can accept under no other.
    const plain = /^[\w.@+-]+(?=\s)/.exec(signerLine)?.[0];
    return (plain ? [plain] : sshKeygen(["-Y", "find-principals", ...files]).stdout.split("\n")).find(accepts);
  });
}
