#!/usr/bin/env bash
# Usage: program.sh OUTPUT PAGE...
# Writes a program that runs the C++ of each page from top to bottom, as the manual says to read it.
set -euo pipefail
blocks=$(dirname -- "${BASH_SOURCE[0]}")/blocks.sh
exec >"$1"

cat <<END
#undef NDEBUG
#include <cassert>
#include <iostream>
#include <pairex/pairex.hpp>
#include <sstream>

using namespace pairex;
using C = Bls12_381;

int main() {
END
for page in "${@:2}"; do
  printf '{  // %s\n%s\n}\n' "$page" "$("$blocks" cpp "$page")"
done
echo '}'
