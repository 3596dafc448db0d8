/** Reading and writing a checkpoint's JSON. */
import { readFileSync, renameSync, rmSync } from "node:fs";
import type * as z from "zod/mini";
import { TaskfenceError } from "../system/error.js";
import { writeDurably } from "../system/write.js";

export function writeJson(file: string, value: object): void {
  rmSync(`${file}.draft`, { force: true });
  writeDurably(`${file}.draft`, (sink) => sink(Buffer.from(JSON.stringify(value))));
  renameSync(`${file}.draft`, file);
}

export function readJson(file: string): unknown {
  const text = readFileSync(file, "utf8");
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw damagedRecord(`${file} is not JSON.`, cause);
  }
}

export function checked<T>(file: string, value: unknown, schema: z.ZodMiniType<T>): T {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const field = error.issues[0]?.path.join(".");
  throw damagedRecord(`${file} is not as Taskfence writes it${field ? `, at ${field}` : ""}.`, error);
}

const damagedRecord = (problem: string, cause: unknown): TaskfenceError =>
  new TaskfenceError("damaged-checkpoint", problem, "Put the files back with `git restore` or `git revert`.", cause);
