// Builds a `Protocol` during parsing. It tracks the names in scope and adds a task for each cost.
#pragma once

#include <map>
#include <set>
#include <string_view>
#include <tuple>
#include <utility>

#include "planner/notation/point_graph.hpp"
#include "planner/notation/protocol.hpp"
#include "planner/notation/recurrences.hpp"
#include "planner/notation/tokens.hpp"

namespace pairex::detail::inline planner {

inline constexpr std::size_t most_definitions = 4096;
inline constexpr std::size_t most_terms = 4096;

/// A method that finds a mistake throws `Error` with the position of the token that it was given.
class ProtocolBuilder {
 public:
  /// What a name stands for.
  struct Binding {
    std::size_t definition = 0;
    /// A name that is defined in a loop without its index has a new value in each pass. These are
    /// such indexes, and the number of the loop, with which the name ends.
    Indexes local_to = 0;
    std::size_t loop = 0;
  };

  explicit ProtocolBuilder(const Sizes& given) : scope_(given) {}

  [[nodiscard]] IndexScope& scope() { return scope_; }
  [[nodiscard]] Recurrences& recurrences() { return recurrences_; }
  [[nodiscard]] const Protocol& protocol() const { return protocol_; }
  [[nodiscard]] Definition& operator[](std::size_t number) { return protocol_.definitions[number]; }

  [[nodiscard]] Protocol finish() &&;

  /// The index of the current algorithm. Empty before the first.
  [[nodiscard]] std::optional<std::size_t> algorithm() const;
  void start_algorithm(const Token& name, double runs);

  /// Adds a definition to the current algorithm and returns its index.
  std::size_t define(const Token& at, Definition definition);
  /// An element keeps the groups that its name had in earlier algorithms.
  void bind(const Token& name, std::size_t number, Indexes local_to);
  [[nodiscard]] bool knows(const Token& name) const { return latest_.contains(name.text); }
  /// Whether the name is defined in the current algorithm, and its loop has not ended.
  [[nodiscard]] bool is_current(const Token& name) const;
  [[nodiscard]] std::size_t find(const Token& name) const;
  /// The same for a use in an expression, which must be within the name's loop.
  [[nodiscard]] Binding binding(const Token& name) const;

  /// Marks a definition as public for all tasks that are added from now on.
  void publish(std::size_t number);
  [[nodiscard]] bool is_public(std::size_t number) const;
  /// Whether several runs of the current algorithm use the same instance of a definition.
  [[nodiscard]] bool is_shared(std::size_t number) const;

  /// Adds a task that makes the whole of its subject, and links the points that it involves.
  void add(const Token& at, Task::Kind kind, std::size_t subject,
           std::vector<Monomial> monomials = {});
  /// Makes the last task `count` transforms of lists of that length.
  void set_transforms(const Quantity& count, const Quantity& length);
  /// Marks a task of the current algorithm as a recurrence, if its input has `earlier_items`.
  void mark_recurrence(Task::Kind kind, std::size_t subject, Indexes input);
  /// Adds to the current algorithm's operations on scalars.
  void count(double ScalarArithmetic::* operations, const Quantity& more);

  /// Adds a decoding task if another algorithm sent the element. An algorithm decodes each element
  /// at most once.
  void receive(const Token& at, std::size_t number);
  /// Adds an encoding task, unless the element has been sent or this algorithm has already encoded
  /// it.
  void encode(const Token& at, std::size_t number);
  void send(const Token& at, std::size_t number);

  void share_group(const Token& at, std::size_t point, std::size_t other);
  /// Hashes with the same `function` are values of one function, so they share a group.
  /// So are all the hashes that have no label and use an index.
  void register_hash(const Token& at, std::size_t number, const std::string& function,
                     bool uses_index);
  void pin(const Token& name, bool is_in_g2);

 private:
  Protocol protocol_;
  IndexScope scope_;
  PointGraph graph_;
  Recurrences recurrences_;
  /// The tasks that are recurrences, by algorithm, kind and subject.
  std::set<std::tuple<std::size_t, Task::Kind, std::size_t>> recurrent_tasks_;
  std::map<std::string_view, Binding> latest_;
  std::map<std::string, std::size_t> hashes_;
  std::optional<std::size_t> first_indexed_hash_;
  /// The tasks that the current algorithm already has, by kind and subject.
  std::set<std::pair<Task::Kind, std::size_t>> done_;
  std::size_t terms_ = 0;
};

}  // namespace pairex::detail::inline planner
