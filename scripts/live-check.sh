#!/usr/bin/env bash
# The steps of .github/workflows/live-check.yml. WRITER_TOKEN makes every change, and RUNS_TOKEN only reads the runs.
set -euo pipefail
shopt -s inherit_errexit

fail() {
  echo "$1" >&2
  exit 1
}

request() {
  curl --fail --silent --show-error --header "Authorization: Bearer $1" --header "Content-Type: application/json" \
    "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/$2" "${@:3}"
}
get() { request "$1" "$2" --retry 2; }
send() { request "$WRITER_TOKEN" "$2" --request "$1" --data "$3"; }

# Git gets the token through its environment, so that it is written to no file.
git_as_writer() {
  GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0="http.$GITHUB_SERVER_URL/.extraHeader" \
    GIT_CONFIG_VALUE_0="Authorization: Basic $(printf 'x-access-token:%s' "$WRITER_TOKEN" | base64 | tr -d '\n')" git "$@"
}

# Commits the files after $1 on a new branch of that name.
commit() {
  git switch --quiet --create "$prefix/$1"
  git add --force -- "${@:2}"
  git -c user.name="Taskfence live check" -c user.email=live-check@example.invalid commit --quiet --message "$prefix/$1"
}

# The pull requests go into a branch of their own, so the default branch's config is neither needed nor changed.
push_branches() {
  mkdir -p .taskfence live-check
  echo '{ "requireEvidence": "always", "commentApprovals": true }' > .taskfence/config.json
  echo before | tee live-check/planned.txt > live-check/unplanned.txt
  commit base .taskfence/config.json live-check
  echo after > live-check/planned.txt
  commit honest live-check
  echo after > live-check/unplanned.txt
  commit drifting live-check
  git_as_writer push --quiet origin "$prefix/base" "$prefix/honest" "$prefix/drifting"
}

# Prints the new pull request's number.
open_pull() {
  send POST pulls "$(jq -n --arg name "$1" --arg prefix "$prefix" '{
    title: "Live check: \($name)", head: "\($prefix)/\($name)", base: "\($prefix)/base",
    body: "The live check opened this, and closes it when it has the verdict." }')" | jq -er .number
}

# Waits until the newest attempt at the check of branch $1 has ended and is not $2. Prints "<attempt> <conclusion>".
await_check() {
  local deadline=$((SECONDS + 600)) head ended
  head=$(git rev-parse "$prefix/$1")
  while [ "$SECONDS" -lt "$deadline" ]; do
    ended=$(get "$RUNS_TOKEN" "actions/runs?head_sha=$head&event=pull_request" | jq -r '
      [.workflow_runs[] | select(.path | test("(^|/)taskfence[.]yml"))] | max_by(.id) |
      select(.status == "completed") | "\(.id).\(.run_attempt) \(.conclusion)"')
    if [ -n "$ended" ] && [ "${ended% *}" != "${2-}" ]; then
      echo "$ended"
      return
    fi
    sleep "${POLL_SECONDS:-10}"
  done
  fail "No new check of the $1 pull request ended in ten minutes. Look at the runs of taskfence.yml and taskfence-accept.yml."
}

# Approves the plan on branch $1's pull request, whose number is $2. Its check must then end as $3, and report $4.
expect_verdict() {
  local before after report
  before=$(await_check "$1")
  [ "${before#* }" = failure ] || fail "With no approval, the $1 pull request's check ended as ${before#* }, not failure."
  send POST "issues/$2/comments" '{ "body": "/taskfence approve live-check/planned.txt" }' > /dev/null
  after=$(await_check "$1" "${before% *}")
  [ "${after#* }" = "$3" ] || fail "The $1 pull request's check ended as ${after#* }, not $3."
  # A check that could not finish fails too, so only the report tells that the drift was seen.
  report=$(get "$WRITER_TOKEN" "issues/$2/comments" | jq -r '.[].body | select(startswith("<!-- taskfence:report"))')
  [[ $report == *"$4"* ]] || fail "The report on the $1 pull request does not say \"$4\"."
  echo "The $1 pull request: $4."
}

check() {
  local honest drifting
  push_branches
  honest=$(open_pull honest)
  drifting=$(open_pull drifting)
  expect_verdict honest "$honest" success "Taskfence passed"
  expect_verdict drifting "$drifting" failure "Taskfence failed: 1 file outside the plan"
}

# It goes by what the server holds, so it also clears up after a check that stopped halfway.
clean() {
  local numbers number branches
  numbers=$(get "$WRITER_TOKEN" "pulls?state=open&per_page=100" |
    jq --arg base "$prefix/base" '.[] | select(.base.ref == $base).number')
  for number in $numbers; do send PATCH "pulls/$number" '{ "state": "closed" }' > /dev/null; done
  branches=$(git_as_writer ls-remote origin "refs/heads/$prefix/*" | cut -f 2)
  [ -n "$branches" ] || return 0
  mapfile -t branches <<< "$branches"
  git_as_writer push --quiet --delete origin "${branches[@]}"
}

[ -n "${WRITER_TOKEN-}" ] || fail "There is no token. Give the environment live-check the secret LIVE_CHECK_TOKEN."
prefix=live-check/$GITHUB_RUN_ID-$GITHUB_RUN_ATTEMPT
case "$*" in
  check | clean) "$1" ;;
  *) fail "Usage: scripts/live-check.sh check | clean" ;;
esac
