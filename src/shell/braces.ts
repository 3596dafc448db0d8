const MAX_WORDS = 256;

/** The words that `{a,b}` or `{1..3}` stands for. Undefined if it holds quotes or expansions, or makes too many. */
export function expandBraces(text: string): string[] | undefined {
  if (text.length > 4096 || /[$`'"\\~<>()[\]]/.test(text)) return undefined;
  const done: string[] = [];
  const pending = [text];
  for (let word = pending.pop(); word !== undefined; word = pending.pop()) {
    const open = word.indexOf("{");
    const words = open < 0 ? [] : expandAt(word, open);
    if (words === undefined || done.length + pending.length + words.length > MAX_WORDS) return undefined;
    if (open < 0) done.push(word);
    pending.push(...words.reverse());
  }
  return done;
}

function expandAt(word: string, open: number): string[] | undefined {
  const items: string[] = [];
  let depth = 0;
  let start = open + 1;
  for (let at = start; at < word.length; at++) {
    const mark = word[at];
    if (mark === "{") depth++;
    else if (depth > 0) depth -= mark === "}" ? 1 : 0;
    else if (mark === "," || mark === "}") {
      items.push(word.slice(start, at));
      start = at + 1;
      if (mark === ",") continue;
      const choices = items.length > 1 ? items : range(items[0] ?? "");
      return choices?.map((choice) => word.slice(0, open) + choice + word.slice(start));
    }
  }
  return undefined;
}

function range(text: string): string[] | undefined {
  const ends = /^(0|[1-9]\d{0,8})\.\.(0|[1-9]\d{0,8})$/.exec(text);
  const [from, to] = [Number(ends?.[1]), Number(ends?.[2])];
  if (ends === null || Math.abs(to - from) >= MAX_WORDS) return undefined;
  return Array.from({ length: Math.abs(to - from) + 1 }, (_, at) => String(from + (to < from ? -at : at)));
}
