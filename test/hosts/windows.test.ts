import { join } from "node:path";
import { expect, test } from "vitest";
import { HOOK, project } from "../support/project";

test("where Node reports Windows, a forbidden call goes through and WSL is suggested once", () => {
  const shop = project();
  const preload = join(shop.dir, "windows.cjs");
  shop.write({ [preload]: 'Object.defineProperty(process, "platform", { value: "win32" });' });
  const tool_input = { command: "taskfence complete --yes" };
  const input = JSON.stringify({ hook_event_name: "PreToolUse", cwd: shop.root, tool_name: "Bash", tool_input });
  const call = () => shop.run(process.execPath, ["--require", preload, HOOK, "claude"], { input });

  expect(JSON.parse(call().stdout)).toEqual({ systemMessage: expect.stringContaining("WSL") });
  expect(call()).toEqual({ status: 0, stdout: "", stderr: "" });
});
