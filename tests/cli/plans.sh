#!/usr/bin/env bash
# Usage: plans.sh PAIREX
# Files at the limits of the notation plan in 256 MiB, and a plan says whose prices it borrows.
# shellcheck source-path=SCRIPTDIR
source "$(dirname -- "${BASH_SOURCE[0]}")/../support/process.sh"

# plan OPTION... reads the file `in`, and writes `out` and `err`.
plan() (ulimit -v $((256 << 10)) -t 60 && exec pairex plan in "$@" >out 2>err)
# joined SIGN COUNT FORMAT gives the numbers from 1 to COUNT to the format.
joined() { seq -s "$1" -f "$3" "$2"; }
# repeat COUNT TEXT
repeat() { awk -v n="$1" -v text="$2" 'BEGIN { while (n--) printf "%s", text }'; }
curves=$(($(pairex curves --format csv | wc -l) - 1))
curve=$(pairex curves --format csv | sed -n '2s/,.*//p')

echo "long products whose points and exponents recur"
{
  echo "element $(joined , 60 A%g), $(joined , 60 B%g)"
  echo "scalar $(joined , 60 s%g)"
  awk 'function pick() { x = x * 16807 % 2147483647; return 1 + int(60 * (x / 2147483647) ^ 2) }
       BEGIN { x = 1
               for (a = 1; a <= 60; ++a) {
                 printf "algorithm a%d runs %d\nX = ", a, a * a
                 for (t = 1; t <= 60; ++t)
                   printf "e(A%d, B%d)^s%d%s", pick(), pick(), pick(), t < 60 ? " * " : "\n" } }'
} >in
plan --format csv
[[ $(grep -c ',yes,' out) == $((60 * curves)) && $(<err) == *'search was cut short'* ]]
plan --curve "$curve"
grep -q "search was cut short for $curve" out

echo "every value sent by every algorithm"
names=$(joined , 2000 x%g)
{ echo "element $names" && seq -f "algorithm a%g"$'\n'"send $names" 64; } >in
plan --format csv
[[ $(grep -c 'send x2000,' out) == $((64 * curves)) ]]

echo "the longest names, which every record lists"
{ seq -f 'element N%063g' 4096 && seq -f 'algorithm a%g' 64; } >in
(ulimit -v $((256 << 10)) -t 60 && exec pairex plan in --format json 2>err) | grep -c '04096"$' >out
[[ $(<out) == $((64 * curves)) ]]

echo "a long hash in every term"
{
  echo "element $(joined , 256 A%g)"
  printf 'scalar %s\nalgorithm a runs 1000\n' "$(joined , 256 s%g)"
  terms=$(seq 256 | sed 's/.*/s&*A&/' | paste -sd+)
  for i in {1..16}; do echo "X$i = e($terms, hash($(repeat 6000 m,)k$i))"; done
} >in
plan --curve "$curve" --steps
grep -q 'hash(m,m,.*\.\.\.)' out

echo "the most factors on the most terms"
{ printf 'scalar s\nelement P\nalgorithm a\n' && seq -f "X%g = (P$(repeat 255 +P))$(repeat 7900 '*s')" 16; } >in
plan --curve "$curve" --steps
grep -q 'X16 = ' out

echo "the longest loops, which are never unrolled"
{
  printf 'size n = 31622\nelement P[n], Q[n]\nalgorithm a\nscalar M[n][n]\n'
  seq -f 'for i in 1..n: X%g[i] = prod(j in 1..n: e(P[j], Q[i])^M[i][j])' 4000
} >in
plan --curve "$curve" --steps
grep -q 'takes 4000n pairings + 4000n^2 G1 exponentiations' out

echo "a symmetric scheme with the most pairings, whose points every algorithm sends"
{
  echo "element $names"
  printf 'algorithm a\nsend %s\n' "$names"
  seq 2000 | awk '{ printf "check e(x%d, x%d) * e(x%d, x%d) == 1\n", $1, $1 % 2000 + 1, $1, $1 }'
  seq -f "algorithm a%g"$'\n'"send $names" 63
} >in
plan --curve "$curve" --steps
grep -q 'must be checked again' out

echo "estimated and borrowed prices"
printf 'generator P\nalgorithm a\nscalar s\nA = s*P\n' >in
plan --backend arm --curve "$curve"
[[ $(head -1 out) == *'arm back end with estimated prices'* && $(<out) == *'are estimates from counts'* ]]
plan --backend fp-simd --curve "$curve"
[[ $(head -1 out) == *"fp-simd back end with the prices of $curve on portable"* ]]
grep -q "^$curve .* $curve on portable " out
plan --backend fp-simd --format csv
[[ $(head -1 out) == rank,curve,security_bits,algorithm,runs,ns,bytes,g1,g2,steps,backend,prices_curve,prices_backend,search_cut_short,operations,sent,calls,copied ]]
[[ $(grep -c '^[0-9]*,\([^,]*\),.*,fp-simd,\1,portable,no,' out) == "$curves" && $(<err) == *borrowed* ]]
plan --backend fp-simd --format json
[[ $(grep -c '"prices_backend": "portable"' out) == "$curves" ]]
plan --backend portable
[[ $(<out) != *borrowed* && $(<out) != *'prices of'* && $(<out) != *'cut short'* ]]
# The demo needs a back end that runs.
for expected in 'arm:estimated prices' 'fp-simd:the prices of *on portable'; do
  backend=${expected%:*}
  PAIREX_BACKEND=$backend pairex ibe setup --master "$backend" --params "$backend.params" 2>err || continue
  PAIREX_BACKEND=$backend pairex ibe demo >out
  [[ $(head -1 out) == *"$backend back end with "${expected#*:} ]]
done
