import fc from "fast-check";
import { expect, test } from "vitest";
import { honestHistory } from "./honest-history";
import { runs } from "../support/property";

type Moves = fc.Arbitrary<string[]>;

/** One move, with one of the choices for each of its words. */
const move = (...words: (string | string[])[]): Moves =>
  fc.tuple(...words.map((choices) => fc.constantFrom(...[choices].flat()))).map((chosen) => [chosen.join(" ")]);
const inTurn = (...parts: Moves[]): Moves => fc.tuple(...parts).map((moves) => moves.flat());
const maybe = (moves: Moves): Moves => fc.oneof(fc.constant([]), moves);
const some = (choices: Moves[], minLength: number, maxLength: number): Moves =>
  fc.array(fc.oneof(...choices), { minLength, maxLength }).map((moves) => moves.flat());

const AUTHORS = ["agent", "person"];
const COMMITTERS = [...AUTHORS, "unhooked"];
const edit = move("edit", AUTHORS, ["a", "a", "b", "new"]);
const base = move(["baseEdit", "baseEdit", "baseRename"], ["a", "a", "b"]);
const update = move(["merge", "rebase"], COMMITTERS);
const commit = move("commit", COMMITTERS);
const [stash, pop] = [move("stash", AUTHORS), move("pop", AUTHORS)];
const history = [
  commit,
  move("partial", COMMITTERS, ["a", "b", "new"]),
  move("amend", COMMITTERS),
  move("squash", COMMITTERS),
  base,
  inTurn(base, commit, update),
  inTurn(base, stash, update, pop),
  inTurn(stash, pop),
];
const work = [
  ...history,
  inTurn(base, commit, update, edit),
  edit,
  edit,
  inTurn(edit, move("export")),
  inTurn(maybe(move("complete")), maybe(move("commit person")), move("approve"), edit),
];
const ship = fc.oneof(
  move("commit", AUTHORS),
  inTurn(move("export"), move("commit unhooked")),
  inTurn(move("complete"), move("commit person")),
);
const scripts = inTurn(move("approve"), edit, some(work, 3, 7), ship, some(history, 0, 2));

test("any honest history passes with every file accounted for", { timeout: 0 }, () => {
  const property = fc.property(fc.noBias(scripts), (script) => {
    const p = honestHistory();
    expect(() => p.play(script)).not.toThrow();
    expect(p.auditClone().findings.filter(({ code }) => code !== "evidence-gap")).toEqual([]);
  });
  fc.assert(property, runs(2));
});
