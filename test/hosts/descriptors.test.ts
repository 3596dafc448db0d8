import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { HOSTS } from "../../src/hosts/index";
import { plan, project } from "../support/project";
import { CHECKOUT } from "../support/sandbox";

test("each folder with a descriptor is listed, under its own name", () => {
  const hosts = join(CHECKOUT, "src/hosts");
  const folders = readdirSync(hosts).filter((name) => existsSync(join(hosts, name, "descriptor.ts")));
  expect(HOSTS.map(({ name }) => name).sort()).toEqual(folders);
});

test("install, doctor, completion, the fence and the audit know every host by its descriptor", () => {
  const p = project({ signers: true });
  const names = HOSTS.map(({ name }) => name);
  expect(p.ok("completion", "bash")).toContain([...names, "all"].join(" "));
  p.ok("install", "all", "--scope", "project");
  const { checks } = JSON.parse(p.taskfence("doctor", "all", "--json").stdout);
  expect(checks.map(({ name }) => name)).toEqual(expect.arrayContaining(names));

  p.commit();
  const written = p.git("diff", "--name-only", "main").split("\n");
  const described = HOSTS.flatMap(({ hooks, settings }) => [hooks.projectFile, ...(settings?.shared ?? [])]);
  expect(written).toEqual([...new Set(described)].sort());
  expect(p.verify().problems).toEqual(written.map((path) => `warning setup-changed ${path}`));

  p.approve(plan({ write: ["**"], create: ["**"] }));
  for (const path of [...written, ...HOSTS.flatMap(({ projectFolder }) => projectFolder?.concat("/any") ?? [])]) {
    expect(p.agent.write(path, "x\n").denied, path).toContain("it is protected");
  }
});
