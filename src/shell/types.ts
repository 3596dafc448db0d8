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
  /** Git writes it from the index, which alters only a file that differs from there. */
  ifChanged?: boolean;
  /** Git writes it from this commit. Of a folder, that alters the files that differ there. */
  revision?: string;
  /** The word may be no file at all, and the command would not make one. */
  ifPresent?: boolean;
  /** For ln, the absolute path that the link leads to. */
  link?: string;
  /** Where `path` is a symbolic link, and the command does not treat it as its effect usually does. */
  finalLink?: "followed" | "replaced" | undefined;
};

export type ShellCommand = {
  /** Safe to publish: a short, plain basename, or "?". */
  program: string;
  standing: "rule" | "listed" | "read-only" | "file" | "unapproved";
  /** The index of the matching rule. */
  rule?: number;
  /** Why it is unapproved, as a clause for the agent. It may quote the line, so it is never published. */
  why?: string;
  /** It fetches, moves between branches or carries a stopped operation on, and makes no change of its own. */
  moves?: boolean;
};

export type Push = {
  remote: string | undefined;
  /** Each is undefined where it is not known beforehand, or could be changed by something that is not. */
  refspecs: (string | undefined)[];
  /** The same by their likeliest meaning, in which `$(git branch --show-current)` is HEAD. */
  likelyRefspecs: (string | undefined)[];
  isEveryBranch: boolean;
  /** Undefined leaves it to `push.followTags`. */
  followsTags: boolean | undefined;
};

export type Switch = {
  /** Undefined where it is not known beforehand. */
  to: string | undefined;
  creates: boolean;
  /** A file of that name would be overwritten. */
  mayBePath: boolean;
  /** The word that says where to go, or where a new branch starts: also `-`, a remote's branch or a pull request. */
  named: string | undefined;
};

/** A git command that can change a repository. */
export type GitUse = {
  command: string;
  /** Undefined when the line does not show which repository it is aimed at. */
  folder: string | undefined;
  /** A rule or a prefix gives this very command, so a person has chosen it. */
  isSpelledOut: boolean;
  /** The longest entry of `allowCommands` that covers it, in words. */
  allowedBy: string[];
  /** The git folder or worktree that an option or a variable names, where the line shows it. */
  aimedAt?: string;
  /** The words after the command, as they are written. */
  args: string[];
  isDryRun: boolean;
  push?: Push;
  switch?: Switch;
};

/** One `taskfence request`. `problem` is a clause, set where a file or the reason is not known beforehand. */
export type ShellRequest = { files: { path: string; glob: boolean }[]; reason: string | undefined; problem?: string };

/** "listed" stands for whatever the config's `askCommands` names. */
export type Effect = "publishes" | "withdraws" | "deploys" | "merges" | "changesRepository" | "listed";

/** A command whose effect no rollback can undo. `command` is its telling words, and is never published. */
export type Lasting = { program: string; command: string; effect: Effect };

/** Uncommitted work that git would throw away, in a file or in all of a folder. `path` is absolute. */
export type Discard = { path: string; glob: boolean; what: "edits" | "untracked" | "ignored" };

export type ShellLine = {
  commands: ShellCommand[];
  /** Every target of a redirect or a file command that the text gives away, whatever the command's standing. */
  writes: ShellWrite[];
  /** The absolute form of every word that could be a path. Wildcards are left in. */
  mentions: string[];
  /** Runs a Taskfence command that only a person may run. */
  authority: boolean;
  /** In the order in which they run. */
  git: GitUse[];
  requests: ShellRequest[];
  /** For each `taskfence check`, the folder that it starts from, if that is known. */
  checks: (string | undefined)[];
  /** Without git's, which depend on the repository, and without those that `allowCommands` spells out. */
  lasting: Lasting[];
  discards: Discard[];
  /** The absolute paths of files whose text would be posted as a comment. */
  posted: string[];
  /** The folder in which it leaves the shell, if that is known. */
  endsIn?: string | undefined;
  /** Runs `git commit`, or another git command that makes commits. */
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
  askCommands?: readonly string[];
  allowReadOnlyCommands: boolean;
};
