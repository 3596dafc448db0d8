import { expect, test } from "vitest";
import { repositoryName, sandboxName, slugOf } from "../../src/workspace/names";
import { withoutCredentials } from "../../src/workspace/origin";

test.each([
  ["fix login redirect bug", "fix-login-redirect-bug"],
  ["  Don't crash on ../../etc; $(id)!  ", "dont-crash-on-etc-id"],
  ["Réparer le cafe\u0301", "reparer-le-cafe"],
  ["Исправить мой вход", "исправить-мой-вход"],
  ["ログインのバグを修正", "ログインのバグを修正"],
  ["로그인 수정", "로그인-수정"],
  ["लॉगिन ठीक करें", "लॉगिन-ठीक-करें"],
  ["--force v1.lock", "force-v1-lock"],
])("%s is named %s", (description, slug) => {
  expect(slugOf(description)).toBe(slug);
});

test("descriptions that are long, or have no letters, get short names of their own", () => {
  const long = "make the checkout page work again for ".repeat(3);
  const slugs = ["🎉", "🔥", `${long}guests`, `${long}members`, "𠮷".repeat(300)].map(slugOf);
  expect(new Set(slugs).size).toBe(5);
  for (const slug of slugs) expect(Buffer.byteLength(slug)).toBeLessThan(200);
  const names = slugs.map((name) => sandboxName({ repository: "My_Shop.js", name, clone: `/clones/${name}` }));
  expect(new Set(names).size).toBe(5);
  for (const name of names) expect(name).toMatch(/^claude-my-shop-js-[a-z0-9-]{0,44}[a-z0-9]$/);
});

test.each([
  ["git@example.com:acme/shop.git", "shop"],
  ["git@example.com:shop", "shop"],
  ["https://example.com/acme/next.js/", "next.js"],
  ["/srv/my shop/.git", "my-shop"],
  ["https://example.com/..", "repository"],
])("the repository at %s is called %s", (url, name) => {
  expect(repositoryName(url)).toBe(name);
});

test.each([
  ["https://dev:secret@example.com/shop", "https://example.com/shop"],
  [`https://${"t".repeat(40)}@example.com/shop`, "https://example.com/shop"],
  ["https://dev@example.com/shop", "https://dev@example.com/shop"],
  ["ssh://git@example.com:22/shop", "ssh://git@example.com:22/shop"],
])("a clone of %s is given the address %s", (url, address) => {
  expect(withoutCredentials(url)).toBe(address);
});
