import { minorKind } from "../contract/minor.js";
import * as cue from "./cues.js";
import { CHANGES, FILE, STAYS } from "./cues.js";
import type { Passage } from "./passages.js";

/** What one mention says about a file, from the weakest claim to the strongest. The strongest in the plan decides. */
export const INTENTS = [
  "cited", // A model, a reference, or something to run.
  "background", // Described, with no word of changing it.
  "hinted", // Background that speaks of a change.
  "deferred", // Some work on it is out of scope.
  "possible", // Named in the work, but not as the thing to change.
  "forbidden", // To be left alone.
  "conditional", // To be changed if need be.
  "promised",
] as const;

export type Intent = (typeof INTENTS)[number];

/** The plan means the file to change, at least if need be. */
export const plansChange = (intent: Intent): boolean => intent === "promised" || intent === "conditional";
export const rulesOut = (intent: Intent): boolean => intent === "forbidden" || intent === "deferred";
export const isInWork = (intent: Intent): boolean => plansChange(intent) || intent === "possible";

/** The sentence around a name, with a list of names taken as one. */
export type Wording = {
  before: string;
  after: string;
  /** The name is what its heading, list item or table row is about. */
  isSubject: boolean;
  /** It is one of several names joined by "or". */
  isAlternative: boolean;
  /** The next sentence or line, when the name is a subject. */
  remark: string;
};

