/** The evidence format, version 1. docs/evidence.md is its specification, and released evidence must always open. */
import { TASKS_FOLDER } from "../contract/layout.js";

export const FORMAT_VERSION = 1;
export const NAMESPACE = "taskfence";

export const LOGS = ["receipts", "drift", "seals"] as const;
export type LogName = (typeof LOGS)[number];
export type Logs = Record<LogName, Buffer>;

/** The files beside the task folders. They keep a repository's own rules from dropping or rewriting evidence. */
export const FIXED_FILES: ReadonlyMap<string, string> = new Map([
  [
    `${TASKS_FOLDER}/.gitattributes`,
    "* -text -filter -ident !eol !working-tree-encoding !diff !merge linguist-generated=true\n",
  ],
  [`${TASKS_FOLDER}/.gitignore`, "!/.gitattributes\n!/.gitignore\n!/*/\n!/*/*.jsonl\n"],
]);

/** A task's id, then a suffix if the folder carries the task on under another branch. */
export const FOLDER_NAME = /^(\d{4}-\d\d-\d\d-[a-z0-9-]{1,80})(?:\.[a-z0-9]{1,16})?$/;

export const TASK_STATES = ["active", "violated", "completed", "revoked", "rolled_back"] as const;
export type TaskState = (typeof TASK_STATES)[number];
