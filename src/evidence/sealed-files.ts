import { readChain } from "./read-chain.js";
import { sealLineSchema } from "./schema.js";
import type { SealedFile } from "./schema.js";

/** What a log of seals claims, with no signature checked. */
export function sealedFilesIn(path: string, bytes: Buffer): SealedFile[] {
  return [...readChain(path, bytes)].flatMap((line) => {
    const entry = line.as(sealLineSchema);
    return entry.type === "seal" ? entry.files : [];
  });
}
