/** Reading what a host sends. A field of the wrong type counts as absent, since hosts change theirs freely. */
import * as z from "zod/mini";

export const text = z.catch(z.optional(z.string()), undefined);
export const fields = z.catch(z.record(z.string(), z.unknown()), {});

/** A tool's arguments. */
export type Input = z.infer<typeof fields>;

export function parseJson(json: string | undefined): unknown {
  try {
    return JSON.parse(json ?? "");
  } catch {
    return undefined;
  }
}

export const textOf = (value: unknown): string | undefined =>
  typeof value === "string" && value.trim() !== "" ? value : undefined;
