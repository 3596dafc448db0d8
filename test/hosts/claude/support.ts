import type { project } from "../../support/project";

type Repo = ReturnType<typeof project>;

/** The hook's answer before the plan dialog opens. */
export function offer(repo: Repo, plan: string, tool_use_id?: string) {
  const { output } = repo.hook("exit-plan-approved.pre", { tool_input: { plan }, ...(tool_use_id && { tool_use_id }) });
  const { permissionDecision: decision, permissionDecisionReason: reason, updatedInput } = output.hookSpecificOutput;
  return { decision, reason, updatedInput };
}

/** The hook's answer once the person has approved. */
export function accept(repo: Repo, plan: string, overrides: object = {}) {
  const { output, told } = repo.hook("exit-plan-approved.post", { tool_response: { plan }, ...overrides });
  return { notice: output.systemMessage, told };
}

let prompts = 0;

/** What the person sees after typing a slash command. */
export function type(repo: Repo, command_name: string, command_args = "") {
  const overrides = { command_name, command_args, prompt_id: `prompt-${++prompts}` };
  return repo.hook("user-prompt-expansion", overrides).output.systemMessage;
}
