import { join } from "node:path";
import { audit } from "../../src/audit/audit";
import { plan, project } from "../support/project";
import { folder } from "../support/sandbox";

const NO_HOOKS = ["-c", "core.hooksPath=no-hooks"];
const text = (name: string) => Array.from({ length: 44 }, (_, line) => `${name} line ${line}\n`).join("");

/**
 * The moves of an honest author and of the base. The author edits the top of a file and the base the bottom, so git
 * merges them cleanly. `a` and `b` are on the base; any other name is a file that the task creates.
 */
export function honestHistory() {
  const p = project({
    signers: true,
    config: { requireEvidence: "always", allowCommands: ["git"] },
    files: { "src/a.ts": text("a"), "src/b.ts": text("b") },
  });
  p.git("worktree", "add", "-q", "../upstream", "main");
  const upstream = folder(join(p.dir, "upstream"), p.env);
  let serial = 0;
  let hasAmendedMerge = false;

  const pathIn = (repo: typeof upstream, name: string) =>
    repo.git("ls-files", `src/${name}.ts`, `lib/${name}-*.ts`) || `src/pricing/${name}.ts`;
  function edited(repo: typeof upstream, name: string, line: number): [string, string] {
    const path = pathIn(repo, name);
    const lines = (repo.run("cat", [path]).stdout || text(name)).split("\n");
    return [path, lines.with(line, `${name} edit ${++serial}`).join("\n")];
  }
  function allowed({ denied }: { denied?: string }) {
    if (denied) throw new Error(`An honest call was refused: ${denied}`);
  }
  function git(who: string, ...args: string[]) {
    if (who === "agent") allowed(p.agent.run(["git", ...args].join(" "), () => void p.git(...args)));
    else p.git(...(who === "unhooked" ? NO_HOOKS : []), ...args);
  }
  function commit(who: string, ...flags: string[]) {
    git(who, "commit", "-q", "--allow-empty", "-m", `Work-${++serial}`, ...flags);
  }
  function onBase(files: Record<string, string | null>) {
    upstream.write(files);
    upstream.git("add", "-A");
    upstream.git(...NO_HOOKS, "commit", "-q", "-m", "Someone else's work");
  }

  const moves = {
    approve() {
      // Stashing a file that an earlier task created and never committed deletes it, as far as the disk shows.
      const own = "src/pricing/**";
      p.approve(plan({ write: [pathIn(p, "a"), pathIn(p, "b"), own], delete: [own] }, "# Work\n"));
    },
    complete: () => p.ok("complete", "--yes"),
    export: () => p.ok("export"),
    edit(who: string, name: string) {
      const [path, content] = edited(p, name, (serial * 7) % 16);
      if (who === "agent") allowed(p.agent.write(path, content));
      else p.write({ [path]: content });
    },
    commit(who: string) {
      p.git("add", "-A");
      commit(who);
    },
    partial(who: string, name: string) {
      p.run("git", ["add", pathIn(p, name)]);
      commit(who);
    },
    amend(who: string) {
      p.git("add", "-A");
      commit(who, ...(p.git("rev-list", "main..") === "" ? [] : ["--amend"]));
      hasAmendedMerge ||= p.git("log", "-1", "--format=%p").includes(" ");
    },
    squash(who: string) {
      p.git("reset", "-q", "--soft", p.git("merge-base", "main", "HEAD"));
      hasAmendedMerge = false;
      commit(who);
    },
    baseEdit(name: string) {
      const [path, content] = edited(upstream, name, 24 + ((serial * 7) % 16));
      onBase({ [path]: content, "secrets/prod.json": `${serial}\n` });
    },
    baseRename(name: string) {
      const path = pathIn(upstream, name);
      onBase({ [path]: null, [`lib/${name}-${++serial}.ts`]: upstream.read(path) });
    },
    merge: (who: string) => git(who, "merge", "-q", "--no-edit", "main"),
    rebase(who: string) {
      // A rebase drops merge commits, and with them any work that was amended in.
      if (hasAmendedMerge) moves.merge(who);
      else git(who, "rebase", "-q", "main");
    },
    stash: (who: string) => git(who, "stash", "-q", "-u"),
    pop: (who: string) => p.git("stash", "list") && git(who, "stash", "pop", "-q"),
  };

  return {
    ...p,
    upstream,
    onBase,
    /** Plays moves such as "edit agent a". */
    play(script: readonly string[]) {
      for (const [move, ...args] of script.map((line) => line.split(" "))) moves[move](...args);
    },
    /** Audits a clone, which lacks the objects that only the author's reflog and stash keep. */
    auditClone() {
      const root = join(p.dir, `ci-${++serial}`);
      p.git("clone", "-q", "--no-local", "--bare", p.root, root);
      return audit({ root, base: "main", head: "work" });
    },
  };
}
