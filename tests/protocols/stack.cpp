// The protocols fit a small stack, and leave no secret there or in the registers.
#include "tests/support/stack.hpp"

#include <pthread.h>

#include <future>
#include <optional>

#include "core/wipe.hpp"
#include "protocols/ibe/age_keys.hpp"
#include "tests/support/protocols.hpp"

namespace pairex::test {
namespace {

/// Every kind of secret, from one byte.
struct Secrets {
  Secrets(AnyCurve curve, std::uint8_t seed)
      : bytes(32, seed),
        signer(bls::SecretKey::derive({curve}, bytes)),
        share(bls::split(signer, 1, 1).front()),
        issuer(bbs::SecretKey::derive(curve, bytes)),
        scheme(curve, 1),
        credential(scheme.sign(issuer, {bytes})),
        master(ibe::MasterKey::decode(curve, Group::g1, signer.encode())),
        holders(ibe::split(master, 2, 2, randomness())),
        parts{holders[0].extract("alice"), holders[1].extract("alice")},
        user(master.extract("alice")),
        sender(master.parameters(), "alice"),
        sealed(sender.encrypt(bytes, randomness())),
        file(through(text_of(bytes), [&](auto& in, auto& out) {
          sender.encrypt_file(in, out, FileForm::armored, randomness());
        })) {}

  [[nodiscard]] Randomness randomness() const {
    return [this](std::span<std::uint8_t> out) {
      for (std::uint8_t& byte : out) detail::copy_secret(&byte, bytes.data(), 1);
    };
  }

  void open_file_for_two() const {
    std::stringstream plain, locked, opened;
    ibe::encrypt_file(std::array{sender, sender}, plain, locked, FileForm::binary, randomness());
    ibe::decrypt_file(std::array{user, user}, locked, opened);
  }

  SecretBytes bytes;
  bls::SecretKey signer;
  bls::KeyShare share;
  bbs::SecretKey issuer;
  bbs::Scheme scheme;
  std::vector<std::uint8_t> credential;
  ibe::MasterKey master;
  std::vector<ibe::KeyShare> holders;
  std::vector<ibe::PartialKey> parts;
  ibe::UserKey user;
  ibe::Sender sender;
  std::vector<std::uint8_t> sealed;
  std::string file;
};

using ProtocolCall = void (*)(const Secrets&, AnyCurve);
// NOLINTNEXTLINE(cppcoreguidelines-macro-usage)
#define CALL(expression)                                                                 \
  {#expression, []([[maybe_unused]] const Secrets& s, [[maybe_unused]] AnyCurve curve) { \
     static_cast<void>(expression);                                                      \
   }}

std::vector<std::pair<std::string, ProtocolCall>> protocol_calls() {
  return {
      CALL(bls::SecretKey::generate(bls::Suite::planned(curve), s.randomness())),
      CALL(bls::SecretKey::derive({curve}, s.bytes)),
      CALL(bls::SecretKey::decode({curve}, s.signer.encode())),
      CALL(bls::SecretKey::from_text(s.signer.to_text())),
      CALL(s.signer.to_text()),
      CALL(s.signer.encode()),
      CALL(s.signer.sign(s.bytes)),
      CALL(bls::split(s.signer, 2, 2, s.randomness())),
      CALL(bls::KeyShare::from_text(s.share.to_text())),
      CALL(s.share.sign(s.bytes)),
      CALL(bbs::SecretKey::derive(curve, s.bytes)),
      CALL(bbs::SecretKey::from_text(s.issuer.to_text())),
      CALL(s.scheme.sign(s.issuer, {s.bytes})),
      CALL(s.scheme.prove(s.issuer.public_key(), s.credential, {s.bytes}, {}, s.randomness())),
      CALL(ibe::MasterKey::generate(curve, {}, s.randomness())),
      CALL(ibe::MasterKey::from_text(s.master.to_text())),
      CALL(s.master.extract("bob")),
      CALL(ibe::UserKey::from_text(s.user.to_text())),
      CALL(ibe::split(s.master, 2, 2, s.randomness())),
      CALL(ibe::KeyShare::from_text(s.holders[0].to_text())),
      CALL(s.holders[0].extract("bob")),
      CALL(ibe::PartialKey::from_text(s.parts[0].to_text())),
      CALL(ibe::combine(s.user.parameters(), "alice", s.parts)),
      CALL(detail::AgeIdentity::from_text(detail::AgeIdentity{s.user}.to_text())),
      CALL(s.open_file_for_two()),
      CALL(s.sender.encrypt(s.bytes, s.randomness())),
      CALL(s.user.decrypt(s.sealed)),
      CALL(hess::sign(s.user, s.bytes, s.randomness())),
  };
}
#undef CALL

TEST_CASE("The protocols leave no secret on a stack or in a register", "[protocol-stack]") {
  const AnyCurve curve = any_curves().front();
  for (const auto& entry : protocol_calls()) {
    CAPTURE(entry.first);
    // Keys are built anew in each run, so that both sets lie at the same addresses.
    std::optional<Secrets> secrets;
    const auto choose = [&](std::size_t run) { secrets.emplace(curve, run + 1); };
    CHECK(traces_left(choose, [&] { entry.second(*secrets, curve); }) == 0);
  }
}

/// Makes every new thread's stack small for as long as it lives, as on musl.
class SmallThreads {
 public:
  SmallThreads() {
    REQUIRE(pthread_getattr_default_np(&before_) == 0);
    pthread_attr_t small{};
    pthread_attr_init(&small);
    pthread_attr_setstacksize(
        &small, std::max(small_stack_size, static_cast<std::size_t>(PTHREAD_STACK_MIN)));
    pthread_attr_setguardsize(&small, 4 << 20);
    REQUIRE(pthread_setattr_default_np(&small) == 0);
    pthread_attr_destroy(&small);
  }
  SmallThreads(const SmallThreads&) = delete;
  SmallThreads& operator=(const SmallThreads&) = delete;
  ~SmallThreads() {
    pthread_setattr_default_np(&before_);
    pthread_attr_destroy(&before_);
  }

 private:
  pthread_attr_t before_{};
};

template <Curve C>
bool workers_agree() {
  const std::vector p(16, G1<C>::generator());
  const std::vector q(16, G2<C>::generator());
  const std::vector<Scalar<C>> twos(16, 2);
  const auto g = batch_pair(p, q, Threads{2});
  return pair_product(p, q, Threads{2}) == Gt<C>::generator().pow(16) &&
         multi_exp(g, twos, Threads{2}) == Gt<C>::generator().pow(32) &&
         batch_pow(q, twos, Threads{2}).back() == q[0] + q[0];
}

TEST_CASE("The protocols and the library's workers run on small threads", "[protocol-stack]") {
  const SmallThreads small;
  const auto on_a_thread = [](auto work) { return std::async(std::launch::async, work).get(); };
  for (const AnyCurve curve : any_curves()) {
    CAPTURE(curve.name());
    CHECK(on_a_thread([&] {
      const Secrets secrets(curve, 1);
      for (const auto& entry : protocol_calls()) entry.second(secrets, curve);
      return secrets.signer.public_key().verify("m", secrets.signer.sign("m")) &&
             opened_file(secrets.user, secrets.file) == text_of(secrets.bytes);
    }));
  }
  CHECK(on_a_thread(workers_agree<std::tuple_element_t<std::tuple_size_v<Curves> - 1, Curves>>));
}

}  // namespace
}  // namespace pairex::test
