import { ADDS_DEPENDENCY } from "./cues.js";
import type { Passage } from "./mentions.js";
import type { PlanSource } from "./scope.js";
import { foldersAbove } from "./tree.js";
import type { Tree } from "./tree.js";

const MANIFESTS = ["package.json", "Cargo.toml", "go.mod", "pyproject.toml", "requirements.txt", "Gemfile"];
const INSTALLS =
  /(?:^|`)(?:\$ )?((npm|pnpm|yarn|bun) (add|install|i|remove|uninstall)( -[DE]| --save-dev| --dev)? [@\w]|(cargo|uv|poetry|bundle) (add|remove) |go get )/m;

/** A plan that adds a dependency changes a manifest, though it seldom says so. */
export function impliedManifests(
  passages: readonly Passage[],
  sources: readonly PlanSource[],
  tree: Tree,
): PlanSource[] {
  const passage = passages.find(({ block, section }) => {
    if (section !== "work" && section !== "steps" && section !== "files") return false;
    if (/\b(no|not|never|without|avoid)\b|n't|[不无]|しない/i.test(block.text) && block.kind !== "code") return false;
    return INSTALLS.test(block.text) || (block.kind !== "code" && ADDS_DEPENDENCY.test(block.text.toLowerCase()));
  });
  if (!passage) return [];
  const planned = sources.filter(({ role }) => role === "change");
  const folders = new Set([
    "",
    ...planned.flatMap(({ selector }) => foldersAbove(selector).map((folder) => `${folder}/`)),
  ]);
  const decided = new Set(sources.map(({ selector }) => selector));
  return [...folders]
    .flatMap((folder) => MANIFESTS.map((name) => folder + name))
    .filter((path) => tree.hasFile(path) && !decided.has(path))
    .map((selector) => ({ selector, line: passage.block.line, role: "change", confidence: "doubtful" }));
}
