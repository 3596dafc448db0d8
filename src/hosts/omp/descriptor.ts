import { join, resolve } from "node:path";
import { homeFolder } from "../../system/paths.js";
import type { Host } from "../host.js";
import { pluginInstaller } from "../install/plugin.js";
import { ompEvent } from "./adapter.js";

export const OMP: Host = {
  name: "omp",
  title: "OMP",
  userFolder() {
    const { PI_CODING_AGENT_DIR: own, PI_CONFIG_DIR: name } = process.env;
    return resolve(own || join(homeFolder(), name || ".omp", "agent"));
  },
  projectFolder: ".omp",
  hooks: { userFile: "extensions/taskfence.js", projectFile: ".omp/extensions/taskfence.js" },
  marks: ["OMPCODE"],
  skipsHooksSilently: true,
  adapter: ompEvent,
  installer: (host) => pluginInstaller(host, "pi"),
};
