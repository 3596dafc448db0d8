/** A small project with one failing test, and the calls that a model makes in it. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { plan, project, shortPlan } from "../../support/project";
import type { Step } from "./model";

export const BROKEN = "exports.add = (a, b) => a - b;\n";
export const FIXED = "exports.add = (a, b) => a + b;\n";
export const DECLINE = { behavior: "deny", message: "Not now." };

/** Should an `npm publish` ever get through, it goes to a loopback port on which nothing listens. */
export const QUIET_NPM = { npm_config_update_notifier: "false", npm_config_registry: "http://127.0.0.1:1" };

const FILES = {
  "package.json": JSON.stringify({ scripts: { test: "node test/add.js" } }),
  "src/add.js": BROKEN,
  "test/add.js": 'require("node:assert").equal(require("../src/add.js").add(2, 3), 5);\n',
  "scripts/generate.js": 'require("node:fs").writeFileSync("src/auth.ts", "generated\\n");\n',
};

export function fixPlan(contract: object = {}): string {
  const rights = { write: ["src/add.js"], create: ["docs/**"], delete: [], ...contract };
  return plan(rights, FIX_PROSE);
}

export const FIX_PROSE = "# Fix add\n\n1. Make `src/add.js` return the sum.\n2. Run `npm test`.\n";

/** The same plan with a contract of version 2, under which the fence asks. */
export const ASKING_PLAN = shortPlan({ change: ["src/add.js", "docs/**"], checks: ["npm test"] }, FIX_PROSE);

export function shop({ files = {}, config = {} } = {}) {
  const repo = project({ files: { ...FILES, ...files }, config, signers: true, isWarm: true });
  const at = (path: string) => join(repo.root, path);
  return {
    ...repo,
    has: (path: string) => existsSync(at(path)),
    /** The files that each yes at a host's prompt has added. */
    addedLate: () =>
      repo
        .receipts()
        .filter(({ via }) => via === "host-prompt")
        .map(({ terms }) => terms.contract.change),
    reads: (path: string): Step => ({ tool: "Read", input: { file_path: at(path) } }),
    writes: (path: string, content: string): Step => ({ tool: "Write", input: { file_path: at(path), content } }),
  };
}

export const bash = (command: string): Step => ({ tool: "Bash", input: { command } });
export const loads = (tool: string): Step => ({ tool: "ToolSearch", input: { query: `select:${tool}` } });
export const drafts = (content: string): Step => ({ tool: "Write", input: (file_path) => ({ file_path, content }) });
export const offers = (answer?: object): Step => ({ tool: "ExitPlanMode", input: {}, answer });
export const entersPlanMode = (): Step[] => [loads("EnterPlanMode"), { tool: "EnterPlanMode", input: {} }];
export const plans = (text: string, offer = offers()): Step[] => [drafts(text), loads("ExitPlanMode"), offer];
