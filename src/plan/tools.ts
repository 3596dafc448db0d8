/** The layouts of planning tools, from their own templates. Kiro's and Cursor's follow public projects. */
import { baseName, parentOf } from "../system/segments.js";
import type { Section } from "./sections.js";

export type Tool = {
  /** The whole path of one of its plans' files. */
  home?: RegExp;
  /** What gives its text away, wherever that is saved. */
  mark?: RegExp;
  /** For a plan that is a folder: its files, the task list first, with what each is for. */
  files?: Record<string, Section>;
  /** Its steps open so. They are headings, which have a `depth`, checkboxes, or the first of any text to open so. */
  steps?: { mark: "depth" | "box" | "text"; opens: RegExp };
  /** What its stock headings hold, in lower case. Only those of `steps` can hold steps. */
  headings?: Partial<Record<Section, RegExp>>;
  /** What it writes beside a plan, as selectors, of which only documents count. `$1` and so on are the groups of `home`. */
  sideFiles?: string[];
  /** Where the files in a plan's `specs/` end up. */
  mergedInto?: string;
};

const TOOLS = Object.values<Tool>({
  Kiro: {
    home: /^((?:.*\/)?\.kiro\/specs\/[^/]+)\/[^/]+$/,
    mark: /^ *[-*] _Requirements?: /m,
    files: { "tasks.md": "work", "design.md": "work", "requirements.md": "background", "bugfix.md": "background" },
    steps: { mark: "box", opens: /^\d+\.(?!\d)/ },
    headings: { background: /^(overview|notes|task dependency graph|glossary)$/ },
    sideFiles: ["$1/*"],
  },
  OpenSpec: {
    home: /^((?:.*\/)?openspec)\/changes\/((?:archive\/)?[^/]+)\/[^/]+$/,
    mark: /^## +\d+\. .*\s+- \[.\] \d+\.\d/m,
    files: { "tasks.md": "work", "proposal.md": "work", "design.md": "work" },
    steps: { mark: "depth", opens: /^\d+\.(?!\d)/ },
    headings: { files: /^impact$/, background: /^(why|capabilities|decisions|migration plan)$/ },
    // Archiving a change moves its folder, and merges each of its specs into the project's.
    sideFiles: ["$1/changes/$2/**", "$1/changes/archive/YYYY-MM-DD-$2/**"],
    mergedInto: "$1/specs/",
  },
  "spec-kit": {
    home: /^((?:.*\/)?)(specs\/\d[^/]*)\/[^/]+$/,
    mark: /^ *[-*] \[.\] \W{0,3}T(\d{3}|-\d\d)/m,
    files: { "tasks.md": "work", "plan.md": "work", "spec.md": "background" },
    steps: { mark: "box", opens: /^T-?\d+/ },
    headings: {
      reference:
        /^(format|path conventions|dependencies|parallel|implementation strategy|constitution|documentation \()/,
      background: /^(notes|technical context|complexity tracking)/,
    },
    sideFiles: ["$1$2/**", "$1.specify/feature.json"],
  },
  superpowers: {
    home: /^((?:.*\/)?)docs\/superpowers\/plans\/(?:[\d-]{11})?([^/]+)\.md$/,
    mark: /\bsuperpowers:[a-z]|^## +Global Constraints/m,
    steps: { mark: "depth", opens: /^Task (\d|\w(?!.* Plan$))/ },
    headings: { background: /^(global constraints|self-review)/, files: /^file structure/ },
    sideFiles: ["$1docs/superpowers/specs/YYYY-MM-DD-$2-design.md", "$1.superpowers/sdd/**"],
  },
  // Its steps are the `todos` of the front matter, which count in any plan that has them.
  Cursor: { home: /^(.*\/)?\.cursor\/plans\/[^/]+$|\.plan\.md$/ },
  ExecPlan: {
    mark: /^#+ +Plan of Work *$|^This ExecPlan /m,
    steps: { mark: "text", opens: /^(Milestone \w+|Stage [A-Z\d](?= ?[:(.—–-]))/ },
    headings: {
      steps: /^(plan of work|milestones)$/,
      work: /^concrete steps$/,
      checks: /^validation/,
      reference: /^(surprises|decision log|outcomes|idempotence|artifacts|revision)/,
      background: /^(purpose|progress|context|interfaces)/,
    },
  },
});

/** The tool that keeps a plan, or a file of one, at `path`. */
export const toolAt = (path: string): Tool | undefined =>
  TOOLS.find(({ home, files }) => home?.test(path) && (!files || Object.hasOwn(files, baseName(path))));

export const toolMarking = (text: string): Tool | undefined => TOOLS.find(({ mark }) => mark?.test(text));

/** The names of the files in a folder that is one plan, in the order in which they are read. */
export const PLAN_FILES = [...new Set(TOOLS.flatMap(({ files = {} }) => Object.keys(files)))];

/** Only a plan in its tool's own place has side files. `paths` are the project's. */
export function sideFilesOf(path: string, paths: readonly string[] = []): string[] {
  const { home = /$^/, sideFiles = [], mergedInto } = (!path.includes("*") && toolAt(path)) || {};
  const specs = `${parentOf(path)}/specs/`;
  const own = mergedInto ? paths.filter((each) => each.startsWith(specs) && !/[*$]/.test(each)) : [];
  const merged = own.map((each) => mergedInto + each.slice(specs.length));
  return [...sideFiles, ...merged].map((to) => path.replace(home, to));
}
