/** A line that counts through long work. Only the CLI turns it on, and only at a terminal. */

const QUIET_MS = 500;
const REFRESH_MS = 100;

/** Replaces the line. An empty text clears it. */
type Display = (text: string) => void;

let display: Display | undefined;

export function showProgressOn(chosen: Display | undefined): void {
  display = chosen;
}

/** `items`, counted aloud once they have taken a while. `doing` is a phrase such as "Taking the checkpoint". */
export function counted<T>(doing: string, items: Iterable<T>): Iterable<T> {
  return display ? counting(display, doing, items) : items;
}

function* counting<T>(show: Display, doing: string, items: Iterable<T>): Generator<T> {
  const total = Array.isArray(items) ? ` of ${items.length}` : "";
  let [done, due, isShown] = [0, performance.now() + QUIET_MS, false];
  try {
    for (const item of items) {
      if (performance.now() >= due) {
        show(`${doing}: ${done}${total}`);
        [due, isShown] = [performance.now() + REFRESH_MS, true];
      }
      yield item;
      done++;
    }
  } finally {
    if (isShown) show("");
  }
}
