import type { Block } from "./outline.js";

export type FrontMatter = {
  /** How many lines it takes up; 0 when there is none. */
  length: number;
  /** Cursor's list of steps. Nothing else in front matter is part of the plan. */
  todos: Block[];
};

export function readFrontMatter(lines: readonly string[]): FrontMatter {
  const opens = lines[0]?.trimEnd() === "---" && /^["']?[\w-]+["']?:/.test(lines[1] ?? "");
  const end = opens ? lines.findIndex((line, index) => index > 0 && /^(---|\.\.\.)\s*$/.test(line)) : -1;
  const todos: Block[] = [];
  const cancelled = new Set<Block | undefined>();
  let inTodos = false;
  let current: { todo: Block; indent: number } | undefined;
  for (const [index, line] of lines.slice(0, Math.max(end, 0)).entries()) {
    if (/^\w/.test(line)) inTodos = line.startsWith("todos:");
    const [, lead, content] = (inTodos && /^([\s-]*)content:(.*)$/.exec(line)) || [];
    if (lead !== undefined && content !== undefined) {
      const text = content.trim().replace(/^[>|][+-]?$/, "");
      current = { todo: { kind: "item", text, line: index + 1, children: [] }, indent: lead.length };
      todos.push(current.todo);
    } else if (current && line.search(/\S/) > current.indent) {
      current.todo.text += ` ${line.trim()}`;
    } else {
      if (current && /^\s+status: *["']?cancell?ed/.test(line)) cancelled.add(current.todo);
      current = undefined;
    }
  }
  for (const todo of todos)
    todo.text = todo.text
      .trim()
      .slice(0, 4000)
      .replace(/^(["'])(.*)\1$/, "$2");
  return { length: end + 1, todos: todos.filter((todo) => !cancelled.has(todo)) };
}
