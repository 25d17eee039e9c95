#!/usr/bin/env bash
# Usage: limits.sh PAIREX
# Input past each stated limit is refused, under a cap on memory and on processor time. Much of it
# has no end, so it cannot be read to the end first.
# shellcheck source-path=SCRIPTDIR
source "$(dirname -- "${BASH_SOURCE[0]}")/../support/process.sh"
make_keys
pairex sig keygen --key signer --public signer.pub

capped() (ulimit -v $((${mebibytes:-256} << 10)) -t 10 && exec "$@")
repeated() { yes -- "$1" 2>/dev/null || true; }
unbroken() { repeated "$1" | tr -d '\n' 2>/dev/null || true; }
# past CAUSE COMMAND...
past() { refuses "$1" capped "${@:2}" >/dev/null; }

echo "age headers and armour"
age='age-encryption.org/v1'
begin='-----BEGIN AGE ENCRYPTED FILE-----'
past 'limit of 1 MiB' "${decrypt[@]}" < <(echo $age && unbroken '-> x')
past 'limit of 1 MiB' "${decrypt[@]}" < <(echo $age$'\n-> x' && repeated "$(printf 'A%.0s' {1..64})")
past 'limit of 1024 stanzas' "${decrypt[@]}" < <(echo $age && repeated $'-> x\n')
past 'at most 64 characters' "${decrypt[@]}" < <(echo "$begin" && unbroken A)
past 'more than 1024 lines' "${decrypt[@]}" < <(echo "$begin" && repeated '')
past 'more than 1024 lines' "${decrypt[@]}" < <(unbroken ' ')
# The most work that a header can ask for: every stanza is ours, and none opens.
pairex ibe encrypt --params params --id bob -o for-bob </dev/null
stanza=$(sed -n '/^-> /,/^--- /p;/^--- /q' for-bob | sed '$d')
past 'another identity' "${decrypt[@]}" < <(
  echo $age && for _ in {1..1024}; do echo "$stanza"; done && printf -- '--- %043d\n' 0 | tr 0 A
)

past 'limit of 1 MiB' pairex inspect < <(echo $age && unbroken '-> x')
past 'limit of 16 MiB' pairex --age-plugin identity-v1 < <(unbroken '-> x')
past '1 to 1024 recipients' pairex ibe encrypt --params params --ids <(seq 100000) for-bob

echo "text files"
echo 'algorithm a' >plan
for reader in 'ibe extract --id a --master -' 'ibe encrypt --id a plan --params -' \
  'ibe decrypt plan --key -' 'sig sign plan --key -' 'sig aggregate -' 'plan -' \
  'sig verify plan --public signer.pub --signature -' 'plan plan --profile -' \
  'ibe encrypt --params params plan --ids -' 'ibe extract --id a --share -' 'inspect -' \
  'timelock decrypt plan --signature -' 'timelock encrypt --round 1 plan --chain -'; do
  read -ra words <<<"$reader"
  past 'limit of 1 MiB' pairex "${words[@]}" < <(repeated '# a comment')
done
past 'chain info' pairex timelock encrypt --round 1 plan --chain - < <(unbroken '[' | head -c 1M)
past 'at most 65536 bytes' pairex ibe extract --master master --id "$(unbroken i | head -c 65537)"

echo "the planner's notation"
plan() { past "$1" pairex plan - < <(printf 'generator P\nscalar s\nalgorithm a\n' && cat); }
seq -f 'algorithm a%g' 50000 | plan 'at most 64 algorithms'
seq -f 'scalar x%g' 50000 | plan 'at most 4096 values'
seq -f 'check s*P == P # %g' 30000 | plan 'at most 4096 terms'
unbroken x | head -c 1000000 | plan 'at most 16384 characters'
unbroken x | head -c 16000 | plan 'at most 64 characters'
{ printf 'A = ' && unbroken '(' | head -c 16000; } | plan 'at most 32 deep'
{ printf 'A = ' && unbroken - | head -c 16000; } | plan 'at most 32 deep'
{ printf 'A = P' && unbroken +P | head -c 16000; } | plan 'at most 256 terms'
echo 'scalar m[1000000001]' | plan '1000000000'
seq -s , -f 'i%g in 1..2' 1000 | sed 's/^/for /' | plan 'at most 8 deep'
{ printf 'scalar m' && unbroken '[1]' | head -c 15000; } | plan 'at most 8 subscripts'
{ printf 'scalar m[' && unbroken 'f(' | head -c 16000; } | plan 'at most 32 deep'
echo 'for i in 1..1000000, j in 1..1000000: X[i][j] = s*P' | plan 'at most 1000000000 items'
seq -f 'size n%g = 1' 50000 | plan 'at most 4096 sizes'

echo "eval and bench"
past 'more than 4096 bits' pairex eval g1_mul "$(unbroken 9 | head -c 100000)" gen
long_number() { printf 'g1_mul ' && unbroken 9 | head -c 60M && echo ' gen'; }
[[ $(long_number | mebibytes=512 capped pairex eval - || true) == *'4096 bits' ]]
# The line ends only once its refusal has come.
mkfifo answers
# shellcheck disable=SC2094
{ unbroken 9 | head -c 65M && timeout 60 head -1 <&3 >answer; } 3<answers |
  mebibytes=512 capped pairex eval - >answers || true
[[ $(<answer) == *'longer than 64 MiB' ]]
past '4096' pairex bench --threads 4097
