import { asTaskfenceError, TaskfenceError } from "../../system/error.js";
import { statOf } from "../../system/file-times.js";
import { count, someOf } from "../../system/text.js";
import { BACKENDS } from "../../workspace/backends.js";
import { findPlace, fullName, openWorkspace, readRecord, uniqueName } from "../../workspace/record.js";
import { deleteFiles } from "../../workspace/remove.js";
import { runningSessions } from "../../workspace/sessions.js";
import { describeUnpushed, summarize } from "../../workspace/summary.js";
import { unsavedForSure } from "../../workspace/unsaved.js";
import type { Place } from "../../workspace/workspace.js";
import { answer, type Common, confirm, EXIT, print, warn } from "../terminal.js";

export async function rmCommand(words: string[], options: Common & { force?: boolean }): Promise<void> {
  const place = findPlace(words, options.root);
  const result = { name: place.name, repository: place.repository, path: place.clone };
  if (!options.force && statOf(place.clone)) {
    let { reasons, ignored } = reasonsToKeep(place);
    if (reasons.length === 0 && process.stdin.isTTY && !options.yes) {
      const preview = [`Origin has all the work in ${place.clone}.`];
      if (ignored.length > 0) preview.push(`What git ignores goes with it: ${someOf(ignored, 10)}.`);
      if (summarize(place).signed === false) preview.push("An approval is not signed, and cannot be once it is gone.");
      await confirm(options, preview, "Remove the clone and its sandbox?");
      // The question may have stood for a long time.
      ({ reasons } = reasonsToKeep(place));
    }
    if (reasons.length > 0) {
      process.exitCode = EXIT.failedCheck;
      if (options.json) return answer(options, { ...result, removed: false, reasons }, []);
      const first = runningSessions(place) > 0 ? "End its sessions, and push any work" : "Commit and push the work";
      const remedy = `${first}, or lose it with \`taskfence rm --force ${uniqueName(place)}\`.`;
      return print([`Task ${place.name} was not removed.`, ...reasons, remedy], process.stderr);
    }
  }

  const workspace = readRecord(place);
  try {
    if (workspace) BACKENDS[workspace.sandbox].remove(workspace);
    else warn([`The record of ${fullName(place)} cannot be read, so any sandbox that it had is left.`]);
  } catch (error) {
    const { code, message, remedy } = asTaskfenceError(error);
    if (!options.force) throw new TaskfenceError(code, message, `${remedy} With --force, the clone goes anyway.`);
    warn([`The sandbox is left. ${message}`]);
  }
  deleteFiles(place);
  answer(options, { ...result, removed: true }, [`Removed task ${place.name}.`]);
}

function reasonsToKeep(place: Place): { reasons: string[]; ignored: string[] } {
  const { commits, files, stashes, ignored } = unsavedForSure(openWorkspace(place));
  const only = describeUnpushed({ commits, files: files.length, stashes });
  const sessions = runningSessions(place);
  const reasons = [
    ...(only.length > 0 ? [`Its clone holds the only copy of ${only.join(", ")}.`] : []),
    ...(files.length > 0 ? [`Changed or untracked: ${someOf(files, 10)}.`] : []),
    ...(sessions > 0 ? [`It has ${count(sessions, "session")} running.`] : []),
  ];
  return { reasons, ignored };
}
