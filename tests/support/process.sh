# shellcheck shell=bash
# For tests of the command as a process. Takes its path from $1, and moves to an empty folder.
set -euo pipefail
shopt -s inherit_errexit
trap 'echo "${BASH_SOURCE[0]}:$LINENO: failed" >&2' ERR

# shellcheck source-path=SCRIPTDIR
source "$(dirname -- "${BASH_SOURCE[0]}")/refuses.sh"
PATH=$(dirname -- "$(realpath -- "$1")"):$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

make_keys() {
  pairex ibe setup --master master --params params
  pairex ibe extract --master master --id alice -o key
}
# shellcheck disable=SC2034  # for the scripts that source this
encrypt=(pairex ibe encrypt --params params --id alice) decrypt=(pairex ibe decrypt --key key)
