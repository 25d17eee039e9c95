// The `Vector` of AVX-512 IFMA. A source that includes this first defines PAIREX_ISA_FEATURES.
#pragma once

#include <immintrin.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <span>
#include <type_traits>

#include "core/compiler.hpp"
#include "field/lanes/vector.hpp"

PAIREX_ISA_BEGIN
namespace pairex::detail::inline field::inline PAIREX_ISA {

// NOLINTBEGIN(portability-simd-intrinsics)
// g++ aligns the vector type to only 16 bytes in a file that is compiled for any CPU.
struct alignas(64) Avx512 {
  static constexpr std::size_t lane_count = 8;
  static constexpr unsigned limb_bits = 52;
  static constexpr Word low_mask = (Word{1} << limb_bits) - 1;
  using LaneWords = Words<lane_count>;

  __m512i lanes;

#ifdef __clang__
  static constexpr bool is_clang = true;
#else
  static constexpr bool is_clang = false;
#endif

  /// Where clang knows a mask or a permutation, it picks slower instructions for them.
  PAIREX_INLINE static LaneSet hidden(LaneSet set) {
    if constexpr (is_clang) asm("" : "+k"(set));
    return set;
  }
  PAIREX_INLINE static __m512i hidden(const LaneWords& words) {
    __m512i vector = load(words).lanes;
    if constexpr (is_clang) asm("" : "+v"(vector));
    return vector;
  }

  PAIREX_INLINE static constexpr Avx512 splat(Word word) {
    const auto w = static_cast<long long>(word);
    return {__m512i{w, w, w, w, w, w, w, w}};
  }
  /// Left to itself, g++ builds each constant in an integer register, which is slower.
  PAIREX_INLINE static constexpr Avx512 repeat(const Word& word) {
    if (std::is_constant_evaluated() || is_clang) return splat(word);
    Avx512 all{};
    asm("vpbroadcastq %1, %0" : "=v"(all.lanes) : "m"(word));
    return all;
  }
  PAIREX_INLINE static Avx512 load(const LaneWords& words, Word /*bound*/ = 0) {
    return {_mm512_loadu_si512(words.data())};
  }
  [[nodiscard]] PAIREX_INLINE LaneWords store() const {
    LaneWords words{};
    _mm512_storeu_si512(words.data(), lanes);
    return words;
  }
  PAIREX_INLINE static Avx512 load_signed(const LaneWords& words, Word /*bound*/) {
    return load(words);
  }
  [[nodiscard]] PAIREX_INLINE LaneWords store_signed(Word /*bound*/) const { return store(); }

  PAIREX_INLINE friend Avx512 operator+(Avx512 a, Avx512 b) {
    return {_mm512_add_epi64(a.lanes, b.lanes)};
  }
  PAIREX_INLINE friend Avx512 operator-(Avx512 a, Avx512 b) {
    return {_mm512_sub_epi64(a.lanes, b.lanes)};
  }
  PAIREX_INLINE friend Avx512 add_in(LaneSet set, Avx512 a, Avx512 b) {
    return {_mm512_mask_add_epi64(a.lanes, hidden(set), a.lanes, b.lanes)};
  }
  PAIREX_INLINE friend Avx512 subtract_in(LaneSet set, Avx512 a, Avx512 b) {
    return {_mm512_mask_sub_epi64(a.lanes, hidden(set), a.lanes, b.lanes)};
  }
  // The unmasked shifts of g++ 12 read an undefined vector, and warn about it.
  PAIREX_INLINE friend Avx512 shift_left(Avx512 a, const LaneWords& counts) {
    return {_mm512_maskz_sllv_epi64(0xff, a.lanes, load(counts).lanes)};
  }
  PAIREX_INLINE friend Avx512 high_bits(Avx512 a) {
    return {_mm512_maskz_srai_epi64(0xff, a.lanes, limb_bits)};
  }
  PAIREX_INLINE friend Avx512 low_bits(Avx512 a) {
    return {_mm512_and_si512(a.lanes, repeat(low_mask).lanes)};
  }
  PAIREX_INLINE friend Avx512 add_low(Avx512 sum, Avx512 a, Avx512 b) {
    return {_mm512_madd52lo_epu64(sum.lanes, a.lanes, b.lanes)};
  }
  PAIREX_INLINE friend Avx512 add_high(Avx512 sum, Avx512 a, Avx512 b) {
    return {_mm512_madd52hi_epu64(sum.lanes, a.lanes, b.lanes)};
  }
  PAIREX_INLINE friend Avx512 permute(LaneSet set, const LaneWords& from, Avx512 a) {
    return {_mm512_maskz_permutexvar_epi64(hidden(set), hidden(from), a.lanes)};
  }
  PAIREX_INLINE friend Avx512 permute(LaneSet set, const LaneWords& from, Avx512 a, Avx512 b) {
    return {_mm512_maskz_permutex2var_epi64(hidden(set), a.lanes, hidden(from), b.lanes)};
  }
  PAIREX_INLINE friend void assign_if(Mask condition, Avx512& target, Avx512 source) {
    target.take(splat(condition.bits()), source);
  }
  PAIREX_INLINE friend void assign_if(const Masks<lane_count>& condition, Avx512& target,
                                      Avx512 source) {
    target.take(load(condition.bits), source);
  }
  /// Bitwise, because a compiler may turn a blend into a load under the secret mask.
  PAIREX_INLINE void take(Avx512 bits, Avx512 source) {
    constexpr int second_chooses_third_or_first = 0xb8;
    lanes =
        _mm512_ternarylogic_epi64(lanes, bits.lanes, source.lanes, second_chooses_third_or_first);
  }
  PAIREX_INLINE friend void expect_one_limb(Avx512 /*a*/) {}

