#!/usr/bin/env bash
# Usage: organisation.sh PAIREX
# An organisation with three holders and three users, which then loses a holder and meets a wrong part.
# shellcheck source-path=SCRIPTDIR
source "$(dirname -- "${BASH_SOURCE[0]}")/../support/process.sh"
users=({alice,bob,carol}@example.org)
printf '%s\r\n' $'\xef\xbb\xbf# staff' "${users[@]}" '' >staff

echo "set-up writes the shares and the parameters, and nothing else"
mkdir holders
pairex ibe setup --threshold 2 --share holders/1 --share holders/2 --share holders/3 --params params
[[ $(echo * holders/*) == 'holders params staff holders/1 holders/2 holders/3' ]]
[[ $(pairex inspect holders/* | grep -c "^fingerprint: $(sha256sum params | cut -c -64)") == 3 ]]

echo "each user gets the same key from any two holders"
for holder in 1 2 3; do pairex ibe extract --share holders/$holder --ids staff -o parts; done
combine() { pairex ibe combine --params params --id "$@"; }
for user in "${users[@]}"; do
  combine "$user" -o "$user.key" "parts/$user".part{1,2}
  combine "$user" "parts/$user".part{3,1} | cmp - "$user.key"
  refuses 'the parts of 2 holders, not 1' combine "$user" "parts/$user.part2"
done

echo "one file goes to all of them"
echo 'Meet at noon.' >letter
pairex ibe encrypt --params params --ids staff -o letter.age letter
for user in "${users[@]}"; do pairex ibe decrypt --key "$user.key" letter.age | cmp - letter; done

echo "a wrong part is named, and the others still give the key"
alice=${users[0]} part=parts/${users[0]}.part
{ grep -v '^secret\|^check' "${part}2" && grep ^secret parts/bob@example.org.part2; } >forged
pairex ibe setup --threshold 2 --share other1 --share other2 --params other-params
pairex ibe extract --share other2 --id "$alice" -o foreign
head -c 300 "${part}2" >short
# wrong FILE CAUSE
wrong() {
  refuses "$1: $2" combine "$alice" -o new "${part}1" "$1"
  [[ ! -e new ]]
  combine "$alice" "$1" "${part}1" "${part}3" 2>said | cmp - "$alice.key"
  [[ $(<said) == *"$1: $2"* && $(wc -l <said) == 1 ]]
}
wrong forged 'the part of holder 2 is wrong'
wrong foreign 'the part of holder 2 is for other parameters'
wrong parts/bob@example.org.part2 'the part of holder 2 is for another identity'
wrong short 'the file has no field'

echo "without a lost holder, the other two issue keys"
rm holders/1
combine dave -o dave.key <(pairex ibe extract --share holders/2 --id dave) <(pairex ibe extract --share holders/3 --id dave)
refuses 'another identity' pairex ibe decrypt --key dave.key letter.age
pairex ibe encrypt --params params --ids staff --id dave letter | pairex ibe decrypt --key dave.key | cmp - letter

echo "the shares of an existing master key give its keys, and two splits do not mix"
pairex ibe setup --master master --params params --force
for name in a b; do
  pairex ibe split --master master --threshold 2 --share ${name}1 --share ${name}2
  for holder in 1 2; do pairex ibe extract --share $name$holder --id erin -o erin-$name$holder; done
done
refuses 'another split' combine erin erin-a1 erin-b2
combine erin erin-b2 erin-a1 erin-a2 2>said | cmp - <(pairex ibe extract --master master --id erin)
grep -q 'erin-b2 is of another split' said
