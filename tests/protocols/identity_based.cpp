#include <sodium.h>

#include "tests/support/protocols.hpp"

namespace pairex::test {
namespace {

TEST_CASE("IBE opens with the identity's key and no other", "[protocols]") {
  for_each_placement([](AnyCurve curve, Group group) {
    const auto master =
        ibe::MasterKey::from_text(ibe::MasterKey::generate(curve, group, Seeded()).to_text());
    const std::string identity("a\0 #\n\xff", 6);
    const auto key = ibe::UserKey::from_text(master.extract(identity).to_text());
    CHECK(text_of(key.identity()) == identity);
    const ibe::Sender sender(ibe::Parameters::from_text(master.parameters().to_text()), identity);
    for (const std::size_t size : {0U, 1000U})
      CHECK(text_of(key.decrypt(sender.encrypt(counting(size)))) == counting(size));
    CHECK(text_of(key.unwrap(sender.wrap(counting(17)))) == counting(17));
    CHECK_REFUSES(master.extract("a").decrypt(sender.encrypt("m")), "for another identity");
    CHECK_REFUSES(
        ibe::MasterKey::generate(curve, group).extract(identity).decrypt(sender.encrypt("m")),
        "other parameters");
  });
}

TEST_CASE("IBE refuses what would be unsafe or is changed", "[protocols]") {
  const auto master = ibe::MasterKey::generate({}, {}, Seeded());
  const ibe::UserKey key = master.extract("id");
  const ibe::Sender sender(master.parameters(), "id");
  const std::string sealed = text_of(sender.encrypt("message"));
  for (std::size_t i = 0; i < sealed.size(); ++i) {
    std::string changed = sealed;
    changed[i] ^= 0x20;
    CHECK_THROWS_AS(key.decrypt(changed), Error);
    CHECK_THROWS_AS(key.decrypt(sealed.substr(0, i)), Error);
  }
  CHECK_REFUSES(key.decrypt(replaced(sealed, "ibe 1 ", "ibe 2 ")), "format version '2'");
  CHECK_REFUSES(key.decrypt(replaced(sealed, "ibe 1 ", "ibe 1 x")), "is for the curve 'x");
  CHECK_REFUSES(sender.wrap(counting(15)), "16 to 32 bytes");
  CHECK_REFUSES(sender.wrap(counting(33)), "16 to 32 bytes");
  CHECK_REFUSES(master.extract(counting(65537)), "at most 65536 bytes");
  CHECK_REFUSES(ibe::MasterKey::generate({}, Group::gt), "not in GT");
  CHECK_REFUSES(ibe::MasterKey::generate({}, {}, Replay{std::string(200, '\0')}), "broken");
  CHECK_REFUSES(ibe::UserKey::decode(master.parameters(), "other", key.encode()),
                "not this identity's");
}

TEST_CASE("Hess's signatures verify for their message and identity alone", "[protocols]") {
  for_each_placement([](AnyCurve curve, Group group) {
    const auto master = hess::setup(curve, group, Seeded());
    const std::string signature = text_of(hess::sign(master.extract("id"), "m"));
    const hess::Verifier verifier(master.parameters(), "id");
    CHECK(verifier.verify("m", signature));
    CHECK_FALSE(verifier.verify("n", signature));
    CHECK_FALSE(verifier.verify("m", signature.substr(1)));
    CHECK_FALSE(verifier.verify("m", std::string(signature.size(), '\xff')));
    CHECK_FALSE(hess::Verifier(master.parameters(), "other").verify("m", signature));
  });
}

std::string xor_sha256(std::string bytes, const std::string& input) {
  std::array<std::uint8_t, 32> digest{};
  crypto_hash_sha256(digest.data(), ByteView(input).data(), input.size());
  for (std::size_t i = 0; i < bytes.size(); ++i)
    bytes[i] = static_cast<char>(bytes[i] ^ digest.at(i));
  return bytes;
}

/// Nobody else has published values, so these follow the manual's formulas on the typed calls.
template <Curve C>
void check_against_formulas(const std::string& suite) {
  const std::string name(C::name);
  const Scalar<C> s = 1234567;
  const auto master = ibe::MasterKey::decode(C{}, Group::g1, s.encode());
  const G2<C> p = G2<C>::generator(), p_pub = s * p;
  const G1<C> q = G1<C>::hash("id", "BLS_SIG_" + suite + "NUL_");

  const std::string signature = text_of(hess::sign(master.extract("id"), "m"));
  const auto u = G1<C>::decode(ByteView(signature).first(G1<C>::encoded_size));
  const auto v = Scalar<C>::decode(ByteView(signature).subspan(G1<C>::encoded_size));
  const Gt<C> r = pairex::pair(u, p) * pairex::pair(q, -p_pub).pow(v);
  CHECK(Scalar<C>::hash(text_of(r.encode()) + "m", "PAIREX-HESS-V01-CHALLENGE-" + name) == v);

  if (name == "bls12-381") return;
  const std::string sigma(32, 's'), key(32, 'k');
  const auto k = Scalar<C>::hash(sigma + key, "PAIREX-IBE-V01-H3-" + name);
  CHECK(text_of(ibe::Sender(master.parameters(), "id").wrap(key, Replay{sigma})) ==
        text_of((k * p).encode()) +
            xor_sha256(sigma, "IBE-H2" + text_of(pairex::pair(q, p_pub).pow(k).encode())) +
            xor_sha256(key, "IBE-H4" + sigma));
}

TEST_CASE("Wrapping and Hess's signatures follow their formulas", "[protocols]") {
  for_each_curve([]<Curve C>(C) {
    if constexpr (C::name == "bls12-381")
      check_against_formulas<C>("BLS12381G1_XMD:SHA-256_SSWU_RO_");
    if constexpr (C::name == "bls24-629")
      check_against_formulas<C>("BLS24629G1_XMD:SHA-512_SVDW_RO_");
  });
}

}  // namespace
}  // namespace pairex::test
