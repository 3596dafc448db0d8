/** A push of tags, or to the default branch. */
import { resolveCommit } from "../../git/history.js";
import { defaultBranchesReached, followedTags, type Pusher } from "../../git/push.js";
import { askGit } from "../../git/run.js";
import type { GitUse, Push } from "../../shell/types.js";
import type { Task } from "../../state/task.js";
import { someOf } from "../../system/text.js";
import { pushersAfter } from "../git-objections.js";
import type { Objection } from "../objection.js";

const UNKNOWN: Objection = {
  text: "`git push` goes to a branch or tag that is not known beforehand.",
  remedy: "Write its name out, as in `git push origin <branch>`.",
};
const VERSION = /^(.*[@/-])?v?\d+(\.\d+)+|^v\d+$/;
const MAKES_TAG = /\b(npm|pnpm|yarn|lerna) version\b|\bchangeset tag\b|\b(standard-version|bump2?version)\b/;

/** `top` is undefined for a repository that does not exist yet. `earlier` are the line's commands in it so far. */
export function pushObjections(
  task: Task,
  top: string | undefined,
  { push, allowedBy, args }: GitUse & { push: Push },
  earlier: readonly GitUse[],
  line: string,
): Objection[] {
  const written = push.likelyRefspecs.flatMap((refspec) => refspec ?? []);
  if (written.length < push.likelyRefspecs.length) return [UNKNOWN];
  const tags = written.filter((refspec) => isTag(top, refspec, earlier));
  const refspecs = written.filter((refspec) => !tags.includes(refspec));
  const isAllowed = (...words: string[]): boolean => words.some((word) => allowedBy.includes(word));
  const spelled = allowedBy.slice(allowedBy.indexOf("push") + 1).map(lastName);

  const named = [
    ...tags.map(lastName).filter((tag) => !spelled.includes(tag)),
    ...(isAllowed("--follow-tags") ? [] : following(task, top, push, earlier, line)),
  ];
  const which = named.includes("*") ? "tags" : `the tag${named.length > 1 ? "s" : ""} ${someOf(named, 3)}`;
  const does = args.some((word) => /^(-d$|--delete$|:)/.test(word)) ? "deletes" : "publishes";
  const ofTags = named.length > 0 && !isAllowed("--tags", "--mirror");

  const pushers = tags.length > 0 && refspecs.length === 0 ? [] : pushersIn(top, earlier, line);
  const reached = pushers.flatMap((from) => defaultBranchesReached(top, { ...push, refspecs }, from));
  const branch = isAllowed("--all", "--branches", "--mirror")
    ? undefined
    : reached.find((name) => !spelled.includes(name));
  return [
    ...(ofTags ? [{ text: `\`git push\` ${does} ${which}, which no rollback can undo.` }] : []),
    ...(branch === undefined ? [] : [{ text: `\`git push\` changes ${branch} directly, with no pull request.` }]),
  ];
}

/** The branch or tag that a refspec changes. */
const lastName = (refspec: string): string => refspec.replace(/^\+?(.*:)?((refs\/)?(heads|tags)\/)?/, "");

/** A branch that the line checks out without naming it is a pull request's, or the one before, so it has no name here. */
function pushersIn(top: string | undefined, earlier: readonly GitUse[], line: string): Pusher[] {
  const made = earlier.findLast((use) => use.switch)?.switch?.to ?? "main";
  if (top === undefined) return [{ name: made, isNew: false }];
  return pushersAfter(top, earlier, line).map((from) =>
    from === "unknown" ? { name: undefined, isNew: false } : from,
  );
}

function isTag(top: string | undefined, refspec: string, earlier: readonly GitUse[]): boolean {
  const [source = "", target = source] = refspec.replace(/^\+/, "").split(":");
  if (/^(refs\/)?tags\//.test(target)) return true;
  if (/^(refs\/|heads\/|HEAD$|@$|$)/.test(target)) return false;
  const isMadeBy = (commands: RegExp): boolean =>
    earlier.some(({ command, args }) => commands.test(command) && args.includes(target));
  const exists = (kind: string): boolean =>
    top !== undefined && resolveCommit(top, `refs/${kind}/${target}`) !== undefined;
  if (exists("heads") || isMadeBy(/^(switch|checkout|branch)$/)) return false;
  // Another program in the line may make the tag, as `npm version` does.
  return isMadeBy(/^tag$/) || (VERSION.test(target) && (source === target || source === "")) || exists("tags");
}

/** The tags that would go along with the push. `*` stands for one that the line makes. */
function following(
  task: Task,
  top: string | undefined,
  push: Push,
  earlier: readonly GitUse[],
  line: string,
): string[] {
  const follows = push.followsTags ?? (top && askGit(top, ["config", "--bool", "push.followTags"]) === "true");
  if (!follows) return [];
  const isAnnotated = (word: string): boolean => /^(-f?[asmuF]|--(annotate|sign|message|file|local-user))/.test(word);
  if (MAKES_TAG.test(line) || earlier.some(({ command, args }) => command === "tag" && args.some(isAnnotated)))
    return ["*"];
  return top === undefined ? [] : followedTags(top, task.approvedAt);
}
