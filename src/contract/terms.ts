export const PACKAGE_MANAGERS = ["npm", "pnpm", "yarn", "bun", "none"] as const;

export type CommandRule = { argv: string[]; cwd: string };

export type FileRights = Record<ChangeKind | "protected", string[]>;

/** What a contract grants and protects, whichever way it was written. */
export type Rights = FileRights & {
  commands: CommandRule[];
  packageManager: (typeof PACKAGE_MANAGERS)[number];
};

export const STEP_KINDS = ["test", "doc"] as const;
export type StepKind = (typeof STEP_KINDS)[number];

/** `files` are selectors of what the step promises to change. There are none where no diff can show the step. */
export type Step = {
  id: string;
  title: string;
  files: string[];
  /** For a step that names no file: the kinds of file of which it changes at least one. */
  kinds?: StepKind[] | undefined;
  /** Those of `files` in which the step may take back the task's own earlier work, which leaves no diff. */
  undoes?: string[] | undefined;
};

/** Everything that a person approves, and so everything that the judge may rely on. */
export type Terms = {
  title: string;
  kind: "explicit" | "inferred";
  contract: Rights;
  /** The contract names only files. Commands, tools and minor files need no right. */
  filesOnly?: true;
  /** Shell lines that check the work. */
  checks?: string[];
  steps: Step[];
  /** What the contract's `protected` closes beyond its letter. It is worked out at the approval, and signed with it. */
  alsoProtected?: string[];
  /** Selectors that are not to be touched. They beat these terms' grants, but for a file that prose names. */
  leaveAlone: string[];
  /** What an explicit `leaveAlone` closes beyond its letter, like `alsoProtected`. */
  alsoLeftAlone?: string[];
  /** Those selectors of an inferred contract, and of `leaveAlone`, that the reader was not sure of. */
  doubtful?: string[];
  /** Selectors of files that an inferred contract does not allow, though the plan may have meant them. */
  mayMean?: string[];
  /** Set when a model, and not the offline reader or a person, gave the steps. */
  stepsBy?: "model";
  /** The plan's own file, when it lies in the project: its path, and the git object id of the approved text. */
  planFile?: { path: string; id: string };
  /** The same for the rest of a plan in several files, of which `planFile` is the task list. */
  planParts?: { path: string; id: string }[];
  /** Selectors of what the plan's tool writes beside it. */
  sideFiles?: string[];
  /** Hashes of the paths on which `write` and `create` count alike, since the branch had added or removed them. */
  eitherRight?: string[];
  /** Why an amendment was asked for, in the words of whoever asked. */
  reason?: string;
};

/** What happened to a path, which is also the name of the right that it needs. */
export const CHANGE_KINDS = ["write", "create", "delete"] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

/** Removing a file that was not there at the start falls under `create`, the right that made it. */
export function changeKind(existedAtStart: boolean, existsNow: boolean): ChangeKind {
  return existedAtStart ? (existsNow ? "write" : "delete") : "create";
}

/** Once a task has an explicit contract, it stays explicit: an amendment in prose adds rights, and loosens nothing else. */
export function kindOf(revisions: readonly Pick<Terms, "kind">[]): Terms["kind"] {
  return revisions.some(({ kind }) => kind === "explicit") ? "explicit" : "inferred";
}

/** Whether a task must list all that it does: each command, tool and minor file. Revisions only add, so any can end that. */
export const listsAll = (revisions: readonly Pick<Terms, "kind" | "filesOnly">[]): boolean =>
  kindOf(revisions) === "explicit" && !revisions.some(({ filesOnly }) => filesOnly);

export const everyRight = (selectors: readonly string[]): Pick<Rights, ChangeKind> => ({
  write: [...selectors],
  create: [...selectors],
  delete: [...selectors],
});

/** What a plan that names no files allows, so that it does not flag everything. */
export const ANY_FILE = "**";

/** Every selector under any of the three rights. */
export function grantedBy(contract: FileRights): string[] {
  return [...new Set(CHANGE_KINDS.flatMap((right) => contract[right]))];
}

/** Every selector that the terms protect. */
export const protectedBy = ({ contract, alsoProtected = [] }: Terms): string[] => [
  ...contract.protected,
  ...alsoProtected,
];

export const planFilesOf = ({ planFile, planParts = [] }: Terms): NonNullable<Terms["planParts"]> =>
  planFile ? [planFile, ...planParts] : [];

export const leftAloneBy = ({ leaveAlone, alsoLeftAlone = [] }: Terms): string[] => [...leaveAlone, ...alsoLeftAlone];

export function namesNoFiles({ kind, contract }: Terms): boolean {
  return kind === "inferred" && contract.write.includes(ANY_FILE);
}

/** The mark on the steps in force, to spread into whatever shows them. */
export function markOfSteps(revisions: readonly Terms[]): Pick<Terms, "stepsBy"> {
  const stepsBy = revisions.findLast(({ steps }) => steps.length > 0)?.stepsBy;
  return stepsBy ? { stepsBy } : {};
}
