import { refusal, type Reply } from "./fake-github-api.js";

/** `left` more points may be spent in the current window, which lasts `seconds` from its first request. */
function budget(size: number, period: number) {
  const window = { left: size, seconds: period, ends: 0 };
  return Object.assign(window, {
    spend(points: number): boolean {
      const now = Date.now() / 1000;
      if (window.ends > 0 && now >= window.ends) Object.assign(window, { left: size, seconds: period, ends: 0 });
      window.ends ||= now + window.seconds;
      if (window.left < points) return false;
      window.left -= points;
      return true;
    },
  });
}

/** A workflow token's limits. A client that does not wait for as long as it is told is refused again. */
export function rateLimits() {
  const [hourly, secondary] = [budget(1000, 3600), budget(900, 60)];
  function refuse(route: string): Reply | undefined {
    if (!secondary.spend(route.startsWith("GET ") ? 1 : 5)) {
      const headers = { "retry-after": String(Math.ceil(secondary.ends - Date.now() / 1000)) };
      return { ...refusal(429, "You have exceeded a secondary rate limit"), headers };
    }
    if (hourly.spend(1)) return undefined;
    const headers = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": String(Math.floor(hourly.ends)) };
    return { ...refusal(403, "API rate limit exceeded"), headers };
  }
  return { hourly, secondary, refuse };
}
