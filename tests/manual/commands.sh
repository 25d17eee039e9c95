#!/usr/bin/env bash
# Usage: commands.sh PAIREX PAGE...
# Runs the commands of each page from top to bottom, in a folder of its own.
here=$(realpath -- "$(dirname -- "${BASH_SOURCE[0]}")")
# shellcheck source-path=SCRIPTDIR
source "$here/../support/process.sh"

count=0
for page in "${@:2}"; do
  commands=$("$here/blocks.sh" sh "$page")
  cd "$(mktemp -d -p "$scratch")"
  ln -s "$here/../../examples" .
  bash -euxo pipefail -c "$commands" </dev/null
  count=$((count + $(grep -c '^pairex ' <<<"$commands" || true)))
done
echo "ran $count commands"
((count > 0))
