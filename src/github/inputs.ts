import * as z from "zod";
import { TaskfenceError } from "../system/error.js";

const choices = {
  comment: z.enum(["always", "on-drift", "never"]),
  "fail-on": z.enum(["error", "warning", "never"]),
};

const inputsSchema = z.object({
  comment: choices.comment.default("always"),
  "fail-on": choices["fail-on"].default("error"),
});

export type Inputs = z.infer<typeof inputsSchema>;

/** The Action's settings. A runner gives an input that was left out as an empty string. */
export function readInputs(read: (name: string) => string): Inputs {
  const result = inputsSchema.safeParse({
    comment: read("comment") || undefined,
    "fail-on": read("fail-on") || undefined,
  });
  if (result.success) return result.data;
  const name = result.error.issues[0]?.path[0] === "comment" ? "comment" : "fail-on";
  throw new TaskfenceError(
    "bad-input",
    `The input \`${name}\` cannot be \`${read(name)}\`.`,
    `Set it to one of: ${choices[name].options.join(", ")}.`,
  );
}
