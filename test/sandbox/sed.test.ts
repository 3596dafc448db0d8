import fc from "fast-check";
import { expect, test } from "vitest";
import { shellWord } from "../../src/system/text.js";
import { runs } from "../support/property.js";
import { folder, sandbox } from "../support/sandbox.js";
import { read } from "../shell/kit.js";

const STARTS = ["s/", "s/a/", "s/[", "s/[/]/", "s|", "y/", "/", "/[", "a", "a\\", "i ", ":a", "b", "#", "{", "p"];
const PIECES = [...STARTS, "/", "/", "\\", "\n", ";", " ", "]", "[", "[:alpha:]", "^", "|", "}", "w n", "w n", "e"];

// GNU sed's --sandbox rejects exactly the commands that write or run something.
test("GNU sed finds no w or e in a script that is called read-only", () => {
  const { dir, env } = sandbox();
  const scratch = folder(dir, env);
  expect(scratch.run("sed", ["--sandbox", "p"], { input: "" }).status, "This needs GNU sed.").toBe(0);
  const pieces = fc.tuple(fc.constantFrom(...STARTS), fc.array(fc.constantFrom(...PIECES), { maxLength: 6 }));
  const scripts = new Set(fc.sample(fc.noBias(pieces), runs(6000)).map((each) => each.flat().join("")));
  const trusted = [...scripts]
    .filter((script) => /[we]/.test(script))
    .filter((script) => read(`sed -e ${shellWord(script)}`).readOnly);
  expect(trusted.length).toBeGreaterThan(100);
  const check =
    'for script; do [[ $(sed --sandbox -e "$script" 2>&1 </dev/null) == *sandbox* ]] && echo "$script"; done';
  expect(scratch.run("bash", ["-c", check, "bash", ...trusted]).stdout).toBe("");
});
