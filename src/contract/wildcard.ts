/**
 * Matches a selector that has a wildcard. A regular expression would backtrack, at a cost that is a power of the number
 * of stars, and a pull request chooses both the selectors and the paths.
 */

export function wildcard(selector: string): (path: string) => boolean {
  // Most paths are settled by the folders before the first star.
  const folders = selector.slice(0, selector.lastIndexOf("/", selector.indexOf("*")) + 1);
  let runs: string[][][] | undefined;
  return (path) => {
    if (!`${path}/`.startsWith(folders)) return false;
    runs ??= runsOf(selector);
    const names = path.replace(/\/$/, "").split("/");
    const isRunAt = (run: string[][], at: number): boolean =>
      run.every((pieces, offset) => isName(pieces, names[at + offset] ?? ""));
    return liesIn(runs, names.length, isRunAt, (run, from) =>
      names.findIndex((_, at) => at >= from && isRunAt(run, at)),
    );
  };
}

/** The names between one `**` and the next, each as the pieces between its stars. */
function runsOf(selector: string): string[][][] {
  const runs: string[][][] = [[]];
  for (const name of selector.split("/")) {
    if (/^\*{2,}$/.test(name)) runs.push([]);
    else runs.at(-1)?.push(name.split(/\*+/));
  }
  // `src/*/**` is what lies in the folders of `src`, and not the files beside them.
  const lastName = runs.flat().at(-1);
  if (runs.at(-1)?.length === 0 && lastName?.at(-1) === "") runs.at(-1)?.push(["", ""]);
  return runs;
}

const isName = (pieces: readonly string[], name: string): boolean =>
  name !== "" &&
  liesIn(
    pieces,
    name.length,
    (piece, at) => name.startsWith(piece, at),
    (piece, from) => name.indexOf(piece, from),
  );

/** Whether `parts` span `length` in order, with any gap between two. The first place for each leaves the most room. */
function liesIn<Part extends { length: number }>(
  parts: readonly Part[],
  length: number,
  isAt: (part: Part, at: number) => boolean,
  find: (part: Part, from: number) => number,
): boolean {
  const [first, last] = [parts[0], parts.at(-1)];
  if (first === undefined || last === undefined || !isAt(first, 0)) return false;
  if (parts.length === 1) return first.length === length;
  let next = first.length;
  for (const part of parts.slice(1, -1)) {
    const at = part.length === 0 ? next : find(part, next);
    if (at === -1) return false;
    next = at + part.length;
  }
  return next <= length - last.length && isAt(last, length - last.length);
}
