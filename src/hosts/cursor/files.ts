import { join } from "node:path";
import { homeFolder } from "../../system/paths.js";

export const cursorFolder = (): string => join(homeFolder(), ".cursor");
