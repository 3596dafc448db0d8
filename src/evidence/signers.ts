import { SIGNERS_FILE } from "../contract/layout.js";
import { inputError } from "../system/error.js";
import { decodeText } from "../system/text.js";
import { NAMESPACE } from "./format.js";
import { askLine } from "./ssh-keygen.js";
import { generateTaskKey, signingKeyOf, signWithTaskKey } from "./sshsig.js";
import { publicKeyOf, signAsUser, type UserKey } from "./user-key.js";

/** One line of an `allowed_signers` file. */
export type AllowedSigner = { line: string; number: number; type: string; key: string; isAuthority: boolean };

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
      const isAuthority = options.some((option) => option.toLowerCase() === "cert-authority");
      return [{ line, number: index + 1, type: fields[typeAt] ?? "", key, isAuthority }];
    });
}

// A public key is a run of length-prefixed fields.
function isWholeKey(key: string): boolean {
  const blob = Buffer.from(key, "base64");
  let at = 0;
  while (at + 4 <= blob.length) at += 4 + blob.readUInt32BE(at);
  return at === blob.length && blob.toString("base64") === key;
}

type Signed = Omit<UserSignature, "fingerprint">;

/** The name under which a key is trusted. If there is none though a line is meant for the key, `refusal` says why. */
export type Admission = { name?: string; refusal?: string };

export function createAdmission(signers: readonly AllowedSigner[]): (signed: Signed) => Admission {
  const known = new Map<string, Admission>();
  const find = ({ key, message, signature }: Signed): Admission => {
    const refused: Admission = {};
    // A certificate holds the key of its authority.
    const blob = Buffer.from(key, "base64");
    for (const signer of signers) {
      if (signer.key !== key && !(signer.isAuthority && blob.includes(signer.key, 0, "base64"))) continue;
      const answer = askLine(signer.line, message, signature);
      if ("name" in answer) return answer;
      refused.refusal ??= `${SIGNERS_FILE}:${signer.number} has the key, but OpenSSH refuses it: ${explained(answer.cause)}.`;
    }
    return refused;
  };
  return (signed) => {
    const admission = known.get(signed.key) ?? find(signed);
    known.set(signed.key, admission);
    return admission;
  };
}

const explained = (cause: string): string =>
  cause
    .replace(/.*not permitted for use in signature namespace.*/, `the line's namespaces do not include "${NAMESPACE}"`)
    .replace(/.*unexpected end-of-options/, "the line's options end in a comma");

/** Gives the name under which `signers` trusts the key behind a signature, if they do. */
export function createTrust(signers: readonly AllowedSigner[]): (signed: Signed) => string | undefined {
  const admit = createAdmission(signers);
  return (signed) => admit(signed).name;
}

const TRIAL = "Would CI trust this key?";
const TRIAL_TIMEOUT_MS = 5000;

/** The lines that name this very key. `publicKey` is its type and base64 text. */
export const linesFor = (signers: readonly AllowedSigner[], publicKey: string): AllowedSigner[] =>
  signers.filter(({ key }) => publicKey.endsWith(` ${key}`));

/**
 * Whether an approval that the user signed now would be trusted. Their key may ask for a passphrase or a touch, so a
 * new key takes its place in its lines, and signs instead. Only a certificate has to sign for itself.
 */
export function wouldTrust(signers: readonly AllowedSigner[], userKey: UserKey): boolean {
  const publicKey = publicKeyOf(userKey);
  const accepts = (lines: readonly AllowedSigner[], signature: string): boolean =>
    createTrust(lines)({ message: TRIAL, signature, key: signingKeyOf(signature) ?? "" }) !== undefined;
  if (/^\S+-cert-/.test(publicKey)) return accepts(signers, signAsUser(userKey, TRIAL, TRIAL_TIMEOUT_MS));
  const standIn = generateTaskKey();
  const [type = "", key = ""] = standIn.publicKey.split(" ");
  const lines = linesFor(signers, publicKey).map((signer) => {
    const start = signer.line.lastIndexOf(signer.type, signer.line.indexOf(signer.key));
    return { ...signer, type, key, line: signer.line.slice(0, start) + standIn.publicKey };
  });
  return accepts(lines, signWithTaskKey(standIn, TRIAL));
}
