import { expect, onTestFinished, test, vi } from "vitest";
import { createAdmission, parseSigners } from "../../src/evidence/signers";
import { generateTaskKey, isSignedBy, signWithTaskKey } from "../../src/evidence/sshsig";

const key = generateTaskKey();
const signed = {
  message: "plan",
  signature: signWithTaskKey(key, "plan"),
  key: key.publicKey.split(" ")[1],
  fingerprint: "",
};
const parse = (text: string) => parseSigners(Buffer.from(text.replaceAll("KEY", key.publicKey)), "allowed_signers");

test.each([
  ["dev@example.com KEY a comment", "dev@example.com"],
  ['\ufeff# team\r\n\r\n  josé@example.com\tnamespaces="git,taskfence" KEY\r\n', "josé@example.com"],
  ['old namespaces="git" KEY\nnew namespaces="taskfence" KEY', "new"],
  ["*@example.com KEY", "*@example.com"],
  ['dev namespaces="git" KEY', undefined],
  ['dev valid-before="20200101" KEY', undefined],
  ['dev valid-after="29990101Z" KEY', undefined],
  [`dev ${generateTaskKey().publicKey}`, undefined],
  ["", undefined],
])("signers %#", (text, principal) => {
  expect(createAdmission(parse(text))(signed).name).toBe(principal);
});

test.each([
  ['dev namespaces="git" KEY', 'the line\'s namespaces do not include "taskfence"'],
  ['*@example.com,dev namespaces="git" KEY', 'the line\'s namespaces do not include "taskfence"'],
  ['dev namespaces="taskfence", KEY', "the line's options end in a comma"],
  ['*@example.com namespaces="taskfence", KEY', "the line's options end in a comma"],
  ['dev namespaces="git",namespaces="taskfence" KEY', 'bad options: multiple "namespaces" clauses'],
  ['dev valid-before="20200101" KEY', "key has expired"],
  ['dev valid-after="29990101" KEY', "key is not yet valid"],
  ["dev cert-authority KEY", "its names or options rule the signature out"],
])("a line that has the key and refuses it is named, with the cause: %j", (line, cause) => {
  expect(createAdmission(parse(`# team\n${line}`))(signed).refusal).toBe(
    `allowed_signers:2 has the key, but OpenSSH refuses it: ${cause}.`,
  );
});

test("a line is judged as of the time given, to the second and in UTC, in any order of asking", () => {
  const signers = parse('dev valid-after="20240101",valid-before="202407011200" KEY');
  const at = (time: string) => createAdmission(signers, new Date(time))(signed);
  vi.stubEnv("TZ", "Pacific/Auckland");
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(at("2024-07-01T12:00:01Z")).toMatchObject({ expired: "line" });
  expect(at("2024-07-01T12:00:00Z")).toEqual({
    name: "dev",
    aliases: [],
    until: Date.parse("2024-07-01T12:00:01Z") / 1000,
  });
  expect(at("2023-12-31T23:59:59Z")).toEqual({ refusal: expect.stringContaining("not yet valid") });
  expect(at("2024-01-01T00:00:00Z").name).toBe("dev");
});

test.each([
  ["KEY dev@laptop", "needs a name"],
  [`dev ${key.publicKey.slice(0, -8)}`, "cut short"],
  ["dev namespace=taskfence KEY", "no option"],
  ["Jo van Dam KEY", "not a name, options"],
])("a line that OpenSSH would pass over is an error: %j", (line, words) => {
  expect(() => parse(`# team\n${line}`)).toThrow(new RegExp(`allowed_signers:2: .*${words}`));
});

test("a long list is read as a short one is: each fault has its line, and a key counts only in its own place", () => {
  const usual = `other namespaces="taskfence" ${generateTaskKey().publicKey}\n`.repeat(2500);
  const amid = (line: string) => parse(`${usual}${line}\n${usual}`);
  expect(createAdmission(amid("dev KEY"))(signed).name).toBe("dev");
  expect(createAdmission(parse(`${usual}dev KEY`))(signed).name).toBe("dev");
  expect(createAdmission(amid('dev namespaces="git" KEY'))(signed).refusal).toContain("allowed_signers:2501 ");
  for (const line of ["#dev KEY", `dev ${generateTaskKey().publicKey} KEY`])
    expect(createAdmission(amid(line))(signed)).toEqual({});
  const cut = key.publicKey.slice(0, -1);
  for (const damaged of [cut, `${cut}_`, `${cut}-`, `${cut}AA`, `${cut}A=`, key.publicKey.replace(/AAAAI./, "AAAAIQ")])
    expect(() => amid(`dev ${damaged}`)).toThrow("allowed_signers:2501: the key is damaged");
});

test("a seal's signature fits one key, one message and one spelling", () => {
  expect(isSignedBy(key.publicKey, "plan", signed.signature)).toBe(true);
  expect(isSignedBy(key.publicKey, "plan ", signed.signature)).toBe(false);
  expect(isSignedBy(generateTaskKey().publicKey, "plan", signed.signature)).toBe(false);
  expect(isSignedBy(key.publicKey, "plan", signed.signature.trimEnd())).toBe(false);
  expect(isSignedBy("", "plan", "")).toBe(false);
});
