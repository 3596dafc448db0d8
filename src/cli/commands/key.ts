import { ownSigner } from "../../setup/signer.js";
import { findProject } from "../../state/project.js";
import { answer, type Common } from "../terminal.js";

export function keyCommand(options: Common): void {
  const signer = ownSigner(findProject(options.root));
  answer(options, signer, [signer.line]);
}
