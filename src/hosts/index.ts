import { CLAUDE } from "./claude/descriptor.js";
import { CODEX } from "./codex/descriptor.js";
import { COPILOT } from "./copilot/descriptor.js";
import { CURSOR } from "./cursor/descriptor.js";
import { GEMINI } from "./gemini/descriptor.js";
import type { Host } from "./host.js";
import { OMP } from "./omp/descriptor.js";
import { OPENCODE } from "./opencode/descriptor.js";
import { PI } from "./pi/descriptor.js";
import { VSCODE } from "./vscode/descriptor.js";

/**
 * Every host. The first is installed by default. Where several take an input for their own, the last is right. After a
 * change here or in a descriptor, run `npm run bundle`.
 */
export const HOSTS: readonly Host[] = [CLAUDE, CODEX, OPENCODE, PI, OMP, COPILOT, VSCODE, CURSOR, GEMINI];
