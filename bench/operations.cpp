#include "bench/operations.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace pairex::bench {
namespace {

constexpr std::size_t batch = 64;

void add_group(std::vector<Operation>& all, Group group, const std::string& prefix,
               const std::string& power) {
  const auto add = [&](const std::string& name, Call call, std::size_t size = 1) {
    all.push_back({name, call, group, size});
  };
  add(prefix + power, Call::power);
  add(prefix + power + "_each", Call::batch_power, batch);
  add(prefix + power + "_fixed", Call::fixed_power);
  add(prefix + "_table", Call::fixed_table);
  for (const std::size_t size : {16U, 256U, 4096U, 65536U}) {
    if (size <= 256) add(prefix + "_msm_ct_" + std::to_string(size), Call::multi_exp, size);
    if (size <= 4096 || group == Group::g1)
      add(prefix + "_msm_" + std::to_string(size), Call::multi_exp_vartime, size);
  }
  add(prefix + "_encode", Call::encode);
  add(prefix + "_encode_each", Call::batch_encode, batch);
  add(prefix + "_decode", Call::decode);
  add(prefix + "_decode_each", Call::batch_decode, batch);
  if (group == Group::gt) return;
  add("hash_to_" + prefix, Call::hash);
  add("hash_to_" + prefix + "_each", Call::batch_hash, batch);
}

const std::vector<Operation>& operations() {
  static const auto table = [] {
    std::vector<Operation> all;
    add_group(all, Group::g1, "g1", "_mul");
    add_group(all, Group::g2, "g2", "_mul");
    add_group(all, Group::gt, "gt", "_pow");
    all.insert(all.end(), {{"gt_encode_t2", Call::encode_t2},
                           {"gt_decode_t2", Call::decode_t2},
                           {"gt_encode_t6", Call::encode_t6},
                           {"gt_decode_t6", Call::decode_t6},
                           {"pairing", Call::pair},
                           {"pairing_each", Call::batch_pair, Group::gt, batch},
                           {"pairing_product_2", Call::pair_product, Group::gt, 2},
                           {"pairing_product_64", Call::pair_product, Group::gt, 64},
                           {"g2_prepare", Call::prepare},
                           {"pairing_prepared", Call::pair_prepared},
                           {"miller_loop", Call::miller_loop},
                           {"final_exp", Call::final_exponentiation}});
    return all;
  }();
  return table;
}

}  // namespace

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

}  // namespace pairex::bench
