/** A person and an agent take turns at random, while git rewrites the worktree between them. */
import { existsSync, renameSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { runs } from "../support/property";
import { FILES, plan, project } from "../support/project";

const OLD = ["src/a.ts", "src/b.ts", "src/deep/c.ts", "src/d.crlf", "src/e.loud"];
const NEW = ["src/f.ts", "src/deep/g.ts", "src/h.loud"];
const OTHER_TURNS = ["person", "declined", "command", "commit", "stash", "away", "folder", "merge", "rebase"];

/** `choice` picks the turn's file, and `isSealed` says whether its commit runs the git hook. */
type Turn = { name: string; choice: number; isSealed: boolean };
const anyTurn: fc.Arbitrary<Turn> = fc.record({
  name: fc.constantFrom("agent", "agent", "agent", "agent", "again", "again", "again", ...OTHER_TURNS),
  choice: fc.nat(1000),
  isSealed: fc.boolean(),
});

test.each([
  ["with", true],
  ["without", false],
])("each file's origin is its author's, and a rollback spares the person, %s a filter", (_, hasFilter) => {
  // Every story starts at its full length, and one that fails shrinks by leaving turns out.
  const stories = fc.tuple(...Array.from({ length: 24 }, () => fc.option(anyTurn, { freq: 1000 })));
  const property = fc.property(fc.noBias(stories), (turns) => play(turns.filter(Boolean), hasFilter));
  fc.assert(property, runs(2));
});

function play(script: Turn[], hasFilter: boolean) {
  let turn: Turn = { name: "agent", choice: 0, isSealed: true };
  const pick = (paths: string[]) => paths[turn.choice % paths.length];
  const flags = () => (turn.isSealed ? [] : ["--no-verify"]);
  const p = project({
    signers: true,
    files: {
      ...Object.fromEntries(OLD.map((path) => [path, FILES["src/cart.ts"].toUpperCase()])),
      // Where there is a filter, an edit scan has git hash every file.
      ".gitattributes": `*.crlf text eol=crlf\n${hasFilter ? "*.loud filter=loud\n" : ""}`,
    },
  });
  p.git("config", "filter.loud.clean", "tr a-z A-Z");
  const base = join(p.dir, "base");
  p.git("worktree", "add", "-q", base, "main");
  p.approve(plan({ write: ["src/**"], create: ["src/**"] }, "# Work\n"));
  p.agent.run("npm test", () => {});

  const authors = new Map<string, Set<string>>();
  const story: string[] = [];
  const edit = (who: string, path: string) => {
    authors.set(path, (authors.get(path) ?? new Set<string>()).add(who));
    story.push(path);
    return `${existsSync(join(p.root, path)) ? p.read(path) : ""}${who} ${story.length}\n`;
  };
  const byAgent = (path = pick([...OLD, ...NEW])) =>
    expect(p.agent.write(path, edit("agent", path)).output).toEqual({});
  const commit = (...options: string[]) => {
    p.git("add", "-A");
    p.git("commit", "-q", "--allow-empty", "-m", "Work", ...options);
  };
  const takeBase = (how: string) => {
    const path = join(base, pick(OLD));
    p.must("sed", ["-i.old", `1s/^/BASE ${story.length} /`, path]);
    p.git("-C", base, "commit", "-qam", "Base");
    commit(...flags());
    p.git(how, "-q", "main");
  };
  const turns = {
    agent: () => byAgent(),
    again: () => byAgent(pick([...authors.keys(), OLD[0]])),
    person: (path = pick([...OLD, ...NEW])) => p.write({ [path]: edit("person", path) }),
    declined: () => p.hook("write-create.pre", { tool_input: { file_path: join(p.root, pick(NEW)), content: "no\n" } }),
    command: () => p.agent.run("npm test", () => {}),
    commit: () => commit(...flags()),
    stash: () => p.must("sh", ["-c", "git stash -qu && { ! git rev-parse -q --verify stash || git stash pop -q; }"]),
    away: () => {
      commit("--no-verify");
      p.git("checkout", "-q", "--detach", "main");
      p.git("checkout", "-q", "work");
    },
    folder: () => {
      renameSync(join(p.root, "src/deep"), join(p.dir, "deep"));
      renameSync(join(p.dir, "deep"), join(p.root, "src/deep"));
    },
    merge: () => takeBase("merge"),
    rebase: () => takeBase("rebase"),
  };
  byAgent();
  for (turn of script) {
    story.push(turn.name);
    turns[turn.name]();
  }

  p.ship();
  const isAgents = (path: string) => !authors.get(path).has("person");
  const { problems, origins } = p.verify();
  expect({ problems, origins }, story.join(" ")).toEqual({
    problems: [],
    origins: Object.fromEntries([...authors.keys()].map((path) => [path, isAgents(path) ? "agent" : "external"])),
  });
  const { changes } = JSON.parse(p.ok("rollback", "--dry-run", "--json"));
  expect(changes.map(({ path }) => path).sort(), story.join(" ")).toEqual([...authors.keys()].filter(isAgents).sort());
}
