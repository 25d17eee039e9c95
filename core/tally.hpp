// The hook through which public calls are counted.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string_view>
#include <utility>

#include "group.hpp"

namespace pairex::detail::inline core {

enum class Call {
  // In any group, or for the hashes in G1 and G2.
  combine,
  power,
  fixed_power,
  fixed_powers,  // each from a table of its own, which together may not fit in a cache
  fixed_table,
  batch_power,
  multi_exp,
  multi_exp_vartime,
  encode,
  batch_encode,
  decode,
  batch_decode,
  hash,
  batch_hash,
  // In GT.
  encode_t2,
  decode_t2,
  encode_t6,
  decode_t6,
  // On pairs of points.
  pair,
  pair_prepared,
  batch_pair,
  pair_product,
  pair_product_prepared,
  prepare,
  miller_loop,
  final_exponentiation,
  // On scalars.
  scalar_hash,
  scalar_inverse,
  scalar_sum,  // this and the next are too short to be counted
  scalar_product,
  fft,  // of scalars, or with G1 or G2 of points
  // A profile does not list these. Their prices follow from others.
  inverse_fft,
  short_power,
};

struct Work {
  Call call{};
  Group group = Group::gt;
  /// The items of a batch, the terms of a sum, the pairs of a product or the bits of a short power.
  std::size_t size = 1;
  /// How many of the pairs have a prepared point.
  std::size_t prepared = 0;

  friend auto operator<=>(const Work&, const Work&) = default;
};

/// Counts the calls that its thread makes while it lives.
class Tally {
 public:
  using Counts = std::map<std::pair<std::string_view, Work>, std::uint64_t>;  // by curve

  Tally();
  Tally(const Tally&) = delete;
  Tally& operator=(const Tally&) = delete;
  ~Tally();

  [[nodiscard]] const Counts& counts() const { return counts_; }

 private:
  friend class Counted;
  Counts counts_;
  Tally* older_;
};

/// Counts one public call, and hides those that it makes in turn.
class Counted {
 public:
  Counted(std::string_view curve, const Work& work);
  Counted(const Counted&) = delete;
  Counted& operator=(const Counted&) = delete;
  ~Counted();

 private:
  Tally* hidden_;
};

}  // namespace pairex::detail::inline core
