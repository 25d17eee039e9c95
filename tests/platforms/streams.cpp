// Files through each system's own streams, which differ in line ends and in how they fail.
#include <cstdio>
#include <iostream>
#include <thread>

#include "tests/support/protocols.hpp"

namespace pairex::test {
namespace {

struct Mailbox {
  ibe::MasterKey master = ibe::MasterKey::generate({}, {}, Seeded());
  ibe::Sender sender{master.parameters(), "id"};
  ibe::UserKey key = master.extract("id");
};

TEST_CASE("Streams that were opened as text still carry every byte", "[protocols]") {
  const Mailbox box;
  const Scratch scratch;
  const std::string letter = "one\r\ntwo\n\x1a" + counting(70000);
  scratch.put("letter", letter);
  {
    std::ifstream in("letter");
    std::ofstream out("sealed");
    box.sender.encrypt_file(in, out);
  }
  CHECK((opened_file(box.key, read_file("sealed")) == letter));

  REQUIRE(std::freopen("sealed", "r", stdin) != nullptr);
  {
    std::ofstream out("opened");
    box.key.decrypt_file(std::cin, out);
  }
  CHECK((read_file("opened") == letter));
}

TEST_CASE("A folder is not an empty file", "[protocols]") {
  std::ifstream folder(".");
  std::ostringstream out;
  CHECK_REFUSES(Mailbox().sender.encrypt_file(folder, out), "cannot read the input");
}

TEST_CASE("Threads that have used a protocol can end", "[protocols]") {
  const Mailbox box;
  for (int i = 0; i < 20; ++i) {
    std::string opened;
    std::thread([&] { opened = text_of(box.key.decrypt(box.sender.encrypt("note"))); }).join();
    CHECK(opened == "note");
  }
}

}  // namespace
}  // namespace pairex::test