  // ---- Whole numbers, which move four words at a time

  using Bits [[gnu::vector_size(64)]] = Word;
  using HalfBits [[gnu::vector_size(32)]] = Word;
  PAIREX_INLINE static Avx512 of(Bits bits) { return {reinterpret_cast<__m512i>(bits)}; }
  [[nodiscard]] PAIREX_INLINE Bits bits() const { return reinterpret_cast<Bits>(lanes); }

  /// Within each half, word i of vector j trades places with word j of vector i.
  PAIREX_INLINE static void transpose(std::span<Avx512, 4> v) {
    const Bits a = v[0].bits(), b = v[1].bits(), c = v[2].bits(), d = v[3].bits();
    const Bits even_ab = __builtin_shufflevector(a, b, 0, 8, 2, 10, 4, 12, 6, 14);
    const Bits odd_ab = __builtin_shufflevector(a, b, 1, 9, 3, 11, 5, 13, 7, 15);
    const Bits even_cd = __builtin_shufflevector(c, d, 0, 8, 2, 10, 4, 12, 6, 14);
    const Bits odd_cd = __builtin_shufflevector(c, d, 1, 9, 3, 11, 5, 13, 7, 15);
    v[0] = of(__builtin_shufflevector(even_ab, even_cd, 0, 1, 8, 9, 4, 5, 12, 13));
    v[1] = of(__builtin_shufflevector(odd_ab, odd_cd, 0, 1, 8, 9, 4, 5, 12, 13));
    v[2] = of(__builtin_shufflevector(even_ab, even_cd, 2, 3, 10, 11, 6, 7, 14, 15));
    v[3] = of(__builtin_shufflevector(odd_ab, odd_cd, 2, 3, 10, 11, 6, 7, 14, 15));
  }

  /// Cuts numbers that are in pieces of `From` bits into pieces of `To` bits. Bits above those
  /// remain.
  template <unsigned From, unsigned To, std::size_t Count, std::size_t N>
  PAIREX_INLINE static std::array<Avx512, Count> recut(const std::array<Avx512, N>& pieces) {
    std::array<Avx512, Count> result{};
    PAIREX_UNROLL
    for (std::size_t i = 0; i < Count; ++i) {
      PAIREX_UNROLL
      for (std::size_t j = 0; j < N; ++j) {
        if ((j + 1) * From <= i * To || j * From >= (i + 1) * To) continue;
        const Bits piece = pieces[j].bits();
        result[i] = of(result[i].bits() | (j * From < i * To ? piece >> (i * To - j * From)
                                                             : piece << (j * From - i * To)));
      }
    }
    return result;
  }

  template <std::size_t N, std::size_t Limbs>
  PAIREX_INLINE static std::array<Avx512, Limbs> split(
      const std::array<const Words<N>*, lane_count>& numbers, const Words<Limbs>& /*bounds*/) {
    std::array<Avx512, (N + 3) / 4 * 4> words{};
    PAIREX_UNROLL
    for (std::size_t i = 0; i < N; i += 4) {
      PAIREX_UNROLL
      for (std::size_t j = 0; j < 4; ++j) {
        HalfBits low{}, high{};
        std::memcpy(&low, &(*numbers[j])[i], std::min(sizeof low, (N - i) * sizeof(Word)));
        std::memcpy(&high, &(*numbers[j + 4])[i], std::min(sizeof high, (N - i) * sizeof(Word)));
        words[i + j] = of(__builtin_shufflevector(low, high, 0, 1, 2, 3, 4, 5, 6, 7));
      }
      transpose(std::span<Avx512, 4>(&words[i], 4));
    }
    auto limbs = recut<word_bits, limb_bits, Limbs>(words);
    PAIREX_UNROLL
    for (Avx512& limb : limbs) limb = low_bits(limb);
    return limbs;
  }

  template <std::size_t N, std::size_t Limbs>
  PAIREX_INLINE static void join(const std::array<Words<N>*, lane_count>& numbers,
                                 const std::array<Avx512, Limbs>& limbs) {
    auto words = recut<limb_bits, word_bits, (N + 3) / 4 * 4>(limbs);
    PAIREX_UNROLL
    for (std::size_t i = 0; i < N; i += 4) {
      transpose(std::span<Avx512, 4>(&words[i], 4));
      PAIREX_UNROLL
      for (std::size_t j = 0; j < 4; ++j) {
        const Bits both = words[i + j].bits();
        const HalfBits low = __builtin_shufflevector(both, both, 0, 1, 2, 3);
        const HalfBits high = __builtin_shufflevector(both, both, 4, 5, 6, 7);
        std::memcpy(&(*numbers[j])[i], &low, std::min(sizeof low, (N - i) * sizeof(Word)));
        std::memcpy(&(*numbers[j + 4])[i], &high, std::min(sizeof high, (N - i) * sizeof(Word)));
      }
    }
  }
};
// NOLINTEND(portability-simd-intrinsics)

}  // namespace pairex::detail::inline field::inline PAIREX_ISA
PAIREX_ISA_END
