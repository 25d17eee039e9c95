// drand's tlock files (Gailly, Melissaris and Romailler, 2023), which open with the signature that
// a network will publish in a given round. Nothing here uses a network. It needs bls12-381.
#pragma once

#include <chrono>
#include <cstdint>
#include <iosfwd>
#include <string>
#include <vector>

#include "../ibe/ibe.hpp"

namespace pairex {
namespace detail::inline protocols {
struct TimelockChain;
}  // namespace detail::inline protocols

namespace timelock {

/// The parameters of a network, as a drand node publishes them.
struct ChainInfo {
  std::string scheme;
  std::string beacon_id;
  std::vector<std::uint8_t> public_key;
  std::vector<std::uint8_t> genesis_seed;
  std::chrono::sys_seconds genesis_time;
  std::chrono::seconds period;
};

class Chain {
 public:
  /// Throws `Error` for a scheme that does not support timelock encryption, such as a chained one.
  explicit Chain(const ChainInfo& info);
  [[nodiscard]] static Chain quicknet();

  /// The hash by which files and nodes identify the chain. Compare it with one that you trust.
  [[nodiscard]] std::vector<std::uint8_t> hash() const;

  /// The first round that is published at or after `time`.
  [[nodiscard]] std::uint64_t round_at(std::chrono::sys_seconds time) const;
  /// Throws `Error` for round 0, and for one that is due after the year 9999.
  [[nodiscard]] std::chrono::sys_seconds time_of(std::uint64_t round) const;

  void encrypt_file(std::uint64_t round, std::istream& in, std::ostream& out,
                    FileForm form = FileForm::binary, const Randomness& randomness = {}) const;
  /// Behaves like `ibe::UserKey::decrypt_file`. The `Error` for a wrong signature names the round
  /// that is needed.
  void decrypt_file(ByteView signature, std::istream& in, std::ostream& out) const;
  /// The same for a signature that came with its round, as in a node's reply. The file must be for
  /// that round.
  void decrypt_file(std::uint64_t round, ByteView signature, std::istream& in,
                    std::ostream& out) const;

 private:
  detail::Shared<detail::TimelockChain> state_;
};

}  // namespace timelock
}  // namespace pairex
