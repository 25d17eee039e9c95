// Access policies, and the linear secret sharing that attribute-based schemes build on them.
//
// A policy has a matrix M with one row for each place where it names an attribute. The shares of a
// secret s are M (s, v_1, v_2, ...), for random v_j. Each gate passes its value x down as follows,
// with columns c_1, c_2, ... of its own:
//
//   or          x to each child
//   and         x + c_1, c_2 - c_1, ..., -c_(n-1), as in Lewko and Waters (2011)
//   t of n      x + c_1 i + ... + c_(t-1) i^(t-1) to child i, from 1, as in Shamir (1979)
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "../../core/shared.hpp"
#include "../polynomial.hpp"
#include "gates.hpp"

namespace pairex {

/// The secret is the sum of `coefficients[i]` times the share of row `rows[i]`. The rows rise.
template <Curve C>
struct PolicySolution {
  std::vector<std::size_t> rows;
  std::vector<Scalar<C>> coefficients;
};

/// It is immutable and cheap to copy. Policies and sets of attributes are public, and secrets and
/// shares are handled in constant time.
class Policy {
 public:
  /// Reads `and`, `or`, brackets and `2 of (a, b, c)`, over at most 10,000 attributes. Throws an
  /// `Error` that gives the column.
  [[nodiscard]] static Policy parse(std::string_view text) {
    return Policy(detail::GateTree::parse(text));
  }
  /// The text that was parsed.
  [[nodiscard]] std::string to_string() const { return tree_->text; }

  [[nodiscard]] std::size_t rows() const { return tree_->attributes.size(); }
  [[nodiscard]] std::size_t columns() const { return tree_->columns; }
  /// That of each row, in the order of the text. A name may repeat.
  [[nodiscard]] const std::vector<std::string>& attributes() const& { return tree_->attributes; }
  [[nodiscard]] std::vector<std::string> attributes() const&& { return tree_->attributes; }

  /// `held` is a braced list, or any range of strings.
  [[nodiscard]] bool is_satisfied_by(const detail::AttributeSet& held) const {
    return tree_->choose(held).has_value();
  }

  /// Row by row. Throws `Error` if it has more than 2^22 entries. No other call builds it.
  template <Curve C>
  [[nodiscard]] std::vector<std::vector<Scalar<C>>> matrix() const;

  /// The matrix times a list of `columns()` scalars, or of elements that hold them in the exponent.
  /// On elements a gate `t of` n takes (t - 1) n small powers, and more than 2^22 in all throw
  /// `Error`.
  template <detail::ValueRange R>
  [[nodiscard]] std::vector<detail::ItemOf<R>> apply(const R& values) const;

  /// One share for each row.
  template <Curve C, RandomSource Source = SystemRandom>
  [[nodiscard]] std::vector<Scalar<C>> share(const Scalar<C>& secret, Source&& source = {}) const {
    std::vector<Scalar<C>> values(columns(), secret);
    for (std::size_t j = 1; j < values.size(); ++j) values[j] = Scalar<C>::random(source);
    return apply(values);
  }

  /// The fewest rows of those attributes that give the secret back, or nothing if they do not
  /// satisfy the policy. Without thresholds, every coefficient is 1.
  template <Curve C>
  [[nodiscard]] std::optional<PolicySolution<C>> solve(const detail::AttributeSet& held) const;

 private:
  explicit Policy(detail::GateTree tree) : tree_(std::move(tree)) {}

