// The parts of `serialize`'s format that do not depend on a curve. docs/file-formats.md describes
// it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "../../core/byte_view.hpp"
#include "../../core/function_ref.hpp"
#include "../../core/secret.hpp"

namespace pairex::detail::inline api {

struct ItemType {
  enum class Kind : char { bytes = 'b', scalar = 's', g1 = '1', g2 = '2', gt = 't' };

  Kind kind;
  std::string_view curve{};  // empty for bytes
  std::size_t depth = 0;     // of the lists around it
};

class ItemWriter {
 public:
  ItemWriter();

  void start_item(const ItemType& type);
  /// Throws `Error` if it does not fit in four bytes.
  void put_count(std::size_t count);
  /// Adds so many bytes, for the caller to fill.
  std::span<std::uint8_t> extend(std::size_t size);
  void put(const void* bytes, std::size_t size);

  SecretBytes finish() { return std::move(bytes_); }

 private:
  SecretBytes bytes_;
  std::string_view curve_;
};

/// Every call throws `Error` if the input does not go on as expected.
class ItemReader {
 public:
  ItemReader(ByteView bytes, std::size_t items);

  /// Checks the type of the next item, and calls `read`. It adds the item's number to any error.
  void read_item(const ItemType& type, FunctionRef<void> read);
  /// The same for the index within a list.
  static void read_at(std::size_t index, FunctionRef<void> read);

  std::size_t take_count();
  /// For a type of a fixed length.
  static void require_count(std::size_t given, std::size_t expected);
  /// `count` times `size` bytes.
  std::span<const std::uint8_t> take(std::size_t count, std::size_t size = 1);

  void finish() const;

 private:
  void check_type(const ItemType& type);

  std::span<const std::uint8_t> rest_;
  std::size_t items_, done_ = 0;
  std::string_view curve_;
};

}  // namespace pairex::detail::inline api
