import type { ErrorCode } from "./error-codes.js";

/** A failure that the user can act on. Entry points catch it once and print it without a stack. */
export class TaskfenceError extends Error {
  override readonly name = "TaskfenceError";
  readonly code: ErrorCode;
  /** What to do next, as a sentence. */
  readonly remedy: string;
  /** Lines that follow the remedy, and show correct input. They hold none of the user's text. */
  example: readonly string[] = [];

  constructor(code: ErrorCode, message: string, remedy: string, cause?: unknown) {
    super(message, { cause });
    this.code = code;
    this.remedy = remedy;
  }

  toJSON(): { code: ErrorCode; message: string; remedy: string } {
    return { code: this.code, message: this.message, remedy: [this.remedy, ...this.example].join("\n") };
  }
}

/** Where a piece of input came from: a file, and the line on which the piece starts. */
export type Source = { file: string; line: number };

export function inputError(code: ErrorCode, at: Source, problem: string, remedy: string): TaskfenceError {
  return new TaskfenceError(code, `${at.file}:${at.line}: ${problem}`, remedy);
}

/** The `code` of a Node system error, such as `ENOENT`. */
export function systemCode(error: unknown): string | undefined {
  return error instanceof Error && "syscall" in error && "code" in error ? String(error.code) : undefined;
}

const FULL = "Free some disk space, then try again.";
const CLOSED = "Give yourself access to that path. If it is in the state folder, TASKFENCE_STATE_DIR can name another.";
const REMEDIES: Record<string, string> = { ENOSPC: FULL, EDQUOT: FULL, EROFS: CLOSED, EACCES: CLOSED };

export function asTaskfenceError(error: unknown): TaskfenceError {
  if (error instanceof TaskfenceError) return error;
  const message = error instanceof Error ? error.message : String(error);
  const code = systemCode(error);
  if (code === undefined)
    return new TaskfenceError("internal", message, "This is a fault in Taskfence. Please report it.", error);
  return new TaskfenceError(
    "system",
    message,
    REMEDIES[code] ?? "Check the path, its permissions and the free disk space.",
    error,
  );
}

/** Any error as sentences: its cause, then its remedy. */
export function explain(error: unknown): string {
  const { message, remedy } = asTaskfenceError(error);
  return `${message} ${remedy}`;
}
