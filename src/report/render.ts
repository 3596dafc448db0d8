import type { Audit } from "../audit/types.js";
import { TaskfenceError } from "../system/error.js";
import { VERSION } from "../system/release.js";
import { inertJson } from "./escape.js";
import { type Format, FORMATS } from "./formats.js";
import { renderMarkdown } from "./markdown.js";
import { renderSarif } from "./sarif.js";
import { renderText } from "./text.js";

export type ReportOptions = {
  /** Default: `text`. */
  format?: Format | undefined;
  /** Colour the `text` format for a terminal. */
  color?: boolean | undefined;
};

const RENDERERS: Record<Format, (audit: Audit, color: boolean) => string> = {
  text: (audit, color) => renderText(audit, { color }),
  markdown: (audit) => renderMarkdown(audit),
  json: inertJson,
  sarif: (audit) => renderSarif(audit, VERSION),
};

/** An audit as `taskfence verify` prints it. */
export function renderReport(audit: Audit, { format = "text", color = false }: ReportOptions = {}): string {
  if (FORMATS.includes(format)) return `${RENDERERS[format](audit, color).trimEnd()}\n`;
  throw new TaskfenceError("usage", `There is no report format "${format}".`, `Name one of: ${FORMATS.join(", ")}.`);
}
