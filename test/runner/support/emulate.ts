import { sign } from "node:crypto";
import { Octokit } from "@octokit/rest";
import { createEmulator } from "emulate";
import { onTestFinished } from "vitest";

export const SHOP = { owner: "dana", repo: "shop" };

/** The repository dana/shop on emulate, a stand-in for GitHub that others wrote. Dana's token is `personal`. */
export async function emulatedGitHub() {
  const app = {
    app_id: 1,
    slug: "fence-app",
    name: "Fence",
    permissions: { contents: "read", issues: "write", pull_requests: "write" },
    installations: [{ installation_id: 1, account: "dana" }],
  };
  const github = { users: [{ login: "dana" }], repos: [{ owner: "dana", name: "shop" }], apps: [app] };
  const seed = { tokens: { personal: { login: "dana", scopes: ["repo"] } }, github };
  const emulator = await createEmulator({ service: "github", port: 0, seed });
  onTestFinished(() => emulator.close());
  const url = `http://127.0.0.1:${new URL(emulator.url).port}`;

  async function appToken(access: "read" | "write"): Promise<string> {
    const now = Math.floor(Date.now() / 1000);
    const claims = [{ alg: "RS256" }, { iss: "1", iat: now - 60, exp: now + 300 }]
      .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
      .join(".");
    const signature = sign("sha256", Buffer.from(claims), emulator.generatedSecrets[0].value).toString("base64url");
    const { apps } = new Octokit({ baseUrl: url, auth: `${claims}.${signature}` }).rest;
    const permissions = { issues: access, pull_requests: access };
    return (await apps.createInstallationAccessToken({ installation_id: 1, permissions })).data.token;
  }

  return { url, appToken, api: new Octokit({ baseUrl: url, auth: "personal" }) };
}
