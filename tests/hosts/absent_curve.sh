#!/usr/bin/env bash
# Usage: absent_curve.sh COMPILER SOURCE_FOLDER
# Using a curve that was not built stops the compiler, with a message that says what to do.
set -euo pipefail
headers=$(mktemp -d)
trap 'rm -rf "$headers"' EXIT
mkdir "$headers/pairex"
sed 's/@PAIREX_CURVE_TYPES@/::pairex::Bn254/; s/@PAIREX_ABSENT_TYPES@/::pairex::Bn446/; s/@[A-Za-z_]*@/0/' \
  "$2/cmake/config.hpp.in" >"$headers/pairex/config.hpp"

compile() {
  "$1" -std=c++20 -fsyntax-only -I "$2" -I "$headers" -xc++ - 2>&1 <<END
#include "api/element.hpp"
#include "runtime/any_curve.hpp"
using namespace pairex;
$3;
END
}

compile "$@" 'G1<Bn254> p'
for code in 'G1<Bn446> p' 'Scalar<Bn446> s' 'AnyCurve curve = Bn446{}'; do
  said=$(compile "$@" "$code" || true)
  grep -q 'error: .*built without that curve' <<<"$said"
done
