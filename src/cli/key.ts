import { findProject } from "../fence/project.js";
import { ownSigner } from "../setup/signer.js";
import { answer } from "./terminal.js";
import type { Common } from "./terminal.js";

export function keyCommand(options: Common): void {
  const signer = ownSigner(findProject(options.root));
  answer(options, signer, [signer.line]);
}
