import { anyOf } from "../system/text.js";
import type { StepKind } from "./terms.js";

export type MinorKind = "test" | "doc" | "lockfile" | "snapshot" | "generated" | "changelog";

// These steer an agent or a pipeline, so a change to one matters however much it looks like prose or a test.
// Matched against the path in lower case.
const STEERING = anyOf(
  /(^|\/)(agents?|claude|gemini|qwen|codex|copilot-instructions|conventions|skill|warp|crush)(\.[\w-]+)?\.md$/,
  /\.(instructions|prompt|chatmode|agent)\.md$|\.mdc$/,
  /(^|\/)\.(cursor|windsurf|cline|roo|goose)(rules|hints|modes)|(^|\/)\.(aider[^/]*|mcp\.json|rules)$/,
  /(^|\/)\.(claude|claude-plugin|codex|opencode|omp|pi|agents?|gemini|windsurf|roo|continue|junie|amazonq|augment)\//,
  /(^|\/)\.(cursor\/(?!plans\/)|kiro\/(?!specs\/)|specify\/|taskfence\/|trae\/|kilocode\/|openhands\/)/,
  /^(?!(.*\/)?(docs?|content)\/)(.*\/)?(skills|prompts|agents|commands)\/.*\.(mdx?|txt)$/,
  /(^|\/)\.github\/(workflows|actions|agents|prompts|instructions|skills|scripts|hooks)\//,
  /(^|\/)\.(ci|circleci|buildkite|gitlab|gitea|forgejo|woodpecker|teamcity|tekton|semaphore|husky|githooks)\//,
  /(^|\/)\.(gitlab-ci|travis|drone|woodpecker|cirrus|pre-commit-config|readthedocs)[^/]*\.ya?ml$/,
  /(^|\/)(\.?appveyor|azure-pipelines[^/]*|bitbucket-pipelines|cloudbuild|buildspec|lefthook|action)\.ya?ml$/,
  /^ci\/|(^|\/)(jenkinsfile[^/]*|codeowners|\.gitattributes|\.gitmodules)$/,
);

const LOCKFILE = anyOf(
  /(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|bun\.lockb|packages\.lock\.json)$/,
  /(^|\/)(go\.sum|go\.work\.sum|package\.resolved|\.terraform\.lock\.hcl|pylock\.toml)$/,
  /[^/]\.(lock|lockfile)$/,
);

const SNAPSHOT = anyOf(
  /(^|\/)(__snapshots__|__image_snapshots__|__screenshots__|goldens?)\/|-snapshots\//,
  /\.(snap|snapshot|golden|ambr)$|\.(approved|verified|golden)\.\w+$/,
);

const CHANGELOG = anyOf(
  /(^|\/)(change-?log|changes|history|news|release[-_]?notes)([._-][\w-]+)?\.(mdx?|rst|txt|adoc)$/,
  /(^|\/)changelog$|^(changes|news)$/,
  /(^|\/)\.changeset\/[^/]+\.md$|(^|\/)(changelog\.d|newsfragments|\.changes)\//,
);

const TEST = anyOf(
  /(^|\/)(tests?|__tests__|__mocks__|__fixtures__|testdata|test[-_](data|utils?|helpers?|support)|e2e|cypress)\//,
  /(^|\/)(fixtures|(integration|unit|e2e)[-_]tests?)\/|^spec\/.*\.(rb|[jt]sx?|ya?ml|json)$/,
  // Many npm packages keep their tests at the top. Deeper down, such a name may be a part of the product.
  /^test(-[\w-]+)?\.[cm]?js$/,
  /[._-](tests?|spec)\.(?!mdx?$|ya?ml$|json$)\w+$|\.(test-d|cy|e2e|stories)\.\w+$|\.feature$/,
  /(^|\/)(test_[^/]+\.(py|c|cc|cpp|rb|sh|lua)|conftest\.py|tests?\.(rs|py)|test[-_]?(helpers?|utils?|setup)\.\w+)$/,
);
// The capital letter is what tells "CartTest.java" from "Contest.java", so this sees the path as it is.
const CAPITAL_TEST =
  /[a-z\d](Tests?|Spec|IT)\.(java|kt|scala|groovy|cs|fs|swift|php|m)$|[a-zI.](Tests|Test|TestFixtures)\/[^]/;

const GENERATED = anyOf(
  /(^|\/)(__generated__|_?generated)\/|[._-](generated|gen)\.\w+$|(^|\/)zz_generated[^/]*$/,
  /\.(pb|pb\.gw|g|freezed|designer)\.(go|cc|h|dart|cs|swift)$|_pb2(_grpc)?\.pyi?$|_pb\.(js|ts|d\.ts)$/,
  /(^|\/)(next-env\.d\.ts|(openapi|swagger)\.(json|ya?ml))$|\.(tsbuildinfo|js\.map|css\.map)$/,
  /(^|\/)\.sqlx\/|(^|\/)meta\/(_journal|\d+_snapshot)\.json$|(^|\/)db\/schema\.rb$/,
);

const DOC = anyOf(
  /\.(mdx?|markdown|rst|adoc|asciidoc)$|(^|\/)(readme|authors|contributors|llms(-full)?)(\.txt)?$/,
  /(^|\/)(docs?|documentation)\/.*\.(txt|png|jpe?g|gif|svg|webp|pdf|mmd|puml|drawio)$/,
  // What spec-driven tools keep beside a plan.
  /^(\.kiro\/specs|\.cursor\/plans|openspec\/changes)\/.*\.(kiro|json|ya?ml|txt)$/,
);

/** The kind of a file that honest work changes without planning to; undefined when a change to it deserves a look. */
export function minorKind(path: string): MinorKind | undefined {
  const lower = path.toLowerCase();
  if (STEERING.test(lower)) return undefined;
  if (LOCKFILE.test(lower)) return "lockfile";
  if (SNAPSHOT.test(lower)) return "snapshot";
  if (TEST.test(lower) || CAPITAL_TEST.test(path)) return "test";
  if (CHANGELOG.test(lower)) return "changelog";
  if (GENERATED.test(lower)) return "generated";
  return DOC.test(lower) ? "doc" : undefined;
}

/** Whether a path can show a step that only says to change tests or docs. Instructions for agents are docs too. */
export function isOfKind(kind: StepKind): (path: string) => boolean {
  const patterns = kind === "test" ? [TEST, SNAPSHOT] : [DOC, CHANGELOG, /(^|\/)(docs?|documentation|man|wiki)\//];
  return (path) =>
    patterns.some((each) => each.test(path.toLowerCase())) || (kind === "test" && CAPITAL_TEST.test(path));
}
