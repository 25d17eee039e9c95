#include "planner/notation/protocol_builder.hpp"

#include <algorithm>
#include <bit>

namespace pairex::detail::inline planner {
namespace {

constexpr std::size_t most_algorithms = 64;

}  // namespace

Protocol ProtocolBuilder::finish() && {
  protocol_.size_names = scope_.size_names();
  for (const std::string& name : protocol_.size_names)
    protocol_.size_values.push_back(scope_.size(name));
  for (Task& task : protocol_.tasks)
    task.is_recurrence = recurrent_tasks_.contains({task.algorithm, task.kind, task.subject});
  protocol_.groups = graph_.rules(protocol_);
  return std::move(protocol_);
}

std::optional<std::size_t> ProtocolBuilder::algorithm() const {
  if (protocol_.algorithms.empty()) return {};
  return protocol_.algorithms.size() - 1;
}

void ProtocolBuilder::start_algorithm(const Token& name, double runs) {
  if (std::ranges::count(protocol_.algorithms, name.text, &Algorithm::name) > 0)
    name.refuse("there is already an algorithm " + quoted(name.text));
  if (protocol_.algorithms.size() == most_algorithms)
    name.refuse("a protocol has at most 64 algorithms");
  protocol_.algorithms.push_back({std::string(name.text), runs});
  done_.clear();
}

std::size_t ProtocolBuilder::define(const Token& at, Definition definition) {
  if (protocol_.definitions.size() == most_definitions)
    at.refuse("a protocol has at most " + std::to_string(most_definitions) + " values");
  within_limit(at, definition.count);
  definition.algorithm = algorithm();
  protocol_.definitions.push_back(std::move(definition));
  return protocol_.definitions.size() - 1;
}

void ProtocolBuilder::bind(const Token& name, std::size_t number, Indexes local_to) {
  if (scope_.find(name.text) != 0) name.refuse(quoted(name.text) + " is an index");
  Definition& fresh = protocol_.definitions[number];
  fresh.name = name.text;
  fresh.is_named = true;
  if (knows(name) && scope_.is_open(latest_.at(name.text).loop)) {
    const std::size_t earlier = find(name);
    const Definition& old = (*this)[earlier];
    if (!old.algorithm || old.algorithm == fresh.algorithm)
      name.refuse(quoted(name.text) + " is already defined");
    if (old.type != fresh.type && (old.is_element() || fresh.is_element()))
      name.refuse(quoted(name.text) + " is another kind of value in an earlier algorithm");
    share_group(name, number, earlier);
  }
  latest_[name.text] = {number, local_to, local_to != 0 ? scope_.innermost() : 0};
}

bool ProtocolBuilder::is_current(const Token& name) const {
  return knows(name) && scope_.is_open(latest_.at(name.text).loop) &&
         protocol_.definitions[find(name)].algorithm == algorithm();
}

std::size_t ProtocolBuilder::find(const Token& name) const {
  if (!knows(name)) name.refuse(quoted(name.text) + " is not defined");
  return latest_.at(name.text).definition;
}

ProtocolBuilder::Binding ProtocolBuilder::binding(const Token& name) const {
  if (!knows(name)) name.refuse(quoted(name.text) + " is not defined");
  const Binding& found = latest_.at(name.text);
  if (!scope_.is_open(found.loop))
    name.refuse(quoted(name.text) + " ended with its loop: define it with every index, as in X[i]");
  return found;
}

void ProtocolBuilder::publish(std::size_t number) {
  std::size_t& from = protocol_.definitions[number].public_from;
  from = std::min(from, protocol_.tasks.size());
}

bool ProtocolBuilder::is_public(std::size_t number) const {
  return protocol_.definitions[number].public_from <= protocol_.tasks.size();
}

bool ProtocolBuilder::is_shared(std::size_t number) const {
  const Definition& value = protocol_.definitions[number];
  if (value.is_generator || protocol_.algorithms.empty()) return true;
  const double instances = value.algorithm ? protocol_.algorithms[*value.algorithm].runs : 1;
  return instances < protocol_.algorithms.back().runs;
}

void ProtocolBuilder::add(const Token& at, Task::Kind kind, std::size_t subject,
                          std::vector<Monomial> monomials) {
  const std::optional<std::size_t> current = algorithm();
  if (!current) at.refuse("this belongs in an algorithm: start one with 'algorithm NAME:'");
  terms_ += monomials.size();
  if (terms_ > most_terms)
    at.refuse("a protocol has at most " + std::to_string(most_terms) + " terms");
  if (!done_.insert({kind, subject}).second) return;
  const Definition& result = (*this)[subject];
  for (Monomial& monomial : monomials) {
    within_limit(at, result.count.value() * monomial.terms.value());
    const std::size_t base = monomial.base.definition;
    if (monomial.partner) monomial.pairing = graph_.pair(at, base, monomial.partner->definition);
    if (result.type == ValueType::point)
      graph_.links.push_back({PointGraph::Link::Kind::made_from, subject, base, at});
  }
  protocol_.tasks.push_back(
      {kind, false, *current, at.line, subject, result.count, std::move(monomials)});
}

void ProtocolBuilder::set_transforms(const Quantity& count, const Quantity& length) {
  protocol_.tasks.back().count = count;
  protocol_.tasks.back().domain_size = std::bit_ceil(length.count());
}

void ProtocolBuilder::mark_recurrence(Task::Kind kind, std::size_t subject, Indexes input) {
  if ((input & earlier_items) != 0)
    recurrent_tasks_.emplace(algorithm().value_or(0), kind, subject);
}

void ProtocolBuilder::count(double ScalarArithmetic::* operations, const Quantity& more) {
  const std::optional<std::size_t> current = algorithm();
  if (!current || more.value() == 0) return;
  if (done_.insert({Task::Kind::arithmetic, 0}).second)
    protocol_.tasks.push_back({.kind = Task::Kind::arithmetic, .algorithm = *current});
  protocol_.algorithms.back().arithmetic.*operations += more.value();
}

void ProtocolBuilder::receive(const Token& at, std::size_t number) {
  const Definition& used = (*this)[number];
  if (used.is_element() && used.is_sent && used.algorithm != algorithm() &&
      !done_.contains({Task::Kind::send, number})) {
    add(at, Task::Kind::decode, number);
  }
}

void ProtocolBuilder::encode(const Token& at, std::size_t number) {
  const Definition& used = (*this)[number];
  if (used.is_element() && !used.is_sent) add(at, Task::Kind::encode, number);
}

void ProtocolBuilder::send(const Token& at, std::size_t number) {
  encode(at, number);
  add(at, Task::Kind::send, number);
  protocol_.definitions[number].is_sent = true;
}

void ProtocolBuilder::share_group(const Token& at, std::size_t point, std::size_t other) {
  if (point != other && (*this)[point].type == ValueType::point)
    graph_.links.push_back({PointGraph::Link::Kind::same_group, point, other, at});
}

void ProtocolBuilder::register_hash(const Token& at, std::size_t number,
                                    const std::string& function, bool uses_index) {
  graph_.hashes.push_back(number);
  share_group(at, number, hashes_.try_emplace(function, number).first->second);
  if (function.starts_with('"')) return;
  protocol_.unlabelled_hashes.push_back(number);
  if (!uses_index) return;
  if (!first_indexed_hash_) first_indexed_hash_ = number;
  share_group(at, number, *first_indexed_hash_);
}

void ProtocolBuilder::pin(const Token& name, bool is_in_g2) {
  if ((*this)[find(name)].type != ValueType::point)
    name.refuse(quoted(name.text) + " is not a point of G1 or G2");
  graph_.pins.push_back({find(name), is_in_g2, name});
}

}  // namespace pairex::detail::inline planner
