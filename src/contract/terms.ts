export const PACKAGE_MANAGERS = ["npm", "pnpm", "yarn", "bun", "none"] as const;

export type CommandRule = { argv: string[]; cwd: string };

export type Contract = Record<ChangeKind | "protected", string[]> & {
  version: 1;
  commands: CommandRule[];
  packageManager: (typeof PACKAGE_MANAGERS)[number];
};

/** `files` are selectors of what the step promises to change. There are none where no diff can show the step. */
export type Step = {
  id: string;
  title: string;
  files: string[];
  /** Those of `files` in which the step may take back the task's own earlier work, which leaves no diff. */
  undoes?: string[] | undefined;
};

/** Everything that a person approves, and so everything that the judge may rely on. */
export type Terms = {
  title: string;
  kind: "explicit" | "inferred";
  contract: Contract;
  steps: Step[];
  /** What the contract's `protected` closes beyond its letter. It is worked out at the approval, and signed with it. */
  alsoProtected?: string[];
  /** Selectors that an inferred plan says not to touch. They beat its wildcards, and are never minor extras. */
  leaveAlone: string[];
  /** Those selectors of an inferred contract, and of `leaveAlone`, that the reader was not sure of. */
  doubtful?: string[];
  /** Selectors of files that an inferred contract does not allow, though the plan may have meant them. */
  mayMean?: string[];
  /** Set when a model, and not the offline reader or a person, gave the steps. */
  stepsBy?: "model";
  /** The plan's own file, when it lies in the project: its path, and the git object id of the approved text. */
  planFile?: { path: string; id: string };
  /** Hashes of the paths on which `write` and `create` count alike, since the branch had added or removed them. */
  eitherRight?: string[];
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

/** One revision of a task, to be shown: under the kind that the task has. */
export const asItCounts = (terms: Terms, revisions: readonly Terms[]): Terms => ({
  ...terms,
  kind: kindOf([...revisions, terms]),
});

/** What a plan that names no files allows, so that it does not flag everything. */
export const ANY_FILE = "**";

/** Every selector under any of the three rights. */
export function grantedBy(contract: Contract): string[] {
  return [...new Set(CHANGE_KINDS.flatMap((right) => contract[right]))];
}

/** Every selector that the terms protect. */
export const protectedBy = ({ contract, alsoProtected = [] }: Terms): string[] => [
  ...contract.protected,
  ...alsoProtected,
];

export function namesNoFiles({ kind, contract }: Terms): boolean {
  return kind === "inferred" && contract.write.includes(ANY_FILE);
}

/** The mark on the steps in force, to spread into whatever shows them. */
export function markOfSteps(revisions: readonly Terms[]): Pick<Terms, "stepsBy"> {
  const stepsBy = revisions.findLast(({ steps }) => steps.length > 0)?.stepsBy;
  return stepsBy ? { stepsBy } : {};
}
