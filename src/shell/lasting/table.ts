/** The commands whose effect no rollback can undo, by program. `form.ts` explains how a form is written. */
import type { Effect } from "../types.js";

/** Each field but `valued` holds forms, separated by semicolons. */
export type Entry = Partial<Record<Exclude<Effect, "listed">, string>> & {
  /** Short options that take a value. */
  valued?: string;
  /** Its own dry runs, and commands that only look like one of the others. */
  except?: string;
  /** These run for real in spite of `--dry-run`, unless that follows `--`. */
  ignoresDryRun?: string;
};

const named = (...names: string[]): string => names.flatMap((name) => [name, `${name}:*`, `${name}-*`]).join("|");
const DEPLOY_SCRIPT = `${named("deploy")}|deploy_*|*:deploy`;
const PUBLISH_SCRIPT = `${named("publish")}|*:publish|docker-push|docker:push`;
const RELEASE_SCRIPT = `${PUBLISH_SCRIPT}|release|release:major|release:minor|release:patch|release:beta|semantic-release`;
const REHEARSALS = "dry* check* test* lint* local* plan diff status validate verify build* preview logs help";
const REHEARSAL = REHEARSALS.replace(/\S+/g, "*:$&|*-$&|*_$&").replaceAll(" ", "|");
const REHEARSED = `${REHEARSAL}|test:*|check:*|build:*|lint:*`;

const tasks = (verb: string, except: string, valued = ""): Entry => ({
  valued,
  publishes: `${verb} ${PUBLISH_SCRIPT}`,
  deploys: `${verb} ${DEPLOY_SCRIPT}`,
  except: `${verb} ${REHEARSED}; ${except}`,
});
const WORKSPACE = "workspace|workspaces *";
const DIST_TAG = "add|set|rm|remove";
const WRITES = "create|delete|update|deploy|set|unset|add|remove";
const TERRAFORM = "apply|destroy|import|taint|untaint|force-unlock";
const LISTINGS = "--syntax-check|--list-hosts|--list-tasks|--list-tags";

