#include "cli/protocols/bare_points.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/curves/built_curves.hpp"
#include "cli/curves/other_names.hpp"
#include "cli/protocols/input_forms.hpp"
#include "core/error.hpp"

namespace pairex::cli {
namespace {

class PointReader {
 public:
  PointReader(AnyCurve curve, Group group)
      : group_(&detail::group_of(curve, group)),
        short_size_(group_->encoded_size()),
        long_size_(group_->encode_as(Encoding::uncompressed, group_->identity()).size()) {}

  /// Takes a point off the front of `rest`, if there is one.
  std::optional<detail::AnyElement> take(ByteView& rest) const {
    for (const std::size_t size : {short_size_, long_size_}) {
      if (rest.size() < size) break;
      auto point = size == short_size_
                       ? group_->try_decode(rest.first(size))
                       : group_->try_decode_as(Encoding::uncompressed, rest.first(size));
      if (!point) continue;
      rest = rest.subspan(size);
      return point;
    }
    return {};
  }

  /// Why `take` found no point.
  [[nodiscard]] std::string fault(ByteView rest) const {
    try {
      const bool is_whole = !rest.empty() && rest.size() % short_size_ == 0;
      static_cast<void>(rest.size() == long_size_
                            ? group_->decode_as(Encoding::uncompressed, rest)
                            : group_->decode(is_whole ? ByteView(rest.first(short_size_)) : rest));
    } catch (const Error& error) {
      return with_bn254_note(error.what());
    }
    return "not a point";
  }

 private:
  const detail::GroupCalls* group_;
  std::size_t short_size_, long_size_;
};

/// Every encoding of a point is too large for a coordinate, so the two readings do not meet.
SecretBytes bytes_of_numbers(SecretText numbers, AnyCurve curve) {
  const Group group = std::ranges::count(numbers, ',') == 1 ? Group::g1 : Group::g2;
  try {
    return detail::group_of(curve, group).parse(numbers).encode();
  } catch (const Error& error) {
    std::ranges::replace(numbers, ',', ' ');
    const auto bytes = bare_hex(numbers);
    if (bytes && group_of_bare_points(curve, *bytes)) return *bytes;
    throw Error(with_bn254_note(error.what()));
  }
}

}  // namespace

std::optional<Group> group_of_bare_points(AnyCurve curve, ByteView bytes) {
  // G2 comes first, because the first half of one of its points may be a point of G1.
  for (const Group group : {Group::g2, Group::g1}) {
    if (PointReader(curve, group).take(bytes)) return group;
  }
  return {};
}

std::vector<detail::AnyElement> read_bare_points(AnyCurve curve, std::optional<Group> group,
                                                 ByteView bytes) {
  const std::optional<Group> found = group_of_bare_points(curve, bytes);
  if (group && found && group != found) {
    throw Error(fmt::format("expected a point of {}, but this is one of {}", group_name(*group),
                            group_name(*found)));
  }
  const bool has_g2_size = bytes.size() == detail::group_of(curve, Group::g2).encoded_size();
  const PointReader reader(curve,
                           group.value_or(found.value_or(has_g2_size ? Group::g2 : Group::g1)));
  std::vector<detail::AnyElement> points;
  while (points.empty() || !bytes.empty()) {
    const auto point = reader.take(bytes);
    if (!point) {
      throw Error((points.empty() ? "" : fmt::format("point {}: ", points.size() + 1)) +
                  reader.fault(bytes));
    }
    points.push_back(*point);
  }
  return points;
}

std::optional<std::vector<detail::AnyElement>> bare_points_in(std::string_view text, AnyCurve curve,
                                                              std::optional<Group> group) {
  if (const auto bytes = bare_bytes(text)) return read_bare_points(curve, group, *bytes);
  const SecretText numbers = without_comments(text);
  if (numbers.find(',') == SecretText::npos ||
      numbers.find_first_not_of("0123456789abcdefABCDEFxX, \t") != SecretText::npos) {
    return {};
  }
  return read_bare_points(curve, group, bytes_of_numbers(numbers, curve));
}

detail::AnyElement only_point(const std::vector<detail::AnyElement>& points) {
  if (points.size() > 1) throw Error(fmt::format("expected one point, not {}", points.size()));
  return points[0];
}

}  // namespace pairex::cli
