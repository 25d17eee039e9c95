// Compiled once per curve. The formulas do not depend on the kernels, so the portable ones serve.
#include "tests/field/tower_view.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "curves/constants.hpp"
#include "field/cyclotomic.hpp"
#include "field/square_root.hpp"
#include "field/words/serial.hpp"
#include "pairing/line_product.hpp"
#include "tests/support/registry.hpp"

namespace pairex::test {
namespace {

using D = detail::Constants<PAIREX_CURVE>;
using Layout = detail::Serial<D, detail::PortableKernels>;
using Fp = Layout::Fp;
using Fq = Layout::Fq;
using Sextic = detail::Sextic<Layout>;
using Cyclotomic = detail::Cyclotomic<Layout>;
using detail::degree_of;
using detail::Ring;

constexpr std::size_t words = D::p.size();

template <Ring T>
T read(const WordList& list, std::size_t index = 0) {
  return detail::assemble<T>([&](std::size_t i) {
    Fp::Value value{};
    std::ranges::copy(std::span(list).subspan((index * degree_of<T> + i) * words, words),
                      value.begin());
    return Fp::from_integer(value);
  });
}

Sextic::Element read_sextic(const WordList& list, std::size_t index = 0) {
  return detail::tabulate<6>([&](std::size_t i) { return read<Fq>(list, 6 * index + i); });
}

template <Ring T>
void append(WordList& list, const T& a) {
  for (std::size_t i = 0; i < degree_of<T>; ++i) {
    for (const auto word : detail::coefficient(a, i).to_integer()) list.push_back(word);
  }
}

template <std::ranges::range Elements>
void append(WordList& list, const Elements& elements)
  requires(!Ring<Elements>)
{
  for (const auto& element : elements) append(list, element);
}

template <class T>
WordList written(const T& value) {
  WordList list;
  append(list, value);
  return list;
}

using In = const WordList&;

template <Ring T>
FieldView field_view() {
  return {.add = [](In a, In b) { return written(read<T>(a) + read<T>(b)); },
          .subtract = [](In a, In b) { return written(read<T>(a) - read<T>(b)); },
          .multiply = [](In a, In b) { return written(read<T>(a) * read<T>(b)); },
          .unreduced =
              [](In a, In b) {
                const T x = read<T>(a);
                const T y = read<T>(b);
                return written(reduce(product(x, y) - squared(y) + -squared(x)));
              },
          .negate = [](In a) { return written(-read<T>(a)); },
          .square = [](In a) { return written(square(read<T>(a))); },
          .inverse = [](In a) { return written(inverse(read<T>(a))); },
          .square_root = [](In a) { return written(detail::square_root<D>(read<T>(a))); },
          .is_square = [](In a) { return detail::is_square<D>(read<T>(a)).declassify(); },
          .batch_inverse =
              [](In list) {
                std::vector<T> values(list.size() / (words * degree_of<T>));
                for (std::size_t i = 0; i < values.size(); ++i) values[i] = read<T>(list, i);
                std::vector<T> inverses = values;
                detail::batch_inverse<T>(inverses, values);
                return written(inverses);
              }};
}

template <std::size_t J>
std::array<WordList, 2> line_products(In a, In b) {
  using Product = detail::LineProduct<Layout, J>;
  const std::array line{read<Fq>(b, 0), read<Fq>(b, J), read<Fq>(b, 3)};
  return {written(Product::by_terms(read_sextic(a), line)),
          written(Product::by_evaluation(read_sextic(a), line))};
}

SexticView sextic_view() {
  return {
      .multiply = [](In a, In b) { return written(Sextic::times(read_sextic(a), read_sextic(b))); },
      .times_013 = line_products<1>,
      .times_023 = line_products<2>,
      .square = [](In a) { return written(Sextic::square(read_sextic(a))); },
      .conjugate = [](In a) { return written(Sextic::conjugate(read_sextic(a))); },
      .conjugate_over = [](In a) { return written(Sextic::conjugate_over(read_sextic(a))); },
      .frobenius = [](In a,
                      std::size_t n) { return written(Sextic::frobenius(read_sextic(a), n)); }};
}

WordList cyclotomic_square(In a, std::size_t count) {
  return written(Cyclotomic::twice(read_sextic(a), count));
}

WordList compressed_square(In list, std::size_t count) {
  return written(Cyclotomic::decompress(detail::tabulate<3>([&](std::size_t i) {
    return Cyclotomic::twice(Cyclotomic::compress(read_sextic(list, i)), count);
  })));
}

[[maybe_unused]] const bool is_enrolled = enrol(
    TowerView{.name = std::string(PAIREX_CURVE::name),
              .fp = field_view<Fp>(),
              .fq = field_view<Fq>(),
              .fq_frobenius = [](In a) { return written(detail::frobenius<D>(read<Fq>(a))); },
              .fk = sextic_view(),
              .cyclotomic = {.square = cyclotomic_square, .compressed_square = compressed_square}});

}  // namespace
}  // namespace pairex::test
