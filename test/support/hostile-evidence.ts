/** Pull requests whose evidence is made to be dear to read, for the tests and the benchmark. Anyone can seal their own. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { canonical, sha256 } from "../../src/evidence/chain.js";
import { generateTaskKey, signWithTaskKey } from "../../src/evidence/sshsig.js";
import type { folder } from "./folder.js";

type Repo = ReturnType<typeof folder>;
/** Each is one commit. Files with the same text share an object. */
type Commits = Record<string, string | null>[];
/** `refusal` is in the finding or the error. Without one, the evidence is within the limits, and is read. */
type Hostile = { commits(repo: Repo): Commits; refusal?: string };

const MB = 1_000_000;
const TASK = "2026-01-01-hostile";
const FOLDER = `.taskfence/tasks/${TASK}`;
const key = generateTaskKey();
const times = <T>(length: number, make: (index: number) => T): T[] => Array.from({ length }, (_, at) => make(at));
const version = (index: number): string => `100644 ${index.toString(16).padStart(40, "0")}`;

function chain(records: object[], v: number, isSealed = false): string {
  let prev: string | null = null;
  const lines = records.map((record, seq) => {
    const line = { ...record, v, seq, prev };
    const signature = isSealed && seq === records.length - 1 ? signWithTaskKey(key, canonical(line)) : undefined;
    const text = canonical({ ...line, signature });
    prev = sha256(text);
    return `${text}\n`;
  });
  return lines.join("");
}

function approval({ seq = 0, planHash = sha256(""), write = ["a"], steps = [] as object[], task = TASK } = {}): object {
  const contract = { version: 1, write, create: [], delete: [], protected: [], commands: [], packageManager: "none" };
  const terms = { title: "Hostile", kind: "explicit", contract, steps, leaveAlone: [] };
  const fields = { at: "2026", via: "flag", adopted: false, baseTree: null, taskKey: key.publicKey };
  return { ...fields, type: "approval", v: 2, task, seq, terms, planHash };
}

const signed = (approval: object, signatures: string[] = []): object => ({ type: "approval", approval, signatures });
const named = (text: string, task = TASK) => ({ [`.taskfence/tasks/${task}/${sha256(text)}.jsonl`]: text });

function segment({
  approvals = [signed(approval())],
  body = [] as object[],
  files = [] as object[],
  task = TASK,
} = {}) {
  const seal = { type: "seal", at: "2026", state: "active", files };
  return named(chain([{ type: "segment", task, follows: null }, ...approvals, ...body, seal], 2, true), task);
}

const logs = (receipts: string) => ({
  [`${FOLDER}/receipts.jsonl`]: receipts,
  [`${FOLDER}/drift.jsonl`]: "",
  [`${FOLDER}/seals.jsonl`]: "",
});
function withPlan(text: string, count = 1): Commits {
  const planHash = sha256(text);
  return [
    segment({ approvals: times(count, (seq) => signed(approval({ seq, planHash }))), body: [{ type: "plan", text }] }),
  ];
}

/** Approvals that are each signed by an ECDSA key, which only ssh-keygen checks. */
function signedByEcdsa(repo: Repo, count: number): object[] {
  const place = (name: string | number): string => join(repo.root, ".git/signing", String(name));
  const approvals = times(count, (seq) => approval({ seq }));
  repo.write(Object.fromEntries(approvals.map((each, at) => [place(at), canonical(each)])));
  repo.must("ssh-keygen", ["-q", "-t", "ecdsa", "-N", "", "-f", place("key")]);
  repo.must("ssh-keygen", ["-q", "-Y", "sign", "-n", "taskfence", "-f", place("key"), ...times(count, place)]);
  const lines = approvals.map((each, at) => signed(each, [readFileSync(`${place(at)}.sig`, "utf8")]));
  repo.write({ [place("")]: null });
  return lines;
}

