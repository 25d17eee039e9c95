#!/usr/bin/env bash
# Usage: names.sh CLANG INCLUDE_FOLDER
# Compares the names that <pairex/pairex.hpp> declares outside pairex::detail with names.txt. A name may
# be added to that list. None that has been released may leave it.
set -euo pipefail
here=$(dirname -- "${BASH_SOURCE[0]}")

"$1" -std=c++20 -fsyntax-only -I "$2" -Xclang -ast-dump=json -Xclang -ast-dump-filter=pairex \
  -x c++ - <<<'#include <pairex/pairex.hpp>' | jq -r -f "$here/names.jq" | LC_ALL=C sort -u |
  diff "$here/names.txt" -
