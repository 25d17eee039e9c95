// A parsed protocol, before its points have been assigned to G1 or G2.
#pragma once

#include <cstddef>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "planner/notation/index_scope.hpp"
#include "planner/search/placement.hpp"

namespace pairex::detail::inline planner {

enum class ValueType { scalar, point, gt, bytes };

/// One definition of a name, or a part of an expression that has to be computed on its own.
struct Definition {
  static constexpr std::size_t never = std::numeric_limits<std::size_t>::max();

  std::string name;
  ValueType type;
  /// The number of items in a list, or the number of bytes in a byte string.
  Quantity count = 1;
  /// The highest value of each subscript.
  std::vector<Quantity> shape{};
  /// The left side of the statement that defines it, such as `C[i][1]`, if there is one.
  std::string left_side{};
  /// For a hash or a transform, the call as it is written.
  std::string call{};
  /// The algorithm that defines it. Empty for a value declared before the first algorithm.
  std::optional<std::size_t> algorithm{};
  /// The number of the first task that may treat it as public.
  std::size_t public_from = never;
  bool is_named = false;
  bool is_generator = false;
  bool is_sent = false;
  bool holds_signs = false;

  [[nodiscard]] bool is_element() const {
    return type == ValueType::point || type == ValueType::gt;
  }
};

/// One factor of a monomial. Two with the same `text` and `unwritten` are taken to be equal.
struct Varying {
  /// As written, such as `H[i]` or `s*t`.
  std::string text;
  /// The indexes that it depends on and that no sum has bound yet.
  Indexes indexes = 0;
  /// Whether it changes from one term of the monomial's sum to the next.
  bool is_listed = false;
  /// A fingerprint of what the text leaves out: the ranges of its indexes, and the end of a long
  /// text.
  std::size_t unwritten = 0;
};

/// An element, or those items of a list that some subscripts select.
struct Selection : Varying {
  std::size_t definition = 0;
  /// How many different elements it stands for, over all its indexes.
  double items = 1;
};

enum class ScalarKind {
  any,
  integer,  // made of numbers, sizes and indexes
  sign,     // -1, 0 or 1, and public, so that a power by it takes no exponentiation
};

/// A scalar expression.
struct ScalarText : Varying {
  bool is_public = false;
  ScalarKind kind = ScalarKind::any;
};

/// base^exponent or e(base, partner)^exponent, summed (in GT, multiplied) over `terms` values of
/// the factors that are listed.
struct Monomial {
  Selection base;
  std::optional<Selection> partner{};
  std::optional<ScalarText> exponent{};
  bool is_inverted = false;
  Quantity terms = 1;
  /// With a partner, the position in `GroupRules::pairings`.
  std::size_t pairing = 0;

  [[nodiscard]] Indexes indexes() const {
    return base.indexes | (partner ? partner->indexes : 0) | (exponent ? exponent->indexes : 0);
  }
  [[nodiscard]] bool is_sum() const { return base.is_listed || (partner && partner->is_listed); }
};

/// Something that an algorithm spends time or bytes on.
struct Task {
  /// `arithmetic` stands for all the `ScalarArithmetic` of the algorithm, and has no subject.
  enum class Kind {
    compute,
    hash,
    hash_to_scalar,
    fft,
    inverse_fft,
    encode,
    decode,
    send,
    arithmetic
  };

  Kind kind;
  /// Set if each result is computed from earlier ones, so that they cannot form a batch.
  bool is_recurrence = false;
  std::size_t algorithm = 0;
  std::size_t line = 0;
  /// The index of the definition that the task computes or works on.
  std::size_t subject = 0;
  /// How many results it computes. Encoding, decoding and sending take the whole subject.
  Quantity count = 1;
  std::vector<Monomial> monomials{};
  /// For a transform, the length of its list, rounded up to a power of 2.
  std::size_t domain_size = 0;
};

/// The operations on scalars in one run.
struct ScalarArithmetic {
  double sums = 0, products = 0, inverses = 0;
};

struct Algorithm {
  std::string name;
  double runs;
  ScalarArithmetic arithmetic{};
};

struct Protocol {
  std::vector<std::string> size_names;
  std::vector<double> size_values;
  std::vector<Algorithm> algorithms;
  std::vector<Definition> definitions;
  /// The tasks are sorted by algorithm.
  std::vector<Task> tasks;
  GroupRules groups;
  /// The definitions of the hashes to a point that have no label.
  std::vector<std::size_t> unlabelled_hashes;
};

}  // namespace pairex::detail::inline planner
