#!/usr/bin/env bash
# Usage: identities.sh PAIREX
# An identity that may differ unseen from the intended one is refused, unless it is given in hex.
# shellcheck source-path=SCRIPTDIR
source "$(dirname -- "${BASH_SOURCE[0]}")/writers.sh"

# odd CAUSE TEXT
odd() {
  refuses "$1" pairex ibe extract --master master --id "$2" -o new
  refuses "$1" pairex ibe encrypt --params params --id "$2" -o new letter
  [[ ! -e new ]]
  local hex
  hex=$(printf %s "$2" | od -An -v -tx1 | tr -d ' \n')
  pairex ibe extract --master master --id-hex "$hex" --force -o odd
  pairex ibe encrypt --params params --id-hex="$hex" -o odd.age letter
  pairex ibe decrypt --key odd odd.age | cmp - letter
  refuses 'another identity' "${decrypt[@]}" odd.age
}
odd 'is empty' ''
odd 'carriage return' $'alice\r'
odd 'control character U+000A' $'alice\nbob'
odd 'control character U+0009' $'alice\t'
odd 'starts with a space' ' alice'
odd 'ends with a space' 'alice '
odd 'ends with a space (U+00A0)' $'alice\xc2\xa0'
odd 'invisible character (U+200B)' $'\xe2\x80\x8balice'
odd 'invisible character (U+00AD)' $'al\xc2\xadice'
odd 'invisible character (U+200C)' $'alice \xe2\x80\x8c'
odd 'invisible character (U+3164)' $'alice\xe3\x85\xa4'
odd 'invisible character (U+FE0F)' $'alice\xef\xb8\x8f'
odd 'line separator' $'al\xe2\x80\xa8ice'
odd 'byte order mark' $'\xef\xbb\xbfalice'
odd 'UTF-8 at byte 4' $'ren\xe9'
odd 'UTF-8 at byte 1' $'\xed\xa0\x80'
odd 'decomposed accents' $'rene\xcc\x81'

# The last three have an accent that Unicode cannot compose, a Persian joiner and an emoji's selector.
for text in 'Alice Smith' $'ren\xc3\xa9' $'\xe7\x94\xb0\xe4\xb8\xad' $'q\xcc\x81' \
  $'\xd9\x87\xe2\x80\x8c\xd9\x87' $'\xe2\x9d\xa4\xef\xb8\x8f'; do
  hex=$(printf %s "$text" | od -An -v -tx1)
  cmp <(pairex ibe extract --master master --id "$text") <(pairex ibe extract --master master --id-hex "$hex")
  pairex ibe encrypt --params params --id "$text" letter >/dev/null
done
pairex ibe extract --master master --id-hex 0x00ff -o binary
pairex ibe encrypt --params params --id-hex 00FF letter | pairex ibe decrypt --key binary | cmp - letter
refuses 'whole bytes in hex' pairex ibe extract --master master --id-hex abc
refuses 'give --id, --id-hex or --ids' pairex ibe extract --master master
refuses 'go in a folder' pairex ibe extract --master master --id a --id-hex 61
refuses 'is empty' pairex ibe extract --master master --id a -o ''
