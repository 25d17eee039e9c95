// Round prices, so that a test can work out the cheapest plan by hand.
#pragma once

#include <map>
#include <string>

#include "planner/prices/prices.hpp"

namespace pairex::test {

/// In microseconds a power takes 10, 30 and 50 in G1, G2 and GT, or a fifth of that from a table,
/// which takes ten powers to make. A pairing takes 200, and each more in a product 80. Preparing
/// takes 40, and saves 20. A hash takes 20 or 60. Nothing else takes any time, and sums gain
/// nothing. `changes` replace the price of a call, or of each item of it.
inline Profile made_up_profile(const std::map<std::string, double>& changes = {}) {
  std::map<std::string, double> each{{"pairing", 200},          {"pairing_each", 200},
                                     {"pairing_prepared", 180}, {"pairing_product", 80},
                                     {"g2_prepare", 40},        {"pairing_product_prepared", 60},
                                     {"hash_to_g1", 20},        {"hash_to_g1_each", 20},
                                     {"hash_to_g2", 60},        {"hash_to_g2_each", 60}};
  for (const auto& [group, time] :
       std::map<Group, double>{{Group::g1, 10}, {Group::g2, 30}, {Group::gt, 50}}) {
    using enum detail::Call;
    for (const auto call : {power, batch_power}) each[name_of(call, group)] = time;
    for (const auto call : {multi_exp, multi_exp_vartime}) each[name_of(call, group)] = time + 1;
    for (const auto call : {fixed_power, fixed_powers}) each[name_of(call, group)] = time / 5;
    each[name_of(fixed_table, group)] = 10 * time;
  }
  for (const auto& [operation, price] : changes) each[operation] = price;

  std::string text = "pairex profile 1\ncurve " + std::string(AnyCurve().name()) + " " +
                     std::string(name(current_backend())) + "\n";
  for (const detail::Work& work : detail::priced_work()) {
    text += name_of(work.call, work.group);
    if (is_fitted(work.call)) text += is_on_pairs(work.call) ? " from 1 120000" : " from 1 0";
    text += " " + std::to_string(1000 * each[name_of(work.call, work.group)]);
    text += is_fitted(work.call) ? " 0\n" : "\n";
  }
  return Profile::from_text(text);
}

}  // namespace pairex::test
