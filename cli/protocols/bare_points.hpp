// Points whose bytes come without a file of pairex around them.
#pragma once

#include <optional>
#include <string_view>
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

/// The points in a text of `bare_bytes`, of encodings joined by commas, or of one point's
/// coordinates as `eval` reads them. Returns nothing for any other text.
[[nodiscard]] std::optional<std::vector<detail::AnyElement>> bare_points_in(
    std::string_view text, AnyCurve curve, std::optional<Group> group);

/// Throws `Error` if there are several.
[[nodiscard]] detail::AnyElement only_point(const std::vector<detail::AnyElement>& points);

}  // namespace pairex::cli
