/** Why Taskfence could not do what was asked. Programs branch on these, so a code keeps its name and meaning. */
// prettier-ignore
export type ErrorCode =
  // Using the command
  | "usage" | "no-terminal" | "interrupted" | "too-large" | "not-utf8" | "bad-path" | "internal" | "system"
  // Plans and settings
  | "no-plan" | "invalid-plan" | "invalid-contract" | "invalid-selector" | "protected-path" | "protection-shrinks"
  | "invalid-config" | "invalid-policy" | "invalid-signers" | "model-failed" | "several-plans"
  // Git
  | "no-project" | "git-unavailable" | "git-failed" | "no-base" | "no-merge-base" | "unknown-revision"
  | "missing-object" | "commit-missing" | "no-checkout" | "fetch-failed" | "merge-in-progress"
  // Tasks and their state
  | "no-task" | "task-closed" | "task-violated" | "damaged-state" | "newer-state" | "unsafe-state" | "no-checkpoint"
  | "damaged-checkpoint" | "nothing-to-undo" | "changed-meanwhile"
  // Evidence and keys
  | "evidence-tampered" | "not-a-folder" | "key-missing" | "key-outside" | "key-unusable" | "ssh-keygen-unavailable"
  // Hosts
  | "unknown-host" | "unsupported-host" | "invalid-payload" | "invalid-settings" | "foreign-plugin" | "outside-project"
  | "bundle-missing" | "cli-failed"
  // Sandboxes
  | "no-sandbox" | "sandbox-failed" | "probe-failed" | "inside-sandbox" | "unsafe-clone" | "unusable-home"
  | "program-missing" | "no-editor" | "no-origin" | "origin-unreachable" | "name-taken" | "no-such-task"
  | "ambiguous-task" | "broken-task" | "setup-failed"
  // Shipping
  | "no-branch" | "nothing-to-ship" | "branch-behind" | "push-failed" | "pull-request-unwritable"
  // GitHub
  | "bad-event" | "unsupported-event" | "bad-input" | "repository-unknown" | "server-unknown"
  | "pull-request-unreadable";
