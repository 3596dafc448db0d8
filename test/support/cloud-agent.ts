import { hosted } from "./fake-github-runner.js";
import { project } from "./project.js";

export const person = (login: string) => ({ login, type: "User" as const });

export const OPTED_IN = { requireEvidence: "agents", commentApprovals: true };

/** The comment in a report's code block. */
export const offeredIn = (report = "") => /^(`{3,})text\n(\/taskfence approve[^]*?)\n\1$/m.exec(report)?.[2];

/** Each finding above a notice, as "severity code path". */
export const problemsIn = ({ findings }) =>
  findings.filter((f) => f.severity !== "notice").map((f) => [f.severity, f.code, f.path ?? []].flat().join(" "));

/** A pull request by Copilot's cloud agent, which has changed `work`. Lee and Kim may write, as may Dana. Sam may read. */
export async function cloudPullRequest(
  work: Record<string, string | null> = { "src/cart.ts": "export const discount = 0.1;\n" },
  config: object = OPTED_IN,
) {
  const repo = project({ config });
  const push = (files: Record<string, string | null>) => {
    repo.write(files);
    repo.commit();
  };
  push(work);
  const forge = await hosted(repo);
  forge.opened.author = "Copilot";
  forge.github.permissions = { dana: "write", lee: "write", kim: "admin", sam: "read" };
  return { repo, push, ...forge };
}
