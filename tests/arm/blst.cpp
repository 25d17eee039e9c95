// blst's four main operations on bls12-381, under tracer.cpp, by the names that traces.cpp uses.
#include <array>
#include <cstddef>
#include <cstdint>

#include "marks.hpp"

/// Room for any point or element.
using Value = std::array<std::uint64_t, 72>;

extern "C" {
const void* blst_p1_generator();
const void* blst_p2_generator();
void blst_p1_mult(Value* out, const void* p, const std::uint8_t* scalar, std::size_t bits);
void blst_p2_mult(Value* out, const void* q, const std::uint8_t* scalar, std::size_t bits);
void blst_p1_to_affine(Value* out, const Value* p);
void blst_p2_to_affine(Value* out, const Value* q);
void blst_miller_loop(Value* out, const Value* q, const Value* p);
void blst_final_exp(Value* out, const Value* f);
void blst_fp12_cyclotomic_sqr(Value* out, const Value* g);
void blst_fp12_mul(Value* out, const Value* g, const Value* h);
}

int main() {
  using pairex::test::trace;
  std::array<std::uint8_t, 32> scalar{};
  scalar.fill(0x5b);
  Value p{}, q{}, affine_p{}, affine_q{}, f{}, g{};
  trace("power in G1", [&] { blst_p1_mult(&p, blst_p1_generator(), scalar.data(), 255); });
  trace("power in G2", [&] { blst_p2_mult(&q, blst_p2_generator(), scalar.data(), 255); });
  blst_p1_to_affine(&affine_p, &p);
  blst_p2_to_affine(&affine_q, &q);
  trace("pairing", [&] {
    blst_miller_loop(&f, &affine_q, &affine_p);
    blst_final_exp(&g, &f);
  });
  // blst has no power in GT. These are the squares and products of one with signed windows of five
  // bits, without its table look-ups.
  trace("power in GT", [&] {
    for (int i = 0; i < 250 + 8; ++i) blst_fp12_cyclotomic_sqr(&f, &g);
    for (int i = 0; i < 50 + 7; ++i) blst_fp12_mul(&f, &f, &g);
  });
}
