#!/usr/bin/env bash
# Usage: command.sh [EMULATOR...] PAIREX
# What the command promises about files and streams on every system. It needs only bash 3.2 and POSIX.
set -Eeuo pipefail
trap 'echo "command.sh:$LINENO: failed" >&2' ERR
program=("$@")
samples=$(cd -- "$(dirname -- "$0")/../protocols/samples/bls12-381" && pwd)
# shellcheck source-path=SCRIPTDIR
source "$(dirname -- "$0")/../support/refuses.sh"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
umask 022

pairex() { "${program[@]}" "$@"; }
# A file that a Linux shell has opened has no name inside wine, so there cmd opens it.
redirected() {
  if [[ ${program[0]} == *wine ]]; then wine cmd /c "$(winepath -w "${program[1]}") $1"; else eval "pairex $1"; fi
}
is_private() {
  case $OSTYPE:${program[*]} in
    msys* | cygwin*) [[ $(icacls "$1" | grep -c ':(') -eq 1 ]] ;;
    *.exe) [[ -n $(find "$1" -prune ! -perm -004) ]] ;; # wine gives the user's rights to the group too
    *) [[ -n $(find "$1" -prune ! -perm -040 ! -perm -004) ]] ;;
  esac
}
encrypt=(pairex ibe encrypt --params params --id 'zoë€') decrypt=(pairex ibe decrypt --key 'clé')

echo "keys are private, and nothing replaces them"
pairex ibe setup --master master --params params
pairex ibe extract --master master --id 'zoë€' -o 'clé'
redirected 'ibe extract --master master --id-hex 7a6fc3abe282ac >redirected'
cmp 'clé' redirected
for name in master 'clé' redirected; do is_private "$name"; done
if is_private params; then false; fi
touch notes
refuses 'exists' pairex ibe setup --master notes --params new
refuses 'same file' pairex ibe setup --force --master new --params ./new
refuses 'key file' "${encrypt[@]}" -o master params
[[ ! -e new ]] || false

echo "every byte passes through files, redirections and pipes"
{ printf 'one\r\ntwo\n\032' && dd if=/dev/urandom bs=1000 count=200 2>/dev/null; } >letter
"${encrypt[@]}" -o sealed letter
"${decrypt[@]}" <sealed >opened
cmp letter opened
# shellcheck disable=SC2002  # the input must be a pipe
cat letter | "${encrypt[@]}" | "${decrypt[@]}" | cmp letter -

if [[ ${program[*]} != *.exe ]]; then
  "${decrypt[@]}" -o /dev/stdout sealed >opened
  "${decrypt[@]}" -o /dev/fd/3 sealed 3>>opened
  cat letter letter | cmp opened -
fi

echo "a file is replaced whole or not at all"
cp letter copy && chmod 600 copy
"${encrypt[@]}" -o copy copy
"${decrypt[@]}" -o copy copy
cmp letter copy
is_private copy
dd if=sealed of=cut bs=1000 count=150 2>/dev/null
refuses 'pairex: ' "${decrypt[@]}" -o copy cut
cmp letter copy
refuses 'same file' redirected 'ibe encrypt --params params --id bob copy >>copy'
refuses 'cannot read absent' "${encrypt[@]}" -o copy absent
refuses 'cannot write absent/out' "${encrypt[@]}" -o absent/out letter
cmp letter copy
[[ -z $(find . -name '.pairex-*') ]] || false

echo "each identity gets a file of its own"
printf '%s\n' con.tact@example.org nul Émile émile >list
pairex ibe extract --master master --ids list -o clés
[[ $(find clés -type f | tr '[:upper:]' '[:lower:]' | sed 's/É/é/' | sort -u | wc -l) -eq 4 ]] || false
is_private clés
pairex ibe encrypt --params params --id émile letter | pairex ibe decrypt --key clés | cmp letter -

if [[ $(pairex curves) == *bls12-381* ]]; then
  echo "stored files open, and times are read and shown"
  [[ $(pairex ibe decrypt --key "$samples/ibe-user-key" "$samples/ibe-file.age") == sample ]] || false
  pairex timelock encrypt --at 9000-01-01T01:00+01:00 -o later letter 2>said
  grep -F 9000-01-01T00:00:00Z said >/dev/null
fi
