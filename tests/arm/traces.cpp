// traces main|others|planted CURVE   runs each of those calls on three secrets, under tracer.cpp
// traces dit CURVE                   prints the bit DIT outside and inside calls
#include <sys/auxv.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/routine.hpp"
#include "core/scrub.hpp"
#include "tests/arm/marks.hpp"
#include "tests/constant_time/observed/calls.hpp"

// Before version 8.1, qemu has the bit DIT but does not announce it as Linux does. The linker's
// --wrap sends the library's question here. NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl*,
// misc-use-internal-linkage, readability-identifier-naming)
extern "C" std::uint64_t __real_getauxval(std::uint64_t type);
extern "C" std::uint64_t __wrap_getauxval(std::uint64_t type) {
  std::uint64_t features = 0;
  asm("mrs %0, id_aa64pfr0_el1" : "=r"(features));
  return __real_getauxval(type) | (type == AT_HWCAP && (features >> 48 & 0xf) != 0 ? HWCAP_DIT : 0);
}
// NOLINTEND(bugprone-reserved-identifier, cert-dcl*, misc-use-internal-linkage,
// readability-identifier-naming)

namespace pairex::test {
namespace {

/// For zero, r - 1, and a scalar with no pattern. Each runs in a copy of this process, so that all
/// find the same heap.
void trace_each(AnyCurve curve, const SecretCall& call) {
  const Scalars secrets{scalars_of(curve).identity(), scalars_of(curve).from_signed(-1),
                        scalars_of(curve).hash({}, Bytes{'t'})};
  for (const AnyScalar& secret : secrets) {
    if (fork() == 0) {
      trace(call.name, call.prepare(secret));
      _exit(0);
    }
    int status = 0;
    if (wait(&status) < 0 || status != 0) throw std::runtime_error(call.name + " failed");
  }
}

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
std::array<volatile unsigned, 256> cells;

/// `use` gets the last byte of the secret.
SecretCall planted(const std::string& name, void (*use)(unsigned secret)) {
  return {name, [=](const AnyScalar& s) { return [use, byte = s.encode().back()] { use(byte); }; }};
}

std::vector<SecretCall> planted_calls() {
  return {planted("product", [](unsigned secret) { cells[0] = secret * secret; }),
          planted("branch",
                  [](unsigned secret) {
                    if (secret != 0) cells[0] = 1;
                  }),
          planted("index", [](unsigned secret) { cells[secret] = 1; }),
          planted("division", [](unsigned secret) { cells[0] = secret / (cells[1] + 3); })};
}

void print_dit() {
  const auto print = [] {
    std::cout << (detail::has_dit() && detail::DataIndependentTiming::is_set());
  };
  print();
  detail::run_and_scrub(print, 4096);
  print();
  try {
    detail::run_and_scrub(
        [&] {
          detail::run_and_scrub(print, 4096);
          print();
          throw std::runtime_error("refused");
        },
        1 << 16);
  } catch (const std::runtime_error&) {
    print();
  }
  const detail::ScrubOnExit scrub;
  print();
}

}  // namespace
}  // namespace pairex::test

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): that fails the check
  using namespace pairex::test;    // NOLINT(google-build-using-namespace)
  const std::vector<std::string> words(argv + 1, argv + argc);
  const auto curve = pairex::AnyCurve::named(words.at(1));
  std::vector<SecretCall> calls;
  if (words[0] == "dit") print_dit();
  if (words[0] == "main") calls = main_calls(curve);
  if (words[0] == "others") calls = other_calls(curve);
  if (words[0] == "planted") calls = planted_calls();
  for (const SecretCall& call : calls) trace_each(curve, call);
}
