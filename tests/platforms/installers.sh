#!/usr/bin/env bash
# scripts/common.sh asks Homebrew and apk for what is missing, by their names. Both are mocks here.
set -euo pipefail
trap 'echo "installers.sh:$LINENO: failed" >&2' ERR
common=$(dirname -- "$0")/../../scripts/common.sh
mocks=$(mktemp -d)
trap 'rm -rf "$mocks"' EXIT

mock() { printf '#!/bin/sh\n%s\n' "$2" >"$mocks/$1" && chmod +x "$mocks/$1"; }
# shellcheck disable=SC2016  # for the inner shell
install() {
  CXX='' PATH=$mocks:$PATH bash -euo pipefail -c \
    'source "$1"; packages+=("${test_packages[@]}"); install_missing_packages' - "$common" 2>&1
}

# shellcheck disable=SC2016  # for the mocks
{
  mock sudo 'exec "$@"'
  mock uname 'echo Linux'
  mock apk 'if [ "$1" = info ]; then [ "$3" = cmake ]; else echo "apk $*"; fi'
  [[ $(install) == *$'\napk add samurai ccache pkgconf binutils libsodium-dev boost-dev cli11-dev eigen-dev fmt-dev utf8proc-dev nlohmann-json g++ catch2' ]]
  mock apk '[ "$1" = info ]'
  [[ -z $(install) ]]
  mock apk false
  [[ $(install || echo refused) == *'As root, run: apk add cmake '*refused ]]

  mock uname 'echo Darwin'
  mock brew 'if [ "$1" = --prefix ]; then dirname "$0"; else echo "brew $*"; fi'
  mkdir -p "$mocks/opt/cmake"
  [[ $(install) == *$'\nbrew install ninja ccache pkgconf libsodium boost cli11 eigen fmt utf8proc nlohmann-json catch2' ]]
}
