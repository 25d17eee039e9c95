#include "cli/evaluators.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <vector>

#include "pairex.hpp"

namespace pairex::cli {
namespace {

[[noreturn]] void refuse(std::size_t index, const Error& cause) {
  throw Error(fmt::format("argument {}: {}", index + 1, cause.what()));
}

template <std::copyable Value>
Value read(Operands operands, std::size_t index) {
  try {
    if constexpr (GroupElement<Value>) {
      return parse_element<Value>(operands[index]);
    } else {
      return Value::parse(operands[index]);
    }
  } catch (const Error& error) {
    refuse(index, error);
  }
}

template <GroupElement E>
std::string exponentiation(Operands operands, Notation notation) {
  const auto exponent = read<Scalar<typename E::curve>>(operands, 0);
  const auto base = read<E>(operands, 1);
  if constexpr (E::group == Group::gt) {
    return element_text(base.pow(exponent), notation);
  } else {
    return element_text(exponent * base, notation);
  }
}

template <GroupElement E>
std::string group_law(Operands operands, Notation notation) {
  const auto a = read<E>(operands, 0);
  const auto b = read<E>(operands, 1);
  if constexpr (E::group == Group::gt) {
    return element_text(a * b, notation);
  } else {
    return element_text(a + b, notation);
  }
}

template <Curve C>
std::string pairing(Operands operands, Notation notation) {
  std::vector<G1<C>> p(operands.size() / 2);
  std::vector<G2<C>> q(p.size());
  for (std::size_t i = 0; i < p.size(); ++i) {
    p[i] = read<G1<C>>(operands, 2 * i);
    q[i] = read<G2<C>>(operands, 2 * i + 1);
  }
  return element_text(pair_product(p, q), notation);
}

template <GroupElement E>
std::string decoding(Operands operands, Notation notation) {
  return element_text(read<E>(operands, 0), notation);
}

template <Curve C>
constexpr auto evaluators_of = std::to_array<Evaluator>({
    {"g1_mul", "S P", exponentiation<G1<C>>},
    {"g2_mul", "S Q", exponentiation<G2<C>>},
    {"gt_pow", "S G", exponentiation<Gt<C>>},
    {"g1_add", "P P", group_law<G1<C>>},
    {"g2_add", "Q Q", group_law<G2<C>>},
    {"gt_mul", "G G", group_law<Gt<C>>},
    {"pairing", "P Q", pairing<C>, Arity::repeated},
    {"g1_decode", "P", decoding<G1<C>>},
    {"g2_decode", "Q", decoding<G2<C>>},
    {"gt_decode", "G", decoding<Gt<C>>},
});

}  // namespace

bool Evaluator::takes(std::size_t count) const {
  const auto listed = static_cast<std::size_t>(std::ranges::count(operands, ' ')) + 1;
  return arity == Arity::fixed ? count == listed : count > 0 && count % listed == 0;
}

std::string Evaluator::synopsis() const {
  return arity == Arity::fixed ? fmt::format("{} {}", name, operands)
                               : fmt::format("{0} {1} [{1} ...]", name, operands);
}

std::span<const Evaluator> evaluators(std::string_view curve) {
  std::span<const Evaluator> found;
  for_each_curve([&]<Curve C>(C) {
    if (C::name == curve) found = evaluators_of<C>;
  });
  return found;
}

}  // namespace pairex::cli
