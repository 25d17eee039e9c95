#pragma once

#include <cstddef>
#include <span>
#include <utility>

#include "function_ref.hpp"

namespace pairex {
namespace detail::inline core {

/// Visits each pair of different indexes whose bits are each other's in reverse, once and in an
/// order that suits the cache. It prefetches the items. Throws `Error` unless `count` is a power
/// of 2.
void for_each_reversed_pair(const void* items, std::size_t item_size, std::size_t count,
                            FunctionRef<void, std::size_t, std::size_t> visit);

template <class R>
concept MutableRange = requires(R& range) { std::swap(std::span(range)[0], std::span(range)[0]); };

}  // namespace detail::inline core

/// Swaps each item with the one whose index has the same bits in reverse order. Throws `Error`
/// unless the length is a power of 2.
template <detail::MutableRange R>
void bit_reverse(R&& items) {
  const std::span list(items);
  detail::for_each_reversed_pair(
      list.data(), sizeof list[0], list.size(),
      [&](std::size_t i, std::size_t j) { std::swap(list[i], list[j]); });
}

}  // namespace pairex
