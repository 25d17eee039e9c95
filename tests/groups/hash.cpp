// Hashing on every curve, against RFC 9380's plain description in reference arithmetic.
#include <algorithm>
#include <map>
#include <string>

#include "core/expand_message.hpp"
#include "tests/catch.hpp"
#include "tests/support/subjects.hpp"
#include "tools/reference/roots.hpp"

namespace pairex::test {
namespace {

using FieldElement = reference::Element;
using reference::is_power;
using reference::Point;

const Bytes hash_tag = to_bytes({0x706169726578}, 6);  // "pairex"

/// Section 5.2, with L by the rule that the manual gives.
Integers hash_to_field(const reference::Curve& curve, const Integer& modulus, std::size_t count) {
  const unsigned r_bits = reference::bit_length(curve.r);
  const unsigned twice_k = r_bits <= 256 ? 256 : std::min(r_bits, 512U);
  const std::size_t size = (2 * reference::bit_length(modulus) + twice_k + 15) / 16;
  Bytes bytes(count * size);
  expand_message_xmd(bytes, "", hash_tag, r_bits <= 256 ? Hash::sha256 : Hash::sha512);
  Integers numbers = from_bytes(bytes, size);
  for (Integer& n : numbers) n %= modulus;
  return numbers;
}

bool sgn0(const FieldElement& a) {
  for (const Integer& c : a.coefficients()) {
    if (c != 0) return c % 2 == 1;
  }
  return false;
}

FieldElement root_with_sign(const FieldElement& a, bool sign) {
  const FieldElement root = square_root(a).value();
  return sgn0(root) == sign ? root : -root;
}

/// Section 6.6.1 and appendix H.1.
class ShallueVanDeWoestijne {
 public:
  explicit ShallueVanDeWoestijne(FieldElement b) : b_(std::move(b)), z_(n(1)) {
    for (int i = 1; !suits(); z_ = n(i)) i = i > 0 ? -i : 1 - i;
    root_ = root_with_sign(-g(z_) * z_ * z_ * 3, false);
  }

  Point operator()(const FieldElement& u) const {
    const FieldElement minus = n(1) - u * u * g(z_);
    const FieldElement plus = n(2) - minus;
    const FieldElement scale = (minus * plus).is_zero() ? n(0) : (minus * plus).inverse();
    const FieldElement offset = u * minus * scale * root_;
    for (const FieldElement& x : {-z_ / n(2) - offset, -z_ / n(2) + offset,
                                  z_ - g(z_) * 4 / (z_ * z_ * 3) * (plus * plus * scale).pow(2)}) {
      if (is_power(2, g(x))) return {x, root_with_sign(g(x), sgn0(u))};
    }
    throw std::logic_error("none of the three is on the curve");
  }

  /// Zero, and a u that makes a denominator vanish, where there is one.
  [[nodiscard]] std::vector<FieldElement> exceptions() const {
    return {n(0),
            square_root(g(z_).inverse()).value_or(square_root(-g(z_).inverse()).value_or(n(1)))};
  }

 private:
  [[nodiscard]] FieldElement n(int value) const { return b_.field()(value); }
  [[nodiscard]] FieldElement g(const FieldElement& x) const { return x.pow(3) + b_; }
  [[nodiscard]] bool suits() const {
    return !g(z_).is_zero() && is_power(2, -z_ * z_ * 3 / (g(z_) * 4)) &&
           (is_power(2, g(z_)) || is_power(2, g(-z_ / n(2))));
  }

