#!/usr/bin/env bash
# Usage: age.sh PAIREX PAGE
# The age program and pairex open each other's files, through age-plugin-pairex.
blocks=$(realpath -- "$(dirname -- "${BASH_SOURCE[0]}")/../manual/blocks.sh")
# shellcheck source-path=SCRIPTDIR
source "$(dirname -- "${BASH_SOURCE[0]}")/writers.sh"
age-keygen -o native 2>/dev/null
pairex ibe extract --master master --id bob --id eve -o .
for user in bob eve; do pairex ibe age-identity --key $user.key -o $user.txt; done
pairex ibe age-identity --key key -o alice.txt
[[ $(stat -c %a alice.txt) == 600 ]]
refuses 'is a key file' "${encrypt[@]}" -o alice.txt letter

pairex ibe age-recipient --params params --id alice --id bob -o recipients
head -c 200000 /dev/urandom >long
for armor in '' -a; do
  age $armor -R recipients -r "$(age-keygen -y native)" long >theirs
  for key in key bob.key bob.txt; do pairex ibe decrypt --key $key theirs | cmp - long; done
  for identity in alice.txt bob.txt native; do age -d -i eve.txt -i $identity theirs | cmp - long; done
  "${encrypt[@]}" $armor --id bob long >ours
  for identity in alice.txt bob.txt; do age -d -i $identity ours | cmp - long; done
done
refuses 'no identity matched' age -d -i eve.txt ours
age -e -i alice.txt letter | "${decrypt[@]}" | cmp - letter

# Each curve and group. age passes on the warning about a weak curve.
for name in $(pairex curves --format csv | sed '1d;s/,.*//'); do
  for group in g1 g2; do
    pairex ibe setup --force --curve "$name" --identities $group --master m --params p 2>warning
    pairex ibe extract --master m --id alice 2>/dev/null | pairex ibe age-identity --key - >identity
    age -r "$(pairex ibe age-recipient --params p --id alice 2>/dev/null)" -o theirs letter 2>said
    age -d -i identity theirs | cmp - letter
    [[ $(grep -c 'only about' said) == "$(grep -c 'only about' warning)" ]]
  done
done

# The manual's way to keep a master key under a passphrase, which age reads from a terminal.
script -qec true /dev/null </dev/null || skip "script cannot make a terminal here"
mkdir vault
cd vault
"$blocks" bash "$2" >commands
printf 'open sesame\n%.0s' 1 2 3 | script -qec 'bash -euo pipefail commands' /dev/null >/dev/null
if grep -qa secret master.age; then false; fi
pairex ibe encrypt --params params.txt --id alice@example.org ../letter | pairex ibe decrypt --key alice.key | cmp - ../letter
