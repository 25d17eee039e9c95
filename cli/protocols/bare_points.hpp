// Points whose bytes come without a file of pairex around them.
#pragma once

#include <optional>
#include <vector>

#include "runtime/calls.hpp"

namespace pairex::cli {

/// The group of the point that the bytes start with.
[[nodiscard]] std::optional<Group> group_of_bare_points(AnyCurve curve, ByteView bytes);

/// Decodes one or more points that lie end to end, each compressed or uncompressed. If no group is
/// given, it is that of the first. Throws an `Error` that says why if any bytes are no such point.
[[nodiscard]] std::vector<detail::AnyElement> read_bare_points(AnyCurve curve,
                                                               std::optional<Group> group,
                                                               ByteView bytes);

}  // namespace pairex::cli
