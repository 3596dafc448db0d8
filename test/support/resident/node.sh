#!/bin/sh
# Stands where the product expects Node, so a commit runs the installed git hooks and they start this. It hands their
# call to the resident process if that is free. Anything else goes to the real Node.
here=${0%/*}
# The hooks first ask this, only to see that Node starts.
[ "$1" != --version ] || exit 0
[ "$2" = git ] && [ -z "$NODE_OPTIONS" ] && (set -C && : >"$here/busy") 2>/dev/null || exec "$here/real-node" "$@"

: >"$here/stderr"
command -p env -0 >"$here/environment"
echo "{\"gitEvent\":\"$3\"}" >"$here/requests"
read -r status <"$here/replies"
[ ! -s "$here/stderr" ] || command -p cat "$here/stderr" >&2
exit "$status"
