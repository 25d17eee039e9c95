#!/usr/bin/env bash
# Usage: windows.sh PAIREX.EXE
# The console, the devices and the names of Windows, under wine.
exe=$(realpath -- "$1")
# shellcheck source-path=SCRIPTDIR
source "$(dirname -- "${BASH_SOURCE[0]}")/../support/process.sh"
pairex() { wine "$exe" "$@"; }
make_keys

# on_console STATUS ARGUMENTS
on_console() {
  local status=0
  script -qec "wine '$exe' $2" /dev/null </dev/null >screen || status=$?
  ((status == $1))
}

echo "a console gets no key and no binary file, but NUL does"
for name in '' '-o CON' '-o CONOUT\$'; do
  for arguments in 'ibe extract --master master --id bob' 'ibe encrypt --params params --id bob params'; do
    on_console 2 "$arguments $name"
    grep -q 'suit a terminal' screen
    on_console 0 "$arguments -o NUL"
  done
done
printf '"%s" ibe extract --master master --id bob >CON\r\n' "$(winepath -w "$exe")" >redirect.bat
script -qec 'wine cmd /c redirect.bat' /dev/null </dev/null >screen || true
grep -q 'suit a terminal' screen
on_console 0 'ibe extract --master master --id bob -o -'
grep -q ibe-user-key screen

echo "a new folder, and a path of over 260 characters"
long=$(printf 'x%.0s' {1..190})
pairex ibe extract --master master --id "$long" -o "$long\\"
pairex ibe encrypt --params params --id "$long" params | pairex ibe decrypt --key "$long/$long.key" | cmp params -

echo "two spellings of a new name are one file"
for name in NEW new. 'new '; do refuses 'same file' pairex ibe setup --force --master new --params "$name"; done
[[ ! -e new ]]
