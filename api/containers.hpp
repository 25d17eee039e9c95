// Scalars and elements in streams, and as keys of standard containers. For public values only.
#pragma once

#include <cstddef>
#include <functional>
#include <iosfwd>
#include <string_view>

#include "scalar_lists.hpp"

namespace pairex {
namespace detail::inline api {

struct HashOfEncoding {
  template <Encodable T>
  std::size_t operator()(const T& a) const {
    const auto bytes = a.encode();
    return std::hash<std::string_view>()(
        {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
  }
};

struct OrderOfEncodings {
  template <Encodable T>
  bool operator()(const T& a, const T& b) const {
    return a.encode() < b.encode();
  }
};

}  // namespace detail::inline api

template <detail::Encodable T, class Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, const T& a) {
  return out << a.to_string();
}

}  // namespace pairex

// NOLINTBEGIN(cert-dcl58-cpp): the standard allows these for a program's own types
template <pairex::Curve C>
struct std::hash<pairex::Scalar<C>> : pairex::detail::HashOfEncoding {};
template <pairex::Curve C, pairex::Group G>
struct std::hash<pairex::Element<C, G>> : pairex::detail::HashOfEncoding {};

template <pairex::Curve C>
struct std::less<pairex::Scalar<C>> : pairex::detail::OrderOfEncodings {};
template <pairex::Curve C, pairex::Group G>
struct std::less<pairex::Element<C, G>> : pairex::detail::OrderOfEncodings {};
// NOLINTEND(cert-dcl58-cpp)
