// The protocols, with their randomness, messages and identities as secrets.
#include "tests/support/protocols.hpp"

#include "core/backend.hpp"
#include "core/mask.hpp"
#include "tests/constant_time/checks.hpp"

namespace pairex::test {
namespace {

void secret_random(std::span<std::uint8_t> bytes) {
  static Seeded source;
  source(bytes);
  mark_secret(std::as_writable_bytes(bytes));
}

/// Checks the call, and that its result still depends on a secret. Then that is sent.
Bytes sent(std::string_view what, const std::function<std::string()>& call) {
  std::string result;
  check_bytes(what, [&] {
    result = call();
    return Bytes(result.begin(), result.end());
  });
  detail::mark_public(result.data(), result.size());
  return {result.begin(), result.end()};
}

/// The code is the same for all curves but for one hash, and the lane model is slow.
void for_some_placements(const std::function<void(AnyCurve, Group)>& visit) {
  for_each_view([&](const CurveView& view) {
    const AnyCurve curve = AnyCurve::named(view.name);
    if (curve == AnyCurve()) visit(curve, Group::g1);
    if (current_backend() != Backend::ifma && (curve == AnyCurve() || view.name == "bn254"))
      visit(curve, Group::g2);
  });
}

TEST_CASE("Identity-based keys, encryption and signing reveal nothing", "[operations]") {
  for_some_placements([](AnyCurve curve, Group group) {
    const Bytes identity = secret(Bytes(20, 'i')), message = secret(Bytes(100, 'm'));
    std::optional<ibe::MasterKey> master;
    std::optional<ibe::UserKey> key;
    sent("set-up", [&] {
      return text_of(
          master.emplace(ibe::MasterKey::generate(curve, group, secret_random)).to_text());
    });
    sent("extraction", [&] { return text_of(key.emplace(master->extract(identity)).encode()); });
    sent("loading", [&] {
      return text_of(ibe::UserKey::decode(master->parameters(), identity, key->encode()).encode());
    });
    for (const std::uint64_t expected : {1U, 100000U}) {
      const Bytes sealed = sent("encryption", [&] {
        return text_of(
            ibe::Sender(master->parameters(), identity, expected).encrypt(message, secret_random));
      });
      sent("decryption", [&] { return text_of(key->decrypt(sealed)); });
    }
    const Bytes file = sent("encryption of a file", [&] {
      return through(text_of(message), [&](std::istream& in, std::ostream& out) {
        ibe::Sender(master->parameters(), identity)
            .encrypt_file(in, out, FileForm::armored, secret_random);
      });
    });
    sent("decryption of a file", [&] { return opened_file(*key, text_of(file)); });
    sent("Hess's signing", [&] { return text_of(hess::sign(*key, message, secret_random)); });
  });
}

TEST_CASE("BLS keys, shares and signing reveal nothing", "[operations]") {
  for_some_placements([](AnyCurve curve, Group group) {
    const bls::Suite suite{curve, bls::Scheme::proof_of_possession, group};
    const Bytes message = secret(Bytes(32, 'm'));
    std::optional<bls::SecretKey> key;
    sent("generation",
         [&] { return text_of(bls::SecretKey::generate(suite, secret_random).encode()); });
    sent("derivation",
         [&] { return text_of(key.emplace(bls::SecretKey::derive(suite, message)).encode()); });
    sent("signing", [&] { return text_of(key->sign(message).encode()); });
    sent("signing by shares", [&] {
      const auto shares = split(*key, 2, 3, secret_random);
      return text_of(
          bls::combine(std::array{shares[0].sign(message), shares[2].sign(message)}).encode());
    });
  });
}

TEST_CASE("BBS keys, signing and proving reveal nothing", "[operations]") {
  const bbs::Scheme scheme({}, 2);
  const std::vector messages(2, secret(Bytes(32, 'm')));
  std::optional<bbs::SecretKey> key;
  sent("derivation",
       [&] { return text_of(key.emplace(bbs::SecretKey::derive({}, messages[0])).encode()); });
  const Bytes signature =
      secret(sent("signing", [&] { return text_of(scheme.sign(*key, messages)); }));
  bool is_valid = false;
  CHECK(leaks_in([&] { is_valid = scheme.verify(key->public_key(), signature, messages); }) == 0);
  CHECK(is_valid);
  sent("proving", [&] {
    return text_of(
        scheme.prove(key->public_key(), signature, messages, {.indexes = {1}}, secret_random));
  });
}

}  // namespace
}  // namespace pairex::test
