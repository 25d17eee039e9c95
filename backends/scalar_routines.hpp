// Fills in `ScalarRoutines` and `ListRoutines` for one curve and one set of kernels.
#pragma once

#include <cstddef>

#include "backends/routines.hpp"
#include "curves/constants.hpp"
#include "field/batch_inverse.hpp"
#include "field/lists.hpp"
#include "field/square_root.hpp"

PAIREX_ISA_BEGIN
namespace pairex::detail::inline back_ends::inline PAIREX_ISA {

template <Curve C, Kernels K>
class ScalarRoutinesOn {
  using Fr = Fp<Constants<C>::r, K>;
  using S = ScalarStorage<C>;
  using Loops = Lists<Constants<C>::r, K>;
  static constexpr std::size_t size = sizeof(ScalarBytes<C>);

  static void from_word(S& out, const Word& word, bool is_signed) {
    const Mask negative = Mask::from_bit(is_signed ? word >> 63 : 0);
    Words<1> magnitude{word};
    negate_if(negative, magnitude);
    const Fr value = Fr::from_integer(slice<Fr::Field::words>(magnitude));
    out = select(negative, -value, value).words;
  }

  static void power_by_bytes(S& out, const S& a, InBytes exponent) {
    Fr result = Fr::one();
    for (const Word byte : exponent) {
      for (std::size_t i = 8; i-- > 0;) {
        result = square(result);
        assign_if(Mask::from_bit(byte >> i & 1), result, result * Fr{a});
      }
    }
    out = result.words;
  }

  static bool power(S& out, const S& a, const Word& word, bool is_signed) {
    const Mask negative = Mask::from_bit(is_signed ? word >> 63 : 0);
    const Fr base = is_signed ? select(negative, inverse(Fr{a}), Fr{a}) : Fr{a};
    Words<1> exponent{word};
    negate_if(negative, exponent);
    power_by_bytes(out, base.words, to_big_endian<sizeof(Word)>(exponent));
    return !(negative & is_zero(Fr{a})).declassify();  // a verdict
  }

  static bool smaller_root(S& out, const S& a) {
    const Fr root = square_root<ScalarField<C>>(Fr{a});
    out = select(is_less(root.to_integer(), (-root).to_integer()), root, -root).words;
    return is_zero(square(root) - Fr{a}).declassify();  // a verdict
  }

  static void invert_each(Strided<S> out, Strided<const S> in) {
    Buffer memory(2 * in.size() * sizeof(Fr));
    const auto values = memory.as<Fr>().first(in.size());
    const auto inverses = memory.as<Fr>().last(in.size());
    for (std::size_t i = 0; i < in.size(); ++i) values[i].words = in[i];
    batch_inverse<Fr>(inverses, values);
    for (std::size_t i = 0; i < in.size(); ++i) out[i] = inverses[i].words;
  }

  static std::size_t first_zero(Strided<const S> values) {
    std::size_t i = 0;
    while (i < values.size() && !is_zero(values[i]).declassify()) ++i;  // a verdict
    return i;
  }

  static std::size_t decode(Strided<S> out, InBytes bytes) {
    for (std::size_t i = 0; i < out.size(); ++i) {
      const auto number = from_big_endian<Fr::Field::words>(bytes.subspan(i * size, size));
      if (!is_less(number, Constants<C>::r).declassify()) return i;  // a verdict
      out[i] = Fr::from_integer(number).words;
    }
    return out.size();
  }

  static constexpr std::size_t stack = 256 + 16 * sizeof(S);

 public:
  static constexpr ScalarRoutines<C> table{
      .add = {[](S& out, const S& a, const S& b) { out = (Fr{a} + Fr{b}).words; }, stack},
      .subtract = {[](S& out, const S& a, const S& b) { out = (Fr{a} - Fr{b}).words; }, stack},
      .multiply = {[](S& out, const S& a, const S& b) { out = (Fr{a} * Fr{b}).words; }, stack},
      .invert = {[](S& out, const S& a) { out = inverse(Fr{a}).words; }, 4 * stack},
      .power = {power, 6 * stack},
      .power_by_bytes = {power_by_bytes, 2 * stack},
      .square_root = {smaller_root, 4 * stack},
      .equal = {[](const S& a, const S& b) { return is_zero(Fr{a} - Fr{b}).declassify(); }, stack},
      .from_bytes = {[](S& out, InBytes bytes) { out = Fr::from_bytes(bytes).words; }, 2 * stack},
      .from_word = {from_word, 2 * stack},
      .to_bytes = {
          [](ScalarBytes<C>& out, const S& a) { out = to_big_endian<size>(Fr{a}.to_integer()); },
          stack}};

  static constexpr ListRoutines<C> list_table{
      .add = {Loops::add, 2 * stack},
      .subtract = {Loops::subtract, 2 * stack},
      .multiply = {Loops::multiply, 2 * stack},
      .dot = {Loops::dot, 2 * stack},
      .powers = {Loops::powers, 2 * stack},
      .evaluate = {Loops::evaluate, 2 * stack},
      .convolve = {Loops::convolve, 2 * stack},
      .divide = {Loops::divide, 6 * stack},
      .times_other_differences = {Loops::times_other_differences, 2 * stack},
      .fold = {Loops::fold, 2 * stack},
      .invert = {invert_each, 6 * stack},
      .first_zero = {first_zero, 2 * stack},
      .decode = {decode, 2 * stack}};
};

}  // namespace pairex::detail::inline back_ends::inline PAIREX_ISA
PAIREX_ISA_END
