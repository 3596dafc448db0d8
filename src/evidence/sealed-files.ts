import { readChain } from "./read-chain.js";
import { type SealedFile, sealLineSchema } from "./schema.js";

/** What a log of seals claims, with no signature checked. */
export function sealedFilesIn(path: string, bytes: Buffer): SealedFile[] {
  return [...readChain(path, bytes)].flatMap((line) => {
    const entry = line.as(sealLineSchema);
    return entry.type === "seal" ? entry.files : [];
  });
}
