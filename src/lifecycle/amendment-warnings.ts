/** What a revised plan does to a task that its own text does not show. */
import type { Config } from "../contract/config.js";
import { createJudge } from "../contract/judge.js";
import { looseMatcher, matcher } from "../contract/selector.js";
import { CHANGE_KINDS, leftAloneBy, listsAll, protectedBy, type Terms } from "../contract/terms.js";
import { someOf } from "../system/text.js";

const TO_NARROW = "To narrow it, use `taskfence approve --adopt <plan>`.";

/** `paths` are the project's files. */
export function amendmentWarnings(
  earlier: readonly Terms[],
  next: Terms,
  paths: () => readonly string[],
  config: Config,
): string[] {
  const all = [...earlier, next];
  const warnings = [
    listsAll(all) &&
      next.kind === "inferred" &&
      "The task keeps its explicit contract, so tests, docs and lockfiles too must be named.",
    listsAll(earlier) &&
      !listsAll(all) &&
      "From now on commands, tools and minor files need no listing, for the whole task.",
    // A task that names only files is shown with all that it may change.
    !all.some(({ filesOnly }) => filesOnly) && aboutKept(earlier, next),
    ...aboutLeftAlone(earlier, next, paths, config),
  ];
  return warnings.filter((warning) => typeof warning === "string");
}

function aboutKept(earlier: readonly Terms[], next: Terms): string | false {
  const isClosed = looseMatcher([next, ...earlier].flatMap(protectedBy));
  const kept = CHANGE_KINDS.flatMap((right) => {
    const grants = matcher(next.contract[right]);
    return earlier.flatMap((each) =>
      each.contract[right].filter((selector) => !grants(selector) && !isClosed(selector)),
    );
  });
  return (
    kept.length > 0 &&
    `An amendment only adds, so the task may still change ${someOf([...new Set(kept)])}. ${TO_NARROW}`
  );
}

function aboutLeftAlone(
  earlier: readonly Terms[],
  next: Terms,
  paths: () => readonly string[],
  config: Config,
): (string | false)[] {
  const [guards, fresh] = [earlier.flatMap(leftAloneBy), next.kind === "explicit" ? leftAloneBy(next) : []];
  if (guards.length + fresh.length === 0) return [];
  const [before, after] = [createJudge(earlier, config), createJudge([...earlier, next], config)];
  const allowed = (selectors: string[]): string[] =>
    paths()
      .filter(matcher(selectors))
      .filter((path) => after(path, "write").scope === "allowed");
  const opened = allowed(guards).filter((path) => before(path, "write").leftAlone);
  const open = allowed(fresh);
  return [
    opened.length > 0 && `This opens what was to be left alone: ${someOf(opened)}.`,
    open.length > 0 && `An amendment only adds, so "leaveAlone" does not close ${someOf(open)}. ${TO_NARROW}`,
  ];
}
