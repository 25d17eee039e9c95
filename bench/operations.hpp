// The public calls that can be timed.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "bench/timing.hpp"
#include "core/threads.hpp"
#include "groups/storage.hpp"

namespace pairex::bench {

enum class Call {
  // In any group, or for the hashes in G1 and G2.
  power,
  fixed_power,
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
  batch_pair,
  pair_product,
  prepare,
  pair_prepared,
  miller_loop,
  final_exponentiation,
};

struct Operation {
  std::string name;
  Call call;
  Group group = Group::gt;
  /// Of a list. A batch's time is given for each item.
  std::size_t size = 1;

  [[nodiscard]] bool is_constant_time() const { return call != Call::multi_exp_vartime; }
  [[nodiscard]] bool is_batch() const { return name.ends_with("_each"); }
};

/// The same on every curve.
[[nodiscard]] std::vector<std::string> operation_names();

/// Throws `Error` if there is no such operation.
[[nodiscard]] const Operation& find_operation(std::string_view name);

/// Draws random inputs. Throws `Error` if this build has no such curve.
[[nodiscard]] Workload prepare(std::string_view curve, const Operation& operation,
                               Threads threads = {});

}  // namespace pairex::bench
