# shellcheck shell=bash
# Set-up that the scripts share. It runs on the bash 3.2 of macOS, and reads these variables:
#
#   PAIREX_CURVES      the curves to build, separated by commas (default: all)
#   PAIREX_CMAKE_ARGS  more arguments for CMake, separated by spaces
#   CXX                the compiler

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(getconf _NPROCESSORS_ONLN)
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$cores}
export CTEST_PARALLEL_LEVEL=${CTEST_PARALLEL_LEVEL:-$cores}

# By their names in Debian. A script may add to them before it calls `build`.
packages=(cmake ninja-build ccache pkgconf binutils libsodium-dev libboost-dev libcli11-dev
  libeigen3-dev libfmt-dev libutf8proc-dev nlohmann-json3-dev)
[[ -n ${CXX:-} ]] || packages+=(g++)
test_packages=(acl age catch2 groff-base libzydis-dev qemu-user time valgrind)
clang_packages=(clang-19 libclang-rt-19-dev llvm-19)
# shellcheck disable=SC2034  # for the scripts that source this
lint_packages=(clang-19 clang-format-19 clang-tidy-19 git jq shellcheck g++-aarch64-linux-gnu
  g++-arm-linux-gnueabihf g++-mingw-w64-x86-64-posix)
targets=(all)
# For builds other than the main one.
two_curves=bls12-381,alt-bn128

fail() {
  echo "$*" >&2
  exit 1
}

# Prints what another system calls one of those packages, or nothing if its builds do without.
name_for_apk() {
  case $1 in
    cmake | ccache | pkgconf | binutils | libsodium-dev | g++ | catch2) echo "$1" ;;
    ninja-build) echo samurai ;;
    libboost-dev | libcli11-dev | libfmt-dev | libutf8proc-dev) echo "${1#lib}" ;;
    libeigen3-dev) echo eigen-dev ;;
    nlohmann-json3-dev) echo nlohmann-json ;;
  esac
}
name_for_brew() {
  local name=${1#lib}
  case $1 in
    cmake | ccache | pkgconf | catch2) echo "$1" ;;
    ninja-build) echo ninja ;;
    libsodium-dev) echo libsodium ;;
    libboost-dev | libcli11-dev | libfmt-dev | libutf8proc-dev) echo "${name%-dev}" ;;
    libeigen3-dev | nlohmann-json3-dev) echo "${name%3-dev}" ;;
  esac
}
name_for_apt-get() { echo "$1"; }

package_manager() {
  if [[ $(uname) == Darwin ]]; then
    echo brew
  elif command -v apk >/dev/null; then
    echo apk
  elif [[ -e /etc/debian_version ]]; then
    echo apt-get
  fi
}

# is_installed MANAGER PACKAGE
is_installed() {
  case $1 in
    apt-get) [[ $(dpkg-query -W -f '${db:Status-Status}' "$2") == installed* ]] ;;
    apk) apk info -e "$2" ;;
    brew) [[ -d $(brew --prefix)/opt/$2 ]] ;;
  esac
} >/dev/null 2>&1

# Does nothing on a system with another package manager.
install_missing_packages() {
  local manager package name missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
  manager=$(package_manager)
  [[ -n $manager ]] || return 0
  for package in "${packages[@]}"; do
    name=$("name_for_$manager" "$package")
    [[ -z $name ]] || is_installed "$manager" "$name" || missing+=("$name")
  done
  ((${#missing[@]} > 0)) || return 0

  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  echo "Installing missing packages with $manager: ${missing[*]}"
  case $manager in
    apt-get)
      { "${as_root[@]}" apt-get -q update && "${as_root[@]}" apt-get -q install -y --no-install-recommends "${missing[@]}"; } ||
        fail "That failed. As root, run: apt-get install ${missing[*]}" ;;
    apk) "${as_root[@]}" apk add "${missing[@]}" || fail "That failed. As root, run: apk add ${missing[*]}" ;;
    brew) brew install "${missing[@]}" || fail "That failed. Install Homebrew, and run: brew install ${missing[*]}" ;;
  esac
}

# python_tools REQUIREMENT...
# Installs them from PyPI in build/venv, and puts that first on the path.
python_tools() {
  python3 -c 'import ensurepip' 2>/dev/null || packages+=(python3-venv)
  install_missing_packages
  [[ -x $root/build/venv/bin/pip ]] || python3 -m venv "$root/build/venv"
  PATH=$root/build/venv/bin:$PATH
  pip install --quiet --disable-pip-version-check "$@"
}

# configure FOLDER [CMAKE_ARG...]
# For the project in $source_folder, by default this one.
# CMake would remember an earlier compiler and earlier arguments, so a change starts a new cache.
configure() {
  local folder=$1 extra
  read -ra extra <<<"${PAIREX_CMAKE_ARGS:-}"
  local arguments=(-S "${source_folder:-$root}" -B "$folder" -G Ninja -DCMAKE_BUILD_TYPE=Release
    -DCMAKE_CXX_COMPILER_LAUNCHER=ccache "-DPAIREX_CURVES=${PAIREX_CURVES:-all}"
    "${@:2}" ${extra[@]+"${extra[@]}"})
  local settings="CXX=${CXX:-} ${arguments[*]}" record=$folder/settings.txt
  [[ -f $record && $(<"$record") == "$settings" ]] && return

  rm -f "$record" "$folder/CMakeCache.txt"
  cmake "${arguments[@]}" && echo "$settings" >"$record"
}

# configure_python FOLDER BUILT
# For the Python package alone, against the library in the folder BUILT. Call python_tools first.
configure_python() {
  source_folder=$root/tests/python configure "$1" --no-warn-unused-cli "-DPAIREX_BUILT=$2" \
    "-DPython_EXECUTABLE=$root/build/venv/bin/python" >/dev/null
}

# build FOLDER [CMAKE_ARG...]
# Builds the list `targets`. Leaves standard input and output to the program that runs next.
build() {
  install_missing_packages
  export CCACHE_DEPEND=1  # or each miss would run the preprocessor twice
  if ! { configure "$@" && cmake --build "$1" --target "${targets[@]}"; }; then
    [[ -n $(package_manager) ]] || echo "The build needs your system's packages for these of Debian: ${packages[*]}"
    fail "The build in $1 failed."
  fi
} </dev/null >&2

# With the address and undefined-behaviour sanitizers, and with coverage for libFuzzer.
build_sanitized() {
  packages+=("${test_packages[@]}" "${clang_packages[@]}")
  local flags=(-fsanitize={address,undefined,fuzzer-no-link} -fno-sanitize-recover=all -DPAIREX_COMPACT=
    "-fsanitize-coverage-ignorelist=$root/tests/fuzz/uncovered.txt")
  CXX=clang++-19 PAIREX_CURVES=${PAIREX_CURVES:-$two_curves} build "$root/build/sanitized" \
    -DPAIREX_TESTS=ON -DPAIREX_OPTIMISATION=-O1 "-DCMAKE_CXX_FLAGS=${flags[*]}"
}

# run_tests FOLDER [CTEST_ARG...]
run_tests() { ctest --test-dir "$1" --output-on-failure --no-tests=error "${@:2}"; }

# step COMMAND...
step() {
  local start=$SECONDS
  echo "==== $*"
  "$@"
  echo "==== $* took $((SECONDS - start)) s"
}
