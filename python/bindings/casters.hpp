// How bytes, text and lists of messages cross between Python and C++.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/messages.hpp"
#include "core/secret.hpp"

namespace pairex::python {

namespace nb = nanobind;
using nb::literals::operator""_a;  // NOLINT(misc-unused-using-decls)

/// The bytes of a `bytes` or of any contiguous buffer, or the UTF-8 of a `str`.
struct Borrowed {
  ByteView bytes;
  /// For a buffer, this keeps other threads from resizing it.
  nb::object lock{};
};

[[nodiscard]] std::optional<Borrowed> borrow_bytes(nb::handle object) noexcept;

[[nodiscard]] inline nb::bytes to_bytes(ByteView bytes) {
  return nb::bytes(bytes.data(), bytes.size());
}

[[nodiscard]] inline std::string_view as_text(ByteView bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// Each item of an iterable, copied. Throws `TypeError` unless each is bytes or text.
[[nodiscard]] Messages messages_from(nb::handle iterable);

/// The items of an iterable, which no other thread can then change. Throws `TypeError` for bytes
/// and text, whose items are never what was meant.
[[nodiscard]] nb::tuple snapshot(nb::handle iterable);

/// Throws the `TypeError` "expected ..., but got ...".
[[noreturn]] void refuse_type(std::string_view expected, nb::handle given);

}  // namespace pairex::python

namespace nanobind::detail {

template <>
struct type_caster<pairex::ByteView> {
  NB_TYPE_CASTER(pairex::ByteView, const_name("bytes | str"))

  bool from_python(handle source, std::uint32_t /*flags*/, cleanup_list* cleanup) noexcept {
    auto borrowed = pairex::python::borrow_bytes(source);
    if (!borrowed) return false;
    if (borrowed->lock.is_valid()) cleanup->append(borrowed->lock.release().ptr());
    value = borrowed->bytes;
    return true;
  }
};

/// Text may also be given as the bytes of a file.
template <>
struct type_caster<std::string_view> {
  NB_TYPE_CASTER(std::string_view, const_name("str"))

  bool from_python(handle source, std::uint32_t flags, cleanup_list* cleanup) noexcept {
    type_caster<pairex::ByteView> bytes;
    if (!bytes.from_python(source, flags, cleanup)) return false;
    value = pairex::python::as_text(bytes.value);
    return true;
  }
  static handle from_cpp(std::string_view text, rv_policy /*policy*/,
                         cleanup_list* /*cleanup*/) noexcept {
    return PyUnicode_FromStringAndSize(text.data(), static_cast<Py_ssize_t>(text.size()));
  }
};

template <>
struct type_caster<pairex::SecretText> {
  NB_TYPE_CASTER(pairex::SecretText, const_name("str"))

  static handle from_cpp(std::string_view text, rv_policy policy, cleanup_list* cleanup) noexcept {
    return type_caster<std::string_view>::from_cpp(text, policy, cleanup);
  }
};

template <pairex::detail::ByteRange Bytes>
struct BytesResult {
  NB_TYPE_CASTER(Bytes, const_name("bytes"))

  static handle from_cpp(const Bytes& bytes, rv_policy /*policy*/,
                         cleanup_list* /*cleanup*/) noexcept {
    return PyBytes_FromStringAndSize(reinterpret_cast<const char*>(bytes.data()),
                                     std::ssize(bytes));
  }
};

template <>
struct type_caster<pairex::SecretBytes> : BytesResult<pairex::SecretBytes> {};
template <>
struct type_caster<std::vector<std::uint8_t>> : BytesResult<std::vector<std::uint8_t>> {};
template <std::size_t N>
struct type_caster<std::array<std::uint8_t, N>> : BytesResult<std::array<std::uint8_t, N>> {};

}  // namespace nanobind::detail
