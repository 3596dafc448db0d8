import type { DriftEvent } from "../evidence/format.js";
import type { Departure } from "./types.js";

export function departures(events: readonly DriftEvent[]): Departure[] {
  return events.flatMap(({ verdict, ...event }) => (verdict === "MATCH" ? [] : [{ verdict, ...event }]));
}
