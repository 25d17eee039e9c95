// IBE with several recipients, several keys, and a master key in shares.
#include <bit>

#include "core/text_file.hpp"
#include "protocols/age/bech32.hpp"
#include "protocols/common/evaluation.hpp"
#include "protocols/ibe/age_keys.hpp"
#include "tests/support/protocols.hpp"

namespace pairex::test {
namespace {

std::string file_for(std::span<const ibe::Sender> recipients) {
  return through("letter",
                 [&](std::istream& in, std::ostream& out) { encrypt_file(recipients, in, out); });
}

std::string opened_by(const std::vector<ibe::UserKey>& keys, const std::string& file) {
  return through(file, [&](std::istream& in, std::ostream& out) { decrypt_file(keys, in, out); });
}

TEST_CASE("Each recipient opens a file, whatever their curves and groups", "[protocols]") {
  std::vector<ibe::Sender> recipients;
  std::vector<ibe::UserKey> keys, strangers;
  for_each_placement([&](AnyCurve curve, Group group) {
    const auto master = ibe::MasterKey::generate(curve, group);
    recipients.emplace_back(master.parameters(), std::string("alice"));
    keys.push_back(master.extract("alice"));
    strangers.push_back(master.extract("eve"));
  });
  const std::string file = file_for(recipients);
  for (const ibe::UserKey& key : keys) CHECK(opened_file(key, file) == "letter");
  CHECK_REFUSES(opened_by(strangers, file), "keys opens this ciphertext");
  CHECK_REFUSES(opened_file(strangers[0], file), "another identity");
  strangers.push_back(keys.back());
  CHECK(opened_by(strangers, file) == "letter");
  CHECK_REFUSES(opened_by({}, file), "no key");
  CHECK_REFUSES(file_for({}), "1 to 1024 recipients, not 0");
  CHECK_REFUSES(file_for(std::vector(1025, recipients[0])), "not 1025");
}

TEST_CASE("Each of 1024 recipients adds the same work and the same bytes", "[protocols]") {
  const auto master = ibe::MasterKey::generate({}, Group::g1);
  std::vector<ibe::Sender> recipients;
  for (int i = 1; i <= 1024; ++i) recipients.emplace_back(master.parameters(), std::to_string(i));
  const auto cost_of = [&](std::size_t count) {
    const ibe::UserKey last = master.extract(std::to_string(count));
    std::string file;
    const auto steps = detail::evaluations_in([&] {
      file = file_for(std::span(recipients).first(count));
      CHECK(opened_file(last, file) == "letter");
    });
    return std::pair(steps.size(), file.size());
  };
  const auto one = cost_of(1), two = cost_of(2), all = cost_of(1024);
  CHECK(one.first == 4);  // kP and the pairing, for the sender and for the recipient
  CHECK(all.first == 1024 * one.first);
  CHECK(all.second == one.second + 1023 * (two.second - one.second));
}

std::vector<ibe::PartialKey> parts_of(std::span<const ibe::KeyShare> shares, ByteView identity) {
  std::vector<ibe::PartialKey> parts;
  for (const ibe::KeyShare& share : shares) {
    const auto stored = ibe::KeyShare::from_text(share.to_text());
    parts.push_back(ibe::PartialKey::from_text(stored.extract(identity).to_text()));
  }
  return parts;
}

TEST_CASE("Any three of four holders give the master key's own result", "[protocols]") {
  for_each_placement([](AnyCurve curve, Group group) {
    const auto master = ibe::MasterKey::generate(curve, group);
    const auto parts = parts_of(split(master, 3, 4), "alice");
    for (unsigned subset = 1; subset < 16; ++subset) {
      std::vector<ibe::PartialKey> some;
      for (std::size_t i = parts.size(); i-- > 0;) {
        if ((subset >> i & 1) != 0) some.push_back(parts[i]);
      }
      const auto key = [&] { return combine(master.parameters(), "alice", some).to_text(); };
      if (std::popcount(subset) >= 3) {
        CHECK(key() == master.extract("alice").to_text());
      } else {
        CHECK_REFUSES(key(), "needs the parts of 3 holders");
      }
    }
  });
}

std::string field_of(std::string_view file, const std::string& name) {
  const std::size_t start = file.find("\n" + name + " ") + name.size() + 2;
  return std::string(file.substr(start, file.find('\n', start) - start));
}

TEST_CASE("Fewer shares than the threshold do not give the master key", "[protocols]") {
  const auto master = ibe::MasterKey::generate();
  const detail::ScalarCalls& scalars = detail::scalars_of(master.parameters().curve());
  std::vector<detail::AnyScalar> indexes, values;
  for (const ibe::KeyShare& share : split(master, 4, 5)) {
    indexes.push_back(scalars.from_unsigned(share.index()));
    values.push_back(scalars.decode(detail::read_hex(field_of(share.to_text(), "secret")).value()));
    const auto at_zero = scalars.interpolate(indexes, values, scalars.identity());
    CHECK((at_zero.encode() == master.encode()) == (values.size() >= 4));
  }
  for (const auto& shape : {std::pair(1U, 3U), {0U, 0U}, {3U, 2U}, {2U, 256U}})
    CHECK_REFUSES(split(master, shape.first, shape.second), "the threshold is from 2");
}

TEST_CASE("A wrong part is refused, and its holder named", "[protocols]") {
  const auto master = ibe::MasterKey::generate({}, Group::g1);
  const auto shares = split(master, 2, 3);
  const auto first = shares[0].extract("alice");
  const auto with = [&](const ibe::PartialKey& second) {
    return combine(master.parameters(), "alice", std::array{first, second});
  };
  CHECK_REFUSES(with(shares[1].extract("bob")), "holder 2 is for another identity");
  CHECK_REFUSES(with(first), "holder 1 is there twice");
  CHECK_REFUSES(with(split(master, 2, 3)[2].extract("alice")), "holder 3 is of another split");
  const auto foreign = split(ibe::MasterKey::generate({}, Group::g1), 2, 3)[1].extract("alice");
  CHECK_REFUSES(with(foreign), "holder 2 is for other parameters");
  CHECK_REFUSES(combine(master.parameters(), "alice", {}), "no partial key");

  // A holder can leave the checksum out, and change any field.
  const auto edited = [](std::string_view file, std::string_view source,
                         const std::vector<std::string>& names) {
    std::string text(file.substr(0, file.find("check ")));
    for (const std::string& name : names) {
      text = replaced(text, name + " " + field_of(file, name), name + " " + field_of(source, name));
    }
    return text;
  };
  const SecretText part = shares[1].extract("alice").to_text();
  const auto read = [&](std::string_view source, const std::vector<std::string>& names) {
    return ibe::PartialKey::from_text(edited(part, source, names));
  };
  CHECK(read(part, {"secret"}).index() == 2);
  CHECK_REFUSES(read(shares[1].extract("bob").to_text(), {"secret"}), "holder 2 is wrong");
  CHECK_REFUSES(read(shares[1].extract("bob").to_text(), {"identity"}), "holder 2 is wrong");
  CHECK_REFUSES(read(foreign.to_text(), {"secret", "share"}), "that holder 2 claims");
  const SecretText other = split(master, 3, 4)[0].extract("alice").to_text();
  for (const std::string name : {"split", "threshold", "holders", "index", "certificate"})
    CHECK_REFUSES(read(other, {name}), "was not split into the share");
  CHECK_REFUSES(
      ibe::KeyShare::from_text(edited(shares[1].to_text(), shares[0].to_text(), {"secret"})),
      "not the share of holder 2");
}

TEST_CASE("Keys for age read back, and no slip of one character gets past", "[protocols]") {
  using detail::AgeIdentity;
  using detail::AgeRecipient;
  for_each_placement([](AnyCurve curve, Group group) {
    const auto key = ibe::MasterKey::generate(curve, group).extract(counting(curve.name().size()));
    CHECK(AgeIdentity::from_text(AgeIdentity{key}.to_text()).key.to_text() == key.to_text());
    const auto read =
        AgeRecipient::from_text(AgeRecipient{key.parameters(), key.identity()}.to_text());
    CHECK((read.parameters.to_text() == key.parameters().to_text() &&
           read.identity == key.identity()));
  });

  const auto parameters = ibe::MasterKey::generate().parameters();
  const auto recipient = [&](const std::string& name) {
    return AgeRecipient{parameters, {name.begin(), name.end()}}.to_text();
  };
  // Bech32's checksum does not notice a 'q' before a final 'p'.
  std::string text;
  for (int i = 0; !text.ends_with('p'); ++i) text = recipient(std::to_string(i));
  for (std::size_t count = 1; count <= 16; ++count) {
    const std::string longer = std::string(text).insert(text.size() - 1, count, 'q');
    CHECK_REFUSES(AgeRecipient::from_text(longer), "the age recipient is");
  }
  for (std::size_t i = 0; i < text.size(); ++i) {
    std::string changed = text;
    changed[i] = text[i] == 'x' ? 'y' : 'x';
    CHECK_REFUSES(AgeRecipient::from_text(changed), "mistyped");
    CHECK_REFUSES(AgeRecipient::from_text(text.substr(0, i)), "cut short");
  }
  CHECK_REFUSES(AgeRecipient::from_text("AGE1PAIREX1" + text.substr(11)), "mistyped");
  SecretBytes bytes = detail::age::from_bech32("age1pairex1", text).value();
  bytes[0] = 2;
  CHECK_REFUSES(AgeRecipient::from_text(detail::age::to_bech32("age1pairex1", bytes)),
                "format version 2");
}

}  // namespace
}  // namespace pairex::test
