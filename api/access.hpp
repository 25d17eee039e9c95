// The library's way into its public types.
#pragma once

#include "../groups/storage.hpp"

namespace pairex {

template <Curve C, Group G>
class Element;

namespace detail {
inline namespace back_ends {
struct Precomputed;
}  // namespace back_ends

inline namespace api {

struct Access {
  /// For writing, after which an element no longer counts as a known generator.
  template <Curve C, Group G>
  static Storage<C, G>& storage(Element<C, G>& element) {
    element.is_generator_ = false;
    return element.storage_.value;
  }
  template <class Value>
  static auto& storage(Value& value) {
    return value.storage_.value;
  }
  template <class Value>
  static const auto& storage(const Value& value) {
    return value.storage_.value;
  }
  template <Curve C, Group G>
  static bool is_generator(const Element<C, G>& element) {
    return element.is_generator_;
  }
  template <class Value>
  static const Precomputed& table(const Value& value) {
    return *value.table_;
  }
  template <class Value>
  static const auto& state(const Value& value) {
    return *value.state_;
  }
};

}  // namespace api
}  // namespace detail
}  // namespace pairex
