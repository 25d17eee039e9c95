#include "planner/search/advice.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace pairex::detail::inline planner {
namespace {

std::string call_text(const Work& work) {
  constexpr std::array groups{" in G1", " in G2", " in GT"};
  const std::string in = groups.at(static_cast<std::size_t>(work.group));
  const std::string of = " of " + std::to_string(work.size);
  const auto batch = [&](const std::string& single) {
    return work.size == 1 ? single : "batch_" + single + of;
  };
  // clang-format off
  switch (work.call) {
    case Call::combine: return (work.group == Group::gt ? "operator*" : "operator+") + in;
    case Call::power: case Call::batch_power: return batch("pow") + in;
    case Call::short_power: return "pow by an int" + in;
    case Call::fixed_power: case Call::fixed_powers: return "FixedBase::pow" + in;
    case Call::fixed_table: return "FixedBase" + in;
    case Call::multi_exp: return "multi_exp" + of + in;
    case Call::multi_exp_vartime: return (work.size == 1 ? "pow_vartime" : "multi_exp_vartime" + of) + in;
    case Call::encode: case Call::batch_encode: return batch("encode") + in;
    case Call::batch_decode: return batch("decode") + in;
    case Call::batch_hash: return batch("hash") + in;
    case Call::batch_pair: return batch("pair");
    case Call::prepare: return "PreparedG2";
    case Call::scalar_hash: return "Scalar::hash";
    case Call::scalar_inverse: return "batch_inverse or Scalar::inverse";
    case Call::scalar_sum: return "Scalar::operator+";
    case Call::scalar_product: return "Scalar::operator*";
    case Call::fft: return "Domain::fft" + of + (work.group == Group::gt ? "" : in);
    case Call::inverse_fft: return "Domain::inverse_fft" + of + (work.group == Group::gt ? "" : in);
    case Call::pair_product: break;
    default: throw std::logic_error("no plan makes this call");
  }
  // clang-format on
  if (work.size == 1) return work.prepared == 0 ? "pair" : "pair with a PreparedG2";
  return "pair_product" + of +
         (work.prepared == 0 ? "" : " with " + std::to_string(work.prepared) + " PreparedG2");
}

class OperationCounter {
 public:
  OperationCounter(std::span<const Quantity> operands, std::span<const Quantity> exponents)
      : operands_(operands), exponents_(exponents) {}

  /// Counts the operations of a formula, and returns the number of elements that it gives.
  Quantity visit(const Formula& formula) {
    using enum Formula::Kind;
    if (formula.kind == operand || formula.kind == prepared) return operands_[formula.index];
    if (formula.kind == kept) return 1;
    std::vector<Quantity> parts;
    parts.reserve(formula.parts.size() + 1);
    for (const Formula& part : formula.parts) parts.push_back(visit(part));
    if (formula.kind == power || formula.kind == table_power) {
      parts.push_back(exponents_[formula.index]);
      amounts.emplace_back(unit_for(Unit::g1_power, formula.group), longest(parts));
    } else if (formula.kind == product || formula.kind == pair_each) {
      for (std::size_t i = 0; i < parts.size(); i += 2)
        amounts.emplace_back(Unit::pairing, longest(std::span(parts).subspan(i, 2)));
    }
    return formula.count == 1 ? 1 : longest(parts);
  }

  std::vector<Amount> amounts;

 private:
  static Quantity longest(std::span<const Quantity> lengths) {
    return *std::ranges::max_element(lengths, {}, &Quantity::value);
  }

  std::span<const Quantity> operands_, exponents_;
};

}  // namespace

std::string PlannedCall::text() const {
  std::string call = call_text(work);
  if (is_precomputation) return call + " beforehand";
  // Rounding undoes the division by the number of tables.
  const double count =
      work.call == Call::fixed_powers ? std::round(times * static_cast<double>(work.size)) : times;
  return count == 1 ? call : number_text(count) + " x " + call;
}

void add_call(std::vector<PlannedCall>& calls, const PlannedCall& call) {
  if (call.times == 0) return;
  const auto found = std::ranges::find_if(calls, [&](const PlannedCall& other) {
    return other.work == call.work && other.is_precomputation == call.is_precomputation;
  });
  if (found == calls.end()) {
    calls.push_back(call);
  } else {
    found->times += call.times;
  }
}

std::vector<Amount> operations_in(const Formula& formula, std::span<const Quantity> operands,
                                  std::span<const Quantity> exponents) {
  OperationCounter counter(operands, exponents);
  counter.visit(formula);
  return std::move(counter.amounts);
}

std::string Totals::text(Unit first, Unit last, std::span<const std::string> names) const {
  constexpr std::array<std::array<const char*, 2>, 12> words{{
      {"pairing", "pairings"},
      {"G1 exponentiation", "G1 exponentiations"},
      {"G2 exponentiation", "G2 exponentiations"},
      {"GT exponentiation", "GT exponentiations"},
      {"hash to G1", "hashes to G1"},
      {"hash to G2", "hashes to G2"},
      {"FFT", "FFTs"},
      {"G1", "G1"},
      {"G2", "G2"},
      {"GT", "GT"},
      {"scalar", "scalars"},
      {"byte", "bytes"},
  }};
  std::string all;
  for (auto i = static_cast<std::size_t>(first); i <= static_cast<std::size_t>(last); ++i) {
    const Quantity& amount = of_.at(i);
    if (amount.value() == 0) continue;
    const std::string number = amount.text(names);
    if (!all.empty()) all += " + ";
    all += amount.is_sum() ? "(" + number + ") " : number + " ";
    all += words.at(i)[number == "1" ? 0 : 1];
  }
  return all;
}

std::string Totals::operations(std::span<const std::string> size_names) const {
  return text(Unit::pairing, Unit::transform, size_names);
}

std::string Totals::sent(std::span<const std::string> size_names) const {
  return text(Unit::g1_element, Unit::byte, size_names);
}

}  // namespace pairex::detail::inline planner
