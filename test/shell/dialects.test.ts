import { expect, test } from "vitest";
import { lines, read, refusals } from "./kit.js";

test.each(lines`
  xxd -r -ps dump.hex README.md
  xxd -r -postscript dump.hex README.md
  xxd -bits a README.md
  xxd -c8 a README.md
  xxd -cols 8 a README.md
  xxd a -u
  uniq a -c
  base64 -i a -o README.md
  tree -I -- -o README.md
  sort -y -o README.md a
  arch -arm64 rm README.md
  sed -l 'w README.md' a
  sed 'w README.md' -e p a
  find . -exec echo ';a' -delete -exec echo \;
  touch a -r README.md
  truncate -s 0 a -r README.md
  tee a -a
`)("refused for what one system's program does with it: %s", (line) => {
  expect(refusals(line)).not.toEqual([]);
});

test.each([
  "sed -l -i '' s/a/b/ README.md",
  "sed -li '' s/a/b/ README.md",
  "sed -I '' s/a/b/ README.md",
  "sed -i .bak s/a/b/ README.md",
  "sed s/a/b/ README.md -i",
  "chmod README.md -w",
  "chmod -w,+x README.md",
  "echo a >! README.md",
  "echo a &>| README.md",
])("is known to write the README: %s", (line) => {
  expect(read(line).writes.map(({ path }) => path)).toContain("/p/README.md");
});

test.each(lines`
  path=.; ls
  for path in bin; do ls; done
  printf %d f=1
  test -t f=1
  COLUMNS=f=1 ls
  f=a; echo $~f
  echo ＄{f:-*(e:x:)}
  f=src/a; rm $f:h
  f=src/a; rm "$f[1,3]"
  cd +1 && touch a
  command cd src; touch a
  ls 12> /dev/null
  wc -l a<1-9> /dev/null
  =rm a
`)("refused for what zsh does with it: %s", (line) => {
  expect(refusals(line)).not.toEqual([]);
});

test.each(lines`
  xxd -ps a; xxd -l 64 -s 16 a; xxd -len 64 a; xxd -c8 -g1 a; xxd -r -p a -
  uniq -c a; uniq -f 1 a; base64 -w0 a; base64 -i a; arch; tree -I dist -- src
  sed -n 1,5p a; sed -l 80 -n l web/a; sed -n -e /warn/p www/a; sed 's/a/b/' -n a
  for path in src/*.ts; do wc -l "$path"; done
  for f in src/*.ts; do echo "$f: $(wc -l < "$f")" "$f:1" "＄{f}[0]"; done
  printf '%-20s %5d %.2f\n' name 3 1.5; [ -t 1 ]; COLUMNS=200 ps aux
  grep -rn 'a >! b' src; [ "$a" = b ]; echo ===; ls src/**/*.ts 2>&1 | head
  find . -name '*.ts' -exec grep -l 'a;' {} +
`)("still read-only: %s", (line) => {
  expect(refusals(line)).toEqual([]);
  expect(read(line).readOnly).toBe(true);
});

test.each(["noglob", "nocorrect", "repeat 2", "arch -arm64"])("an authority command is seen behind %s", (wrapper) => {
  expect(read(`${wrapper} taskfence approve plan.md`).authority).toBe(true);
});
