/** The time and peak memory of `verify` on evidence that is made to be dear, and of masking on such text. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { redact } from "../src/evidence/privacy.js";
import { folder, freshHome } from "../test/support/folder.js";
import { commitHostile, HEAVY, HOSTILE } from "../test/support/hostile-evidence.js";
import { childrenMs, row } from "./speed/measure.js";

const TARGETS = [
  { cases: HOSTILE, seconds: 2, megabytes: 250 },
  { cases: HEAVY, seconds: 20, megabytes: 1000 },
];
const REPORT = "data:text/javascript,process.on('exit',()=>console.error('\\n'+process.resourceUsage().maxRSS))";

export function hostile(): void {
  const dir = mkdtempSync(join(tmpdir(), "taskfence-bench-"));
  process.on("exit", () => rmSync(dir, { recursive: true, force: true }));
  const repo = folder(join(dir, "shop"), freshHome(dir).env);
  repo.git("init", "-q");
  repo.write({ a: "" });
  repo.commit();
  const verify = [
    resolve("dist/cli/index.js"),
    "verify",
    "--base",
    "main",
    "--head",
    "hostile",
    "--format",
    "markdown",
  ];
  for (const { cases, seconds, megabytes } of TARGETS) {
    for (const [name, each] of Object.entries(cases)) {
      commitHostile(repo, each);
      const timed = ["-c", '"$@"; status=$?; times >&2; exit $status', "sh", process.execPath, "--import", REPORT];
      const { status, stdout, stderr } = repo.run("bash", [...timed, ...verify]);
      const peak = stderr.trim().split("\n").at(-3);
      const isRefused = status === 2 || stdout.includes("evidence-tampered");
      if (Number(status) > 2 || isRefused !== (each.refusal !== undefined)) throw new Error(`${name}: ${stderr}`);
      row(`verify, ${name}, CPU`, childrenMs(stderr) / 1000, "s", seconds);
      row("  Its peak memory", Number(peak) / 1024, "MB", megabytes);
    }
  }
  masking();
}

const PIECES = [
  "a@",
  "password=“",
  "password=ab,",
  '["mysql", "-u", ',
  "://a:",
  "cookie: a=",
  "eyJ-",
  "<!-- a ",
  "`a\n",
  "<div hidden ",
  "-----BEGIN PRIVATE KEY-----",
  "mysql ",
  "4 ",
];

function masking(): void {
  const cpuFor = (piece: string, length: number): number => {
    const text = piece.repeat(length / piece.length);
    const before = process.cpuUsage();
    redact(text);
    return process.cpuUsage(before).user / 1_000_000;
  };
  const [small = 0, large = 0] = [2 ** 20, 2 ** 23].map((length) =>
    Math.max(...PIECES.map((piece) => cpuFor(piece, length))),
  );
  row(`Masking 1 MiB, the dearest of ${PIECES.length} hostile texts, CPU`, small, "s");
  row("The same for 8 MiB", large, "s", small * 12);
}
