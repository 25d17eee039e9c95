// The parts of age's plugin protocol that the age program does not use: several keys and files in
// one run, unknown commands, and errors. tests/cli/age.sh has the rest.
#include "tests/cli/office.hpp"

namespace pairex::cli::test {
namespace {

struct AgeClient : Office {
  std::string recipient = split(succeeds("ibe age-recipient --params params --id alice"), '\n')[0];
  std::string identity = split(succeeds("ibe age-identity --key alice"), '\n').back();
  std::string first_key = "AAAAAAAAAAAAAAAAAAAAAA\n", second_key = "AQEBAQEBAQEBAQEBAQEBAQ\n";

  static std::string run(const std::string& machine, const std::string& commands) {
    return succeeds("--age-plugin=" + machine, "-> grease x\nAA\n" + commands + "-> done\n\n" +
                                                   replaced("....", ".", "-> ok\n\n"));
  }
};

TEST_CASE("The plugin wraps and unwraps the keys of several files", "[cli]") {
  const AgeClient age;
  const std::string wrapped = AgeClient::run(
      "recipient-v1", "-> wrap-file-key\n" + age.first_key + "-> add-recipient " + age.recipient +
                          "\n\n-> extension-labels\n\n-> wrap-file-key\n" + age.second_key);
  REQUIRE(wrapped.ends_with("-> done\n\n"));
  const std::string stanzas = wrapped.substr(0, wrapped.size() - 9);
  const std::string add = "-> add-identity " + age.identity + "\n\n";
  const std::string unknown =
      "-> recipient-stanza 0 X25519 x\n\n-> recipient-stanza 0 pairex-ibe 2\n\n";
  CHECK(AgeClient::run("identity-v1", add + unknown + stanzas) ==
        "-> file-key 0\n" + age.first_key + "-> file-key 1\n" + age.second_key + "-> done\n\n");
  CHECK(AgeClient::run("identity-v1", add + unknown) == "-> done\n\n");

  // A malformed stanza stops its own file, and no other.
  for (const std::string& label : {std::string("1"), "1 " + std::string(AnyCurve().name())}) {
    const std::string answer =
        AgeClient::run("identity-v1", add + unknown + "-> recipient-stanza 0 pairex-ibe " + label +
                                          "\nAA\n" + stanzas);
    CHECK(answer.starts_with("-> error stanza 0 2\n"));
    CHECK(answer.find("file-key 0") == std::string::npos);
    CHECK(answer.ends_with("-> file-key 1\n" + age.second_key + "-> done\n\n"));
  }
  const std::string refused =
      AgeClient::run("identity-v1", add + "-> add-identity X\n\n" + stanzas);
  CHECK(refused.starts_with("-> error identity 1\n"));
  CHECK(refused.find("file-key") == std::string::npos);
}

TEST_CASE("The plugin sends no stanza after an error, and stops at a broken message", "[cli]") {
  const AgeClient age;
  const std::string refused =
      AgeClient::run("recipient-v1", "-> add-recipient " + age.recipient + "\n\n-> add-recipient " +
                                         age.recipient + "x\n\n-> wrap-file-key\n" + age.first_key);
  CHECK(refused.starts_with("-> error recipient 1\n"));
  CHECK(refused.find("recipient-stanza") == std::string::npos);
  fails(2, "recipient-v1 or identity-v1", "--age-plugin=recipient-v2");
  fails(1, "closed the connection", "--age-plugin=recipient-v1", "-> add-recipient x\n");
  fails(1, "expected a stanza", "--age-plugin=recipient-v1", "hello\n");
  fails(1, "malformed 'wrap-file-key'", "--age-plugin=recipient-v1", "-> wrap-file-key\nAA\n");
  fails(1, "malformed 'recipient-stanza'", "--age-plugin=identity-v1", "-> recipient-stanza 0\n\n");
}

}  // namespace
}  // namespace pairex::cli::test
