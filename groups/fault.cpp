#include "groups/fault.hpp"

#include <array>
#include <string>

#include "core/error.hpp"

namespace pairex::detail::inline groups {
namespace {

std::string_view reason(Fault fault) {
  switch (fault) {
    case Fault::not_compressed:
      return "the flag bits do not mark a compressed point";
    case Fault::not_uncompressed:
      return "the flag bits do not mark an uncompressed point";
    case Fault::stray_bits:
      return "the infinity flag is set, but so are other bits";
    case Fault::not_reduced:
      return "a coordinate is not below the field's modulus p";
    case Fault::not_on_curve:
      return "the point is not on the curve";
    default:
      return "it is not in the subgroup of order r";
  }
}

std::string not_a(std::string_view what, std::string_view curve) {
  return "not a " + std::string(what) + " of " + std::string(curve) + ": ";
}

}  // namespace

std::string_view element_name(Group group) {
  constexpr std::array<std::string_view, 3> names{"G1 element", "G2 element", "GT element"};
  return names.at(static_cast<std::size_t>(group));
}

std::string describe(Fault fault, Group group, std::string_view curve) {
  return not_a(element_name(group), curve).append(reason(fault));
}

std::string describe_large_scalar(std::string_view curve) {
  return not_a("scalar", curve) + "it is not below the group order r";
}

void refuse_at(std::size_t index, std::string_view reason) {
  throw Error(("at index " + std::to_string(index) + ": ").append(reason));
}

void refuse_if(Fault fault, Group group, std::string_view curve) {
  if (fault != Fault::none) throw Error(describe(fault, group, curve));
}

void require_same_length(std::size_t first, std::string_view first_name, std::size_t second,
                         std::string_view second_name) {
  if (first != second) {
    throw Error("the lists must have one length, but there are " + std::to_string(first) + " " +
                std::string(first_name) + " and " + std::to_string(second) + " " +
                std::string(second_name));
  }
}

void require_length(std::size_t given, std::size_t expected, std::string_view what,
                    std::string_view curve) {
  if (given != expected) {
    throw Error(not_a(what, curve) + "the length is " + std::to_string(given) + " bytes, not " +
                std::to_string(expected));
  }
}

}  // namespace pairex::detail::inline groups