const LINES: Record<string, [() => string, refusal: string]> = {
  "45 MB of [{},{},…]": [() => `{"a":[${"{},".repeat(15 * MB)}{}]}\n`, "500,000 objects and lists"],
  "20 MB of nested brackets": [() => `{"a":${"[".repeat(10 * MB)}${"]".repeat(10 * MB)}}\n`, "16 levels of nesting"],
  "40 MB of [0,0,…]": [() => `{"a":[${"0,".repeat(20 * MB)}0]}\n`, "2,500,000 values"],
  "a million keys": [() => `{${times(MB, (at) => `"k${at}":0`).join()}}\n`, "128 different names"],
  "a key of 40 MB": [() => `{"${"k".repeat(40 * MB)}":0}\n`, "64 characters in a field's name"],
  "a number of 40 MB": [() => `{"a":0.${"1".repeat(40 * MB)}}\n`, "not canonical JSON"],
  "40 million empty lines": [() => "\n".repeat(40 * MB), "not canonical JSON"],
};

export const HOSTILE: Record<string, Hostile> = {
  ...Object.fromEntries(
    Object.entries(LINES).flatMap(([name, [text, refusal]]) => [
      [name, { commits: () => [named(text())], refusal }],
      [`${name}, in format 1`, { commits: () => [logs(text())], refusal }],
    ]),
  ),
  "490,000 entries that lack every field": {
    commits: () => [segment({ files: times(490_000, () => ({})) })],
    refusal: 'the field "files.0.path"',
  },
  "100,000 entries for one path": {
    commits: () => [
      segment({
        files: times(100_000, (at) => ({ path: "a", before: version(at), after: version(at + 1), origin: "agent" })),
      }),
    ],
    refusal: "over 4 entries for one path",
  },
  "one object of 1 MB under 9,000 names": {
    commits: () => {
      const text = Object.values(segment({ body: [{ type: "plan", text: "x".repeat(MB) }] }))[0] ?? "";
      return [Object.fromEntries(times(9000, (at) => [`${FOLDER}/${sha256(String(at))}.jsonl`, text]))];
    },
    refusal: "128 MiB of text",
  },
  "20,000 files": {
    commits: () => [Object.fromEntries(times(20_000, (at) => [`${FOLDER}/${sha256(String(at))}.jsonl`, "{}\n"]))],
    refusal: "10,000 files",
  },
  "20,000 files that are no evidence": {
    commits: () => [Object.fromEntries(times(20_000, (at) => [`${FOLDER}/${at}`, ""]))],
    refusal: "not an evidence file",
  },
  "a plan of 8 MB under 1,000 approvals": {
    commits: () => withPlan("x".repeat(8 * MB), 1000),
    refusal: "MiB of plans",
  },
  "60,000 wildcards": {
    commits: () => [segment({ approvals: [signed(approval({ write: times(60_000, (at) => `*${at}`) }))] })],
    refusal: "50,000 selectors with wildcards",
  },
  "40,000 wildcards on 5,000 files": {
    commits: () => [
      {
        ...segment({ approvals: [signed(approval({ write: times(40_000, (at) => `*${at}`) }))] }),
        ...Object.fromEntries(times(5000, (at) => [`d/f${at}`, ""])),
      },
    ],
    refusal: "wildcards times changed files",
  },
  "20 MB of steps' titles": {
    commits: () => {
      const steps = times(2000, (at) => ({ id: `${at}`, title: "`[<*_".repeat(2000), files: [] }));
      return [segment({ approvals: [signed(approval({ steps }))] })];
    },
    refusal: "16 MiB of steps",
  },
  "20,000 lines, each with names of its own": {
    commits: () => {
      const line = (at: number) => ({
        type: "plan",
        text: `${at}`,
        ...Object.fromEntries(times(50, (n) => [`k${at}-${n}`, 0])),
      });
      return [segment({ body: times(20_000, line) })];
    },
    refusal: "128 different names",
  },
  "600,000 selectors": {
    commits: () => [segment({ approvals: [signed(approval({ write: times(600_000, String) }))] })],
    refusal: "500,000 selectors",
  },
  "a selector on which a pattern would backtrack": {
    commits: () => [
      {
        ...segment({ approvals: [signed(approval({ write: ["*a*a*/*a*a*b"] }))] }),
        [`${"a".repeat(1000)}/${"a".repeat(1000)}`]: "",
      },
    ],
  },
  "1,000 paths of 20 KB": {
    commits: () => [
      segment({ approvals: [signed(approval({ write: times(1000, (at) => `${at}`.padStart(20_000, "a")) }))] }),
    ],
    refusal: "512 very long strings",
  },
  "1,000 signatures on one approval": {
    commits: () => {
      const signatures = times(1000, () => signWithTaskKey(generateTaskKey(), canonical(approval())));
      return [segment({ approvals: [signed(approval(), signatures)] })];
    },
    refusal: "over 16 keys",
  },
  "6,000 approvals": { commits: () => withPlan("", 6000), refusal: "5,000 approvals" },
  "600,000 lines": { commits: () => [named("{}\n".repeat(600_000))], refusal: "500,000 lines" },
  "the first of these, taken away by a later commit": {
    commits: () => {
      const header = chain([{ type: "segment", task: TASK, follows: null }], 2);
      return [
        { [`${FOLDER}/gone`]: `${header}{"a":[${"{},".repeat(15 * MB)}{}]}\n` },
        { [`${FOLDER}/gone`]: null, ...segment() },
      ];
    },
  },
};

