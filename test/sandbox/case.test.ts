/** On exFAT, which keeps letter case and ignores it, as macOS does by default. Mounting it takes root. */
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { actions, does, rollback } from "../rollback/kit";
import { plan, project } from "../support/project";
import { sandbox } from "../support/sandbox";

function asRoot(...words: string[]): string {
  const [program, ...args] = process.getuid() === 0 ? words : ["sudo", "-n", ...words];
  return execFileSync(program, args, { env: { PATH: "/usr/sbin:/sbin:/usr/bin:/bin" }, stdio: "pipe" })
    .toString()
    .trim();
}

function caseBlindProject() {
  const { dir } = sandbox();
  const [image, at] = [join(dir, "disk"), join(dir, "mounted")];
  mkdirSync(at);
  asRoot("truncate", "-s", "64M", image);
  asRoot("mkfs.exfat", image);
  const device = asRoot("losetup", "--find", "--show", image);
  onTestFinished(() => void asRoot("losetup", "--detach", device));
  asRoot("mount.exfat-fuse", "-o", `uid=${process.getuid()},gid=${process.getgid()}`, device, at);
  onTestFinished(() => void asRoot("umount", at));
  const p = project({ at, signers: true, files: { "src/ui/button.js": "button\n" } });
  expect(p.git("config", "core.ignorecase")).toBe("true");
  return p;
}

test.each([
  ["src/ui/button.js", "src/ui/icon.js"],
  ["src/**", "src/**"],
])("a folder that the disk spells otherwise goes by git's spelling, under %s", (write, create) => {
  const p = caseBlindProject();
  renameSync(join(p.root, "src/ui"), join(p.root, "src/between"));
  renameSync(join(p.root, "src/between"), join(p.root, "src/UI"));
  p.approve(plan({ write: [write], create: [create] }, "# Work\n"));
  // FUSE remembers a file's size and times for a second, under each spelling.
  const slowly = (line: string) => () => void p.must("sh", ["-c", `${line} && sleep 1.1`]);
  const call = { tool_input: { file_path: join(p.root, "src/UI/button.js"), content: "edited at length\n" } };
  expect(p.hook("write-create.pre", call).output).toEqual({});
  slowly("echo edited at length > src/UI/button.js")();
  expect(p.hook("write-create.post", call).output).toEqual({});
  expect(p.agent.write("src/UI/icon.js", "icon\n").output).toEqual({});
  const line = "echo more >> SRC/Ui/Button.js";
  expect(p.agent.run(line, slowly(line)).output).toEqual({});
  expect(p.agent.write("readme.MD", "stray\n").denied).toContain("Changing README.md is not approved");
  p.agent.stop();

  p.ship();
  const origins = { "src/ui/button.js": "agent", "src/ui/icon.js": "agent" };
  expect(p.verify()).toMatchObject({ problems: [], origins });
  expect(actions(rollback(p))).toEqual({ "src/ui/button.js": "restore", "src/ui/icon.js": "remove" });
  expect([p.read("src/ui/button.js"), readdirSync(join(p.root, "src/UI"))]).toEqual(["button\n", ["button.js"]]);
});

test("a file is renamed to other letters with the rights to delete the one and create the other", () => {
  const p = caseBlindProject();
  p.approve(plan({ write: [], create: ["src/Cart.ts"], delete: ["src/cart.ts", "src/auth.ts"] }, "# Work\n"));
  expect(p.agent.run("git mv src/auth.ts src/Auth.ts").denied).toContain("Creating src/Auth.ts is not approved");
  expect(does(p, "git mv src/cart.ts src/Cart.ts").output).toEqual({});
  p.ship();
  expect(p.verify()).toMatchObject({ problems: [], origins: { "src/cart.ts": "agent", "src/Cart.ts": "agent" } });
  rollback(p);
  expect(readdirSync(join(p.root, "src"))).toContain("cart.ts");
});
