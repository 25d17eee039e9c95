#include "tools/reference/field.hpp"

#include <algorithm>
#include <optional>
#include <ostream>
#include <span>
#include <stdexcept>
#include <utility>

namespace pairex::reference {
namespace {

/// An element of order n in Fp, for n = 2, 3 or 6.
Integer root_of_unity(unsigned n, const Integer& p) {
  if ((n != 2 && n != 3 && n != 6) || p % n != 1) {
    throw std::invalid_argument("an extension's degree must be 2, 3 or 6, and divide p - 1");
  }
  for (Integer candidate = 2;; ++candidate) {
    const Integer root = powm(candidate, (p - 1) / n, p);
    const auto order_lacks = [&](unsigned prime) {
      return n % prime == 0 && powm(root, n / prime, p) == 1;
    };
    if (!order_lacks(2) && !order_lacks(3)) return root;
  }
}

}  // namespace

struct Field::Level {
  Integer p;
  std::size_t degree = 1;

  // An extension is base[t]/(t^n - c), and its automorphisms multiply t by powers of `unity`.
  std::optional<Field> base = {};
  std::size_t n = 1;
  std::vector<Integer> c = {};  // least in absolute value, so that products with it stay small
  Integer unity = 1;

  unsigned bits = bit_length(p);
  Integer reciprocal = (Integer(1) << (2 * bits + 64)) / p;

  /// Boost's division is slow, so this has Barrett's guess at the quotient. Any guess would be
  /// right.
  void reduce(Integer& a) const {
    const unsigned length = bit_length(a);
    if (length > 2 * bits + 64) {
      a %= p;
    } else if (length > bits + 1) {
      a -= ((a >> (bits - 1)) * reciprocal >> (bits + 65)) * p;
    }
    while (a < 0) a += p;
    while (a >= p) a -= p;
  }

  const Field& base_field() const {
    if (!base) throw std::invalid_argument("a prime field is no extension");
    return *base;
  }

  /// sum += a b, with no reduction modulo p.
  void add_product(std::span<Integer> sum, std::span<const Integer> a,
                   std::span<const Integer> b) const {
    if (!base) {
      if (!a[0].is_zero() && !b[0].is_zero()) sum[0] += a[0] * b[0];
      return;
    }
    const Level& below = *base->level_;
    const auto part = [&](auto list, std::size_t i) {
      return list.subspan(i * below.degree, below.degree);
    };
    std::vector<Integer> storage(degree - below.degree);
    const std::span<Integer> high = storage;  // the coefficients of t^n .. t^(2n-2)
    for (std::size_t i = 0; i < n; ++i) {
      for (std::size_t j = 0; j < n; ++j) {
        const auto target = i + j < n ? part(sum, i + j) : part(high, i + j - n);
        below.add_product(target, part(a, i), part(b, j));
      }
    }
    for (std::size_t i = 0; i + 1 < n; ++i) below.add_product(part(sum, i), part(high, i), c);
  }
};

Field::Field(const Integer& p) : level_(std::make_shared<Level>(Level{.p = p})) {}

Field::Field(unsigned n, const Element& c) {
  const Integer& p = c.field().characteristic();
  std::vector<Integer> centred = c.coefficients();
  for (Integer& coefficient : centred) coefficient -= p * rounded_quotient(coefficient, p);
  level_ = std::make_shared<Level>(Level{.p = p,
                                         .degree = n * c.field().degree(),
                                         .base = c.field(),
                                         .n = n,
                                         .c = std::move(centred),
                                         .unity = root_of_unity(n, p)});
}

const Integer& Field::characteristic() const { return level_->p; }

std::size_t Field::degree() const { return level_->degree; }

Integer Field::size() const { return pow(characteristic(), static_cast<unsigned>(degree())); }

Element Field::element(std::vector<Integer> coefficients) const {
  if (coefficients.size() > degree()) throw std::invalid_argument("too many coefficients");
  coefficients.resize(degree());
  for (Integer& coefficient : coefficients) level_->reduce(coefficient);
  return {*this, std::move(coefficients)};
}

Element Field::operator()(const Integer& n) const { return element({n}); }

Element Field::operator()(const Element& a) const { return element(a.coefficients()); }

Element Field::root() const {
  std::vector<Integer> coefficients(level_->base_field().degree());
  coefficients.emplace_back(1);
  return element(std::move(coefficients));
}

bool Field::operator==(const Field& other) const {
  const Level& a = *level_;
  const Level& b = *other.level_;
  return &a == &b || (a.p == b.p && a.n == b.n && a.c == b.c && a.base == b.base);
}

Element::Element(Field field, std::vector<Integer> coefficients)
    : field_(std::move(field)), coefficients_(std::move(coefficients)) {}

void Element::require_same_field(const Element& other) const {
  if (field_ != other.field_) throw std::invalid_argument("the elements are in different fields");
}

Element Element::part(std::size_t i) const {
  const Field& base = field_.level_->base_field();
  std::vector<Integer> slice(base.degree());
  for (std::size_t j = 0; j < slice.size(); ++j) slice[j] = coefficients_.at(i * slice.size() + j);
  return {base, std::move(slice)};
}

bool Element::is_zero() const {
  return std::ranges::all_of(coefficients_, [](const Integer& c) { return c.is_zero(); });
}

Element Element::operator-() const { return *this * -1; }

Element Element::operator+(const Element& other) const {
  require_same_field(other);
  std::vector<Integer> sum = coefficients_;
  for (std::size_t i = 0; i < sum.size(); ++i) sum[i] += other.coefficients_[i];
  return field_.element(std::move(sum));
}

Element Element::operator*(const Element& other) const {
  require_same_field(other);
  std::vector<Integer> product(field_.degree());
  field_.level_->add_product(product, coefficients_, other.coefficients_);
  return field_.element(std::move(product));
}

Element Element::operator*(const Integer& n) const {
  std::vector<Integer> multiple = coefficients_;
  for (Integer& coefficient : multiple) coefficient *= n;
  return field_.element(std::move(multiple));
}

Element Element::conjugate() const {
  const Field::Level& level = *field_.level_;
  const std::size_t stride = level.degree / level.n;
  std::vector<Integer> image = coefficients_;
  for (std::size_t i = stride; i < image.size(); ++i) {
    image[i] *= boost::multiprecision::pow(level.unity, static_cast<unsigned>(i / stride));
  }
  return field_.element(std::move(image));
}

/// The element times this product lies in the base field.
Element Element::other_conjugates() const {
  Element others = conjugate();
  for (std::size_t i = 2; i < field_.level_->n; ++i) others = (*this * others).conjugate();
  return others;
}

Element Element::norm() const {
  return field_.level_->base ? (*this * other_conjugates()).part(0).norm() : *this;
}

Element Element::inverse() const {
  if (!field_.level_->base) return field_(inverse_mod(coefficients_[0], field_.characteristic()));
  const Element others = other_conjugates();
  return others * field_((*this * others).part(0).inverse());
}

Element Element::pow(const Integer& exponent) const {
  if (exponent < 0) return inverse().pow(-exponent);
  Element power = field_(1);
  for (unsigned bit = bit_length(exponent); bit-- > 0;) {
    power = power * power;
    if (bit_test(exponent, bit)) power = power * *this;
  }
  return power;
}

std::ostream& operator<<(std::ostream& out, const Element& a) {
  const char* separator = "[";
  for (const Integer& coefficient : a.coefficients()) {
    out << std::exchange(separator, ", ") << "0x" << hex_digits(coefficient);
  }
  return out << ']';
}

}  // namespace pairex::reference
