import { linked } from "../evidence/chain.js";
import { readChain } from "../evidence/read-chain.js";
import { type Approval, receiptSchema } from "../evidence/schema.js";
import { signingKeyOf } from "../evidence/sshsig.js";
import { publicKeyOf, signAsUser, type UserKey } from "../evidence/user-key.js";
import { userKey } from "../state/keys.js";
import { verifyLedger } from "../state/ledger.js";
import type { Project } from "../state/project.js";
import { readLogs, updateTask } from "../state/store.js";
import { appendLine, type Task } from "../state/task.js";
import { TaskfenceError } from "../system/error.js";

/** An approval as it stands in the chain. It is shown from there, since that text is what gets signed. */
export type Unsigned = { seq: number; text: string; approval: Approval };

/** The approvals and amendments that `key` has not signed. */
export function unsignedBy(project: Project, task: Task, key: UserKey): Unsigned[] {
  const mine = publicKeyOf(key).split(" ")[1];
  return verifyLedger(project, task)
    .revisions.filter(({ signatures }) => signatures.every((signed) => signed.key !== mine))
    .map((revision) => ({ seq: revision.seq, text: revision.text, approval: revision }));
}

/** Signs the approval just made. If the key cannot be used now, the approval stands and `problem` says what to do. */
export function signLatest(project: Project, task: Task, timeout?: number): { task: Task; problem?: string } {
  try {
    return { task: sign(project, task, userKey(project), latestApproval(project, task), timeout) };
  } catch (error) {
    if (!(error instanceof TaskfenceError)) throw error;
    return { task, problem: `The approval is not signed yet. ${error.message} ${error.remedy}` };
  }
}

function latestApproval(project: Project, task: Task): Unsigned[] {
  for (const line of readChain("receipts.jsonl", readLogs(project, task).receipts)) {
    const approval = line.seq === task.revisions.at(-1)?.seq ? line.as(receiptSchema) : undefined;
    if (approval?.type === "approval") return [{ seq: line.seq, text: line.text, approval }];
  }
  return [];
}

export function sign(
  project: Project,
  task: Task,
  key: UserKey,
  approvals: readonly Unsigned[],
  timeout?: number,
): Task {
  const signatures = approvals.map(({ seq, text }) => ({ seq, signature: signAsUser(key, text, timeout) }));
  return updateTask(project, task.id, (draft) => {
    for (const { seq, signature } of signatures) {
      const signer = signingKeyOf(signature) ?? "";
      const revision = draft.revisions.find((each) => each.seq === seq);
      if (!revision || revision.signedBy.includes(signer)) continue;
      revision.signedBy.push(signer);
      appendLine(draft, "seals", linked(draft.logs.seals, { type: "signature", approval: seq, signature }));
      draft.unexported = true;
    }
  }).task;
}
