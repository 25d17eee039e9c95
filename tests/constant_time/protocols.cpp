// The protocols, with their randomness, messages and identities as secrets.
#include "tests/support/protocols.hpp"

#include "backends/table.hpp"
#include "core/big_endian.hpp"
#include "core/mask.hpp"
#include "protocols/age/stanza.hpp"
#include "protocols/common/bytes.hpp"
#include "protocols/ibe/age_keys.hpp"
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
  check_secret(what, [&] {
    result = call();
    return Bytes(result.begin(), result.end());
  });
  detail::mark_public(result.data(), result.size());
  return {result.begin(), result.end()};
}

void check_true(std::string_view what, const std::function<bool()>& call) {
  CAPTURE(what);
  bool verdict = false;
  CHECK(leaks_in([&] { verdict = call(); }) == 0);
  CHECK(verdict);
}

/// Writes a key as text, and reads that with the digits of its secret unknown.
template <class Key>
  requires requires(const Key& key) { Key::from_text(key.to_text()); }
void check_text(const Key& key) {
  std::string text = text_of(sent("to_text", [&] { return text_of(key.to_text()); }));
  const std::size_t start = text.find("\nsecret ") + 8;
  mark_secret(
      std::as_writable_bytes(std::span(text).subspan(start, text.find('\n', start) - start)));
  sent("from_text", [&] { return text_of(Key::from_text(text).to_text()); });
}

/// The code is the same for all curves but for one hash, and lanes are slow under valgrind.
void for_some_placements(const std::function<void(AnyCurve, Group)>& visit) {
  for_each_checked_curve([&](AnyCurve curve) {
    if (curve == AnyCurve()) visit(curve, Group::g1);
    if (detail::entry_of(current_backend()).lanes == 1 &&
        (curve == AnyCurve() || curve.name() == "bn254"))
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
    sent("loading a master key",
         [&] { return text_of(ibe::MasterKey::decode(curve, group, master->encode()).encode()); });
    sent("extraction", [&] { return text_of(key.emplace(master->extract(identity)).encode()); });
    sent("loading", [&] {
      return text_of(ibe::UserKey::decode(master->parameters(), identity, key->encode()).encode());
    });
    check_text(*master);
    check_text(*key);
    const Bytes wrapped = sent("wrapping", [&] {
      return text_of(ibe::Sender(master->parameters(), identity).wrap(identity, secret_random));
    });
    sent("unwrapping", [&] { return text_of(key->unwrap(wrapped)); });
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
    sent("Hess's set-up",
         [&] { return text_of(hess::setup(curve, group, secret_random).encode()); });
    const Bytes signature =
        sent("Hess's signing", [&] { return text_of(hess::sign(*key, message, secret_random)); });
    const hess::Verifier verifier(master->parameters(), Bytes(20, 'i'));
    check_true("Hess's verification", [&] { return verifier.verify(message, signature); });
  });
}

TEST_CASE("Shares of a master key, and files for several identities, reveal nothing",
          "[operations]") {
  for_some_placements([](AnyCurve curve, Group group) {
    const Bytes identity = secret(Bytes(20, 'i'));
    const auto master = ibe::MasterKey::generate(curve, group, secret_random);
    std::vector<ibe::KeyShare> shares;
    sent("splitting", [&] {
      shares = split(master, 2, 2, secret_random);
      return text_of(shares[0].to_text());
    });
    std::vector<ibe::PartialKey> parts;
    std::vector<ibe::UserKey> keys{master.extract("other")};
    sent("extracting parts, and combining them", [&] {
      for (const ibe::KeyShare& share : shares) parts.push_back(share.extract(identity));
      return text_of(keys.emplace_back(combine(master.parameters(), identity, parts)).encode());
    });
    check_text(shares[0]);
    check_text(parts[0]);
    const Bytes file = sent("encryption", [&] {
      return through(text_of(identity), [&](std::istream& in, std::ostream& out) {
        const ibe::Sender first(master.parameters(), "first"), last(master.parameters(), identity);
        encrypt_file(std::array{first, last}, in, out, FileForm::binary, secret_random);
      });
    });
    sent("decryption", [&] {
      return through(text_of(file),
                     [&](std::istream& in, std::ostream& out) { decrypt_file(keys, in, out); });
    });
  });
}

TEST_CASE("Keys on their way to and from age reveal nothing", "[operations]") {
  const auto key = ibe::MasterKey::generate({}, Group::g1, secret_random).extract("alice");
  std::string line = "add-identity " + text_of(sent("writing an identity", [&] {
                       return text_of(detail::AgeIdentity{key}.to_text());
                     }));
  // The user's key comes last, before the six digits of the checksum.
  mark_secret(std::as_writable_bytes(std::span(line).last(key.encode().size() * 8 / 5 + 6)));
  std::string body(22, 'A');
  mark_secret(std::as_writable_bytes(std::span(body)));
  std::optional<detail::age::Stanza> stanza;
  sent("reading and writing a stanza", [&] {
    const auto next_line = [&] { return SecretText(body); };
    return text_of(stanza.emplace(detail::age::Stanza::read(line, next_line, "it")).to_text());
  });
  sent("reading an identity",
       [&] { return text_of(detail::AgeIdentity::from_text(stanza->arguments[1]).key.encode()); });
}

