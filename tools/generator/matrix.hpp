// Eigen's matrices over exact integers.
#pragma once

#include <Eigen/Core>
#include <boost/multiprecision/eigen.hpp>
#include <boost/version.hpp>
#include <concepts>

#include "tools/reference/integer.hpp"

#if BOOST_VERSION < 107700
// These versions take any type with a `const_iterator` for a container of bytes, and fail to
// compile on Eigen's expressions, where it can be void.
template <class C>
  requires std::same_as<typename C::const_iterator, void>
struct boost::multiprecision::detail::is_byte_container<C> : boost::false_type {};
#endif

namespace pairex::generator {

using reference::Integer;
using Matrix = Eigen::Matrix<Integer, Eigen::Dynamic, Eigen::Dynamic>;
using Row = Eigen::Matrix<Integer, 1, Eigen::Dynamic>;

}  // namespace pairex::generator
