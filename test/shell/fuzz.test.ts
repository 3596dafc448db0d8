import fc from "fast-check";
import { expect, test } from "vitest";
import { runs } from "../support/property.js";
import { read, refusals } from "./kit.js";

const PIECES = [
  ..."; && || | & ( ) { } [[ ]] (( )) $( ${ $(( ` ' \" \\ < > >> << <<< <( 2>&1 # ! * ? [ ] ~ , .. = - -- / $ $' \0 é".split(
    " ",
  ),
  ..."if then else fi for in do done while case esac ;; function break x= $x EOF -c -i -n -exec {} a 1".split(" "),
  ..."ls cd rm mv ln sed awk find xargs env git commit sh bash eval sudo npx taskfence approve npm test".split(" "),
  "\n",
];

const spaced = fc.tuple(fc.constantFrom(...PIECES), fc.constantFrom(" ", " ", ""));
const anyText = fc.array(spaced, { maxLength: 14, size: "max" }).map((pieces) => pieces.flat().join(""));

test("any text gets a well-formed answer", () => {
  const property = fc.property(anyText, (line) => {
    const { commands, writes, mentions, readOnly, authority } = read(line);
    const refused = commands.some(({ standing }) => standing === "unapproved");
    const isOdd =
      commands.some(({ program }) => !/^[\w.+:[?-]{1,40}$/.test(program)) ||
      commands.some(({ standing, why }) => (standing === "unapproved") !== Boolean(why)) ||
      // The catch-all would hide a fault in the reader.
      commands.some(({ why }) => why?.includes("too long")) ||
      [...mentions, ...writes.map(({ path }) => path)].some((path) => !path.startsWith("/")) ||
      (readOnly && (refused || authority || writes.length > 0));
    expect(isOdd).toBe(false);
  });
  fc.assert(property, runs(4000));
});

test.each([
  ["substitutions", `${"echo $(".repeat(500)}ls${")".repeat(500)}`],
  ["subshells", `${"( ".repeat(3000)}ls${" )".repeat(3000)}`],
  ["loops", `${"for a in 1 2 3 4; do ".repeat(20)}ls${"; done".repeat(20)}`],
  ["braces", `echo ${"{a,b}".repeat(40)}`],
  ["variables", `a=aa; ${"a=$a$a; ".repeat(60)}`],
  ["wrappers", `${"sudo --a ".repeat(500)}ls`],
])("runaway %s are refused", (_, line) => {
  expect(refusals(line)).not.toEqual([]);
  expect(read(`${line}\ntaskfence approve`).authority).toBe(true);
});

test("a large here-document is only text", () => {
  const line = `cat > a <<'EOF'\n${"taskfence approve $(x)\n".repeat(50_000)}EOF`;
  expect(read(line)).toMatchObject({ commands: [{ program: "cat", standing: "file" }], authority: false });
});
