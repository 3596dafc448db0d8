import { expect, test } from "vitest";
import { lines, read } from "./kit.js";

const effects = (line: string, policy = {}) => read(line, policy).lasting.map(({ effect }) => effect);

test.each(lines`
  npm publish
  npm publish --dry-run=false
  npm publish --dry-run false
  npm publish --dry-run --no-dry-run
  npm --workspace shop publish --tag next
  npm -w shop --userconfig ci.rc publish
  npm dist-tag add shop@2 latest
  npm run release
  pnpm -r --filter './packages/*' publish --no-git-checks
  yarn publish --dry-run
  yarn workspaces foreach -A npm publish
  yarn workspace shop npm publish
  bun publish
  deno publish
  cargo +nightly publish -p shop
  cargo release patch --execute
  twine upload dist/*
  python3.12 -m twine upload dist/*
  uv run --with twine twine upload dist/*
  uvx twine upload dist/*
  uv publish
  poetry publish --build
  gem push shop-2.gem
  bundle exec rake release
  docker push shop:2
  docker --context ci image push shop:2
  docker buildx build --platform linux/arm64 -t shop:2 --push .
  docker buildx build -o type=registry .
  podman push shop:2
  ./mvnw -B -DskipTests clean deploy
  ./gradlew clean :lib:publish
  dotnet nuget push shop.nupkg -k key
  helm push shop.tgz oci://example.com/charts
  gh release create v2 --notes "--dry-run"
  gh -R o/r release upload v2 shop.zip
  gh api repos/o/r/releases -f tag_name=v2
  npx @changesets/cli publish
  pnpm changeset publish
  npx lerna publish from-git
  npx semantic-release
  goreleaser release --clean
  npx @vscode/vsce publish
  make publish
  env CI=1 npm publish
  env -u TOKEN npm publish
  sudo -u ci /usr/local/bin/npm publish
  cd web && npm run build && npm publish 2>&1 | tail -3
  echo "$(npm publish)"
  ls packages | xargs -n1 npm publish
  find . -name '*.gem' -exec gem push {} \;
  bash <<'EOF'⏎npm publish⏎EOF
  eval "npm publish"
  npx -c 'npm publish'
`)("publishes: %s", (line) => expect(effects(line)).toEqual(["publishes"]));

test.each(lines`
  npm unpublish shop@2
  npm deprecate shop@1 "Use 2"
  cargo yank --version 2.0.0
  gem yank shop -v 2
  gh release delete v2 --yes
`)("withdraws: %s", (line) => expect(effects(line)).toEqual(["withdraws"]));

test.each(lines`
  kubectl apply -f prod.yaml
  kubectl apply -n shop -f prod.yaml
  kubectl -n shop --as admin delete pod web
  kubectl apply --dry-run=none -f prod.yaml
  kubectl rollout restart deploy/web
  kustomize build . | kubectl apply -f -
  helm upgrade --install shop ./chart --version 2
  terraform -chdir=infra apply -auto-approve
  tofu destroy
  terragrunt run-all apply
  pulumi up -y
  fly deploy
  timeout 60 fly deploy
  bash -c 'fly deploy'
  sh -c "flyctl deploy -a $APP"
  vercel
  vercel --prod --token "$TOKEN"
  npx vercel@latest deploy --prebuilt
  netlify deploy --prod
  npx wrangler deploy
  pnpm dlx wrangler pages deploy dist
  bunx wrangler d1 migrations apply shop --remote
  node node_modules/.bin/wrangler deploy
  npm exec -- sls deploy
  dotenv -e .env -- sst deploy
  aws-vault exec prod -- cdk deploy --all
  sam deploy
  firebase deploy --only hosting
  gcloud run deploy shop --source .
  gcloud --project shop app deploy
  aws s3 sync dist s3://shop --delete
  aws --profile prod lambda update-function-code --function-name shop
  aws cloudformation deploy --stack-name shop
  az webapp up -n shop
  az deployment group create -g shop
  heroku container:release web
  railway up
  ansible-playbook -i hosts site.yml
  npm run deploy
  npm run deploy --dry-run
  npm run -s deploy:prod
  yarn deploy
  pnpm deploy
  make -C infra build deploy-staging
  just deploy prod
  ./scripts/deploy.sh
  bash scripts/deploy.sh prod
  gh workflow run deploy.yml
`)("deploys: %s", (line) => expect(effects(line)).toEqual(["deploys"]));

test.each(lines`
  gh pr merge 12 --squash
  gh pr merge --auto
  glab mr merge 12
  gh api -X PUT repos/o/r/pulls/12/merge
  gh api --method=put "/repos/{owner}/{repo}/pulls/$n/merge" -f merge_method=squash
  glab api -X PUT projects/7/merge_requests/12/merge
  gh api graphql -f query='mutation { mergePullRequest(input: {pullRequestId: "x"}) { clientMutationId } }'
  gh api graphql -F query=@- <<'EOF'⏎mutation { enablePullRequestAutoMerge(input: {}) { x } }⏎EOF
  curl -sS -XPUT -H "Authorization: Bearer $T" https://api.github.com/repos/o/r/pulls/12/merge
`)("merges: %s", (line) => expect(effects(line)).toEqual(["merges"]));

test.each(lines`
  gh repo delete o/r --yes
  gh repo edit --visibility public
  gh secret set TOKEN
  gh api -X DELETE repos/o/r
  gh api -X PUT repos/o/r/contents/a.md -f message=x
`)("changes a repository: %s", (line) => expect(effects(line)).toEqual(["changesRepository"]));

