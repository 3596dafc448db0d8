name: Taskfence
description: Checks a pull request, file by file, against the plan that was approved for its coding agent.
branding:
  icon: check-square
  color: green

inputs:
  github-token:
    description: Fetches history and writes the comment. A read-only token gives the same verdict, with no comment.
    default: ${{ github.token }}
  comment:
    description: When to comment on the pull request. One of always, on-drift and never.
    default: always
  fail-on:
    description: The mildest finding that fails the job. One of error, warning and never. An unfinished audit always fails it.
    default: error

outputs:
  verdict:
    description: pass or fail, whatever fail-on says, or error when the audit could not finish.
  drift-score:
    description: From 0 (as planned) to 100.
  report-path:
    description: The path of a file that holds the audit as JSON.

runs:
  using: node24
  main: dist/action/index.js
