// A curve's fields, with their types erased. An element is the words of its plain coefficients.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace pairex::test {

using WordList = std::vector<std::uint64_t>;
using Unary = WordList (*)(const WordList&);
using Binary = WordList (*)(const WordList&, const WordList&);
using Repeated = WordList (*)(const WordList&, std::size_t count);

struct FieldView {
  Binary add, subtract, multiply;
  Binary unreduced;  // a b - b^2 - a^2, with one reduction
  Unary negate, square, inverse, square_root;
  bool (*is_square)(const WordList&);
  Unary batch_inverse;  // of elements end to end
};

struct SexticView {
  Binary multiply;
  /// By a factor with only those powers of w: by terms, and by evaluation.
  using LineProducts = std::array<WordList, 2> (*)(const WordList&, const WordList&);
  LineProducts times_013, times_023;
  Unary square, conjugate, conjugate_over;
  Repeated frobenius;
};

struct CyclotomicView {
  Repeated square;
  /// Squares three elements in compressed form, and decompresses them together.
  Repeated compressed_square;
};

struct TowerView {
  std::string name;
  FieldView fp, fq;
  Unary fq_frobenius;
  SexticView fk;
  CyclotomicView cyclotomic;
};

}  // namespace pairex::test
