// Finds the statements that compute the items of a list from one another.
#pragma once

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "planner/notation/index_scope.hpp"

namespace pairex::detail::inline planner {

/// Some items of a list, by the lowest and highest value of each of their first subscripts.
using Block = std::vector<std::pair<double, double>>;

[[nodiscard]] inline bool overlap(const Block& a, const Block& b) {
  for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i) {
    if (std::max(a[i].first, b[i].first) > std::min(a[i].second, b[i].second)) return false;
  }
  return true;
}

/// A subscript that passes through a map may reach any item.
[[nodiscard]] inline Block block_of(const std::vector<Subscript>& subscripts) {
  Block block;
  block.reserve(subscripts.size());
  for (const Subscript& each : subscripts) {
    block.push_back(each.is_mapped ? std::pair(1.0, most_items)
                                   : std::pair(each.lowest.value(), each.highest.value()));
  }
  return block;
}

class Recurrences {
 public:
  /// Until `end`, the statement that is being read adds these items to the definition `list`.
  void begin(std::size_t list, Block items) { adding_.emplace(list, std::move(items)); }
  void end() { adding_.reset(); }

  /// Returns `earlier_items` if the present statement defines some of these items, or else 0.
  [[nodiscard]] Indexes dependence_on(std::size_t list, const Block& items = {}) const {
    return adding_ && adding_->first == list && overlap(adding_->second, items) ? earlier_items : 0;
  }

  /// Records a use of items that may not exist yet. `loop` is the number of the outermost loop.
  void note_use(const Token& name, Block items, bool is_defined, std::size_t loop) {
    if (std::exchange(loop_, loop) != loop) uses_.clear();
    uses_[name.text].push_back({name, std::move(items), is_defined});
  }

  /// Throws `Error` if the loop has used some of the items that it now defines. Each statement is
  /// priced for all its passes at once, which would not be possible then.
  void require_unused(const Token& name, const Block& items, std::size_t loop) const {
    const auto found = uses_.find(name.text);
    if (loop != loop_ || found == uses_.end()) return;
    for (const Use& use : found->second) {
      // In `id[i] = hash(id[i])`, the argument stands for bytes and not for the new item.
      const bool is_early = use.is_defined ? use.name.line != name.line : use.items != items;
      if (!is_early || !overlap(use.items, items)) continue;
      use.name.refuse("these items of " + quoted(name.text) + " are used before line " +
                      std::to_string(name.line) +
                      " defines them: define the first item, then write the recurrence as one "
                      "statement");
    }
  }

 private:
  struct Use {
    Token name;
    Block items;
    bool is_defined;
  };

  std::optional<std::pair<std::size_t, Block>> adding_;
  std::size_t loop_ = 0;
  std::map<std::string_view, std::vector<Use>> uses_;
};

}  // namespace pairex::detail::inline planner