  FieldElement b_, z_, root_ = z_;
};

Integers cleared(const ReferenceGroup& group, Group which, Point point) {
  const reference::Curve& curve = group.curve();
  const FieldElement scale = curve.fk.root().pow(6).part(0).pow(
      (curve.twist == reference::Twist::divisive ? 1 : -1) * (curve.p - 1) / 6);
  Point sum;
  for (const Integer& multiple :
       which == Group::g1 ? Integers{curve.g1_clearing} : curve.g2_clearing) {
    sum = sum + multiple * point;
    if (which == Group::g2)
      point = {point.x().frobenius() * scale.pow(2), point.y().frobenius() * scale.pow(3)};
  }
  return group.from_point(sum);
}

void check_hashes(const TestedGroup& group) {
  const GroupCalls& calls = group.calls();
  const ReferenceGroup reference = group.reference();
  const reference::Field field = reference.b().field();
  const ShallueVanDeWoestijne map(reference.b());
  const Integers u = hash_to_field(reference.curve(), field.characteristic(), 2 * field.degree());
  const auto middle = u.begin() + std::ssize(u) / 2;
  const Point sum = map(field.element({u.begin(), middle})) + map(field.element({middle, u.end()}));
  const Integers expected = cleared(reference, group.which(), sum);
  on_each_backend([&] { CHECK(group.read(calls.hash({}, hash_tag)) == expected); });
  CHECK_NOTHROW(group.make(expected));

  const std::size_t size = byte_length(field.characteristic());
  const Integers single = hash_to_field(reference.curve(), field.characteristic(), field.degree());
  CHECK(calls.equal(calls.hash_nonuniform({}, hash_tag), calls.map(to_bytes(single, size))));
  if (field.degree() > 2) return;  // the reference is slow there
  for (const FieldElement& odd : map.exceptions()) {
    CHECK(group.read(calls.map(to_bytes(odd.coefficients(), size))) ==
          cleared(reference, group.which(), map(odd)));
  }
}

TEST_CASE("Hashes to points follow Shallue and van de Woestijne's map", "[hash]") {
  for_each_plain_group([](const TestedGroup& group) {
    if (group.reference().has_points() && group.curve().name() != "bls12-381") check_hashes(group);
  });
}

TEST_CASE("The simplified SWU map agrees with blst on its exceptional inputs", "[hash]") {
  on_curve("bls12-381", [](const TestedCurve& curve) {
    const auto check = [&](Group which, const Integers& u, const std::string& start) {
      const GroupCalls& calls = curve.group(which).calls();
      on_each_backend([&] {
        const Bytes bytes = calls.map(to_bytes(u, 48)).encode();
        CHECK(reference::hex_digits(from_bytes(bytes)).substr(0, start.size()) == start);
      });
    };
    // Where Z^2 u^4 + Z u^2 vanishes, and where the point is in the isogeny's kernel.
    const Integer& p = curve.reference().p;
    const Integer root = powm(p - reference::inverse_mod(11, p), (p + 1) / 4, p);
    check(Group::g1, {0}, "91a9a0372b8f332d5c30de9ad14e5037");
    check(Group::g1, {root}, "91a9a0372b8f332d5c30de9ad14e5037");
    check(Group::g1, {p - root}, "b1a9a0372b8f332d5c30de9ad14e5037");
    check(Group::g2, {0, 0}, "8a67d12118b5a35bb02d2e86b3ebfa7e");
    check(Group::g1,
          {Integer("0x"
                   "1377c0192d99508a317127abf17c64205c7aad448380027e"
                   "fb47ae73ea231dbd6ecd3f2841b63d309c35bb8fd13e48f0")},
          "c0000000000000000000000000000000");
  });
}

TEST_CASE("Hashes to scalars follow hash_to_field", "[hash]") {
  for_each_tested_curve([](const TestedCurve& curve) {
    const AnyScalar s = curve.calls().scalars().hash({}, hash_tag);
    CHECK(integer_of(s) == hash_to_field(curve.reference(), curve.reference().r, 1)[0]);
  });
}

/// Stored values depend on these: 16 bytes expanded from the hashes of the empty message to a
/// scalar, G1 and G2.
TEST_CASE("The hashes have their pinned bytes", "[hash]") {
  const std::map<std::string, std::string> pins{
      {"alt-bn128", "8e33e2b74d34587b9645e3b9224633bf"},
      {"bls12-377", "57a2442f5ebdf86401510767bcf1e4df"},
      {"bls12-381", "6c708893f37dde55434eb195f3fc8cdd"},
      {"bls12-635", "1c454012e7382c4412b1ef46044e9d04"},
      {"bls24-509", "8859e4d63bdf20eb67fd319224c8b734"},
      {"bls24-629", "19db538c512d37eb593f47949b3261e8"},
      {"bn254", "b742f1bd3b2cf39b31e108c335f7219b"},
      {"bn256-dsd", "b4b7805c02e9e89c9452c98e3986a439"},
      {"bn256-nns", "497061bf9bea3ce2c05ce3708231a288"},
      {"bn446", "4adf7ded8ebf48e1a2c9bf2d589b079b"},
      {"bn462", "50a0b0c10b2dde43f1ec6710e3678e40"},
      {"bn638", "94f09caadf4e43cc6dcb9cdbad57036b"},
      {"kss18-508", "f0514513891c74ea72626643130dcf40"},
  };
  for_each_tested_curve([&](const TestedCurve& curve) {
    if (!pins.contains(curve.name())) return;
    Bytes all = curve.calls().scalars().hash({}, hash_tag).encode();
    for (const Group group : {Group::g1, Group::g2}) {
      for (const std::uint8_t byte : curve.calls().group(group).hash({}, hash_tag).encode())
        all.push_back(byte);
    }
    Bytes digest(16);
    expand_message_xmd(digest, all, hash_tag);
    CHECK(reference::hex_digits(from_bytes(digest)) == pins.at(curve.name()));
  });
}

TEST_CASE("Hashing refuses an empty tag, too long an output and a number past p", "[hash]") {
  Bytes output(255 * 32 + 1);
  check_refusal("at most 8160 bytes", [&] { expand_message_xmd(output, "", "tag"); });
  CHECK_NOTHROW(expand_message_xmd(std::span(output).subspan(1), "", "tag"));
  for_each_plain_group([](const TestedGroup& group) {
    if (!group.reference().has_points()) return;
    const Integer& p = group.curve().reference().p;
    Integers u(group.reference().b().field().degree());
    u.back() = p;
    check_refusal("not below", [&] { return group.calls().map(to_bytes(u, byte_length(p))); });
    check_refusal("tag is empty", [&] { return group.calls().hash(hash_tag, {}); });
  });
}

}  // namespace
}  // namespace pairex::test
