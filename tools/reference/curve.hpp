// A pairing-friendly curve, built at run time from its declaration.
//
//   const Curve curve = load_curve("curves/declarations/bn254.json");
//   const Element g = pair(curve, 5 * curve.g1, curve.g2);   // pairing.hpp
#pragma once

#include <filesystem>
#include <string>

#include "tools/reference/declaration.hpp"
#include "tools/reference/family.hpp"
#include "tools/reference/field.hpp"
#include "tools/reference/point.hpp"
#include "tools/reference/tower.hpp"

namespace pairex::reference {

/// G2 lies on y^2 = x^3 + b/xi (divisive) or on y^2 = x^3 + b xi (multiplicative).
enum class Twist { divisive, multiplicative };

/// E: y^2 = x^3 + b over Fp, and its twist E': y^2 = x^3 + twist_b over Fq.
struct Curve : Parameters, Tower {
  std::string name;
  int b;
  Twist twist;
  Element twist_b;
  Point g1, g2;
};

/// Checks what is declared and derives the rest. Throws Refusal.
Curve build_curve(const Declaration& declaration);

/// Reads a declaration and builds its curve. Throws Refusal.
Curve load_curve(const std::filesystem::path& file);

/// Takes a point of E'(Fq) to E(Fp^k).
Point untwist(const Curve& curve, const Point& point);

}  // namespace pairex::reference
