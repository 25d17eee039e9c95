// Lists of identities, and folders of keys.
#include "cli/protocols/identity_list.hpp"
#include "cli/protocols/key_folder.hpp"
#include "tests/cli/office.hpp"

namespace pairex::cli::test {
namespace {

TEST_CASE("A list of identities reads as people save it", "[cli]") {
  const std::string saved =
      GENERATE("a@x.org\nb#1@x.org\n",
               "\xef\xbb\xbf"
               "a@x.org\r\nb#1@x.org",
               "a@x.org\rb#1@x.org\r", "# staff\n\n  a@x.org \t\n#c@x.org\n \nb#1@x.org\n\n",
               "\"a@x.org\"\r\n\"b#1@x.org\"\r\n", "a@x.org,,\n,,\n\"\"\n;b#1@x.org;\n",
               "```csv\na@x.org\nb#1@x.org\n```\n",
               "a@x.org\n\xef\xbb\xbf"
               "b#1@x.org\n");
  CAPTURE(saved);
  CHECK(read_identity_list(saved) == Words{"a@x.org", "b#1@x.org"});
}

TEST_CASE("A list keeps what is quoted, and refuses what has two readings", "[cli]") {
  CHECK(read_identity_list("\"a@x.org 2030-01\"\nAlice Smith\n\"CN=Bob, O=\"\"X\"\"\"\n\"#ops\"") ==
        Words{"a@x.org 2030-01", "Alice Smith", "CN=Bob, O=\"X\"", "#ops"});
  const Office office;
  for (const auto& [list, cause] : std::map<std::string, std::string>{
           {"a\nb,c", "line 2: this may be several columns"},
           {"a\tb", "several columns"},
           {R"("a","b")", "only one column"},
           {"\"a", "closing quote"},
           {"a@x b@x", "several addresses"},
           {"a # left in May", "a comment"},
           {"Alice <a@x>", "more than an address"},
           {"Alice a@x", "more than an address"},
           {"a@x\nb@x (Bob)", "line 2: this has more than an address"},
           {"a@x|b@x", "several addresses"},
           {"[\n  \"a@x\",\n  \"b@x\"\n]", "line 1: this may be JSON"},
           {R"(["alice"])", "may be JSON"},
           {"- alice", "a bullet"},
           {"\u201ca@x\u201d", "word processor's quotes"},
           {"Email address\na@x\nprinter", "looks like a heading"},
           {"Staff\nAs of May\na@x\nb@x", "line 1: 'Staff' looks like a heading"},
           {"Username\nalice", "looks like a heading"},
           {"a\r\n\r\nren\xe9", "line 3: the identity is not valid UTF-8"},
           {"a\xc2\xa0", "ends with a space"},
           {"\xff\xfe"
            "a",
            "the file is UTF-16"},
           {"# nobody\n", "no identity"},
           {read_file("master"), "this is a key"},
           {succeeds("ibe age-identity --key alice"), "this is a key"}}) {
    fails(1, cause, "ibe extract --master master --ids - -o keys", list);
  }
  CHECK_FALSE(fs::exists("keys"));
}

TEST_CASE("An identity is text in the name of its file", "[cli]") {
  CHECK(
      file_names_for(Words{"a.b+c@x.org", "../up", "-rf", "a b/$c%", "ren\xc3\xa9", "\xff\x1b"}) ==
      Words{"a.b+c@x.org", "%2E.%2Fup", "%2Drf", "a%20b%2F%24c%25", "ren\xc3\xa9", "%FF%1B"});
  // These are the starts of SHA-256("abc") and SHA-256("").
  const std::string long_name = "x" + replaced(std::string(200, '.'), ".", "\xc3\xa9");
  const Words names = file_names_for(Words{"abc", "ABC", "", long_name});
  CHECK(names[0] == "abc~ba7816bf8f01cfea414140de5dae2223");
  CHECK(names[1].starts_with("ABC~"));
  CHECK(names[2] == "~e3b0c44298fc1c149afbf4c8996fb924");
  CHECK(names[3].starts_with(long_name.substr(0, 199) + "~"));
}

TEST_CASE("--id repeats, and each value is one identity", "[cli]") {
  const Office office;
  const std::string sealed = succeeds(
      "ibe encrypt --params params --id [a] --id {} --id %% --id-hex 00 --id alice --id alice",
      "m");
  CHECK(succeeds("inspect", sealed).find("recipients:  5\n") != std::string::npos);
  for (const std::string identity : {"--id [a]", "--id {}", "--id %%", "--id-hex 00"}) {
    succeeds("ibe extract --force --master master -o one " + identity);
    CHECK(succeeds("ibe decrypt --key one", sealed) == "m");
  }
  fails(0, "'a,b' is one identity", "ibe encrypt --params params --id a,b");
  fails(2, "only one input", "ibe encrypt --params params --ids -");
}

TEST_CASE("Keys go to a folder all together, and open files from it", "[cli]") {
  const Office office;
  const std::string extract = "ibe extract --master master --id may --id june";
  fails(2, "in a folder", extract);
  fails(1, "alice is a file", extract + " -o alice");
  succeeds("ibe extract --master master --id june -o keys/");
  CHECK((fs::status("keys").permissions() == fs::perms::owner_all && is_private("keys/june.key")));
  fails(1, "--force", extract + " -o keys");
  CHECK_FALSE(fs::exists("keys/may.key"));
  succeeds(extract + " -o keys --force");

  const std::string sealed = succeeds("ibe encrypt --params params --id may", "m");
  office.put("keys/notes", "Keep these safe.");
  office.put("keys/params", read_file("params"));
  office.put("keys/sealed", sealed);
  const Outcome quiet = command(split("ibe decrypt --key keys", ' '), sealed);
  CHECK((quiet.out == "m" && quiet.err.empty()));
  office.put("keys/april.key", read_file("alice").substr(0, 100));
  fails(0, "warning: keys/april.key", "ibe decrypt --key keys", sealed);
  CHECK(succeeds("ibe decrypt --key alice --key keys/may.key", sealed) == "m");
  fails(1, "none of the 2 keys", "ibe decrypt --key alice --key keys/june.key", sealed);
  office.put("ring", read_file("alice") + succeeds(extract + " -o -"));
  CHECK(succeeds("ibe decrypt --key ring", sealed) == "m");
  fs::create_directory("empty");
  fails(1, "no user's key in empty", "ibe decrypt --key empty", sealed);
}

TEST_CASE("Shares are written all together or not at all", "[cli]") {
  const Office office;
  const std::string split_in = "ibe split --master master --threshold 2 --share a --share ";
  fails(1, "--force", split_in + "alice");
  fails(2, "same file", split_in + "./a");
  fails(2, "same file", split_in + "master --force");
  fails(1, "No such file", split_in + "none/b");
  fails(2, "from 2 to their number", "ibe split --master master --threshold 1 --share a --share b");
  fails(2, "from 2 to their number", "ibe setup --params p --threshold 2 --share a");
  fails(2, "either --master", "ibe setup --params p --master m --threshold 2 --share a --share b");
  fails(2, "either --master", "ibe setup --params p");
  CHECK(office.files() == 3);
  succeeds(split_in + "b");
  CHECK((is_private("a") && is_private("b")));
  fails(1, "is a key file", "ibe encrypt --params params --id x -o a");
  succeeds("ibe extract --share a --id alice -o [a]");
  CHECK(succeeds("ibe combine --params params --id alice [a] -",
                 succeeds("ibe extract --share b --id alice")) == read_file("alice"));
  const std::string joined =
      read_file("[a]") + succeeds("ibe extract --share b --id bob --id alice -o -");
  const Outcome combined = command(split("ibe combine --params params --id alice -", ' '), joined);
  CHECK(combined.out == read_file("alice"));
  CHECK(combined.err.find("holder 2 is for another identity") != std::string::npos);
}

TEST_CASE("An output does not replace the list that it was made from", "[cli]") {
  const Office office;
  office.put("staff", "alice\n");
  for (const std::string name : {"encrypt", "age-recipient"})
    fails(1, "give --force", "ibe " + name + " --params params --ids staff -o staff");
  CHECK(read_file("staff") == "alice\n");
  succeeds("ibe encrypt --params params --ids staff -o staff --force", "m");
  CHECK(succeeds("ibe decrypt --key alice staff") == "m");
}

}  // namespace
}  // namespace pairex::cli::test
