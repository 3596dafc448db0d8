import * as z from "zod/mini";
import type { GitHub } from "./client.js";

const viewerSchema = z.object({ data: z.object({ viewer: z.object({ login: z.string() }) }) });
const installationSchema = z.object({ tokenType: z.literal("installation") });

/**
 * The login that the token comments under. Only GraphQL answers for every kind of token. Without it the answer is a
 * guess. `GET /user` is not asked about a workflow or app token: GitHub refuses, and other servers name the app's owner.
 */
export async function whoAmI({ api, graphqlUrl }: GitHub): Promise<{ login: string; certain: boolean }> {
  try {
    const { data } = await api.request(`POST ${graphqlUrl}`, { query: "query { viewer { login } }" });
    return { login: viewerSchema.parse(data).data.viewer.login, certain: true };
  } catch {
    const isApp = installationSchema.safeParse(await api.auth()).success;
    const user = isApp ? undefined : await api.rest.users.getAuthenticated().catch(() => undefined);
    return { login: user?.data.login ?? "github-actions[bot]", certain: false };
  }
}
