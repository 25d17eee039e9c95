// Encoded scalars and elements, and the inputs of Ethereum's contracts.
#include <algorithm>
#include <vector>

#include "tests/fuzz/targets.hpp"

namespace pairex::fuzz {
namespace {

using Decoder = void (*)(ByteView);

/// Random bytes are seldom near a valid encoding, so they also serve as damage to two of those.
template <std::regular T, auto Encode, auto Decode, auto TryDecode>
void check_codec(ByteView input) {
  std::vector<std::vector<std::uint8_t>> cases{{input.begin(), input.end()}};
  std::vector<T> valid(1);
  if constexpr (GroupElement<T>) valid.push_back(T::generator());
  for (const T& value : valid) {
    auto bytes = std::invoke(Encode, value);
    for (std::size_t i = 0; i < std::min(input.size(), bytes.size()); ++i) bytes[i] ^= input[i];
    cases.emplace_back(bytes.begin(), bytes.end());
  }
  for (const auto& bytes : cases) {
    const std::optional<T> value = TryDecode(bytes);
    require(value == attempt([&] { return Decode(bytes); }), "decode and try_decode agree");
    if (!value) continue;
    require(std::ranges::equal(std::invoke(Encode, *value), bytes), "a value has one encoding");
    if constexpr (GroupElement<T>)
      require(combine(pow(*value, -1), *value).is_identity(), "the order is r");
  }
}

template <std::regular T>
constexpr Decoder plain = check_codec<T, &T::encode, T::decode, T::try_decode>;
template <Encoding F, GroupElement E>
constexpr Decoder other = check_codec<E, encode<F, E>, decode<F, E>, try_decode<F, E>>;

template <auto Contract>
  requires std::invocable<decltype(Contract), ByteView>
void check_contract(ByteView input) {
  attempt([&] { return Contract(input); });
}

std::vector<Decoder> decoders() {
  using namespace eip2537;  // NOLINT(google-build-using-namespace)
  std::vector<Decoder> all{check_contract<g1_add>,        check_contract<g2_add>,
                           check_contract<g1_msm>,        check_contract<g2_msm>,
                           check_contract<pairing_check>, check_contract<map_fp_to_g1>,
                           check_contract<map_fp2_to_g2>};
  for_each_curve([&]<Curve C>(C) {
    using enum Encoding;
    all.insert(all.end(), {plain<Scalar<C>>, plain<G1<C>>, plain<G2<C>>, plain<Gt<C>>,
                           other<uncompressed, G1<C>>, other<uncompressed, G2<C>>, other<t2, Gt<C>>,
                           other<t6, Gt<C>>, other<arkworks, Gt<C>>, other<mcl, Gt<C>>,
                           other<mcl_ethereum, Gt<C>>, other<blst, Gt<C>>});
    if constexpr (std::same_as<C, AltBn128>) {
      all.insert(all.end(), {check_contract<eip196::add>, check_contract<eip196::mul>,
                             check_contract<eip197::pairing_check>});
    }
  });
  return all;
}

}  // namespace

void elements(std::string_view input) {
  static const std::vector<Decoder> all = decoders();
  if (!input.empty()) all[static_cast<std::uint8_t>(input[0]) % all.size()](input.substr(1));
}

}  // namespace pairex::fuzz
