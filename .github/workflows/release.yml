name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+", "v[0-9]+.[0-9]+.[0-9]+-*"]

permissions:
  contents: read

# The jobs that may write install no packages. They are two, so that either can be run again alone.
jobs:
  test:
    uses: ./.github/workflows/ci.yml

  publish:
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@d23441a48e516b6c34aea4fa41551a30e30af803 # v6.1.0
        with:
          persist-credentials: false
      - run: scripts/release.sh publish "$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}

  major-tag:
    needs: publish
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@d23441a48e516b6c34aea4fa41551a30e30af803 # v6.1.0
        with:
          # GitHub may refuse the workflow's own token a tag that moves across a change to a workflow.
          token: ${{ secrets.RELEASE_TOKEN || github.token }}
      - run: scripts/release.sh move-major "$GITHUB_REF_NAME"
