// Keys, signatures, replies and names of curves as other tools give them.
#include "cli/protocols/bare_points.hpp"
#include "core/text_file.hpp"
#include "protocols/common/bytes.hpp"
#include "tests/cli/office.hpp"
#include "tests/support/shared_files.hpp"

namespace pairex::cli::test {
namespace {

std::string field_in(const std::string& file, const std::string& name) {
  return split(file.substr(file.find("\n" + name + " ") + name.size() + 2), '\n')[0];
}

std::string raw_bytes(const std::string& hex) {
  const SecretBytes bytes = detail::read_hex(hex).value();
  return {bytes.begin(), bytes.end()};
}

/// The ways to save a point that is given in compressed hex.
Words forms_of(const std::string& hex, Group group) {
  const detail::GroupCalls& calls = detail::group_of(AnyCurve(), group);
  const std::string whole(
      detail::to_hex(calls.encode_as(Encoding::uncompressed, calls.decode(raw_bytes(hex)))));
  const std::string name = group == Group::g1 ? "g1" : "g2";
  std::string upper = hex;
  for (char& c : upper) c = static_cast<char>(std::toupper(c));
  return {hex,
          "\xef\xbb\xbf# mine\r\n0X" + upper + " \r\n",
          hex.substr(0, 61) + "\n" + hex.substr(61),
          "\"0x" + hex + "\"\n",
          raw_bytes(hex),
          whole,
          raw_bytes(whole),
          succeeds("eval --coords " + name + "_decode " + hex)};
}

TEST_CASE("sig reads bare keys and signatures in every form", "[cli]") {
  const Scratch scratch;
  const bool is_g1 = GENERATE(true, false);
  const std::string suite = std::string("--scheme augmented --keys ") + (is_g1 ? "g1" : "g2");
  succeeds("sig keygen --key key --public public " + suite);
  const std::string signed_file = succeeds("sig sign --key key", "m");
  const std::string key = field_in(read_file("public"), "public");
  const std::string signature = field_in(signed_file, "signature");
  scratch.put("signed", signed_file);
  for (const std::string& form : forms_of(key, is_g1 ? Group::g1 : Group::g2)) {
    scratch.put("bare", form);
    succeeds("sig verify --scheme augmented --public bare --signature signed", "m");
    fails(1, "give --scheme", "sig verify --public bare --signature signed", "m");
  }
  for (const std::string& form : forms_of(signature, is_g1 ? Group::g2 : Group::g1)) {
    scratch.put("bare", form);
    succeeds("sig verify --public public --signature bare", "m");
    CHECK(succeeds("sig aggregate --scheme augmented", form) == signed_file);
    fails(1, "give --scheme", "sig aggregate signed bare");
  }
  const std::string typed = "sig verify --public " + key + " --signature 0x" + signature;
  succeeds(typed + " " + suite, "m");
  fails(1, "not valid", typed + " --scheme basic", "m");
  fails(1, "public key 1: expected a point of",
        typed + " --scheme augmented --keys " + (is_g1 ? "g2" : "g1"));
  fails(1, "--signature: expected whole bytes in hex", typed + "0 " + suite);
  fails(1, "the length is", typed + "00 " + suite);
  fails(1, "not 2", typed + signature + " " + suite);
  const std::string both = succeeds("sig aggregate signed signed");
  for (const std::string& list :
       {signature + ",0x" + signature, "[\"" + signature + "\",\"0x" + signature + "\"]"}) {
    CHECK(succeeds("sig aggregate --scheme augmented " + list) == both);
  }
  succeeds("sig verify --scheme augmented --signature signed --public [\"" + key + "\"]", "m");
  fails(1, "two suites", "sig verify --scheme pop --public public --signature signed");
  fails(1, "only the proof-of-possession",
        "sig verify --assume-proven --public public --signature signed");

  const std::string secret = field_in(read_file("key"), "secret");
  scratch.put("secret", "0x" + secret + "\r\n");
  CHECK(succeeds("sig sign --key secret " + suite, "m") == signed_file);
  fails(1, "give --keys", "sig sign --key secret --scheme augmented");
  fails(2, "same file", "sig sign --key secret -o secret " + suite);
  const Outcome shown = command(split("sig sign --key " + secret + " " + suite, ' '));
  CHECK((shown.status == 2 && shown.err.find(secret.substr(0, 8)) == std::string::npos));
}

TEST_CASE("A file does not stand in for a key that is typed", "[cli]") {
  const Scratch scratch;
  for (const std::string name : {"alice", "eve"})
    succeeds("sig keygen --keys g1 --key " + name + " --public " + name + ".pub");
  scratch.put("signed", succeeds("sig sign --key eve", "m"));
  const std::string alice = field_in(read_file("alice.pub"), "public");
  const std::string line = "sig verify --scheme basic --signature signed --public ";
  fails(1, "not valid", line + alice, "m");
  scratch.put(alice, read_file("eve.pub"));
  fails(2, "both hex and the name of a file", line + alice, "m");
  succeeds(line + "./" + alice, "m");
}

TEST_CASE("ibe reads bare parameters and keys", "[cli]") {
  const Scratch scratch;
  const bool is_g1 = GENERATE(true, false);
  const std::string group = is_g1 ? "g1" : "g2", other_group = is_g1 ? "g2" : "g1";
  succeeds("ibe setup --master master --params params --identities " + group);
  const std::string key = succeeds("ibe extract --master master --id alice");
  scratch.put("secret", field_in(read_file("master"), "secret"));
  CHECK(succeeds("ibe extract --master secret --id alice --identities " + group) == key);
  fails(1, "give --identities", "ibe extract --master secret --id alice");
  fails(1, "contradict", "ibe extract --master master --id alice --identities " + other_group);
  fails(2, "names no file", "ibe extract --id alice --master " + read_file("secret"));

  scratch.put("key", key);
  const std::string master_public = field_in(key, "public");
  for (const std::string& form : forms_of(master_public, is_g1 ? Group::g2 : Group::g1)) {
    scratch.put("bare", form);
    CHECK(succeeds("ibe decrypt --key key",
                   succeeds("ibe encrypt --params bare --id alice", "m")) == "m");
  }
  const std::string sealed = succeeds("ibe encrypt --id alice --params " + master_public, "m");
  scratch.put("bare", field_in(key, "secret"));
  for (const std::string file : {"bare", "key"}) {
    CHECK(succeeds("ibe decrypt --params params --id alice --key " + file, sealed) == "m");
    fails(1, "not this identity's", "ibe decrypt --params params --id bob --key " + file, sealed);
  }
  fails(1, "give --force", "ibe decrypt --params params --id alice --key bare -o bare", sealed);
  CHECK(read_file("bare") == field_in(key, "secret"));
  fails(1, "needs --params", "ibe decrypt --key bare", sealed);
  fails(2, "go with one --key", "ibe decrypt --key bare --id alice", sealed);
}

TEST_CASE("Bare points show their group on every curve", "[cli]") {
  for (const AnyCurve curve : detail::all_curves()) {
    for (const Group group : {Group::g1, Group::g2}) {
      const detail::GroupCalls& calls = detail::group_of(curve, group);
      detail::AnyElement point = calls.identity();
      for (int multiple = 0; multiple < 8; ++multiple, point = combine(point, calls.generator())) {
        CAPTURE(curve.name(), group, multiple);
        const SecretBytes whole = calls.encode_as(Encoding::uncompressed, point);
        CHECK(read_bare_points(curve, {}, point.encode()) == std::vector{point});
        CHECK(read_bare_points(curve, {}, detail::joined({whole, point.encode()})) ==
              std::vector{point, point});
      }
    }
  }
}

TEST_CASE("sig gives Ethereum's results", "[cli-vectors]") {
  if (lacks_bls12_381() || pairex::test::lacks_shared_files()) return;
  const Scratch scratch;
  using pairex::test::Json;
  const auto for_each_case = [](const std::string& kind,
                                const std::function<void(const Json&, const Json&)>& check) {
    std::size_t count = 0;
    for (const auto& entry :
         fs::directory_iterator(pairex::test::shared_path("vectors/eth-bls/" + kind))) {
      CAPTURE(entry.path());
      const Json test = Json::parse(read_file(entry.path()));
      check(test["input"], test["output"]);
      ++count;
    }
    CHECK(count > 0);
  };
  const auto check_signature = [](const Outcome& outcome, const Json& expected) {
    CHECK((outcome.status == 0 ? Json("0x" + field_in(outcome.out, "signature")) : Json()) ==
          expected);
  };
  for_each_case("fast_aggregate_verify", [&](const Json& input, const Json& output) {
    scratch.put("keys", input["pubkeys"].dump(1));
    scratch.put("signature", input["signature"]);
    const std::string line = "sig verify --scheme pop --public keys --signature signature";
    const std::string message = raw_bytes(input["message"]);
    CHECK(command(split(line + " --assume-proven", ' '), message).status ==
          (output == true ? 0 : 1));
    if (output == true && input["pubkeys"].size() > 1)
      fails(1, "give --assume-proven", line, message);
  });
  for_each_case("aggregate", [&](const Json& input, const Json& output) {
    check_signature(command(split("sig aggregate --scheme pop", ' '), input.dump()), output);
  });
  for_each_case("sign", [&](const Json& input, const Json& output) {
    scratch.put("secret", input["privkey"]);
    check_signature(command(split("sig sign --scheme pop --keys g1 --key secret", ' '),
                            raw_bytes(input["message"])),
                    output);
  });
}

TEST_CASE("timelock takes a node's reply, and checks its round", "[cli]") {
  if (lacks_bls12_381()) return;
  const Scratch scratch;
  const std::string samples = "tests/protocols/samples/bls12-381/";
  const std::string file = pairex::test::source_file(samples + "timelock-file.age");
  const std::string hex =
      pairex::test::source_file(samples + "quicknet-round-1000.hex").substr(0, 96);
  const std::string reply = R"({"round":1000,"signature":")" + hex + "\"}";
  for (const std::string& text : {hex, reply})
    CHECK(succeeds("timelock decrypt --signature " + text, file) == "sample");
  Words forms = forms_of(hex, Group::g1);
  forms.push_back("\xef\xbb\xbf\r\n" + replaced(reply, ",", ",\r\n  \"randomness\": \"\","));
  for (const std::string& saved : forms) {
    scratch.put("1000", saved);
    CHECK(succeeds("timelock decrypt --signature 1000", file) == "sample");
  }
  scratch.put("file", file);
  const std::string line = "timelock decrypt file --signature -";
  CHECK(succeeds(line, reply) == "sample");
  CHECK(succeeds("inspect", reply).find("round:       1000\n") != std::string::npos);
  fails(1, "round 1000, and this is of round 1001", line, replaced(reply, ":1000", ":1001"));
  fails(1, "round 1000, and this is not it", line, replaced(reply, "\"b4", "\"94"));
  fails(1, "needs a field 'round'", line, replaced(reply, ":1000", ":-1000"));
  fails(1, "expected a drand node's reply", line, "404 page not found");
  fails(2, "only one input", "timelock decrypt --signature -");

