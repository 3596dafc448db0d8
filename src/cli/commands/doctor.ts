import { existsSync } from "node:fs";
import { diagnose } from "../../setup/doctor.js";
import { findProject, openProject } from "../../state/project.js";
import { answer, type Common, EXIT } from "../terminal.js";

export function doctorCommand(hosts: string[], options: Common): void {
  // Outside a project there are still the user's hooks to try, but a mistyped --root is an error.
  const project = existsSync(options.root) ? findProject(options.root) : openProject(options.root);
  const checks = diagnose(project, hosts);
  const isHealthy = checks.every(({ status }) => status !== "problem");
  const lines = checks.flatMap(({ name, status, message, remedy }) => {
    const label = `${status.padEnd(9)}${name.padEnd(12)}`;
    return [label + message, ...(remedy === undefined ? [] : [" ".repeat(label.length) + remedy])];
  });
  answer(options, { ok: isHealthy, checks }, lines);
  if (!isHealthy) process.exitCode = EXIT.failedCheck;
}
