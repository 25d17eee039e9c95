# shellcheck shell=bash
# A user's project in an empty folder: the README's program, and a CMakeLists.txt from the manual.
set -euo pipefail
trap 'echo "${BASH_SOURCE[0]}:$LINENO: failed" >&2' ERR
root=$(realpath -- "$(dirname -- "${BASH_SOURCE[0]}")/../..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# from_manual LANGUAGE N
from_manual() { "$root/tests/manual/blocks.sh" "$1" "$root/docs/installing.md" "$2"; }
"$root/tests/manual/blocks.sh" cpp "$root/README.md" >main.cpp
