/** `/taskfence <command>` in Pi and OMP. The extension passes it on only when a person is at the UI. */
import type { Project } from "../../state/project.js";
import { isAmong } from "../actions.js";
import { cliOutput, reasonOf, runCli, wordsOf } from "../cli.js";
import { textOf } from "../payload.js";
import type { Relayed, RelayedAnswer } from "../relay.js";

const USAGE =
  "Usage: /taskfence approve <plan> | amend | status | report | rollback | sign | complete | revoke <reason>";
const NEEDS_ANSWER = "taskfence: This needs your answer";

/** A command that would ask is first run to see what it shows. It goes ahead once `confirmed` is that very text. */
export function typedInPi(project: Project, { at, cwd, input }: Relayed): RelayedAnswer | undefined {
  if (at !== "command") return undefined;
  const [, name = "", rest = ""] = /^(\S*)\s*(.*)$/s.exec(textOf(input.typed)?.trim() ?? "") ?? [];
  if (!isAmong("approve amend status report rollback sign complete revoke", name)) return { tellPerson: USAGE };
  // The editor puts an @ before a path that it completes.
  const words = name === "revoke" ? reasonOf(rest) : wordsOf(rest).map((word) => word.replace(/^@(?=.*\.md$)/, ""));
  const args = [name, ...words];

  const { stdout, stderr } = runCli(project, args, { cwd });
  const question = stderr.indexOf(NEEDS_ANSWER);
  if (question < 0) return { tellPerson: `${stdout}${stderr}`.trim() };
  const preview = `${stdout}${stderr.slice(0, question)}`.trim();
  if (input.confirmed !== preview) return { confirm: preview };
  const result = cliOutput(project, [...args, "--yes"], cwd);
  return { tellPerson: result, tellAgent: `The user ran /taskfence ${name}. Its result:\n${result}` };
}
