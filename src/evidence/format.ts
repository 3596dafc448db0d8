/** The evidence format, version 2. docs/evidence.md is its specification, and released evidence must always open. */
import { TASKS_FOLDER } from "../contract/layout.js";

export const FORMAT_VERSION = 2;
export const NAMESPACE = "taskfence";

/** The files beside the task folders. They keep a repository's own rules from dropping or rewriting evidence. */
export const FIXED_FILES: ReadonlyMap<string, string> = new Map([
  [
    `${TASKS_FOLDER}/.gitattributes`,
    "* -text -filter -ident !eol !working-tree-encoding !diff !merge linguist-generated=true\n",
  ],
  [`${TASKS_FOLDER}/.gitignore`, "!/.gitattributes\n!/.gitignore\n!/*/\n!/*/*.jsonl\n"],
]);

/** A task's id. A suffix marks a copy that carries it on elsewhere: in the state folder, or in evidence of format 1. */
export const FOLDER_NAME = /^(\d{4}-\d\d-\d\d-[a-z0-9-]{1,80})(?:\.[a-z0-9]{1,16})?$/;
export const SEGMENT_NAME = /^[0-9a-f]{64}\.jsonl$/;

export const TASK_STATES = ["active", "violated", "completed", "revoked", "rolled_back"] as const;
export type TaskState = (typeof TASK_STATES)[number];

export const isWithdrawn = ({ state }: { state: TaskState }): boolean => state === "revoked" || state === "rolled_back";
