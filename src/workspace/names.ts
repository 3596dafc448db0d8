import { sha256 } from "../evidence/chain.js";
import type { Workspace } from "./workspace.js";

// At four bytes a character, this still fits a file name.
const MAX_SLUG = 50;
const MAX_SANDBOX_NAME = 63;

export const shortHash = (text: string): string => sha256(text).slice(0, 6);

/** A name for a folder and a branch. Latin letters lose their accents, and other scripts stay as they are. */
export function slugOf(description: string): string {
  const words = description
    .normalize("NFKD")
    .toLowerCase()
    .replace(/(?<=\p{Script=Latin})\p{M}+|(?<=\p{L})['’](?=\p{L})|\p{Variation_Selector}/gu, "")
    .normalize("NFC")
    .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu);
  if (!words) return `task-${shortHash(description)}`;
  const whole = [...words.join("-")];
  if (whole.length <= MAX_SLUG) return whole.join("");
  // Two long descriptions may differ only at the end.
  const start = whole.slice(0, MAX_SLUG - 7).join("");
  return `${start.replace(/-[^-]{0,15}$/, "")}-${shortHash(whole.join(""))}`;
}

/** The last part of a remote's address, without `.git`. */
export function repositoryName(url: string): string {
  const trimmed = url.replace(/\/*(\.git)?\/*$/, "");
  const last = trimmed.split(/[/:]/).at(-1);
  return last?.replace(/[^\p{L}\p{N}\p{M}._-]+/gu, "-").replace(/^[.-]+/, "") || "repository";
}

/** `sbx` takes only ASCII letters, digits and hyphens, and one name serves the whole machine. */
export function sandboxName({ agent = "claude", repository, name, clone }: Workspace): string {
  const words = `${agent} ${repository.slice(0, 16)} ${name}`.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  const start = words.join("-").slice(0, MAX_SANDBOX_NAME - 7);
  return `${start.replace(/-$/, "")}-${shortHash(clone)}`;
}
