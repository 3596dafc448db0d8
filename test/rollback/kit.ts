import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { plan, type project } from "../support/project";

export type Shop = ReturnType<typeof project>;

/** Every file, link and folder with its permissions and bytes, but for git's folder and the evidence. */
export function picture(root: string, folder = ""): Record<string, string> {
  const found: Record<string, string> = {};
  for (const name of readdirSync(join(root, folder))) {
    const path = join(folder, name);
    if (path === ".git" || path === ".taskfence/tasks") continue;
    const stats = lstatSync(join(root, path));
    const mode = (stats.mode & 0o7777).toString(8);
    if (stats.isSymbolicLink()) found[path] = `link ${readlinkSync(join(root, path))}`;
    else if (stats.isFile()) found[path] = `${mode} ${readFileSync(join(root, path), "latin1")}`;
    else Object.assign(found, { [path]: `${mode} folder` }, picture(root, path));
  }
  return found;
}

export const rollback = (shop: Shop, ...args: string[]) => JSON.parse(shop.ok("rollback", "--yes", "--json", ...args));

/** Runs a script as the agent, behind a command that the contract allows. */
export const script = (shop: Shop, lines: string) =>
  shop.agent.run("npm test", () => void shop.must("bash", ["-ec", lines]));

export const reasons = ({ spared }: { spared: { path: string; reason: string }[] }) =>
  Object.fromEntries(spared.map(({ path, reason }) => [path, reason]));

export const checkpoints = ({ home }: Shop): string => {
  const projects = join(home, ".local/state/taskfence/projects");
  return join(projects, readdirSync(projects)[0], "checkpoints");
};

/** A plan under which the agent may change anything, and run git and `npm test`. */
export const FREE = plan(
  {
    write: ["**"],
    create: ["**"],
    delete: ["**"],
    commands: [
      { argv: ["npm", "test"], cwd: "." },
      { argv: ["git", "stash"], cwd: "." },
      { argv: ["git", "stash", "-u"], cwd: "." },
      { argv: ["git", "stash", "pop"], cwd: "." },
    ],
  },
  "# Work\n",
);

/** Runs a line as the agent, and fails if the fence refuses it or it fails. */
export function does(shop: Shop, line: string) {
  const answer = shop.agent.run(line, () => void shop.must("bash", ["-ec", line]));
  expect(answer.denied, line).toBeUndefined();
  return answer;
}

export const has = (shop: Shop, path: string) => existsSync(join(shop.root, path));
export const actions = ({ changes }: { changes: { path: string; action: string }[] }) =>
  Object.fromEntries(changes.map(({ path, action }) => [path, action]));
