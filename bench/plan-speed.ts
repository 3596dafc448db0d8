// How long the plan reader takes, and how that grows with the plan.
import { readPlan } from "../src/plan/read.js";

/** Plans of several shapes, each as its nth part. */
const SHAPES: Record<string, (n: number, path: string) => string> = {
  headings: (n, path) =>
    `\n## Step ${n}: Rework \`part${n}.ts\`\n\n- Update \`${path}\` and \`index.ts\` to export \`PartView${n}\`.\n` +
    `- Follow the pattern in \`m${n}/index.ts\`, then run \`npm test\`.\n`,
  "a task list": (n, path) => `- [ ] T${100 + n} [P] Update ${path}, and add tests <!-- later -->\n`,
  "a table": (n, path) => `${n === 1 ? "## Files\n| File | Change |\n|---|---|\n" : ""}| \`${path}\` | Round |\n`,
  "one paragraph": (_, path) => `Then update \`${path}\`, but leave \`index.ts\` alone.\n`,
  "bare headings": (n) => `## ${n}. Topic\n### 1. Part\n1. One\n`,
  "nested lists": (n, path) => `${"  ".repeat(n % 8)}- Edit \`${path}\`:\n`,
};

const listing = (length: number): string[] =>
  Array.from(
    { length },
    (_, n) => `packages/p${Math.floor(n / 500)}/src/m${Math.floor(n / 10)}/${n % 10 ? `part${n}` : "index"}.ts`,
  )
    // Cut from one string, as paths are when they come from git.
    .join("\0")
    .split("\0");

/** Milliseconds for each of several readings. */
function time(shape: string, size: number, tree: readonly string[], runs: number): number[] {
  let text = "# Split the parts\n";
  for (let n = 1; text.length < size; n++) text += SHAPES[shape]?.(n, tree[(n * 97) % tree.length] ?? "");
  return Array.from({ length: runs }, () => {
    const start = performance.now();
    readPlan([{ text, file: "plan.md" }], { paths: () => tree });
    return performance.now() - start;
  });
}

const median = (times: readonly number[]): number => times.toSorted((a, b) => a - b)[times.length >> 1] ?? 0;

export function timesOfReading(): string[] {
  const [first = 0, ...later] = time("headings", 15 * 1024, listing(100_000), 10);
  const tree = listing(1000);
  const growth = Object.keys(SHAPES).map((shape) => {
    const [small = 0, large = 0] = [5, 50].map((size) => median(time(shape, size * 1024, tree, 9)));
    return `${shape} ${(large / small).toFixed(1)}`;
  });
  return [
    `A 15 KB plan against 100,000 paths (target: under 300 ms): ${first.toFixed()} ms cold, ${median(later).toFixed()} ms warm`,
    `Time for 50 KB over that for 5 KB (target: at most 12): ${growth.join(", ")}`,
  ];
}
