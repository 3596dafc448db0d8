/** When a model may be asked, and the answers that it has given. Hooks and the audit never come here. */
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type * as z from "zod/mini";
import type { Config } from "../contract/config.js";
import { matcher } from "../contract/selector.js";
import { kindOf } from "../contract/terms.js";
import { stepsOf } from "../drift/steps.js";
import { sha256 } from "../evidence/chain.js";
import { publishable } from "../evidence/privacy.js";
import { hunksSince } from "../git/diff.js";
import { askGit } from "../git/run.js";
import { isCalledByAgent } from "../observe/open-calls.js";
import { askModel, parsed } from "../plan/model/ask.js";
import {
  type Opinion,
  opinionSchema,
  stepsQuestion,
  type Stray,
  straysQuestion,
  withSteps,
} from "../plan/model/questions.js";
import type { Progress } from "../report/progress.js";
import { prepareState, type Project } from "../state/project.js";
import { latestTerms, type Task, termsOf } from "../state/task.js";
import { asTaskfenceError } from "../system/error.js";
import { replaceFile } from "../system/write.js";
import { type Proposal, withoutIgnoredFiles } from "./proposal.js";

const CONSENT = "taskfence.modelHelp";
const OFFER = `This project allows model help, which sends plans and parts of diffs to Haiku through your \`claude\` command, at your cost. Run \`git config ${CONSENT} true\` to use it, or \`false\` to hide this.`;

const MAX_PLAN = 64 * 1024;
const MAX_STRAYS = 20;
const MAX_DIFF = 3000;

// These files' diffs are never sent: masking knows secrets by their shape, and a secret in them may have any.
const SECRET_FILE = /(^|\/)(\.env|\.npmrc|\.netrc|id_\w+$)|secret|credential|\.(env|pem|key|p12|pfx|tfvars)$/i;
const CI_VARIABLES = ["CI", "GITHUB_ACTIONS", "TF_BUILD", "JENKINS_URL", "TEAMCITY_VERSION"];

/** `recall` may use earlier answers, but not ask. */
type Access = "off" | "unconsented" | "recall" | "ask";

/** The project's config allows it, and each person agrees in git's config, which a clone does not bring along. */
function accessIn({ root }: Project, config: Config): Access {
  if (!config.modelHelp || CI_VARIABLES.some((name) => !/^(|0|false)$/i.test(process.env[name] ?? ""))) return "off";
  const consent = askGit(root, ["config", "--type=bool", CONSENT]);
  const isAgent = isCalledByAgent();
  if (consent === "true") return isAgent ? "recall" : "ask";
  return consent === undefined && !isAgent ? "unconsented" : "off";
}

/** For a host's plan dialog, which is a tool call and so cannot wait for a model. */
export function offerOfSteps(project: Project, proposal: Proposal, config: Config): string | undefined {
  return proposal.isUnsureOfSteps && accessIn(project, config) === "ask"
    ? "The plan's steps are unclear. To have a model read them, run `taskfence amend <plan file>` after approving."
    : undefined;
}

/** The proposal, with a model's steps if the reader was unsure of its own. */
export function withModelSteps(project: Project | undefined, proposal: Proposal, config: Config): Proposal {
  const access = project && proposal.isUnsureOfSteps ? accessIn(project, config) : "off";
  if (!project || access === "off") return proposal;
  const { plan, terms } = proposal;
  const warned = (warning: string): Proposal => ({ ...proposal, warnings: [...proposal.warnings, warning] });
  if (access === "unconsented") return warned(OFFER);
  if (plan.length > MAX_PLAN) return warned("The plan is too long for model help, so the offline reading stands.");
  try {
    const question = stepsQuestion(plan, terms);
    const key = [question.instructions, question.material];
    const known = recall(project, key, question.schema);
    const answer = known ?? (access === "ask" ? remember(project, key, askModel(question)) : undefined);
    return answer ? { ...proposal, terms: withoutIgnoredFiles(project, withSteps(terms, plan, answer)) } : proposal;
  } catch (error) {
    return warned(failed(error));
  }
}

/** What a model makes of the changes that an inferred plan neither covers nor forbids. It alters no judgement. */
export function opinionsOn(
  project: Project,
  task: Task,
  { task: { files } }: Progress,
  config: Config,
): { opinions: Opinion[]; warning?: string } {
  const revisions = termsOf(task);
  const clean = (text: string): string => publishable(text, project.places);
  const steps = stepsOf(revisions).map((step) => ({ ...step, title: clean(step.title) }));
  const isLeftAlone = matcher(revisions.flatMap(({ leaveAlone }) => leaveAlone));
  const ambiguous = files.filter(({ path, scope }) => scope === "outside" && !isLeftAlone(path));
  const isAskable = ambiguous.length > 0 && steps.length > 0 && kindOf(revisions) === "inferred";
  const access = isAskable ? accessIn(project, config) : "off";
  if (access === "off") return { opinions: [] };
  if (access === "unconsented") return { opinions: [], warning: OFFER };

  const title = clean(latestTerms(task).title);
  const keyOf = (stray: Stray): unknown => [title, steps, stray];
  const opinions: Opinion[] = [];
  const unasked: Stray[] = [];
  try {
    for (const { path, change } of ambiguous.slice(0, MAX_STRAYS)) {
      const hunks = SECRET_FILE.test(path) ? "" : hunksSince(project.root, task.startCommit, path);
      // Masked before the last cut, which could otherwise leave half of a secret unrecognised.
      const stray = { path, change, diff: clean(hunks.slice(0, 2 * MAX_DIFF)).slice(0, MAX_DIFF) };
      const known = recall(project, keyOf(stray), opinionSchema);
      if (known) opinions.push(known);
      else unasked.push(stray);
    }
    const answers =
      access === "ask" && unasked.length > 0 ? askModel(straysQuestion(title, steps, unasked)).changes : [];
    for (const stray of unasked) {
      const answer = answers.find(({ path }) => path === stray.path);
      if (answer) opinions.push(remember(project, keyOf(stray), { ...answer, why: clean(answer.why) }));
    }
    return { opinions };
  } catch (error) {
    return { opinions, warning: failed(error) };
  }
}

function failed(error: unknown): string {
  const { message, remedy } = asTaskfenceError(error);
  return `Model help gave nothing, so the offline reading stands: ${message}. ${remedy}`;
}

const answersIn = ({ store }: Project): string => join(store, "model");
const fileOf = (project: Project, key: unknown): string =>
  join(answersIn(project), `${sha256(JSON.stringify(key))}.json`);

function recall<Answer>(project: Project, key: unknown, schema: z.ZodMiniType<Answer>): Answer | undefined {
  const file = fileOf(project, key);
  return existsSync(file) ? parsed(readFileSync(file, "utf8"), schema) : undefined;
}

function remember<Answer>(project: Project, key: unknown, answer: Answer): Answer {
  prepareState(project);
  mkdirSync(answersIn(project), { recursive: true, mode: 0o700 });
  replaceFile(fileOf(project, key), JSON.stringify(answer), answersIn(project));
  return answer;
}