/** These take seconds to make or to read, so only the benchmark has them. */
export const HEAVY: Record<string, Hostile> = {
  "500 MB in earlier commits": {
    commits: () => [
      ...times(25, (at) => ({ [`${FOLDER}/gone`]: `${at}`.padEnd(20 * MB) })),
      { [`${FOLDER}/gone`]: null, ...segment() },
    ],
  },
  "499,000 drift events": {
    commits: () => [
      segment({ body: times(499_000, (at) => ({ type: "drift", verdict: "OUT", blocked: true, path: `${at}` })) }),
    ],
  },
  "7.5 million values": {
    commits: () => [segment({ body: times(5, () => ({ a: times(495_000, (b) => ({ b, c: 0 })) })) })],
  },
  "a plan of 60 MB": { commits: () => withPlan("é".repeat(30 * MB)) },
  "a plan of 8 MB of Markdown's marks": { commits: () => withPlan("`@a <b> [c](".repeat(666_000)) },
  "50,000 wildcards": {
    commits: () => [segment({ approvals: [signed(approval({ write: times(50_000, (at) => `*${at}`) }))] })],
  },
  "100,000 skipped steps": {
    commits: () => [
      segment({
        approvals: [
          signed(approval({ steps: times(100_000, (at) => ({ id: `${at}`, title: "Skip", files: [`${at}`] })) })),
        ],
      }),
    ],
  },
  "9,999 segments that seal one file": {
    commits: () => [
      Object.assign(
        {},
        ...times(9999, (at) =>
          segment({
            files: times(4, (n) => ({
              path: "a",
              before: version(at * 4 + n),
              after: version(at * 4 + n + 1),
              origin: "agent",
            })),
          }),
        ),
      ),
    ],
  },
  "500 tasks": {
    commits: () => [
      Object.assign(
        {},
        ...times(500, (at) =>
          segment({ task: `${TASK}-${at}`, approvals: [signed(approval({ task: `${TASK}-${at}` }))] }),
        ),
      ),
    ],
  },
  "2,100 ECDSA signatures": {
    commits: (repo) => [segment({ approvals: signedByEcdsa(repo, 2100) })],
    refusal: "2,000 signatures",
  },
};

/** Makes the branch `hostile` on top of `main`. It also changes the file `a`. */
export function commitHostile(repo: Repo, { commits }: Hostile): void {
  const marks = new Map<string, number>();
  const stream: string[] = [];
  const markOf = (text: string): number => {
    if (marks.has(text)) return marks.get(text) ?? 0;
    stream.push(`blob\nmark :${marks.size + 1}\ndata ${Buffer.byteLength(text)}\n`, text, "\n");
    return marks.set(text, marks.size + 1).size;
  };
  for (const [at, files] of commits(repo).entries()) {
    const changes = Object.entries({ ...files, a: "changed\n" }).map(([path, text]: [string, string | null]) =>
      text === null ? `D ${path}\n` : `M 100644 :${markOf(text)} ${path}\n`,
    );
    const from = at === 0 ? "from refs/heads/main\n" : "";
    stream.push(`commit refs/heads/hostile\ncommitter A <a@example.com> 0 +0000\ndata 0\n${from}${changes.join("")}\n`);
  }
  const args = ["-c", "core.compression=1", "fast-import", "--quiet", "--force", "--depth=0"];
  const { status, stderr } = repo.run("git", args, { input: stream.join("") });
  if (status !== 0) throw new Error(stderr);
}
