#include "api/bytes/framing.hpp"

#include <limits>
#include <string>

#include "core/big_endian.hpp"
#include "core/error.hpp"
#include "core/text_file.hpp"
#include "groups/fault.hpp"

namespace pairex::detail::inline api {
namespace {

constexpr std::uint8_t version = 1;
constexpr std::uint8_t list_mark = '[', curve_mark = 'c';

std::string in_words(const ItemType& type) {
  using enum ItemType::Kind;
  std::string item;
  // clang-format off
  switch (type.kind) {
    case bytes: item = "byte string"; break;
    case scalar: item = "scalar"; break;
    case g1: item = element_name(Group::g1); break;
    case g2: item = element_name(Group::g2); break;
    case gt: item = element_name(Group::gt); break;
    default: return "a type that pairex does not know";
  }
  // clang-format on
  if (type.depth == 0) return "a " + item;
  if (type.depth == 1) return "a list of " + item + "s";
  return "lists of " + item + "s, " + std::to_string(type.depth) + " deep";
}

}  // namespace

ItemWriter::ItemWriter() : bytes_{version} {}

void ItemWriter::start_item(const ItemType& type) {
  if (!type.curve.empty() && type.curve != curve_) {
    curve_ = type.curve;
    bytes_.insert(bytes_.end(), {curve_mark, static_cast<std::uint8_t>(curve_.size())});
    put(curve_.data(), curve_.size());
  }
  bytes_.insert(bytes_.end(), type.depth, list_mark);
  bytes_.push_back(static_cast<std::uint8_t>(type.kind));
}

void ItemWriter::put_count(std::size_t count) {
  if (count > std::numeric_limits<std::uint32_t>::max())
    throw Error("cannot serialize a list or a byte string of length 2^32 or more");
  put(big_endian<4>(count).data(), 4);
}

std::span<std::uint8_t> ItemWriter::extend(std::size_t size) {
  bytes_.resize(bytes_.size() + size);
  return std::span(bytes_).last(size);
}

void ItemWriter::put(const void* bytes, std::size_t size) {
  if (size > 0) copy_secret(extend(size).data(), bytes, size);
}

ItemReader::ItemReader(ByteView bytes, std::size_t items) : rest_(bytes), items_(items) {
  if (rest_.empty()) throw Error("there are no bytes to deserialize");
  if (const std::uint8_t given = take(1)[0]; given != version) {
    throw Error("the bytes are not from serialize, or have the format version " +
                std::to_string(given) + ", and this pairex reads only 1");
  }
}

void ItemReader::check_type(const ItemType& type) {
  const bool names_curve = !rest_.empty() && rest_[0] == curve_mark;
  const std::string_view before = curve_;
  if (names_curve) {
    const auto name = take(take(2)[1]);
    curve_ = {reinterpret_cast<const char*>(name.data()), name.size()};
  }
  ItemType found{};
  for (; !rest_.empty() && rest_[0] == list_mark; take(1)) ++found.depth;
  found.kind = static_cast<ItemType::Kind>(take(1)[0]);

  if (found.kind != type.kind || found.depth != type.depth)
    throw Error("expected " + in_words(type) + ", but found " + in_words(found));
  if (!type.curve.empty() && type.curve != curve_)
    throw Error("expected the curve " + std::string(type.curve) + ", but found " + quoted(curve_));
  if (names_curve && (type.curve.empty() || before == curve_))
    throw Error("a curve is named where none is needed");
}

void ItemReader::read_item(const ItemType& type, FunctionRef<void> read) {
  ++done_;
  try {
    check_type(type);
    read();
  } catch (const Error& error) {
    throw Error("item " + std::to_string(done_) + " of " + std::to_string(items_) + ": " +
                error.what());
  }
}

void ItemReader::read_at(std::size_t index, FunctionRef<void> read) {
  try {
    read();
  } catch (const Error& error) {
    refuse_at(index, error.what());
  }
}

std::size_t ItemReader::take_count() {
  std::size_t count = 0;
  for (const std::uint8_t byte : take(4)) count = count << 8 | byte;
  return count;
}

void ItemReader::require_count(std::size_t given, std::size_t expected) {
  if (given != expected)
    throw Error("the length is " + std::to_string(given) + ", not " + std::to_string(expected));
}

std::span<const std::uint8_t> ItemReader::take(std::size_t count, std::size_t size) {
  if (count > rest_.size() / size) throw Error("the bytes end too soon");
  const auto taken = rest_.first(count * size);
  rest_ = rest_.subspan(taken.size());
  return taken;
}

void ItemReader::finish() const {
  if (!rest_.empty())
    throw Error(std::to_string(rest_.size()) + " more bytes follow item " + std::to_string(items_));
}

}  // namespace pairex::detail::inline api
