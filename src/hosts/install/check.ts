import { asTaskfenceError } from "../../system/error.js";

/** One thing that `doctor` looked at. Only a `problem` fails it. */
export type Check = { name: string } & CheckResult;
export type CheckResult = { status: "ok" | "warning" | "problem"; message: string; remedy?: string };

export const ok = (message: string): CheckResult => ({ status: "ok", message });
export const warning = (message: string, remedy: string): CheckResult => ({ status: "warning", message, remedy });
export const problem = (message: string, remedy: string): CheckResult => ({ status: "problem", message, remedy });

/** An error is itself a finding, so that one broken thing does not hide the rest. */
export function check(name: string, inspect: () => CheckResult | CheckResult[]): Check[] {
  try {
    return [inspect()].flat().map((finding) => ({ name, ...finding }));
  } catch (error) {
    const { message, remedy } = asTaskfenceError(error);
    return [{ name, ...problem(message, remedy) }];
  }
}
