/** What a contract lets the agent change though no checkpoint will hold it. A person hears this before approving. */
import { guarded, matcher } from "../contract/selector.js";
import type { Rights } from "../contract/terms.js";
import { readStatus, type Status } from "../git/status.js";
import { once } from "../system/attempt.js";
import { someOf } from "../system/text.js";
import { openDisk } from "./disk.js";
import { ignoredFolders, isRemade } from "./ignored.js";
import { MAX_NAMED_FILES, scan, smallSelectors, stemOf } from "./scan.js";

export function unsavedWarnings(root: string, contract: Rights, status: Status = readStatus(root)): string[] {
  const rights = [...contract.write, ...contract.delete];
  const closed = ignoredFolders(status);
  const { tooWide, named } = scan({ files: [], closed }, openDisk(root), rights);
  const isGranted = matcher(rights.filter((selector) => selector.endsWith("**") && stemOf(selector) !== ""));
  const isSpelledOut = matcher([...named, ...tooWide, ...guarded(contract.protected)]);
  const reached = closed.filter((folder) => !isRemade(folder) && isGranted(folder) && !isSpelledOut(folder));
  const isSmall = once(() => matcher(smallSelectors(root, status)));
  const large = reached.filter((folder) => !isSmall()(folder));
  const limit = MAX_NAMED_FILES.toLocaleString("en");
  return [
    tooWide.length > 0 &&
      `Not saved in the checkpoint, so no rollback can bring it back: ${someOf(tooWide)}, which reaches over ${limit} ignored files. Copy what matters, or name less.`,
    large.length > 0 &&
      `Not saved in the checkpoint, so no rollback can bring it back: the large ignored folder ${someOf(large)}, which the plan covers. To have it saved, name it as ${large[0]}/**.`,
  ].filter((warning) => warning !== false);
}