  const std::string utf16("\xff\xfe{\0}\0", 6), advice = "the file is UTF-16: save it as UTF-8";
  fails(1, advice, line, utf16);
  fails(1, advice, "timelock encrypt --round 1 --chain - file", utf16);
}

TEST_CASE("Curves have their other names, and bn254 points to alt-bn128", "[cli]") {
  const auto is_built = [](const std::string& name) {
    return std::ranges::count(built_curves(), name, &BuiltCurve::name) > 0;
  };
  for (const auto& [other, own] :
       std::map<std::string, std::string>{{"BLS12_381", "bls12-381"},
                                          {"bn128", "alt-bn128"},
                                          {"alt_bn128", "alt-bn128"},
                                          {"BN254_Snarks", "alt-bn128"}}) {
    if (!is_built(own)) continue;
    for (const std::string line : {"eval g1_decode gen --curve ", "curves --curve "})
      CHECK(succeeds(line + other) == succeeds(line + own));
    CHECK(succeeds("plan - --curve " + other, "algorithm a").find(own) != std::string::npos);
  }
  fails(2, "is alt-bn128", "eval --curve BN254 g1_decode gen");
  fails(2, "is alt-bn128", "curves --curve bn_254");
  if (is_built("alt-bn128")) {
    CHECK(succeeds("curves").find("bn128 bn254-snarks") != std::string::npos);
    succeeds("eval --curve bn128 g1_decode 1,2");
  }
  fails(2, "neither --variant", "eval --miller affine pairing_textbook gen gen");
  if (!is_built("bn254")) return;
  const Scratch scratch;
  fails(1, "is alt-bn128", "eval --curve bn254 g1_decode 1,2");
  fails(0, "is alt-bn128", "sig keygen --curve bn254 --key key --public public");
  fails(1, "is alt-bn128", "sig aggregate --curve bn254 --scheme basic --keys g2",
        std::string(63, '0') + "1" + std::string(63, '0') + "2");
}

}  // namespace
}  // namespace pairex::cli::test