TEST_CASE("Timelock reveals nothing", "[operations]") {
  if (lacks_curve("bls12-381")) return;
  const auto network = bls::SecretKey::generate({Bls12_381{}, bls::Scheme::basic, Group::g2});
  const timelock::Chain chain({.scheme = "bls-unchained-g1-rfc9380",
                               .beacon_id = "test",
                               .public_key = network.public_key().encode(),
                               .genesis_seed = {},
                               .genesis_time = {},
                               .period = std::chrono::seconds(3)});
  const Bytes signature =
      secret(detail::joined({network.sign(detail::sha256({detail::big_endian<8>(1)})).encode()}));
  const Bytes file = sent("encryption", [&] {
    return through(text_of(secret(Bytes(100))), [&](std::istream& in, std::ostream& out) {
      chain.encrypt_file(1, in, out, FileForm::binary, secret_random);
    });
  });
  sent("decryption", [&] {
    return through(text_of(file), [&](std::istream& in, std::ostream& out) {
      chain.decrypt_file(signature, in, out);
    });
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
    sent("signing a stream", [&] {
      std::istringstream stream(text_of(message));
      return text_of(key->sign(stream).encode());
    });
    sent("loading", [&] { return text_of(bls::SecretKey::decode(suite, key->encode()).encode()); });
    sent("proof of possession", [&] { return text_of(key->prove_possession().encode()); });
    check_text(*key);
    check_true("verification",
               [&] { return key->public_key().verify(message, key->sign(message)); });
    std::vector<bls::KeyShare> shares;
    sent("signing by shares", [&] {
      shares = split(*key, 2, 3, secret_random);
      return text_of(
          bls::combine(std::array{shares[0].sign(message), shares[2].sign(message)}).encode());
    });
    sent("combining under a key", [&] {
      const std::array two{shares[0].sign(message), shares[1].sign(message)};
      return text_of(bls::combine(key->public_key(), message, two).encode());
    });
    check_text(shares[0]);
    sent("a share's key", [&] { return text_of(shares[0].share_key().encode()); });
    check_true("verification of a share", [&] {
      return verify_share(key->public_key(), shares[0].share_key(), message,
                          shares[0].sign(message));
    });
  });
}

TEST_CASE("BLS aggregates reveal nothing", "[operations]") {
  for_some_placements([](AnyCurve curve, Group group) {
    // These calls compare their messages, so only the keys and signatures are secret.
    for (const bls::Scheme scheme : {bls::Scheme::augmented, bls::Scheme::proof_of_possession}) {
      const auto a = bls::SecretKey::generate({curve, scheme, group}, secret_random);
      const auto b = bls::SecretKey::generate({curve, scheme, group}, secret_random);
      std::optional<bls::Signature> both;
      sent("aggregation", [&] {
        return text_of(both.emplace(bls::aggregate(std::array{a.sign("m"), b.sign("m")})).encode());
      });
      check_true("verification", [&] {
        return fast_aggregate_verify(std::array{a.public_key(), b.public_key()}, "m", *both);
      });
      check_true("verification of a stream", [&] {
        std::istringstream stream("m");
        return fast_aggregate_verify(std::array{a.public_key(), b.public_key()}, stream, *both);
      });
      sent("signing", [&] { return text_of(a.sign(secret(Bytes(32, 'm'))).encode()); });
    }
  });
}

TEST_CASE("BBS keys, signing and proving reveal nothing", "[operations]") {
  const bbs::Scheme scheme({}, 2);
  const std::vector messages(2, secret(Bytes(32, 'm')));
  std::optional<bbs::SecretKey> key;
  sent("derivation",
       [&] { return text_of(key.emplace(bbs::SecretKey::derive({}, messages[0])).encode()); });
  sent("generation", [&] { return text_of(bbs::SecretKey::generate({}, secret_random).encode()); });
  sent("loading", [&] { return text_of(bbs::SecretKey::decode({}, key->encode()).encode()); });
  check_text(*key);
  const Bytes signature =
      secret(sent("signing", [&] { return text_of(scheme.sign(*key, messages)); }));
  check_true("verification", [&] { return scheme.verify(key->public_key(), signature, messages); });
  sent("checking a credential, and proving", [&] {
    return text_of(
        scheme.prove(key->public_key(), signature, messages, {.indexes = {1}}, secret_random));
  });
}

}  // namespace
}  // namespace pairex::test
