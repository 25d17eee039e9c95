// Files through each system's own streams, which differ in line ends and in how they fail.
#include <cstdio>
#include <iostream>
#include <thread>

#include "tests/support/protocols.hpp"

namespace pairex::test {
namespace {

struct Correspondents {
  ibe::MasterKey master = ibe::MasterKey::generate({}, {}, Seeded());
  ibe::Sender sender{master.parameters(), "id"};
  ibe::UserKey key = master.extract("id");
};

TEST_CASE("Streams that were opened as text still carry every byte", "[protocols]") {
  const Correspondents both;
  const Scratch scratch;
  const std::string letter = "one\r\ntwo\n\x1a" + counting(70000);
  scratch.put("letter", letter);
  {
    std::ifstream in("letter");
    std::ofstream out("sealed");
    both.sender.encrypt_file(in, out);
  }
  CHECK((opened_file(both.key, read_file("sealed")) == letter));

  REQUIRE(std::freopen("sealed", "r", stdin) != nullptr);
  {
    std::ofstream out("opened");
    both.key.decrypt_file(std::cin, out);
  }
  CHECK((read_file("opened") == letter));
}

TEST_CASE("A stream that was read as text is whole or refused", "[protocols]") {
  const Correspondents both;
  const Scratch scratch;
  const std::string letter = "one\r\n\032two";
  scratch.put("letter", letter);
  std::ifstream file("letter");
  REQUIRE(std::freopen("letter", "r", stdin) != nullptr);
  std::cin.clear();
  for (std::istream* in : std::array<std::istream*, 2>{&file, &std::cin}) {
    REQUIRE(in->get() == 'o');
    std::ostringstream out;
#ifdef _WIN32
    for (int i = 0; i < 2; ++i) CHECK_REFUSES(both.sender.encrypt_file(*in, out), "binary mode");
#else
    both.sender.encrypt_file(*in, out);
    CHECK(opened_file(both.key, out.str()) == letter.substr(1));
#endif
  }
}

TEST_CASE("A folder or a file for writing is not an empty input", "[protocols]") {
  const Scratch scratch;
  scratch.put("log", "earlier");
  std::ifstream folder(".");
  std::fstream log("log", std::ios::out | std::ios::app);
  std::ostringstream out;
  CHECK_REFUSES(Correspondents().sender.encrypt_file(log, out), "cannot read the input");
  CHECK_REFUSES(Correspondents().sender.encrypt_file(folder, out), "cannot read the input");
}

TEST_CASE("Threads that have used a protocol can end", "[protocols]") {
  const Correspondents both;
  for (int i = 0; i < 20; ++i) {
    std::string opened;
    std::thread([&] { opened = text_of(both.key.decrypt(both.sender.encrypt("note"))); }).join();
    CHECK(opened == "note");
  }
}

}  // namespace
}  // namespace pairex::test
