#include "tests/vectors/contracts.hpp"

namespace pairex::test {
namespace {

TEST_CASE("The cases of EIP-2537 pass or are refused", "[vectors]") {
  if (lacks_shared_files()) return;
  for (const std::string folder : {"eip2537/", "eip2537/fail-"}) {
    check_contract(folder + "add_G1_bls", eip2537::g1_add);
    check_contract(folder + "add_G2_bls", eip2537::g2_add);
    check_contract(folder + "mul_G1_bls", eip2537::g1_msm);
    check_contract(folder + "mul_G2_bls", eip2537::g2_msm);
    check_contract(folder + "pairing_check_bls", eip2537::pairing_check);
    check_contract(folder + "map_fp_to_G1_bls", eip2537::map_fp_to_g1);
    check_contract(folder + "map_fp2_to_G2_bls", eip2537::map_fp2_to_g2);
  }
  check_contract("eip2537/msm_G1_bls.subset", eip2537::g1_msm);
  check_contract("geth/blsG2MultiExp.subset", eip2537::g2_msm);
  check_contract("eip2537/fail-msm_G1_bls", eip2537::g1_msm);
  check_contract("eip2537/fail-msm_G2_bls", eip2537::g2_msm);
}

TEST_CASE("The contracts of EIP-2537 say why they refuse", "[ethereum]") {
  Bytes input(256);
  check_refusal("has 256 bytes, not 512", [&] { (void)eip2537::g2_add(input); });
  check_refusal("no multiple of 160", [&] { (void)eip2537::g1_msm(input); });
  check_refusal("empty", [] { (void)eip2537::pairing_check({}); });
  input[63] = 1;
  check_refusal("at index 0: not a G1 element of bls12-381: the point is not on the curve",
                [&] { (void)eip2537::g1_add(input); });
  input[0] = 1;
  check_refusal("top 16 bytes", [&] { (void)eip2537::g1_add(input); });

  // (0, 2) is on the curve, and has order 3.
  Bytes terms(3 * std::size_t{160}), pairs(3 * std::size_t{384});
  terms[2 * 160 + 127] = pairs[384 + 127] = 2;
  check_refusal("at index 2: not a G1 element of bls12-381: it is not in the subgroup",
                [&] { (void)eip2537::g1_msm(terms); });
  check_refusal("at index 1: not a G1 element", [&] { (void)eip2537::pairing_check(pairs); });
  pairs[384 + 127] = 0, pairs.back() = 1;
  check_refusal("at index 2: not a G2 element", [&] { (void)eip2537::pairing_check(pairs); });
}

}  // namespace
}  // namespace pairex::test
