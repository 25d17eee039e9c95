// What other libraries call the curves.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pairex::cli {

inline constexpr std::string_view bn254_note =
    "bn254 is Nogami's curve; the BN254 of Ethereum, gnark and arkworks is alt-bn128";

/// The other names that `--curve` takes for a curve, apart from other spellings.
[[nodiscard]] std::vector<std::string> other_names(std::string_view curve);

/// pairex's name for a curve that is given by any of its names, in any letter case and with any
/// hyphens or underscores. An unknown name is returned unchanged. Two curves are called BN254, so
/// every spelling of that but pairex's own throws `UsageError`.
[[nodiscard]] std::string own_curve_name(const std::string& given);

/// Adds `bn254_note` to a message that says why bytes are no element of that curve.
[[nodiscard]] std::string with_bn254_note(std::string message);

}  // namespace pairex::cli
