// `serialize`, transcripts and symmetric keys. Stored data depends on the pinned values, which come
// from a separate program in Python that follows docs/file-formats.md.
#include <set>
#include <string>
#include <vector>

#include "core/text_file.hpp"
#include "tests/support/numbers.hpp"
#include "tests/support/protocols.hpp"

namespace pairex::test {
namespace {

using namespace std::string_view_literals;
using Number = Scalar<Bls12_381>;
using Point = G1<Bls12_381>;
using Target = Gt<Bls12_381>;
using Pages = std::vector<std::vector<std::string>>;

const std::string sample_hex =
    "01"
    "6309626c7331322d333831"  // version 1, bls12-381
    "73"
    "0000000000000000000000000000000000000000000000000000000000000005"  // a scalar
    "62"
    "00000002"
    "6869"  // bytes
    "5b31"
    "00000001"  // a list in G1
    "97f1d3a73197d7942695638c4fa9ac0fc3688c4f9774b905a14e3a3f171bac586c55e83ff97a1aeffb3af00adb22c6"
    "bb"
    "5b5b62"
    "00000002"
    "00000001"
    "00000001"
    "61"
    "00000000"  // lists of lists of bytes
    "5b32"
    "00000000"
    "5b74"
    "00000000";  // none of G2, none of GT

auto read_sample(ByteView bytes) {
  return deserialize<Number, std::string, std::array<Point, 1>, Pages, std::vector<G2<Bls12_381>>,
                     std::vector<Target>>(bytes);
}

static_assert(!detail::Deserializable<std::array<bool, 1>> && !detail::Serializable<int>);

TEST_CASE("Serialized values have their pinned bytes", "[kit]") {
  const auto bytes = serialize(Number(5), "hi"sv, std::vector{Point::generator()}, Pages{{"a"}, {}},
                               std::span<const G2<Bls12_381>>(), std::vector<Target>());
  CHECK(bytes == from_hex(sample_hex));
  const auto [five, text, points, pages, qs, gs] = read_sample(bytes);
  CHECK(
      (five == 5 && text == "hi" && points[0] == Point::generator() && pages == Pages{{"a"}, {}}));
  CHECK((qs.empty() && gs.empty()));
}

TEST_CASE("Values of several curves come back", "[kit]") {
  for_each_curve([]<Curve C>(C /*curve*/) {
    if constexpr (std::same_as<C, std::tuple_element_t<0, Curves>> || std::same_as<C, Bn446>) {
      std::vector scalars{Scalar<C>(-1), Scalar<C>(0)};
      Gt<C> g = Gt<C>::random();
      Number one = 1;
      const auto before = std::tuple(scalars, one, g);
      const auto bytes = serialize(scalars, one, g);
      CHECK(deserialize<std::vector<Scalar<C>>, Number, Gt<C>>(bytes) == before);
      one = 2;
      CHECK_REFUSES(deserialize(std::span(bytes).first(bytes.size() - 1), scalars, one, g),
                    "item 3 of 3");
      CHECK(one == 2);
      deserialize(bytes, scalars, one, g);
      CHECK(one == 1);
    }
  });
}

TEST_CASE("Deserializing is strict, and names the item", "[kit]") {
  const auto changed = [](const std::string& old, const std::string& fresh) {
    return read_sample(from_hex(replaced(sample_hex, old, fresh)));
  };
  CHECK_REFUSES(changed("016309", "026309"), "format version 2");
  CHECK_REFUSES(changed("333831", "33371b"),
                "item 1 of 6: expected the curve bls12-381, but found 'bls12-37");
  CHECK_REFUSES(changed("7300", "73ff"), "item 1 of 6: not a scalar");
  CHECK_REFUSES(changed("5b31", "5b32"),
                "item 3 of 6: expected a list of G1 elements, but found a list of G2 elements");
  CHECK_REFUSES(changed("5b31", "6309626c7331322d3338315b31"),
                "a curve is named where none is needed");
  CHECK_REFUSES(changed("5b3100000001", "5b3100000002"), "the length is 2, not 1");
  CHECK_REFUSES(changed("c6bb", "c6bc"), "item 3 of 6: at index 0: not a G1 element");
  CHECK_REFUSES(changed("5b6200000002", "5b62ffffffff"), "item 4 of 6: at index 2");
  CHECK_REFUSES(changed("5b7400000000", "5b74ffffffff"), "item 6 of 6: the bytes end too soon");
  CHECK_REFUSES(changed("5b7400000000", "5b740000000000"), "follow item 6");
  const auto whole = from_hex(sample_hex);
  for (std::size_t size = 0; size < whole.size(); ++size)
    CHECK_THROWS_AS(read_sample(std::span(whole).first(size)), Error);
}

TEST_CASE("A transcript has its pinned challenges", "[kit]") {
  Transcript transcript("tag");
  CHECK(transcript.append("x", Number(5)).challenge<Bls12_381>("c").to_string() ==
        "34210920430400496568769426737557287509143343954466497153857363659552550794875");
  CHECK(transcript.challenge_bytes("c", 8) == from_hex("7767e9aaeacccd82"));
  CHECK_REFUSES(Transcript(""), "tag is empty");
  CHECK(transcript.challenge_bytes("c", 16'000).size() == 16'000);
  CHECK_REFUSES(transcript.challenge_bytes("c", 16'001), "at most 16000");
}

TEST_CASE("Transcripts that differ only in their boundaries differ", "[kit]") {
  const Transcript start("tag");
  std::set<SecretBytes> seen;
  for (Transcript transcript :
       {start, Transcript(start).append(""), Transcript(start).append("", "ab"sv),
        Transcript(start).append("a", "b"sv), Transcript(start).append("ab"),
        Transcript(start).append("", "a"sv, "b"sv), Transcript(start).append("a").append("b"),
        Transcript(start).append("", std::array{"a"sv, "b"sv})})
    CHECK(seen.insert(transcript.challenge_bytes("", 16)).second);
}

TEST_CASE("A symmetric key has its pinned bytes and ciphertext", "[kit]") {
  const SymmetricKey key(Target::identity(), "tag");
  CHECK(detail::to_hex(key.bytes()) ==
        "547dd611640a9ed01836f05e1d93b29fd7d341d6f74bb48e03d61e4e73b73adb");
  const auto stored = from_hex(
      "0107070707070707070707070707070707070707070707070731dd452df89b0835a8c3404169f761e81e41e29011"
      "118409ffb30a2c67");
  const auto sevens = [](std::span<std::uint8_t> bytes) { std::ranges::fill(bytes, 7); };
  CHECK(std::ranges::equal(key.encrypt("Meet at noon.", "header", sevens), stored));
  CHECK(text_of(key.decrypt(stored, "header")) == "Meet at noon.");
  CHECK(key.decrypt(key.encrypt("")).empty());
  CHECK(key.encrypt("") != key.encrypt(""));

  CHECK_REFUSES(key.decrypt(stored), "cannot decrypt");
  CHECK_REFUSES(SymmetricKey(Target::generator(), "tag").decrypt(stored, "header"),
                "cannot decrypt");
  CHECK_REFUSES(key.decrypt(std::span(stored).first(40), "header"), "the shortest has 41");
  CHECK_REFUSES(SymmetricKey(Target::identity(), ""), "tag is empty");
  for (std::size_t i = 0; i < stored.size(); ++i) {
    auto damaged = stored;
    damaged[i] ^= 2;
    CHECK_THROWS_AS(key.decrypt(damaged, "header"), Error);
  }
}

}  // namespace
}  // namespace pairex::test
