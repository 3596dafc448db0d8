/** How a line is joined to a log. */
import { createHash } from "node:crypto";
import canonicalize from "canonicalize";
import type { Extent, Link } from "./schema.js";

export function sha256(data: string | Uint8Array): string {
  return createHash("sha256").update(data).digest("hex");
}

/** RFC 8785 canonical JSON. */
export function canonical(value: object): string {
  return canonicalize(value) ?? "";
}

/** `body` with the fields that make it the next line of a log, whose lines have the version `v`. */
export function linked<T extends object>(after: Extent, body: T, v: number): T & Link {
  return { ...body, v, seq: after.count, prev: after.hash };
}
