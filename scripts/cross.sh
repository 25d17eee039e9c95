# shellcheck shell=bash disable=SC2154  # common.sh comes first
# Builds for other systems and processors, on an x86-64 Debian.

# private_apt FOLDER [OPTION...] COMMAND...
# Runs apt-get in that folder, with lists of its own, so that the system's stay as they are.
private_apt() {
  mkdir -p "$1/lists/partial" "$1/cache/archives/partial"
  (cd "$1" && apt-get -qq -o "Dir::State::Lists=$1/lists" -o "Dir::Cache=$1/cache" \
    -o "APT::Sandbox::User=$(id -un)" "${@:2}")
}

# Unpacks the makers' sources of libsodium and utf8proc in build/sources, from Debian's copies.
fetch_sources() {
  local folder=$root/build/sources name
  [[ -d $folder/utf8proc ]] && return
  mkdir -p "$folder/parts"
  # shellcheck disable=SC2016  # those are apt's variables
  apt-get indextargets --format 'deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $(REPO_URI) $(RELEASE) main' \
    'Origin: Debian' 'Label: Debian' 'Identifier: Packages' | sort -u >"$folder/sources.list"
  local options=(-o "Dir::Etc::SourceList=$folder/sources.list" -o "Dir::Etc::SourceParts=$folder/parts")
  private_apt "$folder" "${options[@]}" update
  for name in libsodium utf8proc; do
    private_apt "$folder" "${options[@]}" source --download-only "$name"
    mkdir -p "$folder/$name"
    tar -xf "$folder/$name"_*.orig.tar.?z -C "$folder/$name" --strip-components 1
  done
}

# Prints the folder of zig, from PyPI. It has a clang, and the headers and libraries of musl and macOS.
zig_folder() {
  python_tools ziglang==0.14.1 >&2
  python -c 'import ziglang; print(ziglang.__path__[0])'
}

# zig_tools FOLDER TARGET
# Writes cc, c++, ar and ranlib.
zig_tools() {
  local tool zig flags="-target $2 -g0 -fno-sanitize=all" # by default it adds both
  # It would take -mtune for -mcpu, and would let no function ask for vectors of 512 bits.
  [[ $2 != x86_64* ]] || flags+=" -mcpu=baseline+evex512"
  zig=$(zig_folder)/zig
  mkdir -p "$1"
  for tool in cc c++ ar ranlib; do
    [[ $tool == c* ]] || flags=
    # For macOS, its linker makes no bundle, and cannot read nanobind's list of Python's names.
    cat >"$1/new" <<END
#!/usr/bin/env bash
set -- "\${@/#-bundle/-shared}"
exec "$zig" $tool "\${@/#-Wl,@*/-Wl,-undefined,dynamic_lookup}" $flags
END
    chmod +x "$1/new"
    cmp -s "$1/new" "$1/$tool" || mv "$1/new" "$1/$tool" # ccache looks at the date
  done
}

# cross_build NAME [CMAKE_ARG...]
# Builds in build/NAME, which is windows, PROCESSOR-musl, PROCESSOR-macos, aarch64 or armv7l.
cross_build() {
  local folder=$root/build/$1 processor=${1%-*} system=Linux tools cc cxx extra=()
  local prefix=$folder/dependencies
  case $1 in
    windows)
      packages+=(g++-mingw-w64-x86-64-posix)
      system=Windows processor=AMD64 cc=x86_64-w64-mingw32-gcc-posix cxx=x86_64-w64-mingw32-g++-posix
      extra=(-DCMAKE_EXE_LINKER_FLAGS=-static) ;;
    *-musl | *-macos)
      tools=$folder/toolchain cc=$folder/toolchain/cc cxx=$folder/toolchain/c++
      extra=("-DCMAKE_AR=$tools/ar" "-DCMAKE_RANLIB=$tools/ranlib")
      if [[ $1 == *-musl ]]; then
        zig_tools "$tools" "$processor-linux-musl"
      else
        system=Darwin
        extra+=(-DCMAKE_INSTALL_NAME_TOOL=/bin/false) # only installing would need it
        zig_tools "$tools" "$processor-macos.13.3"
      fi ;;
    *)
      tools=aarch64-linux-gnu
      [[ $1 == aarch64 ]] || tools=arm-linux-gnueabihf
      packages+=("g++-$tools")
      cc=$tools-gcc cxx=$tools-g++ extra=(-DCMAKE_EXE_LINKER_FLAGS=-static) ;;
  esac
  local target=(--no-warn-unused-cli "-DCMAKE_SYSTEM_NAME=$system" "-DCMAKE_SYSTEM_PROCESSOR=$processor" "${extra[@]}")
  install_missing_packages >&2
  fetch_sources >&2

  local wanted=("${targets[@]}")
  local targets=(all)
  CC=$cc source_folder=$root/tests/platforms/dependencies PAIREX_CMAKE_ARGS='' \
    build "$prefix" "${target[@]}" "-DSOURCES=$root/build/sources" -DCMAKE_BUILD_TYPE=None
  targets=("${wanted[@]}")
  CC=$cc CXX=$cxx PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig \
    build "$folder" "${target[@]}" "-DCMAKE_PREFIX_PATH=$prefix" -DPAIREX_WERROR=ON "${@:2}"
}

# traced PROGRAM [ARG...]
# Runs a program for AArch64 under tests/arm/tracer.cpp.
traced() {
  local source=$root/tests/arm/tracer.cpp plugin=$root/build/tracer.so
  [[ $plugin -nt $source ]] || g++ -std=c++20 -O2 -Wall -Wextra -Wconversion -Werror -shared -fPIC "$source" -o "$plugin"
  qemu-aarch64 -cpu neoverse-n1 -plugin "$plugin" "$@"
}
