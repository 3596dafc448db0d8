/** Where checkpoints lie, and the names of their parts. */
import { join } from "node:path";
import type { Project } from "../state/project.js";
import { approvedId } from "../state/task.js";

export const MANIFEST = "manifest.json";
export const CONTENT = "content";
export const PACKS = "packs";
export const LARGE = "large";
/** Copies of what people wrote after the approval. */
export const THEIRS = "theirs";
export const ROLLBACKS = "rollbacks";
/** In a rollback's folder, the files that it replaced. */
export const SAVED = "files";
export const RESCUED = "rescued";
/** Marks a rollback's folder that holds nothing but the agent's work. */
export const ONLY_AGENTS = "only-agents";

export const checkpointsFolder = (project: Project): string => join(project.store, "checkpoints");

/** A task that carries on under another branch shares the checkpoint of its first folder. */
export const checkpointFolder = (project: Project, id: string): string =>
  join(checkpointsFolder(project), approvedId(id));
