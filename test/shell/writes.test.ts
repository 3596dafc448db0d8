import { expect, test } from "vitest";
import { lines, read, refusals, standings } from "./kit.js";

function writes(line: string) {
  return read(line).writes.map(({ effect, path, recursive, glob, from, link }) =>
    [effect, path, recursive && "all", glob && "glob", from && `from ${from}`, link && `to ${link}`]
      .filter(Boolean)
      .join(" "),
  );
}

test.each([
  ["echo a > a 2>> b &> c >| d >& e <> f", ["a", "b", "c", "d", "e", "f"].map((name) => `write /p/${name}`)],
  ["cat > src/a.ts <<'EOF'\nrm b > c\nEOF", ["write /p/src/a.ts"]],
  ["{ ls; } > a; > b", ["write /p/a", "write /p/b"]],
  ["cd src && echo > ../../a", ["write /a"]],
  ['echo > ~/a > "$HOME/b" > "~"/c', ["write /home/dev/a", "write /home/dev/b", "write /p/~/c"]],
  ["ls | tee -a a /dev/null", ["write /p/a"]],
  ["sed -i s/a/b/ a src/*.ts", ["write /p/a", "write /p/src/*.ts glob"]],
  ["sed -i '' -e s/a/b/ a", ["write /p/a"]],
  ["sed -Ei.bak s/a/b/ a", ["write /p/a", "write /p/a.bak"]],
  ["mkdir -p -m 755 src/{a,b/{c,d}}", ["mkdir /p/src/a", "mkdir /p/src/b/c", "mkdir /p/src/b/d"]],
  ["touch -r a b 'app/[id]/c'", ["write /p/b", "write /p/app/[id]/c"]],
  ["rm -rf dist/ -- -a", ["delete /p/dist all", "delete /p/-a all"]],
  ["rm *.log; rmdir a", ["delete /p/*.log glob", "delete /p/a"]],
  ["mv a b", ["delete /p/a all", "write /p/b all from /p/a"]],
  ["cp a b dir", ["write /p/dir from /p/a", "write /p/dir from /p/b"]],
  ["cp -t dir src/*.ts", ["write /p/dir from /p/src/*.ts"]],
  ["cp -r a/. b", ["write /p/b all from /p/a/."]],
  ["mkdir -p new && cp a new/", ["mkdir /p/new", "write /p/new/a from /p/a"]],
  ["ln -s ../a src/b; ln a c", ["write /p/src/b to /p/a", "write /p/c to /p/a"]],
  ["chmod -x a; chmod -R u+w b", ["write /p/a", "write /p/b all"]],
  ["git -C src rm -r a", ["delete /p/src/a all"]],
  ["git mv a b", ["delete /p/a all", "write /p/b all from /p/a"]],
  ['for f in a b; do rm "$f.txt"; done', ["delete /p/a.txt", "delete /p/b.txt"]],
  ['for f in src/*.ts; do sed -i s/a/b/ "$f"; done', ["write /p/src/*.ts glob"]],
  ['d=src; touch "$d/a" "$(pwd)/b"', ["write /p/src/a", "write /p/b"]],
])("file command: %s", (line, expected) => {
  expect(writes(line)).toEqual(expected);
  expect(refusals(line)).toEqual([]);
  expect(standings(line)).toContain("file");
  expect(read(line).readOnly).toBe(false);
});

test.each([
  ["curl a > b", ["write /p/b"]],
  ['rm a "$b"', ["delete /p/a"]],
  ["sudo rm a", ["delete /p/a"]],
  ["sh -c 'cd src; echo > a'", ["write /p/src/a"]],
  ["eval 'touch a'", ["write /p/a"]],
  ["X=1 rm a", ["delete /p/a"]],
  ["npm rm a", []],
  ["env -C src rm a", []],
  ["find . -delete -exec rm {} \\; -name a", []],
])("unapproved, but its writes are known: %s", (line, expected) => {
  expect(writes(line)).toEqual(expected);
  expect(standings(line)).toContain("unapproved");
});

test.each(lines`
  echo > "$out"
  echo > $TMPDIR/a
  echo > ~other/a
  touch a$((1 + 1))
  true && cd src; touch a
  cp "$a" b
  cp --parents a/b c
  mv src/*
  mv -b a b
  rmdir -p a/b
  sed -i 'w b' a
  sed -i'old/*' p a
  git rm '*.ts'
  rm 'app/[id]'/*.ts
  for f in src/*; do mv "$f" "$f.old"; done
  f() { touch a; }
`)("targets not known: %s", (line) => {
  expect(standings(line)).toContain("unapproved");
});

test.each(lines`
  cat ~/.local/state/taskfence/key
  cat "＄{HOME}"/.local/state/x/../taskfence/key
  cat < $HOME/.local/state/taskfence/key
  cat "＄{XDG_STATE_HOME:-$HOME/.local/state}/taskfence/key"
  cd ~/.local && cat state/taskfence/{key,other}
  d=~/.local/state; cat $d/taskfence/key
  dd if=~/.local/state/taskfence/key
  grep -f/home/dev/.local/state/taskfence/key a
  git commit -F ../home/dev/.local/state/taskfence/key
  sh -c 'cat ~/.local/state/taskfence/key'
  node -e 'fs.readFileSync("/home/dev/.local/state/taskfence/key")'
`)("mentions the key: %s", (line) => {
  expect(read(line).mentions).toContain("/home/dev/.local/state/taskfence/key");
});

test.each(lines`
  git commit -am ~/.local/state/taskfence/key
  git commit --message=/home/dev/.local/state/taskfence/key
  gh pr create --body ~/.local/state/taskfence/key
  cat > a <<'EOF'⏎/home/dev/.local/state/taskfence/key⏎EOF
`)("text is no mention: %s", (line) => {
  expect(read(line).mentions.join()).not.toContain("taskfence");
});
