/** `/taskfence <command>` in Pi and OMP. The extension passes it on only when a person is at the UI. */
import type { Project } from "../../state/project.js";
import { wordsOf } from "../../system/shell-words.js";
import { isAmong } from "../actions.js";
import { cliOutput, previewOf, reasonOf, saysYes } from "../cli.js";
import { textOf } from "../payload.js";
import type { Relayed, RelayedAnswer } from "../relay.js";
import { typedArguments } from "../typed.js";

const USAGE =
  "Usage: /taskfence approve <plan> | approve -m <title> | amend | resume | status | report | rollback | sign | complete | revoke <reason>";
const MAY_ASK = "approve amend resume rollback sign complete revoke";

/** A command that would ask is first run to see what it shows. It goes ahead once `confirmed` is that very text. */
export function typedInPi(project: Project, { at, cwd, input }: Relayed): RelayedAnswer | undefined {
  if (at !== "command") return undefined;
  const [, name = "", rest = ""] = /^(\S*)\s*(.*)$/s.exec(textOf(input.typed)?.trim() ?? "") ?? [];
  if (!isAmong(`status report ${MAY_ASK}`, name)) return { tellPerson: USAGE };
  const words = argumentsOf(project, name, rest);
  const args = [name, ...words];
  const mayAsk = isAmong(MAY_ASK, name) && !saysYes(words);
  const preview = mayAsk ? previewOf(project, args, cwd) : undefined;
  if (preview === undefined) return { tellPerson: cliOutput(project, args, cwd) };
  if (input.confirmed !== preview) return { confirm: preview };
  const result = cliOutput(project, [name, "--yes", ...words], cwd);
  return { tellPerson: result, tellAgent: `The user ran /taskfence ${name}. Its result:\n${result}` };
}

function argumentsOf(project: Project, name: string, typed: string): string[] {
  if (name === "approve" || name === "amend") return typedArguments(project, name, typed);
  return name === "revoke" ? reasonOf(typed) : wordsOf(typed);
}
