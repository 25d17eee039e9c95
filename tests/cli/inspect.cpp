#include "tests/cli/office.hpp"
#include "tests/support/shared_files.hpp"

namespace pairex::cli::test {
namespace {

void says(const std::string& file, const Words& parts, const std::string& line = "inspect") {
  const std::string said = succeeds(line, file);
  CAPTURE(said);
  for (const std::string& part : parts) {
    CAPTURE(part);
    CHECK(said.find(part) != std::string::npos);
  }
}

TEST_CASE("inspect describes every stored sample, and shows no secret", "[cli]") {
  if (lacks_bls12_381()) return;
  // This is what sha256sum prints for the sample of parameters.
  const std::string fingerprint =
      "37ecd6f00f9f92d0994eb2210f959ad0538633922f9fb55faf27605de5dca291";
  const std::string alice = "identity:    alice@example.org\n", secret = "secret:      yes";
  for (const auto& [name, parts] : std::map<std::string, Words>{
           {"ibe-parameters", {"kind:        ibe-parameters\n", fingerprint}},
           {"ibe-master-key", {secret, fingerprint}},
           {"ibe-user-key", {secret, fingerprint, alice}},
           {"ibe-key-share", {secret, fingerprint, "holder:      1 of 3\nthreshold:   2\n"}},
           {"ibe-partial-key", {secret, fingerprint, alice, "3 of 3"}},
           {"age-recipient.txt", {"age recipient", fingerprint, alice}},
           {"age-identity.txt", {"age identity", secret, fingerprint, alice}},
           {"ibe-file.age", {"recipients:  1\n"}},
           {"ibe-file-for-two.age", {"recipients:  2\n", "2 times a hidden identity"}},
           {"ibe-message.hex", {"ibe::Sender::encrypt"}},
           // quicknet began at 15:09:27, and 999 periods of 3 s are 49 min 57 s.
           {"timelock-file.age", {"round 1000 of", "was due at 2023-08-23T15:59:24Z"}},
           {"quicknet-round-1000.hex", {"a point of G1 on bls12-381"}},
           {"bls-secret-key", {secret, "scheme:      pop\nkeys:        in G1\n"}},
           {"bls-public-key", {"proven:      yes"}},
           {"bls-key-share", {secret, "holder:      2\n"}},
           {"bls-signature-augmented", {"bls-signature", "augmented"}},
           {"bbs-secret-key", {secret}},
           {"bbs-public-key", {"bbs-public-key"}},
           {"bbs-signature.hex", {"a BBS or Hess signature"}}}) {
    CAPTURE(name);
    const std::string file = pairex::test::source_file("tests/protocols/samples/bls12-381/" + name);
    says(file, parts);
    says(file, {"bls12-381, with about 126 bits"});
    if (const std::size_t at = file.find("\nsecret "); at != std::string::npos) {
      const std::string digits = split(file.substr(at + 8), '\n')[0];
      for (const std::string& input : {file, digits})
        CHECK(succeeds("inspect", input).find(digits.substr(8, 8)) == std::string::npos);
    }
  }
}

TEST_CASE("inspect prints only text, and says what it cannot read", "[cli]") {
  const Office office;
  says(succeeds("ibe extract --master master --id-hex 1b5b324a"), {"id-hex:      1b5b324a\n"});
  says(succeeds("ibe extract --master master --id ren\xc3\xa9"), {"identity:    ren\xc3\xa9\n"});
  says(succeeds("ibe encrypt --params params --id a", std::string(3 << 20, 'x')), {"age file"});
  office.put("\x1b[2J", read_file("params"));
  const Outcome some = command({"inspect", "\x1b[2J", "none", "alice"});
  CHECK((some.status == 1 && some.err.find("cannot read none") != std::string::npos));
  CHECK((some.out.starts_with("file:        '?[2J'\n") && some.out.ends_with("alice\n")));
  const std::string typed = split(succeeds("ibe age-identity --key alice"), '\n').back();
  says("", {"file:        text on the command line\nkind:        age identity"},
       "inspect params " + typed);
  fails(1, "is empty", "inspect");
  fails(1, "no key, signature or ciphertext", "inspect", "Meet at noon.");
  fails(1, "no key, signature or ciphertext", "inspect", "\x89PNG");
  fails(1, "is damaged", "inspect", replaced(read_file("alice"), "identity 61", "identity 62"));
  fails(1, "format version '2'", "inspect", replaced(read_file("alice"), "key 1", "key 2"));
  fails(1, "cut short", "inspect", "age-encryption.org/v1\n-> x");
}

TEST_CASE("A timelock file says each round that it waits for", "[cli]") {
  if (lacks_bls12_381()) return;
  const std::string locked = succeeds("timelock encrypt --at 9000-01-01T00:00:00Z");
  const std::string file = replaced(locked, "\n--- ", "\n-> tlock 7 abc\n\n--- ");
  const Words locks{"is due at 9000-01-01T00:00:00Z",
                    "round 7 of the drand chain abc, whose time needs"};
  says(file, locks);
  for (const std::string& lock : locks) fails(2, lock, "timelock decrypt", file);
  fails(1, "no stanza of type 'tlock'", "timelock decrypt", replaced(locked, "tlock", "other"));
}

TEST_CASE("inspect reads drand's own files", "[cli-vectors]") {
  if (lacks_bls12_381() || pairex::test::lacks_shared_files()) return;
  const auto drand = [](const std::string& name) {
    return read_file(pairex::test::shared_path("vectors/drand/" + name));
  };
  says(drand("quicknet-info.json"), {"genesis:     2023-08-23T15:09:27Z\nperiod:      3 s\n"});
  says(drand("fastnet-1000-grease.age"), {"round 1000 of", "--chain", "grease"});
  const Scratch scratch;
  auto info = pairex::test::read_shared("vectors/drand/chains.json")["fastnet"];
  info["beacon_id"] = "fastnet";
  scratch.put("info", info.dump());
  // fastnet began at 15:40:00, with a period of 3 s.
  says(drand("fastnet-2.age"), {"was due at 2023-03-01T15:40:03Z"}, "inspect --chain info");
}

}  // namespace
}  // namespace pairex::cli::test
