import { isDeepStrictEqual } from "node:util";
import { schema as published } from "@octokit/graphql-schema";
import { buildClientSchema, graphqlSync, type GraphQLResolveInfo, Kind } from "graphql";
import type { Call, Reply } from "../../support/fake-github-api.js";

const schema = buildClientSchema(published.json);

/** A reply names an object's type only when asked to. Otherwise it is the type that the query expects. */
function typeOf(value: { __typename?: string }, _: unknown, { fieldNodes }: GraphQLResolveInfo): string | undefined {
  const selections = fieldNodes.flatMap(({ selectionSet }) => selectionSet?.selections ?? []);
  const { __typename: named } = value;
  return named ?? selections.find((each) => each.kind === Kind.INLINE_FRAGMENT)?.typeCondition?.name.value;
}

/**
 * How one query, its variables and its reply differ from GitHub's GraphQL schema. The query is run over the reply's own
 * data, and a sound reply comes out of that unchanged.
 */
export function graphqlProblems({ input }: Call, { body }: Reply): string[] {
  const { query, variables } = JSON.parse(input);
  const { data } = (body ?? {}) as { data?: object };
  const result = graphqlSync({
    schema,
    source: query,
    variableValues: variables,
    rootValue: data ?? {},
    fieldResolver: (parent, _arguments, _context, { path }) => parent[path.key],
    typeResolver: typeOf,
  });
  // An error with a path is the reply's. A refusal has no data to check.
  const errors = (result.errors ?? []).filter(({ path }) => data || !path);
  if (errors.length > 0) return errors.map(({ message }) => message);
  const isAsAsked = !data || isDeepStrictEqual(JSON.parse(JSON.stringify(result.data)), data);
  return isAsAsked ? [] : ["the reply does not hold exactly the fields that were asked for"];
}
