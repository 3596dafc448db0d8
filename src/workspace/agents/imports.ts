/** `@path` in an instruction file takes in another. From a copy of the file, the host would not find it or not trust it. */
import { dirname, resolve } from "node:path";
import { statOf } from "../../system/file-times.js";
import { realPath, withHome } from "../../system/paths.js";

// Code, in which nothing is imported, or else an import.
const IMPORT = /^(```|~~~)[^]*?^\1|`[^`\n]*`|(?<=^|\s)@((?:\\ |[^\s#\\])+)/gm;

/** The `text` of `file`, followed by all the prose that it imports. */
export function withImports(file: string, text: string, read: (file: string) => Buffer | undefined): string {
  const seen = new Set([realPath(file)]);
  const parts = [{ file, text }];
  const done: string[] = [];
  for (const part of parts) {
    const replace = (whole: string, _fence: unknown, named: string | undefined): string => {
      const found = named === undefined ? undefined : findImport(part.file, named);
      if (named === undefined || found === undefined) return whole;
      const real = realPath(found);
      // Anything but prose may be a secret, so it stays where the sandbox decides whether it can be read.
      if (!/\.(md|txt)$/.test(real)) return `@${found.replaceAll(" ", "\\ ")}`;
      const content = seen.has(real) ? undefined : read(found);
      seen.add(real);
      if (content) parts.push({ file: found, text: `Contents of \`${named}\`:\n\n${content.toString()}` });
      return `\`${named}\``;
    };
    done.push(part.text.replace(IMPORT, replace));
  }
  return done.join("\n\n");
}

/** Where `from` is a link, the import may lie beside the link or beside its target. */
function findImport(from: string, named: string): string | undefined {
  return [from, realPath(from)]
    .map((each) => resolve(dirname(each), withHome(named.replaceAll("\\ ", " "))))
    .find((each) => statOf(realPath(each))?.isFile());
}
