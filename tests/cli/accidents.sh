#!/usr/bin/env bash
# Usage: accidents.sh PAIREX
# A full disk, a closed pipe, a kill in mid-write and output onto the input change no file.
# shellcheck source-path=SCRIPTDIR
source "$(dirname -- "${BASH_SOURCE[0]}")/../support/process.sh"
make_keys
pairex sig keygen --key signer --public signer.pub
seq 200000 >letter
"${encrypt[@]}" -o sealed letter
echo old >old
mkfifo pipe

state() { find . -mindepth 1 -printf '%p %m\n' -type f -exec sha256sum {} \; | sort; }
before=$(state)
is_unchanged() { diff <(echo "$before") <(state); }

echo "a full disk"
refuses 'No space' "${encrypt[@]}" letter >/dev/full
refuses 'No space' "${decrypt[@]}" -o /dev/full sealed
refuses 'cannot write' pairex ibe setup --master - --params new >/dev/full
# A limit on size fails the writes to a regular file, as a full disk does.
with_room() (trap '' XFSZ && ulimit -f "$1" && exec "${@:2}")
for output in new old letter; do
  refuses 'too large' with_room 100 "${encrypt[@]}" -o "$output" letter
  refuses 'too large' with_room 100 "${decrypt[@]}" -o "$output" sealed
done
refuses 'too large' with_room 0 pairex ibe setup --force --master master --params params
is_unchanged

echo "a closed pipe"
# shellcheck disable=SC2094  # the first end lets the second open, and then nobody reads
exec 4<>pipe 5>pipe 4<&-
if pairex ibe setup --force --master - --params params >&5; then false; fi
if "${decrypt[@]}" sealed >&5; then false; fi
(trap '' PIPE && refuses 'Broken pipe' "${decrypt[@]}" sealed >&5)
exec 5>&-
is_unchanged

echo "a kill in mid-write"
for signal in KILL TERM; do
  for output in new old; do
    "${decrypt[@]}" -o "$output" pipe &
    exec 4>pipe
    head -c 1M sealed >&4 # more than a pipe holds, so it has begun to write
    kill "-$signal" $!
    if wait $!; then false; fi
    exec 4>&-
  done
done
is_unchanged

echo "output onto the input"
# shellcheck disable=SC2094
{
  refuses 'same file' with_room 9999 "${encrypt[@]}" letter >>letter
  refuses 'same file' with_room 9999 "${encrypt[@]}" -o /dev/stdout <letter >>letter
  refuses 'same file' "${decrypt[@]}" sealed >>sealed
  refuses 'same file' pairex sig sign --key signer -o letter <letter
}
refuses 'same file' pairex sig sign --key signer -o ./letter letter
refuses 'is a key file' "${decrypt[@]}" -o key sealed
refuses 'not an age file' "${decrypt[@]}" -o letter letter
"${encrypt[@]}" -o letter letter
if cmp -s letter <(seq 200000); then false; fi
"${decrypt[@]}" -o letter letter
is_unchanged
