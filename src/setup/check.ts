import { asTaskfenceError } from "../error.js";

/** One thing that `doctor` looked at. Only a `problem` fails it. */
export type Check = { name: string } & Finding;
export type Finding = { status: "ok" | "warning" | "problem"; message: string; remedy?: string };

export const ok = (message: string): Finding => ({ status: "ok", message });
export const warning = (message: string, remedy: string): Finding => ({ status: "warning", message, remedy });
export const problem = (message: string, remedy: string): Finding => ({ status: "problem", message, remedy });

/** An error is itself a finding, so that one broken thing does not hide the rest. */
export function check(name: string, look: () => Finding | Finding[]): Check[] {
  try {
    return [look()].flat().map((finding) => ({ name, ...finding }));
  } catch (error) {
    const { message, remedy } = asTaskfenceError(error);
    return [{ name, ...problem(message, remedy) }];
  }
}
