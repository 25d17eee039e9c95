#!/usr/bin/env bash
# Usage: streams.sh PAIREX
# Sends 2 GiB through encryption and decryption, each in under 32 MiB of memory.
# shellcheck source-path=SCRIPTDIR
source "$(dirname -- "${BASH_SOURCE[0]}")/../support/process.sh"
make_keys

plaintext() { head -c 2G < <(yes 'not a divisor of a chunk' || true); }
measured=(env time -f %M -a -o kibibytes)
plaintext | "${measured[@]}" "${encrypt[@]}" | "${measured[@]}" "${decrypt[@]}" | cmp - <(plaintext)
echo "KiB of memory: $(xargs <kibibytes)"
(($(sort -n kibibytes | tail -1) < 32768))
