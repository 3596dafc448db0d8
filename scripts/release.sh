#!/usr/bin/env bash
# The steps of a release, run in a checkout of its tag. See docs/releasing.md.
set -euo pipefail

fail() {
  echo "$1" >&2
  exit 1
}

# Writes the tarball and its checksum into $1.
pack() {
  local tarball
  mkdir -p "$1"
  tarball=$(npm pack --silent --ignore-scripts --pack-destination "$1")
  (cd "$1" && sha256sum "$tarball" > "$tarball.sha256")
}

publish() {
  local flags=(--verify-tag --title "$tag" --generate-notes)
  [[ $tag != *-* ]] || flags+=(--prerelease)
  assets=$(mktemp -d)
  trap 'rm -rf "$assets"' EXIT
  pack "$assets"
  gh release create "$tag" "${flags[@]}" "$assets"/*
}

# Everyone who follows the major tag gets what it points at, so it never moves to a pre-release, nor backwards.
move_major() {
  local major=${tag%%.*} newest
  newest=$(git ls-remote --tags --refs --sort=version:refname origin "refs/tags/$major.*" |
    sed -nE 's|.*refs/tags/(v[0-9]+\.[0-9]+\.[0-9]+)$|\1|p' | tail -n 1)
  if [ "$tag" = "$newest" ]; then
    git push --force origin "HEAD:refs/tags/$major"
  else
    echo "$major stays where it is: $tag is not the newest stable release of $major on origin."
  fi
}

usage="Usage: scripts/release.sh pack <tag> <folder> | publish <tag> | move-major <tag>"
[ $# -ge 2 ] || fail "$usage"
tag=$2
[[ $tag =~ ^v[0-9]+\.[0-9]+\.[0-9]+(-[0-9A-Za-z.-]+)?$ ]] || fail "$tag is not a version tag, such as v1.2.3."
[ "$(git rev-parse --quiet --verify "refs/tags/$tag^{commit}")" = "$(git rev-parse HEAD)" ] ||
  fail "This is not a checkout of $tag."
for manifest in package.json .claude-plugin/plugin.json; do
  version=$(jq -r .version "$manifest")
  [ "v$version" = "$tag" ] || fail "$manifest says $version, but the tag is $tag. Set the version, and tag that commit."
done

case "$1 $#" in
  "pack 3") pack "$3" ;;
  "publish 2") publish ;;
  "move-major 2") move_major ;;
  *) fail "$usage" ;;
esac
