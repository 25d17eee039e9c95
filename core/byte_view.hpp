#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <span>
#include <string_view>
#include <vector>

namespace pairex {

/// Borrows a message or a tag: text without its terminator, or any bytes side by side in memory.
/// A literal counts in full, past any zero inside it.
class ByteView : public std::span<const std::uint8_t> {
  using Span = std::span<const std::uint8_t>;

 public:
  ByteView() = default;

  // NOLINTBEGIN(google-explicit-constructor, *-avoid-c-arrays)
  template <class Text>
    requires std::convertible_to<const Text&, std::string_view>
  ByteView(const Text& text) : Span(bytes_of(std::span<const char>(std::string_view(text)))) {}

  template <class Range>
    requires(!std::convertible_to<const Range&, std::string_view> &&
             requires(const Range& range) { requires sizeof(std::span(range)[0]) == 1; })
  ByteView(const Range& range) : Span(bytes_of(std::span(range))) {}

  template <std::size_t N>
  ByteView(const char (&literal)[N])
      : Span(bytes_of(std::span<const char>(literal, literal[N - 1] == 0 ? N - 1 : N))) {}

  /// A buffer of `char` could be either: pass a `std::string_view` or a `std::span` of it.
  template <std::size_t N>
  ByteView(char (&buffer)[N]) = delete;
  ByteView(std::nullptr_t) = delete;
  // NOLINTEND(google-explicit-constructor, *-avoid-c-arrays)

 private:
  template <std::copyable Byte, std::size_t N>
  static Span bytes_of(std::span<const Byte, N> bytes) {
    return {reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
  }
  template <std::copyable Byte, std::size_t N>
  static Span bytes_of(std::span<Byte, N> bytes) {
    return bytes_of(std::span<const Byte, N>(bytes));
  }
};

/// Borrows several messages for the length of a call: a braced list, or an array, vector or span.
class Messages : public std::vector<ByteView> {
 public:
  Messages() = default;
  Messages(std::initializer_list<ByteView> list) : vector(list) {}

  template <class Range>
    requires requires(const Range& range) { ByteView(std::span(range)[0]); }
  Messages(const Range& range)  // NOLINT(google-explicit-constructor)
      : vector(std::begin(range), std::end(range)) {}
};

}  // namespace pairex
