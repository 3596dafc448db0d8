import type { CommandRule } from "../contract/terms.js";

export type ShellWrite = {
  /** Absolute, and normalised without looking at the disk. */
  path: string;
  /** "write" creates or overwrites. */
  effect: "write" | "delete" | "mkdir";
  /** The effect reaches everything below, if `path` is a folder. */
  recursive: boolean;
  /** `path` holds wildcards that the shell will expand. If nothing matches, it is used as it stands. */
  glob: boolean;
  /**
   * For cp and mv, the absolute source. If `path` is an existing folder, the real target is `path/basename(from)`.
   * It may hold wildcards, and ends in `/.` when a folder's contents are copied without the folder.
   */
  from?: string;
  /** For ln, the absolute path that the link leads to. */
  link?: string;
};

export type ShellCommand = {
  /** Safe to publish: a short, plain basename, or "?". */
  program: string;
  standing: "rule" | "listed" | "read-only" | "file" | "unapproved";
  /** The index of the matching rule. */
  rule?: number;
  /** Why it is unapproved, as a clause for the agent. It may quote the line, so it is never published. */
  why?: string;
};

export type ShellLine = {
  commands: ShellCommand[];
  /** Every target of a redirect or a file command that the text gives away, whatever the command's standing. */
  writes: ShellWrite[];
  /** The absolute form of every word that could be a path. Wildcards are left in. */
  mentions: string[];
  /** Runs a Taskfence command that only a person may run. */
  authority: boolean;
  /** Runs `git commit`. */
  commits: boolean;
  /** Understood whole, and nothing in it can change a file. The policy has no bearing on this. */
  readOnly: boolean;
};

export type ShellPolicy = {
  root: string;
  /** Absolute. Undefined when the host does not say. */
  cwd: string | undefined;
  /** Environment variables whose values are known, such as HOME. */
  variables: Record<string, string>;
  /** Their `cwd` is relative to `root`. */
  commands: readonly CommandRule[];
  /** Prefixes such as "git switch -c". */
  allowCommands: readonly string[];
  allowReadOnlyCommands: boolean;
};
