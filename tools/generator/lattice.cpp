#include "tools/generator/lattice.hpp"

#include <algorithm>
#include <functional>
#include <stdexcept>

#include "tools/generator/matrix.hpp"

namespace pairex::generator {
namespace {

using Eigen::Index;
using reference::rounded_quotient;

/// Bareiss's elimination, in which every division is exact. Entry (i, j) of the result, for j <= i,
/// is the minor on rows 0 .. j-1, i and columns 0 .. j, so the last entry is the determinant.
Matrix eliminate(Matrix m) {
  const Index n = m.rows();
  for (Index k = 0; k + 1 < n; ++k) {
    // Adding a later row mends a zero pivot, which a Gram matrix never has.
    for (Index i = k + 1; i < n && m(k, k) == 0; ++i) m.row(k) += m.row(i);
    if (m(k, k) == 0) return Matrix::Zero(n, n);
    const Integer divisor = k == 0 ? Integer(1) : m(k - 1, k - 1);
    for (Index i = k + 1; i < n; ++i) {
      for (Index j = k + 1; j < n; ++j) m(i, j) = (m(i, j) * m(k, k) - m(i, k) * m(k, j)) / divisor;
    }
  }
  return m;
}

Integer determinant(const Matrix& m) { return eliminate(m)(m.rows() - 1, m.cols() - 1); }

/// Lenstra-Lenstra-Lovasz reduction with delta = 99/100, in integers. Eliminating the Gram matrix
/// gives g, where the Gram-Schmidt vectors have squared lengths g(j, j)/g(j-1, j-1) and
/// coefficients g(i, j)/g(j, j).
void reduce_lengths(Matrix& basis) {
  for (Index k = 1; k < basis.rows();) {
    const Matrix rows = basis.topRows(k + 1);
    Matrix g = eliminate(rows.lazyProduct(rows.transpose()));
    for (Index j = k - 1; j >= 0; --j) {
      const Integer multiple = rounded_quotient(g(k, j), g(j, j));
      basis.row(k) -= basis.row(j) * multiple;
      g.row(k).head(j + 1) -= g.row(j).head(j + 1) * multiple;
    }
    const Integer before = k == 1 ? Integer(1) : g(k - 2, k - 2);
    if (100 * (g(k, k) * before + pow(g(k, k - 1), 2)) >= 99 * pow(g(k - 1, k - 1), 2)) {
      ++k;
    } else {
      basis.row(k).swap(basis.row(k - 1));
      k = std::max<Index>(k - 1, 1);
    }
  }
}

/// The sums of the absolute values in each column, largest first.
Vector column_sums(const Matrix& basis) {
  Vector sums;
  for (Index j = 0; j < basis.cols(); ++j) sums.push_back(basis.col(j).cwiseAbs().sum());
  std::ranges::sort(sums, std::greater<>());
  return sums;
}

/// Adds or subtracts one row to another, if that lowers the column sums somewhere.
bool lower_column_sums(Matrix& basis) {
  const Vector sums = column_sums(basis);
  for (Index i = 0; i < basis.rows(); ++i) {
    for (Index j = 0; j < basis.rows(); ++j) {
      if (i == j) continue;
      for (const int sign : {1, -1}) {
        Matrix changed = basis;
        changed.row(i) += basis.row(j) * Integer(sign);
        if (std::ranges::lexicographical_compare(column_sums(changed), sums)) {
          basis = changed;
          return true;
        }
      }
    }
  }
  return false;
}

/// Rows (r, 0, ..), (-lambda, 1, 0, ..), (0, -lambda, 1, ..) and so on.
Matrix obvious_basis(const Integer& lambda, const Integer& r, Index dimension) {
  Matrix basis = Matrix::Identity(dimension, dimension);
  basis(0, 0) = r;
  basis.diagonal(-1).setConstant(r * rounded_quotient(lambda, r) - lambda);
  return basis;
}

/// Entry (0, j) of the inverse basis, times its determinant: Cramer's rule.
Integer cofactor(Matrix basis, Index j) {
  basis.row(j) = Row::Unit(basis.cols(), 0);
  return determinant(basis);
}

/// The largest size of a mini-scalar.
///
/// Let alpha be the first row of the inverse of the basis B, so (s, 0, ..) = sum_j s alpha_j B_j,
/// and let m be the precision. The library takes the reciprocals R_j and computes
///
///   a_j = floor(s R_j/2^m + 1/2),   k = (s, 0, ..) - sum_j a_j B_j = sum_j (s alpha_j - a_j) B_j.
///
/// Both roundings are to nearest: |a_j - s R_j/2^m| <= 1/2 and |R_j - 2^m alpha_j| <= 1/2. Hence
/// for 0 <= s < r,
///
///   |s alpha_j - a_j| <= 1/2 + r/2^(m+1),   |k_i| <= (2^m + r)/2^(m+1) sum_j |B_ji|,
///
/// and as k_i is an integer, the last bound may be rounded down.
Integer proven_bound(const Matrix& basis, const Integer& r, unsigned precision) {
  return (column_sums(basis).front() * ((Integer(1) << precision) + r)) >> (precision + 1);
}

}  // namespace

Lattice reduced_lattice(const Integer& lambda, const Integer& r, unsigned dimension,
                        unsigned precision) {
  Matrix basis = obvious_basis(lambda, r, dimension);
  reduce_lengths(basis);
  // Short rows are not quite the aim: the bound depends on the columns.
  while (lower_column_sums(basis)) continue;

  const Integer volume = determinant(basis);
  if (abs(volume) != r) throw std::logic_error("the reduction changed the lattice");

  Lattice lattice{{}, {}, reference::bit_length(proven_bound(basis, r, precision))};
  for (Index j = 0; j < basis.rows(); ++j) {
    const Integer numerator = cofactor(basis, j);
    const Row row = basis.row(j) * Integer(numerator * volume < 0 ? -1 : 1);
    lattice.basis.emplace_back(row.data(), row.data() + row.size());
    lattice.reciprocals.push_back(rounded_quotient(abs(numerator) << precision, r));
  }
  return lattice;
}

}  // namespace pairex::generator
