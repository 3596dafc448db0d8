import { SIGNERS_FILE } from "../contract/layout.js";
import { NAMESPACE } from "./format.js";
import { type AllowedSigner, linesFor, placeOf, type Signers } from "./signer-list.js";
import { askLine, type LineAnswer } from "./ssh-keygen.js";
import { generateTaskKey, signingKeyOf, signWithTaskKey } from "./sshsig.js";
import { keyTextOf, signAsUser, type UserKey } from "./user-key.js";
import { certificatePeriod, linePeriod, type Period, secondsOf, writtenTime } from "./validity.js";

export { parseSigners, type Signers } from "./signer-list.js";

/** A user's signature that was found to be good, with what it signs. `key` is in base64. */
export type UserSignature = { message: string; signature: string; key: string; fingerprint: string };

type Signed = Omit<UserSignature, "fingerprint">;

/**
 * The name under which a key is trusted, its other names, and the second at which that ends. If there is none though a line is meant
 * for the key, `refusal` says why, and `expired` whether a certificate or that line has run out.
 */
export type Admission = {
  name?: string;
  aliases?: string[];
  until?: number;
  refusal?: string;
  expired?: "certificate" | "line";
};

export const namesIn = ({ name, aliases = [] }: Admission): string[] => (name === undefined ? [] : [name, ...aliases]);

/** Without `at`, signatures are judged as of now. */
export function createAdmission(signers: Signers, at?: Date): (signed: Signed) => Admission {
  return (signed) => admissionBy(linesFor(signers, signed.key), signed, at);
}

function admissionBy(lines: readonly AllowedSigner[], signed: Signed, time = new Date()): Admission {
  const certificate = certificatePeriod(signed.key);
  const isOver = ({ until }: Period): boolean => until <= secondsOf(time);
  const lapse = certificate && lapseOf(certificate, secondsOf(time));
  const all = lines.map((signer): Admission => {
    const line = linePeriod(signer.options);
    const answer = ask(signer, signed, time, [line, certificate ?? line]);
    if ("name" in answer) return { ...answer, until: Math.min(line.until, (certificate ?? line).until) };
    if (lapse && signer.isAuthority && !isOver(line)) return { refusal: lapse, expired: "certificate" };
    const refusal = `${placeOf(signer)} has the key, but OpenSSH refuses it: ${explained(answer.cause)}.`;
    return { refusal, ...(isOver(line) && { expired: "line" }) };
  });
  const admitted = all.find(({ name }) => name !== undefined);
  const aliases = [...new Set(all.flatMap(namesIn))].slice(1);
  if (admitted) return { ...admitted, aliases, until: Math.max(...all.map(({ until = 0 }) => until)) };
  return all.find(({ expired }) => expired === "certificate") ?? all[0] ?? {};
}

function lapseOf({ from, until }: Period, now: number): string | undefined {
  if (until <= now) return `Its certificate expired on ${writtenTime(until)}.`;
  return from > now ? `Its certificate is valid only from ${writtenTime(from)}.` : undefined;
}

/** What mends an admission with no name. `signAgain` says how to have the approvals signed once more, if there are any. */
export function wayToTrust({ refusal, expired }: Admission, signAgain?: string, file = SIGNERS_FILE): string {
  const renew = "Renew the certificate";
  if (expired === "certificate") return signAgain ? `${renew}, then run ${signAgain}.` : `${renew}.`;
  if (expired === "line") {
    return `Move that line's valid-before on, or list a new key from \`taskfence key --rotate\`, in a pull request of its own.`;
  }
  const change = refusal ? "Mend that line, or add" : "Add";
  const add = `${change} the line that \`taskfence key\` prints to ${file}, in a pull request of its own.`;
  return signAgain && !refusal ? `${add} If a newer key is listed already, run ${signAgain}.` : add;
}

const answers = new Map<string, LineAnswer>();

/** A line's answer for a key changes only where one of `periods` begins or ends, so years of history take few runs. */
function ask({ line }: AllowedSigner, { key, message, signature }: Signed, at: Date, periods: Period[]): LineAnswer {
  const passed = periods.flatMap(({ from, until }) => [from, until]).filter((edge) => edge <= secondsOf(at));
  const question = `${passed.length} ${key} ${line}`;
  const answer = answers.get(question) ?? askLine(line, message, signature, at);
  answers.set(question, answer);
  return answer;
}

const explained = (cause: string): string =>
  cause
    .replace(/.*not permitted for use in signature namespace.*/, `the line's namespaces do not include "${NAMESPACE}"`)
    .replace(/.*unexpected end-of-options/, "the line's options end in a comma");

const TRIAL = "Would CI trust this key?";
const TRIAL_TIMEOUT_MS = 5000;

/**
 * How an approval that the user signed now would be judged. Their key may ask for a passphrase or a touch, so a
 * new key takes its place in its lines, and signs instead. Only a certificate has to sign for itself.
 */
export function admissionOf(signers: Signers, userKey: UserKey): Admission {
  const own = keyTextOf(userKey);
  const lines = linesFor(signers, own);
  const admit = (by: readonly AllowedSigner[], signature: string): Admission =>
    admissionBy(by, { message: TRIAL, signature, key: signingKeyOf(signature) ?? "" });
  if (lines.length === 0) return {};
  if (certificatePeriod(own)) return admit(lines, signAsUser(userKey, TRIAL, TRIAL_TIMEOUT_MS));
  const standIn = generateTaskKey();
  const replaced = lines.map((signer) => {
    const start = signer.line.lastIndexOf(signer.type, signer.line.indexOf(signer.key));
    return { ...signer, line: signer.line.slice(0, start) + standIn.publicKey };
  });
  return admit(replaced, signWithTaskKey(standIn, TRIAL));
}

export const wouldTrust = (signers: Signers, userKey: UserKey): boolean =>
  admissionOf(signers, userKey).name !== undefined;
