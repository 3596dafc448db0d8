import { lstatSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import type { project } from "../support/project";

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
