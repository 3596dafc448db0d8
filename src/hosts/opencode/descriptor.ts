import { join, resolve } from "node:path";
import { homeFolder } from "../../system/paths.js";
import type { Host } from "../host.js";
import { pluginInstaller } from "../install/plugin.js";
import { plansIn } from "../install/saved-plans.js";
import { opencodeEvent } from "./adapter.js";

export const OPENCODE: Host = {
  name: "opencode",
  title: "OpenCode",
  userFolder: () => resolve(process.env.XDG_CONFIG_HOME || join(homeFolder(), ".config"), "opencode"),
  projectFolder: ".opencode",
  hooks: { userFile: "plugins/taskfence.js", projectFile: ".opencode/plugins/taskfence.js" },
  marks: ["OPENCODE"],
  skipsHooksSilently: true,
  savedPlans: ({ root }) => ({ own: plansIn(join(root, ".opencode/plans")) }),
  adapter: opencodeEvent,
  installer: (host) => pluginInstaller(host, "opencode"),
};
