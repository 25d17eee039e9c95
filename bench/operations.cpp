#include "bench/operations.hpp"

#include <algorithm>

#include "bench/workload.hpp"
#include "core/error.hpp"
#include "planner/prices/prices.hpp"
#include "protocols/bls/bls.hpp"

namespace pairex::bench {
namespace {

std::vector<std::size_t> sizes_of(const detail::Work& work) {
  if (work.call == Call::fft) return powers_of_two(1 << 8, 1 << 20);
  if (work.call == Call::fixed_powers) return {16};
  if (work.call == Call::multi_exp) return {16, 256};
  if (work.call != Call::multi_exp_vartime) return {2, 64};
  if (work.group == Group::g1) return {16, 256, 4096, 65536};
  return {16, 256, 4096};
}

const std::vector<Operation>& operations() {
  static const auto table = [] {
    std::vector<Operation> all;
    for (detail::Work work : detail::priced_work()) {
      const std::string name = name_of(work.call, work.group);
      if (work.call == Call::final_exponentiation)
        all.push_back({"miller_loop", {{Call::miller_loop}}});
      if (work.call == Call::fixed_power)
        all.push_back({name_of(Call::short_power, work.group), {{Call::short_power, work.group}}});
      if (is_batch(work.call)) work.size = batch_length;
      if (is_chained(work.call)) work.size = chain_length;
      if (!is_fitted(work.call)) {
        all.push_back({name, work});
        continue;
      }
      for (const std::size_t size : sizes_of(work))
        all.push_back({name + "_" + std::to_string(size), {{work.call, work.group, size}}});
    }
    all.insert(all.end(), {{"bls_sign"}, {"bls_verify"}});
    return all;
  }();
  return table;
}

/// Times BLS signing or verification, with keys in G1 and a new key for each input.
Workload bls_calls(AnyCurve curve, bool is_signing) {
  const auto draw = [&] {
    const auto key = bls::SecretKey::generate({curve, bls::Scheme::basic, Group::g1});
    std::array<std::uint8_t, 32> message{};
    SystemRandom()(message);
    return std::tuple(key, message, key.sign(message));
  };
  using Key = const bls::SecretKey&;
  if (is_signing)
    return workload(
        draw, [](Key key, ByteView message, const bls::Signature&) { return key.sign(message); });
  return workload(draw, [](Key key, ByteView message, const bls::Signature& signature) {
    return key.public_key().verify(message, signature);
  });
}

}  // namespace

std::vector<std::size_t> powers_of_two(std::size_t first, std::size_t last) {
  std::vector<std::size_t> sizes;
  for (std::size_t size = first; size <= last; size *= 2) sizes.push_back(size);
  return sizes;
}

std::vector<std::string> operation_names() {
  std::vector<std::string> names(operations().size());
  std::ranges::transform(operations(), names.begin(), &Operation::name);
  return names;
}

const Operation& find_operation(std::string_view name) {
  const auto found = std::ranges::find(operations(), name, &Operation::name);
  if (found == operations().end()) throw Error("there is no operation " + std::string(name));
  return *found;
}

bool has_operation(AnyCurve curve, const Operation& operation) {
  return !operation.work || operation.work->call != Call::fft ||
         operation.work->size <= detail::scalars_of(curve).largest_domain();
}

Workload prepare(AnyCurve curve, const Operation& operation, Threads threads) {
  if (operation.work) return prepare(curve, *operation.work, threads);
  return bls_calls(curve, operation.name == "bls_sign");
}

}  // namespace pairex::bench
