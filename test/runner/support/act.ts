import { join } from "node:path";
import { expect } from "vitest";
import { folder, sandbox } from "../../support/sandbox.js";
import { runBeside } from "./programs.js";

type Run = {
  /** In place of actions/checkout, act copies this folder. */
  workspace: string;
  env: Record<string, string>;
  secrets: Record<string, string>;
  /** The folder that holds each Action, by the name that workflows use. */
  actions?: Record<string, string>;
};

/** Runs the workspace's workflows for an event, on this machine, with no container and no download. */
export function runAct(event: string, payload: object, { workspace, ...given }: Run) {
  const { dir, home, env } = sandbox();
  folder(dir, env).write({ "event.json": JSON.stringify(payload) });
  const flags = (flag: string, values = {}) => Object.entries(values).flatMap((pair) => [flag, pair.join("=")]);
  const args = [
    [event, "--eventpath", join(dir, "event.json"), "--action-offline-mode"],
    ["--platform", "ubuntu-latest=-self-hosted", "--container-daemon-socket", "-"],
    ["--no-cache-server", "--cache-server-addr", "127.0.0.1", "--artifact-server-addr", "127.0.0.1"],
    flags("--local-repository", given.actions),
    flags("--secret", given.secrets),
    flags("--env", given.env),
  ];
  const apart = { ACT_DISABLE_VERSION_CHECK: "1", DOCKER_HOST: `unix://${home}/none.sock` };
  return runBeside("act", args.flat(), { cwd: workspace, env: { ...env, ...apart } });
}

/** On a busy machine act loses the last lines of a step's log, so the tests go by its exit code and the server's state. */
export async function expectExit(job: ReturnType<typeof runAct>, expected: number) {
  const { status, log } = await job;
  expect(status, log).toBe(expected);
}
