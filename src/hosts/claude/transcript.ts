/** The two facts about a plan that Claude Code records in a session's transcript and gives to no hook. */
import { readFileSync } from "node:fs";
import * as z from "zod/mini";
import { parseJson } from "../../system/attempt.js";
import { statOf } from "../../system/file-times.js";

const carriedSchema = z.object({ type: z.literal("user"), planContent: z.string() });
const planModeSchema = z.object({ attachment: z.object({ type: z.literal("plan_mode"), planFilePath: z.string() }) });

/** The approved plan with which a session began, after its context was cleared. */
export function carriedPlan(transcript: string | undefined): string | undefined {
  return entries(transcript, "planContent", carriedSchema)[0]?.planContent;
}

/** The file to which the host has told the agent to write its plan. */
export function assignedPlanFile(transcript: string | undefined): string | undefined {
  return entries(transcript, "planFilePath", planModeSchema).at(-1)?.attachment.planFilePath;
}

// Each entry is checked for its shape, since the agent can put the same words in a message or a tool's input.
function entries<T>(transcript: string | undefined, field: string, schema: z.ZodMiniType<T>): T[] {
  if (transcript === undefined || !statOf(transcript)?.isFile()) return [];
  return readFileSync(transcript, "utf8")
    .split("\n")
    .filter((line) => line.includes(`"${field}"`))
    .flatMap((line) => schema.safeParse(parseJson(line)).data ?? []);
}