  detail::Shared<detail::GateTree> tree_;
};

namespace detail::inline api {

/// Takes `root` down the tree, and returns what reaches each row. `split(gate, x)` gives a value
/// for each child.
template <std::copyable T, std::invocable<const Gate&, T> Split>
std::vector<T> pass_down(const GateTree& tree, T root, Split split) {
  std::vector<T> values(tree.gates.size()), rows(tree.attributes.size());
  values.back() = std::move(root);
  for (std::size_t i = values.size(); i-- > 0;) {
    const Gate& gate = tree.gates[i];
    if (gate.is_attribute()) {
      rows[gate.place] = std::move(values[i]);
      continue;
    }
    std::vector<T> parts = split(gate, std::move(values[i]));
    for (std::size_t j = 0; j < parts.size(); ++j) values[gate.children[j]] = std::move(parts[j]);
  }
  return rows;
}

/// x + c_1, c_2 - c_1, ..., -c_(n-1).
template <Encodable T>
std::vector<T> split_as_sum(const T& x, std::span<const T> c) {
  std::vector<T> parts(c.size() + 1, x);
  for (std::size_t i = 0; i < c.size(); ++i) {
    if constexpr (GroupElement<T>) {
      parts[i] = combine(parts[i], c[i]);
      parts[i + 1] = pairex::inverse(c[i]);
    } else {
      parts[i] += c[i];
      parts[i + 1] = -c[i];
    }
  }
  return parts;
}

/// x + c_1 i + c_2 i^2 + ..., for i from 1 to `count`.
template <Encodable T>
std::vector<T> split_by_polynomial(const T& x, std::span<const T> c, std::size_t count) {
  std::vector<T> f{x};
  f.insert(f.end(), c.begin(), c.end());
  std::vector<Scalar<typename T::curve>> points(count);
  for (std::size_t i = 0; i < count; ++i) points[i] = i + 1;
  if constexpr (GroupElement<T>) {
    std::vector<T> parts(count, f.back());
    for (std::size_t i = 0; i < count; ++i) {
      for (std::size_t k = c.size(); k-- > 0;)
        parts[i] = combine(pow_vartime(parts[i], points[i]), f[k]);
    }
    return parts;
  } else {
    return batch_evaluate(f, points);
  }
}

}  // namespace detail::inline api

template <detail::ValueRange R>
std::vector<detail::ItemOf<R>> Policy::apply(const R& values) const {
  using T = detail::ItemOf<R>;
  const std::span<const T> list(values);
  tree_->require_columns(list.size());
  if constexpr (GroupElement<T>) tree_->require_small_thresholds();
  return detail::pass_down(*tree_, list[0], [&](const detail::Gate& gate, const T& x) {
    const auto own = list.subspan(gate.place, gate.threshold - 1);
    return gate.is_and() ? detail::split_as_sum(x, own)
                         : detail::split_by_polynomial(x, own, gate.children.size());
  });
}

template <Curve C>
std::vector<std::vector<Scalar<C>>> Policy::matrix() const {
  using Row = std::vector<Scalar<C>>;
  tree_->require_small_matrix();
  Row first(columns());
  first[0] = 1;
  return detail::pass_down(*tree_, first, [&](const detail::Gate& gate, Row x) {
    std::vector<Row> parts(gate.children.size(), gate.is_and() ? Row(columns()) : x);
    parts[0] = std::move(x);
    for (std::size_t i = 0; i < parts.size(); ++i) {
      if (gate.is_and()) {
        if (i + 1 < parts.size()) parts[i][gate.place + i] = 1;
        if (i > 0) parts[i][gate.place + i - 1] = -1;
      } else {
        const Row own = powers(Scalar<C>(i + 1), gate.threshold);
        for (std::size_t k = 1; k < own.size(); ++k) parts[i][gate.place + k - 1] = own[k];
      }
    }
    return parts;
  });
}

template <Curve C>
std::optional<PolicySolution<C>> Policy::solve(const detail::AttributeSet& held) const {
  using Weight = std::optional<Scalar<C>>;
  const auto chosen = tree_->choose(held);
  if (!chosen) return {};
  const auto weights =
      detail::pass_down(*tree_, Weight(1), [&](const detail::Gate& gate, const Weight& x) {
        std::vector<Weight> parts(gate.children.size());
        if (!x) return parts;
        const auto& used = (*chosen)[static_cast<std::size_t>(&gate - tree_->gates.data())];
        std::vector<Scalar<C>> points(used.size()), factors(used.size(), 1);
        for (std::size_t i = 0; i < used.size(); ++i) points[i] = used[i] + 1;
        if (!gate.is_and() && used.size() > 1) factors = lagrange_coefficients(points);
        for (std::size_t i = 0; i < used.size(); ++i) parts[used[i]] = *x * factors[i];
        return parts;
      });
  PolicySolution<C> solution;
  for (std::size_t row = 0; row < weights.size(); ++row) {
    if (const Weight& weight = weights[row]) {
      solution.rows.push_back(row);
      solution.coefficients.push_back(*weight);
    }
  }
  return solution;
}

}  // namespace pairex
