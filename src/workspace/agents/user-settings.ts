/** Reading a host's settings for the few parts that may go into a sandbox. */
import * as z from "zod/mini";
import { readDocument } from "../../contract/json.js";
import { fields, type Input } from "../../hosts/payload.js";
import { readText } from "../../system/file-changes.js";
import { setValue } from "../../system/json-edit.js";

/** A file that cannot be read is an error, or the deny rules in it would be lost without a word. */
export function readSettings(file: string): Input {
  const text = readText(file);
  if (!text?.trim()) return {};
  const remedy = (): string => "Mend the file, then try again.";
  const format = { name: "the settings", schema: z.record(z.string(), z.unknown()), comments: true, fields: remedy };
  return readDocument(text, { file, line: 1 }, { code: "invalid-settings", ...format }).value;
}

/** The text of a settings file that has only the values at these dotted `keys`. A later file outranks an earlier. */
export function onlyKeys(files: readonly string[], keys: readonly string[], start: object = {}): string {
  let text = `${JSON.stringify(start, null, 2)}\n`;
  for (const settings of files.map(readSettings)) {
    for (const path of keys.map((key) => key.split("."))) {
      const value = path.reduce<unknown>((part, name) => fields(part)[name], settings);
      if (value !== undefined) text = setValue(text, path, value);
    }
  }
  return text;
}
