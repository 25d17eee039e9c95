#include "planner/prices/catalogue.hpp"

#include <stdexcept>
#include <vector>

#include "core/lazy.hpp"

namespace pairex::detail::inline planner {

std::string name_of(Call call, Group group) {
  const std::string in(group_keywords.at(static_cast<std::size_t>(group)));
  std::string power = in + (group == Group::gt ? "_pow" : "_mul");
  // clang-format off
  switch (call) {
    case Call::combine: return in + (group == Group::gt ? "_mul" : "_add");
    case Call::power: return power;
    case Call::short_power: return power + "_short";
    case Call::fixed_power: return power + "_fixed";
    case Call::fixed_powers: return power + "_tables";
    case Call::fixed_table: return in + "_table";
    case Call::batch_power: return power + "_each";
    case Call::multi_exp: return in + "_msm_ct";
    case Call::multi_exp_vartime: return in + "_msm";
    case Call::encode: return in + "_encode";
    case Call::batch_encode: return in + "_encode_each";
    case Call::decode: return in + "_decode";
    case Call::batch_decode: return in + "_decode_each";
    case Call::hash: return "hash_to_" + in;
    case Call::batch_hash: return "hash_to_" + in + "_each";
    case Call::encode_t2: return "gt_encode_t2";
    case Call::decode_t2: return "gt_decode_t2";
    case Call::encode_t6: return "gt_encode_t6";
    case Call::decode_t6: return "gt_decode_t6";
    case Call::pair: return "pairing";
    case Call::pair_prepared: return "pairing_prepared";
    case Call::batch_pair: return "pairing_each";
    case Call::pair_product: return "pairing_product";
    case Call::pair_product_prepared: return "pairing_product_prepared";
    case Call::prepare: return "g2_prepare";
    case Call::miller_loop: return "miller_loop";
    case Call::final_exponentiation: return "final_exp";
    case Call::scalar_hash: return "hash_to_scalar";
    case Call::scalar_inverse: return "scalar_inverse";
    case Call::scalar_sum: return "scalar_add";
    case Call::scalar_product: return "scalar_mul";
    case Call::fft: case Call::inverse_fft: return "fft";
  }
  // clang-format on
  throw std::logic_error("a call has no name");
}

std::span<const Work> priced_work() {
  return made_once([] {
    std::vector<Work> all;
    const auto add = [&](Call first, Call last, Group group) {
      for (auto call = static_cast<int>(first); call <= static_cast<int>(last); ++call)
        all.push_back({static_cast<Call>(call), group});
    };
    add(Call::combine, Call::batch_hash, Group::g1);
    add(Call::combine, Call::batch_hash, Group::g2);
    add(Call::combine, Call::batch_decode, Group::gt);
    add(Call::encode_t2, Call::prepare, Group::gt);
    add(Call::final_exponentiation, Call::fft, Group::gt);
    return all;
  });
}

}  // namespace pairex::detail::inline planner
