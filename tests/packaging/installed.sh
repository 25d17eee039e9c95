#!/usr/bin/env bash
# Usage: installed.sh BUILD_FOLDER
# Uses an install that has been moved, and the contents of the Debian package.
built=$(realpath -- "$1")
# shellcheck source-path=SCRIPTDIR
source "$(dirname -- "${BASH_SOURCE[0]}")/consumer.sh"

cmake --install "$built" --prefix "$scratch/first" >/dev/null
mv first moved
cpack --config "$built/CPackConfig.cmake" -B package >/dev/null
dpkg-checkbuilddeps -d "$(dpkg-deb --field package/pairex_*.deb Depends)" /dev/null
dpkg-deb --extract package/pairex_*.deb unpacked
from_manual cmake 1 >CMakeLists.txt

for prefix in "$scratch/moved" "$scratch/unpacked/usr"; do
  if grep -rIF -e "$root" -e "$built" "$prefix"; then false; fi
  rm -rf build app
  cmake -B build -G Ninja "-DCMAKE_PREFIX_PATH=$prefix" \
    -DCMAKE_DISABLE_FIND_PACKAGE_{Boost,CLI11,Eigen3,fmt,PkgConfig}=ON --no-warn-unused-cli >/dev/null
  grep -qF "pairex_DIR:PATH=$prefix" build/CMakeCache.txt
  cmake --build build >/dev/null
  build/app

  libraries=$(dirname "$(find "$prefix" -name 'libpairex.*' -print -quit)")
  PKG_CONFIG_PATH=$libraries/pkgconfig bash -ec "$(from_manual sh 2)"
  LD_LIBRARY_PATH=$libraries ./app

  "$prefix/bin/pairex" bench --curve bls12-381 --rounds 1 | grep bls12-381
  "$prefix/bin/pairex" ibe demo | grep -F 'Meet at noon.' >/dev/null
  "$prefix/bin/pairex" plan "$prefix/share/pairex/kzg.plan" >/dev/null
  [[ $("$prefix/bin/age-plugin-pairex" --age-plugin=identity-v1 <<<$'-> done\n') == '-> done' ]]
  grep -q '^\.SS pairex ibe encrypt' "$prefix/share/man/man1/pairex.1"
  echo "${prefix#"$scratch/"}: find_package, pkg-config and the command work with $(cd "$libraries" && echo libpairex.*)"
done
