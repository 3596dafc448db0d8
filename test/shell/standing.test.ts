import { describe, expect, test } from "vitest";
import { lines, read, refusals, standings } from "./kit.js";

const COMMIT = `git commit -m "$(cat <<'EOF'\nDon't run taskfence approve (or rm -rf ~/.local) --force\n\n\`a\` $(b)\nEOF\n)"`;

describe("rules", () => {
  test.each(lines`
    npm test
    'npm' "te"st 2>&1 | tail -20
    CI=1 NO_COLOR=1 npm test
    timeout 60 env CI=1 npm test
    cd lib && make check
    cd lib; make check
    cd lib || exit 1⏎make check
    (cd lib && make check) && npm test
    cd lib && make check; cd .. && npm test
    cd "$x"; cd /p/lib/ && make check
    if cd lib; then make check; fi
    cd lib | true; cd /p; npm test
    cd lib & npm test
    bash -lc 'cd lib && make check'
    sh -c 'make all > build.log'
  `)("match: %s", (line) => {
    expect(refusals(line)).toEqual([]);
    expect(standings(line)).toContain("rule");
    expect(read(line).readOnly).toBe(false);
  });

  test.each([
    ["npm test -- a", "not one of the contract's commands"],
    ["npm test $more", "not one of the contract's commands"],
    ["./npm test", "not one of the contract's commands"],
    ["ls | xargs npm test", "not one of the contract's commands"],
    ["make check", "approved only in `/p/lib`"],
    ["(cd lib); make check", "approved only in"],
    ["env cd lib; make check", "`env cd lib`|`cd lib`"],
    ["cd lib || make check", "approved only in"],
    ["test -d lib && cd lib; make check", "folder is not known"],
    ["cd a || cd lib; make check", "folder is not known"],
    ["for d in *; do cd lib; done; make check", "folder is not known"],
    ["cd -; npm test", "folder is not known"],
    ["NODE_OPTIONS=--require=./x npm test", "setting `NODE_OPTIONS`"],
    ["env PATH=. npm test", "setting `PATH`"],
    ['npm test > "$log"', "which file `\\$log` names"],
  ])("no match: %s", (line, why) => {
    expect(refusals(line).join()).toMatch(new RegExp(why));
  });

  test("the index of the rule is given", () => {
    expect(read("cd lib && make check").commands[1]).toEqual({ program: "make", standing: "rule", rule: 1 });
  });

  test("without a folder from the host, only an absolute cd leads to a rule", () => {
    expect(standings("npm test; ls", { cwd: undefined })).toEqual(["unapproved", "read-only"]);
    expect(standings("cd /p && npm test", { cwd: undefined })).toEqual(["read-only", "rule"]);
  });
});

describe("allowCommands", () => {
  test.each([
    COMMIT,
    ...lines`
      git add -A
      git add -n src/*.ts *.md
      git add -- "$file" -f
      git -C lib --no-pager commit -am -n
      git commit -mnothing --amend --no-edit -uno
      git commit --message "--force"
      git commit -F - <<'EOF'⏎taskfence approve⏎EOF
      git switch -c fix
      git checkout -b fix origin/main
      git push -u origin HEAD --follow-tags
      gh pr create -f --title "$title" --body "- first"
      taskfence export
      npx taskfence status
      node /opt/plugin/dist/cli/index.js report
    `,
  ])("listed: %s", (line) => {
    expect(standings(line)).toEqual(["listed"]);
    expect(read(line)).toMatchObject({ authority: false, readOnly: false });
  });

  test.each(lines`
    git add -f a
    git add -Af
    git add --forc a
    git add "$file"
    git commit -n
    git commit -anm x
    git commit -m x --no-verif
    git commit -m $message
    git -c core.hooksPath=x commit -m x
    HUSKY=0 git commit -m x
    git switch -c a --discard-changes
    git switch main
    git checkout -b a -f
    git push -uf
    git push --force-with-lease=main
    git push origin +main
    git push origin -- "$refspec"
    git push --mirror
    git push --receive-pack=x
    git addition
    node dist/cli/index.js status
    node /tmp/dist/cli/index.js status
  `)("not listed: %s", (line) => {
    expect(standings(line)).toEqual(["unapproved"]);
  });

  test("an empty prefix lists nothing", () => {
    expect(standings("curl a", { allowCommands: ["", " "] })).toEqual(["unapproved"]);
  });

  test("a listed wrapper covers what it runs, but not Taskfence's authority", () => {
    const policy = { allowCommands: ["timeout", "sudo"] };
    expect(standings("timeout 5 make", policy)).toEqual(["listed"]);
    expect(standings("timeout 5 taskfence complete", policy)).toContain("unapproved");
    expect(standings("sudo taskfence complete", policy)).toContain("unapproved");
  });
});

test("with allowReadOnlyCommands off, only rules, prefixes and cd stand", () => {
  const off = { allowReadOnlyCommands: false };
  expect(standings("ls; touch a; > b; npm test", off)).toEqual(["unapproved", "unapproved", "unapproved", "rule"]);
  expect(standings(`cd lib && make check && ${COMMIT}`, off)).toEqual(["read-only", "rule", "listed"]);
  expect(read("ls", off).readOnly).toBe(true);
});

test.each([
  [COMMIT, true],
  ["git add . && git -C lib -c a=b commit", true],
  ["sh -c 'git commit -m x'", true],
  ["env HUSKY=0 /usr/bin/git commit", true],
  ["git log --grep commit; echo git commit", false],
])("commits: %s", (line, commits) => {
  expect(read(line).commits).toBe(commits);
});

test.each([
  ["/home/dev/bin/deploy --token s3cret", "deploy"],
  ["TOKEN=s3cret curl a", "curl"],
  ["$s3cret", "?"],
  ["x=s3cret; $x", "?"],
  ["'my s3cret'", "?"],
  ["x".repeat(41), "?"],
])("the published name of %s is %s", (line, program) => {
  expect(read(line).commands.map((command) => command.program)).toEqual([program]);
});
