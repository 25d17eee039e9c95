// Ethereum's precompiled contracts, from input bytes to output bytes, without their gas. An input
// that the contract refuses throws `Error`, which says why, and gives the index of the point, term
// or pair. Inputs are taken to be public.
#pragma once

#include <array>
#include <cstdint>

#include "../../core/byte_view.hpp"

/// These need the curve alt-bn128 in the build.
namespace pairex::eip196 {
[[nodiscard]] std::array<std::uint8_t, 64> add(ByteView input);
[[nodiscard]] std::array<std::uint8_t, 64> mul(ByteView input);
}  // namespace pairex::eip196

namespace pairex::eip197 {
[[nodiscard]] std::array<std::uint8_t, 32> pairing_check(ByteView input);
}  // namespace pairex::eip197

/// These need bls12-381. The two additions also take points outside the subgroup.
namespace pairex::eip2537 {
[[nodiscard]] std::array<std::uint8_t, 128> g1_add(ByteView input);
[[nodiscard]] std::array<std::uint8_t, 256> g2_add(ByteView input);
[[nodiscard]] std::array<std::uint8_t, 128> g1_msm(ByteView input);
[[nodiscard]] std::array<std::uint8_t, 256> g2_msm(ByteView input);
[[nodiscard]] std::array<std::uint8_t, 32> pairing_check(ByteView input);
[[nodiscard]] std::array<std::uint8_t, 128> map_fp_to_g1(ByteView input);
[[nodiscard]] std::array<std::uint8_t, 256> map_fp2_to_g2(ByteView input);
}  // namespace pairex::eip2537
