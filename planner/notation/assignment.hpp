// Reads the statements of the form `X[...] = ...`.
//
// A subscript on the left either selects items or gives a length. One with an index selects. So
// does a constant one that an index follows, or that adds to a list which this algorithm has begun.
// Any other is a length, as in `a[2] = random`. So `a[1] = x` begins a list, and `a[2] = y` adds to
// it.
#pragma once

#include <map>
#include <utility>
#include <vector>

#include "planner/notation/typed_expression.hpp"

namespace pairex::detail::inline planner {

class AssignmentParser {
 public:
  explicit AssignmentParser(ProtocolBuilder& builder) : builder_(&builder) {}

  /// In `a, b = random` this reads only `a,`, and returns true to say that another name follows.
  bool read(Tokens& tokens, bool is_public);

 private:
  struct LeftSide {
    Token name;
    std::string text;
    std::vector<Quantity> shape{};
    Block block{};
    /// The indexes of the subscripts that select, and the product of the lengths after them.
    Indexes indexes = 0;
    Quantity length = 1;
    bool has_length = false;
    /// Whether it adds items to a list that has some already.
    bool continues = false;
  };

  [[nodiscard]] LeftSide left_side(Tokens& tokens) const;
  [[nodiscard]] std::size_t right_side(Tokens& tokens, LeftSide& left) const;
  void widen(const LeftSide& left);
  void continue_list(const LeftSide& left, std::size_t part, bool is_public);
  void claim(const LeftSide& left, std::size_t list);

  ProtocolBuilder* builder_;
  /// For each list that is defined by items, the blocks that its statements have filled.
  std::map<std::size_t, std::vector<Block>> filled_;
};

}  // namespace pairex::detail::inline planner
