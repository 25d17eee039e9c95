# shellcheck shell=bash

# refuses CAUSE COMMAND...
# It must end with status 1 or 2, and name the cause.
refuses() {
  local said status=0
  { said=$("${@:2}" 2>&1 >&3) || status=$?; } 3>&1
  [[ $status == [12] && $said == *"$1"* ]] && return
  echo "expected '$1' of '${*:2}', but the status is $status: ${said:0:300}" >&2
  return 1
}
