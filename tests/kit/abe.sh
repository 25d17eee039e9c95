#!/usr/bin/env bash
# Usage: abe.sh ABE
# The example of attribute-based encryption, as its users would run it.
# shellcheck source-path=SCRIPTDIR
source "$(dirname -- "${BASH_SOURCE[0]}")/../support/process.sh"

abe setup public master
abe keygen master heart doctor cardiology
abe keygen master panel c doctor a
abe keygen master nurse cardiology a b c
[[ $(stat -c %a master) == 600 ]]
refuses 'File exists' abe setup other master
[[ ! -e other ]]

head -c 100000 /dev/urandom >message
abe encrypt public 'doctor and (cardiology or 2 of (a, b, c))' <message >sealed
for key in heart panel; do abe decrypt $key <sealed | cmp - message; done
refuses 'do not satisfy' abe decrypt nurse <sealed

# A key that is relabelled, and a policy that is rewritten, open nothing.
abe keygen master forged rotcod cardiology
LC_ALL=C sed -i 's/rotcod/doctor/' forged
refuses 'cannot decrypt' abe decrypt forged <sealed
LC_ALL=C sed 's/doctor and/doctor AND/' sealed >rewritten
refuses 'cannot decrypt' abe decrypt heart <rewritten

refuses 'each attribute once' abe encrypt public 'a or a and b' <message
refuses 'column 6' abe encrypt public 'a and' <message
refuses 'item 1 of 4' abe decrypt public <sealed