export function intentOf(wording: Wording, { block, section, step, isConditional }: Passage, selector: string): Intent {
  const { before, after, isSubject, remark } = wording;
  const sentence = `${before}${FILE}${after}`;
  const isBan = /^(leave-alone|deferred)$/.test(section) || /(\b(no|not|never|nothing)|n't) [^,:—]*$/.test(before);
  if (isBan && cue.EXEMPTS.test(before)) return "possible";
  if (section === "leave-alone") return isSubject || !before.includes(FILE) ? "forbidden" : "cited";
  // A table's action column comes before the name, as a label does.
  const action = isSubject && before.includes("\t") ? (before.split("\t").at(-2)?.trim() ?? "") : "";
  if (STAYS.test(action) || /^(keep|none)$/.test(action)) return "forbidden";
  if (/^(ref(erence)?|read|reuse|use|verify)$/.test(action)) return "cited";
  // What must not be edited by hand still changes.
  const isRegenerated = /(^|[,;:—] ?|\bto )regenerate\b/.test(`${after};${remark}`);
  if (isRegenerated && /\b(hand|manually)\b/.test(sentence) && section !== "deferred") return "possible";
  if (cue.FORBIDS.test(before)) return /^('s| ?の| ?的)/.test(after) ? "deferred" : "forbidden";
  const alone = [before, after].map((part) => part.replaceAll(FILE, cue.CODE)).join(FILE);
  if (cue.SPARES.test(alone) || (cue.VERDICT.test(before) && !ordersChange(after))) return "forbidden";
  // In a list of files, a cross more often marks one to delete.
  if (section !== "files" && /^ ?[❌🚫⛔]\ufe0f? ?\ue000(?!.*(delet|remov|削除|删))/u.test(sentence)) return "deferred";
  const stays = staying(wording);
  if (stays === "whole") return section === "checks" ? "deferred" : "forbidden";
  if (cue.CITES.test(before) && !cue.CHANGES_EXAMPLE.test(before)) return "cited";
  const isCompared = /\w as $/.test(before) && /^ \w+s\b/.test(after) && !CHANGES.test(after);
  if (isCompared || (cue.CITED.test(after) && !/\bmake $/.test(before) && !cue.ORDERS.test(remark))) return "cited";
  // "Links" and "Resources" may be parts of the program, and an order to change a file shows that they are.
  if (section === "reference") return /^\W*(update|edit|modify|change|create) $/.test(before) ? "possible" : "cited";
  if (section === "deferred") return "deferred";
  if (cue.ASIDE.test(sentence) && !CHANGES.test(before.replace(/.*\(/, "")) && !(isSubject && ordersChange(after)))
    return "cited";
  if (cue.RESTRAINS.test(before)) return /^, (just|only) /.test(after) && CHANGES.test(after) ? "possible" : "deferred";

  const clause = before.slice(Math.max(before.search(/(,| and| then|—|、)[^,—、]*$/), 0));
  const changes = CHANGES.test(sentence) && stays === undefined;
  const isTestWritten = minorKind(selector) === "test" && (changes || isSubject);
  const isOrder = CHANGES.test(before.split(" ")[0] ?? "") && !/temporar/.test(sentence);
  if (section === "checks") return (isTestWritten || isOrder) && !cue.INSPECTS.test(sentence) ? "possible" : "cited";
  const isToCome = (): boolean => (changes && cue.INTENDS.test(sentence)) || cue.GIVES_FIX.test(block.text);
  if (section === "background" && !step) return isToCome() ? "hinted" : "background";
  const isLookedAt = cue.INSPECTS.test(sentence) && !CHANGES.test(clause);
  if (isLookedAt) return CHANGES.test(after) ? "possible" : cue.BEHAVES.test(before) ? "hinted" : "background";
  if (stays === "part" && !isSubject) return "deferred";

  const isTarget = isSubject ? section === "files" || !!step || changes : changes && isObject(before);
  if (!isTarget || section === "background" || isMeans(wording)) return "possible";
  const statement = isSubject && !CHANGES.test(sentence) && after.includes("(") ? `${sentence} ${remark}` : sentence;
  return isConditional || wording.isAlternative || cue.CONDITIONAL.test(statement) ? "conditional" : "promised";
}

/** Whether the work only uses the file, or takes something from it. It may change even so, but no step promises it. */
export function isMeans({ before, after, isSubject }: Wording): boolean {
  if (cue.SUFFICES.test(after) && !ordersChange(after.replace(/the new |を(利用|使|呼び出).*/g, ""))) return true;
  if (cue.SURVEYS.test(before) && !CHANGES.test(before)) return true;
  if (isSubject) return false;
  // "Document FILE in FILE" changes the second.
  if (/\b(from|document|mention|list|register) $/.test(before) && after.startsWith(` in ${FILE}`)) return true;
  return cue.USES.test(before) || (/\w.*\bfrom ?$/.test(before) && !cue.ACTS_FROM.test(before));
}

// In "FILE: call the helper in FILE" the first name is the one that changes. Both ends of a move change.
function isObject(before: string): boolean {
  if (/[(（][^)）]*$/.test(before) || /(\bnot|n't|\bno|\bnever) /.test(before.slice(-40))) return false;
  if (!before.includes(FILE)) return true;
  const since = before.slice(before.lastIndexOf(FILE) + 1);
  const isMoved = /\b(mov|renam|split|extract|merg)/.test(before) && since.length < 12;
  return isMoved || (/(,|\band|\bthen) /.test(since) && CHANGES.test(since));
}

const ordersChange = (text: string): boolean =>
  text.split(/[,;、，(（]| and | but /).some((clause) => CHANGES.test(clause) && !cue.DESCRIBES.test(clause));

/** Whether the sentence says that the file stays as it is, or only that something in it does. */
function staying({ before, after, isSubject, remark }: Wording): "whole" | "part" | undefined {
  // A remark that is nothing but a verdict has the file as its subject.
  const isVerdict = STAYS.test(remark) && remark.replace(STAYS, "").replace(cue.FILLER, "") === "";
  const isTold = cue.DOES.test(after) && !/\b(other|further|more)\b/.test(`${after} ${remark}`);
  const readsOn = !STAYS.test(after) && (ordersChange(after) ? isVerdict && isTold : isVerdict || isSubject);
  const text = readsOn ? `${after}${isVerdict ? ";" : ""} ${remark}` : after;
  const found = STAYS.exec(text);
  if (!found) return undefined;
  const between = text.slice(0, found.index);
  const rest = text.slice(found.index + found[0].length);
  // In "it builds its own list, so no changes are needed", the verb is part of the reason.
  const isReasoned = cue.REASON.test(between) && !cue.ORDERS.test(between);
  const otherSubject = between.split(cue.CLAUSE_END).at(-1)?.replace(cue.FILLER, "");
  if (between.includes(FILE) || (ordersChange(between) && !isReasoned && (!isTold || otherSubject))) return undefined;
  // A bracket or a "but" makes a statement of its own: "add a field (FILE untouched)".
  const lead = /^ ?(stays |is )?$/.test(between) ? before.replace(/^.*([(（](?=[^)）]*$)|\bbut $)/, "") : before;
  if (/\b(copy|paste) .* (to|into) $/.test(lead)) return undefined;
  if (CHANGES.test(lead) && !/\b(keep|leav|sure)\w* ?$/.test(lead)) return isSubject ? "part" : undefined;

  const sparesOther =
    /^(no|zero|without|keine) /.test(found[0]) && /^( \w+ed)? (to|in|of|an) (?!this\b|it\b|that\b)/.test(rest);
  const goesOn = cue.EXCEPTION.test(rest.replace(/((?<!^ ?)\(|\((?!but|except)|[（:]| since | because ).*/s, ""));
  const isOrdered = isSubject && text === after && cue.ORDERS.test(remark);
  return otherSubject !== "" || cue.PART.test(rest) || sparesOther || goesOn || isOrdered ? "part" : "whole";
}
