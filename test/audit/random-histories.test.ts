import { expect, test } from "vitest";
import { honestHistory } from "./honest-history";
import { dice, seeds } from "../support/seeded";

function randomScript(seed: number): string[] {
  const { below, pick } = dice(seed);
  const author = () => pick(["agent", "person"]);
  const committer = () => pick(["agent", "person", "unhooked"]);
  const edit = () => `edit ${author()} ${pick(["a", "a", "b", "new"])}`;
  const base = () => `${pick(["baseEdit", "baseEdit", "baseRename"])} ${pick(["a", "a", "b"])}`;
  const update = () => `${pick(["merge", "rebase"])} ${committer()}`;
  const history = [
    () => [`commit ${committer()}`],
    () => [`partial ${committer()} ${pick(["a", "b", "new"])}`],
    () => [`amend ${committer()}`],
    () => [`squash ${committer()}`],
    () => [base()],
    () => [base(), `commit ${committer()}`, update()],
    () => [base(), `stash ${author()}`, update(), `pop ${author()}`],
    () => [`stash ${author()}`, `pop ${author()}`],
  ];
  const work = [
    ...history,
    () => [base(), `commit ${committer()}`, update(), edit()],
    () => [edit()],
    () => [edit()],
    () => [edit(), "export"],
    () => [...pick([[], ["complete"]]), ...pick([[], ["commit person"]]), "approve", edit()],
  ];
  const some = (moves: (() => string[])[], count: number) => Array.from({ length: count }, () => pick(moves)()).flat();
  return [
    "approve",
    edit(),
    ...some(work, 3 + below(5)),
    ...pick([["commit person"], ["commit agent"], ["export", "commit unhooked"], ["complete", "commit person"]]),
    ...some(history, below(3)),
  ];
}

test.each(seeds(2))("honest history %i passes with every file accounted for", (seed) => {
  const script = randomScript(seed);
  const p = honestHistory();
  expect(() => p.play(script), script.join(", ")).not.toThrow();
  const problems = p.auditClone().findings.filter(({ severity }) => severity !== "notice");
  expect(problems, script.join(", ")).toEqual([]);
});
