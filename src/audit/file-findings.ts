import { COMMIT_EVIDENCE, thenCommit } from "../contract/findings.js";
import { wayToChange } from "../contract/opening.js";
import type { JudgedFile } from "./files.js";
import { isSetupFile } from "./setup.js";
import type { StandingTask } from "./standing.js";
import type { Finding } from "./types.js";

const VERBS = { create: "Created", write: "Changed", delete: "Deleted" };

/** `latest` is the pull request's last task, which is the one that an amendment would go to. */
export function fileFindings(file: JudgedFile, latest: StandingTask | undefined): Finding[] {
  const { path, scope, judges } = file;
  const about = { path, ...(judges.length === 1 && { task: judges[0]?.id }) };
  const verb = VERBS[file.done];
  const findings: Finding[] = [];

  if (scope === "protected") {
    const terms = judges.flatMap(({ revisions, dropped }) => [...revisions.map((each) => each.terms), ...dropped]);
    const remedy = `Undo the change, or open the way for it. ${wayToChange(path, terms)}`;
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
    const isSuperseded = file.makers.some((task) => task.state === "completed" && task !== latest);
    const mend = thenCommit(isSuperseded ? "approve --adopt <plan>" : "amend --allow <path>");
    findings.push({
      code: "out-of-scope",
      severity: file.isEnforced ? "error" : "warning",
      message: `${verb}, but ${file.reason}.`,
      remedy: `If the change is wanted, have the plan's approver run ${mend}. If not, undo it.`,
      ...about,
    });
  }
  if (scope === "minor") {
    findings.push({ code: "minor-extra", severity: "notice", message: `${verb}; ${file.reason}.`, ...about });
  }
  if (scope !== "unfenced" && !file.isPlan && file.origin === "unreceipted")
    findings.push({ ...unreceipted(file), ...about });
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
    remedy: `Review it as work that nothing vouches for. To seal it, run ${COMMIT_EVIDENCE}. If the task is completed, first run \`taskfence amend --allow <path>\`; if the change came before the approval, \`taskfence approve --adopt <plan>\`.`,
  };
}
