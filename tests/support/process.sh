# shellcheck shell=bash
# For tests of the command as a process. Takes its path from $1, and moves to an empty folder.
set -euo pipefail
shopt -s inherit_errexit
trap 'echo "${BASH_SOURCE[0]}:$LINENO: failed" >&2' ERR

PATH=$(dirname -- "$(realpath -- "$1")"):$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# refuses CAUSE COMMAND...
# It must end with status 1 or 2, and name the cause.
refuses() {
  local said status=0
  { said=$("${@:2}" 2>&1 >&3) || status=$?; } 3>&1
  [[ $status == [12] && $said == *"$1"* ]] && return
  echo "expected '$1' of '${*:2}', but the status is $status: ${said:0:300}" >&2
  return 1
}

make_keys() {
  pairex ibe setup --master master --params params
  pairex ibe extract --master master --id alice -o key
}
# shellcheck disable=SC2034  # for the scripts that source this
encrypt=(pairex ibe encrypt --params params --id alice) decrypt=(pairex ibe decrypt --key key)
