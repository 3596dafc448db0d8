/** The `*** Begin Patch` format, which Codex, OpenCode, OMP and Copilot CLI share. */

export type FileEdit = { path: string; effect: "write" | "delete" };

const HEADER = /^\*\*\* (Add File|Update File|Delete File|Move to):/;

/**
 * The files that a patch names, spelt as it spells them. The hosts differ in how much sloppiness they put up with,
 * so a line that any of them would take for a header counts as one.
 */
export function readPatch(patch: string): FileEdit[] {
  const edits: FileEdit[] = [];
  let isUpdating = false;
  let justOpened: FileEdit | undefined;
  for (const raw of patch.split("\n")) {
    const source = justOpened;
    justOpened = undefined;
    // In an update, a leading space marks a line of the file itself.
    if (isUpdating && raw.startsWith(" ")) continue;
    const line = raw.replace(/^[\s\u0085]+/, "");
    if (line.startsWith("*** End")) isUpdating = false;
    const [header = "", kind] = HEADER.exec(line) ?? [];
    const path = line.slice(header.length).trim();
    if (kind === undefined || path === "" || (kind === "Move to" && path === source?.path)) continue;

    const edit: FileEdit = { path, effect: kind === "Delete File" ? "delete" : "write" };
    edits.push(edit);
    if (kind !== "Move to") isUpdating = kind === "Update File";
    else if (source) source.effect = "delete";
    if (kind === "Update File") justOpened = edit;
  }
  return netEdits(edits);
}

/**
 * Names a file once, however many sections it has. Deleting it and adding it again is how models rewrite one, and only
 * a write. A write before a deletion stays, since it may have gone through a link.
 */
export function netEdits(edits: readonly FileEdit[]): FileEdit[] {
  const lastWrite = new Map<string, number>();
  const lastDelete = new Map<string, number>();
  for (const [at, { path, effect }] of edits.entries()) (effect === "write" ? lastWrite : lastDelete).set(path, at);
  return edits.filter(({ path }, at) => {
    const written = lastWrite.get(path) ?? -1;
    return at === written || (at > written && at === lastDelete.get(path));
  });
}
