/** OpenSSH's signature format (PROTOCOL.sshsig) for Ed25519 task keys, so that a seal starts no process. */
import { createHash, createPrivateKey, createPublicKey, generateKeyPairSync, sign, verify } from "node:crypto";
import { NAMESPACE } from "./format.js";

const ALGORITHM = "ssh-ed25519";
const MAGIC = Buffer.from("SSHSIG");
const VERSION = Buffer.from([0, 0, 0, 1]);
const KEY_BYTES = 32;
const SIGNATURE_BYTES = 64;
// Far more than a certificate takes.
const MAX_ARMORED = 16_000;

/** `publicKey` is an OpenSSH line without a comment, and `privateKey` is PKCS #8 in PEM. */
export type TaskKey = { publicKey: string; privateKey: string };

export function generateTaskKey(): TaskKey {
  const pair = generateKeyPairSync("ed25519", {
    publicKeyEncoding: { type: "spki", format: "der" },
    privateKeyEncoding: { type: "pkcs8", format: "pem" },
  });
  const blob = strings(ALGORITHM, pair.publicKey.subarray(-KEY_BYTES));
  return { publicKey: `${ALGORITHM} ${blob.toString("base64")}`, privateKey: pair.privateKey };
}

export function signWithTaskKey(key: TaskKey, message: string): string {
  return envelope(key.publicKey, sign(null, signedData(message), createPrivateKey(key.privateKey)));
}

export function isSignedBy(publicKey: string, message: string, armored: string): boolean {
  const signature = unarmor(armored)?.subarray(-SIGNATURE_BYTES);
  const point = keyBlob(publicKey).subarray(-KEY_BYTES);
  if (!signature || point.length !== KEY_BYTES) return false;
  if (publicKey !== `${ALGORITHM} ${strings(ALGORITHM, point).toString("base64")}`) return false;
  // Rebuilding the envelope checks its key, namespace and hash in one comparison.
  if (envelope(publicKey, signature) !== armored) return false;
  const key = createPublicKey({ format: "jwk", key: { kty: "OKP", crv: "Ed25519", x: point.toString("base64url") } });
  return verify(null, signedData(message), key, signature);
}

/** As `ssh-keygen` prints it, for an Ed25519 `key` in base64 that made this signature. */
export function ed25519Fingerprint(key: string, message: string, armored: string): string | undefined {
  if (!isSignedBy(`${ALGORITHM} ${key}`, message, armored)) return undefined;
  return `SHA256:${createHash("sha256").update(key, "base64").digest("base64").replace(/=+$/, "")}`;
}

/** The base64 public key that a signature of any key type names. Undefined unless it is armored as OpenSSH does it. */
export function signingKeyOf(armored: string): string | undefined {
  const blob = unarmor(armored);
  const start = MAGIC.length + VERSION.length + 4;
  if (!blob || blob.length < start) return undefined;
  return blob.subarray(start, start + blob.readUInt32BE(start - 4)).toString("base64");
}

/** Another program's signature, wrapped as OpenSSH does it. */
export function rearmored(text: string): string {
  return armor(Buffer.from(text.replace(/-----[A-Z ]+-----/g, ""), "base64"));
}

function strings(...parts: (string | Buffer)[]): Buffer {
  return Buffer.concat(
    parts.flatMap((part) => {
      const length = Buffer.alloc(4);
      length.writeUInt32BE(Buffer.byteLength(part));
      return [length, Buffer.from(part)];
    }),
  );
}

function keyBlob(publicKey: string): Buffer {
  return Buffer.from(publicKey.slice(ALGORITHM.length + 1), "base64");
}

function signedData(message: string): Buffer {
  return Buffer.concat([MAGIC, strings(NAMESPACE, "", "sha512", createHash("sha512").update(message).digest())]);
}

function envelope(publicKey: string, signature: Buffer): string {
  const fields = strings(keyBlob(publicKey), NAMESPACE, "", "sha512", strings(ALGORITHM, signature));
  return armor(Buffer.concat([MAGIC, VERSION, fields]));
}

function armor(blob: Buffer): string {
  const lines = blob.toString("base64").match(/.{1,70}/g) ?? [];
  return ["-----BEGIN SSH SIGNATURE-----", ...lines, "-----END SSH SIGNATURE-----", ""].join("\n");
}

function unarmor(armored: string): Buffer | undefined {
  if (armored.length > MAX_ARMORED) return undefined;
  const blob = Buffer.from(armored.split("\n").slice(1, -2).join(""), "base64");
  return armor(blob) === armored ? blob : undefined;
}
