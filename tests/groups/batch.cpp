// A batch gives what single calls give, whatever its length and whatever its other items are.
#include <string>

#include "tests/catch.hpp"
#include "tests/support/subjects.hpp"

namespace pairex::test {
namespace {

struct Shape {
  std::size_t count;
  unsigned threads;
};

std::vector<Shape> shapes(const TestedCurve& curve) {
  if (curve.reference().p > power_of_two(400)) return {{9, 1}};
  return thinned<Shape>({{0, 1}, {1, 4}, {8, 1}, {21, 2}, {10, 1}, {14, 1}});
}

/// Random, but for a zero at that place.
Integers numbers(Random& random, const TestedCurve& curve, std::size_t count, std::size_t zero) {
  Integers list(count);
  for (std::size_t i = 0; i < count; ++i)
    list[i] = i == zero ? 0 : random.below(curve.reference().r);
  return list;
}

Integers products(Integers a, const Integers& b) {
  for (std::size_t i = 0; i < a.size(); ++i) a[i] *= b[i];
  return a;
}

std::vector<Bytes> encodings(const Elements& elements) {
  std::vector<Bytes> list;
  for (const AnyElement& a : elements) list.push_back(a.encode());
  return list;
}

TEST_CASE("Batches of powers, encodings and decodings are the single ones", "[batch]") {
  for_each_plain_group([](const TestedGroup& group) {
    const GroupCalls& calls = group.calls();
    for (const Shape& shape : shapes(group.curve())) {
      CAPTURE(shape.count, shape.threads);
      Random random;
      const Integers a = numbers(random, group.curve(), shape.count, 2);
      const Integers s = numbers(random, group.curve(), shape.count, 4);
      const Elements bases = group.powers(a);
      const Bytes powers = encode_all(group.powers(products(a, s)));
      Bytes coefficients;
      for (const AnyElement& base : bases) {
        for (const std::uint8_t byte : calls.coefficients(base)) coefficients.push_back(byte);
      }
      on_each_backend([&] {
        CHECK(encode_all(calls.batch_pow(bases, group.curve().scalars(s), {shape.threads})) ==
              powers);
        CHECK(calls.batch_encode(bases, {shape.threads}) == encode_all(bases));
        CHECK(calls.batch_coefficients(bases, {shape.threads}) == coefficients);
        CHECK(encode_all(calls.batch_decode(views_of(encodings(bases)), {shape.threads})) ==
              encode_all(bases));
      });
    }
    check_refusal("0 bases and 1 scalars",
                  [&] { return calls.batch_pow({}, group.curve().scalars({1}), {}); });
  });
}

TEST_CASE("Normalisation goes on past one shared inversion", "[batch]") {
  for_each_tested_curve([](const TestedCurve& curve) {
    const TestedGroup group = curve.group(Group::g1);
    Elements points = group.powers({-260});
    while (points.size() < 270) points.push_back(group.combine(points.back(), group.generator()));
    on_each_backend([&] { CHECK(group.calls().batch_encode(points, {}) == encode_all(points)); });
  });
}

TEST_CASE("A batch names the first encoding that it refuses", "[batch]") {
  for_each_plain_group([](const TestedGroup& group) {
    const ReferenceGroup reference = group.reference();
    if (reference.curve().k > 12 && case_stride() > 1) return;
    const std::vector good(7, group.generator().encode());
    std::vector<Bytes> bad{Bytes(good[0].size() + 1), Bytes(good[0].size(), 0xff),
                           Bytes(good[0].size())};
    Random random;
    for (Integers outside = reference.generator(); reference.cofactor() > 1 && bad.size() < 4;
         outside = reference.random_ambient(random)) {
      if (!group.calls().try_decode(reference.encode(outside)))
        bad.push_back(reference.encode(outside));
    }
    for (const Bytes& bytes : thinned(bad)) {
      auto list = good;
      list[3] = list[6] = bytes;
      const std::string reason =
          "at index 3: " + expected_refusal([&] { return group.calls().decode(bytes); });
      on_each_backend([&] {
        CHECK(expected_refusal([&] { return group.calls().batch_decode(views_of(list), {2}); }) ==
              reason);
      });
    }
  });
}

TEST_CASE("A batch reads every other encoding", "[batch]") {
  for_each_plain_group([](const TestedGroup& group) {
    if (case_stride() > 1) return;
    const GroupCalls& calls = group.calls();
    const Elements elements = group.powers({3, 0, -1, 5, 8, 13});
    for (const Encoding encoding : group.other_encodings()) {
      CAPTURE(encoding);
      std::vector<Bytes> list;
      for (const AnyElement& a : elements) list.push_back(calls.encode_as(encoding, a));
      CHECK(calls.batch_decode_as(encoding, views_of(list), {2}).values() == elements);
      list[4][list[4].size() / 2 - 2] ^= 1;
      list[5].pop_back();
      CHECK(expected_refusal([&] { return calls.batch_decode_as(encoding, views_of(list), {}); }) ==
            "at index 4: " + expected_refusal([&] { return calls.decode_as(encoding, list[4]); }));
    }
  });
}

TEST_CASE("Batches of hashes are the single ones", "[batch]") {
  for_each_plain_group([](const TestedGroup& group) {
    if (!group.reference().has_points()) return;
    const Bytes tag{'t'};
    for (const Shape& shape : shapes(group.curve())) {
      std::vector<Bytes> messages;
      Elements expected;
      while (messages.size() < shape.count) {
        messages.emplace_back(messages.size(), 7);
        expected.push_back(group.calls().hash(messages.back(), tag));
      }
      on_each_backend([&] {
        CHECK(encode_all(group.calls().batch_hash(views_of(messages), tag, {shape.threads})) ==
              encode_all(expected));
      });
    }
    check_refusal("tag is empty", [&] {
      return group.calls().batch_hash(views_of(std::vector<Bytes>(16)), {}, {2});
    });
  });
}

TEST_CASE("Batches of pairings are the single ones", "[batch]") {
  for_each_tested_curve([](const TestedCurve& curve) {
    const TestedGroup gt = curve.group(Group::gt);
    for (const Shape& shape : shapes(curve)) {
      CAPTURE(shape.count, shape.threads);
      Random random;
      const Integers a = numbers(random, curve, shape.count, 1);
      const Integers b = numbers(random, curve, shape.count, 3);
      const Elements p = curve.group(Group::g1).powers(a);
      const Elements q = curve.group(Group::g2).powers(b);
      const Bytes expected = encode_all(gt.powers(products(a, b)));
      on_each_backend(
          [&] { CHECK(encode_all(curve.calls().batch_pair(p, q, {shape.threads})) == expected); });
    }
    check_refusal("1 points of G1 and 0 of G2", [&] {
      return curve.calls().batch_pair(curve.group(Group::g1).powers({1}), {}, {});
    });
  });
}

}  // namespace
}  // namespace pairex::test