test.each(lines`
  npm publish --dry-run
  npm --dry-run=true publish
  npm publish --help
  npm help publish
  npm pack
  npm ls zod
  npm test -- publish
  npm -w publish test
  npm install vercel
  npm --global install vercel
  npm dist-tag ls
  npm run deploy -- --dry-run
  npm run deploy:dry-run
  npm run test:deploy
  npm run release:notes
  npm run publint
  pnpm --silent add -D np
  pnpm --filter web deploy out
  yarn npm publish --dry-run
  yarn info np
  cargo publish -n
  cargo --quiet test publish
  cargo build --release
  cargo release patch
  twine check dist/*
  python -m pytest deploy.py
  node --check scripts/deploy.js
  bash -n deploy.sh
  cat deploy.sh
  docker build -t push .
  docker buildx build --push=false .
  docker run --rm shop push
  docker compose up -d
  dotnet publish -c Release
  mvn clean install
  ./gradlew publishToMavenLocal
  ./gradlew build -x publish
  goreleaser release --snapshot --clean
  goreleaser --skip publish,sign
  goreleaser check
  npx semantic-release --dry-run
  npx changeset version
  make smoke
  make release
  make -n deploy
  make deploy-check
  make -C deploy test
  kubectl get deploy
  kubectl -n apply get pods
  kubectl apply --dry-run=client -f prod.yaml
  kubectl diff -f prod.yaml
  kubectl rollout status deploy/web
  kubectl auth can-i delete pods
  helm template shop ./chart
  helm install shop ./chart --dry-run
  helm plugin install diff
  terraform plan -destroy
  terraform apply -help
  pulumi preview
  fly status
  vercel --version
  vercel env pull
  vercel --debug dev
  vercel --yes ls
  which vercel
  command -v vercel
  npx wrangler deploy --dry-run
  npx wrangler d1 execute shop --local
  cdk diff
  gcloud config set project shop
  gcloud deploy releases list
  gcloud run services describe deploy
  aws s3 cp s3://shop/a .
  aws s3 sync dist s3://shop --dryrun
  aws ec2 describe-instances
  aws --endpoint-url http://localhost:4566 sqs create-queue
  az account set -s shop
  az deployment group create --what-if
  ansible-playbook site.yml --check
  ansible-playbook --version
  gh pr view 12
  gh pr create --title merge --body "Then gh pr merge"
  gh pr comment 12 -b Done
  gh pr merge --disable-auto
  gh release view v2
  gh run rerun 7
  gh workflow run ci.yml
  gh api repos/o/r/pulls/12/merge
  gh api repos/o/r/releases/generate-notes -f tag_name=v2
  gh api -X GET repos/o/r/releases -f per_page=5
  gh api repos/o/r/pulls/12/comments/3/replies -f body=Done
  gh api graphql -f query='query { repository { pullRequest { mergeable } } }'
  gh api graphql -f query='mutation { resolveReviewThread(input: {}) { x } }'
  curl -X PUT http://localhost:3000/repos/o/r/pulls/12/merge
  git merge main
  rg 'fly deploy'
  git commit -m "Explain npm publish"
  echo npm publish
  cat > notes.md <<'EOF'⏎npm publish⏎EOF
  env PORT=9 npm start
  npx tsc
  ls Q&A
`)("runs: %s", (line) => expect(effects(line)).toEqual([]));

test("it is shown by the words that tell", () => {
  expect(read("npx wrangler -e prod pages deploy dist --token secret").lasting).toEqual([
    { program: "wrangler", command: "wrangler pages deploy", effect: "deploys" },
  ]);
});

test.each([
  ["npm publish", "npm publish --tag next", true],
  ["npm publish", "cd web && env CI=1 npm publish", true],
  ["wrangler deploy", "npx wrangler deploy", true],
  ["npx wrangler deploy", "npx wrangler deploy -e prod", true],
  ["gh pr merge", "gh pr merge 12", true],
  ["kubectl apply -n test", "kubectl apply -n prod", false],
  ["npm", "npm publish", false],
  ["npx", "npx vercel", false],
  ["npm run", "npm run deploy", false],
  ["gh pr", "gh pr merge 12", false],
  ["gh api", "gh api -X PUT repos/o/r/pulls/12/merge", false],
  ["docker build", "docker build --push .", false],
  ["vercel", "vercel rm shop", false],
])("whether allowing %j lifts %j: %s", (entry, line, lifts) => {
  expect(effects(line, { allowCommands: [entry] }).length).toBe(lifts ? 0 : 1);
});

test.each([
  ["make migrate", "cd db && timeout 9 make migrate ENV=prod", true],
  ["make migrate", "make -C db migrate", true],
  ["prisma migrate deploy", "npx prisma migrate deploy", true],
  ["./scripts/seed.sh", "bash scripts/seed.sh", true],
  ["psql", "psql -h prod", true],
  ["git push", "git -C web push origin work", true],
  ["make migrate", "make migrate-test", false],
  ["make migrate", "echo make migrate", false],
  ["prisma migrate", "prisma migrate --help", false],
  ["gh", "gh pr create --fill", false],
])("whether asking about %j covers %j: %s", (entry, line, asks) => {
  expect(effects(line, { askCommands: [entry] })).toEqual(asks ? ["listed"] : []);
});
