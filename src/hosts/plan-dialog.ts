/** A plan in a host's dialog is read by the CLI bundle. This is the hook's side of that exchange. */
import * as z from "zod/mini";
import type { Project } from "../state/project.js";
import { TaskfenceError } from "../system/error.js";
import { runCli } from "./cli.js";
import type { DialogAnswer } from "./reply.js";

export const planRequestSchema = z.object({
  stage: z.enum(["offered", "approved"]),
  /** The tool by which the agent offers its plan. */
  tool: z.optional(z.string()),
  text: z.string(),
  file: z.optional(z.string()),
  /** A plan with no contract block is to go back to the agent. */
  mayReturn: z.optional(z.boolean()),
});

export type PlanRequest = z.infer<typeof planRequestSchema>;

/** `isReturned` says that the plan goes back for want of a contract block. */
export type PlanAnswer = DialogAnswer & { isReturned?: true };

export function askAboutPlan(project: Project, request: PlanRequest): PlanAnswer {
  const { ok, stdout, stderr } = runCli(project, ["hook", "claude", "--plan"], { input: JSON.stringify(request) });
  if (ok) return JSON.parse(stdout) as PlanAnswer;
  throw new TaskfenceError("cli-failed", stderr.trim() || "The CLI was stopped.", "Run `taskfence doctor`.");
}
