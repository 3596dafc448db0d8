/** Package managers write to the home folder, which a sandbox cannot. A store shared with the host could be poisoned. */
import { join } from "node:path";

/**
 * By tool: each variable, and its folder among the task's own. `XDG_DATA_HOME` and `RUSTUP_HOME` stay as they are,
 * since version managers find the host's toolchains through them.
 */
const STORES: Record<string, Record<string, string>> = {
  // pnpm keeps its locks in the runtime folder, if that exists and is private.
  any: { XDG_CACHE_HOME: "cache", XDG_RUNTIME_DIR: "." },
  npm: { npm_config_cache: "cache/npm" },
  pnpm: {
    PNPM_HOME: "pnpm",
    pnpm_config_store_dir: "pnpm/store",
    pnpm_config_state_dir: "pnpm/state",
    pnpm_config_cache_dir: "cache/pnpm",
  },
  yarn: { YARN_GLOBAL_FOLDER: "yarn" },
  corepack: { COREPACK_HOME: "cache/corepack" },
  bun: { BUN_INSTALL_CACHE_DIR: "cache/bun" },
  cargo: { CARGO_HOME: "cargo" },
  go: { GOPATH: "go", GOMODCACHE: "go/pkg/mod", GOCACHE: "cache/go-build" },
  python: { PIP_CACHE_DIR: "cache/pip", UV_CACHE_DIR: "cache/uv" },
};

export function storeVariables(scratch: string): Record<string, string> {
  const rows = Object.values(STORES).flatMap((row) => Object.entries(row));
  return Object.fromEntries(rows.map(([name, folder]) => [name, join(scratch, folder)]));
}
