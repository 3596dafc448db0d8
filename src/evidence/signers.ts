import { inputError } from "../system/error.js";
import { decodeText } from "../system/text.js";
import { acceptedAs } from "./ssh-keygen.js";

/** One line of an `allowed_signers` file. */
export type AllowedSigner = { line: string; key: string; isAuthority: boolean };

/** A user's signature that was found to be good, with what it signs. `key` is in base64. */
export type UserSignature = { message: string; signature: string; key: string; fingerprint: string };

const KEY_TYPE = /^(ssh|ecdsa|sk|rsa|webauthn)-[\w@.-]+$/;
const OPTION = /^(cert-authority|namespaces="[^"]*"|valid-(after|before)="\d{8}(\d{4}(\d\d)?)?(Z|UTC)?")$/i;

/**
 * OpenSSH decides whom a line admits. It passes over a line that it cannot read, though, which would leave a teammate
 * untrusted with no hint why. So the shape of each line is checked here.
 */
export function parseSigners(bytes: Uint8Array, file: string): AllowedSigner[] {
  return decodeText(bytes, file)
    .split("\n")
    .flatMap((raw, index) => {
      const line = raw.trim();
      if (line === "" || line.startsWith("#")) return [];
      const fail = (problem: string): Error =>
        inputError(
          "invalid-signers",
          { file, line: index + 1 },
          problem,
          "Replace the line with what `taskfence key` prints.",
        );
      const fields = line.match(/(?:"[^"]*"|[^ \t"])+/g) ?? [];
      const typeAt = fields.findIndex((field, at) => KEY_TYPE.test(field) && fields[at + 1]?.startsWith("AAAA"));
      if (typeAt === 0) throw fail("the line starts with the key, but needs a name or email before it.");
      if (typeAt === -1 || typeAt > 2) throw fail("the line is not a name, options, key type and key, between spaces.");
      const key = fields[typeAt + 1] ?? "";
      if (!isWholeKey(key)) throw fail("the key is damaged or cut short.");
      const options = typeAt === 2 ? (fields[1]?.match(/(?:"[^"]*"|[^,"])+/g) ?? []) : [];
      const unknown = options.find((option) => !OPTION.test(option));
      if (unknown !== undefined) throw fail(`OpenSSH has no option ${unknown}.`);
      return [{ line, key, isAuthority: options.some((option) => option.toLowerCase() === "cert-authority") }];
    });
}

// A public key is a run of length-prefixed fields.
function isWholeKey(key: string): boolean {
  const blob = Buffer.from(key, "base64");
  let at = 0;
  while (at + 4 <= blob.length) at += 4 + blob.readUInt32BE(at);
  return at === blob.length && blob.toString("base64") === key;
}

/** Gives the name under which `signers` trusts the key behind a signature, if they do. */
export function createTrust(signers: readonly AllowedSigner[]): (signed: UserSignature) => string | undefined {
  const known = new Map<string, string | undefined>();
  const find = ({ key, message, signature }: UserSignature): string | undefined => {
    for (const signer of signers) {
      const name = signer.isAuthority || signer.key === key ? acceptedAs(signer.line, message, signature) : undefined;
      if (name !== undefined) return name;
    }
    return undefined;
  };
  return (signed) => {
    if (!known.has(signed.key)) known.set(signed.key, find(signed));
    return known.get(signed.key);
  };
}
