import { createRequire } from "node:module";
import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";
import { expect, test } from "vitest";
import { renderSarif } from "../../src/report/sarif.js";
import { audit, quoting } from "../report/audits.js";
import { project } from "../support/project.js";

const schema = createRequire(import.meta.url)("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json");
// One of the schema's patterns is not valid under the `u` flag.
const validate = addFormats(new Ajv({ strict: false, allErrors: true, unicodeRegExp: false })).compile(schema);
const errorsIn = (sarif: string) => (validate(JSON.parse(sarif)) ? [] : validate.errors);

test("`verify --format sarif` is valid, with findings on files, on a task and on neither", () => {
  const shop = project({ config: { requireReview: true } });
  shop.approve();
  shop.write({ "app/[id]/a b#é%.tsx": "x\n", "secrets/prod.json": "{}\n" });
  shop.ship();
  const { status, stdout } = shop.taskfence("verify", "--base", "main", "--format", "sarif");
  expect([status, errorsIn(stdout)]).toEqual([1, []]);
  expect(JSON.parse(stdout).runs[0].results.map(({ ruleId }) => ruleId)).toEqual(
    expect.arrayContaining(["out-of-scope", "protected-path", "step-skipped", "review-required"]),
  );
});

test.each(["c:\\a b", "line\nbreak", "\ud800 \u202e", "##[error]{0}", "x".repeat(5000)])(
  "so is a log that quotes awkward text (%#)",
  (text) => expect(errorsIn(renderSarif(quoting(text), "1.2.3"))).toEqual([]),
);

test("so is a log with no findings", () => expect(errorsIn(renderSarif(audit(), "1.2.3"))).toEqual([]));

test("the schema refuses a wrong level and a path that is no URI", () => {
  const sarif = renderSarif(quoting("a b"), "1.2.3");
  expect(errorsIn(sarif.replace('"note"', '"notice"'))).toMatchObject([{ keyword: "enum" }]);
  expect(errorsIn(sarif.replace("a%20b", "a b"))).toMatchObject([{ keyword: "format" }]);
});
