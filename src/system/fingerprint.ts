/** Names for things that only this machine keeps. Loading `node:crypto` would take a hook longer than its whole answer. */

const hex = (word: number): string => (word >>> 0).toString(16).padStart(8, "0");

function stir(word: number): number {
  const half = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const whole = Math.imul(half ^ (half >>> 13), 0xc2b2ae35);
  return whole ^ (whole >>> 16);
}

/** 96 bits that tell texts apart, but prove nothing. Saved state is found by them, so they must never change. */
export function fingerprint(text: string): string {
  let a = 0x243f6a88;
  let b = 0x13198a2e;
  let c = text.length;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    a = Math.imul(a ^ unit, 0x9e3779b1) ^ (c >>> 15);
    b = Math.imul(b ^ unit, 0x85ebca77) ^ (a >>> 13);
    c = Math.imul(c ^ unit, 0xc2b2ae3d) ^ (b >>> 17);
  }
  return hex(stir(a + b)) + hex(stir(b + c)) + hex(stir(c));
}

const MAX_KEPT_WHOLE = 32 * 1024;

/** What to keep of a text, to know it again. Up to a size, keeping all of it is quicker than a fingerprint. */
export const likeness = (text: string): string => (text.length <= MAX_KEPT_WHOLE ? `=${text}` : fingerprint(text));

export const textIn = (kept: string): string | undefined => (kept.startsWith("=") ? kept.slice(1) : undefined);

// Spacing, quotes, brackets, and the marks of lists and comments.
const LAYOUT = /[\s\0"'`(){}[\],;:.\\|*_#/\u2000-\u206f-]+/g;

/**
 * A sum over a text's letters, digits and most operators, which a formatter leaves as it is, and writing does not. The sum
 * of two texts is the sum of their sums, in 32 bits.
 */
export function letterSum(text: string): number {
  const letters = text.replace(LAYOUT, "").toLowerCase();
  let sum = 0;
  for (let index = 0; index < letters.length; index++) sum = (sum + stir(letters.charCodeAt(index))) | 0;
  return sum;
}

const LAYOUT_OF_CODE = /[\s"'`(){}[\],;\\]+/g;
const PROSE = /\.(md|mdx|markdown|rst|txt)$/i;

/** Stricter than `letterSum`: order counts, and in code so does every operator. Few formatters change this. */
export const wordingOf = (text: string, path: string): string =>
  fingerprint(text.replace(PROSE.test(path) ? LAYOUT : LAYOUT_OF_CODE, ""));

/** A file name that no other process will choose. */
export const freshName = (): string => hex(Math.random() * 2 ** 32) + hex(Math.random() * 2 ** 32);
