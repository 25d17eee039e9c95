// Any list of scalars, elements, byte strings and lists of them, as bytes. Each value has exactly
// one form. Only types and lengths are revealed, so the values may be secrets.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <tuple>
#include <vector>

#include "../batch.hpp"
#include "../scalar_lists.hpp"
#include "framing.hpp"

namespace pairex {
namespace detail::inline api {

template <class T>
concept ByteString = Text<T> || ByteRange<T>;

template <class T>
concept ItemList = !CharArray<T> && !ByteString<T> && requires { typename ItemOf<T>; };

/// A container that owns its items: it can be resized, or is a `std::array`.
template <class T>
concept Resizable = requires(T list) { list.resize(0); };
template <class T>
concept Container = Resizable<T> || requires { std::tuple_size<T>::value; };

/// Any byte is a value of its items.
template <class T>
concept ByteContainer =
    Container<T> &&
    (std::same_as<typename T::value_type, std::byte> ||
     (std::integral<typename T::value_type> && !std::same_as<typename T::value_type, bool>));

template <class T>
consteval bool has_form(bool must_own) {
  if constexpr (ItemList<T>) {
    return (Container<T> || !must_own) && has_form<ItemOf<T>>(must_own);
  } else {
    return Encodable<T> || (ByteString<T> && (ByteContainer<T> || !must_own));
  }
}

template <class T>
concept Serializable = has_form<T>(false);
template <class T>
concept Deserializable = has_form<T>(true);

template <Serializable T>
constexpr ItemType item_type() {
  using Kind = ItemType::Kind;
  if constexpr (ItemList<T>) {
    ItemType type = item_type<ItemOf<T>>();
    ++type.depth;
    return type;
  } else if constexpr (GroupElement<T>) {
    return {std::array{Kind::g1, Kind::g2, Kind::gt}[static_cast<std::size_t>(T::group)],
            T::curve::name};
  } else if constexpr (Encodable<T>) {
    return {Kind::scalar, T::curve::name};
  } else {
    return {Kind::bytes};
  }
}

template <Serializable T>
void write_value(ItemWriter& writer, const T& value) {
  if constexpr (Encodable<T>) {
    const Wiped<typename T::Bytes> bytes{value.encode()};
    writer.put(&bytes.value, T::encoded_size);
  } else if constexpr (ByteString<T>) {
    const ByteView bytes(value);
    writer.put_count(bytes.size());
    writer.put(bytes.data(), bytes.size());
  } else if constexpr (ElementRange<T>) {
    writer.put_count(std::span(value).size());
    const auto room = writer.extend(std::span(value).size() * ItemOf<T>::encoded_size);
    auto encodings = batch_encode(value);
    if (room.empty()) return;
    copy_secret(room.data(), encodings.data(), room.size());
    wipe(encodings.data(), room.size());
  } else {
    writer.put_count(std::span(value).size());
    for (const auto& item : std::span(value)) write_value(writer, item);
  }
}

/// Scalars or elements, end to end.
template <Encodable T>
std::vector<T> read_values(ItemReader& reader, std::size_t count) {
  const auto bytes = reader.take(count, T::encoded_size);
  if constexpr (GroupElement<T>) {
    const auto at = [&](std::size_t i) {
      return ByteView(bytes.subspan(i * T::encoded_size, T::encoded_size));
    };
    return LoadingCalls<T>::decode({}, count, at, {});
  } else {
    return ScalarLists<typename T::curve>::decode(bytes);
  }
}

/// A count in the input reserves no memory until the bytes for it have been seen.
template <Deserializable T>
void read_value(ItemReader& reader, T& value) {
  if constexpr (Encodable<T>) {
    value = T::decode(reader.take(T::encoded_size));
  } else {
    const std::size_t count = reader.take_count();
    if constexpr (!Resizable<T>) ItemReader::require_count(count, value.size());
    const auto grow = [&](std::size_t size) {
      if constexpr (Resizable<T>) value.resize(size);
    };
    if constexpr (ByteString<T>) {
      const auto bytes = reader.take(count);
      grow(count);
      if (count > 0) copy_secret(value.data(), bytes.data(), count);
    } else if constexpr (ValueRange<T>) {
      const auto items = read_values<ItemOf<T>>(reader, count);
      grow(count);
      std::ranges::copy(items, value.begin());
    } else {
      for (std::size_t i = 0; i < count; ++i) {
        grow(i + 1);
        ItemReader::read_at(i, [&] { read_value(reader, value[i]); });
      }
    }
  }
}

struct Serialize {
  template <class... T>
  [[nodiscard]] SecretBytes operator()(const T&... values) const {
    static_assert((Serializable<T> && ...),
                  "Give scalars, elements, byte strings or lists of them. Pass a literal as a "
                  "std::string_view, and a number as a Scalar.");
    ItemWriter writer;
    if constexpr ((Serializable<T> && ...))
      ((writer.start_item(item_type<T>()), write_value(writer, values)), ...);
    return writer.finish();
  }
};

}  // namespace detail::inline api

/// Call it with any values. Each is a scalar, an element, anything that a `ByteView` takes but an
/// array of `char`, or an array, vector or span of any of these. It is an object, so that
/// argument-dependent lookup never prefers it to a program's own `serialize`.
inline constexpr detail::Serialize serialize;

/// Accepts exactly what `serialize` can give for those types, of which lists and byte strings are
/// vectors, strings or `std::array`s. Throws an `Error` that names the item. It takes memory in
/// proportion to the input.
template <detail::Deserializable... T>
[[nodiscard]] std::tuple<T...> deserialize(ByteView bytes) {
  detail::ItemReader reader(bytes, sizeof...(T));
  std::tuple<T...> values;
  std::apply(
      [&](T&... value) {
        (reader.read_item(detail::item_type<T>(), [&] { detail::read_value(reader, value); }), ...);
      },
      values);
  reader.finish();
  return values;
}

/// The same into variables, which stay as they were if it throws.
template <detail::Deserializable First, detail::Deserializable... Rest>
void deserialize(ByteView bytes, First& first, Rest&... rest) {
  auto values = deserialize<First, Rest...>(bytes);
  std::tie(first, rest...) = std::move(values);
}

}  // namespace pairex
