#include "cli/eval/element_text.hpp"

#include <algorithm>

#include "core/text_file.hpp"

namespace pairex::cli {
namespace {

/// In hex with 0x and without leading zeros.
std::string join_coefficients(std::span<const std::uint8_t> bytes, std::size_t width) {
  std::string text;
  for (; !bytes.empty(); bytes = bytes.subspan(width)) {
    const std::string digits(detail::to_hex(bytes.first(width)));
    text += text.empty() ? "0x" : ",0x";
    text.append(digits, std::min(digits.find_first_not_of('0'), digits.size() - 1));
  }
  return text;
}

}  // namespace

std::string element_text(const detail::AnyElement& element, Notation notation) {
  const detail::GroupCalls& group = element.calls();
  if (notation == Notation::encoding) return group.to_string(element);
  if (element.group() != Group::gt && element.is_identity()) return "identity";
  return join_coefficients(group.coefficients(element), group.facts().coefficient_size);
}

}  // namespace pairex::cli
