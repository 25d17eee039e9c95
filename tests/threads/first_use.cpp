// Many threads meet each thing that pairex sets up at its first use. Run it under the thread
// sanitizer; with the argument "planted" it has a race of its own, which that must report.
#include <atomic>
#include <barrier>
#include <functional>
#include <iostream>
#include <pairex/pairex.hpp>
#include <thread>
#include <vector>

namespace {

using namespace pairex;  // NOLINT(google-build-using-namespace)
using C = std::tuple_element_t<0, Curves>;
constexpr std::ptrdiff_t thread_count = 8;

/// Whether it is true on all threads, which start together.
bool at_once(std::string_view what, const std::function<bool()>& call) {
  std::barrier start(thread_count);
  std::atomic<std::ptrdiff_t> right = 0;
  std::array<std::thread, thread_count> threads;
  for (std::thread& thread : threads) {
    thread = std::thread([&] {
      start.arrive_and_wait();
      if (call()) ++right;
    });
  }
  for (std::thread& thread : threads) thread.join();
  std::cout << what << ": " << right << " of " << thread_count << " threads are right\n";
  return right == thread_count;
}

/// Often enough for a shared key to move on to its tables.
std::function<bool()> repeatedly(const std::function<bool()>& call) {
  return [=] {
    bool is_right = true;
    for (int i = 0; i < 16; ++i) is_right = call() && is_right;
    return is_right;
  };
}

bool groups_work() {
  const auto s = Scalar<C>::random();
  const Recorder recorder;
  const G1<C> p = s * G1<C>::generator();
  const G2<C> q = s * G2<C>::generator();
  const std::vector points(40, G1<C>::hash("message", "tag"));
  const std::vector scalars(points.size(), s);
  return pair(p, q) == Gt<C>::generator().pow(s * s) && G2<C>::decode(q.encode()) == q &&
         multi_exp(points, scalars, Threads{2}) == multi_exp_vartime(points, scalars, Threads{2}) &&
         batch_pow(points, scalars, Threads{2}).back() == s * points[0] &&
         pair_by({}, p, q) == pair(p, q) && recorder.time().count() > 0;
}

bool settings_change() {
  use_profile(Profile::built_in());
  const Backend before = current_backend();
  use_backend(Backend::portable);
  const bool is_right = (2 * G1<C>::generator() - G1<C>::generator()) == G1<C>::generator();
  use_backend(before);
  return is_right;
}

bool keys_are_made() {
  const auto key = bls::SecretKey::generate();
  return key.public_key().verify("m", key.sign("m")) &&
         ibe::MasterKey::generate().parameters().curve() == hess::setup().parameters().curve();
}

bool shared_objects_work() {
  const auto master = ibe::MasterKey::generate();
  const ibe::UserKey user = master.extract("alice");
  const ibe::Sender sender(master.parameters(), "alice");
  const hess::Verifier verifier(master.parameters(), "alice");
  const auto signer = bls::SecretKey::generate();
  const bls::PublicKey checker = signer.public_key();
  const bbs::Scheme scheme({}, 2);
  const auto issuer = bbs::SecretKey::generate();
  const bbs::PublicKey w = issuer.public_key();
  const FixedBase table(G1<C>::generator());
  const PreparedG2 lines(G2<C>::generator());

  return at_once("shared objects", repeatedly([&] {
                   const auto credential = scheme.sign(issuer, {"a", "b"});
                   const auto proof = scheme.prove(w, credential, {"a", "b"}, {.indexes = {1}});
                   return user.decrypt(sender.encrypt("m")).size() == 1 &&
                          master.extract("alice").encode() == user.encode() &&
                          verifier.verify("m", hess::sign(user, "m")) &&
                          checker.verify("m", signer.sign("m")) &&
                          scheme.verify_proof(w, proof, {"b"}, {.indexes = {1}}) &&
                          pair(1 * table, lines) == Gt<C>::generator();
                 }));
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc > 1 && std::string_view(argv[1]) == "planted") {
    int count = 0;
    return at_once("a race", [&] { return ++count > 0; }) ? 0 : 1;
  }
  return at_once("groups", groups_work) && at_once("keys", keys_are_made) &&
                 shared_objects_work() && at_once("settings", settings_change)
             ? 0
             : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
