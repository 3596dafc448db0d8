import { resolve } from "node:path";
import { withHome } from "../../system/paths.js";
import type { Host } from "../host.js";
import { piEvent } from "./adapter.js";
import { piInstaller } from "./installer.js";

export const PI: Host = {
  name: "pi",
  title: "Pi",
  userFolder: () => resolve(withHome(process.env.PI_CODING_AGENT_DIR || "~/.pi/agent")),
  projectFolder: ".pi",
  hooks: { userFile: "extensions/taskfence.js", projectFile: ".pi/extensions/taskfence.js" },
  marks: ["PI_CODING_AGENT"],
  skipsHooksSilently: true,
  adapter: piEvent,
  installer: piInstaller,
};
