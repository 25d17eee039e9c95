#!/usr/bin/env bash
# Usage: streams.sh PAIREX
# Checks what only a real process shows: its memory on a large file, and what a kill leaves.
set -euo pipefail
pairex=$1
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

"$pairex" ibe setup --master master --params params
"$pairex" ibe extract --master master --id alice -o key

plaintext() { head -c 2G < <(yes 'not a divisor of a chunk'); }
measured() { env time -f %M -a -o kibibytes "$pairex" ibe "$@"; }
plaintext | measured encrypt --params params --id alice | measured decrypt --key key | cmp - <(plaintext)
echo "KiB of memory: $(xargs <kibibytes)"
(($(sort -n kibibytes | tail -1) < 32768))

[[ $(head -c 1M /dev/zero | "$pairex" ibe encrypt --params params --id alice 2>&1 >/dev/full) == *'No space'* ]]

echo old >old
mkfifo input
for output in old new; do
  "$pairex" ibe encrypt --params params --id alice -o $output input &
  exec 3>input
  head -c 1M /dev/zero >&3 # more than a pipe holds, so it has begun to write
  kill -KILL $!
  wait $! || true
  exec 3>&-
done
[[ $(<old) == old && $(find . -mindepth 1 | wc -l) == 6 ]]
