#include "tests/vectors/contracts.hpp"

namespace pairex::test {
namespace {

TEST_CASE("The cases of EIP-196 and EIP-197 pass", "[vectors]") {
  if (lacks_shared_files()) return;
  check_contract("geth/bn256Add", eip196::add);
  check_contract("geth/bn256ScalarMul", eip196::mul);
  check_contract("geth/bn256Pairing", eip197::pairing_check);
}

TEST_CASE("The contracts of EIP-196 and EIP-197 say why they refuse", "[ethereum]") {
  on_curve("alt-bn128", [](const TestedCurve& curve) {
    check_refusal("not on the curve", [] { (void)eip196::add(to_bytes({1, 3}, 32)); });
    check_refusal("not below",
                  [&] { (void)eip196::mul(to_bytes({1, curve.reference().p + 2, 5}, 32)); });
    check_refusal("no multiple of 192", [] { (void)eip197::pairing_check(Bytes(191)); });
    Random random;
    const Integers q = curve.group(Group::g2).reference().random_ambient(random);
    const Bytes input = to_bytes({1, 2, q[1], q[0], q[3], q[2]}, 32);
    check_refusal("not in the subgroup", [&] { (void)eip197::pairing_check(input); });
  });
}

}  // namespace
}  // namespace pairex::test
