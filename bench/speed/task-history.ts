/** A base with many merged tasks. Their evidence comes from the product's writer, and their commits from `fast-import`. */
import { canonical, sha256 } from "../../src/evidence/chain.js";
import { FIXED_FILES } from "../../src/evidence/format.js";
import { generateTaskKey, signWithTaskKey } from "../../src/evidence/sshsig.js";
import { segmentName } from "../../src/evidence/verify.js";
import { type Content, writeSegment } from "../../src/evidence/write.js";
import { blobId } from "../../src/git/objects.js";
import { bareRepository, pathOf, textOf } from "./repository.js";

const FILES = 500;
const COMMITS_PER_TASK = 3;
/** So many tasks fork from one commit, so that the base has moved under all but the first. */
const SIDE_BY_SIDE = 50;
const START = Date.parse("2025-01-06T09:00Z");
const HOUR_MS = 3600_000;
const HOSTS = ["claude", "codex", "copilot"];
const PROSE = "Prices are rounded once, when the total is known, and never for a single line.\n".repeat(50);
export const STRAY = "src/routes.ts";
export const STRAY_EVERY = 5;

const user = generateTaskKey();
const versionOf = (text: string): string => `100644 ${blobId(Buffer.from(text), "")}`;
const put = (path: string, text: string): string => `M 644 inline ${path}\ndata ${Buffer.byteLength(text)}\n${text}\n`;
const commit = (branch: string, time: number, subject: string, body: string): string =>
  `commit refs/heads/${branch}\ncommitter Dev <dev@example.com> ${time / 1000} +0000\ndata <<END\n${subject}\nEND\n${body}\n`;

/** The ways in which a task's commits reach the base, by turns. */
const WAYS: ((commits: string[], time: number, number: number) => string)[] = [
  (commits, time, number) => commit("main", time, `Round prices (#${number})`, commits.join("")),
  (commits, time) => commits.map((files) => commit("main", time, "Round prices", files)).join(""),
  (commits, time) =>
    `reset refs/heads/work\nfrom refs/heads/main\n\n${commits.map((files) => commit("work", time, "Round prices", files)).join("")}` +
    commit("main", time, "Merge branch 'work'", `merge refs/heads/work\n${commits.join("")}`),
];

/** With `kept`, all but about so many tasks are pruned as the history goes on. */
export function taskHistory(tasks: number, kept = Infinity): ReturnType<typeof bareRepository> {
  const repo = bareRepository();
  const load = (input: string): void => {
    const { status, stderr } = repo.run("git", ["fast-import", "--quiet", "--force"], { input });
    if (status !== 0) throw new Error(stderr);
  };
  const texts = new Map(Array.from({ length: FILES }, (_, index) => [pathOf(index), textOf(index)]));
  texts.set(STRAY, "");
  const policy = [
    [".taskfence/config.json", '{ "requireEvidence": "agents" }'],
    [".taskfence/allowed_signers", `dev@example.com ${user.publicKey}\n`],
  ] as const;
  const start = [...texts, ...FIXED_FILES, ...policy].map(([path, text]) => put(path, text));
  load(commit("main", START, "Start", start.join("")));

  const unpruned: string[] = [];
  for (let first = 0; first < tasks; first += SIDE_BY_SIDE) {
    const [tip, baseTree = ""] = repo.git("rev-parse", "main", "main^{tree}").split("\n");
    const atFork = new Map(texts);
    const stream = [`reset refs/heads/main\nfrom ${tip}\n\n`];
    const pruned = unpruned.splice(0, Math.max(unpruned.length - kept, 0)).map((id) => `D .taskfence/tasks/${id}\n`);
    if (pruned.length > 0) stream.push(commit("main", START + first * HOUR_MS, "Prune", pruned.join("")));
    for (let number = first; number < Math.min(first + SIDE_BY_SIDE, tasks); number++) {
      const { id, commits } = task(number, baseTree, atFork, texts);
      unpruned.push(id);
      stream.push(WAYS[number % WAYS.length]?.(commits, START + number * HOUR_MS, number) ?? "");
    }
    load(stream.join(""));
  }
  repo.git("gc", "-q");
  return repo;
}

/** Each commit edits two files in 20 calls. The stray file is one that the base has edited since the fork. */
function task(number: number, baseTree: string, atFork: ReadonlyMap<string, string>, texts: Map<string, string>) {
  const at = new Date(START + number * HOUR_MS).toISOString();
  const id = `${at.slice(0, 10)}-round-prices-${number}`;
  const key = generateTaskKey();
  const planned = Array.from({ length: COMMITS_PER_TASK * 2 }, (_, index) => pathOf((number * 6 + index) % FILES));
  const plan = `# Round prices ${number}\n\n${PROSE}`;
  const steps = planned.map((path, index) => ({ id: `${index + 1}`, title: `Round in ${path}`, files: [path] }));
  const contract = { version: 2, change: planned, checks: ["npm test"] };
  const terms = { title: `Round prices ${number}`, kind: "explicit", contract, steps };
  const about = { v: 2, type: "approval", at, task: id, seq: 0, via: "flag", adopted: false };
  const text = canonical({ ...about, taskKey: key.publicKey, terms, baseTree, planHash: sha256(plan) });
  const signatures = [{ message: text, signature: signWithTaskKey(user, text), key: "", fingerprint: "" }];

  let follows: string | null = null;
  const commits = Array.from({ length: COMMITS_PER_TASK }, (_, index) => {
    const paths = planned.slice(index * 2, index * 2 + 2);
    if (index === 0 && number % STRAY_EVERY === 0) paths.push(STRAY);
    const edited = (from: ReadonlyMap<string, string>, path: string): string => `// ${number}\n${from.get(path)}`;
    const call = { type: "calls", host: HOSTS[number % HOSTS.length], tool: "Edit", outcome: "ran", revision: 0 };
    const content: Content = {
      task: id,
      follows,
      revisions: [{ text, signatures }],
      plans: index === 0 ? [plan] : [],
      receipts: paths.map((path) => ({ ...call, at: Array(10).fill(at), changes: [{ path, change: "write" }] })),
      drift: paths.map((path) => ({ verdict: "MATCH", blocked: false, path })),
      claims: [{ command: "npm test", result: "passed", at, on: { tree: sha256(id), change: sha256(at) } }],
      state: "active",
      files: paths.map((path) => {
        const [before, after] = [versionOf(atFork.get(path) ?? ""), versionOf(edited(atFork, path))];
        return { path, before, after, origin: "agent" };
      }),
    };
    const segment = writeSegment(content, { key, at: at.replace(".000", `.00${index}`), number: index });
    follows = segmentName(segment);
    for (const path of paths) texts.set(path, edited(texts, path));
    const work = paths.map((path) => put(path, texts.get(path) ?? ""));
    return [...work, put(`.taskfence/tasks/${id}/${follows}`, segment.toString())].join("");
  });
  return { id, commits };
}
