// A number that remembers how it depends on the sizes of a protocol, such as 3n + 1.
#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <span>
#include <string>

namespace pairex::detail::inline planner {

/// A polynomial in the sizes, together with its value. One that would have more than 16 terms, or a
/// degree above 8, keeps only its value.
class Quantity {
 public:
  Quantity(double constant = 0) : value_(constant) {}  // NOLINT(google-explicit-constructor)
  /// The size that has this position in the list of names that `text` takes.
  [[nodiscard]] static Quantity symbol(std::size_t position, double value);

  [[nodiscard]] double value() const { return value_; }
  [[nodiscard]] std::size_t count() const { return static_cast<std::size_t>(value_); }
  [[nodiscard]] bool is_constant() const { return !terms_; }
  [[nodiscard]] bool is_sum() const { return terms_ && terms_->size() > 1; }
  [[nodiscard]] std::string text(std::span<const std::string> names) const;

  friend Quantity operator+(const Quantity& a, const Quantity& b);
  friend Quantity operator*(const Quantity& a, const Quantity& b);
  friend Quantity operator-(const Quantity& a, const Quantity& b) { return a + b * -1; }
  Quantity& operator+=(const Quantity& other) { return *this = *this + other; }
  Quantity& operator*=(const Quantity& other) { return *this = *this * other; }

 private:
  /// The coefficient of each product of sizes. A key has one character for each factor, sorted.
  using Terms = std::map<std::string, double>;

  Quantity(double value, Terms terms);
  [[nodiscard]] Terms terms() const;

  double value_;
  std::shared_ptr<const Terms> terms_;
};

/// Writes a whole number in full, and any other to three significant digits.
[[nodiscard]] std::string number_text(double number);

}  // namespace pairex::detail::inline planner
