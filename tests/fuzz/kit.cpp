// Policies, serialized values, elements as text, symmetric ciphertexts and Ethereum's set-up.
#include <vector>

#include "tests/fuzz/targets.hpp"
#include "tests/support/kzg_setup.hpp"

namespace pairex::fuzz {
namespace {

template <detail::Deserializable... T>
void check_one_form(std::string_view input) {
  if (const auto values = attempt([&] { return deserialize<T...>(input); })) {
    const auto bytes = std::apply([](const T&... value) { return serialize(value...); }, *values);
    require(std::ranges::equal(bytes, ByteView(input)), "values have one serialized form");
  }
}

template <GroupElement E>
void check_element_text(std::string_view input) {
  if (const auto a = attempt([&] { return E::parse(input); }))
    require(E::decode(a->encode()) == *a && E::parse(a->to_string()) == *a,
            "an element is a member, and reads back");
}

}  // namespace

void policies(std::string_view input) {
  const auto policy = attempt([&] { return Policy::parse(input); });
  if (!policy) return;
  const auto shares = policy->share(Scalar<Bls12_381>(42));
  require(policy->is_satisfied_by(policy->attributes()), "all attributes satisfy a policy");
  for (std::size_t skipped = 0; skipped < std::min<std::size_t>(policy->rows(), 3); ++skipped) {
    const auto solution =
        policy->solve<Bls12_381>(std::span(policy->attributes()).subspan(skipped));
    if (!solution) continue;
    Scalar<Bls12_381> sum;
    for (std::size_t i = 0; i < solution->rows.size(); ++i)
      sum += solution->coefficients[i] * shares.at(solution->rows[i]);
    require(sum == 42, "a solution gives the secret");
  }
}

void values(std::string_view input) {
  using C = Bls12_381;
  check_one_form<Scalar<C>, std::string, std::vector<G1<C>>>(input);
  check_one_form<std::vector<std::vector<std::string>>, std::vector<std::array<Scalar<C>, 1>>>(
      input);
  check_element_text<G1<C>>(input);
  check_element_text<G2<C>>(input);
  check_element_text<Gt<C>>(input);
  static const SymmetricKey key(Gt<C>::generator(), "fuzz");
  require(!attempt([&] { return key.decrypt(input); }), "a ciphertext cannot be forged");
}

/// A set-up is too long for a fuzzer to find, so the input also overwrites the start of a good one.
void setups(std::string_view input) {
  static const std::string good = test::kzg_setup_text();
  attempt([&] { return eip4844::Setup::from_text(input); });
  attempt(
      [&] { return eip4844::Setup::from_text(std::string(good).replace(0, input.size(), input)); });
}

}  // namespace pairex::fuzz
