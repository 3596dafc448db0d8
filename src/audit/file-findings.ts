import type { JudgedFile } from "./files.js";
import { isSetupFile } from "./setup.js";
import type { Finding } from "./types.js";

const VERBS = { create: "Created", write: "Changed", delete: "Deleted" };

export function fileFindings(file: JudgedFile): Finding[] {
  const { path, scope, judges } = file;
  const about = { path, ...(judges.length === 1 && { task: judges[0]?.id }) };
  const verb = VERBS[file.done];
  const findings: Finding[] = [];

  if (scope === "protected") {
    const remedy = "Undo the change. If it is wanted, make it in a pull request of its own, with no task.";
    findings.push({
      code: "protected-path",
      severity: "error",
      message: `${verb}, but ${file.reason}.`,
      remedy,
      ...about,
    });
  } else if (isSetupFile(path)) {
    findings.push({
      code: "setup-changed",
      severity: "warning",
      message: "This file decides how agents are fenced, or which checks run.",
      remedy: "Read its diff with care before you merge.",
      ...about,
    });
  }
  if (scope === "outside") {
    findings.push({
      code: "out-of-scope",
      severity: file.isEnforced ? "error" : "warning",
      message: `${verb}, but ${file.reason}.`,
      remedy: `Undo the change, or have the plan's approver run \`taskfence amend --allow <path>\` and commit the evidence.`,
      ...about,
    });
  }
  if (scope === "minor") {
    findings.push({ code: "minor-extra", severity: "notice", message: `${verb}; ${file.reason}.`, ...about });
  }
  if (scope !== "unfenced" && file.origin === "unreceipted") findings.push({ ...unreceipted(file), ...about });
  return findings;
}

// Git makes content that no hook sees, as in a revert or a resolved conflict. The file's scope is judged all the same.
function unreceipted({ wasSealed }: JudgedFile): Finding {
  const code = "unreceipted-change";
  if (wasSealed) return { code, severity: "notice", message: "Its content is not what was sealed." };
  return {
    code,
    severity: "warning",
    message: "No task sealed a change to it.",
    remedy:
      "Review it as work that nothing vouches for. To seal it, run `taskfence export`; if the task is completed, `taskfence amend --allow <path>`; if the change came before the approval, `taskfence approve --adopt`.",
  };
}
