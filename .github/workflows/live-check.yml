name: Live check

# Opens an honest and a drifting pull request, approves the same plan on each, and fails unless the first then passes
# and the second fails. It tests the default branch's Action, taskfence.yml and taskfence-accept.yml together.
#
# This has not been run on GitHub. The test suite runs it under act, against Gitea.
#
# The environment live-check needs the secret LIVE_CHECK_TOKEN: a personal token of someone with write access, which
# may write this repository's contents and pull requests. The workflow's own token will not do: what it opens or posts
# starts no run by itself, and a bot's or an app's comment approves nothing.
on:
  workflow_dispatch:

permissions:
  actions: read
  contents: read

jobs:
  verdicts:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    environment: live-check
    steps:
      - uses: actions/checkout@d23441a48e516b6c34aea4fa41551a30e30af803 # v6.1.0
        with:
          persist-credentials: false
      - name: Open both pull requests and check their verdicts
        run: scripts/live-check.sh check
        env:
          WRITER_TOKEN: ${{ secrets.LIVE_CHECK_TOKEN }}
          RUNS_TOKEN: ${{ github.token }}
      - name: Close them and delete their branches
        if: always()
        run: scripts/live-check.sh clean
        env:
          WRITER_TOKEN: ${{ secrets.LIVE_CHECK_TOKEN }}
