import { createRequire } from "node:module";
import { Ajv } from "ajv";
import addFormats from "ajv-formats";
import type { Call, Reply } from "../../support/fake-github-api.js";

const description = createRequire(import.meta.url)("@octokit/openapi/generated/api.github.com.json");

/** OpenAPI 3.0 allows `nullable` with no `type` beside it, where it has no effect. Ajv refuses that. */
function dropLoneNullables(node): void {
  if (typeof node !== "object" || node === null) return;
  if (typeof node.nullable === "boolean" && node.type === undefined) delete node.nullable;
  Object.values(node).forEach(dropLoneNullables);
}
dropLoneNullables(description);

const ajv = addFormats(new Ajv({ strict: false, allErrors: true, validateSchema: false, inlineRefs: false }));
ajv.addSchema({ components: { schemas: description.components.schemas } }, "github");
const validators = new Map();

const follow = (node) =>
  node?.$ref
    ? node.$ref
        .split("/")
        .slice(1)
        .reduce((parent, key) => parent[key], description)
    : node;
const jsonSchemaOf = (part) => follow(part)?.content?.["application/json"]?.schema;

function mismatches(what: string, schema: object, value: unknown): string[] {
  const text = JSON.stringify(schema).replaceAll('"#/components/', '"github#/components/');
  if (!validators.has(text)) validators.set(text, ajv.compile(JSON.parse(text)));
  const validate = validators.get(text);
  return validate(value) ? [] : validate.errors.map(({ instancePath, message }) => `${what}${instancePath} ${message}`);
}

function operationFor(route: string) {
  const [method = "", path = ""] = route.split(" ");
  const template = Object.keys(description.paths)
    .filter((each) => new RegExp(`^${each.replace(/\{[^}]+\}/g, "[^/]+")}$`).test(path))
    .filter((each) => description.paths[each][method.toLowerCase()])
    // A literal segment wins over a parameter.
    .sort((a, b) => a.split("{").length - b.split("{").length)[0];
  return template && { template, path, ...description.paths[template][method.toLowerCase()] };
}

function requestProblems(operation, { url, input }: Call): string[] {
  const segments = operation.path.split("/");
  const inPath = operation.template
    .split("/")
    .flatMap((part, index) => (part.startsWith("{") ? [["path", part.slice(1, -1), segments[index]]] : []));
  const inQuery = [...url.searchParams].map((pair) => ["query", ...pair]);
  const problems = [...inPath, ...inQuery].flatMap(([place, name, value]) => {
    const parameter = operation.parameters?.map(follow).find((each) => each.in === place && each.name === name);
    if (!parameter) return `there is no parameter ${name}`;
    return mismatches(name, parameter.schema, parameter.schema.type === "integer" ? Number(value) : value);
  });
  if (input === "") return operation.requestBody?.required ? [...problems, "the request has no body"] : problems;
  const schema = jsonSchemaOf(operation.requestBody);
  if (!schema) return [...problems, "the request takes no body"];
  return [...problems, ...mismatches("request", { ...schema, additionalProperties: false }, JSON.parse(input))];
}

function replyProblems({ responses }, { status, body }: Reply): string[] {
  // Operations list few of the errors that any request can meet, such as a bad token or a rate limit.
  const response = responses[status] ?? (status >= 400 ? description.components.responses.forbidden : undefined);
  if (!response) return [`it never answers ${status}`];
  const schema = jsonSchemaOf(response);
  if (schema) return mismatches("reply", schema, body);
  return body === undefined ? [] : ["the reply takes no body"];
}

/** How one request and its reply differ from GitHub's OpenAPI description. */
export function restProblems(call: Call, reply: Reply): string[] {
  const operation = operationFor(call.route);
  if (!operation) return ["there is no such operation"];
  return [...requestProblems(operation, call), ...replyProblems(operation, reply)];
}
