# shellcheck shell=bash
# For tests of what the command writes. Makes keys, a letter and its ciphertext in an empty folder.
# shellcheck source-path=SCRIPTDIR
source "$(dirname -- "${BASH_SOURCE[0]}")/../support/process.sh"
umask 022
make_keys
pairex ibe split --master master --threshold 2 --share share1 --share share2
for holder in 1 2; do pairex ibe extract --share share$holder --id bob -o part$holder; done
pairex sig keygen --key signer --public signer.pub
echo 'Meet at noon.' >letter
"${encrypt[@]}" -o sealed letter
pairex sig sign --key signer -o letter.sig letter
curve=$(sed -n 's/^curve //p' params)

# Each line is a command that writes to the file named after it.
# shellcheck disable=SC2034  # for the scripts that source this
secret_writers=(
  'pairex ibe extract --master master --id bob --output'
  'pairex ibe setup --params /dev/null --master'
  'pairex ibe setup --params /dev/null --threshold 2 --share /dev/null --share'
  'pairex ibe extract --share share1 --id bob --output'
  'pairex ibe combine --params params --id bob part1 part2 --output'
  'pairex sig keygen --public /dev/null --key')
# shellcheck disable=SC2034
other_writers=(
  "${decrypt[*]} sealed --output"
  "${encrypt[*]} letter --armor --output"
  'pairex ibe setup --force --master /dev/zero --params'
  'pairex sig keygen --force --key /dev/zero --public'
  'pairex sig sign --key signer letter --output'
  'pairex sig aggregate letter.sig --output'
  "pairex bench --curve $curve --op g1_add --rounds 1 --format csv --svg")

skip() {
  echo "skipped: $*"
  exit 77
}

# is EXPECTED COMMAND...
is() {
  local found
  found=$("${@:2}")
  [[ $found == "$1" ]] && return
  echo "expected '$1' of '${*:2}', but it gave '$found'" >&2
  return 1
}

acl_of() { getfacl --omit-header --numeric --no-effective "$1" | xargs; }
