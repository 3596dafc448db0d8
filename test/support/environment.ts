// Source that a test calls directly reads `process.env`, and hands it to git. It must not find the developer's there.
const KEPT = /^(PATH|TMPDIR|NODE_ENV|NO_COLOR|FORCE_COLOR|VITEST\w*|TASKFENCE_(SEEDS|FIRST_SEED|EVERY_POINT))$/;

for (const name of Object.keys(process.env)) {
  if (!KEPT.test(name)) delete process.env[name];
}
Object.assign(process.env, { HOME: "/nonexistent", GIT_CONFIG_NOSYSTEM: "1" });
