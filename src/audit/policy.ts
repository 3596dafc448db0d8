import { type Config, DEFAULT_CONFIG } from "../contract/config.js";
import { parseConfig } from "../contract/config-file.js";
import { CONFIG_FILE, SIGNERS_FILE } from "../contract/layout.js";
import { type AllowedSigner, parseSigners } from "../evidence/signers.js";
import { idOfVersion, isRegularFile, readBlobs, sizedTree } from "../git/objects.js";
import { TaskfenceError } from "../system/error.js";

const MAX_POLICY_BYTES = 1024 ** 2;

/** `signers` is undefined when there is no such file. An empty file trusts nobody. */
export type Policy = { config: Config; signers: AllowedSigner[] | undefined; isSetUp: boolean };

/** The config and the signers of `commit`. `label` tells the reader of an error which copy is meant. */
export function readPolicy(root: string, commit: string, label: string): Policy {
  const tree = sizedTree(root, commit, [CONFIG_FILE, SIGNERS_FILE]);
  const small = [...tree.values()].flatMap(({ version, size }) =>
    size <= MAX_POLICY_BYTES ? idOfVersion(version) : [],
  );
  const blobs = readBlobs(root, small);

  function read<T>(path: string, parse: (bytes: Buffer, file: string) => T): T | undefined {
    const version = tree.get(path)?.version;
    if (version === undefined) return undefined;
    const bytes = isRegularFile(version) ? blobs.get(idOfVersion(version)) : undefined;
    try {
      if (bytes) return parse(bytes, path);
      throw new TaskfenceError(
        "invalid-policy",
        `${path} is a link, or is over 1 MiB.`,
        "Make it a small, plain file.",
      );
    } catch (error) {
      if (!(error instanceof TaskfenceError)) throw error;
      throw new TaskfenceError(error.code, `${label}, ${error.message}`, error.remedy, error);
    }
  }

  const config = read(CONFIG_FILE, parseConfig);
  const signers = read(SIGNERS_FILE, parseSigners);
  return { config: config ?? DEFAULT_CONFIG, signers, isSetUp: config !== undefined || signers !== undefined };
}
