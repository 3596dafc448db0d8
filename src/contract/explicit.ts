/** An inferred contract, restated as the explicit one that comes nearest to it. */
import { ruleProblem } from "./commands.js";
import type { Config } from "./config.js";
import { createJudge, type Scope } from "./judge.js";
import { guardMatcher, matcher, selectorProblem } from "./selector.js";
import { grantedBy, type Terms } from "./terms.js";
import { type Contract, contractOf, explicitTerms } from "./written.js";

// Beyond this many, a folder's files would bury the rest of the block.
const MAX_SPELLED_OUT = 50;

/** A file that the two contracts judge differently. */
export type Difference = { path: string; from: Scope; to: Scope };

/**
 * Version 1 has no list of files to leave alone. One that no wildcard covers is outside without a word, and for the
 * others `protected` is the only way to cut a hole. `paths` are the project's files.
 */
export function explicitContract(terms: Terms, paths: readonly string[]): Contract {
  if (terms.kind === "explicit") return contractOf(terms);
  const { contract, leaveAlone } = terms;
  const granted = grantedBy(contract);
  const named = granted.filter((selector) => !selector.includes("*"));
  const wildcards = granted.filter((selector) => selector.includes("*"));
  const [isNamed, isCovered, isLeftAlone] = [matcher(named), matcher(wildcards), matcher(leaveAlone)];
  const exposed = paths.filter((path) => isLeftAlone(path) && isCovered(path) && !isNamed(path));
  const holes = leaveAlone.flatMap((selector) => {
    const inside = exposed.filter(matcher([selector]));
    if (inside.length === 0 && !isCovered(selector)) return [];
    if (!named.some(guardMatcher([selector]))) return selector;
    // Protecting the whole of it would also close a file that the plan changes.
    return inside.length <= MAX_SPELLED_OUT ? inside.filter((path) => !selectorProblem(path)) : [];
  });
  const commands = contract.commands.filter((rule) => !ruleProblem(rule, contract.packageManager));
  return { version: 1, ...contract, commands, protected: [...new Set([...contract.protected, ...holes])] };
}

/** Puts a change to each of the project's files before the judge, under `terms` and under `contract`. */
export function differences(terms: Terms, contract: Contract, paths: readonly string[], config: Config): Difference[] {
  const before = createJudge([terms], config);
  const after = createJudge([{ ...terms, ...explicitTerms(terms.title, contract, terms.steps) }], config);
  return paths
    .map((path) => ({ path, from: before(path, "write").scope, to: after(path, "write").scope }))
    .filter(({ from, to }) => from !== to);
}
