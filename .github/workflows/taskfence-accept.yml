name: Taskfence accept

on:
  issue_comment:
    types: [created, edited, deleted] # editing or deleting the comment withdraws the acceptance

permissions:
  actions: write
  pull-requests: read

jobs:
  rerun:
    # The report holds the command too, and must not set off another run.
    if: >-
      github.event.issue.pull_request && github.event.issue.state == 'open' &&
      !startsWith(github.event.comment.body, '<!-- taskfence:report') &&
      (contains(github.event.comment.body, '/taskfence accept') ||
      contains(github.event.changes.body.from, '/taskfence accept'))
    runs-on: ubuntu-latest
    timeout-minutes: 15
    concurrency:
      group: taskfence-accept-${{ github.event.issue.number }}-${{ github.event.sender.id }}
    steps:
      # This only starts the check again. The check reads the comments and decides.
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          NUMBER: ${{ github.event.issue.number }}
          SENDER: ${{ github.event.sender.login }}
          WORKFLOW: taskfence.yml
        run: |
          permission=$(gh api "repos/$GH_REPO/collaborators/$SENDER/permission" --jq .permission)
          if [ "$permission" != admin ] && [ "$permission" != write ]; then
            echo "Only someone with write access can start the check again."
            exit 0
          fi
          head=$(gh api "repos/$GH_REPO/pulls/$NUMBER" --jq .head.sha)
          run=$(gh api "repos/$GH_REPO/actions/workflows/$WORKFLOW/runs?head_sha=$head" \
            --jq '[.workflow_runs[] | select(.event | startswith("pull_request"))][0].id // empty')
          if [ -z "$run" ]; then
            echo "$WORKFLOW has no run for $head. Push to the pull request to start one."
            exit 1
          fi
          # A run that is under way cannot be started again, and may have read the comments already.
          until [ "$(gh api "repos/$GH_REPO/actions/runs/$run" --jq .status)" = completed ]; do sleep 10; done
          gh api --method POST "repos/$GH_REPO/actions/runs/$run/rerun"
