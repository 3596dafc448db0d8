// Prints the JSON Schema of .taskfence/config.json, which is generated from the zod schema that parses it.
import { build } from "esbuild";

const { outputFiles } = await build({
  stdin: {
    contents: `
      import { toJSONSchema } from "zod/mini";
      import { configSchema } from "../src/contract/config-file";
      export default toJSONSchema(configSchema, { io: "input", target: "draft-07" });`,
    resolveDir: import.meta.dirname,
  },
  bundle: true,
  format: "esm",
  mainFields: ["module", "main"],
  platform: "node",
  write: false,
});
const { default: schema } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
console.log(JSON.stringify({ ...schema, title: "Taskfence config", allowComments: true }, null, 2));
