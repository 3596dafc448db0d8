/** The files that a plan keeps speaking of, in plain words, where it names none. */
import { minorKind } from "../contract/minor.js";
import { groupBy } from "../system/lists.js";
import { parentOf } from "../system/segments.js";
import { ASKS, NEGATION, STAYS } from "./cues.js";
import { filesDescribed, liesIn, singular, sourcesCalled } from "./guesses.js";
import { type Intent, isInWork } from "./intent.js";
import type { Passage } from "./passages.js";
import type { Target } from "./resolve.js";
import { snakeCase, type Tree } from "./tree.js";

/** A passage has the words of a file's name. `fit` says how surely they mean that file. */
type Echo = { file: string; passage: Passage; fit: number };
type Named = { intent: Intent; target: Target };

// A file needs this many points. Each sign below is worth about one, and is not enough alone.
const ENOUGH = 3;
const PATH = /\w\.[a-z]{1,4}(?![(\w])|\/\w+\/|^\W*[/@]/;
const MODEL = /\b(like|similar|way|as|per|see|follow\w*|match\w*|mirror\w*|reus\w*)\b[^.;]*/gi;

export function filesEchoed(open: readonly Passage[], mentions: readonly Named[], tree: Tree): Echo[] {
  const named = (wanted: (intent: Intent) => boolean): string[] =>
    mentions.flatMap(({ intent, target }) => (wanted(intent) && target.kind === "file" && target.selectors[0]) || []);
  const folders = new Set(named(isInWork).map(parentOf));
  const around = new Set([...folders, ...[...folders].map(parentOf)].filter(Boolean));
  const isBackground = (intent: Intent): boolean => intent === "background";
  const [background, settled] = [new Set(named(isBackground)), new Set(named((intent) => !isBackground(intent)))];
  const echoes = open.flatMap((passage) => echoesIn(passage, tree)).filter(({ file }) => !settled.has(file));
  return groupBy(echoes, ({ file }) => file).flatMap((own) => {
    const [{ file }, said] = [own[0], [...new Set(own.map(({ passage }) => passage))]];
    const inSteps = said.filter(({ step }) => step).length;
    const points = [
      own.reduce((best, { fit }) => Math.max(best, fit), -Infinity),
      Math.min(inSteps, 3) + Math.min(said.length - inSteps, 3) / 2,
      Number(said.some(({ block, step }) => block === step || block.depth)),
      Number(around.has(parentOf(file)) || around.has(parentOf(parentOf(file)))),
      2 * Number(background.has(file)),
    ];
    return points.reduce((sum, each) => sum + each) < ENOUGH ? [] : (own.find(({ passage }) => passage.step) ?? own[0]);
  });
}

function echoesIn(passage: Passage, tree: Tree): Echo[] {
  const [text, lower] = [passage.block.text.slice(0, 1500), passage.block.text.slice(0, 1500).toLowerCase()];
  if (NEGATION.test(lower) || STAYS.test(lower)) return [];
  const plain = snakeCase(text.replace(/\S+/g, (word) => (PATH.test(word) ? "0" : word)).replace(MODEL, "0"));
  const words = (plain.match(/[a-z\d]+/g) ?? []).map(singular);
  const said = new Set(words);
  const from = (at: number, size: number): Echo[] => {
    const run = words.slice(at, at + size).join("");
    const files = run.length < 3 ? [] : sourcesCalled(run, tree).filter((file) => !minorKind(file));
    // A name of several words is seldom chance, and one that many files have says little.
    const fit = (size > 1 ? 1.5 : 0) - 0.7 * Math.log2(files.length);
    return files.map((file) => ({ file, passage, fit: fit + Number(liesIn(file, said, run)) }));
  };
  const spelled = passage.step && ASKS.test(lower) ? filesDescribed(lower, tree) : [];
  const loose = words.flatMap((_, at) => words.slice(at, at + 4).flatMap((_, more) => from(at, more + 1)));
  return [...spelled.map((file) => ({ file, passage, fit: ENOUGH })), ...loose];
}
