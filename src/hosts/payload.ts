/**
 * Reading what a host sends. A field of the wrong type counts as absent, since hosts change theirs freely. No field
 * needs more than its type checked, and a schema would cost every call several milliseconds.
 */

/** A tool's arguments. */
export type Input = Record<string, unknown>;

export const text = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);
export const flag = (value: unknown): boolean => value === true;
export const integer = (value: unknown): number | undefined =>
  Number.isSafeInteger(value) ? Number(value) : undefined;
export const list = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const fields = (value: unknown): Input =>
  typeof value === "object" && value !== null && !Array.isArray(value) ? (value as Input) : {};

type Readers = Record<string, (value: unknown) => unknown>;

/** The fields that `R` reads, with those in `Needed` known to be there. */
export type Read<R extends Readers, Needed extends string> = { [Name in keyof R]: ReturnType<R[Name]> } & Record<
  Needed,
  string
>;

/** Undefined when one of the `needed` fields is no string. */
export function readFields<R extends Readers, Needed extends string>(
  json: unknown,
  needed: readonly Needed[],
  readers: R,
): Read<R, Needed> | undefined {
  const given = fields(json);
  if (needed.some((name) => text(given[name]) === undefined)) return undefined;
  const read = Object.entries(readers).map(([name, reader]) => [name, reader(given[name])]);
  return Object.fromEntries([...needed.map((name) => [name, given[name]]), ...read]) as Read<R, Needed>;
}

export const textOf = (value: unknown): string | undefined =>
  typeof value === "string" && value.trim() !== "" ? value : undefined;