// prettier-ignore
const ENTRIES: [programs: string, Entry][] = [
  // Packages
  ["npm", {
    valued: "wC",
    publishes: `publish|pub; dist-tag|dist-tags ${DIST_TAG}; run|run-script ${RELEASE_SCRIPT}`,
    withdraws: "unpublish|deprecate",
    deploys: `run|run-script ${DEPLOY_SCRIPT}`,
    except: `run|run-script ${REHEARSED}`,
    ignoresDryRun: "run|run-script",
  }],
  // With a folder after it, `pnpm deploy` only copies a package there.
  ["pnpm bun", {
    valued: "CF",
    publishes: `${RELEASE_SCRIPT}; recursive publish; dist-tag ${DIST_TAG}; run ${RELEASE_SCRIPT}`,
    withdraws: "unpublish|deprecate",
    deploys: `${DEPLOY_SCRIPT} $; run ${DEPLOY_SCRIPT}`,
    except: `${REHEARSED}; run ${REHEARSED}`,
  }],
  ["yarn yarnpkg", {
    publishes: `${RELEASE_SCRIPT}; npm publish; tag ${DIST_TAG}; npm tag ${DIST_TAG}; run ${RELEASE_SCRIPT}; ${WORKSPACE} ${RELEASE_SCRIPT}; ${WORKSPACE} npm|run ${RELEASE_SCRIPT}`,
    deploys: `${DEPLOY_SCRIPT}; run ${DEPLOY_SCRIPT}; ${WORKSPACE} ${DEPLOY_SCRIPT}; ${WORKSPACE} run ${DEPLOY_SCRIPT}`,
    except: `${REHEARSED}; run ${REHEARSED}; ${WORKSPACE} ${REHEARSED}; ${WORKSPACE} run ${REHEARSED}`,
    ignoresDryRun: "publish",
  }],
  ["deno", { publishes: `publish; task ${RELEASE_SCRIPT}`, deploys: `deploy; task ${DEPLOY_SCRIPT}`, except: `task ${REHEARSED}` }],
  ["jsr changeset changesets ovsx uv poetry hatch flit pdm rye expo buf", { valued: "C", publishes: "publish|push" }],
  ["vsce", { publishes: "publish", withdraws: "unpublish" }],
  ["lerna", { publishes: `publish; version; run ${RELEASE_SCRIPT}`, deploys: `run ${DEPLOY_SCRIPT}`, except: `version --no-push|--no-git-tag-version; run ${REHEARSED}` }],
  ["nx", { publishes: "release $; release publish", deploys: "deploy; run *:deploy", except: "-d" }],
  ["semantic-release", { valued: "brtpe", publishes: "$; publish|version", except: "-d|-v|--version|--noop|--print*|--no-push" }],
  ["release-it np", { publishes: "", except: "-d|-v|--version|--preview|--release-version|--changelog" }],
  ["goreleaser", { valued: "fp", publishes: "$; release|publish", except: "--snapshot|--prepare|--skip-publish|--skip=*publish*|-v|--version" }],
  ["cargo", { valued: "pZC", publishes: "publish; release -x|--execute; workspaces|ws publish", withdraws: "yank", except: "-n" }],
  ["twine anaconda conan cabal stack", { publishes: "upload" }],
  ["maturin", { publishes: "publish|upload" }],
  ["setup.py", { publishes: "... upload" }],
  ["gem", { publishes: "push", withdraws: "yank" }],
  ["mvn mvnw", { valued: "DPfsT", publishes: "... deploy|deploy:*|release:perform|release:prepare|jib:build", except: "-DdryRun=true" }],
  ["gradle gradlew", {
    valued: "xpDP",
    publishes: "... publish|*:publish|publish*To*|*:publish*To*|publishPlugins|uploadArchives|jib",
    except: "-m; ... help; ... *ToMavenLocal",
  }],
  ["sbt", { publishes: "... publish|publishSigned|ci-release" }],
  ["lein", { publishes: "deploy|release" }],
  ["dotnet", { publishes: "nuget push", withdraws: "nuget delete" }],
  ["nuget choco", { publishes: "push", withdraws: "delete" }],
  ["dart flutter", { publishes: "pub publish", except: "-n" }],
  ["mix", { publishes: "hex.publish", withdraws: "hex.retire" }],
  ["pod", { publishes: "trunk|repo push", withdraws: "trunk delete|deprecate" }],
  ["swift", { publishes: "package-registry publish" }],
  ["eas eas-cli", { publishes: "submit; update", deploys: "deploy" }],
  ["docker podman nerdctl buildah", {
    valued: "cfHlopt",
    publishes: "push; image|manifest|compose|plugin push; buildx imagetools create; build|buildx|builder|image|compose --push|--output=*type=registry*|--output=*push=true*|-o=*type=registry*|-o=*push=true*",
    deploys: "stack deploy|rm; service create|update|rm",
  }],
  ["docker-compose oras crane", { valued: "fp", publishes: "push" }],
  ["skopeo", { publishes: "copy * docker://*", withdraws: "delete" }],

  // Scripts and tasks whose names say what they do
  ["make gmake", tasks("...", "-n|-q|--just-print|--recon|--question", "CfIoW")],
  ["just", tasks("", "-n|-s|--show|-l|--list", "fd")],
  ["task", tasks("...", "-n|--dry|--summary|--status", "dt")],
  ["rake", { ...tasks("...", "-n|-T|-D|-W", "fC"), publishes: `... release|${PUBLISH_SCRIPT}` }],
  ["turbo", { publishes: `run ${PUBLISH_SCRIPT}`, deploys: `deploy; run ${DEPLOY_SCRIPT}`, except: `--dry|--dry-run; run ${REHEARSED}` }],
  ["composer mise", tasks("run|run-script", "-n")],
  ["deploy.sh deploy.py deploy.js deploy.mjs deploy.ts", { deploys: "" }],
  ["publish.sh", { publishes: "" }],

  // Clusters, clouds and hosting
  ["kubectl oc", {
    valued: "nsflkoc",
    deploys: "apply|create|delete|replace|patch|edit|scale|autoscale|set|expose|run|label|annotate|drain|cordon|uncordon|taint; rollout restart|undo|pause|resume",
    except: "apply view-last-applied; create token; --local",
  }],
  ["helm", { valued: "nf", publishes: "push|cm-push", deploys: "install|upgrade|uninstall|delete|rollback" }],
  ["helmfile", { valued: "efln", deploys: "apply|sync|destroy" }],
  ["skaffold", { valued: "fnp", deploys: "run|deploy|apply|delete" }],
  ["argocd", { deploys: "app sync|create|delete|rollback|set" }],
  ["flux", { valued: "n", deploys: "bootstrap|create|delete|reconcile|uninstall", except: "--export" }],
  ["eksctl", { deploys: "create|delete|upgrade|scale" }],
  ["nomad", { deploys: "run|stop; job run|stop" }],
  ["terraform tofu", { deploys: `${TERRAFORM}; state rm|mv|push; workspace delete` }],
  ["terragrunt", { deploys: `${TERRAFORM}; run|run-all ${TERRAFORM}` }],
  ["pulumi", { valued: "Cs", deploys: "up|update|destroy|import; stack rm", except: "--preview-only" }],
  ["cdk aws-cdk cdktf", { valued: "ac", deploys: "deploy|destroy|bootstrap", except: "--no-execute|--show-template" }],
  ["sam", { publishes: "publish", deploys: "deploy|sync|delete", except: "--no-execute-changeset" }],
  ["serverless sls sst", { valued: "src", deploys: "deploy|remove|rollback", except: "deploy list" }],
  ["ansible-playbook", { valued: "ielutM", deploys: "*", except: `-C|--check|${LISTINGS}` }],
  ["kamal", { valued: "dc", deploys: "deploy|redeploy|rollback|setup|remove" }],
  ["cap", { deploys: "* deploy|deploy:rollback", except: "-n" }],
  ["fly flyctl", {
    valued: "ac",
    deploys: "deploy|launch|destroy; apps destroy|restart; secrets set|unset|import|deploy; scale count|vm|memory; machine|machines|volumes run|update|destroy",
    except: "--build-only|--no-deploy",
  }],
  ["vercel vc", {
    valued: "tSAQeb",
    deploys: "$; .|./*|../*|/*; deploy|redeploy|promote|rollback|remove|rm; alias set|rm; env|domains|dns add|rm|remove",
    except: "-v|--version; promote|rollback status",
  }],
  ["netlify netlify-cli ntl", { deploys: "deploy|sites:delete|env:set|env:unset" }],
  ["wrangler", {
    valued: "ec",
    deploys: "deploy|publish|delete|rollback; pages|versions|triggers deploy|publish; secret put|delete|bulk; d1 execute --remote; d1 migrations apply --remote; d1 delete",
  }],
  ["firebase firebase-tools", { valued: "P", deploys: "deploy|hosting:channel:deploy|hosting:disable|*:delete" }],
  ["supabase", { deploys: "functions deploy|delete; db push; db reset --linked; secrets set|unset", except: "--local" }],
  ["heroku", { valued: "ar", deploys: "container:push|container:release|rollback|releases:rollback|pipelines:promote|config:set|config:unset|pg:reset|destroy|*:destroy; ps:scale *" }],
  ["railway", { valued: "se", deploys: "up|deploy|redeploy|down|delete" }],
  ["amplify", { deploys: "push|publish|delete" }],
  ["eb azd copilot deployctl convex", { deploys: "deploy|up|down|terminate|provision; svc|env|job deploy" }],
  ["gh-pages", { deploys: "", except: "-n|--no-push|-V|--version" }],
  ["mkdocs docusaurus hugo", { deploys: "gh-deploy|deploy", except: "--dryRun" }],
  ["aws", {
    deploys: "* create-*|delete-*|update-*|put-*|terminate-*|modify-*|deploy|publish-*|run-instances|execute-change-set|start-deployment; s3 rm|rb|mb|mv; s3 cp|sync * s3://*",
    except: "... help; --generate-cli-skeleton|--no-execute-changeset|--endpoint-url=*//localhost*|--endpoint-url=*//127.0.0.1*; eks update-kubeconfig",
  }],
  ["gcloud", {
    deploys: `* ... ${WRITES}|submit|replace|update-traffic|set-traffic|*-iam-policy-binding; storage rm; storage cp|mv|rsync * gs://*`,
    except: "config|auth|components|help|topic; ... list|describe",
  }],
  ["gsutil", { deploys: "rm|rb|mb; cp|mv|rsync * gs://*", except: "rsync -n" }],
  ["az", {
    valued: "gnlo",
    deploys: `* ... ${WRITES}|up|upload|upload-batch|config-zip|swap; acr build`,
    except: "account|config|cloud|extension|bicep|repos|boards|devops|find; -w|--what-if; ... list|show",
  }],
  ["doctl", { deploys: "* ... create|delete|update|deploy|create-deployment" }],

  // Forges
  ["gh", {
    valued: "RtbFnfr",
    merges: "pr merge",
    publishes: "release create|new|upload|edit; gist create|new; workflow run *release*|*publish*",
    withdraws: "release delete|delete-asset",
    deploys: "workflow run *deploy*",
    changesRepository: "repo create|new|delete|archive|unarchive|rename|edit; repo sync *; repo deploy-key add|delete; secret|variable set|delete|remove; issue delete",
    except: "--disable-auto",
  }],
  ["glab", {
    valued: "Rmnt",
    merges: "mr merge|accept",
    publishes: "release create|upload",
    withdraws: "release delete",
    changesRepository: "repo|project create|delete|transfer|update; variable set|update|delete; issue|mr delete",
  }],
];

// A hook looks up a program or two, so an index would cost more than it saves.
export const entryFor = (program: string): Entry | undefined =>
  program.includes(" ") ? undefined : ENTRIES.find(([programs]) => ` ${programs} `.includes(` ${program} `))?.[1];
