#include "planner/notation/quantity.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <vector>

namespace pairex::detail::inline planner {
namespace {

constexpr std::size_t longest_polynomial = 16, highest_degree = 8, most_symbols = 128;

/// Names of one letter stand side by side, as in 3mn^2. Longer ones need signs, as in 3*rows*n.
std::string product_text(double coefficient, const std::string& factors,
                         std::span<const std::string> names) {
  const auto name = [&](char factor) { return names[static_cast<unsigned char>(factor)]; };
  const bool has_signs = std::ranges::any_of(factors, [&](char c) { return name(c).size() > 1; });
  std::string text = coefficient != 1 || factors.empty() ? number_text(coefficient) : "";
  for (std::size_t i = 0; i < factors.size();) {
    const auto power = static_cast<std::size_t>(std::ranges::count(factors, factors[i]));
    if (has_signs && !text.empty()) text += '*';
    text += name(factors[i]);
    if (power > 1) text.append("^").append(std::to_string(power));
    i += power;
  }
  return text;
}

}  // namespace

std::string number_text(double number) {
  std::array<char, 320> digits{};
  const bool is_whole = number == std::floor(number) || number >= 100;
  char* const first = digits.data();
  char* const last = first + digits.size();
  return {first, is_whole ? std::to_chars(first, last, number, std::chars_format::fixed, 0).ptr
                          : std::to_chars(first, last, number, std::chars_format::general, 3).ptr};
}

Quantity::Quantity(double value, Terms terms) : value_(value) {
  std::erase_if(terms, [](const auto& term) { return term.second == 0; });
  std::size_t degree = 0;
  for (const auto& [factors, coefficient] : terms) degree = std::max(degree, factors.size());
  if (degree > 0 && degree <= highest_degree && terms.size() <= longest_polynomial)
    terms_ = std::make_shared<const Terms>(std::move(terms));
}

Quantity Quantity::symbol(std::size_t position, double value) {
  if (position >= most_symbols) return value;
  return {value, {{std::string(1, static_cast<char>(position)), 1}}};
}

Quantity::Terms Quantity::terms() const { return terms_ ? *terms_ : Terms{{"", value_}}; }

Quantity operator+(const Quantity& a, const Quantity& b) {
  if (a.is_constant() && b.is_constant()) return a.value_ + b.value_;
  Quantity::Terms sum = a.terms();
  for (const auto& [factors, coefficient] : b.terms()) sum[factors] += coefficient;
  return {a.value_ + b.value_, std::move(sum)};
}

Quantity operator*(const Quantity& a, const Quantity& b) {
  if (a.is_constant() && b.is_constant()) return a.value_ * b.value_;
  if (a.is_constant() && a.value_ == 1) return b;
  if (b.is_constant() && b.value_ == 1) return a;
  const Quantity::Terms left = a.terms(), right = b.terms();
  if (left.size() * right.size() > longest_polynomial) return a.value_ * b.value_;
  Quantity::Terms product;
  for (const auto& [ours, x] : left) {
    for (const auto& [theirs, y] : right) {
      std::string factors = ours + theirs;
      std::ranges::sort(factors);
      product[factors] += x * y;
    }
  }
  return {a.value_ * b.value_, std::move(product)};
}

std::string Quantity::text(std::span<const std::string> names) const {
  if (!terms_) return number_text(value_);
  std::string text;
  for (std::size_t degree = highest_degree + 1; degree-- > 0;) {
    for (const auto& [factors, coefficient] : *terms_) {
      if (factors.size() != degree) continue;
      if (!text.empty()) text += coefficient < 0 ? " - " : " + ";
      if (text.empty() && coefficient < 0) text += '-';
      text += product_text(std::abs(coefficient), factors, names);
    }
  }
  return text;
}

}  // namespace pairex::detail::inline planner
