// The operations of `pairex eval`, from text to text.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "cli/element_text.hpp"
#include "pairing/variants.hpp"

namespace pairex::cli {

/// The words after the name of an operation.
using Operands = std::span<const std::string_view>;

enum class Arity { fixed, repeated };

struct Settings {
  Notation notation = Notation::encoding;
  std::optional<Model> model;
  std::optional<PairingMethod> method;
};

struct Evaluator {
  std::string_view name;
  /// Their names, with spaces between.
  std::string_view operands;
  /// Needs the right number of operands. Throws `Error`, which names a refused one by position.
  std::string (*evaluate)(Operands operands, const Settings& settings);
  Arity arity = Arity::fixed;

  [[nodiscard]] bool takes(std::size_t count) const;
  /// Such as `pairing P Q [P Q ...]`.
  [[nodiscard]] std::string synopsis() const;
};

/// The same operations for every curve of this build, and none for any other.
[[nodiscard]] std::span<const Evaluator> evaluators(std::string_view curve);

}  // namespace pairex::cli
