import { cpuTime, execute, median, row } from "./measure.js";
import { editions, pathOf, repository, textOf } from "./repository.js";

const FILES = 300;
const ROUNDS = 3;

/** A task has edited the top of each file and the base its end, and the base has just been merged in. */
function editedOnBothSides() {
  const repo = repository(FILES);
  execute(repo.approve);
  const call = { command: "npm test" };
  execute(repo.hook("bash-success.pre", 0, call));
  repo.write(editions(FILES, 1));
  execute(repo.hook("bash-success.post", 0, call));
  repo.commit("Round prices");
  repo.git("checkout", "-q", "main");
  for (let index = 0; index < FILES; index++) repo.write({ [pathOf(index)]: `${textOf(index)}// The end\n` });
  repo.commit("Mark the ends", "--no-verify");
  repo.git("checkout", "-q", "work");
  repo.git("merge", "-q", "--no-edit", "--no-verify", "main");
  return repo;
}

/** The hook does this work once, so each round has a repository of its own. */
export function merges(): void {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const repo = editedOnBothSides();
    const verify = repo.cli("verify", "--base", "main", "--json");
    if (execute(verify).stdout.includes("unreceipted")) throw new Error("A merged file was not accounted for.");
    return { verify: cpuTime(verify), hook: cpuTime(repo.hook("bash-success.pre", 1, { command: "npm test" })) };
  });
  row("verify, 300 files edited on both sides of a merge", median(rounds.map(({ verify }) => verify)), "ms CPU", 2000);
  row("The next hook", median(rounds.map(({ hook }) => hook)), "ms CPU", 1000);
}
