// A curve as its user declares it; docs/adding-a-curve.md describes the file.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/reference/family.hpp"
#include "tools/reference/integer.hpp"

namespace pairex::reference {

/// Bounds the size of b and of the tower's coefficients, which the library applies by additions.
inline constexpr int max_small_constant = 1000;

struct Coordinates {
  std::vector<Integer> x, y;
};

/// The simplified SWU map of RFC 9380 onto y^2 = x^3 + a x + b, and an isogeny of odd degree from
/// there: Velu's, and then (x/divisor^2, y/divisor^3).
struct SswuDeclaration {
  std::vector<Integer> z, a, b;
  std::vector<std::vector<Integer>> kernel;  // a monic polynomial, lowest first, without its 1
  int divisor;
};

/// Well formed, but not yet known to give a curve. What is absent is to be derived.
struct Declaration {
  std::string name;
  std::string type;
  Family family;
  Integer seed;
  unsigned security_bits;

  std::optional<int> b, beta;
  std::optional<std::vector<int>> s_squared, xi;
  std::optional<Coordinates> g1, g2;
  std::optional<SswuDeclaration> g1_sswu, g2_sswu;
};

/// Throws Refusal.
Declaration parse_declaration(std::string_view name, std::string_view json);

/// The curve's name is the file's stem. Throws Refusal.
Declaration read_declaration(const std::filesystem::path& file);

}  // namespace pairex::reference
