import { plainText } from "./plain-text.js";

const WORDS =
  "step|task|phase|stage|part|chunk|milestone|unit|(?:change|fix|commit|pr)(?! \\d+ [a-z])|slice|wave|track|workstream|item|feature|issue|problem|bug|" +
  "шаг|этап|задача|фаза|paso|fase|tarea|passo|etapa|tarefa|étape|tâche|schritt|aufgabe|" +
  "ステップ|マイルストーン|里程碑|フェーズ|タスク|手順|修正|変更|阶段|階段|步骤|任务|改动|修改|단계|작업";

const NUMBER =
  "(?:[\\d０-９]+[a-z]?(?:[.-]\\d+)*|[a-z](?! [a-z])|[ivx]{2,4}|one|two|three|four|five|six)(?![a-z\\d])|[一二三四五六七八九十]+";
const NAMED = new RegExp(
  `^[^\\p{L}\\p{N}\`\\ue000]*(?:(${WORDS})(?: #?|(?![a-z]))(?:${NUMBER})|([tu])-?\\d+(?:\\.\\d+)*\\b|第.{1,2}([步阶階部])[段分]?|\\d+(단계))`,
  "iu",
);
const NUMBERED =
  /^[^\p{L}\p{N}`\ue000]*(?:([\d０-９]{1,3})(?:[.-]\d+)*[a-z]?(?:[.):：、．）\]]|\ufe0f?\u20e3|(?= ))|([①-⑳])|(?:[A-Z]|[IVX]{2,4})[.)](?= )|[一二三四五六七八九十]+[、）)])/u;

/** The word in "Step 2" or "阶段 1", in lower case. */
export const stepWord = (title: string): string | undefined => NAMED.exec(title)?.slice(1).find(Boolean)?.toLowerCase();

/** The number in "2. Wire it up" or "② ..."; 0 for other kinds of numbering, and undefined for none. */
export function stepNumber(title: string): number | undefined {
  const found = NUMBERED.exec(title);
  return found ? Number((found[2] ?? found[1] ?? "0").normalize("NFKC")) : undefined;
}

export function withoutStepLabel(title: string): string {
  const label = NAMED.exec(title) ?? NUMBERED.exec(title);
  if (!label) return title;
  const rest = title.slice(label[0].length).replace(/^[\s.:：)、–—-]*\s|^[:：、]/, "");
  // spec-kit tags a task as parallel, and with its user story.
  return rest.replace(/^(\[(p|us\d+)\] ?)+/i, "");
}

export function stepTitle({ text: whole }: { text: string }): string {
  // A line that is all bold is the title, and the lines below it are details.
  const headline = /^\*\*[^*\n]+\*\*(?= *\n)/.exec(whole)?.[0] ?? "";
  const hasWords = /\p{L}/u.test(withoutStepLabel(plainText(headline)));
  const text = plainText((hasWords ? headline : whole).replaceAll("\t", " — "));
  return withoutStepLabel(text).replace(/[:：]$/, "") || text;
}
