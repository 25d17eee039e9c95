#include <nlohmann/json.hpp>

#include "cli/io/terminal_text.hpp"
#include "core/error.hpp"
#include "tests/cli/office.hpp"
#include "tests/support/shared_files.hpp"

namespace pairex::cli::test {
namespace {

TEST_CASE("ibe encrypts through streams and files", "[cli]") {
  const Office office;
  CHECK((is_private("master") && is_private("alice")));
  for (const std::string form : {"", " --armor"}) {
    const std::string sealed = succeeds("ibe encrypt --params params --id alice" + form, "letter");
    CHECK(sealed.starts_with(form.empty() ? "age-encryption.org/v1\n-> pairex-ibe 1 "
                                          : "-----BEGIN AGE"));
    CHECK(sealed.find("alice") == std::string::npos);
    CHECK(succeeds("ibe decrypt --key alice", sealed) == "letter");
  }
  office.put("letter", "in place");
  fs::permissions("letter", fs::perms::owner_read | fs::perms::owner_write);
  succeeds("ibe encrypt --params params --id alice -o letter letter");
  succeeds("ibe decrypt --key alice -o letter letter");
  CHECK((read_file("letter") == "in place" && is_private("letter")));
  succeeds("ibe extract --master master --id=--x= -o odd");
  CHECK(succeeds("ibe decrypt --key odd", succeeds("ibe encrypt --params params --id --x=", "x")) ==
        "x");
  fails(1, "another identity", "ibe decrypt --key alice",
        succeeds("ibe encrypt --params params --id Alice"));
  fails(1, "master: expected a file of kind 'ibe-user-key'", "ibe decrypt --key master");
  fails(1, "cannot read .", "ibe encrypt --params params --id alice .");
  fails(2, "only one input", "ibe decrypt --key -");
  fails(2, "see 'pairex ibe --help'", "ibe");
}

TEST_CASE("A failure leaves no file, and harms none", "[cli]") {
  const Office office;
  const std::string master = read_file("master");
  const std::string sealed =
      succeeds("ibe encrypt --params params --id alice", std::string(200000, 'x'));
  office.put("old", "old");
  fails(1, "cut short", "ibe decrypt --key alice -o new", sealed.substr(0, 150000));
  fails(1, "cut short", "ibe decrypt --key alice -o old", sealed.substr(0, 150000));
  fails(1, "No space left", "ibe decrypt --key alice -o /dev/full", sealed);
  fails(1, "--force", "ibe setup --master new --params params");
  fails(1, "--force", "ibe extract --master master --id bob -o old");
  fails(1, "--force", "ibe encrypt --params params --id alice -o master");
  fails(1, "No such file", "ibe setup --force --master master --params none/params");
  fails(2, "same file", "ibe setup --master new --params ./new");
  fails(2, "same file", "ibe extract --force --master master --id bob -o master");
  fails(2, "standard output", "ibe setup --master /dev/stdout --params -");
  fails(1, "is empty", "ibe encrypt --params params --id alice --output= old");
  CHECK((office.files() == 4 && read_file("old") == "old" && read_file("master") == master));

  succeeds("ibe setup --force --master old --params params");
  CHECK((office.files() == 4 && is_private("old")));
}

TEST_CASE("A terminal gets progress and text, and nothing else", "[cli]") {
  const Office office;
  const auto on_terminal = [](const std::string& line, const std::string& input) {
    std::istringstream in(input);
    std::ostringstream out, err;
    const Status status = run(split(line, ' '), {in, out, err, true, true});
    return Outcome{static_cast<int>(status), out.str(), err.str()};
  };
  const std::string encrypt = "ibe encrypt --params params --id alice";
  CHECK(on_terminal(encrypt, "").status == 2);
  CHECK(on_terminal(encrypt + " -o big", std::string(2 << 20, 'x')).err.find("Encrypting 2 MiB") !=
        std::string::npos);
  CHECK(on_terminal("ibe decrypt --key alice", succeeds(encrypt, "caf\xc3\xa9\r\n")).out ==
        "caf\xc3\xa9\r\n");
  const Outcome escape = on_terminal("ibe decrypt --key alice", succeeds(encrypt, "\x1b[2J"));
  CHECK((escape.status == 1 && escape.out.empty()));
}

TEST_CASE("A terminal's guard gives one verdict however the text is split", "[cli]") {
  const auto shown = [](const std::string& text, std::size_t split_at) {
    std::stringbuf screen;
    TerminalText guard(screen);
    try {
      for (const std::string& part : {text.substr(0, split_at), text.substr(split_at)})
        guard.sputn(part.data(), std::ssize(part));
      guard.finish();
    } catch (const Error&) {
      return "refused after " + screen.str();
    }
    return screen.str();
  };
  for (const std::string text :
       {"\xc3\x9b", "\xe2\x80\x9b", "\xf0\x9f\x9b\x80", "caf\xe9", "\xc2\xa0\t\r\n"}) {
    for (std::size_t at = 0; at <= text.size(); ++at) CHECK(shown(text, at) == text);
  }
  for (const std::string text : {"\x9b", "\x80", "\xc2\x9b", "\xc0\x9b", "\xe0\x82\x9b", "\xe2\x9b",
                                 "\xe2\x9bJ", "\xed\xa0\x9b", "\x7f", "\x1b", "\r", "\rx"}) {
    for (std::size_t at = 0; at <= text.size(); ++at) CHECK(shown(text, at) == "refused after ");
  }
}

TEST_CASE("Keys warn of a weak curve, and name it when it is the wrong one", "[cli]") {
  const Office office;
  for (const BuiltCurve& curve : built_curves()) {
    const Outcome outcome =
        command(split("ibe setup --force --master m --params p --curve " + curve.name, ' '));
    CHECK((outcome.err.find("warning") != std::string::npos) == (curve.security_bits < 120));
    const Outcome sent = command(split("ibe encrypt --params p --id alice", ' '));
    CHECK((sent.err.find("warning") != std::string::npos) == (curve.security_bits < 120));
    if (read_file("params").find(curve.name) == std::string::npos)
      fails(1, "is for the curve '" + curve.name, "ibe decrypt --key alice",
            succeeds("ibe encrypt --params p --id alice"));
  }
}

TEST_CASE("sig signs, aggregates and verifies", "[cli]") {
  const Scratch scratch;
  scratch.put("x", "x");
  scratch.put("y", "y");
  succeeds("sig keygen --scheme pop --keys g1 --key a --public a.pub");
  succeeds("sig keygen --scheme pop --keys g1 --key b --public b.pub");
  CHECK(is_private("a"));
  succeeds("sig sign --key a -o a.sig x");
  CHECK(succeeds("sig verify --public a.pub --signature a.sig", "x") == "valid\n");
  fails(1, "not valid", "sig verify --public a.pub --signature a.sig y");
  scratch.put("[x]", "forged");
  fails(1, "not valid", "sig verify --public a.pub --signature a.sig [x]");
  scratch.put("titled", "My pairex key\n" + read_file("a"));
  fails(1, "is a key file", "sig sign --key a -o titled x");
  succeeds("sig verify --public a.pub --signature - x",
           "0x" + split(read_file("a.sig"), '\n')[4].substr(10) + "\r\n");

  succeeds("sig aggregate -o xy a.sig -", succeeds("sig sign --key b y"));
  succeeds("sig verify --public a.pub --public b.pub --signature xy x y");
  fails(1, "not valid", "sig verify --public a.pub --public b.pub --signature xy y x");
  succeeds("sig aggregate -o xx", read_file("a.sig") + succeeds("sig sign --key b x"));
  succeeds("sig verify --public a.pub --public b.pub --signature xx x");
  fails(2, "one for each", "sig verify --public a.pub --signature xy x y");
  fails(1, "of kind 'bls-public-key'", "sig sign --key a.pub x");
}

TEST_CASE("timelock finds the round of a time", "[cli]") {
  if (lacks_bls12_381()) return;
  // quicknet's first round was due at 15:09:27 UTC, and its period is 3 s.
  for (const auto& [time, round] :
       std::map<std::string, std::string>{{"2023-08-23T15:09:27Z", "1"},
                                          {"2023-08-23t15:09:27.5z", "2"},
                                          {"2023-08-23T17:09:30+02:00", "2"},
                                          {"2023-08-23 15:09:31Z", "3"},
                                          {"2023-08-23T14:39:30.000-00:30", "2"},
                                          {"2023-08-23T20:39:30+0530", "2"},
                                          {"2023-08-24T15:10Z", "28812"}}) {
    CHECK(split(command({"timelock", "encrypt", "--force", "--at", time}).out, '\n')
              .at(1)
              .starts_with("-> tlock " + round + " 52db9ba7"));
  }
  const Scratch scratch;
  fails(1, "anyone could open", "timelock encrypt --round 5 -o late");
  fails(1, "anyone could open", "timelock encrypt --at 2024-01-01T00:00Z -o late");
  CHECK(scratch.files() == 0);
  fails(0, "anyone can open", "timelock encrypt --force --round 5");
  fails(0, "locked until round", "timelock encrypt --at 9000-01-01T00:00Z");
  fails(1, "signature of round 5", "timelock decrypt --signature " + std::string(96, '0'),
        succeeds("timelock encrypt --force --round 5"));
  fails(1, "after the year 9999", "timelock encrypt --round 18446744073709551615");
  for (const std::string time : {"2030-02-30T00:00Z", "2030-01-01T00:00", "30-01-31T12:00Z",
                                 "2030-01-01T00:00+99:00", "2030-01-01T00:00:00-03.30", "tomorrow"})
    fails(2, "with its zone", "timelock encrypt --at " + time);
  fails(2, "either --round or --at", "timelock encrypt");
}

TEST_CASE("timelock reads drand's chain info", "[cli-vectors]") {
  if (lacks_bls12_381() || pairex::test::lacks_shared_files()) return;
  const Scratch scratch;
  const std::string info = read_file(pairex::test::shared_path("vectors/drand/quicknet-info.json"));
  const std::string signature =
      pairex::test::read_shared("vectors/drand/chains.json")["quicknet"]["beacons"][0]["signature"];
  scratch.put("older", info);
  scratch.put("newer", replaced(replaced(replaced(info, "\"hash", "\"chain_hash"), "groupHash",
                                         "genesis_seed"),
                                "schemeID", "scheme"));
  for (const std::string name : {"older", "newer"})
    CHECK(succeeds("timelock decrypt --signature " + signature,
                   succeeds("timelock encrypt --force --round 123 --chain " + name, "m")) == "m");
  scratch.put("changed", replaced(info, "\"period\": 3", "\"period\": 4"));
  fails(1, "do not give its hash", "timelock encrypt --round 1 --chain changed");
  scratch.put("chained", replaced(info, "bls-unchained-g1-rfc9380", "pedersen-bls-chained"));
  fails(1, "needs an unchained scheme", "timelock encrypt --round 1 --chain chained");
}

TEST_CASE("timelock takes each of drand's keys with its own scheme alone", "[cli-vectors]") {
  if (lacks_bls12_381() || pairex::test::lacks_shared_files()) return;
  const Scratch scratch;
  auto chains = pairex::test::read_shared("vectors/drand/chains.json");
  chains["default"] = {
      {"scheme", "pedersen-bls-chained"},
      {"public_key",
       "868f005eb8e6e4ca0a47c8a77ceaa5309a47978a7c71bc5cce96366b5d7a569937c529eeda66c7293784a940280"
       "1af31"},
      {"period", 30},
      {"genesis_time", 1595431050},
      {"genesis_seed", "176f93498eac9ca337150b46d21dd58673ea4e3581185f869672e59fa4cb390a"},
      {"chain_hash", "8990e7a9aaed2ffed73dbd7092123d6f289930540d7651336225dc172e51b2ce"}};
  for (const std::string name : {"quicknet", "fastnet", "testnet-unchained-3s", "default"}) {
    for (const std::string scheme :
         {"bls-unchained-g1-rfc9380", "bls-unchained-on-g1", "pedersen-bls-unchained"}) {
      auto info = chains[name];
      const bool fits = info["scheme"] == scheme;
      info["scheme"] = scheme;
      info["beacon_id"] = name;
      scratch.put("info", info.dump());
      fails(fits ? 0 : 1, fits ? "locked until" : "does not fit the chain's key",
            "timelock encrypt --at 9000-01-01T00:00Z --chain info");
    }
  }
}

TEST_CASE("plan reads every shipped description, and ranks curves", "[cli]") {
  for (const std::string name :
       {"protocols/bbs/bbs", "protocols/bls/bls", "protocols/hess/hess", "protocols/ibe/ibe",
        "examples/joux", "examples/kzg", "examples/pointcheval_sanders", "examples/boneh_franklin",
        "examples/fame"}) {
    const std::string out = succeeds("plan --steps -", pairex::test::source_file(name + ".plan"));
    for (const char* part : {"\nG1: ", "runner-up", "security proof", " bytes, "})
      CHECK(out.find(part) != std::string::npos);
  }
  const std::string text = "size n = 2\nalgorithm a runs 3\nscalar s[n]\nsend s\n";
  const auto rows =
      nlohmann::json::parse(succeeds("plan --format json --aim size --set n=5 -", text));
  REQUIRE(rows.size() == built_curves().size());
  CHECK(std::ranges::is_sorted(rows, {},
                               [](const nlohmann::json& row) { return row["bytes"].get<int>(); }));
  for (const auto& row : rows)
    CHECK(row["bytes"] == 5 * curve_named(row["curve"].get<std::string>()).scalar_bytes);
  fails(1, "has 1000 bits", "plan --min-security 1000 -", text);
  fails(2, "time:a", "plan --aim time:b -", text);
  fails(1, "standard input: line 5, column 6: 't' is not defined", "plan -", text + "send t");
  CHECK(
      succeeds("plan --format csv -", "algorithm a\nelement A, B\ng = e(A, B)").find(",\"g = e(") !=
      std::string::npos);
}

TEST_CASE("bench saves a profile that plan reads", "[cli]") {
  const Scratch scratch;
  scratch.put("mine", pairex::test::source_file("tests/protocols/samples/profile"));
  if (is_available(Backend::adx) && AnyCurve().name() == "bls12-381")  // all that the sample prices
    CHECK(succeeds("plan --profile mine -", "algorithm a").find("adx") != std::string::npos);
  succeeds("bench --rounds 1 --save mine --curve " + some_curve());
  CHECK(read_file("mine").find("curve bls12-381 adx") != std::string::npos);
  CHECK(succeeds("plan --profile mine -", "algorithm a").find("your profile") != std::string::npos);
  scratch.put("notes", "notes");
  fails(1, "pairex heading", "bench --save notes");
  CHECK(read_file("notes") == "notes");
}

TEST_CASE("The demo fits a screen", "[cli]") {
  const std::string text = succeeds("ibe demo");
  const Words lines = split(text, '\n');
  CHECK(lines.size() <= 24);
  CHECK(lines.at(3).find("does not open") != std::string::npos);
  CHECK(lines.at(4).ends_with("\"Meet at noon.\""));
  CHECK(std::ranges::count_if(lines, [](const std::string& line) {
          return line.find(" * ") != std::string::npos;
        }) == 7);
  // Every symbol of the formulas is explained, by a step that makes it or by the legend.
  for (const char* meaning : {"parameter Ppub", "key d", "header U", "e(A, B): ", "\nP: ", " s: ",
                              " Q: ", " k: ", "table(X), ", "prepared(X), ", "kept(X), "})
    CHECK(text.find(meaning) != std::string::npos);
}

}  // namespace
}  // namespace pairex::cli::test
