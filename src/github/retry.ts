// Octokit's plugins do not serve: they obey Retry-After only beside certain words, and never see a broken-off body.
import { setTimeout as sleep } from "node:timers/promises";
import { parseJson } from "../system/attempt.js";

const PAUSES_SECONDS = [0.5, 2];
// An hourly limit can take most of an hour to reset, and no comment is worth holding a runner for that long.
const LONGEST_WAIT_SECONDS = 90;
// What GitHub asks for when it names no time.
const SECONDARY_LIMIT_SECONDS = 60;
const TIMEOUT_MS = 30_000;

type Send = (url: string, init: RequestInit) => Promise<Response>;

/** Tries a request twice more after a failure that may pass. An answer that cannot be read is such a failure. */
export function withRetries(send: Send): Send {
  async function sendOnce(url: string, init: RequestInit): Promise<{ response: Response; body: string }> {
    const response = await send(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
    const { status, statusText, headers } = response;
    const body = await response.text();
    const isUnreadable = response.ok && status !== 204 && parseJson(body) === undefined;
    if (isUnreadable) throw new Error("its answer was cut short, or is not JSON");
    return { response: new Response(body || null, { status, statusText, headers }), body };
  }

  return async (url, init) => {
    for (const pause of PAUSES_SECONDS) {
      const reply = await sendOnce(url, init).catch(() => undefined);
      const seconds = reply ? secondsToWait(reply.response, reply.body, pause) : pause;
      if (reply && seconds > LONGEST_WAIT_SECONDS) return reply.response;
      await sleep(seconds * 1000);
    }
    return (await sendOnce(url, init)).response;
  };
}

/** Infinite for an answer that waiting will not change. */
function secondsToWait({ status, headers }: Response, body: string, pause: number): number {
  const mayPass = status === 408 || status === 429 || status >= 500;
  if (!mayPass && status !== 403) return Infinity;
  const until = (time: number): number => Math.max(time - Date.now(), 0) / 1000;
  const asked = headers.get("retry-after");
  if (asked !== null) return (/^\d+$/.test(asked) ? Number(asked) : until(Date.parse(asked))) || pause;
  // The time of the reset is in whole seconds.
  if (headers.get("x-ratelimit-remaining") === "0") return until(Number(headers.get("x-ratelimit-reset")) * 1000) + 1;
  if (/secondary rate/i.test(body)) return SECONDARY_LIMIT_SECONDS;
  return mayPass ? pause : Infinity;
}
