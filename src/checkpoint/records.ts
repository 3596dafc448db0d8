/** A checkpoint's JSON. In a sandbox the agent can write it, and its values become paths and arguments of git. */
import { readFileSync, renameSync, rmSync } from "node:fs";
import * as z from "zod/mini";
import { OBJECT_ID, staysInProject, VERSION } from "../state/sandbox-checks.js";
import { TaskfenceError } from "../system/error.js";
import { writeDurably } from "../system/write.js";

type Fields = Record<"id" | "path" | "version", z.ZodMiniString<string>> & {
  natural: z.ZodMiniType<number>;
  entry: z.ZodMiniObject<{ mode: z.ZodMiniType<number>; id: z.ZodMiniString<string>; size: z.ZodMiniType<number> }>;
};

/** Made when they are needed, since most runs of the hook read no checkpoint. */
export function fieldSchemas(): Fields {
  const natural = z.int().check(z.nonnegative());
  const id = z.string().check(z.regex(OBJECT_ID));
  return {
    natural,
    id,
    path: z.string().check(z.refine(staysInProject)),
    version: z.string().check(z.regex(VERSION)),
    entry: z.object({ mode: natural, id, size: natural }),
  };
}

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
