#!/usr/bin/env bash
# Usage: memory_at_exit.sh PAIREX MEMORY_DUMP_LIBRARY
# When the command exits, no secret key or plaintext is left in a register, on a stack or on the heap.
# shellcheck source-path=SCRIPTDIR
source "$(dirname -- "${BASH_SOURCE[0]}")/writers.sh"
library=$2

# With these settings glibc keeps all that is ever allocated in one heap.
dumped() {
  GLIBC_TUNABLES=glibc.malloc.mmap_max=0:glibc.malloc.trim_threshold=1073741824 \
    LD_PRELOAD=$library "$@" 9>core
  grep -qaw -- "$3" core # the name of the subcommand shows that the dump holds freed memory
}
# The allocator overwrites the start of a freed block, so this looks for the end of the secret.
lacks() {
  local line tail
  line=$(grep -ioE '^secret ?[[:alnum:]]{32,}' "$1")
  tail=${line: -24}
  if grep -qaF -- "$tail" core; then false; fi
  # A key may also be there as bytes, in either order.
  basenc --base16 -w0 core >core.hex
  if grep -qF -e "${tail^^}" -e "$(fold -w2 <<<"${tail^^}" | tac | tr -d '\n')" core.hex; then false; fi
}

for writer in "${secret_writers[@]}"; do
  read -ra words <<<"$writer"
  dumped "${words[@]}" - >out
  lacks out
  cp out older
  dumped "${words[@]}" out --force
  lacks out
  lacks older
done
dumped pairex ibe extract --master - --id bob <master >out
lacks master
dumped pairex sig sign --key - letter <signer >out
lacks signer
dumped pairex ibe extract --share - --id bob <share1 >out
lacks share1
dumped pairex ibe split --master master --threshold 2 --share /dev/null --share - >out
lacks master
dumped pairex ibe combine --params params --id bob part1 part2 >out
lacks part1
dumped pairex inspect master key >out
lacks master
lacks key
sed -n 's/^secret //p' signer >bare
dumped pairex sig sign --scheme basic --keys g1 --key bare letter >out
lacks signer

dumped pairex ibe age-identity --key key >identity
lacks key
echo "secret $(tail -n 1 identity | tail -c 60)" >bech32
lacks bech32
{ echo "-> add-identity $(tail -n 1 identity)"$'\n' && sed -n '1d;/^--- /q;s/^->/& recipient-stanza 0/;p' sealed &&
  printf -- '-> %s\n\n' 'done' ok; } >request
dumped pairex --age-plugin identity-v1 <request >out
lacks key
lacks bech32
file_key=$(sed -n '/^-> file-key/{n;p}' out)
if grep -qaF -- "${file_key:10}" core || grep -qF "$(base64 -d <<<"$file_key==" | basenc --base16)" core.hex; then false; fi

echo 'SecretLetterWhoseFirstWordIsLongEnoughForTheHeap has three' >letter
dumped "${encrypt[@]}" <letter >sealed
lacks letter
dumped pairex ibe decrypt --key - sealed <key >out
cmp out letter
lacks letter
lacks key
dumped "${encrypt[@]}" -o out out
lacks letter
dumped pairex sig sign --key signer <letter >out
lacks letter
