/** What a line would do that no rollback can undo. Under a contract that lists no commands, only that is stopped. */
import type { TaskContext } from "../../observe/observe.js";
import type { Effect, GitUse } from "../../shell/types.js";
import { findRepository } from "../../state/project.js";
import { visible } from "../../system/text.js";
import type { Intent } from "../intent.js";
import type { Objection } from "../objection.js";
import { lastingGit } from "./git.js";

const DOES: Record<Effect, string> = {
  publishes: "publishes to others, which no rollback can undo",
  withdraws: "withdraws a release, which no rollback can undo",
  deploys: "changes a live system, which no rollback can undo",
  merges: "merges into a shared branch, which no rollback can undo",
  changesRepository: "changes a hosted repository, which no rollback can undo",
  listed: "is a command that this project asks about first",
};

const REMEDY =
  'If the user wants this, they can run it, or spell it out under "allowCommands" in .taskfence/config.json.';
const REMEDY_IF_LISTED =
  'If the user wants this, they can run it, or take it out of "askCommands" in .taskfence/config.json.';

export function lastingObjections(context: TaskContext, { call, shell }: Intent): Objection[] {
  if (shell === undefined) return [];
  const isOrdinary = ({ folder = context.root, aimedAt, push, switch: move }: GitUse): boolean =>
    !push && !move && aimedAt === undefined && findRepository(folder)?.root === context.root;
  const byGit = shell.git.every(isOrdinary) ? [] : lastingGit(context, call, shell.git);
  const objections = [
    ...shell.lasting.map(({ program, command, effect }) => ({
      text: `\`${visible(command.slice(0, 120))}\` ${DOES[effect]}.`,
      program,
      remedy: effect === "listed" ? REMEDY_IF_LISTED : REMEDY,
    })),
    ...byGit.map((objection) => ({ program: "git", remedy: REMEDY, ...objection, text: visible(objection.text) })),
  ];
  return [...new Map(objections.map((objection) => [objection.text, objection])).values()];
}
