/** The hosts whose events reach the hook through a plugin. */
import { OMP } from "./omp/adapter.js";
import { OPENCODE } from "./opencode/adapter.js";
import { PI } from "./pi/adapter.js";
import { relayedHook } from "./relay.js";
import type { Hook } from "./reply.js";

export const opencodeHook: Hook = (json, root) => relayedHook(OPENCODE, json, root);
export const piHook: Hook = (json, root) => relayedHook(PI, json, root);
export const ompHook: Hook = (json, root) => relayedHook(OMP, json, root);
