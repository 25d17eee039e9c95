#include "protocols/timelock/timelock.hpp"

#include <array>
#include <limits>

#include "core/big_endian.hpp"
#include "core/error.hpp"
#include "core/text_file.hpp"
#include "curves/list.hpp"
#include "protocols/age/file.hpp"
#include "protocols/ibe/state.hpp"
#include "protocols/timelock/stanza.hpp"

namespace pairex {

struct detail::TimelockChain {
  timelock::ChainInfo info;
  ibe::Parameters parameters;
};

namespace timelock {
namespace {

using detail::big_endian;
using detail::quoted;
using std::chrono::seconds;
using std::chrono::sys_seconds;

constexpr sys_seconds end_of_time = std::chrono::sys_days(std::chrono::year(10000) / 1 / 1);

struct Network {
  std::string_view name, scheme;
  std::string_view key_start;  // the first 16 bytes of the public key, in hex
};

/// drand's public networks.
constexpr std::array<Network, 6> networks{{
    {"quicknet", "bls-unchained-g1-rfc9380", "83cf0f2896adee7eb8b5f01fcad39122"},
    {"quicknet-t", "bls-unchained-g1-rfc9380", "b15b65b46fb29104f6a4b5d1e11a8da6"},
    {"fastnet", "bls-unchained-on-g1", "a0b862a7527fee3a731bcb59280ab6ab"},
    {"testnet-unchained-3s", "pedersen-bls-unchained", "8200fc249deb0148eb918d6e213980c5"},
    {"the default mainnet", "pedersen-bls-chained", "868f005eb8e6e4ca0a47c8a77ceaa530"},
    {"the default testnet", "pedersen-bls-chained", "922a2e93828ff83345bae533f5172669"},
}};

/// Checks that the scheme fits the public key. A chain's hash does not cover its scheme, and a file
/// encrypted under the wrong scheme could never be opened.
void require_fitting_key(const ChainInfo& info, Group rounds) {
  const std::string misfit = "the scheme " + quoted(info.scheme) + " does not fit the chain's key";
  const std::size_t size = rounds == Group::g1 ? 96 : 48;  // the key is in the other group
  if (info.public_key.size() != size) {
    throw Error(misfit + ", which has " + std::to_string(info.public_key.size()) + " bytes, not " +
                std::to_string(size));
  }
  const SecretText key = detail::to_hex(info.public_key);
  for (const Network& network : networks) {
    if (key.starts_with(network.key_start) && info.scheme != network.scheme) {
      throw Error(misfit + ", which is that of " + std::string(network.name) + " and signs with " +
                  quoted(network.scheme));
    }
  }
}

/// Returns bls12-381. `AnyCurve::named` is avoided because it would link every curve.
AnyCurve drand_curve() {
  std::optional<AnyCurve> found;
  for_each_curve([&]<Curve C>(C /*curve*/) {
    if constexpr (C::name == "bls12-381") found = C{};
  });
  if (!found) throw Error("timelock needs the curve bls12-381, which this build lacks");
  return *found;
}

ibe::Parameters parameters_of(const ChainInfo& info) {
  const AnyCurve curve = drand_curve();
  const auto decode = [&](Group rounds) {
    require_fitting_key(info, rounds);
    return ibe::Parameters::decode(curve, rounds, info.public_key);
  };
  if (info.scheme == "bls-unchained-g1-rfc9380") return decode(Group::g1);
  if (info.scheme == "pedersen-bls-unchained") return decode(Group::g2);
  if (info.scheme == "bls-unchained-on-g1") {  // hashes to G1 under G2's tag
    return ibe::Parameters({detail::Access::state(decode(Group::g1)).master_public,
                            detail::bls_tag("BLS_SIG_", {curve, bls::Scheme::basic, Group::g1})});
  }
  throw Error("timelock needs an unchained scheme on bls12-381, not " + quoted(info.scheme));
}

SecretBytes identity_of(std::uint64_t round) { return detail::sha256({big_endian<8>(round)}); }

std::vector<std::uint8_t> from_hex(std::string_view text) {
  return detail::published(detail::read_hex(text).value_or(SecretBytes()));
}

/// A signature, and the round that it is said to be of if that is known.
struct Beacon {
  std::optional<std::uint64_t> round;
  ByteView signature;
};

/// Unwraps the file key. Throws unless the beacon is valid for the stanza's round and opens it.
SecretBytes open(const detail::age::Stanza& stanza, const Chain& chain,
                 const ibe::Parameters& parameters, const Beacon& beacon) {
  const auto [round, hash] = detail::Timelock::of(stanza);
  if (hash != std::string_view(detail::to_hex(chain.hash())))
    throw Error("the file is for another chain, with the hash " + hash);
  const std::string needed =
      "the file opens with the chain's signature of round " + std::to_string(round);
  if (beacon.round && beacon.round != round)
    throw Error(needed + ", and this is of round " + std::to_string(*beacon.round));
  const ibe::UserKey key = [&] {
    try {
      return ibe::UserKey::decode(parameters, identity_of(round), beacon.signature);
    } catch (const Error&) {
      throw Error(needed + ", and this is not it");
    }
  }();
  const auto file_key = detail::Access::state(key).unwrap(stanza.body);
  if (file_key && file_key->size() == detail::age::file_key_size) return *file_key;
  throw Error("the signature is right, but the wrapped key is damaged or from an obsolete tlock");
}

void decrypt(const Chain& chain, const ibe::Parameters& parameters, const Beacon& beacon,
             std::istream& in, std::ostream& out) {
  const detail::ScrubOnExit scrubbed;
  detail::age::decrypt(in, out, [&](std::span<const detail::age::Stanza> stanzas) {
    std::string why = detail::age::missing_stanza_message(detail::Timelock::type, stanzas);
    for (const detail::age::Stanza& stanza : stanzas) {
      if (!detail::Timelock::is_one(stanza)) continue;
      try {
        return open(stanza, chain, parameters, beacon);
      } catch (const Error& error) {
        why = error.what();
      }
    }
    throw Error(why);
  });
}

}  // namespace

Chain::Chain(const ChainInfo& info) : state_(detail::TimelockChain{info, parameters_of(info)}) {
  if (info.period < seconds(1) || info.period.count() > std::numeric_limits<std::uint32_t>::max())
    throw Error("a chain's period is from 1 to 2^32 - 1 seconds");
  if (info.genesis_time < sys_seconds() || info.genesis_time >= end_of_time)
    throw Error("a chain's genesis is from 1970 to 9999");
}

Chain Chain::quicknet() {
  return Chain({
      .scheme = "bls-unchained-g1-rfc9380",
      .beacon_id = "quicknet",
      .public_key = from_hex("83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c"
                             "8c4b450b6a0a6c3ac6a5776a2d1064510d1fec758c921cc22b0e17e63aaf4bcb"
                             "5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a"),
      .genesis_seed = from_hex("f477d5c89f21a17c863a7f937c6a6d15859414d2be09cd448d4279af331c5d3e"),
      .genesis_time = sys_seconds(seconds(1692803367)),
      .period = seconds(3),
  });
}

std::vector<std::uint8_t> Chain::hash() const {
  const ChainInfo& info = state_->info;
  return detail::published(detail::sha256(
      {big_endian<4>(static_cast<std::uint64_t>(info.period.count())),
       big_endian<8>(static_cast<std::uint64_t>(info.genesis_time.time_since_epoch().count())),
       info.public_key, info.genesis_seed, info.beacon_id == "default" ? "" : info.beacon_id}));
}

std::uint64_t Chain::round_at(sys_seconds time) const {
  const ChainInfo& info = state_->info;
  if (time <= info.genesis_time) return 1;
  return static_cast<std::uint64_t>((time - info.genesis_time - seconds(1)) / info.period) + 2;
}

sys_seconds Chain::time_of(std::uint64_t round) const {
  if (round == 0) throw Error("rounds count from 1");
  if (round >= round_at(end_of_time))
    throw Error("round " + std::to_string(round) + " is due after the year 9999");
  return state_->info.genesis_time + static_cast<seconds::rep>(round - 1) * state_->info.period;
}

void Chain::encrypt_file(std::uint64_t round, std::istream& in, std::ostream& out, FileForm form,
                         const Randomness& randomness) const {
  const detail::ScrubOnExit scrubbed;
  static_cast<void>(time_of(round));
  const ibe::Sender sender(state_->parameters, identity_of(round));
  const detail::Timelock lock{round, std::string(detail::to_hex(hash()))};
  const auto wrap = [&](ByteView file_key) {
    return std::vector{lock.stanza(sender.wrap(file_key, randomness))};
  };
  detail::age::encrypt(in, out, form == FileForm::armored, wrap, randomness);
}

void Chain::decrypt_file(ByteView signature, std::istream& in, std::ostream& out) const {
  decrypt(*this, state_->parameters, {std::nullopt, signature}, in, out);
}

void Chain::decrypt_file(std::uint64_t round, ByteView signature, std::istream& in,
                         std::ostream& out) const {
  decrypt(*this, state_->parameters, {round, signature}, in, out);
}

}  // namespace timelock
}  // namespace pairex
