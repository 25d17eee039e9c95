#!/usr/bin/env bash
# Usage: manual_page.sh PAIREX
# The manual page is valid, and has every command and option as it must be typed.
page=$(dirname -- "$(realpath -- "$1")")/pairex.1
# shellcheck source-path=SCRIPTDIR
source "$(dirname -- "${BASH_SOURCE[0]}")/../support/process.sh"

groff -man -Tutf8 -ww -P-cbou -rLL=200n "$page" >shown 2>warnings
if grep . warnings; then false; fi

# check COMMAND...
check() {
  local help option name
  help=$("$@" --help)
  sed -n "/^   $*\$/,/^   [a-z]/p" shown >section
  grep -qF -- "$(head -n 1 <<<"$help")" section
  grep -qF -- "$(grep '^  pairex ' <<<"$help")" section
  while read -r option _; do grep -qF -- " $option" section; done < <(grep -- '^  -[^h]' <<<"$help")
  while read -r name _; do check "$@" "$name"; done < <(subcommands "$@")
}
subcommands() { "$@" --help | sed -n '/^Subcommands:/I,/^$/{/^  [a-z]/p}'; }

subcommands pairex >commands
grep -q inspect commands
while read -r name _; do check pairex "$name"; done <commands
