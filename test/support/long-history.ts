import type { folder } from "./folder";

type Repository = Pick<ReturnType<typeof folder>, "git" | "run">;

/** Adds commits to a branch, each of which edits one of 200 files under `filler/`. `date` is in seconds. */
export function addCommits(repo: Repository, branch: string, count: number, date = Math.floor(Date.now() / 1000)) {
  const tip = repo.git("rev-parse", branch);
  const commits = Array.from({ length: count }, (_, index) => {
    const text = `${tip} ${index}\n${"export const price = (item: Item): number => item.cents / 100;\n".repeat(10)}`;
    return [
      `commit refs/heads/${branch}\ncommitter Dev <dev@example.com> ${date} +0000\ndata <<END\nChange ${index}\nEND`,
      ...(index === 0 ? [`from ${tip}`] : []),
      `M 644 inline filler/part-${index % 10}/file-${index % 200}.ts\ndata ${text.length}\n${text}`,
    ];
  });
  const { status, stderr } = repo.run("git", ["fast-import", "--quiet"], { input: commits.flat().join("\n") });
  if (status !== 0) throw new Error(stderr);
}
