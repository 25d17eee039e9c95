// Why bytes are not a group element.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "groups/storage.hpp"

namespace pairex::detail::inline groups {

enum class Fault {
  none,
  not_compressed,
  not_uncompressed,
  stray_bits,
  not_reduced,
  not_on_curve,
  not_in_group
};

[[nodiscard]] std::string_view element_name(Group group);

/// The message for a fault other than `none`.
[[nodiscard]] std::string describe(Fault fault, Group group, std::string_view curve);

/// The message for bytes whose number is r or more.
[[nodiscard]] std::string describe_large_scalar(std::string_view curve);

/// Throws the `Error` for an item of a list.
[[noreturn]] void refuse_at(std::size_t index, std::string_view reason);

/// Throws the `Error` that describes the fault, if there is one.
void refuse_if(Fault fault, Group group, std::string_view curve);

/// Throws an `Error` unless two lists have one length. The names are such as "bases".
void require_same_length(std::size_t first, std::string_view first_name, std::size_t second,
                         std::string_view second_name);

/// Throws an `Error` unless the two lengths agree. `what` is such as "G1 element".
void require_length(std::size_t given, std::size_t expected, std::string_view what,
                    std::string_view curve);

}  // namespace pairex::detail::inline groups
