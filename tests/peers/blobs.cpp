// Runs pairex::eip4844 for ckzg_check.py. Each line of input is a function's name and its arguments
// in hex, with - for an empty one. Each line of output is the result or `error`, and then the
// nanoseconds.
#include <chrono>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

#include "core/text_file.hpp"
#include "pairex.hpp"
#include "tests/support/files.hpp"

namespace {

namespace eip4844 = pairex::eip4844;
using pairex::ByteView, pairex::Error, pairex::SecretBytes;

std::string hex(ByteView bytes) { return std::string(pairex::detail::to_hex(bytes)); }

std::string call(const eip4844::Setup& kzg, const std::string& name,
                 std::span<const SecretBytes> in) {
  const auto verdict = [](bool is_valid) { return is_valid ? "True" : "False"; };
  if (name == "blob_to_kzg_commitment") return hex(kzg.blob_to_kzg_commitment(in[0]));
  if (name == "compute_blob_kzg_proof") return hex(kzg.compute_blob_kzg_proof(in[0], in[1]));
  if (name == "verify_kzg_proof") return verdict(kzg.verify_kzg_proof(in[0], in[1], in[2], in[3]));
  if (name == "verify_blob_kzg_proof")
    return verdict(kzg.verify_blob_kzg_proof(in[0], in[1], in[2]));
  if (name == "compute_kzg_proof") {
    const auto [proof, y] = kzg.compute_kzg_proof(in[0], in[1]);
    return hex(proof) + hex(y);
  }
  const std::size_t n = in.size() / 3;
  return verdict(kzg.verify_blob_kzg_proof_batch(in.first(n), in.subspan(n, n), in.last(n)));
}

}  // namespace

int main(int count, char** words) try {
  if (count != 2) return 2;
  const auto kzg = eip4844::Setup::from_text(pairex::test::read_file(words[1]));
  for (std::string line; std::getline(std::cin, line);) {
    std::istringstream fields(line);
    std::string name, result = "error";
    fields >> name;
    std::vector<SecretBytes> arguments;
    for (std::string word; fields >> word;)
      arguments.push_back(pairex::detail::read_hex(word).value_or(SecretBytes()));
    const auto start = std::chrono::steady_clock::now();
    try {
      result = call(kzg, name, arguments);
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch)
    }
    std::cout << result << ' '
              << std::chrono::nanoseconds(std::chrono::steady_clock::now() - start).count() << '\n'
              << std::flush;
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
