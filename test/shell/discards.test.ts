import { expect, test } from "vitest";
import { read, standings } from "./kit.js";

const discards = (line: string) =>
  read(line).discards.map(({ what, path, glob }) => `${what} ${path}${glob ? " glob" : ""}`);
const writes = (line: string) => read(line).writes.map(({ effect, path }) => `${effect} ${path}`);

test.each([
  ["git restore a src/*.ts", ["edits /p/a", "edits /p/src/*.ts glob"]],
  ["git restore -SW --source=HEAD a", ["edits /p/a"]],
  ["git restore '*.snap'", ["edits /p/**/*.snap glob"]],
  ["cd src && git restore :/", ["edits /p"]],
  ["git checkout -- a", ["edits /p/a"]],
  ["git -C src checkout HEAD -- a", ["edits /p/src/a"]],
  ["git checkout HEAD a", ["edits /p/a"]],
  ["git checkout a.ts b.ts", ["edits /p/a.ts", "edits /p/b.ts"]],
  ["cd src && git checkout .", ["edits /p/src"]],
  ["git checkout -f main", ["edits /p"]],
  ["git switch --discard-changes main", ["edits /p"]],
  ["cd src && sudo git reset --hard HEAD~1", ["edits /p"]],
  ["cd src && git clean -fd", ["untracked /p/src"]],
  ["git clean -f -e keep a", ["untracked /p/a"]],
  ["git restore --staged a", []],
  ["git checkout -b a", []],
  ["git reset --soft HEAD~1", []],
  ["git clean -nfd", []],
  ["git clean -fdX", ["ignored /p"]],
  ["git clean -fx a", ["untracked /p/a", "ignored /p/a"]],
  ["git stash", []],
])("%s discards %j", (line, expected) => {
  expect(discards(line)).toEqual(expected);
  expect(writes(line)).toEqual([]);
});

test.each([
  "git checkout other -- a",
  "git checkout HEAD~2 a",
  "git restore --source=other a",
  "git restore -s other a",
])("%s is a write, and no file command", (line) => {
  expect([discards(line), writes(line), standings(line)]).toEqual([[], ["write /p/a"], ["unapproved"]]);
});

test.each([
  ["sudo rm -rf ../x", ["delete /x"]],
  ['rm -rf ~/x "$HOME/y"', ["delete /home/dev/x", "delete /home/dev/y"]],
  ["find ../x -name '*.log' -delete", ["delete /x"]],
  ["timeout 9 find -L ~/x -type f -exec rm {} +", ["delete /home/dev/x"]],
  ["npx rimraf dist ../x", ["delete /x"]],
  ["find src -name '*.pyc' -delete", []],
  ["find ../x -name a", []],
])("%s deletes outside the project: %j", (line, expected) => expect(writes(line)).toEqual(expected));
